"""Instructions whose operands are expressions. Each becomes a literal instruction once the addresses are known."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from avs.model.assembly.expressions import MAX_EXPRESSION, Expression, Names
from avs.model.assembly.instructions import candidates, encode
from avs.model.assembly.source import Span
from avs.model.assembly.values import Value
from avs.model.bits import signed
from avs.model.decoder import InstructionSet
from avs.model.fields import PAGE_SIZE, Field
from avs.model.syntax import Template

_RELOCATION = re.compile(r"%(\w+) ?\((.*)\)")
_RELOCATIONS = "hi", "lo", "tpcrel_hi", "tpcrel_lo"
_PAGE_HINT = "; write addtpc %tpcrel_hi(label) or lui %hi(label), and then add %tpcrel_lo(label) or %lo(label)"


class Deferred(NamedTuple):
    """Bytes whose number is known before their contents are."""

    size: int
    make: Callable[[], bytes]


class _Operand(NamedTuple):
    field: Field
    place: slice
    """In the line as `candidates` gives it."""
    span: Span
    relocation: str
    expression: Expression


class Instructions:
    def __init__(self, isa: InstructionSet, names: Names, *, byte_offsets: bool) -> None:
        self._isa, self._names, self._byte_offsets = isa, names, byte_offsets
        self._low_parts: dict[int, int] = {}
        """What the latest `%tpcrel_hi` left over, by its instruction's address and by its target."""

    def read(self, statement: Span) -> bytes | Deferred:
        if len(statement.text) > MAX_EXPRESSION:
            raise statement.error(f"an instruction has at most {MAX_EXPRESSION:,} characters")
        if self._byte_offsets and "[" in statement.text and (deferred := self._deferred(statement)):
            return deferred
        try:
            return self._literal(statement.text)
        except ValueError:
            if not statement.text[0].isdigit() and (deferred := self._deferred(statement)):
                return deferred
            raise

    def _literal(self, line: str) -> bytes:
        word = encode(self._isa, line)
        return word.bits.to_bytes(word.size, "little")

    def _deferred(self, statement: Span) -> Deferred | None:
        line, forms = candidates(self._isa, " ".join(statement.text.split()))
        for form in forms:
            syntax = form.shape.syntax
            places = syntax.numbers(form.mnemonic, line) if isinstance(syntax, Template) else {}
            operands = [
                self._operand(field, place, _original(statement, line, place))
                for field, place in places.items()
                if self._is_in_bytes(field) or not _is_literal(field, line[place])
            ]
            if operands:
                return Deferred(form.shape.size, partial(self._finish, line, operands, self._names.here))
        return None

    def _is_in_bytes(self, field: Field) -> bool:
        return self._byte_offsets and field.step != field.scale

    def _operand(self, field: Field, place: slice, span: Span) -> _Operand:
        match = _RELOCATION.fullmatch(span.text)
        if match and match[1].lower() not in _RELOCATIONS:
            raise span.error(f"the operators are {', '.join('%' + name for name in _RELOCATIONS)}; not %{match[1]:.40}")
        inner = span.part(*match.span(2)) if match else span
        return _Operand(field, place, span, match[1].lower() if match else "", self._names.expression(inner))

    def _finish(self, line: str, operands: list[_Operand], here: Value) -> bytes:
        for operand in reversed(operands):
            value = operand.expression.evaluate()
            try:
                number = self._number(operand, value, here.absolute)
            except ValueError as error:
                raise operand.span.error(str(error)) from None
            line = f"{line[: operand.place.start]}{number}{line[operand.place.stop :]}"
        return self._literal(line)

    def _number(self, operand: _Operand, value: Value, tpc: int) -> int:
        """The literal that stands for an operand."""
        field, span, address = operand.field, operand.span, value.absolute
        if operand.relocation:
            return self._relocated(operand, address, tpc)
        if field.anchor and value.piece:
            distance = signed(address - field.anchor.at(tpc))
            return _steps(field, distance, f"{span} is {distance:,} bytes from {field.anchor.at(tpc):#x}")
        if field.anchor and value.derived:
            raise ValueError(f"{span} is neither an offset nor an address, which is a label plus or minus a number")
        if value.piece or self._is_in_bytes(field):
            return _steps(field, address, f"{span} is {address:#x}")
        field.parse(str(address))
        return address

    def _relocated(self, operand: _Operand, address: int, tpc: int) -> int:
        field, span, relocation = operand.field, operand.span, operand.relocation
        kind = ("tpcrel_hi" if field.anchor else "hi") if field.step == PAGE_SIZE else None if field.anchor else "lo"
        if kind != relocation.replace("tpcrel_lo", "lo"):
            raise ValueError(f"%{relocation} does not belong in {field.name}{_PAGE_HINT}")
        if relocation == "tpcrel_hi":
            pages, low = divmod(signed(address - tpc), PAGE_SIZE)
            self._low_parts[address] = self._low_parts[tpc] = low
            size = pages * PAGE_SIZE
        elif relocation == "tpcrel_lo":
            if address not in self._low_parts:
                raise ValueError(f"{span} follows no addtpc that has that label, or %tpcrel_hi of that address")
            size = self._low_parts[address]
        else:
            size = address - address % PAGE_SIZE if relocation == "hi" else address % PAGE_SIZE
        return _steps(field, size, f"{span} is {size:,} bytes")


def _steps(field: Field, size: int, what: str) -> int:
    """A number of bytes, in the field's own unit."""
    steps, spare = divmod(size, field.step)
    if spare:
        hint = _PAGE_HINT if field.step == PAGE_SIZE else ""
        raise ValueError(f"{what}, which is not a multiple of {field.step:,}, the unit of {field.name}{hint}")
    try:
        field.parse(str(steps))
    except ValueError as error:
        unit = f"in units of {field.step:,} bytes, " if field.step > 1 else ""
        raise ValueError(f"{what}, which is out of range: {unit}{error}") from None
    return steps


def _is_literal(field: Field, text: str) -> bool:
    try:
        field.parse(text.lower())
    except ValueError:
        return False
    return True


def _original(statement: Span, line: str, place: slice) -> Span:
    """An operand of the respelt line, at its place in the source."""
    text = line[place]
    if statement.text.count(text) == 1:
        return Span(text, statement.start + statement.text.index(text))
    return Span(text, statement.find(text, before=line[: place.start]).start)
