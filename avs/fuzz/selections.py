"""Random TSEL bundles. Most of its vectors come from its contract, so its plans alone would leave much untried."""

from random import Random

from avs.case import Tag
from avs.fuzz.mutation import random_elements, random_flags
from avs.model import PTO, DataType
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import Bits
from avs.model.tile.header import Pad
from avs.model.tile.storage import ALL_PES, HANDS
from avs.model.tile.types import EVERY_TYPE
from avs.stimulus import breaking
from avs.stimulus.breaking import Spoilt, refusals
from avs.stimulus.bundle import BY_SELECTOR, Bundle, packed
from avs.stimulus.legal import legal_bundle
from avs.stimulus.tiles import Shape
from avs.stimulus.trial import Trial

TSEL = PTO.operations["TSEL"]


def selection_trial(rng: Random, legal: bool) -> Trial:
    bundle = _bundle(rng, rng.choice(TSEL.types))
    trial = _accepted(rng, bundle) if legal else _spoilt(rng, bundle)
    return trial.but(name="a random TSEL bundle", any_values=True)


def _spoilt(rng: Random, bundle: Bundle) -> Trial:
    spoil = rng.choice([*breaking.SPOILERS, *[breaking.bindings] * 3, breaking.attributes, _other_types, _other_modes])
    spoilt = list(spoil(rng, bundle))
    trial = next(refusals(rng.sample(spoilt, len(spoilt))), None) or _accepted(rng, bundle)
    return trial.but(tags=[Tag.DEFAULT_DIMENSIONS]) if spoil is breaking.omitted_dimensions else trial


def _accepted(rng: Random, bundle: Bundle) -> Trial:
    """Now and then with the dimensions that have defaults left out, with one tile as both sources, or for no PE."""
    columns, rows, physical = bundle.dimensions
    if rng.random() < 0.3:
        dimensions = columns, None if rows == 1 else rows, None if physical == columns else physical
        bundle = bundle.but(dimensions=dimensions, tags=frozenset([Tag.DEFAULT_DIMENSIONS]))
    if rng.random() < 0.1:
        bundle = bundle.but(bindings=packed([0, 1, 1], [0]))
    if rng.random() < 0.05:
        bundle = bundle.but(mask=0).with_attributes(saturate=True)
    trial = bundle.trial("")
    return trial.but(run=trial.program * 2) if rng.random() < 0.1 else trial


def _bundle(rng: Random, dtype: DataType) -> Bundle:
    columns = 1 << rng.randrange(7)
    valid = rng.choice([1, rng.randint(1, 256 // columns)]), rng.choice([columns, rng.randint(1, columns)])
    bundle = legal_bundle(rng, TSEL, dtype, valid=valid, columns=columns, elements=_elements)
    bundle = bundle.on(core_state=random_flags(rng)).but(
        hands="".join(rng.sample(HANDS, len(HANDS))),
        mask=rng.choice([*PE_MASKS[1:], *[ALL_PES] * 3]),
        held_by=rng.choice([0, ALL_PES]),
        stop=[rng.choice(["BSTOP", "C.BSTOP", "L.BSTOP"])],
    )
    return rng.choice([bundle, *(bundle.with_attributes(pad=pad) for pad in Pad)])


def _elements(rng: Random, dtype: DataType, shape: Shape) -> Bits:
    """The first need be no valid encoding, since TSEL only copies it."""
    elements = random_elements(rng, dtype, shape)
    elements[0, 0] |= rng.getrandbits(dtype.bits) & ~dtype.mask
    return elements


def _other_types(rng: Random, bundle: Bundle) -> Spoilt:
    dtype = rng.choice([each for each in EVERY_TYPE if each not in TSEL.types])
    return [(f"a bundle of {dtype}", _bundle(rng, dtype))]


def _other_modes(rng: Random, bundle: Bundle) -> Spoilt:
    """The same function, in each mode where that is no operation."""
    selectors = (TSEL.selector ^ mode << 5 for mode in range(4))
    return ((f"selector {each:#04x}", bundle.but(selector=each)) for each in selectors if each not in BY_SELECTOR)
