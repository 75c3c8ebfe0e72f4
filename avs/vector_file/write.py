"""From cases to a vector file that reads back as the same cases."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from avs.case import Case, Expectation, Tag, Vector
from avs.model import State, TileNaming, disassemble
from avs.model.spec import ALWAYS
from avs.vector_file.anchors import with_anchors
from avs.vector_file.read import address_after
from avs.vector_file.read_state import UNALLOCATED
from avs.vector_file.schema import DEFAULT_TPC
from avs.vector_file.shorthands import shortened
from avs.vector_file.write_state import Entries, write_changes, write_word
from avs.vector_file.write_tile import flow

T = TypeVar("T")

_WIDE = 160
"""A program, or a state with tiles, that is longer than this takes several lines."""
_TILE_BUNDLE = re.compile(r"(?m)^BSTART\..*(?:\n(?:C\.)?B\..*)+(?:\n(?:[CL]\.)?BSTOP$)?")
_PLAIN = re.compile(r"(?!null$)[A-Za-z0-9](?:[!-9;-~]|:(?=[!-~])| (?=[!\"$-~]))*")
"""Text that YAML reads as it stands, outside brackets."""


class _Shared(NamedTuple):
    """What a case may inherit."""

    given: Entries
    run: tuple[str, ...]
    expect: tuple[str, ...]


_NOTHING = _Shared({}, (), ())


class _Text(NamedTuple):
    """A case, spelt out as if it inherited nothing."""

    case: Case
    parts: _Shared

    @classmethod
    def of(cls, case: Case) -> "_Text":
        return cls(case, _Shared(_given(case), tuple(_run(case)), tuple(write_expect(case))))


def write_vector(vector: Vector) -> str:
    """Neighbouring cases with one rule become a group, and set-up that they share is written once."""
    header = {"id": vector.id, "summary": vector.summary, "instruction": vector.instruction, "origin": vector.origin}
    lines = [f"{key}: {_scalar(text)}" for key, text in header.items() if text]
    ends = zip(("from", "until"), vector.cases[0].releases, ALWAYS, strict=True)
    lines += [f"{key}: {release}" for key, release, usual in ends if release != usual]
    groups = [
        [_Text.of(case) for case in group]
        for _, group in groupby(vector.cases, lambda case: (case.rule, case.tile_naming))
    ]
    if len(groups) == 1:
        lines += _group(groups[0], _NOTHING)
    else:
        shared, heading = _share([text.parts for group in groups for text in group], _NOTHING)
        lines += [*heading, "cases:", *(line for group in groups for line in _item(_group(group, shared)))]
    return with_anchors("\n".join(lines) + "\n")


def write_case(case: Case) -> list[str]:
    """The lines of one case's `given`, `run` and `expect`, with nothing inherited."""
    return _beyond(_NOTHING, _Text.of(case).parts)


def _group(members: Sequence[_Text], outer: _Shared) -> list[str]:
    first = members[0].case
    tags = frozenset.intersection(*(case.tags for case, _ in members))
    breaks = _usual([case.breaks for case, _ in members], None) if all(case.breaks for case, _ in members) else None
    shared, heading = _share([parts for _, parts in members], outer)
    lines = [f"rule: {_scalar(first.rule)}"] if first.rule else []
    if first.tile_naming is not TileNaming.ABSOLUTE:
        lines.append(f"tile_naming: {first.tile_naming}")
    lines += [*_tags(tags), *([f"breaks: {breaks}"] if breaks else ()), *heading, "cases:"]
    for case, parts in members:
        own = [*_tags(case.tags - tags), *([f"breaks: {case.breaks}"] if case.breaks is not breaks else ())]
        lines += _item([f"name: {_scalar(case.name)}", *own, *_beyond(shared, parts)])
    return lines


def _tags(tags: frozenset[Tag]) -> list[str]:
    return [f"tags: [{', '.join(sorted(tags))}]"] if tags else []


def _share(members: Sequence[_Shared], outer: _Shared) -> tuple[_Shared, list[str]]:
    """What some cases inherit, which is what most of them have, and the lines that say so."""
    given = dict(outer.given)
    copies = any(section == "pes" for each in members for section, _ in each.given)
    for key in dict.fromkeys(key for each in members for key in each.given):
        values = [each.given.get(key, UNALLOCATED) for each in members]
        if copies and key[0] in ("tiles", "pes"):  # A PE's copy is laid over the tile that stands beside it.
            continue
        # A case can take back a tile, and can replace any value but bytes, which it only lays others over.
        in_all = all(key in each.given for each in members) and (key[0] != "memory" or len(set(values)) == 1)
        if (key[0] == "tiles" or in_all) and (usual := _usual(values, given.get(key, _absent(key)))):
            given[key] = usual
    given = {key: value for key, value in given.items() if value != _absent(key)}
    runs, expects = [each.run for each in members], [each.expect for each in members]
    shared = _Shared(given, _usual(runs, outer.run), _usual(expects, outer.expect))
    return shared, _beyond(outer, shared)


def _absent(key: tuple[str, str]) -> str:
    return UNALLOCATED if key[0] == "tiles" else ""


def _usual(values: Sequence[T], inherited: T) -> T:
    """The commonest value, if writing it once in place of the inherited one saves a line."""
    ((commonest, count),) = Counter(values).most_common(1)
    return commonest if count > values.count(inherited) + 1 else inherited


def _beyond(outer: _Shared, inner: _Shared) -> list[str]:
    """The lines that turn what is inherited into what is wanted."""
    given = {key: value for key, value in inner.given.items() if outer.given.get(key) != value}
    given |= {key: UNALLOCATED for key in outer.given if key not in inner.given}
    run, expect = inner.run if inner.run != outer.run else (), inner.expect if inner.expect != outer.expect else ()
    return [*_state("given", given), *run, *expect]


def _given(case: Case) -> Entries:
    """Hidden state that no outcome changes is named here, even at its reset value, or it would go unspoken."""
    state = case.given
    entries = {} if state.tpc == DEFAULT_TPC else {("", "tpc"): hex(state.tpc)}
    changed = {
        key for outcome, leeway in case.allowed if case.hidden for _, key in write_changes(state, outcome.state, leeway)
    }
    entries |= write_changes(State(), state, hidden=case.hidden - changed)
    return entries | ({("", "handled_traps"): str(case.handled_traps)} if case.handled_traps else {})


def _run(case: Case) -> list[str]:
    lines = list(shortened([disassemble(word, case.isa) for word in case.program]))
    if len(one_line := "; ".join(lines)) <= _WIDE:
        return [f"run: {_scalar(one_line)}"]
    return ["run: |", *_indented(_TILE_BUNDLE.sub(_on_one_line, "\n".join(lines)).splitlines())]


def _on_one_line(bundle: re.Match[str]) -> str:
    return bundle[0].replace("\n", "; ")


def write_expect(case: Case) -> list[str]:
    outcomes = [_outcome(case, expectation) for expectation in case.allowed]
    if len(outcomes) == 1:
        return _state("expect", outcomes[0]) or ["expect: {}"]
    return ["expect:", *(line for entries in outcomes for line in _item(_mapping(entries)))]


def _outcome(case: Case, expectation: Expectation) -> Entries:
    (retired, fault, state), leeway = expectation
    entries: Entries = {}
    usual_tpc = address_after(case.given, case.program[:retired])
    if fault:
        entries["", "fault"] = str(fault.code)
        if retired != len(case.program) - 1:
            entries["", "retired"] = str(retired)
        if fault.address != usual_tpc:
            entries["", "address"] = hex(fault.address)
        usual_tpc = fault.address
    if state.tpc != usual_tpc or "tpc" in leeway.bits:
        entries["", "tpc"] = write_word(state.tpc, leeway.bits["tpc"]) if "tpc" in leeway.bits else hex(state.tpc)
    return entries | write_changes(case.given, state, leeway)


def _state(key: str, entries: Entries) -> list[str]:
    if not entries:
        return []
    lines = _mapping(entries)
    return [f"{key}: {lines[0]}"] if len(lines) == 1 else [f"{key}:", *_indented(lines)]


def _mapping(entries: Entries) -> list[str]:
    """One line in braces; or, with larger tiles, a block that gives each its own line."""
    sections: dict[str, dict[str, str]] = {"": {}, "memory": {}, "system_registers": {}, "tiles": {}, "pes": {}}
    for (section, key), text in entries.items():
        sections[section][key] = text
    keys = sections[""] | {name: flow(sections[name]) for name in ("memory", "system_registers") if sections[name]}
    blocks = [name for name in ("tiles", "pes") if sections[name]]
    one_line = flow(keys | {name: flow(sections[name]) for name in blocks})
    if not blocks or (len(one_line) <= _WIDE and "\n" not in one_line):
        return [one_line]
    return [*_block(keys), *(line for name in blocks for line in (f"{name}:", *_indented(_block(sections[name]))))]


def _block(keys: dict[str, str]) -> list[str]:
    return [line.rstrip() for key, text in keys.items() for line in f"{key}: {text}".split("\n")]


def _indented(lines: Sequence[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def _item(lines: Sequence[str]) -> list[str]:
    return [f"- {lines[0]}", *_indented(lines[1:])]


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    # JSON's escapes are YAML's too, but for its surrogate pairs.
    return '"' + "".join(json.dumps(char)[1:-1] if char <= "\uffff" else f"\\U{ord(char):08x}" for char in text) + '"'
