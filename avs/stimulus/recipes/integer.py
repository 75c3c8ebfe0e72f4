"""Calls of the instructions that need nothing but registers."""

from random import Random

from avs.model.bits import XLEN
from avs.model.fields import Register
from avs.model.forms import Form
from avs.model.registers import RA
from avs.model.scalar import arithmetic, bitfields, moves, multiply, select, shifts
from avs.stimulus.call import POISON, Call, Codes, forms_named, hold, legal_code, sources, staged
from avs.stimulus.legal import recipe
from avs.stimulus.words import positive

DIVISIONS = [form for form in multiply.FORMS if "DIV" in form.mnemonic or "REM" in form.mnemonic]
JOINED_SHIFTS = forms_named("HL.CCAT HL.CCATW")
ZERO_COUNTS = forms_named("CLZ CTZ")
RETURN_SETTERS = forms_named("SETRET HL.SETRET C.SETRET")
_PLAIN = [*arithmetic.FORMS, *moves.FORMS, *multiply.FORMS, *shifts.FORMS, *bitfields.FORMS]
_SPECIAL = [*DIVISIONS, *JOINED_SHIFTS, *ZERO_COUNTS, *forms_named("REV")]


def with_constants(rng: Random, form: Form, codes: Codes) -> dict[str, int]:
    """The codes, and a random one for each other field that names no register."""
    constants = (field for field in form.shape.fields if not isinstance(field, Register))
    return {field.name: legal_code(rng, field) for field in constants} | dict(codes)


@recipe([*(form for form in _PLAIN if form not in _SPECIAL), *forms_named("J ADDTPC HL.ADDTPC")])
def any_operands(rng: Random, form: Form, codes: Codes) -> Call:
    return staged(form, with_constants(rng, form, codes), {field.name: rng.getrandbits(64) for field in sources(form)})


@recipe(DIVISIONS)
def small_divisor(rng: Random, form: Form, codes: Codes) -> Call:
    """Two random words would nearly always give a quotient of 0 or 1."""
    return staged(form, codes, {"SrcR": positive(rng, 16), "SrcL": rng.getrandbits(64)})


@recipe(JOINED_SHIFTS)
def short_shift(rng: Random, form: Form, codes: Codes) -> Call:
    """A longer one would leave a source or a result without effect."""
    return any_operands(rng, form, {"shamt": rng.randrange(1, 24), **codes})


@recipe(ZERO_COUNTS)
def few_bits(rng: Random, form: Form, codes: Codes) -> Call:
    """Only then does the count depend on where its run lies."""
    value = sum(1 << bit for bit in rng.sample(range(XLEN), rng.randint(1, 3)))
    return staged(form, with_constants(rng, form, codes), {"SrcL": value})


@recipe(forms_named("REV"))
def whole_bytes(rng: Random, form: Form, codes: Codes) -> Call:
    return any_operands(rng, form, {"imml": rng.randrange(7, XLEN, 8), **codes})


@recipe(select.FORMS)
def either_choice(rng: Random, form: Form, codes: Codes) -> Call:
    values = {"SrcL": rng.getrandbits(64), "SrcR": rng.getrandbits(64), "SrcP": rng.choice([0, rng.getrandbits(64)])}
    return staged(form, with_constants(rng, form, codes), values)


@recipe(RETURN_SETTERS)
def poisoned_ra(rng: Random, form: Form, codes: Codes) -> Call:
    call = any_operands(rng, form, codes)
    hold(call.given, RA, POISON)
    return call


@recipe(forms_named("JR"))
def even_target(rng: Random, form: Form, codes: Codes) -> Call:
    return staged(form, with_constants(rng, form, codes), {"SrcL": rng.randrange(0, 2**XLEN, 2)})


@recipe(forms_named("C.SETC.TGT"))
def taken_target(rng: Random, form: Form, codes: Codes) -> Call:
    return even_target(rng, form, codes).but(before=["BSTART DIRECT, 64"], after=["BSTOP"])
