"""Execution from memory, as opposed to that of words which are handed to the core."""

from collections.abc import Callable, Container
from functools import lru_cache, partial
from typing import TypeAlias

from avs.model.access import LINE_SIZE, line_of
from avs.model.block.sequencer import commit
from avs.model.core import Core
from avs.model.faults import Fault, Trap
from avs.model.forms import Edge
from avs.model.readings import Reading
from avs.model.rule import Rule
from avs.model.step import Step
from avs.model.word import Word, announced_size

_OnFault: TypeAlias = Callable[[int, Word, Fault], object]
"""Is told of the address and the word that faulted, once the trap is taken."""
_LONGEST_WORD = 8
NO_WORD = Word(0, 0)
"""What a commit shows for a fetch that faults."""


class Fetcher:
    """Runs the program in a core's memory. Each address is decoded once, and again only if it is written."""

    def __init__(self, core: Core) -> None:
        self.core = core
        self._decoded: dict[int, tuple[Word, Step]] = {}
        self._prepared = lru_cache(maxsize=4096)(self._prepare)
        self._halted = False

    def run(self, limit: int, stops: Container[int | None] = (), on_fault: _OnFault | None = None) -> bool:
        """Whether, within so many instructions, the program came to one of these addresses or was halted."""
        state, issue, decoded = self.core.state, self.core.issue, self._decoded
        self._halted = False
        decoded.clear()  # A stop or a halt is noticed only where nothing is decoded, so that no other step pays for it.
        for _ in range(limit):
            if (fetched := decoded.get(address := state.tpc)) is None:
                if self._has_ended(stops):
                    return True
                fetched = self._fetch(address)
                if address in stops:
                    self._leave_stop(address)
            word, step = fetched
            if (fault := issue(word, step)) and on_fault:
                on_fault(address, word, fault)
        return self._has_ended(stops)

    def halt(self) -> None:
        """Stop once the current instruction is over."""
        self._halted = True
        self._decoded.clear()

    def _has_ended(self, stops: Container[int | None]) -> bool:
        """A bundle that is still open at a stop may yet have a transfer to take, or a tile operation to run."""
        address, bundle = self.core.state.tpc, self.core.sequencer.bundle
        if self._halted or address not in stops:
            return self._halted
        return not bundle or (bundle.successor(address) == address and not (bundle.header and bundle.header.operation))

    def _leave_stop(self, address: int) -> None:
        """The word there is to end that bundle. Unless it is led away, the program is then over."""
        bundle = self.core.sequencer.bundle
        self._decoded.pop(address, None)
        if bundle and bundle.successor(address) == address:
            self.halt()

    def _fetch(self, address: int) -> tuple[Word, Step]:
        core = self.core
        data = core.state.memory.read(address, _LONGEST_WORD)
        size = announced_size(data[0])
        if address % 2:
            return NO_WORD, partial(_refuse, Rule.FETCH_ALIGNED)
        if address + size > core.state.memory_size:
            return NO_WORD, partial(_refuse, Rule.FETCH_IN_MEMORY)
        for line in range(line_of(address), address + size, LINE_SIZE):
            if line not in core.snoops:
                core.snoops[line] = self._forget
        fetched = self._decoded[address] = self._prepared(data[:size])
        return fetched

    def _prepare(self, data: bytes) -> tuple[Word, Step]:
        core, word = self.core, Word(int.from_bytes(data, "little"), len(data))
        step, instruction = core.step_of(word), core.isa.decode(word)
        edge = instruction and instruction.form.edge
        if edge is Edge.START or (edge is Edge.IMPLIED and Reading.COMMANDS_END_BUNDLE in core.isa.readings):
            step = partial(_start_unless_led_away, step)
        return word, step

    def _forget(self, address: int, data: bytes) -> None:
        first, end = address - address % 2 - (_LONGEST_WORD - 2), address + len(data)
        if end - first > LINE_SIZE:  # This is called for each line of a long write.
            self._decoded.clear()
        for start in range(first, end, 2) if self._decoded else ():
            self._decoded.pop(start, None)


def _refuse(rule: Rule, core: Core) -> None:
    raise Trap(rule)


def _start_unless_led_away(start: Step, core: Core) -> None:
    """A start that ends a bundle whose transfer is taken only ends it, as from 0.58.5 (E16)."""
    bundle, state = core.sequencer.bundle, core.state
    if bundle is not None and bundle.successor(state.tpc) != state.tpc:
        state.tpc = commit(core, state.tpc)
    else:
        start(core)
