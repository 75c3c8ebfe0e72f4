"""The instructions that exist to trap, and what any trap records. The words after a handled fault are its handler.

An interrupted bundle always falls through and has nothing to run, so it does not matter whether the handler's start
commits it (E15).
"""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.forms import Form
from avs.stimulus.call import forms_named
from avs.stimulus.control import DATA, FLOATING, RETURN, STANDARD, SYSTEM, handled
from avs.stimulus.recipes.system import BREAKPOINTS
from avs.stimulus.trial import Trial, state
from avs.stimulus.words import positive

FAULT = "addi u#4, 0, ->zero"
"""Illegal wherever U is not full."""
FLAGS = 0b10110
_REQUEST = forms_named("ACRC")
_STATUS = "TRAPNO TRAPARG0 ECSTATE EBARG_TPC"
_OF_EACH_UNIT = (
    "acrc 1; fence.i; c.movi 1, ->a0; add a0, a1, ->a2; ldi [a0, 0], ->a1; sdi a1, [a0, 0]; fadd.fd a0, a1, ->a2; j 8; "
    "lw.add [a0], a1, ->a2; MSET [zero, zero, zero]; FENTRY [a0 ~ a0], sp!, 8; B.IOT T#1, mask=0000"
)


def reading(names: str, ring: int = 0) -> list[str]:
    """A handler that takes ring 0, which alone reaches the banks, and reads a ring's registers into s0 and up."""
    reads = [f"hl.ssrget {name}_ACR{ring}, ->s{n}" for n, name in enumerate(names.split())]
    return [SYSTEM, *["ssrset zero, CORE_STATE"] * ring, *reads]


def _vectored(rng: Random, name: str, line: str, ring: int, rule: Rule) -> Trial:
    first, second = rng.sample(range(0xA00, 0xC00, 2), 2)
    run = [SYSTEM, "ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE", line]
    return Trial(name, state(a0=first, a1=second, a2=ring), run, breaks=rule)


def routed(rng: Random, line: str, rule: Rule) -> Iterator[Trial]:
    routes = "Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay"
    for ring in 0, 1, 2, 15:
        run = [SYSTEM, "c.movi 1, ->t; c.movi 2, ->u", line]
        yield Trial(f"from ring {ring}", state(ring=ring, flags=rng.randrange(1, 32)), run, routes, breaks=rule)
    yield Trial("from a high address", state(tpc=2**63 + 0x100), [SYSTEM, line], routes, breaks=rule)
    for ring in range(3):
        yield _vectored(rng, f"to a vector from ring {ring}", line, ring, rule).but(rule=routes)


@aspect("Zero fails the assertion", of=forms_named("ASSERT"))
def false_assertions(rng: Random, form: Form) -> Iterator[Trial]:
    yield Trial("a register that holds zero", state(a0=-1, a2=-1), [SYSTEM, "assert a1"], breaks=Rule.ASSERTION_HOLDS)
    yield from routed(rng, "assert zero", Rule.ASSERTION_HOLDS)


@aspect("Every tag gives a breakpoint at the instruction's own address, and is recorded as its cause", of=BREAKPOINTS)
def breakpoints(rng: Random, form: Form) -> Iterator[Trial]:
    width = form.inputs[0].width
    for tag in range(1, 1 << width):
        yield Trial(f"tag {tag}", state(), [SYSTEM, f"{form.mnemonic} {tag}"], breaks=Rule.NO_BREAKPOINT)
    for bit in range(width):
        yield handled(
            f"the cause of tag {1 << bit}", state(), [SYSTEM, f"{form.mnemonic} {1 << bit}", *reading(_STATUS)]
        )
    yield from routed(rng, f"{form.mnemonic} 7", Rule.NO_BREAKPOINT)


@aspect("A tag of zero is a breakpoint like any other", of=BREAKPOINTS)
def untagged(rng: Random, form: Form) -> Iterator[Trial]:
    line = f"{form.mnemonic} 0"
    yield from (
        Trial(f"in ring {ring}", state(ring=ring), [SYSTEM, line], breaks=Rule.NO_BREAKPOINT) for ring in (0, 2)
    )
    yield _vectored(rng, "with a vector", line, 0, Rule.NO_BREAKPOINT)


@aspect(
    "Ring 1 may send types 0 and 2 to ring 0, and cannot serve itself",
    of=_REQUEST,
    name="requests-of-ring-1",
    rings=[1],
)
@aspect("Ring 0 has no ring to call", of=_REQUEST, name="requests-of-ring-0", rings=[0])
@aspect("From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0", of=_REQUEST, rings=[2, 3, 4, 8, 15])
def requests(rng: Random, form: Form, rings: list[int]) -> Iterator[Trial]:
    for request in (0, 2, 1) if rings == [1] else range(3):
        rule = Rule.NO_SERVICE_REQUEST if rings[0] > request % 2 else Rule.REQUEST_GOES_INWARD
        for ring in rings:
            given = state(ring=ring, flags=rng.randrange(1, 32))
            yield Trial(f"type {request} from ring {ring}", given, [SYSTEM, f"acrc {request}"], breaks=rule)
        yield _vectored(rng, f"type {request} with vectors", f"acrc {request}", rings[0], rule)


@aspect("Types 3 to 15 are illegal in every ring", of=_REQUEST)
def unassigned_requests(rng: Random, form: Form) -> Iterator[Trial]:
    for ring, request in [*((2, request) for request in range(3, 16)), (1, 3), (1, 4), (1, 10), (15, 9)]:
        run = [SYSTEM, f"acrc {request}"]
        yield Trial(f"type {request} from ring {ring}", state(ring=ring), run, breaks=Rule.REQUEST_ASSIGNED)


@aspect("The return is to the word after ACRC, where the bundle must end", of=_REQUEST)
def after_requests(rng: Random, form: Form) -> Iterator[Trial]:
    ends = dict.fromkeys(["BSTOP", "C.BSTOP", "L.BSTOP", STANDARD, f"C.{SYSTEM}"])
    others = dict.fromkeys(_OF_EACH_UNIT.split("; "), Rule.ACRC_ENDS_BUNDLE)
    for n, (line, rule) in enumerate((ends | others).items()):
        yield handled(line, state(ring=2, sp=DATA, flags=FLAGS), [SYSTEM, f"acrc {n % 3}", RETURN, line], breaks=rule)
    yield handled("at a high address", state(ring=2, tpc=2**63), [SYSTEM, "acrc 0", RETURN, "BSTOP"])
    free = "A request that is refused does not close the bundle"
    yield handled("type 3", state(ring=2), [SYSTEM, "acrc 3", RETURN, "c.movi 1, ->a0"], rule=free)


TRAPS = {
    "an illegal instruction": FAULT,
    "a misplaced instruction": "fence.i",
    "a misaligned load": "ldi [a0, 0], ->a1",
    "a misaligned store": "sdi a2, [a0, 0]",
    "a load past memory": "ldi [a2, 0], ->a1",
    "an odd target": "jr a0, 0",
    "an assertion": f"{SYSTEM}; assert zero",
    "a breakpoint": f"{SYSTEM}; ebreak 13",
    "a compressed breakpoint": f"{SYSTEM}; c.ebreak 22",
    "a failed return": RETURN,
    "an illegal binding": f"{STANDARD}; B.IOT T#1, mask=1111; B.IOT T#1, mask=1100",
    "a trap after a commit": "BSTART DIRECT, 0x480; B.CATR trap; BSTOP",
}
"""One of each kind, where `a0` is odd and `a2` is past memory."""


@aspect("A trap records its number and cause, its address, the earlier CORE_STATE, and where to resume", of=["PROGRAM"])
def trap_causes(rng: Random, subject: str) -> Iterator[Trial]:
    for name, run in TRAPS.items():
        for ring in range(3):
            given = state(ring=ring, a0=DATA + 1, a2=1 << 40, flags=FLAGS)
            yield handled(f"{name} in ring {ring}", given, [run, *reading(_STATUS, min(ring, 1))])
    for request in range(3):
        run = f"{SYSTEM}; {'fence.i; ' * request}acrc {request}"
        yield handled(f"request {request}", state(ring=2, flags=FLAGS), [run, *reading(_STATUS, request % 2)])
    apart = "Only the bank of the ring that takes the trap is written"
    for ring in 0, 1:
        code = [FAULT, SYSTEM, "ssrset zero, CORE_STATE", *reading("TRAPNO EBARG0", 1 - ring)]
        yield handled(f"from ring {ring}", state(ring=ring, s0=-1), code, rule=apart)
    for name, ring, code in [
        ("two traps", 0, [SYSTEM, "ebreak 1", *reading(_STATUS)]),
        ("a deeper queue", 0, ["c.movi 7, ->t", FAULT, RETURN]),
        ("a failed return in a lower ring", 1, [SYSTEM, "ssrset a0, CORE_STATE; c.movi 7, ->t; acre 0", RETURN]),
    ]:
        replaces = "A later trap replaces the record, and the hidden context with it"
        yield handled(name, state(ring=ring, a0=2), [FAULT, *code], traps=2, rule=replaces)


@aspect("A trap saves the open bundle, the queues and the return address, and clears LB and LC", of=["PROGRAM"])
def trap_contexts(rng: Random, subject: str) -> Iterator[Trial]:
    for name, run in {
        "a standard body": f"{STANDARD}; {FAULT}",
        "a floating body": f"{FLOATING}; setc.tgt a0; {FAULT}",
        "a system body": f"{SYSTEM}; {FAULT}",
        "a conditional body": f"BSTART COND, 0x480; {FAULT}",
        "a header": f"{STANDARD}; B.CATR; B.CATR",
    }.items():
        for ring in 0, 11:
            shown = reading("EBARG0 EBARG_BPC_CUR EBARG_BPC_TGT ECSTATE", min(ring, 1))
            yield handled(f"{name} in ring {ring}", state(ring=ring, a0=positive(rng), flags=FLAGS), [run, *shown])
    pushes = [f"add a0, a1, ->a0; c.movr a0, ->{queue}" for queue in "ttttuuuu"]
    entries = " ".join(f"EBARG_{queue}Q{age}" for queue in "TU" for age in range(4))
    for ring in 0, 1:
        given = state(ring=ring, a1=rng.getrandbits(64))
        yield handled(f"full queues in ring {ring}", given, [*pushes, "fence.i", *reading(entries, ring)])
    run = f"{SYSTEM}; ssrset a0, EBARG_LB_ACR0; ssrset a0, EBARG_LC_ACR0; setret 0x480, ->ra; {FAULT}"
    yield handled("the others", state(a0=5, s1=-1, s2=-1), [run, *reading("EBARG_LRA EBARG_LB EBARG_LC")])
