"""Calls of the instructions that need nothing but registers."""

from random import Random

from avs.model.fields import Register
from avs.model.forms import Form
from avs.model.scalar import multiply
from avs.stimulus.call import Call, Codes, legal_code, sources, staged
from avs.stimulus.legal import recipe
from avs.stimulus.words import positive

DIVISIONS = [form for form in multiply.FORMS if "DIV" in form.mnemonic or "REM" in form.mnemonic]


def with_constants(rng: Random, form: Form, codes: Codes) -> dict[str, int]:
    """The codes, and a random one for each other field that names no register."""
    constants = (field for field in form.shape.fields if not isinstance(field, Register))
    return {field.name: legal_code(rng, field) for field in constants} | dict(codes)


@recipe(form for form in multiply.FORMS if form not in DIVISIONS)
def any_operands(rng: Random, form: Form, codes: Codes) -> Call:
    return staged(form, with_constants(rng, form, codes), {field.name: rng.getrandbits(64) for field in sources(form)})


@recipe(DIVISIONS)
def small_divisor(rng: Random, form: Form, codes: Codes) -> Call:
    """Two random words would nearly always give a quotient of 0 or 1."""
    return staged(form, codes, {"SrcR": positive(rng, 16), "SrcL": rng.getrandbits(64)})
