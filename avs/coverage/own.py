"""A target's own bins: all that some case could hit without leaving the target."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from functools import cache

from avs.coverage.bins import Bin
from avs.coverage.model import coverage_model
from avs.coverage.needs import Need, Sums, Width
from avs.coverage.sequences import PROGRAM, sequence_bins
from avs.dut_adapters.faulty.pipeline.roles import path_of
from avs.dut_adapters.repertoire import workable_types
from avs.dut_adapters.target import Feature, Part, Target
from avs.model import PTO, DataType, Rule, instruction_set
from avs.model.tile.cube.operands import ACCUMULATORS
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.types import EVERY_TYPE

_FAMILY_NEEDS = {
    "attribute carried over": ["a tile operation"],
    "control carried over": ["condition"],
    "effect behind a trap": ["a trap"],
    "memory overlap": ["load", "store"],
    "queue ages": ["ALU"],
    "stale reservation": ["LR", "SC"],
    "stale shared tile": ["TLSU"],
    "stale status": ["system register"],
}


def own_bins(target: Target, instructions: Iterable[str]) -> list[Bin]:
    """Those of some instructions, or of `PROGRAM`."""
    return [each for name in instructions for each in _bins_of(target, name)]


def _bins_of(target: Target, name: str) -> list[Bin]:
    if name == PROGRAM:
        return list(_sequence_bins(target))
    model = coverage_model(instruction_set(release=target.release))
    bins, needs, unmet = model.bins([name]), model.needs([name]), set(_unmet(target))
    if (operation := model.isa.operations.get(name)) and (types := target.element_types):
        if not (narrowed := replace(operation, types=workable_types(operation, types))).types:
            return []
        kept = {each for placed in model.make_points(narrowed) for each in placed.bins.values()}
        names = {"", *(dtype.name for dtype in narrowed.types)}
        bins = [each for each in bins if each in kept and each.dtype in names]
        unmet.update(_unmet_in_types(operation, types))
    return [each for each in bins if unmet.isdisjoint(needs[each])]


def _unmet(target: Target) -> Iterator[Need]:
    yield from target.lacks
    if target.is_scoped and Part.PES not in target.shows:
        yield Part.PES
    if target.names is not None:
        usable = target.repertoire.usable
        if "ACRC" not in usable:
            yield Rule.ACRC_ENDS_BUNDLE
        if "B.IOS" not in usable:
            yield Rule.NO_SHARED_BINDING
        if Part.RESERVATION not in target.shows and usable.isdisjoint(_players()["SC"]):
            yield Part.RESERVATION


def _unmet_in_types(operation: Operation, types: Set[DataType]) -> Iterator[Need]:
    yield from set(EVERY_TYPE) - types
    yield from {Width(each.bits) for each in EVERY_TYPE} - {Width(each.bits) for each in types}
    if operation.engine is Engine.CUBE:
        kinds = {each.kind for each in workable_types(operation, types)}
        yield from (Sums(sums) for kind, sums in ACCUMULATORS.items() if kind not in kinds)
        if len(kinds) == 1:
            yield Rule.INPUT_CLASSES_AGREE
    if types <= set(operation.types):
        yield Rule.TYPE_ACCEPTED
    if all(each.mask.bit_count() == each.bits for each in types):
        yield from (Rule.SOURCE_ENCODINGS_VALID, Rule.SCALAR_ENCODING_VALID)
    if not any(each.is_float for each in types):
        yield Rule.INDEX_INTEGER
    if len(types) == 1:
        yield from (Rule.SOURCE_TYPE, Rule.DESTINATION_KEEPS_TYPE)


def _sequence_bins(target: Target) -> Iterator[Bin]:
    """A hazard is named by its parts, such as `divide result`, and some instruction of the target must play each."""
    usable, players = target.repertoire.usable, _players()
    if types := target.element_types:
        usable -= {name for name, each in PTO.operations.items() if not workable_types(each, types)}
    unplayed = {part for part, names in players.items() if usable.isdisjoint(names)} if target.names else set()
    unplayed |= {"a trap"} if Feature.FAULTS in target.lacks else set()
    for family, bins in sequence_bins().items():
        needs = _FAMILY_NEEDS.get(family.name, [])
        yield from (each for key, each in bins.items() if unplayed.isdisjoint([*key, *needs]))


@cache
def _players() -> dict[int | str, set[str]]:
    """By the name that hazards give to a part, the instructions that can play it."""
    players: dict[int | str, set[str]] = defaultdict(set)
    for form in PTO.forms:
        name, results, sources = path_of(form)
        for part in form.mnemonic, name, *results, *sources, *(f"a read as {role}" for role in sources):
            players[part].add(form.mnemonic)
    for name, operation in PTO.operations.items():
        roles = ["B.IOR first", "B.IOR second"][: operation.operands.scalars]
        for part in "a tile operation", operation.engine.value, *roles, *(f"a read as {role}" for role in roles):
            players[part].add(name)
    return players | {
        "a jump": {"J", "JR"},
        "a direct bundle": {"BSTART", "C.BSTART"},
        "a conditional bundle": players["condition"],
        "a push of T": players["ALU"],
        "a push of U": players["ALU"],
        "the flags": players["floating"],
        "the rounding mode": players["floating"],
        "post_processing": players["CUBE"],
    }
