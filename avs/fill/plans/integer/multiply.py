"""Multiplication and division."""

from collections.abc import Iterator
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.parts import Rows, plan, tabled, width_of
from avs.fill.plans.integer.registers import chained, one_destination, readiness, routes
from avs.fill.scene import Codes, Scene, staged
from avs.fill.words import WORD_EDGES, corner_pairs, extremes, largest, negative, positive, smallest, under_noise
from avs.model.forms import Form
from avs.model.scalar import multiply


def _narrowed(rng: Random, form: Form, rule: str, rows: Rows, exact: Rows | None = None) -> Iterator[Trial]:
    """The `exact` rows get no noise."""
    width = width_of(form)
    noisy = {name: [under_noise(rng, value, width) for value in row] for name, row in rows.items()}
    return tabled(
        form, rule + ". Only low words count, and a result is sign-extended" * (width == 32), {**noisy, **(exact or {})}
    )


def _factors(rng: Random, width: int) -> dict[str, tuple[int, int]]:
    return corner_pairs(rng, width) | {
        "1 and -1": (1, -1),
        "-1 and 2": (-1, 2),
        "the smallest and -1": (smallest(width), -1),
        "the smallest twice": (smallest(width), smallest(width)),
        "the largest twice": (largest(width), largest(width)),
        "both negative": (negative(rng, width), negative(rng, width)),
    }


def _halves(form: Form) -> str:
    return "is given whole, its low half first" if len(form.outputs) == 2 else "is cut to its low half"


def _products(rng: Random, form: Form) -> Iterator[Trial]:
    return _narrowed(rng, form, f"The product {_halves(form)}", _factors(rng, width_of(form)), WORD_EDGES)


def _sums(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    addends = 0, -1, 1, largest(width), smallest(width)
    rows = {name: (*pair, addends[n % len(addends)]) for n, (name, pair) in enumerate(_factors(rng, width).items())}
    rows["a carry into the high half"] = 3, largest(width) // 2, largest(width)
    rows["a borrow from the high half"] = 1 << width // 2, 1 << width // 2, -1
    rows["any addend"] = positive(rng, width), negative(rng, width), negative(rng, width)
    exact = {name: (*pair, 1) for name, pair in WORD_EDGES.items()}
    return _narrowed(rng, form, f"The product plus SrcD, all signed, {_halves(form)}", rows, exact)


def _word_halves(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        "both halves positive": (0x1234_5678, 0x100, 1),
        "only the low half negative": (0x1234_5680, 0x100_0000, 1),
        "only the high half negative": (-0x1234_5690, 0x100_0000, 1),
        "both halves negative": (-0x1234_5678, 0x100, 1),
    }
    return _narrowed(rng, form, "Each half of the 64-bit sum has a sign of its own", rows)


def _multiples(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"times {k}": (rng.getrandbits(64), rng.getrandbits(64), v) for k, v in extremes(form.inputs[2]).items()}
    rows |= {f"{left} and {right}": (left, right, 1) for left in (0, -1) for right in (0, -1)}
    return tabled(form, "SrcR alone is multiplied by the unsigned immediate, and the result wraps", rows)


def _divisions(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    signs = {"positive": positive, "negative": negative}
    rows = {f"{a} by {b}": (signs[a](rng, width), signs[b](rng, width // 3)) for a in signs for b in signs}
    rows |= {
        "-7 by 2": (-7, 2),
        "7 by -2": (7, -2),
        "an exact quotient": (-0x3F * 0x1F3, 0x1F3),
        "0 by 1": (0, 1),
        "-1 by 1": (-1, 1),
        "-1 by -1": (-1, -1),
        "-2 by -1": (-2, -1),
        "-1 by the largest": (-1, largest(width)),
        "the largest by 2": (largest(width), 2),
        "the largest by itself": (largest(width), largest(width)),
        "the largest by the smallest": (largest(width), smallest(width)),
        "the smallest by 1": (smallest(width), 1),
        "the smallest by 3": (smallest(width), 3),
        "a wide divisor": (positive(rng, width), positive(rng, 3 * width // 4)),
        "a small negative by a larger": (-3, 7),
    }
    rule = "The quotient is rounded toward zero, and the remainder is what that leaves"
    yield from _narrowed(rng, form, rule, rows, WORD_EDGES)
    rows = {f"{name} by 0": (value, 0) for name, value in [("0", 0), ("-1", -1), ("the largest", largest(width))]}
    rows["the smallest by -1"] = smallest(width), -1
    exact = {"the smallest by 0": (smallest(width), 0), "7 by 0": (7, 0)}
    yield from _narrowed(
        rng, form, "No division faults: by zero the quotient is 0, and one too large wraps", rows, exact
    )


def _small_divisor(rng: Random, form: Form, codes: Codes) -> Scene:
    """Two random words would nearly always give a quotient of 0 or 1."""
    return staged(form, codes, {"SrcR": positive(rng, 16), "SrcL": rng.getrandbits(64)})


def plans() -> Iterator[Plan]:
    for form in multiply.FORMS:
        name, routing = form.mnemonic, (routes(), chained, readiness())
        if "DIV" in name or "REM" in name:
            yield encoding_plan(name, _small_divisor)
            aspect, summary = "PAIR" if name.startswith("HL.") else "TOTALITY", "with every sign, zero and overflow"
            yield plan(form, aspect, summary, _divisions, routes(_small_divisor), readiness())
            if name.startswith("HL.REM"):
                yield plan(form, "ORDER-002", "writes the quotient last", one_destination(_small_divisor))
            continue
        yield encoding_plan(name)
        if name.startswith("HL.MI"):
            yield plan(form, "IMMEDIATE", "at the limits of its factor", _multiples, *routing)
        elif "MADD" in name:
            yield plan(form, "ACCUMULATE", "at the limits of its factors and its addend", _sums, *routing)
        else:
            yield plan(form, "PRODUCT", "at the limits of its factors", _products, *routing)
        if name == "HL.MADDW":
            yield plan(form, "HALVES-002", "sign-extends each half of its result", _word_halves)
