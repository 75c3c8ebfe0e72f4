"""Cases and states as lines for people to read."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from avs.case import Case, Expectation
from avs.compare.outcomes import spell_fault, spell_word
from avs.compare.places import named_tiles, of_pe, words_side_by_side
from avs.compare.tiles import outline_tile
from avs.model import InstructionSet, LimitError, State, Tile, Word, disassemble
from avs.model.numerics.text import spell_value
from avs.model.registers import GPR_COUNT, SOURCE_NAMES
from avs.model.tile.storage import tile_of

MAX_LINES = 48
_BYTES, _WORDS = 16, 4
_WINDOW, _CORNER = (16, 32), (6, 16)
"""The rows and columns of a tile that are shown in a case, and in a failure."""


def describe_program(program: Iterable[Word], isa: InstructionSet) -> list[tuple[str, str]]:
    """Each word with its disassembly."""
    lines = [(str(word), disassemble(word, isa)) for word in program]
    return [(word, "(no legal instruction)" if text == word else text) for word, text in lines]


def outline_inputs(case: Case) -> list[str]:
    """What is not at its reset value, with a corner of each tile, and without the registers that play no part."""
    given, used = case.given.copy(), _registers_used(case)
    idle = [number for number, value in enumerate(given.gpr) if value and number not in used]
    for number in idle:
        given.gpr[number] = 0
    if max(used, default=0) < GPR_COUNT:
        given.t = given.u = ()
    lines = list(_changes(State(), given, _CORNER))
    lines = lines if len(lines) <= MAX_LINES else [*lines[:MAX_LINES], f"and {len(lines) - MAX_LINES} more"]
    is_abridged = idle or (given.t, given.u) != (case.given.t, case.given.u)
    return [*lines, "and values in registers that the program does not use"] if is_abridged else lines


def _registers_used(case: Case) -> Collection[int]:
    """By their codes. A program that traps may not have come as far as reading those that matter."""
    with suppress(LimitError):
        _, commits = case.watched()
        if not any(commit.trap for commit in commits):
            return {operand.code for commit in commits for operand in (*commit.reads, *commit.writes)}
    return range(len(SOURCE_NAMES))


def describe_case(case: Case) -> Iterator[tuple[str, list[str]]]:
    """Each part of a case, by its label."""
    yield "rule", [case.rule] if case.rule else []
    yield "tags", [", ".join(sorted(case.tags))] if case.tags else []
    yield "breaks", [f"{case.breaks}: {case.breaks.sentence}"] if case.breaks else []
    handled = [f"handled_traps = {case.handled_traps}"] if case.handled_traps else []
    yield "given", [*_changes(State(), case.given, _WINDOW), *handled]
    yield "run", [f"{word:<18}  {text}" for word, text in describe_program(case.program, case.isa)]
    for index, expectation in enumerate(case.allowed):
        yield "or" if index else "expect", list(_expected(case.given, expectation))


def _expected(given: State, expectation: Expectation) -> Iterator[str]:
    outcome, leeway = expectation
    if outcome.fault:
        yield f"fault {spell_fault(outcome.fault)}, with {outcome.retired} retired"
    yield from _changes(given, outcome.state, _WINDOW)
    yield from (f"bits {mask:#_x} of {name} are left open" for name, mask in leeway.bits.items())
    yield from (f"{marks.sum()} elements of {name} are left open" for name, marks in leeway.elements.items())
    yield from (f"{name} may be {ulps} ulps away" for name, ulps in leeway.ulps.items())
    if leeway.memory:
        yield f"{len(leeway.memory)} bytes from {min(leeway.memory):#x} are left open"


def _changes(before: State, after: State, size: tuple[int, int]) -> Iterator[str]:
    words = [f"{name} = {spell_word(new)}" for name, (old, new) in words_side_by_side(before, after) if old != new]
    yield from (", ".join(words[start : start + _WORDS]) for start in range(0, len(words), _WORDS))
    old_tiles, new_tiles = dict(named_tiles(before)), dict(named_tiles(after))
    for name in old_tiles | new_tiles:
        if old_tiles.get(name) != new_tiles.get(name):
            yield f"{name} = {outline_tile(new_tiles.get(name))}"
            if name in new_tiles:
                yield from _rows(tile := tile_of(new_tiles[name]), *size)
                for pe, copy in tile.others.items():
                    yield from (f"{of_pe(name, pe)} =", *_rows(copy, *size))
    for start in sorted({address - address % _BYTES for address in before.memory.differing(after.memory)}):
        yield f"memory {start:#x} = {after.memory.read(start, _BYTES).hex(' ')}"
    for name in "memory_size", "tile_capacity":
        if getattr(before, name) != getattr(after, name):
            yield f"{name} = {getattr(after, name)}"


def _rows(tile: Tile, most_rows: int, most_columns: int) -> Iterator[str]:
    """The top left of a tile, down to its last row that has a defined element."""
    height = int(tile.defined.nonzero()[0].max(initial=-1)) + 1
    window = slice(min(height, most_rows)), slice(most_columns)
    rows = [
        [spell_value(tile.dtype, bits) if defined else "_" for bits, defined in zip(*row, strict=True)]
        for row in zip(tile.data[window].tolist(), tile.defined[window].tolist(), strict=True)
    ]
    width = max((len(cell) for row in rows for cell in row), default=0)
    ellipsis = " ..." if tile.shape[1] > most_columns else ""
    for row in rows:
        yield "  " + " ".join(cell.rjust(width) for cell in row) + ellipsis
    if height > most_rows:
        yield f"  and {height - most_rows} more rows"
