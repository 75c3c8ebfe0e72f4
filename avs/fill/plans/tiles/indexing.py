"""The plans of TGATHER and TSCATTER."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import numpy as np

from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles.aspects import Aspect, deal
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import rejections, successes
from avs.fill.plans.tiles.moving import Maker, moving_aspects, sizes
from avs.fill.plans.tiles.stimulus import Shape, make_tile, remade, with_element
from avs.model import DataType, Tile
from avs.model.numerics.formats import U16, U64
from avs.model.tile.indexed import INDEX_TYPES
from avs.model.tile.types import named


def _indices(rng: Random, rows: int, valid: Shape, dtype: DataType = U16) -> Tile:
    """Distinct within each column. The last row is always among them."""
    columns = [rng.sample(range(rows), valid[0]) for _ in range(valid[1] - 1)]
    return make_tile(dtype, np.transpose([*columns, range(rows - 1, rows - 1 - valid[0], -1)]))


def gathering(make: Maker, table: Shape = (3, 2), valid: Shape = (2, 2), index_type: DataType = U16) -> TileBundle:
    return make.bundle(
        "TGATHER", [make.tile(table), _indices(make.rng, table[0], valid, index_type)], valid[1], valid[0]
    )


def scattering(make: Maker, source: Shape = (2, 2), rows: int = 3, index_type: DataType = U16) -> TileBundle:
    return make.bundle("TSCATTER", [make.tile(source), _indices(make.rng, rows, source, index_type)], source[1], rows)


def _large_gathering(make: Maker, valid: Shape) -> TileBundle:
    last = valid[0] - 1
    indices = np.resize([last, 0, last // 2, last - 1, 1], valid)
    return make.bundle("TGATHER", [make.tile(valid), make_tile(U16, indices)], valid[1], valid[0])


def _large_scattering(make: Maker, valid: Shape) -> TileBundle:
    """Turns its source upside down."""
    indices = np.indices(valid)[0, ::-1]
    return make.bundle("TSCATTER", [make.tile(valid), make_tile(U16, indices)], valid[1], valid[0])


def _gathered_rows(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    bundle = gathering(make).with_source(1, make_tile(U16, [[2, 0], [2, 1]]))
    bundles = {
        "a wider source": gathering(make, (5, 4), (3, 3)),
        "more results than rows": gathering(make, (2, 2), (1, 2))
        .with_source(1, make_tile(U16, [[1, 0], [0, 0], [1, 1]]))
        .with_dimension(1, 3),
        "an element that no index names is undefined": bundle.with_source(0, with_element(bundle.source(0), None)),
    }
    yield from successes("An index chooses a row of the source, in its own column", bundles)
    bundles = {
        "a narrower source": bundle.with_source(0, make.tile((3, 1), pad=7)),
        "a named element is undefined": bundle.with_source(0, with_element(bundle.source(0), None, (1, 1))),
    }
    yield from rejections("Every element that an index names is valid and defined", bundles)


def _scattered_rows(rng: Random) -> Iterator[Trial]:
    make = Maker(rng)
    bundles = {"into more rows": scattering(make, (3, 3), 7), "a permutation": scattering(make, (4, 2), 4)}
    bundles["past row 256"] = scattering(Maker(rng, shape=(512, 1)), (2, 1), 259)
    yield from successes("An index chooses a row of the result, and all other elements, padding too, are zero", bundles)
    bundles = {f"{columns} valid columns": scattering(make).with_dimension(0, columns) for columns in (1, 3)}
    yield from rejections("The result has the source's valid columns", bundles)


def _duplicates(rng: Random) -> Iterator[Trial]:
    bundle = scattering(Maker(rng), (3, 2), 4)
    twice = {"in the first column": [[1, 0], [2, 1], [1, 2]], "in the last column": [[0, 1], [1, 3], [2, 3]]}
    bundles = {name: bundle.with_source(1, make_tile(U16, indices)) for name, indices in twice.items()}
    yield from rejections("No column names a row twice", bundles)
    across = bundle.with_source(1, make_tile(U16, [[3, 3], [0, 0], [1, 1]]))
    yield across.trial("in two columns", "Different columns may name the same row")


def _index_types(legal: Callable[..., TileBundle], rng: Random) -> Iterator[Trial]:
    bundles = {f"{dtype} indices": legal(Maker(rng), index_type=dtype) for dtype in INDEX_TYPES}
    yield from successes("Indices are integers of 16 bits or more, whatever the values' type", bundles)
    bundles = {f"{dtype} indices": legal(Maker(rng), index_type=dtype) for dtype in named("U8 S8 FP16 BF16 FP32 FP64")}
    yield from rejections("Indices have no other type", bundles)


def _index_range(legal: Callable[..., TileBundle], wrong: dict[str, tuple[str, int]], rng: Random) -> Iterator[Trial]:
    bundles = {}
    for name, (type_name, bits) in wrong.items():
        bundle = legal(Maker(rng), index_type=named(type_name)[0])
        bundles[name] = bundle.with_source(1, with_element(bundle.source(1), bits))
    return rejections("An index, at its full width, is one of the valid rows", bundles)


def _index_bits(legal: Callable[..., TileBundle], rng: Random) -> Iterator[Trial]:
    bundle = legal(Maker(rng), index_type=U64)
    one = bundle.with_source(0, remade(bundle.source(0), values=[[7]])).but(dimensions=(1, 1, 8))
    bundles = {f"bit {bit}": one.with_source(1, make_tile(U64, [[1 << bit]])) for bit in range(U64.bits)}
    return rejections("No bit of an index is ignored", bundles)


def _index_shape(legal: Callable[..., TileBundle], rng: Random) -> Iterator[Trial]:
    bundle = legal(Maker(rng))
    shapes = {
        "a row of indices too many": [[0, 1], [1, 2], [2, 0]],
        "a column of indices too many": [[0, 1, 2], [1, 2, 0]],
    }
    bundles = {name: bundle.with_source(1, make_tile(U16, indices)) for name, indices in shapes.items()}
    return rejections("There is one index for each element that moves", bundles)


_NEGATIVE = {f"-1 in {name}": (name, 2 ** int(name[1:]) - 1) for name in ("S16", "S32", "S64")} | {
    "the least S16": ("S16", 0x8001)
}
_TOO_GREAT = {
    "the first row past the valid ones": ("U16", 3),
    "row 1 in the low byte": ("S16", 0x101),
    "row 1 in the low 16 bits": ("U32", 0x1_0001),
}


def _index_aspects(legal: Callable[..., TileBundle]) -> dict[str, Aspect]:
    return {
        "indices": Aspect("the types of its indices", partial(_index_types, legal)),
        "negative": Aspect("negative indices", partial(_index_range, legal, _NEGATIVE)),
        "range": Aspect("indices past the valid rows", partial(_index_range, legal, _TOO_GREAT)),
        "bits": Aspect("every bit of an index", partial(_index_bits, legal)),
        "count": Aspect("the shape of its indices", partial(_index_shape, legal)),
    }


def plans() -> Iterator[Plan]:
    own = {"rows": Aspect("the rows that it reads", _gathered_rows), "large": sizes("TGATHER", _large_gathering)}
    ids = {"ROWS": "rows", "NEGATIVE": "negative", "STAGE2-DECODED": "indices range bits", "TYPES": "types indices"}
    yield from deal("TGATHER", moving_aspects("TGATHER", gathering, **own, **_index_aspects(gathering)), ids)
    own = {"rows": Aspect("the rows that it writes", _scattered_rows), "twice": Aspect("repeated rows", _duplicates)}
    own["large"] = sizes("TSCATTER", _large_scattering, largest=False)
    ids = {"ROWS": "rows", "DUP": "twice", "STAGE2-DECODED": "indices range bits", "TYPES": "types indices"}
    yield from deal("TSCATTER", moving_aspects("TSCATTER", scattering, **own, **_index_aspects(scattering)), ids)
