"""What `avs generate` spends on each instruction that its programs execute, results included."""

from collections.abc import Iterator

from benchmarks.measure import AVS, Lab, Row, compared, goal

_MOST_MICROSECONDS = 40
"""25,000 a second."""
_SIZES = (50, 2_000), (1, 1_000_000)


def programs(lab: Lab) -> Iterator[Row]:
    """Each row is held against the first, to show that the cost does not grow with the length."""
    first = None
    for count, length in _SIZES:
        for kind in "elf", "yaml":
            words = *AVS, "generate", "--format", kind, "--out", str(lab.folder / "programs"), "-n", "1"
            empty, whole = lab.best(
                lab.command(*words, "--length", "1"),
                lab.command(*words, f"--count={count}", f"--length={length}"),
                repeats=1,
            )
            ours = whole.less(empty).per(count * length)
            first = first or ours
            row = compared(
                f"`avs generate`, one instruction: {count} of {length:,} as {kind}", ours, "the first row", first
            )
            yield row._replace(goal=goal(ours.cpu * 1e6, _MOST_MICROSECONDS, " µs of CPU"))
