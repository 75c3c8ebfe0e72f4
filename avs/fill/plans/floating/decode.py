"""The encodings of the floating-point instructions, on operands that have one right answer."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan
from avs.fill.plans.floating.probe import FORMS, Probe, drawn, tags, written
from avs.fill.plans.floating.stimulus import COMPARISONS, TO_FLOAT
from avs.fill.scene import Codes, Scene, sources, staged, with_constants
from avs.model import PTO, Core, disassemble
from avs.model.forms import Form

_BOOLEAN = 7


def stage(rng: Random, form: Form, codes: Codes) -> Scene | None:
    mnemonic, codes = form.mnemonic, with_constants(rng, form, codes)
    if mnemonic in TO_FLOAT or codes.get("DstType") == _BOOLEAN:
        codes["DstType"] &= 1  # The others leave the result open, and the TYPE vector has them.
    suffix = disassemble(form.encode(codes)).split()[0].partition(".")[2]
    operands = drawn(rng, mnemonic, suffix).operands
    if mnemonic == "FEXP":
        operands = written(mnemonic, suffix, rng.choice(("inf", "-inf", "nan", "1000"))).operands
    elif mnemonic in COMPARISONS and rng.getrandbits(1):
        operands = operands[:1] * 2
    scene = staged(form, codes, {field.name: value for field, value in zip(sources(form), operands, strict=True)})
    core = Core(PTO, scene.given)
    read = tuple(core.read(field.extract(scene.word.bits)) for field in sources(form))
    return None if Probe(mnemonic, suffix, read).other_answers else replace(scene, tags=tags(mnemonic))


def plans() -> Iterator[Plan]:
    return (encoding_plan(mnemonic, stage) for mnemonic in FORMS)
