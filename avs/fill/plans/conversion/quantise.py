"""TQUANT and TDEQUANT."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.fill.plan import Plan, Trial
from avs.fill.plans.conversion.stimulus import NUMERIC, RANGE_FLAGS
from avs.fill.plans.floating.notation import bits_of
from avs.fill.plans.tiles import checks
from avs.fill.plans.tiles.aspects import Aspect, bystanders, deal
from avs.fill.plans.tiles.bundle import TileBundle, dimensions_of
from avs.fill.plans.tiles.checks import ALLOCATION, ROUNDINGS, rejections, successes
from avs.fill.plans.tiles.extents import extents
from avs.fill.plans.tiles.stimulus import Shape, capacity_for, cyclic, make_tile, ordinary, patterns, remade
from avs.model import DataType, Tile
from avs.model.numerics.formats import FP16, FP32, FP64, S4X2, S8, S16, S32, TF32, U8, U16


def _bundle(
    source: Tile, target: DataType, affine: tuple[str, int] | None, *attributes: str, operation: str = ""
) -> TileBundle:
    operation = operation or ("TQUANT" if source.dtype is FP32 else "TDEQUANT")
    capacity = capacity_for(target, source.valid[0], source.shape[1])
    scalars = affine and (bits_of(FP32, affine[0]), affine[1])
    keywords = (target.name, *attributes)
    return TileBundle(operation, source.dtype, (source,), (capacity,), dimensions_of(source), keywords, scalars)


def _quantise(rng: Random, text: str, target: DataType, affine: tuple[str, int] | None, *attributes: str) -> TileBundle:
    return _bundle(make_tile(FP32, patterns(rng, FP32, text)), target, affine, *attributes)


def _dequantise(rng: Random, text: str, source: DataType, affine: tuple[str, int], *attributes: str) -> TileBundle:
    return _bundle(make_tile(source, patterns(rng, source, text)), FP32, affine, *attributes)


def _usual(operation: str, rng: Random, integer: DataType = S8, valid: tuple[int, int] = (2, 3)) -> TileBundle:
    source, target = (FP32, integer) if operation == "TQUANT" else (integer, FP32)
    return _bundle(make_tile(source, ordinary(rng, source, valid)), target, ("4", 20))


def _quantised_values(rng: Random) -> Iterator[Trial]:
    bundles = {
        "S8 with a negative zero point": _quantise(rng, "1 -2 0, -0 40 7.5", S8, ("2", -3)),
        "U8 with a high zero point": _quantise(rng, "4 -8 0, 220 -800 12", U8, ("0.25", 200)),
        "a subnormal source": _quantise(rng, "2^-127 tiny", S8, ("2^127", 0), "RTP"),
        "a subnormal multiplier": _quantise(rng, "2^127 -2^127", S8, ("2^-127", 5)),
    }
    yield from successes("The source is multiplied, and then the zero point is added", bundles)
    halves = "1 3 5 0.5 1.5 2, -1 -3 -5 -4.5 -5.5 -2"
    bundles = {mode: _quantise(rng, halves, S8, ("0.5", 1), mode) for mode in ("Default", *ROUNDINGS)}
    yield from successes("RMode rounds the sum, and not the product", bundles)
    bundles = {
        "a product just off a tie": _quantise(rng, "2.5-ulp 3.5-2ulp", S8, ("1+ulp", 0)),
        "a product just under a whole": _quantise(rng, "1-2ulp -(1-2ulp)", S8, ("1+ulp", 0), "RTZ"),
        "a product just over a whole": _quantise(rng, "1+ulp", S8, ("4-ulp", 0), "RTZ"),
        "a sum just off a tie": _quantise(rng, "0.5+ulp 1.5-ulp", U8, ("1", 200)),
        "a tiny product": _quantise(rng, "tiny -tiny", S8, ("tiny", 100), "RTM"),
    }
    yield from successes("Nothing is rounded to FP32 on the way", bundles)
    bundles = {"flags already set": bundles["a tiny product"].but(flags=0b01010)}
    yield from successes("The flags are sticky", bundles)


def _saturation(rng: Random) -> Iterator[Trial]:
    rows = {S8: "126 127 126.5 200, -129 -130 -300 2^70", U8: "254 255 254.5 300, -1 -2 -300 2^70"}
    bundles = {
        f"{target}{' with Sat' * len(sat)}": _quantise(rng, text, target, ("1", 1), *sat).but(open_flags=RANGE_FLAGS)
        for target, text in rows.items()
        for sat in ((), ("sat",))
    }
    yield from successes("The rounded sum wraps, or with Sat is clamped", bundles)
    for sat in (), ("sat",):
        bundles = {
            f"{text} to {target}{' with Sat' * len(sat)}": _quantise(rng, f"2 {text}", target, ("1", 3), *sat).but(
                tags=frozenset() if sat else NUMERIC, open_flags=RANGE_FLAGS if sat and text != "nan" else 0
            )
            for target in (S8, U8)
            for text in ("nan", "inf -inf")
        }
        rule = "Sat makes a NaN zero, and clamps an infinity" if sat else "A NaN or an infinity gives the indefinite"
        yield from successes(rule, bundles)


def _dequantised_values(rng: Random) -> Iterator[Trial]:
    bundles = {
        "S8 across its range": _dequantise(rng, "-128 -1 0, 1 127 5", S8, ("0.5", 127)),
        "S8 with a negative zero point": _dequantise(rng, "-128 -1 127", S8, ("3", -128)),
        "U8 across its range": _dequantise(rng, "0 127 128, 255 200 1", U8, ("0.25", 200)),
        "a subnormal result": _dequantise(rng, "1 -3 100", S8, ("tiny", 0)),
        "a result that overflows": _dequantise(rng, "1 2 -2", S8, ("max", 0)),
    }
    yield from successes("The zero point is subtracted without wrapping, and then the difference multiplied", bundles)
    # Times 1+ulp, 3 and 7 need rounding, and times 1+3ulp, 3 is a tie above an even value.
    for multiplier in "1+ulp", "1+3ulp":
        bundles = {
            f"{mode} of {multiplier}": _dequantise(rng, "13 15 17, 7 5 3", U8, (multiplier, 10), mode)
            for mode in ("Default", *ROUNDINGS)
        }
        yield from successes("RMode rounds the product, once", bundles)
    yield from successes("The flags are sticky", {"flags already set": bundles["RNE of 1+3ulp"].but(flags=0b01010)})


def _bundles(operation: str, rng: Random) -> Iterator[Trial]:
    usual = _usual(operation, rng)
    bundles = {
        "no B.IOR": usual.but(scalars=None),
        "U8 and no B.IOR": _usual(operation, rng, U8, (3, 5)).but(scalars=None),
        "a roomy destination": usual.but(capacities=(1024,)),
    }
    yield from successes("The destination's rows follow from its own capacity; without B.IOR values are kept", bundles)
    bundles = {
        "fewer valid columns": usual.with_dimension(0, 2),
        "fewer valid rows": usual.with_dimension(1, 1),
        "more columns": usual.with_dimension(2, 8),
    }
    yield from rejections("The source has the shape that the dimensions give", bundles)
    small = _usual(operation, rng, valid=(5, 1))
    small = small.with_source(0, remade(small.source(0), columns=32, capacity=1024)).with_dimension(2, 32)
    yield small.trial("a small destination", "The destination holds the valid region", ALLOCATION)
    yield from checks.no_room(usual)
    yield from checks.aliases(usual)


def _defaults(operation: str, rng: Random) -> Iterator[Trial]:
    usual = _usual(operation, rng)
    rule = "Without B.IOR the multiplier is 1 and the zero point 0"
    yield Trial("no B.IOR, with the GPRs set", usual.given, usual.but(scalars=None).program, rule)
    yield usual.but(scalars=(bits_of(FP32, "2"),)).trial(
        "the zero register", "A zero point from the zero register is 0"
    )
    yield from rejections("An empty B.IOR reads a multiplier of zero", {"an empty B.IOR": usual.but(scalars=())})
    yield from checks.required_dimensions(_usual(operation, rng, valid=(1, 1)))
    yield from checks.default_dimensions(_usual(operation, rng, valid=(1, 4)))


def _parameters(operation: str, rng: Random) -> Iterator[Trial]:
    usual = _usual(operation, rng)
    bundles = {text: usual.but(scalars=(bits_of(FP32, text), 1)) for text in ("0", "-0", "-1", "-tiny", "inf", "nan")}
    yield from rejections("The multiplier is positive and finite", bundles)
    one = bits_of(FP32, "1")
    outside = {S8: (128, -129, 0xFF, 2**32), U8: (256, -1, 2**63)}
    bundles = {
        f"{n} for {dtype}": _usual(operation, rng, dtype).but(scalars=(one, n))
        for dtype in outside
        for n in outside[dtype]
    }
    yield from rejections("The whole GPR holds a zero point in the integer type's range", bundles)
    bundles = {
        f"{n} for {dtype}": _usual(operation, rng, dtype).but(
            scalars=(one, n), open_flags=RANGE_FLAGS * (operation == "TQUANT")
        )
        for dtype in outside
        for n in (dtype.integers[0], dtype.integers[-1])
    }
    bundles["a multiplier with its upper half set"] = usual.but(scalars=(0xFFFF_FFFF << 32 | bits_of(FP32, "4-ulp"), 0))
    yield from successes("Any such zero point will do, and only the multiplier's low 32 bits are read", bundles)


def _types(operation: str, rng: Random) -> Iterator[Trial]:
    yield from successes("S8 and U8 pair with FP32", {dtype.name: _usual(operation, rng, dtype) for dtype in (S8, U8)})
    pairs = [(FP32, other) for other in (S16, U16, S32, S4X2, FP32)] + [(other, S8) for other in (FP16, TF32, FP64, S8)]
    pairs.append((S8, FP32))
    bundles = {}
    for source, target in pairs if operation == "TQUANT" else [pair[::-1] for pair in pairs]:
        tile = make_tile(source, ordinary(rng, source, (1, 2)))
        bundles[f"{source} to {target}"] = _bundle(tile, target, None, operation=operation)
    usual = _usual(operation, rng)
    bundles |= {"no B.DATR": usual.but(attributes=None), "an inherited type": usual.but(attributes=())}
    yield from rejections("No other pair does", bundles | checks.mistyped_sources(usual, [0]))
    yield from checks.column_major_sources(usual, [0])
    yield from checks.unreadable_sources(usual)


def _padding(operation: str, rng: Random) -> Iterator[Trial]:
    usual = _usual(operation, rng)
    littered = usual.with_source(0, remade(usual.source(0), pad=usual.dtype.max_bits))
    bundles = {"an undefined source padding": usual, "a defined source padding": littered}
    yield from successes("The padding is left undefined, though B.DATR's field says Zero, and raises no flag", bundles)
    yield from rejections("No padding can be chosen", {pad: usual.with_attributes(pad) for pad in checks.PADS[1:]})


def _bindings(operation: str, rng: Random) -> Iterator[Trial]:
    usual = _usual(operation, rng)
    yield from checks.operand_counts(usual)
    yield from checks.binding_forms(usual, tight=True)


def _large(operation: str, rng: Random, _: DataType, valid: Shape, columns: int) -> TileBundle:
    source, target = (FP32, S8) if operation == "TQUANT" else (S8, FP32)
    return _bundle(make_tile(source, cyclic(rng, source, valid), columns), target, ("4", 20))


def _aspects(operation: str) -> dict[str, Aspect]:
    usual = partial(_usual, operation)
    return {
        "selector": Aspect("its selector", lambda rng: checks.selector(rng, usual(rng))),
        "bindings": Aspect("its operands", partial(_bindings, operation)),
        "attributes": Aspect("its attributes", lambda rng: checks.inapplicable_attributes(rng, usual(rng))),
        "mask": Aspect("the zero mask", lambda rng: checks.zero_mask(usual(rng).but(scalars=(0, 999)))),
        "bundles": Aspect("the destination's descriptor", partial(_bundles, operation)),
        "defaults": Aspect("omitted and zero fields", partial(_defaults, operation)),
        "parameters": Aspect("legal multipliers and zero points", partial(_parameters, operation)),
        "types": Aspect("its types and sources", partial(_types, operation)),
        "padding": Aspect("the padding", partial(_padding, operation)),
        "large": Aspect("large tiles", partial(extents, partial(_large, operation), [FP32])),
        "bystanders": bystanders(usual),
    }


def plans() -> Iterator[Plan]:
    shared = {"AFFINE": "values", "BUNDLE": "bundles", "TYPES": "types"}
    more = {"DEFAULTS": "defaults", "MASK-ZERO": "mask", "PADDING": "padding", "SAT": "sat", "ZERO-SCALE": "parameters"}
    values = {"values": Aspect("its values", _quantised_values), "sat": Aspect("wrapping and clamping", _saturation)}
    yield from deal("TQUANT", _aspects("TQUANT") | values, shared | more)
    yield from deal("TDEQUANT", _aspects("TDEQUANT") | {"values": Aspect("its values", _dequantised_values)}, shared)
