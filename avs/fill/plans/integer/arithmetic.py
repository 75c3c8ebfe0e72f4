"""Addition, subtraction, logic, minimum, maximum, constants and moves."""

from collections.abc import Iterator
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.parts import named, plan, tabled, width_of
from avs.fill.plans.integer.registers import chained, readiness, routes
from avs.fill.words import WORD_EDGES, corner_pairs, extremes, largest, negative, positive, smallest, under_noise
from avs.model.fields import Source
from avs.model.forms import Form
from avs.model.scalar import arithmetic, moves

_ROUTING = "takes its sources from any register or queue, and sends its result to any"
_READINESS = "faults on a queue entry that is not available"


def _rule(form: Form) -> str:
    return (
        "The result wraps at 64 bits"
        if width_of(form) == 64
        else "Only low words count, and the result is sign-extended"
    )


def corners(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    rows = {name: [under_noise(rng, value, width) for value in pair] for name, pair in corner_pairs(rng, width).items()}
    return tabled(form, _rule(form), {**rows, **WORD_EDGES})


def _order(rng: Random, form: Form) -> Iterator[Trial]:
    value = rng.getrandbits(64)
    rows = {f"only bit {bit} differs": (value, value ^ 1 << bit) for bit in (0, 31, 32, 62, 63)}
    rule = f"All 64 bits are compared as {'unsigned' if form.mnemonic.endswith('U') else 'signed'} numbers"
    return tabled(form, rule, {**corner_pairs(rng), **WORD_EDGES, **rows, "the largest twice": (largest(), largest())})


def _modifiers(rng: Random, form: Form) -> Iterator[Trial]:
    modifier, rows = form.inputs[2], {}
    for code in range(4):
        name = modifier.spell(code) or "no modifier"
        for sign, word, shift in ("negative", negative, 0), ("positive", positive, rng.randrange(1, 31)):
            left = -1 if form.mnemonic.startswith("AND") else rng.getrandbits(64) * (form.mnemonic[:2] != "OR")
            rows[f"{name}, a {sign} word"] = left, under_noise(rng, word(rng, 32), 32), code, shift
        rows[f"{name}, shifted by 31"] = (
            rng.getrandbits(64),
            under_noise(rng, negative(rng, 32) | code % 2, 32),
            code,
            31,
        )
    rows[f"{modifier.spell(2)} of 0"] = rng.getrandbits(64), 0, 2, 1
    rows[f"{modifier.spell(2)} of the smallest"] = rng.getrandbits(64), smallest(width_of(form)), 2, 0
    return tabled(form, "SrcR is modified as a whole register, and then shifted left", rows)


def _immediates(rng: Random, form: Form) -> Iterator[Trial]:
    width, field = width_of(form), form.inputs[1]
    limits = extremes(field)
    rows = {f"{left} and {name}": (left, value) for name, value in limits.items() for left in (0, -1)}
    rows["the largest source and 1"] = largest(width), 1
    rows["the smallest source and 1"] = smallest(width), 1
    rows["a half of ones and 1"] = (1 << width // 2) - 1, 1
    rows["a positive source"] = positive(rng, width), positive(rng, field.width)
    rows["a negative source"] = negative(rng, width), negative(rng, field.width)
    rule = f"The immediate is {'sign' if '-1' in limits else 'zero'}-extended. {_rule(form)}"
    rows = {name: (under_noise(rng, left, width), right) for name, (left, right) in rows.items()}
    return tabled(form, rule, rows | {name: pair for name, pair in WORD_EDGES.items() if abs(pair[1]) == 1})


def _moved(rng: Random, form: Form) -> Iterator[Trial]:
    field = form.inputs[0]
    if not isinstance(field, Source):
        values = extremes(field) | {"mixed bits": negative(rng, field.width)}
        return tabled(form, "The immediate is extended and put in its place", {k: [v] for k, v in values.items()})
    width = {"B": 8, "H": 16, "W": 32}.get(form.mnemonic[-1], 64)
    values = {"0": 0, "-1": -1, "the largest": largest(width), "the smallest": smallest(width)}
    values |= {"positive": positive(rng, width), "negative": negative(rng, width)}
    rows = {name: [under_noise(rng, value, width)] for name, value in values.items()}
    return tabled(form, f"The result depends on the source's low {width} bits alone", rows)


def _upper_word(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"bit {bit}": [1 << bit] for bit in (0, 19, 20, 31)}
    return tabled(form, "Both pieces of the immediate land in the upper word, and the lower is cleared", rows)


def _plans_of(form: Form) -> Iterator[Plan]:
    name, routing = form.mnemonic, (routes(), chained)
    if name.startswith("C."):
        values = _immediates if name == "C.ADDI" else corners
        yield plan(form, "QUEUE", "pushes its result to T, from any sources", values, *routing)
        yield plan(form, "READINESS", _READINESS, readiness())
    elif name.startswith("HL."):
        yield plan(form, "RESULT", "at the limits of its source and its 24-bit immediate", _immediates)
        yield plan(form, "SELECTORS", _ROUTING, *routing)
        yield plan(form, "READINESS", _READINESS, readiness())
    else:
        yield plan(form, "ALIASES", _ROUTING, *routing, readiness())
        if name.startswith("M"):
            yield plan(form, "BOUNDARY", "across the sign boundaries", _order)
        elif len(form.inputs) == 2:
            yield plan(form, "RESULT", "at the limits of its source and its immediate", _immediates)
        elif name == "ADD":
            yield plan(form, "MODIFIER", "with each modifier and shift", _modifiers)
            yield plan(form, "EXECUTION", "at the limits of its sources", corners)
        else:
            yield plan(form, "MODIFIER", "with each modifier and shift, and with none", _modifiers, corners)


def plans() -> Iterator[Plan]:
    for form in arithmetic.FORMS:
        yield encoding_plan(form.mnemonic)
        yield from _plans_of(form)
    for form in moves.FORMS:
        yield encoding_plan(form.mnemonic)
        yield plan(form, "MATERIALIZE", "at the limits of its operand", _moved, routes(), readiness())
    for form in named("HL.LUI"):
        yield plan(form, "UPPER-002", "fills the upper word", _upper_word)
