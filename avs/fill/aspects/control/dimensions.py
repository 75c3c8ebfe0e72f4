"""B.DIM and C.B.DIMI, seen in the shape of a tile."""

from collections.abc import Iterator
from itertools import cycle, product
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.block.dimensions import FORMS
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT, GPR_NAMES
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import ELEMENT
from avs.stimulus.legal import a_call
from avs.stimulus.pairs import corners
from avs.stimulus.recipes.headers import shaped
from avs.stimulus.trial import Trial, state

*_SUMS, _SHORT = FORMS


def _summing(rng: Random, index: int, value: int, base: int, offset: int) -> Bundle:
    return shaped(rng, index, value).but(extra=[f"B.DIM s0, {offset}, ->LB{index}"], around=state(s0=base))


@aspect("A dimension is the low 16 bits of the GPR, as it is then, plus the immediate", of=["B.DIM"])
def sums(rng: Random, mnemonic: str) -> Iterator[Trial]:
    rows = {"an immediate": (0, 4), "a GPR": (4, 0), "a negative GPR": (-3, 7), "a carry out": (0xFFFF, 5)}
    rows |= {"bit 16 of the immediate": (1, 0x10003), "a GPR's upper bits": (rng.getrandbits(48) << 16 | 3, 1)}
    for index, (name, operands) in product(range(3), rows.items()):
        yield _summing(rng, index, 4, *operands).trial(f"LB{index} from {name}")
    yield from (_summing(rng, index, 256, 1, 255).trial(f"LB{index} of 256") for index in range(3))
    yield _summing(rng, 0, 4, 3, 0).but(stop=["addi zero, 2, ->s0; BSTOP"]).trial("a GPR that the body changes")
    counts = "All 16 bits count, and these make a shape that the destination cannot hold"
    for index, bit in product(range(3), range(9, 16)):
        rule = Rule.DESTINATION_WHOLE_ROWS if index == 2 else Rule.DESTINATION_HOLDS_REGION
        yield _summing(rng, index, 4, 4, 1 << bit).trial(f"bit {bit} of LB{index}", rule=counts, breaks=rule)


@aspect("Any GPR can be the base; a queue entry cannot, even where it is available", of=_SUMS)
def bases(rng: Random, form: Form) -> Iterator[Trial]:
    for (code, name), offset in zip(enumerate(GPR_NAMES), cycle(corners(form.inputs[1].width).values()), strict=False):
        yield a_call(rng, form, {"RegSrc": code, "uimm17": offset}).trial(name)
    for code in range(GPR_COUNT, 32):
        call = a_call(rng, form).recoded({"RegSrc": code}).on(t=(1,) * 4, u=(1,) * 4)
        yield call.refused(f"code {code}", Rule.FIELD_NOT_RESERVED)


@aspect("LoopNest chooses the dimension; the immediate is unsigned, and zero is no omission", of=[_SHORT])
def immediates(rng: Random, form: Form) -> Iterator[Trial]:
    for index, values in enumerate([(1, 0x55, 0xAA, 255), (1, 127, 255), (1, 2, 64, 128)]):
        yield from (a_call(rng, form, {"LoopNest": index, "imm8": n}).trial(f"LB{index} of {n}") for n in values)
        yield shaped(rng, index, 1).with_dimension(index, 0).trial(f"LB{index} of 0", breaks=Rule.DIMENSIONS_NONZERO)


@aspect("There is no LB3, and that outranks placement", of=[_SHORT])
def fourth_dimension(rng: Random, form: Form) -> Iterator[Trial]:
    for name, before, value in ("of 0", ELEMENT, 0), ("of 255", ELEMENT, 255), ("outside a bundle", "", 1):
        yield Trial(
            name, state(), [before, form.encode({"LoopNest": 3, "imm8": value})], breaks=Rule.FIELD_NOT_RESERVED
        )
