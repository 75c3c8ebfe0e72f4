"""Hazards through the GPRs and the two queues."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from avs.dut_adapters.faulty.pipeline.hazard import NEAR, Hazard, Key, Place, Stream, family, reordered, seeing
from avs.dut_adapters.faulty.pipeline.roles import PRODUCERS, ROLES, path_of, results_of, sources_of
from avs.model import PTO, State
from avs.model.fields import Source
from avs.model.registers import DESTINATION_NAMES, FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH

_FAR = {"9 to 16": range(9, 17), "17 to 32": range(17, 33), "33 to 64": range(33, 65)}
_OF_EACH_SPEED = "ALU result", "load data", "multiply result", "divide result"
_TRUTH_VALUES = "comparison result", "SC result"
_PUSHERS = [name for name in PRODUCERS if not name.startswith("frame")]
_QUEUE_ROLES = [name for name in ROLES if not name.startswith(("frame", "command", "B."))]
"""The others cannot name a queue."""
_NAMED = [form for form in PTO.forms if path_of(form).name and form.unit.value not in ("SYS", "BLOCK")]
_READING = [form.mnemonic for form in _NAMED if any(isinstance(each, Source) and each.width for each in form.inputs)]
_WRITING = [form.mnemonic for form in _NAMED if any(each.width for each in form.outputs)]


def gpr(code: int) -> Place:
    return Place(lambda state: state.gpr[code], lambda state, value: state.gpr.__setitem__(code, value))


def _entry(queue: str, age: int) -> Place:
    def put(state: State, value: int) -> None:
        entries = getattr(state, queue)
        setattr(state, queue, (*entries[: age - 1], value, *entries[age:]))

    return Place(lambda state: next(iter(getattr(state, queue)[age - 1 :]), None), put)


def _misread(run: Stream, at: int, code: int, wrong: int, key: Key) -> Hazard:
    if code < GPR_COUNT:
        return Hazard(key, at, seeing(gpr(code), wrong))
    queue, push, age = ("t", PUSH_T, code - FIRST_T + 1) if code < FIRST_U else ("u", PUSH_U, code - FIRST_U + 1)
    pushes = sum(each.code == push for each in run.commits[at].writes)
    return Hazard(key, at, seeing(_entry(queue, age), wrong, afterwards=_entry(queue, age + pushes)))


class _Write(NamedTuple):
    at: int
    kind: str
    replaced: int | None
    """What its GPR held, or what was newest in its queue."""


class _Read(NamedTuple):
    at: int
    role: str
    code: int
    writes: list[_Write]
    """The one whose value it should get is the last."""
    distance: int

    def stale(self, run: Stream, *key: int | str) -> Hazard:
        wrong = self.writes[-1].replaced
        assert wrong is not None
        return _misread(run, self.at, self.code, wrong, key)


def _reads(run: Stream) -> list[_Read]:
    """Those of a value that an earlier step made, and that differs from the one before it."""
    writes: dict[int, list[_Write]] = defaultdict(list)
    found = []
    for at, commit in run.completed:
        for role, code, value in sources_of(commit):
            history = writes[code if code < GPR_COUNT else PUSH_T if code < FIRST_U else PUSH_U]
            end = len(history) - (code % QUEUE_DEPTH if code >= GPR_COUNT else 0)
            if code and end > 0 and history[end - 1].replaced not in (None, value):
                found.append(
                    _Read(at, role, code, history[max(0, end - 4) : end], run.distance(history[end - 1].at, at))
                )
        state = run.moments[at].before
        for kind, code, _ in results_of(commit):
            held = state.gpr[code:] if code < GPR_COUNT else state.t if code == PUSH_T else state.u
            writes[code].append(_Write(at, kind, held[0] if held else None))
    return found


def _can_feed(producer: str, role: str, distance: int) -> bool:
    return producer not in _TRUTH_VALUES or not role.endswith(("base", "address", "target"))


@family("{} is read as {}, at distance", PRODUCERS, ROLES, NEAR, where=_can_feed)
def lost_forwarding(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        if read.code < GPR_COUNT:
            yield read.stale(run, read.writes[-1].kind, read.role, read.distance)


@family("{} is one end of a dependence, at distance", [*PRODUCERS, *(f"a read as {role}" for role in ROLES)], _FAR)
def distant_forwarding(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        for span in (name for name, distances in _FAR.items() if read.distance in distances):
            yield from (read.stale(run, end, span) for end in (read.writes[-1].kind, f"a read as {read.role}"))


@family("a source is written just before an instruction", _READING)
def forwarding_to_a_form(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        if read.distance == 1 and (instruction := run.commits[read.at].instruction):
            yield read.stale(run, instruction.form.mnemonic)


@family("{} goes through {}, at distance", [*_PUSHERS, *(f"a read as {role}" for role in _QUEUE_ROLES)], "TU", NEAR)
def queue_forwarding(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        for end in (read.writes[-1].kind, f"a read as {read.role}") if read.code >= GPR_COUNT else ():
            yield read.stale(run, end, "TU"[read.code >= FIRST_U], read.distance)


@family(
    "{}#{} is read, at distance", "TU", range(1, QUEUE_DEPTH + 1), NEAR, where=lambda _, age, distance: age <= distance
)
def queue_ages(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        if read.code >= GPR_COUNT:
            yield read.stale(run, "TU"[read.code >= FIRST_U], read.code % QUEUE_DEPTH + 1, read.distance)


@family("a GPR is read as {}, with so many writers among the last four instructions", ROLES, (2, 3, 4))
def older_writer_wins(run: Stream) -> Iterator[Hazard]:
    for read in run.memo(_reads):
        if read.code < GPR_COUNT:
            yield read.stale(run, read.role, sum(run.distance(each.at, read.at) <= 4 for each in read.writes))


def _overwrites(run: Stream) -> Iterator[tuple[int, str, int, str, int]]:
    last: dict[int, tuple[int, str]] = {}
    for at, commit in run.completed:
        for kind, code, _ in results_of(commit):
            if 0 < code < GPR_COUNT:
                yield from [(*last[code], at, kind, code)] if code in last else ()
                last[code] = at, kind


@family(
    "{} is overwritten by {}, at distance",
    PRODUCERS,
    PRODUCERS,
    NEAR,
    where=lambda *key: set(key) & set(_OF_EACH_SPEED),
)
def late_write(run: Stream) -> Iterator[Hazard]:
    for earlier, older, at, newer, code in _overwrites(run):
        yield from reordered(run, "WAW", gpr(code), earlier, at, (older, newer, run.distance(earlier, at)))


@family("the next instruction overwrites the result of", _WRITING)
def late_write_of_a_form(run: Stream) -> Iterator[Hazard]:
    for earlier, _, at, _, code in _overwrites(run):
        if run.distance(earlier, at) == 1 and (instruction := run.commits[earlier].instruction):
            yield from reordered(run, "WAW", gpr(code), earlier, at, (instruction.form.mnemonic,))


@family("a GPR that is read as {} is then overwritten by {}, at distance", ROLES, _OF_EACH_SPEED[:2], NEAR)
def early_write(run: Stream) -> Iterator[Hazard]:
    readers: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for at, commit in run.completed:
        for kind, code, _ in results_of(commit):
            for earlier, role in readers.pop(code, [])[-len(NEAR) :] if 0 < code < GPR_COUNT else ():
                yield from reordered(run, "WAR", gpr(code), earlier, at, (role, kind, run.distance(earlier, at)))
        for role, code, _ in sources_of(commit):
            readers[code].append((at, role))


@family(
    "{} goes to {}, and a source with that code is read at distance",
    _PUSHERS,
    [DESTINATION_NAMES[0], *DESTINATION_NAMES[GPR_COUNT:]],
    (1, 2),
)
def lost_result_forwarded(run: Stream) -> Iterator[Hazard]:
    last: dict[int, tuple[int, str, int]] = {}
    for at, commit in run.completed:
        for code, right in commit.reads:
            if code in last and last[code][2] != right:
                earlier, kind, wrong = last[code]
                yield _misread(run, at, code, wrong, (kind, DESTINATION_NAMES[code], run.distance(earlier, at)))
        last |= {code: (at, kind, value) for kind, code, value in results_of(commit) if not 0 < code < GPR_COUNT}
