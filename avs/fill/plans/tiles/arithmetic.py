"""The plans of the elementwise, scalar, reducing and expanding operations: which ID checks what."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random

from avs.fill.plan import Plan, Trial
from avs.fill.plans.tiles import checks, legality, values
from avs.fill.plans.tiles.aspects import Aspect, deal, shared_aspects
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.operands import SUBJECTS
from avs.fill.plans.tiles.subject import Role, Subject
from avs.model import DataType
from avs.model.numerics.formats import FP32, TF32
from avs.model.tile.types import ARITHMETIC, FLOATS, INTEGERS, named

_UNARY = "ALIAS CAPACITY DATR DEFAULTS DEFINED LAYOUT LB0 MASK-ZERO PADDING SCHEMA SHAPE TYPES"
_EXTREME = (
    "ALIAS DEFAULTS DEFINED ENCODING FLOAT=floats INTEGERS=integers LAYOUT LB0 MASK-ZERO NAN PADDING SCHEMA TYPES ZERO"
)
_EXPANSIONS = {
    "": "COPY=all", "ADD": "TYPED=all", "SUB": "TYPED=all", "MUL": "TYPED=all", "DIV": "SIGNED=signed",
    "MAX": "UNSIGNED=unsigned", "MIN": "SIGNED=signed", "EXPDIF": "COMPOSE=all",
}  # fmt: skip

_IDS = {
    "TADD": "DATA-TYPES DEFINEDNESS DIM-DEFAULTS ELEMENTS=floats LAYOUT MISSING-LB0 PADDING",
    "TSUB": "ORDER=signed PADDING TYPES",
    "TMUL": "ALIAS PADDING TYPES",
    "TDIV": "DIM-DEFAULTS PADDING SIGNED=signed ZERO-TYPES",
    "TREM": "DIVISOR-SIGN=signed PADDING ZERO-TYPES",
    **dict.fromkeys(("TAND", "TOR", "TXOR"), "BITS=unsigned PADDING TYPES"),
    "TSHL": "MASK=unsigned PADDING TYPES",
    "TSHR": "PADDING SIGNED=all TYPES",
    "TMAX": _EXTREME,
    "TMIN": _EXTREME,
    "TCMP": "BUNDLE CAPACITY DATR MODES=floats+modes ORDER=integers+flags PACKED PADDING SCHEMA TYPES",
    "TABS": f"{_UNARY} BF16-DECODED=BF16 ENCODING FLOAT=floats WIDTH=integers",
    "TNEG": f"{_UNARY} ENCODING FLOAT=floats WIDTH=integers",
    "TNOT": f"{_UNARY} WIDTH=all",
    "TRELU": f"{_UNARY} ENCODING FLOAT=floats NAN SIGNED=signed",
    "TEXP": "ALIAS PADDING TYPES ZERO",
    "TLOG": "E4M3ZERO ZERO",
    "TRECIP": "E4M3ZERO SIGNEDZERO ZERO+refused",
    "TSQRT": "ALIAS NEGATIVE PADDING TYPES",
    "TRSQRT": "E4M3ZERO INFINITY",
    "TFMA": """ALIAS CAPACITY DATR DEFINED ENCODING INVALID+flags LB0 MASK-ZERO OPERANDS PADDING PROFILE-INVALID SCHEMA
        TYPES WIDTH=integers""",
    "TADDS": "BUNDLE PADDING TYPES",
    "TSUBS": "ORDER=signed TYPES",
    "TMULS": "TYPES WIDTH=unsigned",
    "TDIVS": "ORDER=all ZERO",
    "TREMS": "SIGNED=signed TYPES",
    **dict.fromkeys(("TANDS", "TORS", "TXORS"), "BITS=unsigned TYPES"),
    "TSHLS": "MASK=unsigned TYPES",
    "TSHRS": "SIGNED=signed TYPES",
    **dict.fromkeys(("TMAXS", "TMINS"), "TYPES UNSIGNED=unsigned"),
    "TCMPS": "BUNDLE MASK PACKED",
    "TSELS": "BUNDLE+bindings MASK+defined PACKED",
    "TEXPANDS": "BUNDLE PADDING TYPES",
    "TROWSUM": "U8-WRAP=U8",
    "TROWPROD": "ONE",
    "TROWMAX": "U16=U16 U16-DECODED+decoded",
    "TROWMIN": "S8=S8",
    "TROWARGMAX": "TIE",
    "TROWARGMIN": "INDEX-DTYPE-DECODED SHAPE+capacity TIE",
    "TCOLSUM": "COLUMNS=all",
    "TCOLPROD": "COLUMNS=all",
    "TCOLMAX": "U16=U16",
    "TCOLMIN": "S8=S8",
    "TCOLARGMAX": "TIE",
    "TCOLARGMIN": "TIE",
    **{f"T{axis}EXPAND{stem}": ids for axis in ("ROW", "COL") for stem, ids in _EXPANSIONS.items()},
}
"""Upstream's IDs, less STATIC. `=` gives the types whose values an ID examines, and `+` a further aspect. Any other is
in `SUBJECTS` or in `_USUAL`."""

_USUAL = {
    "ALIAS": "aliases", "BUNDLE": "large", "CAPACITY": "capacity room", "DATR": "attributes", "DEFAULTS": "defaults",
    "DIM-DEFAULTS": "defaults", "DEFINED": "defined", "DEFINEDNESS": "defined", "ENCODING": "encodings",
    "INDEX-DTYPE-DECODED": "indices", "LAYOUT": "layout", "LB0": "dimensions", "MISSING-LB0": "dimensions",
    "MASK": "kinds", "MASK-ZERO": "mask", "OPERANDS": "shapes layout", "PACKED": "packed", "PADDING": "padding",
    "SCHEMA": "bindings", "SHAPE": "shapes", "TYPES": "types", "DATA-TYPES": "types", "ZERO": "divisors",
    "ZERO-TYPES": "divisors",
}  # fmt: skip
_TYPE_SETS = {
    "all": ARITHMETIC,
    "floats": FLOATS,
    "integers": INTEGERS,
    "signed": INTEGERS[:4],
    "unsigned": INTEGERS[4:],
}


def _aspects(subject: Subject) -> dict[str, Aspect]:
    """Those that apply to an operation, but for its types."""

    def own(trials: Callable[[Subject, Random], Iterator[Trial]]) -> Callable[[Random], Iterator[Trial]]:
        return partial(trials, subject)

    def on(
        check: Callable[[TileBundle], Iterator[Trial]], valid: tuple[int, int] = (2, 3)
    ) -> Callable[[Random], Iterator[Trial]]:
        return lambda rng: check(legality.base(subject, rng, valid))

    stem, tiles, has_floats = subject.stem, bool(subject.tiles), FP32 in subject.types
    has_flags = has_floats and not subject.drops_flags and stem not in ("ABS", "NEG", "SEL", "COPY")
    checks_encodings = TF32 in subject.types and (not subject.drops_flags or stem in ("MAX", "MIN"))
    takes_type_from_attributes = tiles and subject.result is Role.DATA and stem != "EXPDIF"
    is_scalar = Role.SCALAR in subject.operands
    hides_bits = subject.gives_index or stem in ("AND", "OR", "COPY") or (is_scalar and stem not in ("DIV", "REM"))
    rows: list[tuple[object, str, str, Callable[[Random], Iterator[Trial]]]] = [
        (is_scalar, "scalars", "awkward scalars", own(values.other_scalars)),
        (has_flags, "flags", "numeric flags", own(values.flags)),
        (subject.reduces, "single", "lines of one element", own(values.single_elements)),
        (hides_bits, "bits", "every bit of its operands", own(values.every_bit)),
        (True, "large", "large tiles", own(values.large)),
        (stem in ("CMP", "SEL"), "packed", "the order of a predicate's bits", own(values.packed_bits)),
        (stem in ("CMP", "SEL"), "kinds", "predicates and data kept apart", own(legality.kinds)),
        (stem == "CMP", "modes", "the default and reserved comparisons", own(legality.reserved_comparisons)),
        (subject.gives_index, "indices", "the type of its indices", own(legality.index_type)),
        (stem in ("DIV", "REM"), "divisors", "zero divisors", own(legality.zero_divisors)),
        (True, "padding", "padding", own(legality.padding)),
        (takes_type_from_attributes, "second", "a second type of code 0", own(legality.second_type)),
        (subject.is_strict, "dimensions", "missing and zero dimensions", on(checks.required_dimensions, (1, 1))),
        (True, "defaults", "default dimensions", own(legality.default_dimensions)),
        (tiles, "defined", "unreadable sources", own(legality.unreadable)),
        (tiles, "layout", "source layouts", own(legality.layouts)),
        (True, "shapes", "operand shapes and types", own(legality.shapes)),
        (checks_encodings, "encodings", "invalid encodings", own(legality.encodings)),
        (True, "capacity", "the destination's size", own(legality.capacity)),
    ]
    refuses = not is_scalar and (stem == "FMA" or not subject.is_tile_to_tile)
    shared = shared_aspects(partial(legality.base, subject), tight=subject.is_strict, refuses_empty_ior=refuses)
    return shared | {name: Aspect(text, trials) for applies, name, text, trials in rows if applies}


def _extras(subject: Subject) -> dict[str, Aspect]:
    """What the operations share to the letter, and so only those check whose upstream IDs ask for it."""
    return {
        "aliases": Aspect("operands that coincide", lambda rng: checks.aliases(legality.base(subject, rng))),
        "room": Aspect("a full hand or core", lambda rng: checks.no_room(legality.base(subject, rng))),
        "refused": Aspect("types that it refuses", partial(values.refused, subject)),
        "decoded": Aspect("U16 in other registers", partial(_relocated_u16, subject)),
    }


def _relocated_u16(subject: Subject, rng: Random) -> Iterator[Trial]:
    bundle = checks.relocated(rng, subject.from_rows(rng, named("U16")[0], "1 top 2, top-1 3 -1"))
    yield bundle.trial("U16 in other hands", "U16 elements are ordered as unsigned")


def _types(subject: Subject, examined: Sequence[DataType], is_upstream: bool, rng: Random) -> Iterator[Trial]:
    """The values of the types that no other ID has `examined`, and the types that are refused."""
    yield from values.awkward(subject, [dtype for dtype in subject.types if dtype not in examined], rng)
    if is_upstream:
        yield from values.accepted(subject, [dtype for dtype in subject.types if dtype in examined], rng)
    yield from values.refused(subject, rng)


def _plans_of(subject: Subject, ids: str) -> Iterator[Plan]:
    aspects, extras = _aspects(subject), _extras(subject)
    upstream: dict[str, str] = {}
    examined: list[DataType] = []
    for entry in ids.split():
        head, *more = entry.split("+")
        suffix, _, type_set = head.partition("=")
        if type_set:
            types = [dtype for dtype in _TYPE_SETS.get(type_set) or named(type_set) if dtype in subject.types]
            examined += types
            text = f"awkward values of {', '.join(dtype.name for dtype in types)}"
            aspects[suffix] = Aspect(text, partial(values.awkward, subject, types))
        elif chosen := SUBJECTS.get(f"{subject.name}-{suffix}"):
            aspects[suffix] = Aspect(chosen[0][0].lower() + chosen[0][1:], partial(values.chosen, subject, *chosen))
        names = [suffix if suffix in aspects else _USUAL.get(suffix, ""), *more]
        upstream[suffix] = " ".join(names)
    wanted = " ".join(upstream.values()).split()
    aspects |= {name: aspect for name, aspect in extras.items() if name in wanted}
    aspects["types"] = Aspect("the types that it takes", partial(_types, subject, examined, "types" in wanted))
    return deal(subject.name, aspects, upstream)


def _widening(rng: Random) -> Iterator[Trial]:
    return chain(*(values.widening(Subject.named(f"T{axis}EXPANDEXPDIF"), rng) for axis in ("ROW", "COL")))


def plans() -> Iterator[Plan]:
    for name, ids in _IDS.items():
        yield from _plans_of(Subject.named(name), ids)
    summary = "Both EXPDIF operations: the pairs of source and result types"
    yield Plan("PTO-AVS-TILE-EXPDIF-STAGE3-DECODED-001", "TROWEXPANDEXPDIF", summary, _widening)
