"""How a form's operands are written."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Protocol

from avs.model.fields import Field

_PLACEHOLDER = re.compile(r"\{([\w/-]+)\}")
_TOKEN = re.compile(r"->|<<|[\w#.]+|\S")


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
        return {name: self._fields[name].parse(text) for name, text in zip(self._names, match.groups(), strict=True)}

    def outline(self, mnemonic: str) -> str:
        return mnemonic + self._text

    @cached_property
    def _names(self) -> list[str]:
        return _PLACEHOLDER.findall(self._text)

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        literals = _PLACEHOLDER.split(self._text)[0::2]
        groups = [f"({self._fields[name].pattern})" for name in self._names]
        return re.compile("".join(_loosely(text) + group for text, group in zip(literals, [*groups, ""], strict=True)))


def _loosely(literal: str) -> str:
    """A pattern for literal text that takes a space, or none, between any two tokens."""
    if not literal:
        return ""
    return " ?" + "".join(re.escape(token) + " ?" for token in _TOKEN.findall(literal.lower()))
