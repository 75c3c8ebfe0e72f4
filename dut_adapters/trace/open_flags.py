"""A trace shows no numeric flag, so one that is left open is followed until the program reads it."""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_

from avs.model import Commit, State
from avs.model.forms import Edge
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.system.registers import Ssr, banked, held, hold


class OpenFlags:
    """CORE_STATE holds the flags. A trap copies them to ECSTATE, and the return from it copies them back."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._open: list[tuple[int, set[int]]] = []
        """Each bit whose value only the device knows, with the addresses of the registers that hold it."""

    def __bool__(self) -> bool:
        return bool(self._open)

    def concerns(self, commit: Commit) -> bool:
        is_access = commit.system_writes or commit.system_read is not None
        return bool(self._open and (commit.flags or commit.fault or is_access))

    def follow(self, commit: Commit, choices: Sequence[int]) -> None:
        """`choices` are the sets of flags that the device may have raised."""
        certain, possible = (reduce(each, choices) << NUMERIC_FLAGS_SHIFT for each in (and_, or_))
        earlier = self._state.core_state & ~(commit.new_flags << NUMERIC_FLAGS_SHIFT)
        known = earlier & ~sum(bit for bit, holders in self._open if Ssr.CORE_STATE in holders)
        self._state.core_state = self._state.core_state & (earlier | possible) | certain
        self._forget(Ssr.CORE_STATE, possible)
        unknown = possible & ~certain & ~known
        self._open += [(1 << n, {Ssr.CORE_STATE}) for n in range(unknown.bit_length()) if unknown >> n & 1]
        for address in commit.system_writes:
            self._forget(address)
        if commit.fault:
            self._copy(Ssr.CORE_STATE, banked(self._state.ring, Ssr.ECSTATE))
        elif _resumes(commit):
            assert commit.system_read is not None
            self._copy(commit.system_read, Ssr.CORE_STATE)

    def settle(self, commit: Commit, theirs: int) -> int:
        """What the instruction reads: the device's value, if that differs only in open flags. They are then known."""
        ours = commit.writes[0].value
        read = [(bit, holders) for bit, holders in self._open if commit.system_read in holders]
        if (ours ^ theirs) & ~sum(bit for bit, _ in read):
            return ours
        for bit, holders in read:
            for address in holders - commit.system_writes.keys():
                if address == Ssr.CORE_STATE:
                    self._state.core_state = self._state.core_state & ~bit | theirs & bit
                else:
                    hold(self._state, address, held(self._state, address) & ~bit | theirs & bit)
        self._open = [each for each in self._open if each not in read]
        return theirs

    def _copy(self, source: int, destination: int) -> None:
        self._forget(destination)
        for _, holders in self._open:
            if source in holders:
                holders.add(destination)

    def _forget(self, address: int, bits: int = -1) -> None:
        left = ((bit, holders - {address} if bit & bits else holders) for bit, holders in self._open)
        self._open = [(bit, holders) for bit, holders in left if holders]


def _resumes(commit: Commit) -> bool:
    return bool(commit.instruction and commit.instruction.form.edge is Edge.RESUME)
