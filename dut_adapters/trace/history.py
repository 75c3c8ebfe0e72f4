"""As much of a run as it takes to explain a divergence: the last few instructions, and who wrote each register."""

from collections import deque
from collections.abc import Iterator

from avs.dut_adapters.trace.verdict import Agreed
from avs.model import Commit
from avs.model.commit import Operand
from avs.model.registers import DESTINATION_NAMES, FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH

SHOWN_BEFORE = 8


class History:
    def __init__(self) -> None:
        self.line = 0
        """That of the last row which agreed."""
        self.executed = 0
        self.markers_left_out = 0
        self._recent: deque[tuple[int | None, Commit]] = deque(maxlen=SHOWN_BEFORE + 1)
        self._writers: list[deque[tuple[int, Commit]]] = [deque(maxlen=QUEUE_DEPTH) for _ in DESTINATION_NAMES]
        """By destination, newest first."""

    def add(self, line: int, commit: Commit) -> None:
        agreed = line, commit
        self._recent.append(agreed)
        self.line = line
        self.executed += 1
        for code, _ in commit.writes:
            self._writers[code].appendleft(agreed)

    def add_left_out(self, marker: Commit) -> None:
        self._recent.append((None, marker))
        self.markers_left_out += 1
        self.executed += 1

    def go_back_to(self, executed: int) -> None:
        while self.executed > executed:
            self.executed -= 1
            for code, _ in self._recent.pop()[1].writes:
                self._writers[code].popleft()

    @property
    def last(self) -> Commit | None:
        return self._recent[-1][1] if self._recent else None

    @property
    def recent(self) -> Iterator[Agreed]:
        return map(Agreed._make, self._recent)

    def has_lately_been_at(self, address: int) -> bool:
        return any(commit.address == address for _, commit in self._recent)

    def sources_of(self, commit: Commit) -> Iterator[tuple[Operand, Agreed | None]]:
        for read in dict.fromkeys(commit.reads):
            if read.code:
                yield read, self._producer(read)

    def _producer(self, read: Operand) -> Agreed | None:
        code, age = read.code, 0
        if code >= GPR_COUNT:
            code, age = (PUSH_T, code - FIRST_T) if code < FIRST_U else (PUSH_U, code - FIRST_U)
        if age >= len(self._writers[code]):
            return None
        found = Agreed(*self._writers[code][age])
        # A return from a trap puts back entries that were pushed long before.
        return found if (code, read.value) in found.commit.writes else None
