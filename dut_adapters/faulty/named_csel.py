"""Ways to get CSEL wrong: at least one for each rule of its contract."""

import operator
from collections.abc import Callable

from avs.dut_adapters.faulty.injection import Flaw, Proceed, after_fault, around, decoding, executing
from avs.dut_adapters.faulty.mistakes import (
    advance_tpc,
    clear_flags,
    store_a_byte,
)
from avs.model import PTO, Core, Rule, Word
from avs.model.bits import signed, unsigned
from avs.model.faults import Trap, require
from avs.model.forms import Instruction
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH

(_CSEL,) = PTO.by_mnemonic["CSEL"]
_SOURCES = "SrcP", "SrcL", "SrcR"
_MOST_NEGATIVE = 1 << 63
_T, _U = range(FIRST_T, FIRST_T + QUEUE_DEPTH), range(FIRST_U, FIRST_U + QUEUE_DEPTH)
_NEGATE = 0b11
"""The one code of SrcRType that does anything."""


def _selecting(
    is_true: Callable[[int], object] = bool, negated: Callable[[int], int] = operator.neg, width: int = 64
) -> Flaw:
    def execute(core: Core, predicate: int, left: int, right: int, negate: bool) -> int:
        return signed(left if is_true(predicate) else negated(right) if negate else right, width)

    return executing(_CSEL, execute)


def _recoded(change: Callable[[dict[str, int]], dict[str, int]]) -> Flaw:
    """CSEL with some fields read as other codes."""

    def decode(_: Instruction, word: Word) -> Instruction:
        codes = _CSEL.codes(word.bits)
        return _CSEL.bind(_CSEL.encode(codes | change(codes)).bits)

    return decoding(_CSEL, decode)


def _queue_sources_as(read: list[int]) -> Flaw:
    """`read` has the code that is read for each of t#1 to u#4."""
    table = dict(enumerate(read, FIRST_T))
    return _recoded(lambda codes: {name: table.get(codes[name], codes[name]) for name in _SOURCES})


def _destinations_as(table: dict[int, int]) -> Flaw:
    return _recoded(lambda codes: {"RegDst": table.get(codes["RegDst"], codes["RegDst"])})


def _afterwards(effect: Callable[[Core, dict[str, int]], object]) -> Flaw:
    def advice(core: Core, word: Word, proceed: Proceed) -> None:
        proceed()
        effect(core, _CSEL.codes(word.bits))

    return around(_CSEL, advice)


def _reading(read: Callable[[Core, dict[str, int]], int]) -> Flaw:
    """CSEL that gets its result by reading the registers in a way of its own."""

    def advice(core: Core, word: Word, proceed: Proceed) -> None:
        codes = _CSEL.codes(word.bits)
        core.write(codes["RegDst"], read(core, codes))
        advance_tpc(core, word)

    return around(_CSEL, advice)


def _false_value(core: Core, codes: dict[str, int]) -> int:
    return core.read(codes["SrcR"]) * (-1 if codes["SrcRType"] == _NEGATE else 1)


def _lazily(core: Core, codes: dict[str, int]) -> int:
    return core.read(codes["SrcL"]) if core.read(codes["SrcP"]) else _false_value(core, codes)


def _with_alu_modifiers(core: Core, codes: dict[str, int]) -> int:
    predicate, left, right = (core.read(codes[name]) for name in _SOURCES)
    return left if predicate else (signed(right, 32), unsigned(right, 32), -right, right)[codes["SrcRType"]]


def _writing_early(core: Core, codes: dict[str, int]) -> int:
    for name in _SOURCES:
        core.read(codes[name])
    false_value = _false_value(core, codes)
    if codes["RegDst"] < GPR_COUNT:
        core.write(codes["RegDst"], false_value)
    return core.read(codes["SrcL"]) if core.read(codes["SrcP"]) else false_value


def _with_full_queues(core: Core, codes: dict[str, int]) -> int:
    def read(code: int) -> int:
        try:
            return core.read(code)
        except Trap:
            return 0

    result: int = _CSEL.execute(core, *(read(codes[name]) for name in _SOURCES), codes["SrcRType"] == _NEGATE)
    return result


def _with_stale_t(core: Core, word: Word, proceed: Proceed) -> None:
    """A read of T sees the queue as it was one instruction earlier."""
    state = core.state
    current, stale = state.t, vars(core).get("stale_t", state.t)
    state.t = stale
    try:
        proceed()
    finally:
        pushed = state.t[:1] if state.t is not stale else ()
        vars(core)["stale_t"], state.t = current, (*pushed, *current)[:QUEUE_DEPTH]


def _consume(core: Core, codes: dict[str, int]) -> None:
    if any(codes[name] == FIRST_U for name in _SOURCES):
        core.state.u = core.state.u[1:]


def _faulting_late(core: Core, word: Word, proceed: Proceed) -> None:
    try:
        proceed()
    except Trap as trap:
        trap.address = core.state.tpc + word.size
        raise


def _trap_on_overflow(value: int) -> int:
    require(value != _MOST_NEGATIVE, Rule.FIELD_NOT_RESERVED)
    return -value


def _alias_as_negation(codes: dict[str, int]) -> dict[str, int]:
    return {"SrcRType": _NEGATE} if codes["SrcRType"] == 0b10 else {}


def _zero_as_always(codes: dict[str, int]) -> dict[str, int]:
    return {"SrcR": codes["SrcL"]} if codes["SrcP"] == 0 else {}


def _negating_both(core: Core, predicate: int, left: int, right: int, negate: bool) -> int:
    selected = left if predicate else right
    return -selected if negate else selected


def _step_back(core: Core, codes: dict[str, int]) -> None:
    core.state.tpc = unsigned(core.state.tpc - 2)


def _reserve_aliases(core: Core, codes: dict[str, int]) -> None:
    require(codes["SrcRType"] in (0, _NEGATE), Rule.FIELD_NOT_RESERVED)


def _write_back_negation(core: Core, codes: dict[str, int]) -> None:
    if codes["SrcR"] < GPR_COUNT and codes["SrcR"] != codes["RegDst"]:
        core.write(codes["SrcR"], _false_value(core, codes))


BUGS: dict[str, tuple[str, Flaw]] = {
    "csel-reversed": ("The true and false sources change places", _selecting(is_true=lambda p: not p)),
    "csel-no-op": ("CSEL retires and writes nothing", around(_CSEL, lambda core, word, _: advance_tpc(core, word))),
    "csel-alu-modifiers": ("The modifier is decoded by the ALU's table", _reading(_with_alu_modifiers)),
    "csel-stale-t": ("A value pushed to T is not seen by the next instruction", around(_CSEL, _with_stale_t)),
    "csel-predicate-bit-0": ("Only bit 0 of the predicate counts", _selecting(is_true=lambda p: p & 1)),
    "csel-predicate-32": ("Only the predicate's low word counts", _selecting(is_true=lambda p: unsigned(p, 32))),
    "csel-predicate-positive": ("A negative predicate is false", _selecting(is_true=lambda p: signed(p) > 0)),
    "csel-zero-is-true": ("SrcP code 0 means always", _recoded(_zero_as_always)),
    "csel-result-32": ("The result is a sign-extended word", _selecting(width=32)),
    "csel-neg-inverts": (".neg is a bitwise not", _selecting(negated=operator.invert)),
    "csel-neg-32": (".neg works on the low word", _selecting(negated=lambda value: signed(-value, 32))),
    "csel-neg-saturates": (".neg saturates", _selecting(negated=lambda v: v - 1 if v == _MOST_NEGATIVE else -v)),
    "csel-neg-traps": (".neg faults on overflow", _selecting(negated=_trap_on_overflow)),
    "csel-neg-both": (".neg negates the true source too", executing(_CSEL, _negating_both)),
    "csel-neg-in-place": (".neg changes its source register", _afterwards(_write_back_negation)),
    "csel-alias-negates": ("Modifier code 10 negates", _recoded(_alias_as_negation)),
    "csel-alias-reserved": ("Modifier codes 01 and 10 are rejected", _afterwards(_reserve_aliases)),
    "csel-queues-swapped": ("A T source reads U, and a U source T", _queue_sources_as([*_U, *_T])),
    "csel-queue-reversed": ("Queue entries count from the oldest", _queue_sources_as([*_T[::-1], *_U[::-1]])),
    "csel-consumes": ("Reading u#1 pops it", _afterwards(_consume)),
    "csel-pushes-swapped": ("Code 30 pushes T, and 31 U", _destinations_as({PUSH_T: PUSH_U, PUSH_U: PUSH_T})),
    "csel-discard-writes": ("Destination code 29 writes a GPR", _destinations_as({29: 29 % GPR_COUNT})),
    "csel-zero-pushes": ("Destination code 0 pushes T", _destinations_as({0: PUSH_T})),
    "csel-lazy": ("A source that is not selected need not be available", _reading(_lazily)),
    "csel-unavailable-is-zero": ("An unavailable source reads as zero", _reading(_with_full_queues)),
    "csel-writes-early": ("The destination is written before the sources are read", _reading(_writing_early)),
    "csel-writes-on-fault": (
        "The destination is written in spite of a fault",
        after_fault(_CSEL, lambda core, word: core.write(_CSEL.codes(word.bits)["RegDst"], 0)),
    ),
    "csel-advances-on-fault": ("TPC advances before the fault is taken", around(_CSEL, _faulting_late)),
    "csel-advances-2": ("TPC advances by two", _afterwards(_step_back)),
    "csel-clears-flags": ("The numeric flags are cleared", _afterwards(clear_flags)),
    "csel-stores": ("A byte of memory is written", _afterwards(store_a_byte)),
}
