"""Division and remainder."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.stimulus.call import Call, call_with
from avs.stimulus.pairs import Kinds, Rows, limits, quotient_lengths, signed_range
from avs.stimulus.recipes.integer import DIVISIONS
from avs.stimulus.series import tabled, with_noise
from avs.stimulus.trial import Trial
from avs.stimulus.words import WORD_EDGES, largest, negative, positive, smallest, under_noise, width_of


def _dividing(rng: Random, form: Form, dividend: int, divisor: int) -> Call:
    """A word form gets noise in the bits that must not count."""
    return call_with(form, *(under_noise(rng, value, width_of(form)) for value in (dividend, divisor)))


def _in_order(form: Form, quotient: int, remainder: int) -> tuple[int, int]:
    return (remainder, quotient) if "REM" in form.mnemonic else (quotient, remainder)


def _is_signed(form: Form) -> bool:
    return "U" not in form.mnemonic


def _powers_of_two(width: int, *, is_signed: bool) -> Kinds:
    """A shift in place of a division must notice any one bit that it loses, to round a negative quotient up."""
    top, places = -1 << width - 1, range(0, width - 2, 1 if is_signed else 5)
    yield "a power of two just above the one lost bit", {n: (top | 1 << n, 2 << n) for n in places}
    yield "a large power of two that loses only bit", {n: (top | 1 << n, 1 << width - 2) for n in places[::7]}
    yield "a power of two that loses nothing, of bit", {n: (top | 1 << n, 1 << n) for n in places[::15]}


@aspect("The quotient is rounded toward zero, and the remainder is what that leaves", of=DIVISIONS)
def quotients(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    for left, right in product((positive, negative), repeat=2):
        call = _dividing(rng, form, left(rng, width), right(rng, width // 3))
        yield call.trial(f"{left.__name__} by {right.__name__}")
    for dividend, divisor, quotient, remainder in (-7, 2, -3, -1), (7, -2, -3, 1), (-3, 7, 0, -3), (-1, -1, 1, 0):
        stated = _in_order(form, quotient, remainder) if _is_signed(form) else ()
        yield _dividing(rng, form, dividend, divisor).trial(f"{dividend} by {divisor}", gives=stated)
    wide, ones = positive(rng, 3 * width // 4), (1 << width // 2) - 1
    shapes: Rows = {
        "an exact quotient": (-0x3F * 0x1F3, 0x1F3),
        "a positive one": (0x3F * 0x1F3, 0x1F3),
        "-2 by -1": (-2, -1),
        "the largest by 2": (largest(width), 2),
        "the smallest by 3": (smallest(width), 3),
        "a quotient of ones": (ones * 0x1F3 + 5, 0x1F3),
        "a wide divisor": (positive(rng, width), wide),
        "one less than the divisor": (wide - 1, wide),
    }
    lengths = quotient_lengths(rng, width, is_signed=_is_signed(form))
    kinds = [("special quotients", shapes), *lengths, *limits(rng, width, signed_range(width))]
    yield from with_noise(rng, form, kinds)
    yield from with_noise(rng, form, _powers_of_two(width, is_signed=_is_signed(form)))
    yield from tabled(form, [("as programs hold words", dict(WORD_EDGES.items()))] if width < XLEN else [])


@aspect("No division faults: by zero the quotient is 0, and one too large wraps", of=DIVISIONS)
def totality(rng: Random, form: Form) -> Iterator[Trial]:
    least, most = smallest(width_of(form)), largest(width_of(form))
    for name, dividend in {"0": 0, "7": 7, "-1": -1, "the largest": most, "the smallest": least}.items():
        yield _dividing(rng, form, dividend, 0).trial(f"{name} by 0", gives=_in_order(form, 0, dividend))
    stated = _in_order(form, least, 0) if _is_signed(form) else _in_order(form, 0, least)
    yield _dividing(rng, form, least, -1).trial("the smallest by -1", gives=stated)
