"""A note, in a folder of results, of those that have been graded, so that they are never taken for new ones.

A simulator that runs again writes the same bytes again, so only a file's time tells whether it did.
"""

import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from avs.dut_adapters.device import DeviceUnavailableError

_NOTE = "results.graded.json"
_AGAIN = "`avs grade --again` takes the results as they are"
# A copy of a folder may reach its results last. One of them within this time of the rest shows that they were copied.
_COPYING_NS = 100_000_000


class _Note(Struct, tag_field="format", tag="avs-graded-1"):
    run_id: str
    times: dict[str, int]
    """When each result was written, in nanoseconds."""

    @property
    def stamp(self) -> int:
        """The time that the note's own file is given, which it loses when the folder's times are lost."""
        return min(self.times.values(), default=0)


def claim_results(folder: Path, results: Iterable[Path], *, run_id: str, again: bool) -> None:
    """Note that this run grades these files. Unless `again`, refuse if another has. Each worker of a run calls it."""
    note = _Note(run_id, {path.name: path.stat().st_mtime_ns for path in results if path.is_file()})
    if again:
        with suppress(OSError):
            _write(folder, note)
        return
    try:
        if old := _already_graded(folder, note):
            raise DeviceUnavailableError(
                f"{len(old):,} of the {len(note.times):,} results in {folder}, such as {old[0]}, have not been written"
                f" since they were last graded. Run their programs again; or {_AGAIN}"
            )
        _write(folder, note)
    except (OSError, msgspec.DecodeError) as error:
        cause = getattr(error, "strerror", error)
        raise DeviceUnavailableError(f"{folder / _NOTE} tells old results from new: {cause}; {_AGAIN}") from None


def _already_graded(folder: Path, now: _Note) -> list[str]:
    path = folder / _NOTE
    if not path.exists():
        return []
    last = msgspec.json.decode(path.read_bytes(), type=_Note)
    if last.run_id == now.run_id:
        return []
    copied = 0
    if path.stat().st_mtime_ns > last.stamp:
        copied = max(each.stat().st_mtime_ns for each in (path, *folder.glob("*.expected"))) + _COPYING_NS
    return [name for name, time in now.times.items() if name in last.times and time <= max(last.times[name], copied)]


def _write(folder: Path, note: _Note) -> None:
    draft = folder / f"{_NOTE}.{uuid.uuid4().hex}"
    draft.write_bytes(msgspec.json.encode(note))
    os.utime(draft, ns=(note.stamp, note.stamp))
    draft.replace(folder / _NOTE)
