"""From cases to a vector file that reads back as the same cases."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from avs.case import Case, Expectation, Vector
from avs.model import State, Word, disassemble
from avs.vector_file.read import address_after
from avs.vector_file.schema import DEFAULT_TPC
from avs.vector_file.write_state import Entries, write_changes, write_word
from avs.vector_file.write_tile import flow

_LONGEST_RUN_LINE = 100
_PLAIN = re.compile(r"(?!null$)[A-Za-z0-9](?:[!-9;-~]|:(?=[!-~])| (?=[!\"$-~]))*")
"""Text that YAML reads as it stands, outside brackets."""


def write_vector(vector: Vector) -> str:
    """Neighbouring cases with one rule become a group, and set-up that they share is written once."""
    header = {"id": vector.id, "summary": vector.summary, "instruction": vector.instruction, "origin": vector.origin}
    lines = [f"{key}: {_scalar(text)}" for key, text in header.items() if text]
    givens = [_given(case.given) for case in vector.cases]
    lines += _state("given", _take_shared(givens))
    pairs = zip(vector.cases, givens, strict=True)
    groups = [list(group) for _, group in groupby(pairs, key=lambda pair: (pair[0].rule, pair[0].tags))]
    if len(groups) == 1:
        lines += _group(groups[0])
    else:
        lines += ["cases:", *(line for group in groups for line in _item(_group(group)))]
    return "\n".join(lines) + "\n"


def write_case(case: Case) -> list[str]:
    """The lines of one case's `given`, `run` and `expect`, with nothing inherited."""
    return [*_state("given", _given(case.given)), *_run(case.program), *_expect(case)]


def _group(members: Sequence[tuple[Case, Entries]]) -> list[str]:
    first = members[0][0]
    lines = [f"rule: {_scalar(first.rule)}"] if first.rule else []
    if first.tags:
        lines.append(f"tags: [{', '.join(sorted(first.tags))}]")
    lines += _state("given", _take_shared([given for _, given in members]))
    runs, expects = [_run(case.program) for case, _ in members], [_expect(case) for case, _ in members]
    for blocks in runs, expects:
        if len(blocks) > 1 and all(block == blocks[0] for block in blocks):
            lines += blocks[0]
            blocks[:] = [[]] * len(blocks)
    lines.append("cases:")
    for (case, given), run, expect in zip(members, runs, expects, strict=True):
        lines += _item([f"name: {_scalar(case.name)}", *_state("given", given), *run, *expect])
    return lines


def _take_shared(givens: Sequence[Entries]) -> Entries:
    """Remove the entries that all have, and return them."""
    if len(givens) < 2:
        return {}
    shared = {key: text for key, text in givens[0].items() if all(given.get(key) == text for given in givens)}
    for given in givens:
        for key in shared:
            del given[key]
    return shared


def _given(state: State) -> Entries:
    tpc = {} if state.tpc == DEFAULT_TPC else {("", "tpc"): hex(state.tpc)}
    return tpc | write_changes(State(), state)


def _run(program: Sequence[Word]) -> list[str]:
    lines = [disassemble(word) for word in program]
    if len(one_line := "; ".join(lines)) <= _LONGEST_RUN_LINE:
        return [f"run: {_scalar(one_line)}"]
    return ["run: |", *_indented(lines)]


def _expect(case: Case) -> list[str]:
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
    """One line in braces; or, with tiles, a block that gives each its own line."""
    sections: dict[str, dict[str, str]] = {"": {}, "memory": {}, "tiles": {}}
    for (section, key), text in entries.items():
        sections[section][key] = text
    keys = sections[""] | ({"memory": flow(sections["memory"])} if sections["memory"] else {})
    if not sections["tiles"]:
        return [flow(keys)]
    return [*_block(keys), "tiles:", *_indented(_block(sections["tiles"]))]


def _block(keys: dict[str, str]) -> list[str]:
    return [f"{key}: {text}" for key, text in keys.items()]


def _indented(lines: Sequence[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def _item(lines: Sequence[str]) -> list[str]:
    return [f"- {lines[0]}", *_indented(lines[1:])]


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    # JSON's escapes are YAML's too, but for its surrogate pairs.
    return '"' + "".join(json.dumps(char)[1:-1] if char <= "\uffff" else f"\\U{ord(char):08x}" for char in text) + '"'
