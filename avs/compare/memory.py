"""Compares the memories of two states, in a time that hardly grows with how much is wrong."""

from collections.abc import Set

import numpy as np

from avs.compare.mismatch import MAX_DIFFERENCES, DifferenceKind, Mismatch
from avs.model import Memory

_LONGEST_RUN = 8


def compare_memory(found: Mismatch, given: Memory, expected: Memory, actual: Memory, open_bytes: Set[int]) -> None:
    """One difference for each run of wrong bytes."""
    if not (pages := list(expected.differing_pages(actual))):
        return
    starts, wanted_pages, got_pages = zip(*pages, strict=True)
    page_size = len(wanted_pages[0])
    wanted_bytes, got_bytes = (np.frombuffer(b"".join(each), np.uint8) for each in (wanted_pages, got_pages))
    page, offset = np.divmod(np.flatnonzero(wanted_bytes != got_bytes), page_size)
    wrong = np.array(starts, np.uint64)[page] + offset.astype(np.uint64)
    if open_bytes:
        wrong = wrong[~np.isin(wrong, np.fromiter(open_bytes, np.uint64))]
    if not wrong.size:
        return
    firsts = np.flatnonzero(np.append(True, np.diff(wrong) != 1))
    sizes = np.diff(firsts, append=wrong.size)
    stretches = zip(wrong[firsts[:MAX_DIFFERENCES]].tolist(), sizes[:MAX_DIFFERENCES].tolist(), strict=True)
    runs = [
        (start + at, min(_LONGEST_RUN, size - at))
        for start, size in stretches
        for at in range(0, size, _LONGEST_RUN)[:MAX_DIFFERENCES]
    ][: found.room]
    for start, size in runs:
        before, wanted, got = (memory.read(start, size) for memory in (given, expected, actual))
        found.add(DifferenceKind.of_change(before == wanted), f"memory at {start:#x}", wanted.hex(" "), got.hex(" "))
    found.count += int((-(-sizes // _LONGEST_RUN)).sum()) - len(runs)
