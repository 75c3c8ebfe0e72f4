"""Decides whether and how a case can be lowered, before it has a place in a program."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from avs.dut_adapters.device import Request
from avs.dut_adapters.elf.rehearsal import Rehearsal, rehearse
from avs.dut_adapters.elf.relocation import Relocation, find_relocation
from avs.dut_adapters.elf.target import LOW_MEMORY_SIZE, Aid, Target, UnlowerableError
from avs.dut_adapters.elf.tiles import TilePlan
from avs.model import PTO, FaultCode, Outcome, State, Word
from avs.model.access import LINE_SIZE, line_of
from avs.model.block.sequencer import Bundle
from avs.model.registers import QUEUE_DEPTH
from avs.model.tile.storage import ALL_PES
from avs.model.word import announced_size

REACH_BACK, REACH_FORWARD = 4000, 2**16
"""How far from its first word a case may go. Behind it, the limit is the reach of C.BSTART."""
_HIGHEST_TPC = 2**31
_FILLERS = tuple(0x0F11_0000_0F11_0000 + n for n in range(2 * QUEUE_DEPTH))


@dataclass(frozen=True)
class CasePlan:
    program: Sequence[Word]
    outcome: Outcome
    """The model's, for the case as it was asked."""
    rehearsal: Rehearsal
    """Of the case as it will run. Where that changes nothing else, its queues are filled up."""
    relocation: Relocation
    tiles: TilePlan
    lines: list[int]
    """Of memory, that are set and shown."""
    span: range
    """The addresses that its words, its end and any data that moves must have to themselves."""
    falls_through: bool
    """Whether the code that follows the case may simply be its next instruction. Otherwise it ends in a trap."""
    blind_spot: str
    """Why what can be seen of it does not make a pass."""

    @property
    def ends_program(self) -> bool:
        """No instruction frees a tile."""
        return bool(self.outcome.state.tiles) or self.rehearsal.leaves_traces

    def can_follow(self, earlier: "CasePlan") -> bool:
        """No instruction empties a queue either, but four pushes replace all that it holds."""
        left, given = earlier.rehearsal.outcome.state, self.rehearsal.given
        pairs = (left.t, given.t), (left.u, given.u)
        return not earlier.ends_program and all(not old or len(new) == QUEUE_DEPTH for old, new in pairs)


def plan_case(request: Request, target: Target) -> CasePlan:
    program = request.program
    if request.handled_traps:
        raise UnlowerableError("it has a trap handler of its own")
    original = rehearse(request.state, program)
    _refuse_the_impossible(original, program)
    rehearsal = _with_full_queues(original, program) or original
    relocation = find_relocation(rehearsal, program, target)
    tiles = TilePlan(request.state.tiles, original.outcome.state.tiles, program, target)

    lines = set(original.lines)
    if not relocation.data and target.has(Aid.LOW_MEMORY):
        lines |= {line_of(address) for address, _ in request.state.memory.runs() if address < LOW_MEMORY_SIZE}
    span, falls_through = _extent(original, program, sorted(lines) if relocation.data else [])
    traps = original.outcome.fault or not falls_through
    for aid, needed in [
        (Aid.TRAPS, traps),
        (Aid.QUEUES, rehearsal is original and original.outcome.fault),
        (Aid.RINGS, original.leaves_ring_0),
        (Aid.TILE_TRAPS, traps and _has_operation(original.bundle)),
    ]:
        if needed:
            target.require(aid)
    blind_spot = next(_blind_spots(request.state, original.outcome.state, tiles, target), "")
    return CasePlan(
        program, original.outcome, rehearsal, relocation, tiles, sorted(lines), span, falls_through, blind_spot
    )


def _refuse_the_impossible(original: Rehearsal, program: Sequence[Word]) -> None:
    _, fault, final = original.outcome
    for reason, applies in [
        ("a word's low bits give it another length", not all(map(_can_be_fetched, program))),
        ("it needs an address that faults", fault and fault.code is FaultCode.DATA_PAGE),
        ("it is about an address at which no program is loaded", original.given.tpc >= _HIGHEST_TPC),
        ("it sets a trap vector of its own", fault and final.tpc != fault.address),
        ("Shared tiles are not lowered", final.shared_tiles),
    ]:
        if applies:
            raise UnlowerableError(reason)


def _has_operation(bundle: Bundle | None) -> bool:
    return bool(bundle and bundle.header and bundle.header.operation)


def _can_be_fetched(word: Word) -> bool:
    """BSTART.CALL has the low bits of a short word, as it is two of those fused, and may be fetched as either."""
    return announced_size(word.bits) == word.size or PTO.decode(word) is not None


def _with_full_queues(original: Rehearsal, program: Sequence[Word]) -> Rehearsal | None:
    """Such a case can follow any other."""
    given, (retired, fault, final) = original.given, original.outcome
    t, u = (*given.t, *_FILLERS)[:QUEUE_DEPTH], (*given.u, *reversed(_FILLERS))[:QUEUE_DEPTH]
    filled = rehearse(replace(given, t=t, u=u), program)
    state = filled.outcome.state
    trimmed = replace(state, t=state.t[: len(final.t)], u=state.u[: len(final.u)])
    return filled if filled.outcome._replace(state=trimmed) == (retired, fault, final) else None


def _extent(original: Rehearsal, program: Sequence[Word], lines: list[int]) -> tuple[range, bool]:
    start, (_, fault, final) = original.given.tpc, original.outcome
    pieces = [(address, address + word.size) for address, word in zip(original.addresses, program, strict=True)]
    end = pieces[-1][1] if pieces else start
    arrival = end if fault else final.tpc
    pieces += [(line, line + LINE_SIZE) for line in lines]
    bundle = None if fault else original.bundle
    must_not_commit = bundle and (_has_operation(bundle) or bundle.control or bundle.successor(end) != end)
    falls_through = arrival == end and all(stop <= end for _, stop in pieces) and not must_not_commit
    if not falls_through:
        pieces.append((arrival, arrival + 2))
    pieces.sort()
    span = range(pieces[0][0], max(stop for _, stop in pieces)) if pieces else range(start, start)
    if span.start < start - REACH_BACK or span.stop > start + REACH_FORWARD:
        raise UnlowerableError("it reaches too far from its own address")
    if any(earlier[1] > later[0] for earlier, later in pairwise(pieces)):
        raise UnlowerableError("it jumps or points into its own words")
    return range(span.start, span.stop if falls_through else span.stop + 2), falls_through


def _blind_spots(given: State, final: State, tiles: TilePlan, target: Target) -> Iterator[str]:
    for number, tile in final.tiles.items():
        if number not in given.tiles and tile.defined.sum() > tile.defined[tile.region].size:
            yield "no instruction stores a tile's padding"
        if number not in given.tiles and tile.pe_mask != ALL_PES:
            yield "memory does not show which PEs have a tile"
    for aid, matters in [
        (Aid.DOUBLEWORDS, True),
        (Aid.QUEUES, final.t or final.u),
        (Aid.SYSTEM_REGISTERS, any(state.core_state or state.gpr[-1] for state in (given, final))),
        (Aid.TILE_TRAPS, tiles.empty_handed),
    ]:
        if matters and not target.has(aid):
            yield f"the device lacks {aid}"
