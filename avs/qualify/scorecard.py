"""The figures of a qualification, and their text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from avs.dut_adapters.faulty.bug import Kind
from avs.qualify.grading import Fate, Grade

GOAL = 0.99
_BIT = re.compile(r"(.*) bit (\d+) (is [01])")


class Scorecard(Struct):
    named: dict[str, bool]
    """Whether each named bug was caught."""
    grades: list[Grade]

    def counts(self, kinds: Iterable[Kind] = Kind) -> Counter[Fate]:
        kinds = set(kinds)
        counts = Counter(each.fate for grade in self.grades for each in grade.survivors if each.kind in kinds)
        counts[Fate.CAUGHT] = sum(grade.caught.get(kind, 0) for grade in self.grades for kind in kinds)
        return counts

    @property
    def meets_goal(self) -> bool:
        counts = self.counts()
        return all(self.named.values()) and counts[Fate.CAUGHT] >= GOAL * (counts[Fate.CAUGHT] + counts[Fate.MISSED])

    def table(self) -> Iterator[str]:
        yield f"{'systematic bugs':<22}{'caught':>9}{'missed':>9}{'rate':>9}{'silent':>9}{'crashed':>9}"
        for name, kinds in [*((str(kind), [kind]) for kind in Kind), ("all", list(Kind))]:
            counts = self.counts(kinds)
            caught, missed, silent = counts[Fate.CAUGHT], counts[Fate.MISSED], counts[Fate.SILENT]
            # Rounded down, so that 100% means none missed.
            rate = f"{caught * 10_000 // (caught + missed) / 100:.2f}%" if caught + missed else "-"
            yield f"{name:<22}{caught:>9,}{missed:>9,}{rate:>9}{silent:>9,}{counts[Fate.CRASHED]:>9,}"
        yield f"named bugs: {sum(self.named.values())} of {len(self.named)} caught"

    def survivors(self, fate: Fate) -> Iterator[str]:
        """One line for each instruction and kind."""
        if fate is Fate.MISSED:
            yield from (f"missed: the named bug {name}" for name, caught in self.named.items() if not caught)
        for grade in self.grades:
            for kind in Kind:
                if found := [each.what for each in grade.survivors if each.fate is fate and each.kind is kind]:
                    yield f"{fate}: {grade.instruction}, {kind}: {'; '.join(_with_bits_joined(found))}"


def _with_bits_joined(descriptions: list[str]) -> Iterator[str]:
    bits: dict[tuple[str, str], list[int]] = defaultdict(list)
    for what in descriptions:
        if match := _BIT.fullmatch(what):
            bits[match[1], match[3]].append(int(match[2]))
        else:
            yield what
    for (name, level), numbers in bits.items():
        yield f"{name} bit {_as_ranges(numbers)} {level}"


def _as_ranges(numbers: list[int]) -> str:
    """Rising numbers, as in `1,3-63`."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    runs = zip(firsts, lasts, strict=True)
    return ",".join(f"{first}-{last}" if first < last else str(first) for first, last in runs)
