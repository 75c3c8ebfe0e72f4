"""B.DATR, seen through the operations that heed each field."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import DataType, Layout, Rule
from avs.model.block.data_attributes import FORMS
from avs.model.fields import Choice
from avs.model.forms import Form
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import FP32, HF32, S16, S32, TF32, U16, U32
from avs.model.tile.header import Conversion, Pad
from avs.stimulus import breaking
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import ELEMENT, SHOW_CONTROL_WORD, STANDARD
from avs.stimulus.recipes.conversion import converting
from avs.stimulus.recipes.elementwise import of_operands
from avs.stimulus.recipes.headers import a_bundle
from avs.stimulus.tiles import ordinary, patterns
from avs.stimulus.trial import Trial, state

(_LAYOUTS,) = (field.options for field in FORMS[0].inputs if field.name == "Layout" and isinstance(field, Choice))
_ROWS, _COLUMNS = Layout.ROW_MAJOR, Layout.COLUMN_MAJOR


def _from_floats(
    rng: Random, text: str, target: DataType, rounding: Rounding | None = None, *, saturate: bool = False
) -> Bundle:
    return converting(FP32, target, patterns(rng, FP32, text), rounding, saturate)


def _laid_out(rng: Random, source: Layout, destination: Layout) -> Bundle:
    """A fractal layout needs whole fractals."""
    shape = (0, 0) if {source, destination} <= {_ROWS, _COLUMNS} else (16, 8)
    return converting(
        S32, U32, ordinary(rng, S32, (2, 3), negative=False), layouts=Conversion(source, destination), shape=shape
    )


@aspect("Each field reaches the operation that it is for, and any other refuses it", of=FORMS)
def fields(rng: Random, form: Form) -> Iterator[Trial]:
    filling, compared = a_bundle(rng, "TEXPANDS"), [patterns(rng, S32, text) for text in ("1 2 3", "2 2 2")]
    yield from (filling.with_attributes(pad=pad).trial(f"padding {pad.name.title()}") for pad in Pad)
    comparing = of_operands(a_bundle(rng, "TCMP").operation, S32, compared)
    yield from (comparing.with_attributes(comparison=mode).trial(f"comparison {mode.name}") for mode in Comparison)
    yield from (_from_floats(rng, "2 100", dtype).trial(f"type {dtype}") for dtype in (S32, U32, TF32, HF32))
    yield from (_from_floats(rng, "-2 3", U32, saturate=sat).trial(f"Sat of {sat:d}") for sat in (False, True))
    yield from breaking.refusals(breaking.attributes(rng, filling))


@aspect("One B.DATR sets several fields, and none disturbs another", of=FORMS)
def together(rng: Random, form: Form) -> Iterator[Trial]:
    for dtype, pad, rounding in zip((U32, S32, U32), (Pad.MAX, Pad.MIN, Pad.NULL), list(Rounding)[3:0:-1], strict=True):
        bundle = _from_floats(rng, "-2.5 1.5 2.75", dtype, rounding, saturate=dtype is U32).with_attributes(pad=pad)
        bundle = bundle if dtype is U32 else bundle.with_attributes(conversion=Conversion(_ROWS, _COLUMNS))
        yield bundle.trial(f"{dtype} padded with {pad.name.title()}")


@aspect("Each code rounds in its own way; code 0 is the operation's default", of=FORMS)
def roundings(rng: Random, form: Form) -> Iterator[Trial]:
    for rounding in None, *Rounding:
        bundle = _from_floats(rng, "0.5 1.5 2.5 2.75, -0.5 -1.5 -2.25 -2.75", S32, rounding)
        yield bundle.trial(rounding.name if rounding else "the default")


@aspect("Without B.DATR the padding is undefined, whatever an earlier bundle said; with code 0 it is zero", of=FORMS)
def omitted_padding(rng: Random, form: Form) -> Iterator[Trial]:
    bundle = a_bundle(rng, "TEXPANDS")
    yield bundle.trial("no B.DATR")
    yield from (bundle.with_attributes(pad=pad).trial(pad.name.title()) for pad in (Pad.ZERO, Pad.NULL))
    yield Trial("after another bundle", bundle.given, [STANDARD, "B.DATR Max", *bundle.program])


@aspect("Without B.DATR, or with code 31, the result has the type that BSTART names", of=FORMS)
def omitted_type(rng: Random, form: Form) -> Iterator[Trial]:
    yield from (a_bundle(rng, "TCI", dtype).trial(f"{dtype} without B.DATR") for dtype in (S32, S16, U16))
    bundle = converting(S32, S32, ordinary(rng, S32, (2, 3))).but(attributes=None)
    yield bundle.trial("a conversion without B.DATR")
    yield bundle.with_attributes().trial("a conversion with code 31")
    yield Trial("after another bundle", bundle.given, [STANDARD, "B.DATR S16", *bundle.program])


@aspect("A load converts to the CUBE layout that its code names, and a store from it", of=FORMS)
def cube_layouts(rng: Random, form: Form) -> Iterator[Trial]:
    for layout in Layout.CUBE_M32, Layout.CUBE_M16, Layout.CUBE_N8:
        load, store = (a_bundle(rng, name, U16, layout=layout) for name in ("TLOAD", "TSTORE"))
        yield load.trial(f"to {layout.name}")
        yield store.trial(f"from {layout.name}")
        other = Conversion(Layout.CUBE_M32 if layout is Layout.CUBE_M16 else Layout.CUBE_M16, _ROWS)
        mistaken = store.with_attributes(conversion=other)
        yield mistaken.trial(f"{layout.name} as another", breaks=Rule.STORE_CONVERTS_FROM_SOURCE)
        backwards = load.with_attributes(conversion=Conversion(layout, _ROWS))
        yield backwards.trial(f"a load from {layout.name}", breaks=Rule.LOAD_CONVERTS_TO_CUBE)


@aspect("The source must have the first layout of the code's name, and the result has the second", of=FORMS)
def layouts(rng: Random, form: Form) -> Iterator[Trial]:
    for name, conversion in _LAYOUTS.values():
        assert isinstance(conversion, Conversion)
        yield Trial(f"{name} in a header", state(), [ELEMENT, f"B.DATR {name}", SHOW_CONTROL_WORD])
        if not conversion.involves_cube:
            yield _laid_out(rng, *conversion).trial(f"{name} converts")
        if not conversion.involves_cube and conversion.destination in (_ROWS, _COLUMNS):
            other = _COLUMNS if conversion.source is _ROWS else _ROWS
            wrong = _laid_out(rng, other, _ROWS).with_attributes(conversion=conversion)
            yield wrong.trial(f"{name} of another source", breaks=Rule.SOURCE_HAS_CONVERTED_LAYOUT)
