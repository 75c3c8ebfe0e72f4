"""The syntax of the attribute commands: keywords in any order."""

import re
from collections.abc import Collection, Mapping

from avs.model.fields import Choice, Field
from avs.model.syntax import OperandError, read_operand

_SPACE_AROUND_EQUALS = re.compile(r" ?= ?")


def flag(name: str, bit: str, keyword: str) -> Choice:
    """A bit that a keyword sets."""
    return Choice(name, bit, {0: ("", False), 1: (keyword, True)})


def operands_of(mnemonic: str, line: str) -> list[str] | None:
    """What stands between the commas of a line, without braces around it all; None if it is another mnemonic's line."""
    name, rest = line[: len(mnemonic)], line[len(mnemonic) :]
    if name != mnemonic.lower() or rest[:1] not in ("", " ", "{"):
        return None
    rest = rest.strip()
    if rest.startswith("{") and rest.endswith("}"):
        rest = rest[1:-1].strip()
    return [_SPACE_AROUND_EQUALS.sub("=", operand.strip()) for operand in rest.split(",")] if rest else []


def by_position(keys: Collection[str], operands: list[str]) -> list[str]:
    """The specification's own spelling gives every field in order, and ends with a bit."""
    if len(operands) == len(keys) and operands[-1].isdigit():
        return [f"{key}={value}" for key, value in zip(keys, operands, strict=True) if value != "none"]
    return operands


class Keywords:
    """Each field is set by one of its spellings, by `key=spelling` or by `key=code`, or else keeps its default code."""

    def __init__(
        self, fields: Mapping[str, Choice], defaults: Mapping[str, int] | None = None, always_spelt: str = ""
    ) -> None:
        self.fields = fields
        self.always_spelt = always_spelt
        self.defaults = {field.name: 0 for field in fields.values()} | dict(defaults or {})

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        keywords = [
            field.spell(codes[field.name])
            for field in dict.fromkeys(self.fields.values())
            if codes[field.name] != self.defaults[field.name] or field.name == self.always_spelt
        ]
        return f"{mnemonic} {', '.join(keywords)}".rstrip()

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        operands = operands_of(mnemonic, line)
        if operands is None:
            return None
        codes: dict[str, int] = {}
        for field, code in map(self._setting, self.expand(operands)):
            if field.name in codes:
                raise ValueError(f"{field.name} is given twice")
            codes[field.name] = code
        return self.defaults | codes

    def outline(self, mnemonic: str) -> str:
        return f"{mnemonic} {{{', '.join(field.name for field in dict.fromkeys(self.fields.values()))}}}"

    def expand(self, operands: list[str]) -> list[str]:
        """Where a command has shorthands, the operands without them."""
        return operands

    def _setting(self, operand: str) -> tuple[Choice, int]:
        key, equals, value = operand.partition("=")
        if not equals:
            for field in self.fields.values():
                if operand and any(operand == spelling.lower() for spelling, _ in field.options.values()):
                    return field, field.parse(operand)
            raise OperandError(f"{operand!r} is not a value of any of {', '.join(self.fields)}", operand)
        if key not in self.fields:
            raise OperandError(f"unknown key {key!r}; the keys are {', '.join(self.fields)}", key)
        field = self.fields[key]
        return field, Field.parse(field, value) if value[:1].isdigit() else read_operand(field, value)
