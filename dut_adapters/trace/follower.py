"""The model as it follows a device: it says what each step did, and takes on the device's open results."""

from collections.abc import Callable, Iterable, Iterator
from tempfile import SpooledTemporaryFile

import msgspec

from avs.dut_adapters.elf.image import Image
from avs.dut_adapters.elf.machine import load
from avs.dut_adapters.trace.leeway import Leeway
from avs.dut_adapters.trace.row import Row, kept_writes
from avs.model import Commit, InstructionSet, Reading, WatchedCore
from avs.model.fetch import Fetcher

_STEPS_AT_A_TIME = 1000


class Journal:
    """The rows from which open results were taken, so that a run can be made again. Few traces have any."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(2**20)  # noqa: SIM115 - `close` closes it.
        self.count = 0

    def add(self, executed: int, rows: Iterable[Row]) -> None:
        self._file.seek(0, 2)
        self._file.write(msgspec.json.encode((executed, list(rows))) + b"\n")
        self.count += 1

    def __iter__(self) -> Iterator[tuple[int, list[Row]]]:
        at = 0
        while self._file.seek(at) == at and (line := self._file.readline()):
            at += len(line)
            yield msgspec.json.decode(line, type=tuple[int, list[Row]])

    def close(self) -> None:
        self._file.close()


class Follower(WatchedCore):
    def __init__(self, isa: InstructionSet, image: Image) -> None:
        super().__init__(isa, load(image), lambda commit: None)
        self.leeway = Leeway(self)
        self.consulted: frozenset[Reading] = frozenset()
        """The readings under which some step might have done something else."""

    def report_to(self, watcher: Callable[[Commit], object]) -> None:
        """This begins a new run from where the core stands, so those who snooped on the last one are dropped."""
        self._watcher = watcher
        self.snoops.clear()

    def follows(self, reading: Reading) -> bool:
        if reading not in self.consulted:
            self.consulted |= {reading}
        return super().follows(reading)

    def retraces(self, other: "Follower", steps: int, journal: Journal) -> bool:
        """Run both for so many steps. Says whether a trace could not tell them apart."""
        return all(
            ours == theirs
            for ours, theirs in zip(self._replay(steps, journal), other._replay(steps, journal), strict=True)
        )

    def _replay(self, steps: int, journal: Journal) -> Iterator[object]:
        entries, shown = iter(journal), []
        entry = next(entries, None)

        def note(commit: Commit) -> None:
            nonlocal entry
            rows: list[Row] = []
            while entry and entry[0] < self.cycle:
                rows, entry = entry[1], next(entries, None)
            if self.leeway.concerns(commit):
                self.leeway.adopt(commit, rows)
            shown.append((commit.next_address, kept_writes(commit), commit.accesses, commit.fault))

        self.report_to(note)
        fetcher = Fetcher(self)
        for done in range(0, steps, _STEPS_AT_A_TIME):
            fetcher.run(min(_STEPS_AT_A_TIME, steps - done))
            yield from shown
            shown.clear()
