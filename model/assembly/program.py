"""A whole program, with labels, constants and data. The first pass fixes every size, and the second fills the gaps."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from avs.model.assembly.directives import Directives
from avs.model.assembly.errors import AssemblyError, SourceError
from avs.model.assembly.expressions import Names
from avs.model.assembly.operands import Deferred, Instructions
from avs.model.assembly.sections import Layout, Section
from avs.model.assembly.source import NAME, Span, statements
from avs.model.bits import WORD_MASK, unsigned
from avs.model.decoder import InstructionSet
from avs.model.isa import PTO

DEFAULT_ORIGIN = 0x10000
ENTRY = "_start"
MAX_SOURCE = 32 * 2**20
MAX_PROBLEMS = 20

_LABEL = re.compile(rf"({NAME}|[0-9]++)\s*+:\s*")
_ASSIGNMENT_OR_DIRECTIVE = re.compile(rf"({NAME})\s*+=|(\.[\w.$]*)")


class Symbol(NamedTuple):
    value: int
    section: str | None
    """None for a constant."""
    is_global: bool


class Program(NamedTuple):
    sections: dict[str, Section]
    """Those of `.text`, `.rodata`, `.data` and `.bss` that hold anything, in the order of their addresses."""
    symbols: dict[str, Symbol]
    """Every label and constant, but for numeric labels and names that start with `.L`."""
    entry: int
    """`_start`, or else the origin."""


def assemble_program(
    source: str, *, origin: int = DEFAULT_ORIGIN, byte_offsets: bool = False, isa: InstructionSet = PTO
) -> Program:
    """The program whose `.text` starts at `origin`. Raises `AssemblyError`, with up to `MAX_PROBLEMS` problems.

    With `byte_offsets`, a number in `lwi [a0, 8]` counts bytes, as in the toolchain, and not elements.
    """
    if origin % 2 or not 0 <= origin <= WORD_MASK:
        raise ValueError(f"the origin is an even address, not {origin:#x}")
    assembler = _Assembler(isa, origin, byte_offsets=byte_offsets)
    errors: list[SourceError] = []
    try:
        for span, step in assembler.steps(source):
            try:
                step()
            except ValueError as error:
                errors.append(error if isinstance(error, SourceError) else span.blamed_for(error).error(str(error)))
                if len(errors) == MAX_PROBLEMS:
                    break
    except SourceError as error:
        errors.append(error)
    if errors:
        raise AssemblyError.of(source, errors)
    return assembler.program()


class _Assembler:
    def __init__(self, isa: InstructionSet, origin: int, *, byte_offsets: bool) -> None:
        self._layout = Layout(origin)
        self._names = Names(self._layout)
        self._instructions = Instructions(isa, self._names, byte_offsets=byte_offsets)
        self._directives = Directives(self._layout, self._names, self._emit)
        self._gaps: deque[tuple[Span, Callable[[], object]]] = deque()

    def steps(self, source: str) -> Iterator[tuple[Span, Callable[[], object]]]:
        """All that is to be done, in parts that can fail alone, each with the text to blame."""
        if len(source) > MAX_SOURCE:
            raise SourceError(f"a source has at most {MAX_SOURCE >> 20} MiB", 0)
        for statement in statements(source):
            start = 0
            while label := _LABEL.match(statement.text, start):
                name, start = statement.part(*label.span(1)), label.end()
                yield name, partial(self._names.label, name)
            if (rest := statement.part(start) if start else statement).text:
                yield rest, partial(self._read, rest)
        yield Span("", len(source.rstrip())), self._layout.place
        for binding in self._names.bindings.values():
            if binding.expression:
                yield binding.expression.span, binding.expression.evaluate
        while self._gaps:
            yield self._gaps.popleft()

    def program(self) -> Program:
        """Each binding is let go as its symbol is made, so that a million labels are not held twice."""
        symbols, bindings = {}, self._names.bindings
        for name in list(bindings):
            binding = bindings.pop(name)
            value = binding.expression.evaluate() if binding.expression else binding.value
            if value and not name.startswith(".L"):
                section = value.piece.kind if value.piece else None
                symbols[name] = Symbol(unsigned(value.absolute), section, name in self._names.exported)
        bindings.clear()
        entry = symbols[ENTRY].value if ENTRY in symbols else self._layout.origin
        return Program({section.name: section for section in self._layout.sections()}, symbols, entry)

    def _read(self, statement: Span) -> None:
        match = _ASSIGNMENT_OR_DIRECTIVE.match(statement.text)
        if not match:
            self._read_instruction(statement)
            return
        name, rest = statement.part(*match.span(1 if match[1] else 2)), statement.part(match.end())
        if match[2]:
            self._directives.obey(name, rest)
        elif name.text == ".":
            self._directives.move_to(rest)
        else:
            self._names.constant(name, self._names.expression(rest))

    def _read_instruction(self, statement: Span) -> None:
        piece = self._layout.current
        piece.alignment = max(piece.alignment, 2)
        if self._layout.offset % 2:
            self._layout.align(2)  # So that those after it are not blamed too.
            raise statement.error("an instruction is at an even address; put .balign 2 before it and its label")
        self._emit(statement, self._instructions.read(statement))

    def _emit(self, span: Span, contents: bytes | Deferred) -> None:
        piece, offset = self._layout.current, self._layout.offset
        if isinstance(contents, bytes):
            self._layout.append(contents)
        else:
            self._layout.append(bytes(contents.size))
            self._gaps.append((span, lambda: piece.write(offset, contents.make())))
