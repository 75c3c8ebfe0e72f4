"""Devices that take the other side of an erratum, or nearly do, as wrappers around a core that follows no reading."""

import math
import struct
from dataclasses import dataclass, replace

from avs.model import PTO, Core, FaultCode, Rule
from avs.model.block import sequencer
from avs.model.block.sequencer import BundleKind, Transfer
from avs.model.faults import Trap
from avs.model.numerics.control import Control
from avs.model.numerics.convert import convert
from avs.model.numerics.formats import E4M3, FP16, FP32, FP64, S8, S16, S32, S64
from avs.model.scalar.floating import ROUNDINGS

ONES = 2**64 - 1
COMMANDS = "FENTRY", "FEXIT", "FRET.RA", "FRET.STK", "MCOPY", "MSET"
TO_INTEGER = "FCVTA", "FCVTM", "FCVTN", "FCVTP", "FCVTZ"


def outcome_on(case, *quirks):
    """A quirk is given the core, the mnemonic, the word's fields, and a call that executes the word as usual."""

    def wrap(word, step):
        instruction = PTO.decode(word)
        name, fields = (instruction.form.mnemonic, instruction.form.codes(word.bits)) if instruction else ("", {})
        for quirk in quirks:
            step = lambda core, inner=step, quirk=quirk: quirk(core, name, fields, lambda: inner(core))  # noqa: E731
        return step

    class Device(Core):
        def take(self, trap):
            fault = super().take(trap)
            for quirk in quirks:
                getattr(quirk, "after_trap", id)(self)
            return fault

    return Device(case.isa.variant(step=wrap), case.given.copy()).run(case.program, case.handled_traps)


def emptied(entries):
    return ()


def zeroed(entries):
    return (0,) * len(entries)


def is_start(name, fields):
    return "BSTART" in name or (name == "B.HINT" and "B/E" in fields)


@dataclass
class LocalQueues:
    at: str
    lose: object = emptied
    before: bool = False
    queues: str = "tu"

    def __call__(self, core, name, fields, usual):
        places = {"starts": is_start(name, fields), "stops": "BSTOP" in name, "commands": name in COMMANDS}
        here = any(places.get(place, place == name) for place in self.at.split())
        if here and self.before:
            self.end(core)
        usual()
        if here and not self.before:
            self.end(core)

    def after_trap(self, core):
        if "traps" in self.at:
            self.end(core)

    def end(self, core):
        for queue in self.queues:
            setattr(core.state, queue, self.lose(getattr(core.state, queue)))


def four_type_scvtf(eight_bits=E4M3, sources=(S64, S32, S16, S8)):
    def quirk(core, name, fields, usual):
        if name != "SCVTF" or (fields["SrcType"] < 2 and fields["DstType"] < 2):
            return usual()
        if fields["DstType"] > 3:
            raise Trap(Rule.FIELD_NOT_RESERVED)
        source, target = sources[fields["SrcType"]], (FP64, FP32, FP16, eight_bits)[fields["DstType"]]
        control = Control(ROUNDINGS[core.state.core_state >> 37 & 7])
        bits, flags = convert(source, target, core.read(fields["SrcL"]) & source.mask, control)
        core.write(fields["RegDst"], int(bits))
        core.state.core_state |= flags << 32
        core.state.tpc = core.state.tpc + 4 & ONES
        return None

    return quirk


def conversions(*, invalid=lambda number, least, most: None, valid=None, finite_flags=1):
    """`invalid` gives the result for a number that is outside the range, and `valid` changes the others."""

    def quirk(core, name, fields, usual):
        if name not in TO_INTEGER or fields["SrcType"] > 1 or fields["DstType"] > 14:
            return usual()
        raw = core.read(fields["SrcL"]).to_bytes(8, "little")
        (number,) = struct.unpack_from("<f" if fields["SrcType"] else "<d", raw)
        state, sticky, written = core.state, core.state.core_state, []
        state.core_state &= ~(1 << 32)
        sink, core.write = core.write, lambda code, value: written.append(value)
        before = state.gpr.copy()
        usual()
        del core.write
        value = written[0] if written else state.gpr[fields["RegDst"]]
        state.gpr[:] = before
        width, is_signed = max(64 >> fields["DstType"] % 8, 1), fields["DstType"] >= 8
        least = -(1 << width - 1) * is_signed
        if state.core_state >> 32 & 1:
            chosen = invalid(number, least, least + (1 << width) - 1)
            value = value if chosen is None else chosen
            state.core_state = sticky | (finite_flags if math.isfinite(number) else 1) << 32
        elif valid:
            value = valid(value)
        state.core_state |= sticky
        sink(fields["RegDst"], value)
        return None

    return quirk


def clamped(number, least, most):
    return 0 if math.isnan(number) else least if number < 0 else most


def wrapped(number, least, most):
    return (int(number) - least) % (most - least + 1) + least if math.isfinite(number) else clamped(number, least, most)


def long_mset(most=ONES):
    def quirk(core, name, fields, usual):
        if name != "MSET" or max(fields.values()) > 23 or core.state.gpr[fields["RegSrc2"]] < 64:
            return usual()
        state = core.state
        address, value, length = (state.gpr[fields[f"RegSrc{n}"]] for n in range(3))
        if address + length > ONES:
            return usual()
        if address + length > (min(state.memory_size, 3072) if state.ring > 1 else state.memory_size):
            raise Trap(Rule.ACCESS_IN_MEMORY, address=address)
        state.memory.write(address, bytes([value & 0xFF]) * min(length, most))
        if state.reservation is not None and address - 64 < state.reservation < address + length:
            state.reservation = None
        state.tpc = state.tpc + 4 & ONES
        return None

    return quirk


def starting(transfer, /, **changes):
    """Changes the bundle itself, so that whatever shows it shows the change."""

    def quirk(core, name, fields, usual):
        usual()
        if is_start(name, fields) and core.sequencer.bundle.transfer is transfer:
            core.sequencer.bundle = replace(core.sequencer.bundle, **changes)

    return quirk


def refusing_ior(code=FaultCode.BUNDLE_CONTROL, *, at_once=False, even_zero=False):
    def quirk(core, name, fields, usual):
        bundle = core.sequencer.bundle
        if bundle and bundle.kind <= BundleKind.SYSTEM and not (bundle.header and bundle.header.operation):
            bound = bundle.header and bundle.header.scalars
            if at_once and name == "B.IOR":
                usual()
                if even_zero or any(fields.values()):
                    core.state.tpc -= 4
                    raise Trap(Rule.NO_SPARE_GPR, code=code)
                return None
            if bound and (any(bound.sources) or bound.destination) and (is_start(name, fields) or "BSTOP" in name):
                raise Trap(Rule.NO_SPARE_GPR, code=code)
        return usual()

    return quirk


def recoding(old, new):
    def quirk(core, name, fields, usual):
        try:
            return usual()
        except Trap as trap:
            if trap.code is old and trap.rule.id.startswith(("source-count", "destination-", "final-iot", "no-")):
                trap.code = new
            raise

    return quirk


def late_return(offset=0):
    def quirk(core, name, fields, usual):
        before = core.sequencer.return_address
        usual()
        bundle = core.sequencer.bundle
        if bundle and bundle.transfer is Transfer.RETURN and core.sequencer.return_address != before:
            bundle.target = core.sequencer.return_address + offset

    return quirk


def commands_as_bundles(end=lambda core: sequencer.commit(core, core.state.tpc)):
    def quirk(core, name, fields, usual):
        bundle = core.sequencer.bundle
        if name in COMMANDS and bundle and not bundle.closing:
            end(core)
        usual()

    return quirk


RIGHT = {
    "SCVTF with four types": (four_type_scvtf(), ["SCVTF"]),
    "invalid conversions clamp": (conversions(invalid=clamped), TO_INTEGER),
    "conversions wrap and overflow": (conversions(invalid=wrapped, finite_flags=0x14), TO_INTEGER),
    "MSET of any length": (long_mset(), ["MSET"]),
    "FALL is not taken": (starting(Transfer.FALLTHROUGH, taken=False), ["LSRGET", "ACRE", "EBREAK", "BSTART.STD"]),
    "a call is direct": (starting(Transfer.CALL, transfer=Transfer.DIRECT), ["BSTART.CALL", "LSRGET"]),
    "B.IOR faults at once": (refusing_ior(at_once=True), ["B.IOR"]),
    "B.IOR faults at the commit": (refusing_ior(FaultCode.TILE_LEGALITY), ["B.IOR"]),
    "bad bindings are illegal": (recoding(FaultCode.BUNDLE_CONTROL, FaultCode.TILE_LEGALITY), ["TTRI", "B.IOT"]),
    "a small destination is illegal": (recoding(FaultCode.TILE_ALLOCATION, FaultCode.TILE_LEGALITY), ["TXOR"]),
    "a return follows SETRET": (late_return(), ["SETRET", "C.SETRET", "BSTART.STD", "C.BSTART.STD"]),
    "commands end the bundle": (commands_as_bundles(), COMMANDS),
}
"""Each with the mnemonics whose vectors bear on it."""
