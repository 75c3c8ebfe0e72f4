"""How a case failed: the place and form of its difference, and a digest of all of it."""

import hashlib
import re
from collections.abc import Iterator

from avs.case import Case
from avs.compare.mismatch import Difference, DifferenceKind, Mismatch
from avs.compare.places import named_tiles, words_side_by_side
from avs.compare.tiles import outline_tile
from avs.dut_adapters.device import Diverged
from avs.model import Outcome, State
from avs.model.registers import GPR_NAMES
from avs.model.tile.storage import tile_of
from avs.results import PIN_DIGITS, Failure
from avs.runner.traits import traits_of

_element = re.compile(r"tile .* row \d+, column \d+( \(padding\))?").fullmatch
_number = re.compile(r"0x[\da-f_]+").match
_IN_A_TRACE = {"path": "the trace goes on to the wrong instruction", "unknown": "the trace holds x or z"}


def failure_of(case: Case) -> Failure:
    """For a case that has no outcome to compare."""
    elements = sum(tile_of(tile).data.size for _, tile in named_tiles(case.given))
    return Failure(traits_of(case), size=len(case.program) + elements)


def failure_by_divergence(case: Case, reply: Diverged) -> Failure:
    """Its addresses and line depend on where the case lay in its program, so only the aspect is pinned."""
    failure = failure_of(case)
    failure.symptom = _IN_A_TRACE.get(reply.aspect, f"the trace shows a wrong {reply.aspect}")
    failure.digest = hashlib.sha256(reply.aspect.encode()).hexdigest()[:PIN_DIGITS]
    return failure


def failure_by_mismatch(case: Case, actual: Outcome, mismatch: Mismatch) -> Failure:
    kind = mismatch.kind
    telling = next(each for each in mismatch.differences if each.kind is kind)
    failure = failure_of(case)
    failure.symptom = _of_ending(telling) if kind is DifferenceKind.WRONG_FAULT else _of_state(telling)
    failure.bits = _wrong_bits(mismatch, telling)
    failure.digest = _digest(mismatch, actual.state)
    return failure


def _of_ending(difference: Difference) -> str:
    if difference.where != "fault":
        return "the device stops at the wrong word"
    due, raised = (re.split(r" \(|,| at ", fault)[0] for fault in (difference.expected, difference.actual))
    if raised == "none":
        return "the device raises no fault"
    if due == "none":
        return f"the device raises {raised} on a legal program"
    return "the fault has the wrong address" if due == raised else f"the device raises {raised} in place of {due}"


def _of_state(difference: Difference) -> str:
    where, is_stray = difference.where, difference.kind is DifferenceKind.STRAY_EFFECT
    if element := _element(where):
        place = "a tile's padding" if element[1] else "a tile's element"
        if "undefined" in (difference.expected, difference.actual):
            return f"{place} is {'undefined' if difference.actual == 'undefined' else 'defined'} and should not be"
    elif where.startswith("tile "):
        if "unallocated" in (difference.expected, difference.actual):
            return "a tile is missing" if difference.actual == "unallocated" else "there is a tile too many"
        place = f"a tile's {where.rpartition(' ')[2]}".replace("valid", "valid region")
    elif where.startswith("memory "):
        place = "memory"
    else:
        place = "the result in a register" if where in GPR_NAMES and not is_stray else where
    return f"{place} changes and should not" if is_stray else f"{place} is wrong"


def _wrong_bits(mismatch: Mismatch, telling: Difference) -> str:
    """Only where the one difference is between two numbers."""
    expected, actual = _number(telling.expected), _number(telling.actual)
    return f"{int(expected[0], 16) ^ int(actual[0], 16):x}" if mismatch.count == 1 and expected and actual else ""


def _digest(mismatch: Mismatch, actual: State) -> str:
    digest = hashlib.sha256(repr([(each.where, each.actual) for each in mismatch.differences]).encode())
    if mismatch.count > len(mismatch.differences):
        for part in _contents(actual):
            digest.update(part)
    return digest.hexdigest()[:PIN_DIGITS]


def _contents(state: State) -> Iterator[bytes]:
    """It stands in for the differences that are only counted."""
    yield repr(list(words_side_by_side(state))).encode()
    for name, register in named_tiles(state):
        tile = tile_of(register)
        yield f"{name} {outline_tile(tile)} {tile.layout} {tile.capacity} {tile.pe_mask}".encode()
        for copy in tile, *(tile.others[pe] for pe in sorted(tile.others)):
            yield copy.defined.tobytes() + copy.data[copy.defined].astype("<u8").tobytes()
    for address, data in state.memory.runs():
        yield f"{address:x}".encode() + data
