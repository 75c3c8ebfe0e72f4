"""What must not carry over: a bundle's attributes, a path not taken, the words behind a trap, and a counter's past."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from typing import Any

from avs.dut_adapters.faulty.pipeline.hazard import Hazard, Mistake, Stream, family, leaving
from avs.dut_adapters.faulty.pipeline.registers import gpr
from avs.dut_adapters.faulty.pipeline.roles import PRODUCERS, path_of, results_of, unit_of
from avs.model import Commit, Core, Word
from avs.model.block.sequencer import Bundle, Transfer
from avs.model.faults import Trap
from avs.model.registers import GPR_COUNT, PUSH_T, PUSH_U
from avs.model.tile.header import DataAttributes, Header

_DATA_FIELDS = [name for name in DataAttributes._fields if name != "canonicalize"]
_HEADER_FIELDS = (
    "LB0",
    "LB1",
    "LB2",
    "scalars",
    "post_processing",
    "pe_mask",
    *(f"B.DATR {name}" for name in _DATA_FIELDS),
)
_EFFECTS = "ALU", "multiply", "divide", "load", "store", "atomic", "a push of T", "a push of U"
_TRANSFERS = "a jump", "a direct bundle", "a conditional bundle"
_DEPTH, _SIZES = 4, (16, 32, 64, 128, 256)
_COUNTED = *_EFFECTS, "floating", "system register", "frame save", "frame restore", "VEC", "TLSU"


def _before(change: Callable[[Core], object]) -> Mistake:
    @contextmanager
    def mistake(core: Core) -> Iterator[None]:
        change(core)
        yield

    return mistake


def _field(header: Header, name: str) -> Any:
    if name.startswith("LB"):
        return header.dimensions[int(name[2])]
    return (
        getattr(header.attributes or DataAttributes(), name[7:]) if name.startswith("B.DATR") else getattr(header, name)
    )


def _inheriting(name: str, value: Any) -> Mistake:
    def change(core: Core) -> None:
        header = core.sequencer.bundle.open_header() if core.sequencer.bundle else Header()
        if name.startswith("LB"):
            header.dimensions[int(name[2])] = value
        elif name.startswith("B.DATR"):
            header.attributes = (header.attributes or DataAttributes())._replace(**{name[7:]: value})
        else:
            setattr(header, name, value)

    return _before(change)


@family("the last tile bundle had another {}, and was ended by", _HEADER_FIELDS, ("a stop", "a start"))
def attribute_carried_over(run: Stream) -> Iterator[Hazard]:
    last: tuple[Header, str] | None = None
    for at, commit in run.completed:
        if commit.tiles:
            for name in _HEADER_FIELDS if last else ():
                if last and (old := _field(last[0], name)) not in (None, _field(commit.tiles.header, name)):
                    yield Hazard((name, last[1]), at, _inheriting(name, old))
            last = commit.tiles.header, "a start" if commit.bundle_after else "a stop"


def _ends(commit: Commit) -> Bundle | None:
    return commit.bundle if commit.bundle is not commit.bundle_after else None


@family("a bundle that does not set it follows one with another", ("condition", "target"))
def control_carried_over(run: Stream) -> Iterator[Hazard]:
    def inheriting(name: str, value: object) -> Mistake:
        return _before(lambda core: setattr(core.sequencer.bundle, name, value))

    last = None
    for at, commit in run.completed:
        if bundle := _ends(commit):
            if (
                last
                and last.condition_set
                and last.taken
                and bundle.transfer is Transfer.CONDITIONAL
                and not bundle.condition_set
            ):
                yield Hazard(("condition",), at, inheriting("taken", True))
            if last and last.target_set and bundle.transfer is Transfer.DIRECT and not bundle.target_set:
                yield Hazard(("target",), at, inheriting("target", last.target))
            last = bundle


def _effect_of(run: Stream, word: Word) -> str:
    if not (instruction := run.isa.decode(word)):
        return ""
    pushes = [
        f"a push of {queue}" for queue, code in (("T", PUSH_T), ("U", PUSH_U)) if code in instruction.destinations
    ]
    return pushes[0] if pushes else path_of(instruction.form).name


def _also_running(word: Word) -> Mistake:
    def change(core: Core) -> None:
        address, sequencer = core.state.tpc, copy(core.sequencer)
        core.sequencer.bundle = None
        with suppress(Trap):
            core.execute(word)
        core.state.tpc, core.sequencer = address, sequencer

    return _before(change)


def _taken(run: Stream) -> list[tuple[int, str]]:
    found = []
    for at, commit in run.completed:
        if commit.next_address != commit.address + commit.word.size:
            bundle = _ends(commit)
            found.append((at, _TRANSFERS[0 if not bundle else 1 + (bundle.transfer is Transfer.CONDITIONAL)]))
    return found


@family("{} is taken, and the next word, or the one after a start, is", _TRANSFERS, _EFFECTS, needs_effect=False)
def wrong_path_committed(run: Stream) -> Iterator[Hazard]:
    """A device that is handed words knows only those that it has been given before."""
    for at, transfer in run.memo(_taken):
        known = {commit.address: commit.word for commit in run.commits[max(0, at - 64) : at]}
        address = run.commits[at].address + run.commits[at].word.size
        if (word := known.get(address)) and transfer != _TRANSFERS[0]:
            word = known.get(address + word.size)
        if word:
            yield Hazard((transfer, _effect_of(run, word)), at, _also_running(word))


def _cancelled(run: Stream, at: int, cause: str) -> Iterator[Hazard]:
    for earlier in range(max(0, at - 2 * _DEPTH), at):
        for kind, code, value in results_of(run.commits[earlier]):
            if (
                0 < code < GPR_COUNT
                and run.moments[at].after.gpr[code] == value != run.moments[earlier].before.gpr[code]
            ):
                mistake = leaving(gpr(code), run.moments[earlier].before.gpr[code])
                yield Hazard((kind, cause, run.distance(earlier, at)), at, mistake)


@family(
    "{} is on its way when {} is taken, at distance", PRODUCERS, (*_TRANSFERS, "a trap"), (1, 2, 3), needs_effect=False
)
def result_cancelled(run: Stream) -> Iterator[Hazard]:
    traps = [(at, "a trap") for at, commit in enumerate(run.commits) if commit.trap]
    for at, cause in (*run.memo(_taken), *traps):
        yield from _cancelled(run, at, cause)


@family("{} lies behind a trap, at distance", _EFFECTS, range(1, _DEPTH + 1), needs_effect=False)
def effect_behind_a_trap(run: Stream) -> Iterator[Hazard]:
    for distance, word in enumerate(run.behind[:_DEPTH], 1):
        yield Hazard((_effect_of(run, word), distance), len(run.commits) - 1, _also_running(word))


@contextmanager
def _dropped(core: Core) -> Iterator[None]:
    state, old = core.state, core.state.copy()
    yield
    state.gpr, state.t, state.u, state.memory, state.tiles = old.gpr, old.t, old.u, old.memory, old.tiles


def _is_plausible(unit: str, size: int) -> bool:
    """A stack of return addresses or a queue of tile operations is short, and there are only 64 names for tiles."""
    return size <= (32 if unit == "VEC" else 64 if unit.startswith(("frame", "TLSU")) else size)


@family("one more of {} than would fill a table of", _COUNTED, _SIZES, where=_is_plausible)
def counter_wraps(run: Stream) -> Iterator[Hazard]:
    counts = Counter[str]()
    for at, commit in run.completed:
        unit = unit_of(commit) if commit.tiles else _effect_of(run, commit.word)
        if counts[unit] in _SIZES:
            yield Hazard((unit, counts[unit]), at, _dropped)
        counts[unit] += 1
