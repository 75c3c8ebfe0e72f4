"""CMP and SETC."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule, Word
from avs.model.bits import XLEN
from avs.model.fields import Source
from avs.model.forms import Form
from avs.model.registers import FIRST_U
from avs.model.scalar.conditions import FORMS
from avs.stimulus import pairs
from avs.stimulus.call import staged
from avs.stimulus.control import STANDARD, SYSTEM
from avs.stimulus.pairs import Rows, corners_of, range_of
from avs.stimulus.recipes.conditions import START, STOP, compared_with, comparing, condition_of, right_fields
from avs.stimulus.series import tabled
from avs.stimulus.trial import Answer, Code, Trial
from avs.stimulus.words import negative, positive, under_noise

_SETTERS = [form for form in FORMS if not form.outputs]
_ADJUSTED = [form for form in FORMS if right_fields(form)[1:]]
_TO_TARGET = 128
"""In bytes, from the start of the bundle that a SETC stands in."""
_RELATIONS = {
    "less": (5, 10, "NE OR LT LTU"),
    "equal": (10, 10, "EQ AND OR GE GEU"),
    "greater": (12, 10, "NE AND OR GE GEU"),
    "zeros": (0, 0, "EQ GE GEU"),
    "negative": (-16, 10, "NE OR LT GEU"),
    "against a negative": (6, -8, "NE OR GE LTU"),
    "both negative": (-9, -8, "NE AND OR LT LTU"),
}
"""Two operands, and the conditions that hold of them."""
_compared = partial(tabled, stage=comparing)


def _around(form: Form, rights: Rows) -> Rows:
    """For each right operand, the left ones on either side of the point where the answer changes."""
    rows: Rows = {}
    for name, right in rights.items():
        value = compared_with(form, *right)
        shared = {"no bit of": ~value, "the top bit of": 1 << value.bit_length() >> 1}
        lefts = {"AND": shared, "OR": {"0 or": 0}}.get(condition_of(form), {"equal to": value, "just below": value - 1})
        rows |= {f"{label} {name}": (left, *right) for label, left in lefts.items()}
    return rows


@aspect("If the condition holds, CMP gives 1 and SETC takes the bundle to its target", of=FORMS)
def relations(rng: Random, form: Form) -> Iterator[Trial]:
    for name, (left, right, holding) in _RELATIONS.items():
        if right in range_of(right_fields(form)[0]):
            call, holds = comparing(form, left, right), condition_of(form) in holding.split()
            end = call.given.tpc + (_TO_TARGET if holds else sum(word.size for word in call.program))
            yield (
                call.trial(name, gives=[holds]) if form.outputs else call.trial(name, answer=Answer(words={"tpc": end}))
            )


@aspect("All 64 bits count, and an immediate has the sign of its comparison", of=FORMS)
def limits(rng: Random, form: Form) -> Iterator[Trial]:
    rights = range_of(right_fields(form)[0])
    edges = _around(form, {name: (right,) for name, right in corners_of(rights).items()})
    return _compared(form, [*pairs.limits(rng, XLEN, rights), ("at the edge", edges)])


@aspect("Any one bit is enough to decide", of=FORMS)
def single_bits(rng: Random, form: Form) -> Iterator[Trial]:
    field, condition = right_fields(form)[0], condition_of(form)
    rights = range_of(field)
    bits = range(XLEN if isinstance(field, Source) else field.width)
    other = -1 if condition == "AND" else 0
    if condition in ("AND", "OR"):
        lefts: Rows = {n: (1 << n, other) for n in range(XLEN)}
        return _compared(form, [("only left's bit", lefts), ("only right's bit", {n: (other, 1 << n) for n in bits})])
    if condition in ("EQ", "NE"):
        return _compared(form, pairs.differing_bits(rng, XLEN, rights))
    return _compared(form, pairs.orders(XLEN, rights, is_signed=not condition.endswith("U"), chooses=False))


@aspect(
    "Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted",
    of=_ADJUSTED,
)
def modifiers(rng: Random, form: Form) -> Iterator[Trial]:
    field, adjustment = right_fields(form)
    if not isinstance(field, Source):
        shifted: Rows = {"a negative by 31": (negative(rng, field.width), 31), "1 by 1": (1, 1)}
        return _compared(form, [("shifted", _around(form, shifted))])
    words = {f"a {sign.__name__} word": under_noise(rng, sign(rng, 32), 32) for sign in (negative, positive)}
    if condition_of(form) == "OR":
        words |= {"an upper word": positive(rng, 32) << 32, "all ones": -1, "nothing": 0}
    spellings = {code: adjustment.spell(code) or "no modifier" for code in range(4)}
    kinds = [(s, _around(form, {k: (v, code) for k, v in words.items()})) for code, s in spellings.items()]
    return _compared(form, kinds)


@aspect("A condition is set only in a conditional bundle, and that is checked before the sources are", of=_SETTERS)
def misplaced(rng: Random, form: Form) -> Iterator[Trial]:
    for name, (before, rule) in {
        "no bundle": ([], Rule.INSTRUCTION_IN_BUNDLE),
        "after its bundle's end": ([START, STOP], Rule.INSTRUCTION_IN_BUNDLE),
        "a bundle that falls through": ([STANDARD], Rule.BUNDLE_CONDITIONAL),
        "a direct bundle": (["BSTART DIRECT, 64"], Rule.BUNDLE_CONDITIONAL),
        "a system bundle": ([SYSTEM], Rule.BUNDLE_CONDITIONAL),
    }.items():
        yield comparing(form, 1, 1).but(before=before).refused(name, rule)
    yield staged(form, {"SrcL": FIRST_U}, {}).refused("no bundle and no source", Rule.INSTRUCTION_IN_BUNDLE)


@aspect("A bundle's condition is set once, by whichever instruction", of=_SETTERS)
def repeated(rng: Random, form: Form) -> Iterator[Trial]:
    call = comparing(form, 0 if condition_of(form) in ("NE", "LT", "LTU") else 1, 1)
    firsts: dict[str, str | Word] = {"a true SETC": "setc.eq zero, zero", "a false one": "c.setc.ne zero, zero"}
    for name, first in {"itself": call.word, **firsts}.items():
        yield call.but(before=[START, first]).refused(f"after {name}", Rule.CONDITION_SET_ONCE)
    earlier: Code = [START, call.word, STOP, "BSTART.FP COND, 32"]
    yield call.but(before=earlier).trial("in the next bundle")
