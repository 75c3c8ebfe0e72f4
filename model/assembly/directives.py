"""The statements that start with a dot."""

import math
import re
import struct
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from itertools import islice

from avs.model.assembly.expressions import Expression, Names
from avs.model.assembly.operands import Deferred
from avs.model.assembly.sections import BSS, DATA, ORDER, RODATA, TEXT, Layout, Piece
from avs.model.assembly.source import Span
from avs.model.bits import XLEN

_INTEGER_SIZES = {
    **dict.fromkeys([".byte"], 1),
    **dict.fromkeys([".half", ".hword", ".short", ".2byte"], 2),
    **dict.fromkeys([".word", ".long", ".int", ".4byte"], 4),
    **dict.fromkeys([".dword", ".quad", ".8byte"], 8),
}
_FOR_OTHER_TOOLS = re.compile(
    r"\.(type|size|file|loc|ident|option|attribute|addrsig(_sym)?|cfi_\w+|local|hidden|protected|internal|extern)"
)
_KINDS = {name: name for name in ORDER} | {".srodata": RODATA, ".sdata": DATA, ".sbss": BSS}
_NOT_LOADED = ".note", ".comment", ".debug"

_SMALL_NUMBER = re.compile(r"0x[0-9a-fA-F]{1,15}|-?(?:0|[1-9][0-9]{0,17})")
_STRING = re.compile(r'"(?:\\.|[^"\\])*+"')
_DECIMAL_FLOAT = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]{1,6})?", re.I)
_HEX_FLOAT = re.compile(r"[-+]?0x[0-9a-f]++\.?[0-9a-f]*+p[-+]?[0-9]{1,6}", re.I)
_SPECIAL_FLOAT = re.compile(r"[-+]?(?:inf|infinity|nan)", re.I | re.A)


class Directives:
    def __init__(self, layout: Layout, names: Names, emit: Callable[[Span, bytes | Deferred], None]) -> None:
        self._layout, self._names, self._emit = layout, names, emit
        self._pushed: list[tuple[Piece, Piece]] = []
        self._handlers: dict[str, Callable[[Span], None]] = {
            **{name: partial(self._integers, size) for name, size in _INTEGER_SIZES.items()},
            **dict.fromkeys([".float", ".single"], partial(self._floats, struct.Struct("<f"))),
            ".double": partial(self._floats, struct.Struct("<d")),
            ".ascii": partial(self._strings, b""),
            **dict.fromkeys([".asciz", ".string"], partial(self._strings, b"\0")),
            **dict.fromkeys([".zero", ".space", ".skip"], self._space),
            ".fill": self._fill,
            **dict.fromkeys([".align", ".balign"], partial(self._align, by_power=False)),
            ".p2align": partial(self._align, by_power=True),
            ".org": self.move_to,
            **dict.fromkeys([".equ", ".set"], partial(self._constant, again=True)),
            ".equiv": partial(self._constant, again=False),
            **dict.fromkeys([".globl", ".global", ".weak"], self._export),
            **dict.fromkeys([".comm", ".lcomm"], self._common),
            **{name: partial(self._standard_section, name) for name in ORDER},
            ".section": self._section,
            ".pushsection": self._push_section,
            ".popsection": self._pop_section,
            ".previous": lambda _: layout.enter(layout.previous),
        }

    def obey(self, name: Span, rest: Span) -> None:
        if handler := self._handlers.get(name.text.lower()):
            handler(rest)
        elif not _FOR_OTHER_TOOLS.fullmatch(name.text.lower()):
            raise name.error(f"the directive {name} is not supported; if it is a label, put a colon after it")

    def move_to(self, rest: Span) -> None:
        target, fill = _arguments(rest, "offset[, byte]")
        value, layout = self._names.expression(target).evaluate(early=True), self._layout
        if value.piece not in (None, layout.current):
            raise target.error(f"{target} is not in {layout.current.name}")
        if value.number < layout.offset:
            raise target.error(f"{layout.current.name} is already {layout.offset:,} bytes long, and cannot move back")
        layout.append(self._pattern(fill, 1), times=value.number - layout.offset)

    def _integers(self, size: int, rest: Span) -> None:
        for argument in rest.arguments():
            if _SMALL_NUMBER.fullmatch(argument.text):
                self._emit(argument, _integer_bytes(argument, int(argument.text, 0), size))
            else:
                self._emit(argument, Deferred(size, partial(_evaluated, self._names.expression(argument), size)))

    def _floats(self, layout: struct.Struct, rest: Span) -> None:
        for argument in rest.arguments():
            try:
                self._emit(argument, layout.pack(_float(argument, rounded_again=layout.size < 8)))
            except OverflowError:
                raise argument.error(f"{argument} is too large for {8 * layout.size} bits") from None

    def _strings(self, end: bytes, rest: Span) -> None:
        for argument in rest.arguments():
            if not _STRING.fullmatch(argument.text):
                raise argument.error(f"expected a string between double quotes, not {argument}")
            self._emit(argument, argument.unquoted() + end)

    def _space(self, rest: Span) -> None:
        size, fill = _arguments(rest, "size[, byte]")
        self._layout.append(self._pattern(fill, 1), times=self._count(size))

    def _fill(self, rest: Span) -> None:
        times, size, value = _arguments(rest, "count[, size[, value]]")
        width = self._count(size, most=8) if size.text else 1
        self._layout.append(self._pattern(value, width) if width else b"", times=self._count(times))

    def _align(self, rest: Span, *, by_power: bool) -> None:
        amount, fill, limit = _arguments(rest, "alignment[, byte[, most]]")
        self._layout.align(
            1 << self._count(amount, most=XLEN - 1) if by_power else self._alignment(amount),
            fill=self._pattern(fill, 1) if fill.text else None,
            at_most=(self._count(limit) or None) if limit.text else None,
        )

    def _constant(self, rest: Span, *, again: bool) -> None:
        name, value = _arguments(rest, "name, value")
        self._names.constant(name, self._names.expression(value), again=again)

    def _export(self, rest: Span) -> None:
        self._names.exported.update(name.text for name in rest.arguments())

    def _common(self, rest: Span) -> None:
        name, size, alignment = _arguments(rest, "name, size[, alignment]")
        count, boundary = self._count(size), self._alignment(alignment) if alignment.text else 8
        self._push_section(Span(BSS, rest.start))
        try:
            self._layout.align(boundary)
            self._names.label(name)
            self._layout.append(b"\0", times=count)
        finally:
            self._pop_section(rest)

    def _standard_section(self, name: str, rest: Span) -> None:
        if rest.text:
            raise rest.error(f"{name} takes no operand")
        self._layout.enter(Piece(name, name))

    def _section(self, rest: Span) -> None:
        name, *details = [argument.text.strip('"') for argument in rest.arguments()] or [""]
        self._layout.enter(self._layout.pieces.get(name) or Piece(name, _kind(name, details)))

    def _push_section(self, rest: Span) -> None:
        outer = self._layout.previous, self._layout.current
        self._section(rest)
        self._pushed.append(outer)

    def _pop_section(self, rest: Span) -> None:
        if not self._pushed:
            raise ValueError("no .pushsection is open")
        self._layout.previous, self._layout.current = self._pushed.pop()

    def _number(self, argument: Span) -> int:
        value = self._names.expression(argument).evaluate(early=True)
        if value.piece:
            raise argument.error(f"{argument} is an address, where a number belongs")
        return value.number

    def _count(self, argument: Span, *, most: int | None = None) -> int:
        count = self._number(argument)
        if count < 0 or (most and count > most):
            raise argument.error(f"expected 0 {f'to {most}' if most else 'or more'}, not {count}")
        return count

    def _alignment(self, argument: Span) -> int:
        alignment = self._count(argument) or 1
        if alignment.bit_count() != 1:
            raise argument.error(f"{alignment} bytes is not a power of two; .p2align takes an exponent")
        return alignment

    def _pattern(self, argument: Span, size: int) -> bytes:
        return _integer_bytes(argument, self._number(argument) if argument.text else 0, size)


def _arguments(rest: Span, outline: str) -> list[Span]:
    """As many as the outline names. An optional one that is left out is empty."""
    least, most = outline.partition("[")[0].count(",") + 1, outline.count(",") + 1
    given = list(islice(rest.arguments(), most + 1))
    if not least <= len(given) <= most:
        raise rest.error(f"expected {outline}")
    return given + [rest.part(len(rest.text))] * (most - len(given))


def _kind(name: str, details: list[str]) -> str | None:
    """Which section a piece joins: by its name, as in `.text.startup`, or else by its flags."""
    if kind := _KINDS.get(".".join(name.split(".", 2)[:2])):
        return kind
    if name.startswith(_NOT_LOADED):
        return None
    if not details or "a" not in details[0]:
        raise ValueError(f'the section {name[:60]!r} needs flags: "ax" for code, "aw" for data or "a" for constants')
    if any(detail.endswith("nobits") for detail in details[1:2]):
        return BSS
    return TEXT if "x" in details[0] else DATA if "w" in details[0] else RODATA


def _evaluated(expression: Expression, size: int) -> bytes:
    return _integer_bytes(expression.span, expression.evaluate().absolute, size)


def _integer_bytes(argument: Span, number: int, size: int) -> bytes:
    limit = 1 << 8 * size
    if not -limit // 2 <= number < limit:
        raise argument.error(f"{number} does not fit in {8 * size} bits")
    return (number % limit).to_bytes(size, "little")


def _float(argument: Span, *, rounded_again: bool) -> float:
    text = argument.text
    if _SPECIAL_FLOAT.fullmatch(text):
        return float(text)
    if _HEX_FLOAT.fullmatch(text):
        return float.fromhex(text)
    if not _DECIMAL_FLOAT.fullmatch(text):
        raise argument.error(f"expected a number such as 1.5, -3e-5, 0x1.8p3, inf or nan, not {argument}")
    value = float(text)
    if math.isinf(value):
        raise OverflowError
    # Round to odd, so that the second rounding gives what a single one would.
    if rounded_again and (side := Decimal(text).compare(Decimal(value))) and not struct.pack("<d", value)[0] & 1:
        return math.nextafter(value, math.copysign(math.inf, side))
    return value
