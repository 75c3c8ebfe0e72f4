"""Streams that need nothing but registers."""

from collections.abc import Sequence

from avs.case import Tag
from avs.generate.layout import SCRATCH, SIGNATURE
from avs.generate.weaver import Weaver, stream
from avs.generate.writer import named
from avs.model import PTO
from avs.model.forms import Form, Unit
from avs.model.numerics.formats import FP32, FP64
from avs.model.registers import GPR_NUMBERS
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.stimulus.recipes.floating import TO_INTEGER
from avs.stimulus.words import near_bit

_ARITHMETIC = [
    form
    for form in PTO.forms
    if form.unit in (Unit.ALU, Unit.BRU) and form.outputs and not any(field.anchor for field in form.inputs)
]


@stream(weight=12, of=_ARITHMETIC)
def arithmetic(w: Weaver, forms: Sequence[Form]) -> None:
    """Left to themselves, values would sink to zero, so one register is first given a corner value or noise."""
    w.bundle()
    register = w.claim()
    if w.rng.getrandbits(1):
        w.set(register, near_bit(w.rng))
    else:
        w.emit(f"xor {SIGNATURE}, {register}, ->{register}")
    w.filler(w.rng.randint(2, 10))


@stream(weight=3, of=named(_ARITHMETIC, "DIV", "REM", "MUL", "MADD"))
def overwrites(w: Weaver, forms: Sequence[Form]) -> None:
    """A slow result, or its source, is overwritten at once. If the result lands late, the wrong value stays."""
    w.bundle()
    for form in w.rng.choices(forms, k=w.rng.randint(2, 6)):
        register = w.claim()
        field = w.rng.choice([*form.outputs, *form.outputs, form.inputs[0]])
        w.instruction(form, {field.name: GPR_NUMBERS[register]})
        w.emit(*[f"addi {SCRATCH}, 1, ->{SCRATCH}"] * w.rng.choice((0, 0, 0, 1, 2, 5)))
        w.emit(f"addi zero, {w.rng.randrange(64)}, ->{register}")
        w.unseen.add(GPR_NUMBERS[register])


@stream(weight=3, of=[form for form in PTO.forms if form.unit is Unit.FSU], needs="C.BSTART.FP")
def floats(w: Weaver, forms: Sequence[Form]) -> None:
    """In one format and, where the target can set one, a rounding mode, with the flags folded afterwards."""
    w.tags.add(Tag.NUMERIC_PROFILE)
    has_status = all(map(w.has, ("C.BSTART.SYS", "SSRGET", "SSRSET")))
    if has_status:
        w.bundle("C.BSTART.SYS FALL")
        w.emit(f"addi zero, {w.rng.randrange(4)}, ->{SCRATCH}", f"slli {SCRATCH}, {ROUNDING_SHIFT}, ->{SCRATCH}")
        w.emit(f"ssrset {SCRATCH}, CORE_STATE")
    w.bundle("C.BSTART.FP FALL")
    narrow = w.rng.getrandbits(1)
    for _ in range(3):
        _set_ordinary(w, narrow, negative=w.rng.getrandbits(1))
    for form in w.rng.choices(forms, k=w.rng.randint(1, 6)):
        # Other formats, and conversions that do not fit, are left open.
        codes = {"SrcType": narrow, "DstType": w.rng.getrandbits(1)}
        if form in TO_INTEGER:
            codes["SrcL"] = _set_ordinary(w, narrow, negative=0)
        w.instruction(form, codes)
    if has_status:
        w.bundle("C.BSTART.SYS FALL")
        w.emit(f"ssrget CORE_STATE, ->{SCRATCH}")
        w.fold(SCRATCH)


def _set_ordinary(w: Weaver, narrow: int, negative: int) -> int:
    """Gives a register a number of a middling size, and returns its code."""
    dtype, register = FP32 if narrow else FP64, w.claim()
    exponent = dtype.bias + w.rng.randint(-4, 12)
    w.set(
        register, negative * dtype.sign_bit | exponent << dtype.fraction_bits | w.rng.getrandbits(dtype.fraction_bits)
    )
    return GPR_NUMBERS[register]
