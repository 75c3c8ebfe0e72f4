"""Calls of the scalar floating-point instructions."""

from random import Random
from typing import Any

from avs.case import Tag
from avs.model.fields import Choice
from avs.model.forms import Form
from avs.model.numerics.formats import DataType, FloatType
from avs.model.scalar.floating import FORMS, INTEGER_TARGETS
from avs.stimulus.call import Call, Codes, forms_named, sources, staged
from avs.stimulus.ladder import nearest, pattern_of, scaled
from avs.stimulus.legal import recipe
from avs.stimulus.notation import bits_of
from avs.stimulus.recipes.integer import with_constants

ORDERING = forms_named("FEQ FNE FLT FGE FEQS FNES FLTS FGES FMIN FMAX")
TO_FLOAT = forms_named("FCVT SCVTF UCVTF")
TO_INTEGER = forms_named("FCVTA FCVTM FCVTN FCVTP FCVTZ")


def types_of(form: Form, name: str) -> dict[int, Any]:
    """By the codes of SrcType or DstType."""
    fields = (field for field in form.inputs if isinstance(field, Choice) and field.name == name)
    return {code: dtype for field in fields for code, (_, dtype) in field.options.items()}


def tags_of(form: Form) -> tuple[Tag, ...]:
    return () if form in ORDERING or form.mnemonic == "FABS" else (Tag.NUMERIC_PROFILE,)


def moderate(rng: Random, dtype: DataType, *, signed: bool = True) -> int:
    """A number whose every bit is drawn. A floating one is from 1/2 to 64 in magnitude."""
    if not isinstance(dtype, FloatType):
        return rng.getrandbits(dtype.bits)
    value = nearest(dtype, scaled(rng.getrandbits(63) | 1 << 63, rng.randrange(-64, -57)))
    return pattern_of(dtype, -value if signed and rng.getrandbits(1) else value)


@recipe(FORMS)
def one_right_answer(rng: Random, form: Form, codes: Codes) -> Call:
    """A floating destination is FP64 or FP32 whatever the codes say, since the others' formats are open."""
    codes = with_constants(rng, form, codes)
    if form in TO_FLOAT:
        codes["DstType"] &= 1
    dtype = types_of(form, "SrcType")[codes["SrcType"]]
    operands = [moderate(rng, dtype, signed=form.mnemonic != "FSQRT") for _ in sources(form)]
    if form.mnemonic == "FEXP":
        operands = [bits_of(dtype, rng.choice(("inf", "-inf", "nan", "1000")))]
    elif form in TO_INTEGER:
        whole = INTEGER_TARGETS[codes["DstType"]][1].integers
        if whole.stop <= 64:
            operands = [bits_of(dtype, str(rng.choice([each for each in whole if each])))]
        elif not whole.start:
            operands = [moderate(rng, dtype, signed=False)]
    elif form in ORDERING and rng.getrandbits(1):
        operands = operands[:1] * 2
    values = {field.name: value for field, value in zip(sources(form), operands, strict=True)}
    return staged(form, codes, values).but(tags=tags_of(form))
