"""Loads, stores and prefetches: where their rows lie, and which element faults."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.tlsu.kinds import CUBE, LOCAL, SHARED, faulting_at, kinds_of, telling, transfer, trials
from avs.model import DataType, Layout, Rule
from avs.model.fields import PAGE_SIZE
from avs.model.numerics.formats import FP16, FP32, U4X2, U8, U16, U32, U64, Bits
from avs.model.registers import GPR_NUMBERS
from avs.model.state import DEFAULT_MEMORY_SIZE as END
from avs.model.tile.operation import Operation
from avs.model.tile.tlsu.footprint import dense_stride, element_size
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import DATA
from avs.stimulus.recipes.transfers import TLOAD, TPREFETCH, TSTORE
from avs.stimulus.tiles import Shape
from avs.stimulus.trial import Trial, state
from avs.vector_file.read_tile import repeated

_STRIDED = TLOAD, TSTORE
_WIDTHS = U4X2, U8, FP16, FP32, U64


def _kinds(operation: Operation, dtype: DataType = U16) -> list[str]:
    return [kind for kind in kinds_of(operation, dtype) if kind in (LOCAL, SHARED, CUBE)]


def _equal_rows(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """Stored rows that overlap may land in any order."""
    return repeated(telling(rng, dtype, (1, shape[1])), shape)


@aspect("The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense", of=_STRIDED)
def strides(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in kinds_of(operation):
        make = partial(transfer, rng, operation, kind)
        aliased = make(U16, (3, 3), stride=0, elements=_equal_rows)
        bundles = {
            "an odd stride": make(U8, (3, 3), stride=7),
            "rows that touch": make(FP16, (3, 3), stride=6),
            "a negative stride": make(U16, (3, 3), base=DATA + 40, stride=-10),
            "other registers": make(FP32, stride=36).but(registers=("x3", "sp")),
            "a register that holds zero": aliased,
            "the zero register": aliased.but(registers=("a0", "zero")).on(gpr=state(a1=8).gpr),
        }
        bundles |= {f"a stride of {1 << bit}": make(U16, (2, 2), stride=1 << bit) for bit in range(2, 19)}
        if operation is TLOAD:
            bundles["rows that overlap"] = make(U16, (3, 5), stride=4)
        for dtype in U8, FP32, U4X2:
            dense = make(dtype, (5, 3), base=0, stride=dense_stride(dtype, 3 if kind == CUBE else 4))
            bundles[f"no B.IOR, in {dtype}"] = dense.but(scalars=None).on(gpr=state(a0=DATA, a1=64).gpr)
        yield from trials(bundles, lead=f"{kind}, ")
        wide = {f"a stride with bit {bit}": make(U32, (2, 1)).with_scalar(1, 1 << bit | 8) for bit in (31, 32, 47, 62)}
        wide |= {f"a base with bit {bit}": make(U32, (1, 1)).with_scalar(0, 1 << bit | DATA) for bit in (31, 32, 63)}
        wide["the highest base"] = make(U32, (1, 1)).with_scalar(0, -4)
        yield from trials(wide, Rule.ACCESS_IN_MEMORY, lead=f"{kind}, ")


@aspect("The stride counts bytes, however wide the elements are", of=_STRIDED)
def word_strides(rng: Random, operation: Operation) -> Iterator[Trial]:
    overlapping = (0, 4) if operation is TLOAD else ()
    for kind, stride in product(_kinds(operation), (12, 64, -20, PAGE_SIZE, 1 << 15, 1 << 16, *overlapping)):
        bundle = transfer(rng, operation, kind, FP32, (2, 3), base=DATA + 40, stride=stride)
        yield bundle.trial(f"{kind}, FP32, a stride of {stride}")


@aspect("A row may start anywhere, and cross the end of a line, a page or any power of two", of=_STRIDED)
def boundaries(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in _WIDTHS:
        size, columns = element_size(dtype), 5
        for kind in _kinds(operation, dtype):
            make = partial(transfer, rng, operation, kind, dtype)
            bundles = {
                f"a row across {edge:#x}": make((3, columns), base=edge - 8 * size, stride=7 * size)
                for edge in (DATA + 64, 2 * DATA, PAGE_SIZE, 1 << 15, 1 << 16)
            }
            ending = PAGE_SIZE - dense_stride(dtype, columns)
            bundles["a row that ends a page"] = make((2, columns), base=ending, stride=64 + size)
            long = make((2, 136 * 8 // dtype.bits + 1), layout=Layout.CUBE_M16 if kind == CUBE else Layout.ROW_MAJOR)
            yield from trials(bundles | {"rows of three lines": long}, lead=f"{kind}, {dtype}, ")


@aspect("Each row starts at a whole byte, and an even column is the low half of its byte", of=_STRIDED)
def nibbles(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in _kinds(operation):
        make = partial(transfer, rng, operation, kind, U4X2)
        bundles = {
            "odd rows apart": make((3, 5), stride=5),
            "odd rows that touch": make((4, 3), stride=2),
            "even rows that touch": make((3, 8), stride=4),
            "one column and no B.IOR": make((4, 1), base=0, stride=1).but(scalars=None),
            "six columns in the last three bytes": make((1, 6), base=END - 3, end=END),
        }
        yield from trials(bundles, lead=f"{kind}, ")
        yield make((1, 7), base=END - 3, end=END).trial(f"{kind}, a seventh column", breaks=Rule.ACCESS_IN_MEMORY)


@aspect("Every valid element, and no other, is checked before any is transferred", of=_STRIDED)
def faults(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Mostly a single element faults, so that its address is not left open."""
    for kind in _kinds(operation):
        make, lead = partial(transfer, rng, operation, kind, end=END), f"{kind}, "
        misaligned = {
            "the first row misaligned": make(U32, (2, 1), base=DATA + 2, stride=6),
            "the middle row misaligned": make(U32, (3, 1), base=DATA, stride=6),
            "the last row misaligned": make(U16, (2, 1), base=DATA, stride=5),
            "misaligned across the end": make(U32, (1, 1), base=END - 2),
        }
        for dtype, offset in product(_WIDTHS, (1, 2, 4)):
            if offset < element_size(dtype) and kind in kinds_of(operation, dtype):
                misaligned[f"{dtype} off by {offset}"] = make(dtype, (1, 1), base=DATA + offset)
        yield from trials(misaligned, Rule.ACCESS_ALIGNED, lead=lead)
        every = make(U16, (2, 2), base=DATA + 1, stride=8).trial(f"{lead}all misaligned", breaks=Rule.ACCESS_ALIGNED)
        yield faulting_at(every, (DATA + offset for offset in (1, 3, 9, 11)))
        outside = {
            "the first row past memory": make(U16, (3, 1), base=END, stride=-4),
            "the middle row past memory": make(U16, (3, 1), stride=2**63),
            "the last element past memory": make(U16, (2, 3), base=END - 12, stride=8),
            "the last of 2 KiB past memory": make(U32, (31, 16), base=END - 31 * 64 + 4, stride=64),
        }
        yield from trials(outside, Rule.ACCESS_IN_MEMORY, lead=lead)
        fitting = make(U16, (2, 3), base=END - 14, stride=8)
        yield fitting.trial(f"{lead}the last element ends memory", tags=[Tag.MEMORY_BOUND])
    if operation is TLOAD:
        both = transfer(rng, operation, LOCAL, FP32, (1, 1), base=DATA + 1).with_dimension(2, 3)
        yield both.trial("local, a bad shape and a bad address", breaks=Rule.DESTINATION_WHOLE_ROWS)


def _prefetch(rng: Random, dtype: DataType, valid: Shape, base: int, stride: int = 0) -> Bundle:
    return transfer(rng, TPREFETCH, LOCAL, dtype, valid).but(scalars=(base, stride)).on(memory_size=END)


@aspect("A prefetch covers rows that lie a stride of elements apart, which shows in where it faults", of=[TPREFETCH])
def footprints(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Each at the very end of memory, and then one access further. A last half byte has no second element."""
    rows = [(dtype, (1, 5), 0) for dtype in operation.types]
    rows += [(U32, (3, 2), 5), (U16, (4, 3), 300), (U8, (1, 2), 0), (U4X2, (2, 2), 3), (U4X2, (2, 1), 7)]
    for dtype, valid, stride in [*rows, (U8, (3, 2), 0), (U8, (259, 3), 5), (U16, (2, 515), 600)]:
        span = dense_stride(dtype, (valid[0] - 1) * stride + valid[1])
        name, at = f"{dtype}, {valid[0]} by {valid[1]}", partial(_prefetch, rng, dtype, valid, stride=stride)
        yield at(END - span).trial(f"{name}, at the end of memory", tags=[Tag.MEMORY_BOUND])
        yield at(END - span + element_size(dtype)).trial(f"{name}, one further", breaks=Rule.ACCESS_IN_MEMORY)
    yield from trials({f"a stride of {n}": _prefetch(rng, U32, (3, 2), DATA + 64, n) for n in (3, -3)})


@aspect("One bad element, in any PE, makes a prefetch fault as a load would", of=[TPREFETCH])
def prefetch_faults(rng: Random, operation: Operation) -> Iterator[Trial]:
    at = partial(_prefetch, rng)
    wide = [dtype for dtype in operation.types if dtype.bits > 8]
    misaligned = {f"{dtype} misaligned": at(dtype, (1, 1), DATA + dtype.bits // 16) for dtype in wide}
    misaligned |= {"U32 off by one": at(U32, (1, 1), DATA + 1), "misaligned across the end": at(U32, (1, 1), END - 2)}
    yield from trials(misaligned, Rule.ACCESS_ALIGNED)
    twice = at(U16, (2, 1), DATA + 1, 4).trial("two rows misaligned", breaks=Rule.ACCESS_ALIGNED)
    yield faulting_at(twice, [DATA + 1, DATA + 9])
    outside = {
        "the first row past memory": at(U16, (3, 1), END, -4),
        "the middle row past memory": at(U16, (3, 1), DATA, 2**62),
        "the last row past memory": at(U16, (2, 1), DATA, 2**32),
        "the highest base": at(U8, (1, 1), -1),
        "a stride with every bit set": at(U8, (2, 1), 0, -1),
    }
    for pe, (role, name) in product((1, 2, 3), {"base": "a0", "stride": "a1"}.items()):
        valid = (1 + (role == "stride"), 1)
        outside[f"the {role} of PE {pe}"] = at(U8, valid, DATA, 1).on(pe_gprs={(pe, GPR_NUMBERS[name]): END})
    yield from trials(outside, Rule.ACCESS_IN_MEMORY)


@aspect("Without B.IOR the base is zero and the stride LB2; LB0 and LB1 are 1, and LB2 is LB0", of=[TPREFETCH])
def prefetch_defaults(rng: Random, operation: Operation) -> Iterator[Trial]:
    lone = _prefetch(rng, U32, (1, 1), END - 4, 1)
    fitting = lone.but(dimensions=(1, 16, 64), scalars=None).on(gpr=state(a0=END + 1, a1=1).gpr)
    over = fitting.with_dimension(1, 17)
    zeros = over.but(registers=("zero", "zero"), scalars=(0, 0))
    yield from trials({"16 rows of 256 bytes": fitting, "17 rows and zero registers": zeros}, None, Tag.MEMORY_BOUND)
    yield over.trial("17 rows of 256 bytes", breaks=Rule.ACCESS_IN_MEMORY)
    bare, tag = lone.but(dimensions=(None, None, None)), Tag.DEFAULT_DIMENSIONS
    yield bare.trial("no dimensions", tags=[tag, Tag.MEMORY_BOUND])
    yield bare.with_scalar(0, END).trial("no dimensions, one further", breaks=Rule.ACCESS_IN_MEMORY, tags=[tag])
    yield fitting.but(dimensions=(4, 1, None)).trial("4 columns and no LB2", tags=[tag])
    cancelled = lone.but(capacities=(128,), mask=0).with_scalar(0, DATA + 1)
    yield cancelled.trial("a binding for no PE cancels the bundle")
