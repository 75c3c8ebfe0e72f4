"""A target's own bins: all that some case could hit without leaving the target."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cache

from avs.coverage.bins import Bin
from avs.coverage.model import coverage_model
from avs.coverage.sequences import PROGRAM, sequence_bins
from avs.dut_adapters.faulty.pipeline.roles import path_of
from avs.dut_adapters.repertoire import workable_types
from avs.dut_adapters.target import Feature, Part, Target
from avs.model import PTO, DataType, Rule, instruction_set
from avs.model.numerics.formats import E8M0, FP32, S32, U64
from avs.model.tile.cube.modes import MODES, Activation, Parameter
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.types import EVERY_TYPE

_FAULTS = r"it faults|it breaks this rule|reserved code|is not available"
_UNDEFINED = r"source-defined|last valid element is undefined"
_PAST_MEMORY = r"access-in-memory|it faults.*(outside|end of) memory"
_RESERVATION_SHOWS = r"a later SC or the compared reservation"
_PES_DIFFER = r"PEs' (operands|copies)"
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
    bins, beyond = model.bins([name]), list(_beyond_any(target))
    if (operation := model.isa.operations.get(name)) and (types := target.element_types):
        if not (narrowed := replace(operation, types=workable_types(operation, types))).types:
            return []
        kept = {each for placed in model.make_points(narrowed) for each in placed.bins.values()}
        names = {"", *(dtype.name for dtype in narrowed.types)}
        bins = [each for each in bins if each in kept and each.dtype in names]
        beyond += _beyond_types(operation, types)
    pattern = re.compile("|".join(beyond) or "$^")
    return [each for each in bins if not pattern.search(each.label)]


def _beyond_any(target: Target) -> Iterator[str]:
    """Patterns for the labels of bins that need something which the target does not have."""
    if Feature.FAULTS in target.lacks:
        yield _FAULTS
    if Feature.DEFINEDNESS in target.lacks:
        yield _UNDEFINED
    if Feature.MEMORY_BOUND in target.lacks:
        yield _PAST_MEMORY
    if target.is_scoped and Part.PES not in target.shows:
        yield _PES_DIFFER
    if target.names is not None and "ACRC" not in target.repertoire.usable:
        yield Rule.ACRC_ENDS_BUNDLE.id
    if (
        target.names is not None
        and Part.RESERVATION not in target.shows
        and _players()["SC"].isdisjoint(target.repertoire.usable)
    ):
        yield _RESERVATION_SHOWS


def _beyond_types(operation: Operation, types: Set[DataType]) -> Iterator[str]:
    words = [each.name for each in EVERY_TYPE if each not in types]
    words += [f"{bits}-bit elements" for bits in {each.bits for each in EVERY_TYPE} - {each.bits for each in types}]
    if operation.engine is Engine.CUBE:
        words += _beyond_products(workable_types(operation, types), types)
    if types <= set(operation.types):
        words.append(Rule.TYPE_ACCEPTED.id)
    if all(each.mask.bit_count() == each.bits for each in types):
        words += ["source-encodings-valid", "scalar-encoding-valid"]
    if not any(each.is_float for each in types):
        words.append(Rule.INDEX_INTEGER.id)
    if len(types) == 1:
        words += ["source-type", "destination-keeps-type"]
    yield from (rf"(?<![\w-]){word}(?![\w-])" for word in words)


def _beyond_products(inputs: Sequence[DataType], types: Set[DataType]) -> Iterator[str]:
    """A parameter for each column comes in a tile of U64."""
    sums = {None, *(FP32 if each.is_float else S32 for each in inputs if each.is_float or each.is_signed)}
    for mode in MODES.values():
        lacks_words = mode.parameter is Parameter.VECTOR and U64 not in types
        if lacks_words or mode.source not in sums or mode.target not in {None, *types}:
            yield mode.name
    yield from (f"accumulator[^:]*: (.*, )?{each}" for each in (FP32, S32) if each not in sums)
    yield from [Activation.PARAMETRIC.name] * (U64 not in types)
    yield from [Rule.INPUT_CLASSES_AGREE.id] * (len({each.kind for each in inputs}) == 1)
    yield from ["the scales"] * (E8M0 not in types)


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
