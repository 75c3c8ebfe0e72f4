"""Where operands come from and results go: the same trials for every form, given a way to stage it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.bystanders import crowded, fill_queues
from avs.fill.plan import Trial
from avs.fill.plans.integer.parts import Part
from avs.fill.scene import Codes, Scene, Stage, any_operands, most_telling, recoded, sources
from avs.model import FaultCode
from avs.model.fields import Register
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH

_QUEUES = "A read leaves a queue as it is, a push drops its oldest entry, and all else stays"
_ALIASES = "Sources are read before any result is written, and results are written in order"
_NOWHERE = "The zero register reads as 0, and a result sent there or to a discard code is lost"
_AVAILABLE = "A queue entry that is not available faults before any effect"
_SHORT_AND_FULL = ("t", FIRST_T, FIRST_U), ("u", FIRST_U, FIRST_T)
_SHARED = GPR_COUNT - 1
"""The last GPR, which a wrong bound would take for a queue entry or a discard."""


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
    yield from _queue_routes(rng, form, stage, inputs, outputs)

    pairs = [(source, outputs[n % len(outputs)]) for n, source in enumerate(inputs) if outputs]
    pairs += [(source, output) for source in inputs[:1] for output in outputs[1:]]
    aliases = {f"{output} is {source}": {source: _SHARED, output: _SHARED} for source, output in pairs}
    if len(inputs) > 1:
        aliases["one register in every source"] = dict.fromkeys(inputs, _SHARED)
    yield from _trials(rng, form, stage, _ALIASES, aliases | _collisions(form))

    lost = {f"{field} is zero": {field: 0} for field in (*inputs, *outputs)}
    yield from _trials(rng, form, stage, _NOWHERE, lost)
    if outputs:
        yield from _discards(rng, form, stage, outputs)


def _queue_routes(rng: Random, form: Form, stage: Stage, inputs: list[str], outputs: list[str]) -> Iterator[Trial]:
    """The first two sources each read the oldest entry of each queue."""
    for name, firsts, pushes in [
        ("T to U", (FIRST_T, FIRST_U), (PUSH_U, PUSH_T)),
        ("U to T", (FIRST_U, FIRST_T), (PUSH_T, PUSH_U)),
    ][0 if inputs or outputs else 1 :]:
        ages = QUEUE_DEPTH - 1, QUEUE_DEPTH - 1, *rng.sample(range(QUEUE_DEPTH - 1), 2)
        codes = {field: firsts[n % 2] + ages[n] for n, field in enumerate(inputs)}
        if scene := _telling(rng, form, stage, codes | dict(zip(outputs, pushes, strict=False))):
            fill_queues(scene.given)
            trial = scene.trial(name if inputs and outputs else f"full queues, {name[0]} first", _QUEUES)
            yield crowded(trial) if firsts[0] == FIRST_U else trial
    if inputs and outputs:
        codes = {field: FIRST_U + age for age, field in enumerate(inputs)} | dict.fromkeys(outputs, PUSH_U)
        yield from _trials(rng, form, stage, _QUEUES, {"U to U": codes})


def _discards(rng: Random, form: Form, stage: Stage, outputs: list[str]) -> Iterator[Trial]:
    """As sources, the same codes name queue entries, so the queues are full."""
    codes = rng.sample(range(GPR_COUNT, PUSH_U), PUSH_U - GPR_COUNT)
    first, *others = (dict(zip(outputs, codes[n:], strict=False)) for n in range(0, len(codes), len(outputs)))
    if scene := _telling(rng, form, stage, first):
        fill_queues(scene.given)
        for each in others:  # A load that counts from TPC may be misaligned one word on.
            longer = replace(scene, after=[*scene.after, recoded(scene.word, each)])
            scene = scene if longer.outcome().fault else longer
        yield scene.trial("discard codes", _NOWHERE)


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
            fill_queues(scene.given, full)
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
