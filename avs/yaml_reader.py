"""Reads YAML as nested dictionaries, lists and text, without YAML's guesses at types and within stated limits."""

from collections.abc import Iterator
from typing import Any

import yaml

MAX_DEPTH = 32
MAX_VALUES = 20_000_000
"""Counted with every alias expanded."""

_MERGE = "<<"
_NULLS = frozenset({"", "~", "null"})
# Wheels of PyYAML have the C parser, which is ten times faster; a build from source may not.
Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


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
        raise YamlError(mark.line + 1 if mark else None, f"not valid YAML: {error.problem}{started}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise YamlError(line, f"not UTF-8 text ({error.reason}); save the file as UTF-8") from None


class _Builder:
    def __init__(self, source: bytes) -> None:
        self._events: Iterator[Any] = iter(Parser(source).get_event, None)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._value(next(self._events), 0)
                if found is not None and value is not None:
                    raise _error(event, "a second document starts here; a file holds one")
                found = found if value is None else value
        return found

    def _value(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self._count
        self._count += 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = None if event.value in _NULLS and not event.style else event.value
        elif kind is yaml.AliasEvent:
            return self._alias(event)
        elif depth == MAX_DEPTH:
            raise _error(event, f"nested more than {MAX_DEPTH} levels deep")
        else:
            value = self._mapping(depth + 1) if kind is yaml.MappingStartEvent else self._sequence(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _error(event, f"*{event.anchor} names no anchor that ends above it")
        value, count = self._anchors[event.anchor]
        self._count += count
        if self._count > MAX_VALUES:
            raise _error(event, f"aliases expand to more than {MAX_VALUES:,} values")
        return value

    def _sequence(self, depth: int) -> list[Any]:
        items = []
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        items: dict[str, Any] = {}
        for event in self._events:
            if type(event) is not yaml.ScalarEvent:
                if type(event) is yaml.MappingEndEvent:
                    break
                raise _error(event, "a key must be plain text")
            key = event.value.lower()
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
