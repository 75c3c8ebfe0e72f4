"""What the matrix operations ask of a header and of operands, beyond the rules of every tile operation."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.products import SCALED
from avs.model import Layout, Rule
from avs.model.block.bindings import PE_MASKS
from avs.model.block.tile_start import start_mnemonic
from avs.model.numerics.control import ALL_FLAGS
from avs.model.numerics.formats import BF16, E2M1X2, E4M3, E5M2, FP16, FP32, FP64, S8, S16, U8, U16
from avs.model.tile.cube.operands import Addend
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES
from avs.model.tile.header import Conversion
from avs.model.tile.operation import Operation
from avs.model.tile.storage import HANDS, SharedTile
from avs.stimulus.breaking import lookalike, refusals
from avs.stimulus.bundle import Binding, Bundle, Shared
from avs.stimulus.product import MODE, product
from avs.stimulus.tiles import make_tile, remade
from avs.stimulus.trial import Trial, state

_M16, _M32, _N8 = CUBE_LAYOUTS
_STARTS = {start_mnemonic(each): each for each in OPERATIONS}
_OF_VECTORS = [name for name, each in _STARTS.items() if VARIANTS[each.selector].one_row]
_OF_MATRICES = [name for name in _STARTS if name not in _OF_VECTORS]


def all_refused(bundles: dict[str, Bundle]) -> list[Trial]:
    """Bundles that must each fault, on whichever rule the model meets."""
    trials = list(refusals(bundles.items()))
    if missing := bundles.keys() - {trial.name for trial in trials}:
        raise ValueError(f"these have no one fault: {sorted(missing)}")
    return trials


@aspect("The operation runs for any hands and PEs, and leaves earlier flags set", of=OPERATIONS)
def selector(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation, size=(1, 2, 1)).with_flags(ALL_FLAGS)
    for hand in HANDS:
        others = [each for each in HANDS[1:] if each != hand]
        hands = "".join(rng.choice(others) for _ in bundle.sources) + hand
        yield bundle.but(hands=hands, mask=rng.choice(PE_MASKS[1:])).trial(f"the result in hand {hand}")
    apart = [Binding((position,)) for position in range(len(bundle.sources))]
    free = bundle.but(bindings=(Binding((), 0), *apart[:-1], apart[-1]._replace(last=True)), scalars=())
    yield free.trial("each operand apart, and the result first", rule="Only the order of the sources counts")


@aspect("A matrix bundle has a B.FPATR, which asks only for what the operands allow", of=OPERATIONS)
def matrix_header(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation)
    yield bundle.but(post_processing=None).trial("no B.FPATR", breaks=Rule.FPATR_GIVEN)
    yield bundle.but(post_processing=None, mask=0).trial("no B.FPATR, for no PE")
    yield bundle.asking(transpose_left=True).trial("TransA of a local A", breaks=Rule.TRANSPOSED_LEFT_SHARED)
    yield bundle.asking(transpose_right=True).trial("TransB of a local B", breaks=Rule.TRANSPOSED_RIGHT_SHARED)
    mode = MODE["DEQF16" if bundle.accumulator is FP32 else "F322F16"]
    yield bundle.converted(mode).trial("a conversion of other sums", breaks=Rule.CONVERSION_TAKES_ACCUMULATOR)
    rule = "With a CUBE layout in B.DATR, the selector is taken for a memory operation's"
    transfer = bundle.with_attributes(conversion=Conversion(Layout.ROW_MAJOR, _M16))
    yield Trial("ND2M16", bundle.given, transfer.program, rule, tags=[Tag.VERSION_SPECIFIC]).meaning_what_it_meets()


@aspect("The right input has one of the operation's types too, of the left one's class", of=OPERATIONS)
def right_types(rng: Random, operation: Operation) -> Iterator[Trial]:
    others = [dtype for dtype in CUBE_TYPES if dtype not in operation.types]
    for dtype in rng.sample(others, 2) if VARIANTS[operation.selector][::2] != (False, Addend.NONE) else others:
        partner = next((each for each in operation.types if each.kind is dtype.kind), FP16)
        pairs = {"left": (dtype, partner), "right": (partner, dtype)}
        yield from all_refused({f"{dtype} on the {side}": product(rng, operation, *pairs[side]) for side in pairs})
    for left, right in () if operation in SCALED else ((S8, U8), (U16, FP16), (E4M3, S8)):
        yield product(rng, operation, left, right).trial(f"{left} by {right}", breaks=Rule.INPUT_CLASSES_AGREE)


@aspect("A and C are in one M layout that holds M rows, and B is in N8", of=OPERATIONS)
def cube_layouts(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation)
    wrong = {
        "A": (Layout.ROW_MAJOR, _N8),
        "B": (Layout.ROW_MAJOR, _M16),
        "C": (Layout.ROW_MAJOR, _M32),
        "the bias": [_M16],
    }
    for role in bundle.roles:
        tiles = {
            f"{role} in {each}": remade(bundle.tile(role), layout=each, columns=None) for each in wrong.get(role, ())
        }
        yield from all_refused({name: bundle.with_tile(role, tile) for name, tile in tiles.items()})


@aspect("The result's capacity limits it, and does not shape it. Unconverted, it has C's", of=OPERATIONS)
def result_capacity(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation, size=(1, 3, 1))
    larger = bundle.but(capacities=(4 * bundle.capacities[0],))
    if "C" in bundle.roles:
        yield larger.trial("larger than C", breaks=Rule.RESULT_HAS_ACCUMULATOR_CAPACITY)
        larger = larger.with_tile("C", replace(bundle.tile("C"), capacity=larger.capacities[0]))
    yield larger.trial("larger than needed")


@aspect(
    "C is read, and its register's number may not equal the code of the result's hand",
    of=[each for each in OPERATIONS if VARIANTS[each.selector].addend is Addend.ACC],
)
def accumulator_register(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = product(rng, operation, FP16, size=(1, 3, 1))
    yield bundle.but(hands="UMN").trial("the result in C's hand")
    yield bundle.but(hands="UMN").with_tile("C", None).trial("C is the result to be", breaks=Rule.SOURCE_ALLOCATED)
    yield bundle.but(hands="TMNU").trial("T#1 to hand U")
    clash = Rule.ACCUMULATOR_NOT_RESULT_HAND
    yield bundle.but(hands="TMN").trial("T#1 to hand T", breaks=clash, tags=[Tag.VERSION_SPECIFIC])


@aspect("A side has scales just when its type is narrower than 16 bits", of=SCALED)
def scale_operands(rng: Random, operation: Operation) -> Iterator[Trial]:
    pairs = {"both": (E5M2, E4M3), "the left": (E4M3, BF16), "the right": (FP16, E2M1X2), "neither": (FP16, FP16)}
    bundles = {side: product(rng, operation, *pair, size=(1, 3, 2)) for side, pair in pairs.items()}
    yield from (bundle.trial(f"scales on {side}") for side, bundle in bundles.items())
    for role in "A's scales", "B's scales":
        yield bundles["both"].without(role).trial(f"without {role}", breaks=Rule.SOURCE_COUNT)
    surplus = bundles["the left"].with_tile("B's scales", bundles["both"].tile("B's scales"))
    yield surplus.trial("scales for BF16", breaks=Rule.SOURCE_COUNT)


@aspect("LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's", of=_STARTS)
def product_header(rng: Random, start: str) -> Iterator[Trial]:
    m, types = 1 if start in _OF_VECTORS else 3, (FP16, E4M3) if _STARTS[start] in SCALED else (S16, S8)
    bundle = product(rng, _STARTS[start], *types, size=(m, 4, 2))
    lines = [f"B.DIM a{n}, 1, ->LB{n}" for n in (2, 0, 1)]
    yield bundle.but(dimensions=(), extra=lines, around=state(a0=m - 1, a1=3, a2=1)).trial("sizes in GPRs")
    bundle = product(rng, _STARTS[start], types[0], size=(m, 9, 9))
    yield bundle.but(stop=["C.BSTART.STD FALL"]).trial("several cells, committed by the next BSTART")


@aspect("An omitted dimension is 1, and without B.DATR the right input has the left one's type", of=["BSTART.TMATMUL"])
def product_defaults(rng: Random, start: str) -> Iterator[Trial]:
    operation, tags = _STARTS[start], [Tag.DEFAULT_DIMENSIONS]
    for index, size in enumerate([(1, 2, 2), (2, 1, 2), (2, 2, 1)]):
        yield product(rng, operation, size=size).with_dimension(index, None).trial(f"no {'MNK'[index]}", tags=tags)
    yield product(rng, operation).but(dimensions=()).trial("no dimension", tags=tags)
    yield product(rng, operation, FP16, FP32).but(attributes=None).trial("two types", breaks=Rule.ROLE_TYPE)


@aspect("Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits", of=["BSTART.TMATMUL"])
def right_type_code(rng: Random, start: str) -> Iterator[Trial]:
    bundle = product(rng, _STARTS[start], FP32, size=(2, 3, 2))
    yield from (bundle.trial("no B.DATR"), bundle.with_attributes().trial("B.DATR FP32"))
    yield bundle.with_attributes(dtype=None).trial("code 31", tags=[Tag.VERSION_SPECIFIC])
    yield from all_refused({"code 0": bundle.with_attributes(dtype=FP64)})


@aspect("BSTART names one of the operation's types", of=["BSTART.TMATMUL"])
def product_types(rng: Random, start: str) -> Iterator[Trial]:
    for dtype in CUBE_TYPES:
        bundle, name = product(rng, _STARTS[start], dtype), f"one element of {dtype}"
        yield from [bundle.trial(name)] if dtype in bundle.operation.types else all_refused({name: bundle})


@aspect("The result is allocated for just the PEs of the mask, if there are any", of=["BSTART.TMATMUL"])
def product_masks(rng: Random, start: str) -> Iterator[Trial]:
    return (product(rng, _STARTS[start]).but(mask=mask).trial(f"mask {mask:04b}") for mask in PE_MASKS)


@aspect("No dimension is zero, a vector has one row, and Shared inputs need powers of two", of=_STARTS)
def product_sizes(rng: Random, start: str) -> Iterator[Trial]:
    operation = _STARTS[start]
    yield product(rng, operation).with_dimension(2, 0).trial("a K of zero", breaks=Rule.DIMENSIONS_NONZERO)
    if start in _OF_VECTORS:
        yield product(rng, operation, size=(1, 5, 3)).trial("one row")
        yield product(rng, operation, size=(2, 1, 1)).trial("two rows", breaks=Rule.VECTOR_PRODUCT_ONE_ROW)
        return
    for name, size in ("M", (3, 1, 1)), ("N", (1, 3, 1)), ("K", (1, 1, 3)):
        bundle = product(rng, operation, size=size, shared="B")
        yield bundle.trial(f"{name} of three, with B Shared", breaks=Rule.SHARED_PRODUCT_POWERS_OF_TWO)
    for name, m, layout, shared in ("in M16", 16, _M16, ""), ("of a Shared A", 32, _M32, "AB"):
        yield product(rng, operation, size=(m, 1, 1), layout=layout, shared=shared).trial(f"{m} rows {name}")
    if VARIANTS[operation.selector].addend is not Addend.ACC:
        yield product(rng, operation, size=(64, 1, 1), layout=_M32, shared="AB").trial(
            "64 rows", breaks=Rule.RESULT_LAYOUT
        )


@aspect("A bias is one row-major row of N elements of the sums' type", of=["BSTART.TMATMUL.BIAS"])
def bias_shape(rng: Random, start: str) -> Iterator[Trial]:
    bundle = product(rng, _STARTS[start], size=(2, 3, 2))
    yield bundle.trial("a row")
    dtype = bundle.accumulator
    tiles = {
        name: make_tile(dtype, np.ones(shape)) for name, shape in {"one element": (1, 1), "M rows": (2, 3)}.items()
    }
    tiles["a row of FP32"] = remade(bundle.tile("the bias"), dtype=FP32)
    tiles["a row by columns"] = remade(bundle.tile("the bias"), layout=Layout.COLUMN_MAJOR)
    yield from all_refused({name: bundle.with_tile("the bias", tile) for name, tile in tiles.items()})


@aspect("A matrix-vector product has local operands alone", of=_OF_VECTORS)
def local_operands(rng: Random, start: str) -> Iterator[Trial]:
    for sides in "B", "AB":
        yield product(rng, _STARTS[start], shared=sides).trial(f"{sides} Shared", breaks=Rule.VECTOR_PRODUCT_LOCAL)


@aspect(
    "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide", of=_OF_MATRICES
)
def shared_inputs(rng: Random, start: str) -> Iterator[Trial]:
    operation = _STARTS[start]
    both, bundle = (product(rng, operation, size=(2, 4, 2), shared=sides) for sides in ("AB", "B"))
    numbers = rng.sample(range(256), len(both.shared))
    renumbered = tuple(each._replace(number=number) for each, number in zip(both.shared, numbers, strict=True))
    yield both.but(shared=renumbered).trial("any Shared registers")
    *earlier, last = bundle.shared
    assert last.held
    held, tile = last.held, last.held.tile
    higher = held._replace(tile=remade(tile, values=np.vstack([tile.data[tile.region]] * 2)))
    yield bundle.but(shared=(*earlier, last._replace(held=higher))).trial("more valid rows than are read")
    states = {
        "unpublished": held._replace(published=False),
        "of three PEs": SharedTile(replace(tile, pe_mask=0b1110), 0b1110, published=True),
        "of another type": held._replace(tile=replace(tile, dtype=lookalike(tile.dtype))),
        "with a smaller valid region": held._replace(tile=remade(tile, values=tile.data[:1, :1])),
        "by columns": held._replace(tile=remade(tile, layout=Layout.COLUMN_MAJOR)),
    }
    wrong: dict[str, Bundle] = {
        f"a Shared input {name}": bundle.but(shared=(*earlier, last._replace(held=each)))
        for name, each in states.items()
    }
    wrong["a narrower mask in B.IOS"] = bundle.but(shared=(*earlier, last._replace(mask=0b1100)))
    wrong["a wider mask in B.IOS"] = bundle.but(
        shared=tuple(s._replace(mask=0b1111) for s in bundle.shared), mask=0b1100
    )
    wrong["TransA beside a Shared B"] = bundle.asking(transpose_left=True)
    three = both.but(shared=(*both.shared[:2], Shared(0, held)))
    yield three.trial("three Shared inputs", breaks=Rule.SHARED_INPUT_COUNT)
    both = product(rng, operation, shared="AB")
    for n, each in enumerate(both.shared):
        assert each.held
        wider = each._replace(held=each.held._replace(tile=remade(each.held.tile, columns=2)))
        ways = {"wider": wider, "unallocated": each._replace(held=None), "a destination": each._replace(capacity=128)}
        for name, other in ways.items():
            wrong[f"S{each.number} is {name}"] = both.but(shared=(*both.shared[:n], other, *both.shared[n + 1 :]))
    yield from all_refused(wrong)
