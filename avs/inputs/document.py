"""A YAML file that users write, typed by a schema, with errors that name the file, the line and the cause."""

import enum
import os
import types
import typing
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

import msgspec
import yaml

from avs.errors import InputError
from avs.inputs.lookalikes import layout_slip, lookalike_hint
from avs.inputs.yaml_reader import Parser, YamlError, read_yaml
from avs.model.nearest import unknown

MAX_FILE_BYTES = 32 * 2**20
MAX_SETTINGS_BYTES = 2**20
"""Of a target or a mix."""
_CUT_OFF = "; or if a comma has cut it from a value, put that value in quotes"

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Step = str | int


class Misfit(ValueError):
    """A value is wrong. `steps` are the keys and indices that lead to it."""

    def __init__(self, cause: str, *steps: Step) -> None:
        super().__init__(cause)
        self.steps = steps


def at(step: Step, read: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call `read` on what lies one step down, so that a ValueError from it leads to the right line."""
    try:
        return read(*arguments)
    except ValueError as error:
        raise Misfit(str(error), step, *getattr(error, "steps", ())) from None


def read_source(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size or limit  # A pipe has none.
            source = file.read(min(size, limit) + 1)
    except OSError as error:
        raise InputError.in_file(path, None, f"cannot be read: {error.strerror or error}") from None
    if len(source) > limit:
        raise InputError.in_file(path, None, f"larger than the limit of {limit >> 20} MiB")
    return source


class Document:
    def __init__(self, path: Path, source: bytes | None = None, *, limit: int = MAX_FILE_BYTES) -> None:
        self.path = path
        self.source = read_source(path, limit) if source is None else source

    def typed(self, schema: type[T]) -> T:
        try:
            data = read_yaml(self.source)
        except YamlError as error:
            raise self._error(error.line, str(error)) from None
        if data is None:
            raise InputError.in_file(self.path, 1, "the file is empty")
        with self.located():
            return _convert(data, schema)

    @contextmanager
    def located(self) -> Iterator[None]:
        """Turn a `Misfit` into an `InputError` at its line."""
        try:
            yield
        except Misfit as misfit:
            cause = f"{misfit}{lookalike_hint(str(misfit))}"
            raise self._error(self.line(misfit.steps), cause) from None

    def _error(self, line: int | None, cause: str) -> InputError:
        """A blank that only looks like a space comes first, since what it leads to says nothing of it."""
        if line and (slip := layout_slip(self.source, last_line=line + 1)):  # A value may start below its key.
            return InputError.in_file(self.path, slip[0], f"{slip[1]}. As it is, line {line} is refused: {cause}")
        return InputError.in_file(self.path, line, cause)

    def line(self, steps: Sequence[Step]) -> int:
        """The line of a value, or of the nearest one around it that the file spells out."""
        node = next(yaml.compose_all(self.source, Parser))
        line: int = node.start_mark.line
        for step in steps:
            if isinstance(node, yaml.ScalarNode) and node.style == "|" and isinstance(step, int):
                line = node.start_mark.line + 1 + step  # A line of a block of text.
            elif found := _child(node, step):
                line, node = found[0].start_mark.line, found[1]
        return line + 1


def _child(node: yaml.Node, step: Step) -> tuple[yaml.Node, yaml.Node] | None:
    """The node that marks a child's place, and the child."""
    if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
        return (node.value[step], node.value[step]) if step < len(node.value) else None
    if isinstance(node, yaml.MappingNode):
        return next(((key, value) for key, value in node.value if key.value.lower() == step), None)
    return None


def _convert(data: Any, schema: type[T]) -> T:
    try:
        return msgspec.convert(data, schema, strict=False)
    except msgspec.ValidationError as error:
        cause = str(error)
    # msgspec does not say which key of a dictionary failed, so walk down to the value that did.
    options = _options(schema)
    for step, child, child_schema in _children(data, options):
        try:
            at(step, _convert, child, child_schema)
        except Misfit as misfit:
            named = isinstance(step, str) and len(misfit.steps) == 1 and not str(misfit).startswith("missing")
            raise Misfit(f"{step}: {misfit}" if named else str(misfit), *misfit.steps) from None
    if isinstance(data, str) and isinstance(options[0], enum.EnumType):
        raise Misfit(unknown("value", data, [member.value for member in typing.cast("Any", options[0])]))
    raise Misfit(_plainly(cause))


def _options(schema: Any) -> list[Any]:
    """The members of a union, without their annotations."""
    origin, arguments = typing.get_origin(schema), typing.get_args(schema)
    if origin is typing.Annotated:
        return _options(arguments[0])
    if origin in (typing.Union, types.UnionType):
        return [option for argument in arguments for option in _options(argument)]
    return [schema]


def _children(data: Any, options: list[Any]) -> Iterator[tuple[Step, Any, Any]]:
    for option in options:
        origin, arguments = typing.get_origin(option), typing.get_args(option)
        if isinstance(data, list) and origin in (list, tuple, frozenset):
            yield from ((index, item, arguments[0]) for index, item in enumerate(data))
        elif isinstance(data, dict) and origin is dict:
            yield from ((key, value, arguments[1]) for key, value in data.items())
        elif isinstance(data, dict) and isinstance(option, type) and issubclass(option, msgspec.Struct):
            fields = {field.encode_name: field.type for field in msgspec.structs.fields(option)}
            for key, value in data.items():
                if key in fields:
                    yield key, value, fields[key]
                elif option.__struct_config__.forbid_unknown_fields:
                    raise Misfit(unknown("key", key, fields) + (_CUT_OFF if value is None else ""), key)


_PLAIN_WORDS = {
    "Expected": "expected",
    "`str`, got `null`": "a value, got nothing",
    "`null`": "nothing",
    " | null": "",
    "object": "a mapping",
    "array": "a list",
    "str": "text",
    " | ": " or ",
}


def _plainly(cause: str) -> str:
    """msgspec's complaint in YAML's words. A schema's own complaint may quote the user, and stays as it is."""
    if cause.startswith("Object missing"):
        return f"missing key {cause.split('`')[1]!r}"
    if not cause.startswith("Expected"):
        return cause
    for term, plain in _PLAIN_WORDS.items():
        cause = cause.replace(term, plain)
    cause = cause.replace("`", "")
    return cause + ("; write a list in brackets, as in [one, two]" if cause == "expected a list, got text" else "")
