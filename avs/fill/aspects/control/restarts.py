"""The commands that a fault can cut short, tried again after the handler's return."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.access import APPLICATION_MEMORY_SIZE as LIMIT
from avs.model.access import FIRST_APPLICATION_RING as RING
from avs.model.forms import Form
from avs.stimulus.call import forms_named
from avs.stimulus.control import DATA, RETURN, SYSTEM, code_address, handled
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import positive

_PROMOTE = [
    SYSTEM,
    "ssrget CORE_STATE, ->x2; ssrset zero, CORE_STATE",
    *(f"hl.ssrget {name}_ACR1, ->x3; andi x3, -16, ->x3; hl.ssrset x3, {name}_ACR1" for name in ("ECSTATE", "EBARG0")),
    "ssrset x2, CORE_STATE; acre 0",
]
"""A handler in ring 1 that returns to ring 0, where all memory is within reach."""
_GOES_ON = "The command goes on from the slot that faulted, and does not move sp again"


@aspect(_GOES_ON, of=["PROGRAM"], name="entry-restart")
@aspect(_GOES_ON, of=["FEXIT", "FRET.RA", "FRET.STK"])
def restart(rng: Random, subject: str) -> Iterator[Trial]:
    mnemonic = "FENTRY" if subject == "PROGRAM" else subject
    line, entry = f"{mnemonic} [ra ~ s0], sp!, 32", mnemonic == "FENTRY"
    below, before = 0 if entry else 32, ["setret 0x480, ->ra"] * (mnemonic == "FRET.RA")
    slots = positive(rng).to_bytes(8, "little") + code_address(rng).to_bytes(8, "little")
    given = state(ring=RING, sp=LIMIT + 8 - below, ra=6, s0=7, memory={LIMIT - 8: slots})
    yield handled("within reach at the second try", given, [*before, line, "c.movi 1, ->s0", *_PROMOTE, line])
    given = state(sp=8 - below, ra=positive(rng), memory={0: slots[8:]})
    run = [*before, line, "sdi zero, [zero, 0]" if entry else "addi zero, 2, ->ra", RETURN, line]
    yield handled("a slot is not moved twice", given, run, breaks=Rule.ACCESS_IN_MEMORY)
    misaligned, first = state(sp=DATA + 4), [*before, line, RETURN]
    yield handled("still misaligned", misaligned, [*first, line], breaks=Rule.ACCESS_ALIGNED)
    others = {other: line.replace(mnemonic, other) for other in ("FENTRY", "FEXIT", "FRET.STK") if other != mnemonic}
    for name, other in (others | {f"itself {step} words on": f"j {2 * step}; {line}" for step in (1, -1)}).items():
        rule = "No other frame command may start in its place"
        yield handled(name, misaligned, [*first, other], rule=rule, breaks=Rule.ONE_FRAME_COMMAND_AT_A_TIME)
    if mnemonic == "FRET.STK":
        given = state(sp=DATA, a0=code_address(rng), memory={DATA + 16: rng.randbytes(8) + b"\1"})
        yield handled("an odd target put right", given, [line, "sdi a0, [sp, -1]", RETURN, line])


@aspect("The copy goes on from the step that faulted, with the operands that it first read", of=forms_named("MCOPY"))
def resumption(rng: Random, form: Form) -> Iterator[Trial]:
    line = "MCOPY [a0, a1, a2]"
    for name, destination, source in ("its destination", LIMIT - 11, DATA), ("its source", DATA, LIMIT - 11):
        given = state(ring=RING, a0=destination, a1=source, a2=23, memory={source: rng.randbytes(24)})
        handler = "sbi zero, [a1, 0]; sbi zero, [a1, 9]; c.movi 0, ->a0; c.movi 1, ->a1; c.movi 2, ->a2"
        yield handled(f"{name} was out of reach", given, [line, handler, *_PROMOTE, line])
    for step in 1, -1:
        run, rule = [line, RETURN, f"j {2 * step}", line], "No copy at another address may start in its place"
        yield handled(
            f"{step} words on", state(a0=1 << 40, a1=DATA, a2=1), run, rule=rule, breaks=Rule.ONE_COPY_AT_A_TIME
        )


@aspect("A fill that faulted wrote nothing, and starts afresh", of=forms_named("MSET"))
def reissue(rng: Random, form: Form) -> Iterator[Trial]:
    line, given = "MSET [a0, a1, a2]", state(ring=RING, a0=LIMIT - 11, a1=0x5A, a2=23)
    yield handled("within reach at the second try", given, [line, "c.movi 7, ->a1", *_PROMOTE, line])
