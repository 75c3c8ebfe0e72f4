"""A legal scene for each form of each operation. Whatever a transfer must not touch lies between what it must."""

from collections.abc import Sequence
from random import Random

import numpy as np

from avs.case import Leeway
from avs.fill.plan import state
from avs.fill.plans.tiles.stimulus import descriptor, padded
from avs.fill.plans.tlsu.contents import DATA, holding, memory_of, random_tile, shared_tile, unlike
from avs.fill.plans.tlsu.scene import Scene, SharedOperand
from avs.model import DataType, Layout, Memory
from avs.model.block.data_attributes import LAYOUTS
from avs.model.numerics.formats import PRED, U16, U32
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.model.tile.cube_layout import CUBE_LAYOUTS
from avs.model.tile.descriptors import Descriptor
from avs.model.tile.header import Pad
from avs.model.tile.tlsu.footprint import dense_stride, element_size

SHARED = 37
"""The Shared register that scenes use."""
FIRST_PE = 0b1000
GATHER, MASKED_GATHER, CAS = "MGATHER", "MGATHER.MASK", "MGATHER.CAS"
SCATTER, MASKED_SCATTER = "MSCATTER", "MSCATTER.MASK"
LAYOUT_NAMES = {layout: name for name, layout in LAYOUTS.items()}
OTHER_LAYOUTS = Layout.COLUMN_MAJOR, Layout.ZN, Layout.NZ


def small(dtype: DataType = U16, layout: Layout = Layout.ROW_MAJOR) -> Descriptor:
    return descriptor(dtype, (2, 3), layout=layout)


def quartered(dtype: DataType = U16) -> Descriptor:
    """A tile with one short valid row in each PE's quarter."""
    return descriptor(dtype, (4, 2), 256 // dtype.bits)


def _shaped(start: str, shape: Descriptor, to_memory: bool = False) -> Scene:
    """The dimensions and the B.DATR that describe a tile."""
    name, cube = LAYOUT_NAMES[shape.layout], shape.layout in CUBE_LAYOUTS
    return Scene(
        start,
        shape.dtype,
        state(),
        (shape.valid[1], shape.valid[0], None if cube else shape.shape[1]),
        attributes=None if name == "ND" else f"{name}2ND" if to_memory else f"ND2{name}",
        dimensions_read=2 if cube else 3,
    )


def strided(rng: Random, scene: Scene, stride: int | None = None, base: int | None = None) -> Scene:
    """The scene with a base and a stride in bytes, and memory filled over and just past its rows."""
    assert scene.dtype
    columns, rows = scene.dimensions[0] or 1, scene.dimensions[1] or 1
    size, length = element_size(scene.dtype), dense_stride(scene.dtype, columns)
    stride = length + 2 * size if stride is None else stride
    base = DATA + size * (1 + 2 * rng.randrange(32)) if base is None else base
    first, last = sorted([base, base + (rows - 1) * stride])
    memory = memory_of(rng, scene.dtype, first, min(last + length + size, scene.given.memory_size))
    return scene.but(gprs="a0, a1").with_gprs(a0=base, a1=stride).on(memory=memory)


def without_gprs(rng: Random, scene: Scene, columns: int) -> Scene:
    """The scene with no B.IOR, and memory where dense rows of these columns lie. a0 and a1 hold decoys."""
    assert scene.dtype
    return strided(rng, scene, dense_stride(scene.dtype, columns), 0).but(gprs=None).with_gprs(a0=DATA, a1=64)


def load(rng: Random, shape: Descriptor, stride: int | None = None, base: int | None = None) -> Scene:
    return strided(rng, _shaped("TLOAD", shape).but(capacity=shape.capacity), stride, base)


def store(rng: Random, shape: Descriptor, stride: int | None = None, base: int | None = None) -> Scene:
    scene = _shaped("TSTORE", shape, to_memory=True).but(sources=("T#1",))
    return strided(rng, scene.with_tile("T#1", random_tile(rng, shape)), stride, base)


def shared_load(rng: Random, shape: Descriptor, stride: int | None = None, base: int | None = None) -> Scene:
    return load(rng, shape, stride, base).but(capacity=0, shared=(SharedOperand(SHARED, shape.capacity),))


def shared_store(rng: Random, shape: Descriptor, stride: int | None = None, base: int | None = None) -> Scene:
    scene = _shaped("TSTORE", shape).but(shared=(SharedOperand(SHARED),))
    return strided(rng, scene.with_shared(SHARED, shared_tile(random_tile(rng, shape))), stride, base)


def prefetch(rng: Random, shape: Descriptor) -> Scene:
    return _shaped("TPREFETCH", shape).but(gprs="a0, a1").with_gprs(a0=DATA + 8 * rng.randrange(32), a1=8)


def move(rng: Random, shape: Descriptor) -> Scene:
    scene = _shaped("TMOV", shape).but(sources=("T#1",), capacity=shape.capacity)
    return scene.with_tile("T#1", random_tile(rng, shape))


def to_shared(rng: Random, shape: Descriptor, form: str = "INSERT") -> Scene:
    return move(rng, shape).but(start=f"TMOV.L2S.{form}", capacity=0, shared=(SharedOperand(SHARED, shape.capacity),))


def from_shared(rng: Random, shape: Descriptor, form: str = "EXTRACT") -> Scene:
    scene = _shaped(f"TMOV.S2L.{form}", shape).but(capacity=shape.capacity, shared=(SharedOperand(SHARED),))
    return scene.with_shared(SHARED, shared_tile(padded(random_tile(rng, shape))))


def peer_move(rng: Random, shape: Descriptor) -> Scene:
    scene = move(rng, shape).but(start="GMOV", dimensions=(None,) * 3, dimensions_read=0, gprs="a0")
    return scene.with_gprs(a0=rng.randrange(4))


def indexed(
    rng: Random,
    name: str,
    shape: Descriptor,
    index_type: DataType = U32,
    displacements: Sequence[int] = (),
    active: Sequence[int] = (),
    base: int | None = None,
) -> Scene:
    """A gather or a scatter, by its mnemonic. By default its lanes are shuffled, and every second one is active.

    The indices are in T#1, the mask or the expected values in U#1, and the values to store in M#1.
    """
    dtype, lanes, size = shape.dtype, shape.valid[0] * shape.valid[1], element_size(shape.dtype)
    displacements = displacements or [size * slot for slot in rng.sample(range(lanes + 2), lanes)]
    base = DATA + size * (1 + 2 * rng.randrange(32)) if base is None else base
    addresses = [base + displacement for displacement in displacements]
    scene = _shaped(name, shape).but(gprs="a0").with_gprs(a0=base).on(memory=_memory_at(rng, dtype, addresses))
    scene = scene.with_tile("T#1", holding(descriptor(index_type, shape.valid, layout=shape.layout), displacements))
    if name.endswith(".MASK"):
        flags = active or [lane % 2 for lane in range(lanes)]
        scene = scene.with_tile("U#1", holding(descriptor(PRED, shape.valid, shape.shape[1]), flags))
    if name.startswith("MSCATTER"):
        sources = ("M#1", "T#1", "U#1")[: 2 + name.endswith(".MASK")]
        return scene.but(sources=sources).with_tile("M#1", random_tile(rng, shape))
    scene = scene.but(capacity=shape.capacity, attributes=scene.attributes or "Zero")
    if not name.endswith(".CAS"):
        return scene.but(sources=("T#1", "U#1")[: 1 + name.endswith(".MASK")])
    # One PE only: several would race for the same addresses.
    scene = scene.but(sources=("T#1", "U#1", "M#1"), mask=FIRST_PE).with_tile("M#1", random_tile(rng, shape))
    return scene.with_tile("U#1", holding(shape, _near_misses(scene.given.memory, dtype, addresses)))


def one_row(
    rng: Random,
    name: str,
    dtype: DataType,
    index_type: DataType,
    displacements: Sequence[int],
    base: int = DATA,
    active: Sequence[int] = (),
) -> Scene:
    """One row of lanes, all active unless `active` says otherwise."""
    shape = descriptor(dtype, (1, len(displacements)))
    return indexed(rng, name, shape, index_type, displacements, active or [1] * len(displacements), base)


def _memory_at(rng: Random, dtype: DataType, addresses: Sequence[int]) -> Memory:
    """An element at each of the addresses that lie in the data area, and one after it."""
    memory, size = Memory(), element_size(dtype)
    places = sorted({address + step for address in addresses for step in (0, size)})
    for address, bits in zip(places, unlike(rng, dtype, len(places)).tolist(), strict=True):
        if DATA <= address <= DEFAULT_MEMORY_SIZE - size:
            memory.write(address, bits.to_bytes(size, "little"))
    return memory


def _near_misses(memory: Memory, dtype: DataType, addresses: Sequence[int]) -> list[int]:
    """What memory holds, but for every second lane, which misses by its lowest or its highest bit in turn."""
    size = element_size(dtype)
    misses = 0, dtype.mask & -dtype.mask, 0, 1 << dtype.mask.bit_length() - 1
    held = (int.from_bytes(memory.read(address, size), "little") for address in addresses)
    return [bits ^ misses[lane % 4] for lane, bits in enumerate(held)]


def null_padded(scene: Scene, attributes: str | None) -> Scene:
    """A gather that pads with Null, which defines an element and leaves its value open."""
    columns, rows, physical = scene.dimensions
    assert scene.dtype
    shape = descriptor(scene.dtype, (rows or 1, columns or 1), physical or 0, capacity=scene.capacity)
    loaded = scene.tile("U#1").data if scene.start.endswith(".MASK") else np.ones(shape.valid, np.uint8)
    exact = shape.filled(loaded[: shape.valid[0], : shape.valid[1]], Pad.ZERO).data
    return scene.but(attributes=attributes, leeway=Leeway(elements={"N#1": exact == 0}))
