"""From the results that the model marks as open, the leeway of a case's final state.

An open value is followed along its queue, and until it is overwritten, but not into what is computed from it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from avs.case import Expectation, Leeway
from avs.compare.places import named_tiles
from avs.model import Commit, Outcome, State
from avs.model.bits import WORD_MASK
from avs.model.registers import GPR_COUNT, GPR_NAMES, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.system.registers import Ssr


def expectations(
    outcome: Outcome, commits: Sequence[Commit], stated: Leeway, *, approximate: bool, racing: bool
) -> Iterator[Expectation]:
    """The outcome with all its leeway. A narrow signed value that is open needs one expectation for each sign."""
    marked = [commit for commit in commits if commit.latitude]
    if not marked:
        yield Expectation(outcome, stated)
        return
    values = _open_values(commits, outcome.state)
    bits = {name: _varying_bits(each) for name, each in values.items()} | {
        "core_state": _open_flags(commits) << NUMERIC_FLAGS_SHIFT & ~outcome.state.core_state
    }
    bits |= {name: mask | bits.get(name, 0) for name, mask in stated.bits.items()}
    memory, elements, ulps = set(stated.memory), dict(stated.elements), dict(stated.ulps)
    for commit in marked:
        assert commit.latitude
        latitude, name = commit.latitude, _name_of_result(commit, outcome.state)
        if latitude.contested and not racing:
            continue
        for address, rivals in latitude.contested.items():
            memory.update(range(address, address + len(min(rivals))))
        if name and latitude.elements is not None:
            elements[name] = latitude.elements | elements.get(name, False)
        if name and latitude.ulps and approximate:
            ulps.setdefault(name, latitude.ulps)
    leeway = Leeway({name: mask for name, mask in bits.items() if mask}, frozenset(memory), elements, ulps)
    extended = [name for name, each in values.items() if each.start < 0 and bits[name] != WORD_MASK]
    for flips in product((False, True), repeat=len(extended)):
        flipped = {name for name, flip in zip(extended, flips, strict=True) if flip}
        yield Expectation(outcome._replace(state=_inverted(outcome.state, flipped)), leeway)


def _varying_bits(values: range) -> int:
    """Those that differ between values of one sign; or all, if no bit is an extension."""
    return WORD_MASK if values.stop - values.start > WORD_MASK else values.stop - 1


def _open_values(commits: Sequence[Commit], state: State) -> dict[str, range]:
    found: dict[str, range | None] = {}
    pushed: dict[int, list[range | None]] = {PUSH_T: [], PUSH_U: []}
    for commit in commits:
        values = commit.latitude.values if commit.latitude else None
        for code, _ in commit.writes:
            if code in pushed:
                pushed[code] = [values, *pushed[code][: QUEUE_DEPTH - 1]]
            elif 0 < code < GPR_COUNT:
                found[GPR_NAMES[code]] = values
    for name, code, entries in ("t", PUSH_T, state.t), ("u", PUSH_U, state.u):
        found |= {f"{name}#{age}": values for age, values in enumerate(pushed[code][: len(entries)], 1)}
    return {name: values for name, values in found.items() if values is not None}


def _open_flags(commits: Sequence[Commit]) -> int:
    flags = 0
    for commit in commits:
        if Ssr.CORE_STATE in commit.system_writes:
            flags = 0
        flags |= commit.latitude.flags if commit.latitude else 0
    return flags


def _name_of_result(commit: Commit, state: State) -> str | None:
    results = [tile for _, tile in commit.tiles.results[:1]] if commit.tiles else []
    return next((name for name, tile in named_tiles(state) if results and tile is results[0]), None)


def _inverted(state: State, names: set[str]) -> State:
    def inverted(name: str, value: int) -> int:
        return value ^ WORD_MASK if name in names else value

    t, u = (
        tuple(inverted(f"{name}#{age}", value) for age, value in enumerate(entries, 1))
        for name, entries in (("t", state.t), ("u", state.u))
    )
    return replace(state, gpr=list(map(inverted, GPR_NAMES, state.gpr)), t=t, u=u)
