"""What the matrix operations refuse of a header and of local operands, one rule at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import numpy as np

from avs.case import Tag
from avs.fill.plan import Trial
from avs.fill.plans.cube.bundle import M16, M32, N8, MatrixBundle, product, usual_size
from avs.fill.plans.cube.finishing import MODE, converted
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.bundle import Binding
from avs.fill.plans.tiles.checks import ALLOCATION, CONTROL, LEGALITY, rejections, successes
from avs.fill.plans.tiles.stimulus import make_tile, with_element
from avs.model import FaultCode, Layout
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP32
from avs.model.tile.cube.operands import Addend, Variant
from avs.model.tile.cube_layout import CUBE_LAYOUTS
from avs.model.tile.rules import elements
from avs.model.tile.storage import HANDS


def _least(variant: Variant, rng: Random) -> MatrixBundle:
    return product(rng, variant, size=(1, 1, 1))


def selector(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = product(rng, variant)
    hands = "".join(rng.sample(HANDS[1:], 3)) + HANDS[0]
    bundles = {
        "its selector": bundle,
        "other registers": bundle.but(hands=hands, mask=0b0100, flags=0b11111),
    }
    return successes(f"{variant.name} runs for any hands and PEs, and leaves earlier flags set", bundles)


def bindings(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    yield from checks.operand_counts(bundle, LEGALITY)
    yield bundle.but(post=None).trial("no B.FPATR", "A matrix bundle has a B.FPATR", CONTROL)
    apart = [Binding((position,)) for position in range(len(bundle.sources))]
    free = bundle.but(bindings=(Binding((), 0), *apart[:-1], apart[-1]._replace(last=True)), scalars=())
    yield free.trial("each operand apart, the result first, and an empty B.IOR", "Only the order of the sources counts")


def attributes(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    keywords = rng.choice(["ND2DN", "DN2ND", "ND2NZ"]), *checks.PADS[1:], rng.choice(["NE", "LT", "GE"]), "canonicalize"
    bundles = {f"B.DATR {keyword}": bundle.with_attributes(keyword) for keyword in keywords}
    yield from rejections("B.DATR sets no layout, padding, comparison or canonicalisation", bundles)
    fault = FaultCode.ILLEGAL_INSTRUCTION if variant.one_row else LEGALITY
    rule = "With a CUBE layout in B.DATR, the selector is taken for a memory operation's"
    yield bundle.with_attributes("ND2M16").trial("B.DATR ND2M16", rule, fault, Tag.VERSION_SPECIFIC)


def post_processing(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    bundles = {f"{keyword} of a local input": bundle.with_post(keyword) for keyword in ("TransA", "TransB")}
    bundles["a conversion of other sums"] = converted(bundle, MODE["DEQF16" if variant.mx else "F322F16"])
    return rejections("B.FPATR asks only for what the operands allow", bundles)


def zero_mask(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    legal, _ = checks.zero_mask(bundle)
    _, illegal = checks.zero_mask(bundle.but(post=None))
    yield from (legal, illegal)


def every_mask(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    bundles = {f"mask {mask:04b}": bundle.but(mask=mask) for mask in PE_MASKS[1:]}
    return successes("The result is allocated for just the PEs of the mask", bundles)


def wrong_sources(bundle: MatrixBundle, roles: Iterable[str]) -> Iterator[Trial]:
    """Each of these sources in turn, wrong in one way."""
    for role in roles:
        tile = bundle.tile(role)
        dtype, bits, layout = tile.dtype, elements(tile), tile.layout
        other = checks.lookalike(dtype)
        variants = {
            "unallocated": None,
            "partly undefined": with_element(tile, None),
            f"of {other}": make_tile(other, bits, layout=layout),
            "a row too high": make_tile(dtype, np.vstack([bits, bits[-1:]]), layout=layout),
            "a column too wide": make_tile(dtype, np.hstack([bits, bits[:, -1:]]), layout=layout),
        }
        if layout in CUBE_LAYOUTS:
            wrong = [Layout.ROW_MAJOR, M16 if layout is N8 else M32 if role == "C" else N8]
        else:
            wrong = [Layout.COLUMN_MAJOR]
        variants |= {f"in {each}": make_tile(dtype, bits, layout=each) for each in wrong}
        if role == "C":  # Its capacity has a rule of its own.
            variants = {name: each and replace(each, capacity=tile.capacity) for name, each in variants.items()}
        bundles = {f"{role} {name}": bundle.with_tile(role, each) for name, each in variants.items()}
        yield from rejections("Each source is defined, and has the type, valid region and layout of its role", bundles)


def sources(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    return wrong_sources(bundle, [role for role in bundle.roles if role != "the bias"])


def bias(variant: Variant, rng: Random) -> Iterator[Trial]:
    yield from wrong_sources(_least(variant, rng), ["the bias"])
    bundle = product(rng, variant)
    row = bundle.tile("the bias")
    bundles = {
        "one element for all": bundle.with_tile("the bias", make_tile(row.dtype, elements(row)[:, :1])),
        "a row in M16": bundle.with_tile("the bias", make_tile(row.dtype, elements(row), layout=M16)),
    }
    yield from rejections("A bias is one row-major row of N elements", bundles)


def dimensions(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = _least(variant, rng)
    zeros = {f"LB{index} of zero": bundle.with_dimension(index, 0) for index in range(3)}
    yield from rejections("A dimension that is given is not zero", zeros)
    if not variant.one_row:
        yield product(rng, variant, size=(16, 1, 1)).trial("sixteen rows in M16", "M16 holds sixteen rows")


def one_row(variant: Variant, rng: Random) -> Iterator[Trial]:
    rule = "M is 1, and N and K are free"
    yield product(rng, variant, size=(1, 5, 3)).trial("one row", rule)
    yield product(rng, variant, size=(2, 1, 1)).trial("two rows", rule, LEGALITY)


def defaults(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundles = {}
    for index, name in enumerate("MNK"):
        m, n, k = (1 if each == index else 2 for each in range(3))
        bundles[f"no {name}"] = product(rng, variant, size=(m, n, k)).with_dimension(index, None)
    bundles["no dimension"] = _least(variant, rng).but(dimensions=())
    rule = "An omitted dimension is 1, and without B.DATR the right input has the left one's type"
    yield from successes(rule, bundles, Tag.DEFAULT_DIMENSIONS)
    larger = product(rng, variant, size=(2, 2, 2)).with_dimension(2, None)
    yield larger.trial("no K, for inputs with two", rule, LEGALITY, Tag.DEFAULT_DIMENSIONS)
    yield product(rng, variant, FP16, FP32).but(attributes=None).trial("no B.DATR, for two types", rule, LEGALITY)


def second_type(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = product(rng, variant, FP32)
    rule = "Type code 0 in B.DATR is FP64. Only code 31, or no B.DATR, inherits"
    yield from successes(rule, {"no B.DATR": bundle, "B.DATR FP32": bundle.with_attributes()})
    yield bundle.but(attributes=()).trial("code 31", rule, None, Tag.VERSION_SPECIFIC)
    yield bundle.but(attributes=("FP64",)).trial("code 0", rule, LEGALITY)


def destination(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = product(rng, variant, size=(1, 3, 1))
    (least,) = bundle.capacities
    larger, smaller = bundle.but(capacities=(4 * least,)), bundle.but(capacities=(least // 2,))
    if variant.addend is Addend.ACC:
        yield from rejections("An unconverted result has C's capacity", {"larger than C": larger, "smaller": smaller})
        larger = larger.with_tile("C", replace(bundle.tile("C"), capacity=4 * least))
    else:
        yield smaller.trial("too small", "The result's capacity holds its cells", ALLOCATION)
    yield larger.trial("larger than needed", "The result's capacity does not shape it")
    full_hand, *storage = checks.no_room(product(rng, variant, FP16, size=(1, 1, 1)))
    yield from [full_hand, *storage] if variant.name == "TMATMUL" else storage


def accumulator_register(variant: Variant, rng: Random) -> Iterator[Trial]:
    bundle = product(rng, variant, FP16, size=(1, usual_size(variant)[1], 1))
    rule = "C is read, and the result is another register"
    yield bundle.but(hands="UMN").trial("the result in C's hand", rule)
    yield bundle.but(hands="UMN").with_tile("C", None).trial("C is the result to be", rule, LEGALITY)
    rule = "C's register number may not equal the code of the result's hand"
    yield bundle.but(hands="TMNU").trial("T#1 to hand U", rule)
    yield bundle.but(hands="TMN").trial("T#1 to hand T", rule, LEGALITY, Tag.VERSION_SPECIFIC)
