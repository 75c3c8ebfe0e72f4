"""Cases and states as lines for people to read."""

from collections.abc import Iterable, Iterator

from avs.case import Case, Expectation
from avs.compare.outcomes import spell_fault, spell_word
from avs.compare.places import named_tiles, of_pe, words_side_by_side
from avs.compare.tiles import outline_tile
from avs.model import InstructionSet, State, Tile, Word, disassemble
from avs.model.numerics.text import spell_value
from avs.model.tile.storage import tile_of

MAX_LINES = 32
_ROWS, _COLUMNS, _BYTES, _WORDS = 16, 32, 16, 4


def describe_program(program: Iterable[Word], isa: InstructionSet) -> list[tuple[str, str]]:
    """Each word with its disassembly."""
    lines = [(str(word), disassemble(word, isa)) for word in program]
    return [(word, "(no legal instruction)" if text == word else text) for word, text in lines]


def outline_state(state: State) -> list[str]:
    """What is not at its reset value, briefly."""
    lines = list(_changes(State(), state, elements=False))
    return lines if len(lines) <= MAX_LINES else [*lines[:MAX_LINES], f"and {len(lines) - MAX_LINES} more"]


def describe_case(case: Case) -> Iterator[tuple[str, list[str]]]:
    """Each part of a case, by its label."""
    yield "rule", [case.rule] if case.rule else []
    yield "tags", [", ".join(sorted(case.tags))] if case.tags else []
    yield "breaks", [f"{case.breaks}: {case.breaks.sentence}"] if case.breaks else []
    handled = [f"handled_traps = {case.handled_traps}"] if case.handled_traps else []
    yield "given", [*_changes(State(), case.given, elements=True), *handled]
    yield "run", [f"{word:<18}  {text}" for word, text in describe_program(case.program, case.isa)]
    for index, expectation in enumerate(case.allowed):
        yield "or" if index else "expect", list(_expected(case.given, expectation))


def _expected(given: State, expectation: Expectation) -> Iterator[str]:
    outcome, leeway = expectation
    if outcome.fault:
        yield f"fault {spell_fault(outcome.fault)}, with {outcome.retired} retired"
    yield from _changes(given, outcome.state, elements=True)
    yield from (f"bits {mask:#_x} of {name} are left open" for name, mask in leeway.bits.items())
    yield from (f"{marks.sum()} elements of {name} are left open" for name, marks in leeway.elements.items())
    yield from (f"{name} may be {ulps} ulps away" for name, ulps in leeway.ulps.items())
    if leeway.memory:
        yield f"{len(leeway.memory)} bytes from {min(leeway.memory):#x} are left open"


def _changes(before: State, after: State, elements: bool) -> Iterator[str]:
    words = [f"{name} = {spell_word(new)}" for name, (old, new) in words_side_by_side(before, after) if old != new]
    yield from (", ".join(words[start : start + _WORDS]) for start in range(0, len(words), _WORDS))
    old_tiles, new_tiles = dict(named_tiles(before)), dict(named_tiles(after))
    for name in old_tiles | new_tiles:
        if old_tiles.get(name) != new_tiles.get(name):
            yield f"{name} = {outline_tile(new_tiles.get(name))}"
            if elements and name in new_tiles:
                yield from _rows(tile := tile_of(new_tiles[name]))
                for pe, copy in tile.others.items():
                    yield from (f"{of_pe(name, pe)} =", *_rows(copy))
    for start in sorted({address - address % _BYTES for address in before.memory.differing(after.memory)}):
        yield f"memory {start:#x} = {after.memory.read(start, _BYTES).hex(' ')}"
    for name in "memory_size", "tile_capacity":
        if getattr(before, name) != getattr(after, name):
            yield f"{name} = {getattr(after, name)}"


def _rows(tile: Tile) -> Iterator[str]:
    """The top left of a tile, down to its last row that has a defined element."""
    height = int(tile.defined.nonzero()[0].max(initial=-1)) + 1
    window = slice(min(height, _ROWS)), slice(_COLUMNS)
    rows = [
        [spell_value(tile.dtype, bits) if defined else "_" for bits, defined in zip(*row, strict=True)]
        for row in zip(tile.data[window].tolist(), tile.defined[window].tolist(), strict=True)
    ]
    width = max((len(cell) for row in rows for cell in row), default=0)
    ellipsis = " ..." if tile.shape[1] > _COLUMNS else ""
    for row in rows:
        yield "  " + " ".join(cell.rjust(width) for cell in row) + ellipsis
    if height > _ROWS:
        yield f"  and {height - _ROWS} more rows"
