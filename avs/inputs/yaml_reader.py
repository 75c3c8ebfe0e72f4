"""Reads YAML as nested dictionaries, lists and text, without YAML's guesses at types and within stated limits."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, DocumentStartEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from avs.inputs.lookalikes import lookalike_hint, without_blank_ends

MAX_DEPTH = 32
MAX_VALUES = 20_000_000
"""Counted with every alias expanded. A long text counts as one for each so many characters."""
_CHARACTERS_PER_VALUE = 16

_MERGE = "<<"
_STRAY_CONTROLS = frozenset({*range(1, 0x20), 0x7F})
"""A NUL is a sign of another encoding instead."""
_NULLS = frozenset({"", "~", "null"})
_SLIPS = {
    r"^ *```": "remove the Markdown fence",
    r"^ *\| *[^\s#]": "indent each row of a tile under its name, and put no comment before the last row's end",
    r"[:\[,-] *\*(?:\W|\w+[*.])": "put text that starts with * in quotes",
    r"^[ -]*\w+: [^'\"{\[]*: ": "put text that has ': ' in quotes",
    r"[{\[].*\w #": "a # after a space starts a comment",
}
# Wheels of PyYAML have the C parser, which is ten times faster; a build from source may not.
Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Anchor(NamedTuple):
    value: Any
    size: int
    height: int


class YamlError(ValueError):
    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def read_yaml(source: bytes) -> Any:
    """The one document in a file. Keys are lower-cased, a repeated key is an error, and `<<` merges."""
    try:
        return _Builder(source).document()
    except yaml.MarkedYAMLError as error:
        mark, context = error.problem_mark, error.context_mark
        started = f" ({error.context} from line {context.line + 1})" if context and error.context else ""
        lines = source.splitlines()
        suspects = [lines[place.line] for place in (mark, context) if place and place.line < len(lines)]
        hints = (_syntax_hint(line[:1000].decode(errors="replace")) for line in suspects)
        hint = next(filter(None, hints), "")
        raise YamlError(mark.line + 1 if mark else None, f"not valid YAML: {error.problem}{started}{hint}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        if error.character in _STRAY_CONTROLS:
            raise YamlError(line, f"remove the control character U+{error.character:04X}") from None
        raise YamlError(line, f"not UTF-8 text ({error.reason}); save the file as UTF-8") from None


def _syntax_hint(line: str) -> str:
    hints = (f"; {hint}" for pattern, hint in _SLIPS.items() if re.search(pattern, line))
    return lookalike_hint(line) or next(hints, "")


class _Builder:
    def __init__(self, source: bytes) -> None:
        self._events: Iterator[Any] = iter(Parser(source).get_event, None)
        self._anchors: dict[str, _Anchor] = {}
        self._count = self._deepest = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, DocumentStartEvent):
                value = self._value(next(self._events), 0)
                if found is not None and value is not None:
                    raise _error(event, "a second document starts here; a file holds one")
                found = found if value is None else value
        return found

    def _value(self, event: Any, depth: int) -> Any:
        if event.anchor:
            return self._alias(event, depth) if type(event) is AliasEvent else self._anchored(event, depth)
        if type(event) is ScalarEvent:
            text = event.value
            if not (text.isascii() or event.style):
                text = without_blank_ends(text)
            self._count += 1 + len(text) // _CHARACTERS_PER_VALUE
            return None if text in _NULLS and not event.style else text
        self._count += 1
        if depth >= self._deepest:
            self._reach(event, depth + 1)
        return self._mapping(depth + 1) if type(event) is MappingStartEvent else self._sequence(depth + 1)

    def _anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        count, deepest, self._deepest = self._count, self._deepest, depth
        value = self._value(event, depth)
        self._anchors[name] = _Anchor(value, self._count - count, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return value

    def _reach(self, event: Any, depth: int) -> None:
        if depth > self._deepest:
            self._deepest = depth
            if depth > MAX_DEPTH:
                raise _error(event, f"nested more than {MAX_DEPTH} levels deep")

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise _error(event, f"*{event.anchor} names no anchor that ends above it")
        value, size, height = self._anchors[event.anchor]
        self._reach(event, depth + height)
        self._count += size
        if self._count > MAX_VALUES:
            raise _error(event, f"aliases expand to more than {MAX_VALUES:,} values")
        return value

    def _sequence(self, depth: int) -> list[Any]:
        items = []
        for event in self._events:
            if type(event) is SequenceEndEvent:
                break
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        items: dict[str, Any] = {}
        for event in self._events:
            if type(event) is not ScalarEvent:
                if type(event) is MappingEndEvent:
                    break
                raise _error(event, "a key must be plain text")
            key = event.value.lower()
            if not key.isascii() and key != without_blank_ends(key):
                raise _error(event, f"the key {event.value[:80]!r} has a blank at its edge{lookalike_hint(key)}")
            if key in items:
                raise _error(event, f"the key {event.value!r} is repeated")
            items[key] = value = self._value(next(self._events), depth)
            if key == _MERGE:
                items[key] = value if isinstance(value, list) else [value]
                if not all(isinstance(base, dict) for base in items[key]):
                    raise _error(event, "<< takes a mapping, or a list of them")
        for base in items.pop(_MERGE, ()):
            items = base | items
        return items


def _error(event: Any, cause: str) -> YamlError:
    return YamlError(event.start_mark.line + 1, cause)
