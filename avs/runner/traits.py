"""What a case is, in phrases that finish "cases that ...". Failures are grouped by these."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from avs.case import Case
from avs.model import DataType, InstructionSet, Layout, Tile, Word, mnemonics_used
from avs.model.fields import Choice, Destination, Source
from avs.model.registers import FIRST_T, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES
from avs.model.tile.storage import ALL_PES, tile_of
from avs.results import USE, Alike

_ROW_STEPS, _COLUMN_STEPS = (1, 16, 64), (1, 16, 64, 256)
_BINDINGS = {"B.IOT", "B.IOS", "B.DIM", "C.B.DIMI"}
"""Their options only name tiles and dimensions, and would explain failures by chance."""


def traits_of(case: Case) -> tuple[str, ...]:
    isa = case.isa
    return tuple(sorted(set(_of_case(case)).union(*(_of_word(isa, word) for word in case.program))))


def passing_traits(vector_id: str, passed: Sequence[Case], *, beside_failures: bool) -> list[Alike]:
    """Where nothing failed, one case stands for them all, so that a passing run hardly pays."""
    if beside_failures or not passed:
        return [Alike(traits, count) for traits, count in Counter(map(traits_of, passed)).items()]
    return [Alike(traits_of(passed[crc32(vector_id.encode()) % len(passed)]), len(passed))]


def _of_case(case: Case) -> Iterator[str]:
    given, expected = case.given, case.allowed[0].outcome
    if expected.fault:
        yield "should fault"
    if case.breaks:
        yield f"break the rule {case.breaks}"
    if case.handled_traps:
        yield "go on after a trap"
    for tag in case.tags:
        yield f"are tagged {tag}"
    for name, queue in ("T", given.t), ("U", given.u):
        if len(queue) == QUEUE_DEPTH:
            yield f"start with the {name} queue full"
    for state in given, expected.state:
        if state.shared_tiles:
            yield "have a shared tile"
        for tile in *state.tiles.values(), *map(tile_of, state.shared_tiles.values()):
            yield from _of_tile(tile)


def _of_tile(tile: Tile) -> Iterator[str]:
    yield _of_type(tile.dtype)
    if tile.layout is not Layout.ROW_MAJOR:
        yield f"have a tile in the layout {tile.layout}"
    if tile.valid != tile.shape:
        yield "have a tile with padding"
    if tile.pe_mask != ALL_PES:
        yield "have a tile on only some PEs"
    for noun, extent, steps in ("rows", tile.valid[0], _ROW_STEPS), ("columns", tile.valid[1], _COLUMN_STEPS):
        yield from (f"have a tile of {step + 1} or more valid {noun}" for step in steps if extent > step)


def _of_type(dtype: DataType) -> str:
    return f"have the type {dtype}"


@lru_cache(maxsize=4096)
def _of_word(isa: InstructionSet, word: Word) -> frozenset[str]:
    instruction = isa.decode(word)
    if instruction is None:
        return frozenset(["have a word that is no instruction"])
    traits = {USE + mnemonic for mnemonic in mnemonics_used([word])}
    for field in instruction.form.shape.fields:
        code = field.extract(word.bits)
        if isinstance(field, Source) and code >= FIRST_T:
            traits |= {"read a queue entry", f"read {SOURCE_NAMES[code]}"}
        elif isinstance(field, Destination) and code in (PUSH_T, PUSH_U):
            traits |= {"push to a queue", f"push to the {'T' if code == PUSH_T else 'U'} queue"}
        elif isinstance(field, Destination) and not 0 < code < GPR_COUNT:
            traits.add("discard a result")
        elif isinstance(field, Choice) and field.is_legal(code):
            if isinstance(meaning := field.meaning(code), DataType):
                traits.add(_of_type(meaning))
            elif code and instruction.form.mnemonic not in _BINDINGS and (spelling := field.spell(code).strip(" ,")):
                traits.add(f"have {spelling} as {field.name}")
    return frozenset(traits)
