"""Calls of the commands that need no bundle: frames, MCOPY and MSET, and the managed queues."""

from itertools import islice
from random import Random

from avs.model import Rule
from avs.model.block import frames, memory_commands, queues, set_aside
from avs.model.block.frames import SLOT_SIZE, Command, register_run
from avs.model.forms import Form
from avs.model.registers import GPR_NAMES, RA, SP
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.stimulus.call import Call, Codes, hold, legal_code, sources, staged
from avs.stimulus.control import DATA, code_address
from avs.stimulus.legal import recipe
from avs.stimulus.recipes.integer import with_constants
from avs.stimulus.words import positive

STACK_TOP = 0x800
SET_RETURN = "setret 0x480, ->ra"
ELSEWHERE = 0x600
"""Memory that is apart from `DATA`."""


def framed(rng: Random, form: Form, first: int, last: int, slots: int, top: int = STACK_TOP) -> Call:
    """`top` is the caller's `sp`. A slot past the last is filled too, so that a run too long shows."""
    call = staged(form, dict(zip(form.codes(0), (first, last, slots), strict=True)), {})
    given, saves = call.given, form.mnemonic == Command.ENTRY
    given.memory_size = DEFAULT_MEMORY_SIZE if top < DEFAULT_MEMORY_SIZE + 2 * SLOT_SIZE else 2 * top
    hold(given, SP, top if saves else top - slots * SLOT_SIZE)
    for n, number in enumerate([*register_run(first, last), None], 1):
        value, slot = positive(rng) if n < 3 else rng.randrange(1, 256), top - n * SLOT_SIZE
        if saves and number:
            hold(given, number, value)
        elif 0x200 <= slot <= given.memory_size - SLOT_SIZE or 0 <= slot < 0x20:
            given.memory.write(slot, (code_address(rng) if number == RA else value).to_bytes(SLOT_SIZE, "little"))
    return call.but(before=[SET_RETURN] * (form.mnemonic == Command.RETURN_BY_ADDRESS))


@recipe(frames.FORMS)
def roomy_frame(rng: Random, form: Form, codes: Codes) -> Call:
    """A frame too small is made large enough, and unless the codes say otherwise it holds one register."""
    first, last, slots = (codes.get(field.name, legal_code(rng, field)) for field in form.shape.fields)
    last = last if codes else first
    return framed(rng, form, first, last, max(slots, len(register_run(first, last))))


@recipe(memory_commands.FORMS)
def a_few_bytes(rng: Random, form: Form, codes: Codes) -> Call | None:
    call = staged(form, codes, {"RegSrc0": ELSEWHERE, "RegSrc1": DATA + 7, "RegSrc2": rng.randrange(2, 6)})
    for field in form.inputs[:2]:
        call.given.memory.write(call.given.gpr[call.codes[field.name]], bytes(rng.sample(range(1, 256), 6)))
    return None if call.outcome().fault else call


@recipe(queues.FORMS)
def queue_of_two_entries(rng: Random, form: Form, codes: Codes) -> Call:
    """Afterwards a push and a pop show what became of it."""
    codes = with_constants(rng, form, codes)
    if codes.get("s") and codes.get("r"):
        codes[rng.choice("sr")] = 0
    entry = {"SrcR": rng.randrange(4, 99)} if len(form.outputs) == 1 else {}
    call = staged(form, codes, entry | {"SrcL": DATA})
    queue, size, first, second = (GPR_NAMES[code] for code in islice(call.spare_gprs(), 4))
    naming = f"addi zero, {DATA if call.codes['SrcL'] else 0}, ->{queue}"
    flags = "is" if codes.get("r") and "s" in codes else "i"
    making = f"c.movi 5, ->{size}; HL.QMT.{flags} {queue}, {size}, ->zero"
    filling = f"HL.QPUSH {queue}, {size}, ->{size}; HL.QPUSH {queue}, {size}, ->{queue}"
    probing = f"HL.QPUSH {queue}, zero, ->{size}; HL.QPOP {queue}, ->{first}, {second}"
    return call.but(before=[naming, making, filling], after=[naming, probing])


@recipe(set_aside.FORMS)
def never_executed(rng: Random, form: Form, codes: Codes) -> Call:
    values = {field.name: ELSEWHERE + 8 * n for n, field in enumerate(sources(form))}
    return staged(form, with_constants(rng, form, codes), values).but(breaks=Rule.COMMAND_EXECUTABLE)
