"""Cuts a failing program down to the few instructions that matter, and spells them in one way for each bug."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import TypeAlias

from avs.fuzz.lanes import PROGRAMS
from avs.model import PTO, Commit, Core, Word, assemble
from avs.model.fields import Register, Source
from avs.model.forms import Edge, Form, Instruction, Unit
from avs.model.registers import DESTINATION_NAMES
from avs.stimulus.call import sources
from avs.stimulus.trial import Trial

THEN = ", then "
_Test: TypeAlias = Callable[[Trial], bool]
_MOST_NAMED = 3


def cut(trial: Trial, still_fails: _Test) -> Trial:
    """The shortest start that fails; of that, a short end, from the state there; and of that, what is needed."""
    fails = _among_fixed_results(still_fails)
    ends = range(1, len(trial.program))
    trial = _part(trial, 0, 1 + bisect_left(ends, True, key=lambda end: fails(_part(trial, 0, end))))
    while smaller := next(filter(fails, _shorter(trial)), None):
        trial = smaller
    return trial


def _shorter(trial: Trial) -> Iterator[Trial]:
    program, commits = trial.program, trial.watched()[1]
    starts = [n for n, commit in enumerate(commits) if n and (_starts_bundle(commit) or n > len(program) - 8)]
    yield from (_part(trial, start, len(program)) for start in [*_thinned(starts[::-1]), 1] if start < len(program))
    size = 0 if trial.handled_traps else len(program) // 2
    while size:
        yield from (trial.but(run=program[:n] + program[n + size :]) for n in range(0, len(program), size))
        size //= 2


def _thinned(starts: Sequence[int]) -> list[int]:
    """All of the first few, and then ever fewer."""
    return [start for n, start in enumerate(starts) if n < 8 or n.bit_count() == 1]


def _part(trial: Trial, start: int, end: int) -> Trial:
    program, core = trial.program, Core(PTO, trial.given.copy())
    core.run(program[:start], trial.handled_traps)
    part = trial.but(given=core.state, run=program[start:end])
    return part.but(handled_traps=min(trial.handled_traps, sum(bool(each.fault) for each in part.watched()[1])))


def _among_fixed_results(still_fails: _Test) -> _Test:
    """Dropping words must not lead into what the specification leaves open: a value, or a lost transfer (E16)."""

    def is_open(commit: Commit) -> bool:
        bundle, latitude = commit.bundle, commit.latitude
        if bundle and _starts_bundle(commit) and bundle.successor(commit.address) != commit.address:
            return True
        return bool(latitude and latitude.values is not None)

    return lambda trial: not any(map(is_open, trial.watched()[1])) and still_fails(trial)


def _starts_bundle(commit: Commit) -> bool:
    return bool(commit.instruction and commit.instruction.form.edge is Edge.START)


def is_plain_sequence(trial: Trial) -> bool:
    return all(each.form.unit is Unit.ALU for each in _decoded(trial)) and not trial.breaks


def plainest(trial: Trial, still_fails: _Test) -> Trial:
    """With each of a few instructions replaced by the first of its unit that still fails in the same company."""
    fails = _among_fixed_results(still_fails)
    for place in range(len(trial.program))[::-1] if 1 < len(trial.program) <= _MOST_NAMED else ():
        program = trial.program
        for word in _stand_ins(program[place]):
            other = trial.but(run=(*program[:place], word, *program[place + 1 :]))
            # A stand-in that fails without the rest has a bug of its own.
            if fails(other) and not fails(_part(other, place, place + 1)):
                trial = other
                break
    return trial


def _stand_ins(word: Word) -> Iterator[Word]:
    instruction = PTO.decode(word)
    if not instruction or instruction.form.unit in (Unit.BLOCK, Unit.SYS):
        return
    form, codes = instruction.form, instruction.form.codes(word.bits)
    for code in instruction.destinations:
        yield from assemble(f"addi zero, 7, ->{DESTINATION_NAMES[code]}")
    for other in takewhile(lambda each: each is not form, PTO.forms):
        if other.unit is form.unit:
            yield from (_recoded(other, form, codes, written) for written in instruction.destinations or [0])


def _recoded(other: Form, form: Form, codes: dict[str, int], written: int) -> Word:
    """With the same sources, in order, and the same constants where they have the same names."""
    read = [codes[field.name] for field in sources(form)]
    constants = {field.name: codes.get(field.name, 0) for field in other.inputs if not isinstance(field, Register)}
    operands = dict(zip((field.name for field in other.inputs if isinstance(field, Source)), read, strict=False))
    return other.encode(constants | operands | {field.name: written for field in other.outputs[:1]})


def name_of(trial: Trial) -> str:
    """A tile operation stands for its whole bundle, and a bundle's edges count only where nothing else is left."""
    commits = trial.watched()[1]
    names = [
        commit.tiles.header.operation.name if commit.tiles and commit.tiles.header.operation else each.form.mnemonic
        for commit in commits
        if (each := commit.instruction) and (commit.tiles or each.form.unit is not Unit.BLOCK)
    ] or [each.form.mnemonic for each in _decoded(trial)]
    return THEN.join(names) if 0 < len(names) <= _MOST_NAMED else PROGRAMS


def _decoded(trial: Trial) -> list[Instruction]:
    return list(filter(None, map(PTO.decode, trial.program)))
