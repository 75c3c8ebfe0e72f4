"""Holds a trace against the model, under whichever readings of the specification the device follows.

A trace is read once. When it parts from the model, the rows that agreed until then are what the model did, so another
reading is tried by running the model twice from the start, with that reading and without it.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing

from avs.dut_adapters.elf.image import Image
from avs.dut_adapters.elf.machine import load
from avs.dut_adapters.trace.follower import Follower, Journal
from avs.dut_adapters.trace.lockstep import Lockstep
from avs.dut_adapters.trace.reader import read_rows
from avs.dut_adapters.trace.verdict import Agreement, Divergence
from avs.model import Core, InstructionSet, LimitError, Reading, State, instruction_set
from avs.model.fetch import Fetcher
from avs.model.registers import PUSH_T, PUSH_U


def check_trace(
    image: Image, lines: Iterable[bytes], isa: InstructionSet | None = None, *, all_stores: bool = True
) -> Agreement | Divergence:
    """Read lines until the first divergence, or until one row past the program's end.

    Without `all_stores`, an instruction that makes several stores, or stores a tile, need not show each.
    Raises `TraceError` for a line that cannot be read, and `RunawayError` or `LimitError` if the trace agrees as far as
    the program comes to a bad end on the model.
    """
    with closing(Journal()) as journal:
        follower = Follower(isa or instruction_set(image.tile_naming, image.release), image)
        lockstep = Lockstep(image, read_rows(lines), journal, all_stores=all_stores)
        verdict = lockstep.run(follower)
        while isinstance(verdict, Divergence):
            settled = lockstep.settled
            for rival in _rivals(follower, verdict, image, journal, settled):
                attempt = lockstep.run(rival)
                if isinstance(attempt, Agreement) or lockstep.settled > settled:
                    follower, verdict = rival, attempt
                    break
            else:
                break
        return verdict


def _rivals(
    follower: Follower, divergence: Divergence, image: Image, journal: Journal, settled: int
) -> Iterator[Follower]:
    """Cores with other readings, which have done the same for `settled` instructions, and then do something else."""
    isa = follower.isa
    waiting = deque((isa.readings ^ {reading}, follower.consulted) for reading in sorted(follower.consulted))
    tried = {isa.readings}
    while waiting:
        readings, known = waiting.popleft()
        if readings in tried:
            continue
        tried.add(readings)
        rival = Follower(_reading(isa, readings), image)
        if not _might_differ(rival.isa, image, divergence):
            continue
        try:
            if rival.retraces(Follower(isa, image), settled, journal):
                yield rival
        except LimitError:
            continue
        # Some readings matter only under another.
        waiting.extend((readings ^ {each}, known | rival.consulted) for each in sorted(rival.consulted - known))
        waiting.extend((readings ^ {each}, known | rival.consulted) for each in divergence.commit.readings)


def _reading(isa: InstructionSet, readings: frozenset[Reading]) -> InstructionSet:
    changed = isa.variant()
    changed.readings = readings
    return changed


def _might_differ(isa: InstructionSet, image: Image, divergence: Divergence) -> bool:
    """A run that nobody watches is much the quicker, and rules out nearly every reading."""
    pushed = {code for code, _ in divergence.commit.writes}

    def shown(state: State) -> object:
        return state.tpc, state.gpr, state.memory, PUSH_T in pushed and state.t[:1], PUSH_U in pushed and state.u[:1]

    core = Core(isa, load(image))
    try:
        Fetcher(core).run(divergence.executed + 1)
    except LimitError:
        return False
    return shown(core.state) != shown(divergence.state) or bool(divergence.commit.readings and divergence.commit.fault)
