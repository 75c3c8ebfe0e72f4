"""Coverage in words: totals, and holes from which a case can be written."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import groupby

from avs.coverage.bins import Bin, Value


def share(hit: int, total: int) -> str:
    """Rounded down, so that 100.0% means all."""
    return f"{hit:,} of {total:,} bins ({1000 * hit // total / 10 if total else 0:.1f}%)"


def totals(bins: Iterable[Bin], hit: Collection[Bin], key: Callable[[Bin], str]) -> dict[str, tuple[int, int]]:
    """How many are hit and how many there are, by some key."""
    counts = Counter((key(each), each in hit) for each in bins)
    return {name: (counts[name, True], counts[name, True] + counts[name, False]) for name, _ in counts}


def hole_lines(holes: Iterable[Bin]) -> Iterator[str]:
    """A line for each point. Types that lack the same values share one."""
    for instruction, bins in groupby(holes, key=lambda each: each.instruction):
        points: dict[tuple[str, str], dict[str, list[Value]]] = defaultdict(lambda: defaultdict(list))
        for each in bins:
            points[each.group, each.point][each.dtype].append(each.value)
        yield instruction
        for (group, point), by_type in points.items():
            types: dict[str, list[str]] = defaultdict(list)
            for dtype, values in by_type.items():
                types[_listed(values)].append(dtype)
            for listed, names in types.items():
                yield f"  [{' '.join([group, *names]).strip()}] {point}: {listed}"


def exclusion_lines(excluded: Mapping[Bin, str]) -> Iterator[str]:
    by_reason: dict[str, list[Bin]] = defaultdict(list)
    for each, reason in excluded.items():
        by_reason[reason].append(each)
    for reason, bins in by_reason.items():
        yield f"Excluded, as {reason}:"
        yield from (f"  {line}" for line in hole_lines(bins))


def _listed(values: list[Value]) -> str:
    """Runs of numbers are written as ranges."""
    if not all(isinstance(value, int) for value in values):
        return "; ".join(map(str, values))
    runs = [[value for _, value in run] for _, run in groupby(enumerate(values), key=lambda at: int(at[1]) - at[0])]
    return ", ".join(f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
