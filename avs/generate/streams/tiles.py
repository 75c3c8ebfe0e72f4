"""Tile dataflow: loads from where scalars store, operations on each other's results, and stores that scalars read."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from avs.case import Tag
from avs.dut_adapters.target import Feature
from avs.generate.layout import BASE, INDEX, POINTER, SCRATCH, SEEDED_BYTES
from avs.generate.tile_store import Made
from avs.generate.weaver import Weaver, stream
from avs.model import PTO, DataType, Layout
from avs.model.bits import power_of_two
from avs.model.forms import Form
from avs.model.numerics.compare import Comparison
from avs.model.numerics.formats import BF16, FP16, FP32, S8, S16, S32, U8, U16, U32
from avs.model.registers import SOURCE_NAMES
from avs.model.tile.header import Conversion, DataAttributes, Pad
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE
from avs.stimulus.bundle import Bundle
from avs.stimulus.tiles import Shape, descriptor

_TRANSFERS = "TLOAD TSTORE LDI"
_TYPES = S8, U8, S16, U16, S32, U32, FP16, BF16, FP32
_OF_ONE_SHAPE = "TADD TSUB TMUL TMAX TMIN TAND TOR TXOR TNOT TNEG TABS TRELU TADDS TSUBS TMULS TXORS TMAXS"
_REDUCING_AND_EXPANDING = [
    (f"T{axis}{reduction}", f"T{axis}EXPAND{expansion}")
    for axis in ("ROW", "COL")
    for reduction in ("SUM", "MAX", "MIN")
    for expansion in ("ADD", "SUB", "MUL")
]
_PRODUCTS = (U8, U32), (U16, U32), (S8, S32), (FP16, FP32), (BF16, FP32)
_LONGEST_ROW, _SAMPLES = 512, 4


class _Flow(NamedTuple):
    """Writes bundles in one type, on tiles of one size."""

    w: Weaver
    dtype: DataType
    dimensions: tuple[int, int, int | None]
    capacity: int

    def run(self, name: str, *sources: Made, **fields: Any) -> Made:
        """Returns the result, or the source of a store."""
        w, operation = self.w, PTO.operations[name]
        numbers = [w.tiles.number(each) for each in sources]
        results = [] if name == "TSTORE" else [w.tiles.make(w.rng, self.capacity)]
        bundle = Bundle(
            operation=operation,
            dtype=self.dtype,
            dimensions=self.dimensions,
            sources=(None,) * len(sources),
            capacities=(self.capacity,) * len(results),
            numbers=(*numbers, *(each.hand * HAND_SIZE for each in results)),
            stop=w.rng.choice([(), ("C.BSTOP",)]),  # Without one, the next start commits it.
            **fields,
        )
        w.end_bundle(stop=bool(w.rng.getrandbits(1)))
        w.emit(*bundle.program)
        return (*results, *sources)[0]

    def load(self, layout: Layout = Layout.ROW_MAJOR) -> Made:
        """The rows overlap, so that a large tile needs little data."""
        columns, rows, _ = self.dimensions
        size, rng = self.dtype.bits // 8, self.w.rng
        room = (SEEDED_BYTES - columns * size) // size
        stride = rng.randint(min(1, room // rows), room // rows)
        self._aim(size * rng.randint(0, room - stride * (rows - 1)), size * stride)
        return self.run("TLOAD", **_transfer(Conversion(Layout.ROW_MAJOR, layout)))

    def store(self, tile: Made, layout: Layout = Layout.ROW_MAJOR) -> None:
        """Some of it is folded. All of it stays in memory."""
        w, (columns, rows, _) = self.w, self.dimensions
        size = rows * (stride := columns * self.dtype.bits // 8)
        self._aim(w.tiles.reserve_memory(size), stride)
        self.run("TSTORE", tile, **_transfer(Conversion(layout, Layout.ROW_MAJOR)))
        w.bundle()
        for offset in {0, size - 1, *(w.rng.randrange(size) for _ in range(_SAMPLES - 2))}:
            w.set(INDEX, offset - offset % 8)
            w.emit(f"add {POINTER}, {INDEX}, ->{INDEX}", f"ldi [{INDEX}, 0], ->{SCRATCH}")
            w.fold(SCRATCH)

    def _aim(self, offset: int, stride: int) -> None:
        self.w.bundle()
        self.w.set(POINTER, offset)
        self.w.emit(f"add {POINTER}, {BASE}, ->{POINTER}")
        self.w.set(INDEX, stride)


def _transfer(conversion: Conversion) -> dict[str, Any]:
    plain = conversion == (Layout.ROW_MAJOR, Layout.ROW_MAJOR)
    attributes = None if plain else DataAttributes(conversion=conversion, pad=Pad.ZERO)
    return {"scalars": (0, 0), "registers": (POINTER, INDEX), "attributes": attributes}


def _note_arithmetic(w: Weaver, dtype: DataType) -> None:
    if dtype.is_float:
        w.tags.add(Tag.NUMERIC_PROFILE)
        w.tiles.leaves_flags_open = True


def _takes(w: Weaver, dtype: DataType) -> bool:
    is_claimed = not w.target.types or dtype.name.upper() in map(str.upper, w.target.types)
    return is_claimed and not (dtype.is_float and Feature.NUMERICS in w.target.lacks)


def _shape(w: Weaver, dtype: DataType, most_bytes: int) -> Shape:
    """Of any size up to that, and as often filling its tile as not."""
    elements = (1 << w.rng.randrange(CELL_BYTES.bit_length() - 1, most_bytes.bit_length())) * 8 // dtype.bits
    columns = 1 << w.rng.randrange(
        max(0, elements.bit_length() - 9), min(elements, _LONGEST_ROW * 8 // dtype.bits).bit_length()
    )
    whole = elements // columns, columns
    return whole if w.rng.getrandbits(1) else (w.rng.randint(1, whole[0]), w.rng.randint(columns // 2 + 1, columns))


@stream(weight=1, needs=_TRANSFERS, outermost=True)
def tile_dataflow(w: Weaver, forms: Sequence[Form]) -> None:
    steps = w.rng.randint(1, 3)
    most = w.tiles.most_bytes_each(tiles=2 + 2 * steps, stored=steps)
    types = [each for each in _TYPES if _takes(w, each)]
    if most < CELL_BYTES or not types:
        return w.filler(1)
    dtype = w.rng.choice(types)
    _note_arithmetic(w, dtype)
    rows, columns = _shape(w, dtype, most)
    flow = _Flow(w, dtype, (columns, rows, power_of_two(columns)), descriptor(dtype, (rows, columns)).capacity)
    live = [flow.load(), flow.load()]
    for _ in range(steps):
        live.append(_step(flow, live[-1], w.rng.choice(live[:-1])))
    for tile in w.rng.sample(live[2:], steps):
        flow.store(tile)
    return None


def _step(flow: _Flow, newest: Made, other: Made) -> Made:
    w = flow.w
    choices = [
        *((name,) for name in _OF_ONE_SHAPE.split()),
        *w.rng.sample(_REDUCING_AND_EXPANDING, 4),
        *[("TCMP", "TSEL")] * 2,
    ]
    usable = [names for names in choices if all(w.has(n) and flow.dtype in PTO.operations[n].types for n in names)]
    match w.rng.choice(usable) if usable else ():
        case ("TCMP", "TSEL"):
            attributes = DataAttributes(pad=Pad.ZERO, comparison=w.rng.choice(list(Comparison)))
            return flow.run("TSEL", flow.run("TCMP", newest, other, attributes=attributes), newest, other)
        case (reduction, expansion):
            return flow.run(expansion, other, flow.run(reduction, newest))
        case (name,) if PTO.operations[name].operands.scalars:
            return flow.run(name, newest, scalars=(0,), registers=(SOURCE_NAMES[w.any_register()],))
        case (name,):
            return flow.run(name, *w.rng.sample([newest, other], PTO.operations[name].operands.sources))
    return newest


@stream(weight=1, needs=f"TMATMUL {_TRANSFERS}", outermost=True)
def matrix_products(w: Weaver, forms: Sequence[Form]) -> None:
    unsigned_only = Feature.NUMERICS in w.target.lacks  # The ASL ignores the signs too (E14).
    pairs = [pair for pair in _PRODUCTS if all(_takes(w, each) for each in pair)]
    if not (pairs := [pair for pair in pairs if not (unsigned_only and pair[0].sign_bit)]):
        return w.filler(1)
    dtype, sums = w.rng.choice(pairs)
    most = w.tiles.most_bytes_each(tiles=3, stored=1)
    m, n, k = w.rng.randint(1, 16), *(w.rng.randint(1, w.rng.choice((4, 16, 64))) for _ in "nk")
    operands = (dtype, (m, k), Layout.CUBE_M16), (dtype, (k, n), Layout.CUBE_N8), (sums, (m, n), Layout.CUBE_M16)
    left, right, product = (
        _Flow(w, each, (shape[1], shape[0], None), descriptor(each, shape, layout=layout).capacity)
        for each, shape, layout in operands
    )
    if max(left.capacity, right.capacity, product.capacity) > most:
        return w.filler(1)
    _note_arithmetic(w, dtype)
    w.tags |= {Tag.NUMERIC_PROFILE} if dtype.sign_bit else set()
    sources = left.load(Layout.CUBE_M16), right.load(Layout.CUBE_N8)
    result = product._replace(dtype=dtype, dimensions=(m, n, k)).run("TMATMUL", *sources, extra=("B.FPATR",))
    return product.store(result, Layout.CUBE_M16)
