"""A `run` with labels is a program. Its case has the words in the order in which the model executes them."""

import re
from typing import NamedTuple

from avs.model import Commit, InstructionSet, State, WatchedCore, Word, assemble
from avs.model.assembly.program import assemble_program
from avs.model.assembly.sections import TEXT
from avs.model.assembly.source import NAME
from avs.model.fetch import NO_WORD, Fetcher
from avs.model.forms import Edge

MAX_EXECUTED = 200_000
_LABEL = re.compile(rf"(?m)(?:^|;)[ \t]*(?:{NAME}|[0-9]+)[ \t]*:")
(_STOP,) = assemble("C.BSTOP")


class Route(NamedTuple):
    words: tuple[Word, ...]
    addresses: tuple[int, ...]
    """Of each word, and then of the program's end. Nothing, for words without labels."""


def has_label(source: str) -> bool:
    return ":" in source and bool(_LABEL.search(source))


def route_through(source: str, given: State, handled_traps: int, isa: InstructionSet) -> Route:
    """From TPC, to the end of the text or to a fault that is not handled."""
    program = assemble_program(source, origin=given.tpc, isa=isa)
    if program.sections.keys() != {TEXT}:
        raise ValueError("a run holds instructions, and nothing else; give data as `memory` under `given`")
    text, state = program.sections[TEXT], given.copy()
    end = text.address + text.size
    if any(given.memory.read(text.address, text.size)):
        raise ValueError(f"the program lies from {text.address:#x} to {end:#x}, where `memory` has data; move either")
    state.memory.write(text.address, text.data)
    words: list[Word] = []
    addresses: list[int] = []

    def note(commit: Commit) -> None:
        nonlocal handled_traps
        if commit.word == NO_WORD or not text.address <= commit.address < end:
            raise ValueError(f"the program leaves its text, or the memory, at {commit.address:#x}")
        if any(at < end and text.address < at + len(data) for at, data, _ in commit.accesses):
            raise ValueError(f"the word at {commit.address:#x} accesses the program's own text, which is not in memory")
        words.append(_STOP if _only_ends_its_bundle(commit) else commit.word)
        addresses.append(commit.address)
        handled_traps -= commit.fault is not None
        if handled_traps < 0 or commit.next_address == end:
            fetcher.halt()

    fetcher = Fetcher(WatchedCore(isa, state, note))
    if not fetcher.run(MAX_EXECUTED):
        raise ValueError(f"the program has not ended after {MAX_EXECUTED:,} instructions")
    return Route(tuple(words), (*addresses, end))


def _only_ends_its_bundle(commit: Commit) -> bool:
    """A fetched start gives way to the transfer of the bundle before it, and an injected one would not (E16)."""
    is_start = commit.instruction is not None and commit.instruction.form.edge is Edge.START
    return is_start and not commit.fault and commit.bundle_after is None
