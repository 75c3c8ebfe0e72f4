"""Small tile bundles whose results show what their header commands said."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from avs.fill.plans.control.common import DATA, holding
from avs.fill.plans.tiles.bundle import TileBundle, dimensions_of
from avs.fill.plans.tiles.stimulus import capacity_for, make_tile, ordinary
from avs.fill.scene import Codes, Scene
from avs.model import PTO, DataType, State, Tile, assemble
from avs.model.forms import Form
from avs.model.numerics.formats import S32, U8, U16, U32


@dataclass(frozen=True)
class MemoryBundle(TileBundle):
    """One that also needs bytes at `DATA`."""

    data: bytes = b""

    @property
    def given(self) -> State:
        return holding(super().given, DATA, self.data)


def counting(rng: Random) -> TileBundle:
    """Needs no source tile."""
    return TileBundle("TCI", U32, (), (128,), (3, 1, 4), scalars=(rng.randrange(5, 99), 0))


def filling(rng: Random, columns: int, rows: int, physical: int) -> TileBundle:
    """Its result has the shape of its dimensions."""
    capacity = capacity_for(U8, rows, physical)
    return TileBundle("TEXPANDS", U8, (), (capacity,), (columns, rows, physical), scalars=(rng.randrange(1, 99),))


def loading(rng: Random) -> TileBundle:
    return MemoryBundle("TLOAD", U16, (), (128,), (3, 2, 4), scalars=(DATA, 10), data=rng.randbytes(16))


def small_tile(rng: Random, dtype: DataType = S32) -> Tile:
    return make_tile(dtype, ordinary(rng, dtype, (2, 3)))


def applying(operation: str, *sources: Tile) -> TileBundle:
    """An operation whose result is shaped like its first source."""
    first = sources[0]
    return TileBundle(operation, first.dtype, sources, (first.capacity,), dimensions_of(first))


def stage_within(make: Callable[[Random], TileBundle], rng: Random, form: Form, codes: Codes) -> Scene | None:
    """Draws bundles until one has a word of the form. The bundle settles the codes."""
    for bundle in (make(rng) for _ in range(50)):
        words = assemble("\n".join(bundle.program))
        for at, word in enumerate(words):
            if (instruction := PTO.decode(word)) and instruction.form is form:
                return Scene(bundle.given, word, words[:at], words[at + 1 :], tags=bundle.tags)
    return None
