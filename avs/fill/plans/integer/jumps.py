"""Jumps, addresses relative to TPC, return addresses and bundle targets."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from avs.fill.bystanders import crowded
from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.parts import Part, named, plan, tabled
from avs.fill.plans.integer.registers import readiness, routes
from avs.fill.scene import POISON, Codes, Scene, any_operands, hold, staged, with_constants, with_operands
from avs.fill.words import extremes, largest, smallest
from avs.model import FaultCode
from avs.model.bits import unsigned
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, RA
from avs.model.scalar import jumps
from avs.vector_file.schema import DEFAULT_TPC

_DIRECT, _STOP = "BSTART DIRECT, 64", "BSTOP"
_RELATIVE = {
    "J": "TPC moves by a signed number of halfwords",
    "ADDTPC": "The result is the instruction's own address plus a signed number of 4 KiB pages",
    "SETRET": "ra gets the instruction's own address plus an unsigned number of halfwords",
}


def _from(rng: Random, form: Form, rows: dict[str, tuple[int, int]]) -> Iterator[Trial]:
    """Rows of TPC and offset."""
    for name, (tpc, offset) in rows.items():
        scene = _relative(rng, form, {form.inputs[0].name: offset})
        scene.given.tpc = unsigned(tpc)
        trial = scene.trial(name, _RELATIVE[form.mnemonic.rpartition(".")[2]])
        yield crowded(trial) if tpc == DEFAULT_TPC + 2 else trial


def _relative(rng: Random, form: Form, codes: Codes) -> Scene:
    scene = any_operands(rng, form, codes)
    if form.mnemonic.endswith("SETRET"):
        hold(scene.given, RA, POISON)
    return scene


def _near(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"ahead": (DEFAULT_TPC, 21), "from an odd halfword": (DEFAULT_TPC + 2, 10)}
    return _from(rng, form, rows | ({"back": (DEFAULT_TPC, -9)} if "-1" in extremes(form.inputs[0]) else {}))


def _limits(rng: Random, form: Form) -> Iterator[Trial]:
    return _from(rng, form, {name: (DEFAULT_TPC, offset) for name, offset in extremes(form.inputs[0]).items()})


def _wrapping(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"past the top": (-2, 3), "past 32 bits": (2**32 - 2, 3), "past the sign bit": (largest() - 1, 3)}
    if "-1" in extremes(form.inputs[0]):
        rows |= {
            "below zero": (2, -3),
            "the smallest, below the sign bit": (smallest(), smallest(form.inputs[0].width)),
        }
    return _from(rng, form, rows)


def _within_page(rng: Random, form: Form) -> Iterator[Trial]:
    bits = sorted({0, 19, min(20, form.inputs[0].width - 2), form.inputs[0].width - 1})
    return _from(
        rng, form, {f"bit {bit} of the offset": (0x1000 + rng.randrange(2, 0x1000, 2), 1 << bit) for bit in bits}
    )


def _at_zero(rng: Random, form: Form) -> Iterator[Trial]:
    return _from(rng, form, {"0": (DEFAULT_TPC, 0), "0, from an odd halfword": (DEFAULT_TPC + 2, 0)})


def _returning(rng: Random, form: Form) -> Iterator[Trial]:
    scene = replace(_relative(rng, form, {form.inputs[0].name: 31}), after=["BSTART.STD RET", _STOP])
    yield scene.trial("then a return", "A return goes to the address that was set")


def _only_ra(rng: Random, form: Form) -> Iterator[Trial]:
    scene = _relative(rng, form, {})
    for code in RA - 1, RA + 1, FIRST_T + 3, FIRST_U + 3:
        hold(scene.given, code, POISON)
    yield scene.trial("among other registers", "The word that would be ADDTPC to ra writes halfwords to ra alone")


def _even_base(rng: Random, form: Form, codes: Codes) -> Scene:
    return staged(form, with_constants(rng, form, codes), {"SrcL": rng.randrange(0, 2**64, 2)})


def _register_jumps(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"to the register": (0x200, 0), "ahead of it": (0x200, 21), "behind it": (0x202, -9)}
    return tabled(form, "TPC becomes SrcL plus a signed number of halfwords", rows)


def _far_jumps(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"by {name}": (0x2000, offset) for name, offset in extremes(form.inputs[1]).items()}
    rows |= {"to the top": (-2, 0), "past the top": (-2, 0x101), "below zero": (0, -1)}
    return tabled(form, "The target wraps at 64 bits", rows)


def _odd_jumps(rng: Random, form: Form) -> Iterator[Trial]:
    for name, operands in {"an odd register": (0x201, 0), "an odd sum": (-1, 0x181)}.items():
        scene = with_operands(form, *operands).faulting(FaultCode.INSTRUCTION_PC)
        yield scene.trial(name, "An odd target faults, and is the fault's address")


def _unused_source(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"the code of SrcL": (0x200, 3, 2), "the code of a missing entry": (0x200, 3, FIRST_U)}
    return tabled(form, "SrcZero names no register", rows)


def _targeting(rng: Random, form: Form, codes: Codes) -> Scene:
    return replace(staged(form, codes, {"SrcL": rng.randrange(0, 2**64, 2)}), before=[_DIRECT], after=[_STOP])


def _in_bundles(form: Form, rule: str, rows: dict[str, tuple[str, int, str, FaultCode | None]]) -> Iterator[Trial]:
    """Rows of what comes before, the target, what comes after, and the fault."""
    for name, (before, target, after, fault) in rows.items():
        yield replace(with_operands(form, target), before=[before], after=[after], fault=fault).trial(name, rule)


def _targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows: dict[str, tuple[str, int, str, FaultCode | None]] = {
        "a direct bundle": (_DIRECT, 0x240, _STOP, None),
        "a floating bundle": ("BSTART.FP DIRECT, 64", 0x240, _STOP, None),
        "a condition that holds": ("BSTART COND, 64", 0x240, "c.setc.eq zero, zero; BSTOP", None),
        "a condition that fails": ("BSTART COND, 64", 0x240, "c.setc.ne zero, zero; BSTOP", None),
        "a bundle that falls through": ("BSTART.STD FALL", 0x240, _STOP, None),
        "the register changes afterwards": (_DIRECT, 0x240, "c.movi 2, ->a0; BSTOP", None),
        "the highest target": (_DIRECT, -2, _STOP, None),
        "a target of zero": (_DIRECT, 0, _STOP, None),
    }
    yield from _in_bundles(form, "The register's value replaces the target of the open bundle", rows)
    places = {"no bundle": "", "a system bundle": "BSTART.SYS FALL", "a tile bundle": "BSTART.VEC TSEL, U8"}
    rows = {name: (before, 0x240, "", FaultCode.BUNDLE_CONTROL) for name, before in places.items()}
    rule = "Only a standard or a floating bundle has a target, and that is checked before the source"
    yield from _in_bundles(form, rule, rows)
    unready = replace(staged(form, {"SrcL": FIRST_T}, {}), before=[places["a system bundle"]])
    yield unready.faulting(FaultCode.BUNDLE_CONTROL).trial("a system bundle and no source", rule)


def _odd_targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        "before the end": (_DIRECT, 0x241, "c.movi 2, ->a1", None),
        "taken": (_DIRECT, 0x241, _STOP, FaultCode.INSTRUCTION_PC),
        "not taken": ("BSTART COND, 64", 0x241, _STOP, None),
    }
    return _in_bundles(form, "An odd target faults only when the bundle's end takes it", rows)


def _second_targets(rng: Random, form: Form) -> Iterator[Trial]:
    rule, first = "A bundle has one C.SETC.TGT at most, and that is checked before its source", "c.setc.tgt zero"
    rows = {
        "a second": (f"{_DIRECT}; {first}", 0x240, "", FaultCode.BUNDLE_CONTROL),
        "in the next bundle": (f"BSTART.STD FALL; {first}; BSTOP; {_DIRECT}", 0x240, _STOP, None),
        "after SETC.TGT": (f"{_DIRECT}; setc.tgt zero", 0x240, _STOP, None),
    }
    yield from _in_bundles(form, rule, rows)
    unready = replace(staged(form, {"SrcL": FIRST_T}, {}), before=[_DIRECT, first])
    yield unready.faulting(FaultCode.BUNDLE_CONTROL).trial("a second, with no source", rule)


_SPECIAL_STAGES = {"JR": _even_base, "C.SETC.TGT": _targeting}
_VECTORS: list[tuple[str, str, str, str, list[Part]]] = [
    ("J ADDTPC HL.ADDTPC", "BRU", "EXEC", "at small offsets", [_near]),
    ("SETRET HL.SETRET", "BRU", "EXEC", "sets ra and where a return goes", [_near, _returning]),
    ("J SETRET HL.SETRET", "BRU", "BOUND", "at the limits of its offset and of TPC", [_limits, _wrapping]),
    ("ADDTPC", "BRU", "BOUND", "at the limits of its offset", [_limits]),
    ("HL.ADDTPC", "BRU", "BOUND", "at the limits of its offset, and to any destination", [_limits, routes()]),
    ("ADDTPC", "BRU", "ALIAS", "sends its result to any destination", [routes()]),
    ("ADDTPC HL.ADDTPC", "SCALAR", "PAGE", "counts pages, and keeps TPC's place in its own", [_within_page]),
    ("ADDTPC HL.ADDTPC", "SCALAR", "SIGNED", "has a signed offset, and wraps", [_wrapping]),
    ("SETRET", "BRU", "ALIAS", "takes the place of ADDTPC to ra", [_only_ra]),
    ("C.SETRET", "SCALAR", "BOUND", "at the limits of its offset", [_limits, _returning]),
    ("C.SETRET", "SCALAR", "WRAP", "wraps both ra and TPC", [_wrapping]),
    ("C.SETRET", "SCALAR", "ZERO", "gives its own address for an offset of 0", [_at_zero]),
    ("JR", "BRU", "EXEC", "at small offsets", [_register_jumps]),
    ("JR", "BRU", "BOUND", "at the limits of its target", [_far_jumps, _odd_jumps]),
    (
        "JR",
        "BRU",
        "ALIAS",
        "reads one source, of any kind",
        [routes(_even_base), _unused_source, readiness(_even_base)],
    ),
    ("C.SETC.TGT", "SCALAR", "ABS", "takes a target from a GPR", [_targets]),
    ("C.SETC.TGT", "SCALAR", "REL", "takes a target from a queue", [routes(_targeting), readiness(_targeting)]),
    ("C.SETC.TGT", "SCALAR", "TARGET", "leaves an odd target to the bundle's end", [_odd_targets]),
    ("C.SETC.TGT", "SCALAR", "DUP", "may be used once in a bundle", [_second_targets]),
]


def plans() -> Iterator[Plan]:
    for form in jumps.FORMS:
        yield encoding_plan(form.mnemonic, _SPECIAL_STAGES.get(form.mnemonic, _relative))
    for mnemonics, area, aspect, summary, parts in _VECTORS:
        yield from (plan(form, aspect, summary, *parts, area=area) for form in named(mnemonics))
