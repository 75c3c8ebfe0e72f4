"""How a form's operands are written."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

from avs.model.fields import Field

CHARACTER = r"'(?:\\[0-9a-fA-Fx]{2,3}|\\.|[^\\\n\r])'"
_PLACEHOLDER = re.compile(r"\{([\w/-]+)\}")
_TOKEN = re.compile(r"->|<<|[\w#.]+|\S")

_TERM = r"-?(?:[\w.$]++|\([^()]*+\))"
_EXPRESSION = rf"{_TERM}(?= ?<< ?{_TERM}$)|(?! )(?:{CHARACTER}|[^,\[\]' ]| (?=[^,\]]))++"
"""A lone term before a last `<<` comes first, since that may be the shift that SETC encodes."""


class OperandError(ValueError):
    """Says which operand of a line is wrong: by its text, and by the text before it where that is known."""

    def __init__(self, cause: str, operand: str, before: str = "") -> None:
        super().__init__(cause)
        self.operand, self.before = operand, before


def read_operand(field: Field, text: str) -> int:
    try:
        return field.parse(text)
    except ValueError as error:
        raise OperandError(str(error), text) from None


class Syntax(Protocol):
    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        """The line for these legal codes."""

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        """The codes of a lower-case line; None if it has another outline; a ValueError if an operand is wrong."""

    def outline(self, mnemonic: str) -> str:
        """The line with its operands' names, for messages and docs."""


class Template:
    """The usual syntax: the mnemonic, then text with `{Name}` for each field.

    Text that starts with a space is the operand list; anything before that space is a suffix of the mnemonic.
    """

    def __init__(self, text: str, fields: Sequence[Field]) -> None:
        self._text = text
        self._fields = {field.name: field for field in fields}

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        return mnemonic + _PLACEHOLDER.sub(lambda name: self._fields[name[1]].spell(codes[name[1]]), self._text)

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        match = self._regex.fullmatch(line, len(mnemonic)) if line.startswith(mnemonic.lower()) else None
        if not match:
            return None
        codes: dict[str, int] = {}
        try:
            for name, text in zip(self._names, match.groups(), strict=True):
                codes[name] = self._fields[name].parse(text)
        except ValueError as error:
            raise OperandError(str(error), text.lstrip(", "), before=line[: match.start(len(codes) + 1)]) from None
        return codes

    def numbers(self, mnemonic: str, line: str) -> dict[Field, slice]:
        """Where a line has its numeric operands, which may be expressions; nothing if it has another outline."""
        match = self._expression_regex.fullmatch(line, len(mnemonic))
        fields = (self._fields[name] for name in self._names)
        groups = enumerate(fields, 1)
        return {field: slice(*match.span(n)) for n, field in groups if field.is_number and match[n]} if match else {}

    def outline(self, mnemonic: str) -> str:
        return mnemonic + self._text

    @cached_property
    def _names(self) -> list[str]:
        return _PLACEHOLDER.findall(self._text)

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        return re.compile(self._pattern(lambda field: f"({field.pattern})"))

    @cached_property
    def _expression_regex(self) -> re.Pattern[str]:
        return re.compile(self._pattern(lambda field: field.around(_EXPRESSION)), re.IGNORECASE)

    def _pattern(self, group: Callable[[Field], str]) -> str:
        literals = _PLACEHOLDER.split(self._text)[0::2]
        groups = [group(self._fields[name]) for name in self._names]
        return "".join(_loosely(text) + group for text, group in zip(literals, [*groups, ""], strict=True))


def _loosely(literal: str) -> str:
    """A pattern for literal text that takes a space, or none, between any two tokens."""
    if not literal:
        return ""
    return " ?" + "".join(re.escape(token) + " ?" for token in _TOKEN.findall(literal.lower()))
