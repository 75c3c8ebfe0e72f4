"""Where operands come from and results go: the same trials for every form, given a way to stage it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Trial
from avs.fill.plans.integer.parts import ALL_FLAGS, Part
from avs.fill.scene import Codes, Scene, Stage, any_operands, hold, most_telling, sources
from avs.model import FaultCode
from avs.model.fields import Register
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, GPR_NUMBERS, PUSH_T, PUSH_U, QUEUE_DEPTH

_QUEUES = "A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay"
_ALIASES = "Sources are read before any result is written, and results are written in order"
_NOWHERE = "The zero register reads as 0, and a result sent there or to a discard code is lost"
_AVAILABLE = "A queue entry that is not available faults before any effect"
_SHORT_AND_FULL = ("t", FIRST_T, FIRST_U), ("u", FIRST_U, FIRST_T)
_SHARED = GPR_NUMBERS["s0"]


def routes(stage: Stage = any_operands) -> Part:
    return partial(_routes, stage)


def readiness(stage: Stage = any_operands, age: int | None = None) -> Part:
    """`age` is the missing entry's place in its queue; by default, any."""
    return partial(_readiness, stage, age)


def one_destination(stage: Stage = any_operands) -> Part:
    """Both results sent to one place."""
    return lambda rng, form: _trials(rng, form, stage, _ALIASES, _collisions(form))


def chained(rng: Random, form: Form) -> Iterator[Trial]:
    """For a form that can take its own result."""
    first = {field.name: FIRST_T for field in sources(form)[:1]} | {field.name: PUSH_T for field in form.outputs}
    if scene := _telling(rng, form, any_operands, first):
        yield replace(scene, after=[scene.word]).trial("twice", "The next instruction sees what was pushed")


def _routes(stage: Stage, rng: Random, form: Form) -> Iterator[Trial]:
    inputs = [field.name for field in sources(form) if field.width]
    outputs = [field.name for field in form.outputs if field.width]
    for name, firsts, pushes in [
        ("T to U", (FIRST_T, FIRST_U), (PUSH_U, PUSH_T)),
        ("U to T", (FIRST_U, FIRST_T), (PUSH_T, PUSH_U)),
    ][: 2 if inputs or outputs else 1]:
        ages = rng.sample(range(QUEUE_DEPTH), len(inputs))
        codes = {field: firsts[n % 2] + ages[n] for n, field in enumerate(inputs)}
        if scene := _telling(rng, form, stage, codes | dict(zip(outputs, pushes, strict=False))):
            _fill(scene, FIRST_T, FIRST_U)
            scene.given.core_state = ALL_FLAGS
            yield scene.trial(name if inputs and outputs else f"full queues, {name[0]} first", _QUEUES)

    pairs = [(source, outputs[n % len(outputs)]) for n, source in enumerate(inputs) if outputs]
    pairs += [(source, output) for source in inputs[:1] for output in outputs[1:]]
    aliases = {f"{output} is {source}": {source: _SHARED, output: _SHARED} for source, output in pairs}
    if len(inputs) > 1:
        aliases["one register in every source"] = dict.fromkeys(inputs, _SHARED)
    yield from _trials(rng, form, stage, _ALIASES, aliases | _collisions(form))

    lost = {f"{source} is zero": {source: 0} for source in inputs}
    if outputs:
        lost[f"{outputs[0]} is zero"] = {outputs[0]: 0}
        lost[f"{outputs[-1]} discards"] = {outputs[-1]: rng.randrange(GPR_COUNT, PUSH_U)}
    yield from _trials(rng, form, stage, _NOWHERE, lost)


def _collisions(form: Form) -> dict[str, dict[str, int]]:
    outputs = [field.name for field in form.outputs]
    places = {"one register": _SHARED, "one queue": PUSH_T} if len(outputs) > 1 else {}
    return {f"both results to {name}": dict.fromkeys(outputs, code) for name, code in places.items()}


def _readiness(stage: Stage, chosen_age: int | None, rng: Random, form: Form) -> Iterator[Trial]:
    """Each source in turn is just past the end of its queue, while the others are in the other queue."""
    fields = sources(form)
    for turn in range(max(2, len(fields)) if fields and fields[-1].width else len(fields)):
        missing, (queue, short, full) = fields[turn % len(fields)], _SHORT_AND_FULL[turn % 2]
        age = rng.randrange(QUEUE_DEPTH if missing.width else 1) if chosen_age is None else chosen_age
        codes = {field.name: full + n for n, field in enumerate(fields)} | {missing.name: short + age}
        if scene := stage(rng, form, codes):
            _fill(scene, full)
            setattr(scene.given, queue, getattr(scene.given, queue)[:age])
            yield scene.faulting(FaultCode.ILLEGAL_INSTRUCTION).trial(
                f"{missing} finds no {queue}#{age + 1}", _AVAILABLE
            )


def _trials(rng: Random, form: Form, stage: Stage, rule: str, rows: Mapping[str, Codes]) -> Iterator[Trial]:
    scenes = ((name, _telling(rng, form, stage, codes)) for name, codes in rows.items())
    return (scene.trial(name, rule) for name, scene in scenes if scene)


def _telling(rng: Random, form: Form, stage: Stage, codes: Codes) -> Scene | None:
    """A staging in which it matters which registers are named. The lowest bit of each field stands for them all."""
    among = sum(field.insert(1) for field in form.shape.fields if isinstance(field, Register))
    return most_telling(rng, form, stage, codes, among)


def _fill(scene: Scene, *firsts: int) -> None:
    for first in firsts:
        if len(scene.given.t if first == FIRST_T else scene.given.u) < QUEUE_DEPTH:
            hold(scene.given, last := first + QUEUE_DEPTH - 1, last)
