"""A form's word, bit by bit."""

from collections.abc import Iterator
from itertools import groupby
from string import digits

from avs.model import Word
from avs.model.assembly import written_mnemonic
from avs.model.fields import Choice, Destination, Field, Register, Signed, Source
from avs.model.forms import Form

_SHORTEST_RUN = 3


def describe_form(form: Form) -> Iterator[str]:
    """Its spelling, how it is recognised, and a line for each run of bits from the highest down."""
    shape = form.shape
    yield shape.syntax.outline(written_mnemonic(form))
    yield f"{8 * shape.size} bits, where word & {Word(shape.mask, shape.size)} == {Word(form.match, shape.size)}"
    rows = list(_rows(form))
    width = max(len(name) for _, name, _ in rows)
    yield from (f"  {bits:>5}  {name:<{width}}  \t{legend}" for bits, name, legend in rows)


def field_codes(form: Form, word: Word) -> str:
    return ", ".join(f"{field.name} = {field.extract(word.bits)}" for field in form.shape.fields if field.width)


def _rows(form: Form) -> Iterator[tuple[str, str, str]]:
    def owner(bit: int) -> tuple[Field | None, int]:
        """The field that has a bit, and how far that bit is from its place in the field's code."""
        field = next((each for each in form.shape.fields if each.mask >> bit & 1), None)
        return field, bit + 1 - field.extract(1 << bit).bit_length() if field else 0

    described = set()
    for (field, offset), run in groupby(reversed(range(8 * form.shape.size)), owner):
        bits = list(run)
        high, low = bits[0], bits[-1]
        if field is None:
            yield _span(high, low), "fixed", "".join(str(form.match >> bit & 1) for bit in bits)
        else:
            part = "" if len(bits) == field.width else f"[{_span(high - offset, low - offset)}]"
            yield _span(high, low), field.name + part, "" if field in described else _legend(field)
            described.add(field)


def _span(high: int, low: int) -> str:
    return f"{high}:{low}" if high > low else str(high)


def _legend(field: Field) -> str:
    if isinstance(field, Choice | Register):
        role = "written: " if isinstance(field, Destination) else "read: " if isinstance(field, Source) else ""
        legal = [code for code in range(1 << field.width) if field.is_legal(code)]
        reserved = (
            "; any other code is reserved, unless it makes the word another instruction"
            if len(legal) < 1 << field.width
            else ""
        )
        return role + ", ".join(_options(field, legal)) + reserved
    if "unused" in f"{field.name} {field.spell(1)}".lower():
        return "ignored"
    legend = f"{'a signed' if isinstance(field, Signed) else 'an unsigned'} number of {field.width} bits"
    legend += f", times {field.scale}" if field.scale > 1 else ""
    legend += f", plus {field.meaning(0)}" if field.meaning(0) else ""
    if field.allowed is not None:
        legal = [code for code in range(1 << field.width) if field.is_legal(code)]
        legend += f"; codes other than {', '.join(map(str, legal))} are reserved"
    return legend


def _options(field: Field, codes: list[int]) -> Iterator[str]:
    """Each code with its spelling. Those that count up together, as a0 to a7 do, are one entry."""

    def series(code: int) -> tuple[str, int]:
        stem = field.spell(code).rstrip(digits)
        return stem, code - int(field.spell(code).removeprefix(stem) or 0)

    for _, group in groupby(codes, series):
        run = list(group)
        if len(run) < _SHORTEST_RUN:
            yield from (f"{code}={field.spell(code) or '(nothing)'}" for code in run)
        else:
            yield f"{run[0]}..{run[-1]}={field.spell(run[0])}..{field.spell(run[-1])}"
