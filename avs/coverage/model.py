"""The coverage model of an instruction set: all its bins, and those that a case hits."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from avs.case import Case
from avs.coverage import (
    encoding,
    rules,
    scalar_floats,
    scalar_integers,
    scalar_memory,
    tile_elements,
    tile_lines,
    tile_memory,
    tile_movement,
    tile_operands,
    tile_products,
    tile_shapes,
)
from avs.coverage.bins import Bin, Point
from avs.coverage.events import Event, events_of
from avs.coverage.needs import Need
from avs.coverage.sequences import PROGRAM, sequence_bins, sequence_bins_hit
from avs.model import Commit, InstructionSet, State
from avs.model.forms import Form
from avs.model.numerics.exact import quietly
from avs.model.tile.operation import Operation
from avs.model.units import unit_by_instruction

FORM_GROUPS: dict[str, Callable[[Form, InstructionSet], Iterable[Point]]] = {
    "encoding": encoding.field_points,
    "aliasing": encoding.aliasing_points,
    "integer": scalar_integers.points,
    "float": scalar_floats.points,
    "rule": rules.form_points,
    "memory": scalar_memory.points,
}
OPERATION_GROUPS: dict[str, Callable[[Operation], Iterable[Point]]] = {
    "rule": rules.operation_points,
    "binding": tile_operands.points,
    "shape": tile_shapes.points,
    "element": tile_elements.points,
    "line": tile_lines.points,
    "movement": tile_movement.points,
    "memory": tile_memory.points,
    "product": tile_products.points,
}


def _name_of(subject: Form | Operation) -> str:
    return subject.mnemonic if isinstance(subject, Form) else subject.name


class _Placed(NamedTuple):
    point: Point
    bins: dict[object, Bin]
    """By value, without those that are excluded."""
    excluded: dict[Bin, str]


class CoverageModel:
    """An instruction's points are made when they are first wanted."""

    def __init__(self, isa: InstructionSet) -> None:
        self.isa = isa
        self.instructions = [*isa.by_mnemonic, *isa.operations, PROGRAM]
        self._points: dict[Form | Operation, list[_Placed]] = {}

    def bins(self, instructions: Iterable[str] | None = None) -> list[Bin]:
        """Those of some instructions, or of all."""
        names = self.instructions if instructions is None else list(instructions)
        of_sequences = [each for bins in sequence_bins().values() for each in bins.values()] if PROGRAM in names else []
        return of_sequences + [each for placed in self._points_named(names) for each in placed.bins.values()]

    def excluded(self, instructions: Iterable[str] | None = None) -> dict[Bin, str]:
        """The bins that nothing can reach, each with the reason. `bins` does not give them."""
        return {each: why for placed in self._points_named(instructions) for each, why in placed.excluded.items()}

    def needs(self, instructions: Iterable[str]) -> dict[Bin, tuple[Need, ...]]:
        """Of each of their bins, but for those of sequences."""
        return {
            each: (*point.needs, *point.value_needs.get(each.value, ()))
            for point, bins, _ in self._points_named(instructions)
            for each in bins.values()
        }

    def hit_by(self, case: Case) -> set[Bin]:
        return Tally(self).add(case)

    def hit_by_commits(self, commits: Sequence[Commit], given: State) -> set[Bin]:
        """For commits that began from `given`, injected or fetched."""
        words, faults = tuple(each.word for each in commits), sum(each.fault is not None for each in commits[:-1])
        return self.hit_by(Case("", given, words, (), handled_traps=faults, tile_naming=self.isa.tile_naming))

    def points_of(self, subject: Form | Operation) -> list[_Placed]:
        if subject not in self._points:
            self._points[subject] = list(self.make_points(subject))
        return self._points[subject]

    def _points_named(self, instructions: Iterable[str] | None) -> Iterator[_Placed]:
        for name in self.instructions if instructions is None else instructions:
            operation = self.isa.operations.get(name)
            subjects: Sequence[Form | Operation] = [operation] if operation else self.isa.by_mnemonic.get(name, [])
            for subject in subjects:
                yield from self.points_of(subject)

    def make_points(self, subject: Form | Operation) -> Iterator[_Placed]:
        name, prefix = _name_of(subject), ""
        unit = unit_by_instruction(self.isa.release)[name]
        if isinstance(subject, Form):
            groups = {group: make(subject, self.isa) for group, make in FORM_GROUPS.items()}
            if len(self.isa.by_mnemonic[name]) > 1:
                prefix = f"as `{subject.shape.syntax.outline(name)}` ({subject.match:#x}), "
        else:
            groups = {group: make(subject) for group, make in OPERATION_GROUPS.items()}
        for group, points in groups.items():
            for point in (each for each in points if each.values):
                text = prefix + point.text
                bins: dict[object, Bin] = {
                    value: Bin(group, unit, name, point.dtype, text, value) for value in point.values
                }
                excluded = {bins.pop(value): why for value, why in point.excluded.items() if value in bins}
                yield _Placed(point, bins, excluded)


@cache
def coverage_model(isa: InstructionSet) -> CoverageModel:
    return CoverageModel(isa)


_Open = dict[Point, dict[object, Bin]]


class Tally:
    """The bins that some cases hit together. A point that is full is asked no more, so it gains speed as it fills."""

    def __init__(self, model: CoverageModel, instructions: Collection[str] | None = None) -> None:
        """With `instructions`, the bins of any other are passed over."""
        self.hit: set[Bin] = set()
        self._model, self._instructions = model, instructions
        self._open: dict[Form | Operation, dict[str, _Open]] = {}

    @quietly
    def add(self, case: Case, *, on_trial: bool = False) -> set[Bin]:
        """Returns the bins that no earlier case has hit. A case `on_trial` leaves the tally as it was."""
        new: set[Bin] = set()
        events = events_of(case)
        if self._instructions is None or PROGRAM in self._instructions:
            new.update(each for each in sequence_bins_hit(events) if each not in self.hit)
        for event in events:
            commit = event.commit
            if commit.instruction:
                for points in self._open_points(commit.instruction.form).values():
                    new.update(_sample(points, event, on_trial))
            if commit.tiles and (operation := commit.tiles.header.operation):
                by_type, dtype = self._open_points(operation), commit.tiles.header.dtype
                for name in ("", dtype.name) if dtype else ("",):
                    new.update(_sample(by_type[name], event, on_trial))
        self.hit.update(() if on_trial else new)
        return new

    def _open_points(self, subject: Form | Operation) -> dict[str, _Open]:
        """By type, as a tile operation's point of one type is asked only of bundles that name it."""
        if subject not in self._open:
            by_type = self._open[subject] = defaultdict(dict)
            if self._instructions is None or _name_of(subject) in self._instructions:
                for point, bins, _ in self._model.points_of(subject):
                    by_type[point.dtype][point] = bins
        return self._open[subject]


def _sample(points: _Open, event: Event, on_trial: bool) -> list[Bin]:
    new: list[Bin] = []
    for point, bins in list(points.items()):
        if (event.seen or not point.needs_effect) and (found := bins.keys() & point.sample(event)):
            if on_trial:
                new += map(bins.__getitem__, found)
                continue
            left = points[point] = bins.copy()
            new += map(left.pop, found)
            if not left:
                del points[point]
    return new
