"""Where the floating-point instructions find their operands and leave their results."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.bystanders import crowded, fill_queues
from avs.fill.plan import Plan, Trial
from avs.fill.plans.floating.probe import FORMS, Probe, arity, holding, suffixes, tabled, tags, written
from avs.fill.plans.floating.stimulus import BOUNDARIES
from avs.model import FaultCode
from avs.model.registers import DESTINATION_NAMES, FIRST_T, GPR_COUNT, PUSH_T, SOURCE_NAMES

_GPR_CODES = (1, 2, 4, 8, 16, 23)
"""Each bit of a field alone, and the last GPR."""
_SPARE = ("s0", "s1", "s2")
_NUMBERS = ("1.5", "-2.5", "3", "-7", "12", "inf", "-inf")
_WHOLE_NUMBERS = ("3", "100", "77777", "2^31+5")


def _find(rng: Random, mnemonic: str, wanted: Callable[[Probe], bool]) -> Probe | None:
    """A probe of short operands that has one right answer, and is as wanted."""
    suffix = suffixes(mnemonic)[1]
    numbers = _NUMBERS if suffix.startswith("fs") else _WHOLE_NUMBERS
    for _ in range(150):
        pool = rng.sample(numbers, 3)
        probe = written(mnemonic, suffix, " ".join(rng.choice(pool) for _ in range(arity(mnemonic))))
        if not probe.other_answers and wanted(probe):
            return probe
    return None


def _needs(probe: Probe, position: int) -> bool:
    """Whether the result shows that an operand came from the wrong place, which holds zero or next to it."""
    return probe.with_operand(position, 0).answer.value != probe.answer.value


def _telling(rng: Random, mnemonic: str) -> list[Probe]:
    """Probes that between them need every operand: one where that can be, or else one for each."""
    positions = range(arity(mnemonic))
    if probe := _find(rng, mnemonic, lambda probe: all(_needs(probe, n) for n in positions)):
        return [probe]
    return [probe for n in positions if (probe := _find(rng, mnemonic, partial(_needs, position=n)))]


def _nonzero(rng: Random, mnemonic: str) -> Probe:
    probe = _find(rng, mnemonic, lambda probe: probe.answer.value not in (0, *probe.operands))
    return probe or _telling(rng, mnemonic)[0]


def _trial(name: str, probe: Probe, sources: Sequence[str], *destinations: str, rule: str) -> Trial:
    lines = [probe.line(sources, destination) for destination in destinations]
    return Trial(name, holding(sources, probe.operands), lines, rule, tags=tags(probe.mnemonic))


def sources(mnemonic: str, rng: Random) -> Iterator[Trial]:
    names = [SOURCE_NAMES[code] for code in (*_GPR_CODES, *range(FIRST_T, len(SOURCE_NAMES)))]
    count, probes = arity(mnemonic), _telling(rng, mnemonic)
    rule = "A source is a GPR or a queue entry, and reading it consumes nothing"
    for turn, probe in enumerate(probes):
        for n in range(len(names)):
            chosen = [names[(n + 5 * position) % len(names)] for position in range(count)]
            trial = _trial(", ".join(chosen) + " again" * turn, probe, chosen, "s3", rule=rule)
            trial.given.gpr[SOURCE_NAMES.index("s3")] = 5
            yield trial
    for position in range(count):
        probe = next(probe for probe in probes if _needs(probe, position)).with_operand(position, 0)
        chosen = [*_SPARE[:position], "zero", *_SPARE[position + 1 :]]
        if not probe.other_answers:
            yield _trial(f"zero as source {position + 1}", probe, chosen, "t", rule=rule)
    if count > 1:
        same = replace(probes[0], operands=probes[0].operands[:1] * count)
        yield _trial("one entry for every source", same, ["u#1"] * count, "t", rule=rule)
    rule = "A queue entry that is not there faults before any effect"
    for position in range(count):
        for missing in ("t#2", "u#2") if count == 1 else ("tu"[position % 2] + "#2",):
            line = probes[0].line([missing if n == position else "t#1" for n in range(count)], "t")
            given = holding(("t#1", "u#1"), (0x7F80_0001, 2))
            yield Trial(f"{missing} as source {position + 1}", given, line, rule, FaultCode.ILLEGAL_INSTRUCTION)


def destinations(mnemonic: str, rng: Random) -> Iterator[Trial]:
    probe = _nonzero(rng, mnemonic)
    names = [DESTINATION_NAMES[code] for code in _GPR_CODES]
    for some in (names[:3], names[3:]):
        trial = _trial(", ".join(some), probe, _SPARE, *some, rule="Codes 1 to 23 replace the whole of a GPR")
        for name in some:
            trial.given.gpr[DESTINATION_NAMES.index(name)] = 2**64 - 1
        yield trial
    rule = "Code 31 pushes T and 30 pushes U, and all else stays"
    yield _with_full_queues(_trial("a full t", probe, _SPARE, "t", rule=rule))
    yield crowded(_trial("a full u", probe, _SPARE, "u", rule=rule))
    settled = [each for each in tabled(mnemonic, BOUNDARIES[mnemonic]) if not each.other_answers]
    raising = next((each for each in reversed(settled) if each.answer.flags), probe)
    rule = "Codes 0 and 24 to 29 drop the result, but not the flags"
    discards = [DESTINATION_NAMES[code] for code in (0, *range(GPR_COUNT, PUSH_T - 1))]
    yield _with_full_queues(_trial("every one", probe, _SPARE, *discards, rule=rule))
    for name in discards[0], rng.choice(discards[1:]):
        yield _trial(f"flags with {name}", raising, _SPARE, name, rule=rule)


def _with_full_queues(trial: Trial) -> Trial:
    fill_queues(trial.given)
    return trial


def snapshots(mnemonic: str, rng: Random) -> Iterator[Trial]:
    rule = "Every source is read before the result is written"
    probes = _telling(rng, mnemonic)
    for position in range(arity(mnemonic)):
        probe = next(probe for probe in probes if _needs(probe, position))
        yield _trial(f"into source {position + 1}", probe, _SPARE, _SPARE[position], rule=rule)
    for queue, places in (("t", "123"), ("u", "432")):
        chosen = [f"{queue}#{place}" for place in places]
        trial = _trial(f"pushing the {queue} that it reads", probes[-1], chosen, queue, rule=rule)
        yield _with_full_queues(trial)

    def chains(probe: Probe) -> bool:
        second = probe.with_operand(0, probe.answer.value)
        return not second.other_answers and second.answer != probe.answer

    if probe_or_none := _find(rng, mnemonic, chains):
        chosen = ["t#1", *_SPARE[1:]]
        yield _trial("twice", probe_or_none, chosen, "t", "t", rule="The next instruction sees what was pushed")


def plans() -> Iterator[Plan]:
    aspects = {
        "SRC": (sources, "reads each kind of source"),
        "DST": (destinations, "writes each kind of destination"),
        "SNAP": (snapshots, "may overwrite what it reads"),
    }
    for mnemonic in FORMS:
        for aspect, (trials, summary) in aspects.items():
            yield Plan(
                f"PTO-AVS-FSU-{mnemonic}-{aspect}-001", mnemonic, f"{mnemonic} {summary}", partial(trials, mnemonic)
            )
