"""Lanes that share an address, whose order is left open: each case allows every order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random

from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.stimulus import descriptor
from avs.fill.plans.tlsu.contents import DATA, holding
from avs.fill.plans.tlsu.legal import CAS, MASKED_SCATTER, SCATTER, one_row
from avs.fill.plans.tlsu.scene import Scene, Trials, block_plan, cases
from avs.model import Outcome
from avs.model.numerics.formats import U32
from avs.model.tile.storage import TILE_NAMES


def _any_winner(scene: Scene, address: int, values: Sequence[int]) -> Scene:
    def outcomes(outcome: Outcome) -> Iterator[Outcome]:
        for value in values:
            state = outcome.state.copy()
            state.memory.write(address, value.to_bytes(4, "little"))
            yield outcome._replace(state=state)

    return scene.but(also=outcomes)


def _repeated_stores(name: str, rng: Random) -> Trials:
    scenes = {}
    active = [1, 1, 1, 0] if name == MASKED_SCATTER else [1, 1, 1, 1]
    for control in (), ("B.CATR atomic",):
        scene = one_row(rng, name, U32, U32, [8, 0, 8, 8], active=active).but(extra=control)
        rivals = [int(scene.tile("M#1").data[0, lane]) for lane in (0, 2, 3) if active[lane]]
        scenes["atomic" if control else "not atomic"] = _any_winner(scene, DATA + 8, rivals)
    yield from cases("Of the active lanes that share an address, any one wins, whole", scenes)
    if name == MASKED_SCATTER:
        alone = {
            f"only lane {n} active": one_row(rng, name, U32, U32, [4] * 3, active=[n == 0, n == 1, n == 2])
            for n in range(3)
        }
        yield from cases("A lane that is not active never wins", alone)


def _in_any_order(rng: Random, held: int, expected: Sequence[int], replacements: Sequence[int]) -> Scene:
    """Lanes that all compare and swap one word."""
    shape = descriptor(U32, (1, len(expected)))
    scene = one_row(rng, CAS, U32, U32, [0] * len(expected))
    scene.given.memory.write(DATA, held.to_bytes(4, "little"))

    def outcomes(outcome: Outcome) -> Iterator[Outcome]:
        number = TILE_NAMES.index("N#1")
        for order in permutations(range(len(expected))):
            state, word = outcome.state.copy(), held
            seen = state.tiles[number].data.copy()
            for lane in order:
                seen[0, lane], word = word, replacements[lane] if word == expected[lane] else word
            state.memory.write(DATA, word.to_bytes(4, "little"))
            state.tiles[number] = replace(state.tiles[number], data=seen)
            yield outcome._replace(state=state)

    return (
        scene.with_tile("U#1", holding(shape, expected))
        .with_tile("M#1", holding(shape, replacements))
        .but(also=outcomes)
    )


def _repeated_swaps(rng: Random) -> Iterator[Trial]:
    a, b, c, d = rng.sample(range(1, 1000), 4)
    yield from cases(
        "Lanes that share an address take turns in some order, and each sees what the ones before it left",
        {
            "two that expect the same": _in_any_order(rng, a, [a, a], [b, c]),
            "one that expects the other's value": _in_any_order(rng, a, [a, b], [b, c]),
            "a chain of three": _in_any_order(rng, a, [b, a, c], [c, b, d]),
            "three of which none matches": _in_any_order(rng, a, [b, c, d], [c, d, b]),
        },
    )


def plans() -> Iterator[Plan]:
    for name in SCATTER, MASKED_SCATTER:
        summary = f"{name} lets any lane win a shared address"
        yield block_plan(f"BSTART.{name}", "DUP-001", summary, partial(_repeated_stores, name))
    yield block_plan(f"BSTART.{CAS}", "DUP-001", f"{CAS} serialises the lanes at one address", _repeated_swaps)
