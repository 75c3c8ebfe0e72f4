"""Writes the model's expectations into the cases of a user's file that have none, and changes nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from avs.errors import InputError
from avs.fill.settle import with_outcomes
from avs.inputs.document import read_source
from avs.inputs.yaml_reader import Parser
from avs.model import Commit, LimitError
from avs.stimulus.trial import Trial
from avs.vector_file.read import read_vector
from avs.vector_file.write import write_expect

MARK = "# model-labelled"
_BOM = "\ufeff"


class Filled(NamedTuple):
    source: bytes
    cases: list[str]
    doubts: list[str]
    """The cases that compute on a result which the specification leaves open."""


@dataclass
class _Mapping:
    """Where a case or a group stands in the file."""

    start: Any
    column: int = 0
    end: tuple[int, int] = (0, 0)
    """The line and the column just past its last value."""
    cases: "list[_Mapping]" = field(default_factory=list)


def filled(path: Path) -> Filled:
    source = read_source(path)
    cases = read_vector(path, source, blanks=True).cases
    text = source.decode()
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removeprefix(_BOM))
    places = list(_leaves(_outline("".join(lines))))
    if len(places) != len(cases):
        raise InputError.in_file(path, None, "some cases come from an alias; write those out, and fill it again")
    blanks = [(case, place) for case, place in zip(cases, places, strict=True) if not case.allowed]
    doubts = []
    for case, place in reversed(blanks):
        try:
            outcome, commits = case.watched()
        except LimitError as error:
            raise InputError.in_file(path, place.start.start_mark.line + 1, str(error)) from None
        _insert(lines, place, write_expect(with_outcomes(case, Trial(case.name, case.given, ()), outcome, commits)))
        doubts += [case.name] if _computes_on_an_open_result(commits) else []
    new = (_BOM * text.startswith(_BOM) + "".join(lines)).encode()
    try:
        read_vector(path, new)
    except InputError as error:
        raise InputError(f"{path} is laid out in a way that cannot be filled, and is unchanged: {error}") from None
    return Filled(new, [case.name for case, _ in blanks], doubts[::-1])


def _computes_on_an_open_result(commits: Sequence[Commit]) -> bool:
    first = next(
        (
            n
            for n, each in enumerate(commits)
            if each.latitude and (each.latitude.values or each.latitude.others or each.latitude.ulps)
        ),
        len(commits),
    )
    return any(each.tiles or each.writes or each.accesses for each in commits[first + 1 :])


def _outline(text: str) -> _Mapping:
    """From events, since a node that an alias stands for has the place of its anchor."""
    events = iter(Parser(text).get_event, None)
    return _read_mapping(next(each for each in events if isinstance(each, yaml.MappingStartEvent)), events)


def _read_mapping(start: Any, events: Iterator[Any]) -> _Mapping:
    mapping = _Mapping(start)
    for number, key in enumerate(events):
        if isinstance(key, yaml.MappingEndEvent):
            break
        mapping.column = mapping.column if number else key.start_mark.column
        mapping.end = _skip(next(events), events, mapping.cases if key.value.lower() == "cases" else None)
    return mapping


def _skip(event: Any, events: Iterator[Any], cases: list[_Mapping] | None) -> tuple[int, int]:
    """Returns where a value's text ends. The mappings of a list are added to `cases`."""
    end = _end_of(event)
    for inner in events if isinstance(event, yaml.CollectionStartEvent) else ():
        if isinstance(inner, yaml.CollectionEndEvent):
            return _end_of(inner) if event.flow_style else end
        if cases is not None and isinstance(inner, yaml.MappingStartEvent):
            cases.append(_read_mapping(inner, events))
        else:
            end = _skip(inner, events, None)
    return end


def _end_of(event: Any) -> tuple[int, int]:
    return event.end_mark.line, event.end_mark.column


def _leaves(mapping: _Mapping) -> Iterator[_Mapping]:
    for each in mapping.cases:
        yield from _leaves(each) if each.cases else [each]


def _insert(lines: list[str], place: _Mapping, expect: list[str]) -> None:
    number, column = place.end
    newline = next((line[len(line.rstrip("\r\n")) :] for line in lines if line[-1] in "\r\n"), "\n")
    if place.start.flow_style:
        keys = yaml.load("\n".join(expect), yaml.BaseLoader)
        value = yaml.dump(keys, default_flow_style=True, sort_keys=False, width=2**31)
        line = lines[number].rstrip("\r\n")
        lines[number] = f"{line[:column]}, {value.strip()[1:-1]}{line[column:]}  {MARK}{newline}"
        return
    if not column:  # A block of text ends at the start of a later line.
        number = max(n for n in range(number) if lines[n].strip())
    added = [f"{expect[0]}  {MARK}", *expect[1:]]
    lines[number] = (
        lines[number].rstrip("\r\n") + newline + "".join(" " * place.column + each + newline for each in added)
    )
