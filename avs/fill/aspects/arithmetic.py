"""Addition, subtraction, logic, minimum, maximum, multiplication, selection, constants and moves."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model.bits import XLEN
from avs.model.forms import Form
from avs.model.scalar import arithmetic, moves, multiply, select
from avs.stimulus import pairs
from avs.stimulus.call import call_with, forms_named
from avs.stimulus.pairs import Kinds, Rows, corners, corners_of, range_of
from avs.stimulus.recipes.integer import DIVISIONS
from avs.stimulus.series import tabled, with_noise
from avs.stimulus.trial import Trial
from avs.stimulus.words import WORD_EDGES, largest, negative, positive, smallest, under_noise, width_of

_ADDERS = [form for form in arithmetic.FORMS if "ADD" in form.mnemonic or "SUB" in form.mnemonic]
_MULTIPLES = forms_named("HL.MIADD HL.MISUB")
_PRODUCTS = [form for form in multiply.FORMS if form not in (*DIVISIONS, *_MULTIPLES)]


@aspect("A result wraps at its width; a word form takes low words, and sign-extends", of=arithmetic.FORMS + _PRODUCTS)
def limits(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    rights = range_of(form.inputs[1], width)
    yield from with_noise(rng, form, pairs.limits(rng, width, rights))
    if width < XLEN:
        clean: Rows = {name: pair for name, pair in WORD_EDGES.items() if pair[1] in range_of(form.inputs[1])}
        yield from tabled(form, [("where the halves meet", clean)])


@aspect("A carry or a borrow goes as far as it must, and no further", of=_ADDERS)
def carries(rng: Random, form: Form) -> Iterator[Trial]:
    width, subtracts = width_of(form), "SUB" in form.mnemonic
    ends = (smallest(width), largest(width)) if subtracts else (largest(width), smallest(width))
    yield call_with(form, ends[0], 1).trial("a signed overflow", gives=ends[1:])
    yield from with_noise(rng, form, pairs.carry_chains(width, range_of(form.inputs[1], width), subtracts=subtracts))


@aspect("Every bit counts in the order, signed or unsigned as the mnemonic says", of=forms_named("MIN MAX MINU MAXU"))
def order(rng: Random, form: Form) -> Iterator[Trial]:
    is_signed = not form.mnemonic.endswith("U")
    yield call_with(form, -1, 1).trial("-1 and 1", gives=[-1 if is_signed == ("MIN" in form.mnemonic) else 1])
    yield from tabled(form, pairs.orders(XLEN, pairs.signed_range(XLEN), is_signed=is_signed, chooses=True))


@aspect("SrcR is modified as a whole register, and then shifted left", of=[f for f in arithmetic.FORMS if f.inputs[2:]])
def modifiers(rng: Random, form: Form) -> Iterator[Trial]:
    left = {"AND": -1, "OR": 0}.get(form.mnemonic.removesuffix("W"), rng.getrandbits(XLEN))
    words = {"a negative word": under_noise(rng, negative(rng, 32) | 1, 32)}
    words["a positive word"] = under_noise(rng, positive(rng, 32) & ~1, 32)
    for code in range(4):
        shifted = product(words.items(), (0, rng.randrange(1, 31), 31))
        rows: Rows = {f"{name} by {shift}": (left, word, code, shift) for (name, word), shift in shifted}
        rows |= {name: (left, value, code, 0) for name, value in corners(width_of(form)).items() if code == 2}
        yield from tabled(form, [(form.inputs[2].spell(code) or "no modifier", rows)])


@aspect("Every partial product counts, with its sign; a long form gives the low half first", of=_PRODUCTS)
def products(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    high = 1 if "MULU" in form.mnemonic else -1
    yield call_with(form, -1, 2, 0).trial("-1 and 2", gives=[-2, high])
    yield from with_noise(rng, form, pairs.partial_products(rng, width))


@aspect("SrcD is signed, and its carry goes on into the high half", of=[f for f in _PRODUCTS if "ADD" in f.mnemonic])
def addends(rng: Random, form: Form) -> Iterator[Trial]:
    width = width_of(form)
    odd, half = negative(rng, width) | 1, 1 << width // 2
    inverse = pow(odd, -1, 1 << width)

    def as_products(kinds: Kinds) -> Kinds:
        return ((title, {n: (odd, a * inverse, b) for n, (a, b) in rows.items()}) for title, rows in kinds)

    rights = pairs.signed_range(width)
    yield from with_noise(rng, form, as_products(pairs.carry_chains(width, rights, subtracts=False)))
    yield from with_noise(rng, form, as_products(pairs.limits(rng, width, rights)))
    yield call_with(form, half, half, -1).trial("a borrow from the high half", gives=[-1, 0])
    yield call_with(form, 3, largest(width) // 2, largest(width)).trial("a carry into the high half")


@aspect("Each half of the 64-bit sum has a sign of its own", of=forms_named("HL.MADDW"))
def halves(rng: Random, form: Form) -> Iterator[Trial]:
    for name, factors, results in (
        ("both positive", (0x1234_5678, 0x100), (0x3456_7801, 0x12)),
        ("only the low half negative", (0x1234_5680, 0x100_0000), (-0x7FFF_FFFF, 0x12_3456)),
        ("only the high half negative", (-0x1234_5690, 0x100_0000), (0x7000_0001, -0x12_3457)),
        ("both negative", (-0x1234_5678, 0x100), (-0x3456_77FF, -0x13)),
    ):
        yield call_with(form, *(under_noise(rng, each, 32) for each in (*factors, 1))).trial(name, gives=results)


@aspect("SrcR alone is multiplied by the unsigned immediate, and the result wraps", of=_MULTIPLES)
def multiples(rng: Random, form: Form) -> Iterator[Trial]:
    factors, rights = range_of(form.inputs[2]), pairs.signed_range(XLEN)
    left, right, odd = rng.getrandbits(XLEN), rng.getrandbits(XLEN), rng.randrange(3, factors.stop, 2)
    yield from tabled(form, [("the factor", {k: (left, right, v) for k, v in corners_of(factors).items()})])
    inverse, subtracts = pow(odd, -1, 1 << XLEN), "SUB" in form.mnemonic
    for title, rows in *pairs.carry_chains(XLEN, rights, subtracts=subtracts), *pairs.limits(rng, XLEN, rights):
        yield from tabled(form, [(title, {n: (a, b * inverse, odd) for n, (a, b) in rows.items()})])


@aspect("Any bit of SrcP selects SrcL, and only SrcR is ever negated", of=select.FORMS)
def selection(rng: Random, form: Form) -> Iterator[Trial]:
    left, right, negate = rng.getrandbits(16), rng.getrandbits(XLEN), 3
    bits: Rows = {n: (1 << n, left, right, n % 4) for n in range(XLEN)}
    negated: Rows = {name: (0, left, value, negate) for name, value in corners(XLEN).items()}
    return tabled(form, [("only bit", bits), ("negated", negated)])


@aspect("The operand is extended, and put in its place", of=moves.FORMS)
def extension(rng: Random, form: Form) -> Iterator[Trial]:
    width = {"B": 8, "H": 16, "W": 32}.get(form.mnemonic[-1], XLEN)
    values = range_of(form.inputs[0], width)
    mixed = rng.randrange(values.stop // 2, values.stop)
    rows = {name: under_noise(rng, each, width) for name, each in (corners_of(values) | {"mixed bits": mixed}).items()}
    rows["their complement"] = ~rows["mixed bits"]
    return (call_with(form, source).trial(name) for name, source in rows.items())


@aspect("Both pieces of the immediate land in the upper word, and the lower is cleared", of=forms_named("HL.LUI"))
def upper_word(rng: Random, form: Form) -> Iterator[Trial]:
    return (call_with(form, 1 << bit).trial(f"bit {bit}", gives=[1 << bit + 32]) for bit in (0, 19, 20, 31))
