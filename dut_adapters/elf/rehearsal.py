"""A case run on the model, to learn where its words must lie and what it touches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from avs.model import PTO, Commit, Outcome, State, WatchedCore, Word
from avs.model.access import LINE_SIZE, line_of
from avs.model.block.sequencer import Bundle
from avs.model.system.registers import Ssr, banked, held


@dataclass(frozen=True)
class Rehearsal:
    given: State
    outcome: Outcome
    addresses: list[int]
    """Of each word. Those after a fault follow it."""
    lines: frozenset[int]
    """The start of each line of memory that was read or written."""
    bundle: Bundle | None
    """The one that was open at the end, or at the fault."""
    resume: int | None
    """The TPC that the trap saved."""
    leaves_ring_0: bool
    leaves_traces: bool
    """In state that only instructions can show, such as a reservation, and that a later case could meet."""


def rehearse(given: State, program: Sequence[Word]) -> Rehearsal:
    commits: list[Commit] = []
    rings = {given.ring}

    def note(commit: Commit) -> None:
        commits.append(commit)
        rings.add(core.state.ring)

    core = WatchedCore(PTO, given.copy(), note)
    outcome = core.run(program)
    state, addresses = outcome.state, [commit.address for commit in commits]
    for word in program[len(commits) - 1 : -1] if commits else ():
        addresses.append(addresses[-1] + word.size)
    accesses = (access for commit in commits for access in commit.accesses)
    written = any(address != Ssr.CORE_STATE for commit in commits for address in commit.system_writes)
    return Rehearsal(
        given,
        outcome._replace(state=replace(state, system_registers={}, reservation=None)),
        addresses,
        frozenset(line for start, data, _ in accesses for line in range(line_of(start), start + len(data), LINE_SIZE)),
        None
        if not commits
        else core.saved_contexts[state.ring].sequencer.bundle
        if outcome.fault
        else commits[-1].bundle_after,
        held(state, banked(state.ring, Ssr.EBARG_TPC)) if outcome.fault else None,
        leaves_ring_0=rings != {0},
        leaves_traces=written
        or state.reservation is not None
        or bool(core.managed_queues or core.sequencer.return_address),
    )
