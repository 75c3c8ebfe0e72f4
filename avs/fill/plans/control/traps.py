"""The instructions that exist to trap: ASSERT, EBREAK, ACRC and ACRE."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    ILLEGAL,
    LOWER_RINGS,
    SYSTEM,
    altered,
    code_address,
    in_ring,
    plan,
    rule,
)
from avs.model import FaultCode

_REQUEST, _BREAK = FaultCode.SERVICE_REQUEST, FaultCode.SOFTWARE_BREAKPOINT
_CHECK = FaultCode.EXECUTION_STATE_CHECK
_VECTORED = f"{SYSTEM}; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE"


def vectored(makes: partial[Trial], name: str, ring: int, line: str, rng: Random) -> Trial:
    """Gives rings 0 and 1 each a vector, then runs the line in `ring`."""
    first, second = rng.sample(range(0xA00, 0xC00, 2), 2)
    return makes(name, state(a0=first, a1=second, a2=ring), [_VECTORED, line])


def routed(line: str, fault: FaultCode, rng: Random) -> Iterator[Trial]:
    routes = rule("Ring 0 takes its own faults and ring 1 all others, and the numeric flags stay", fault)
    for ring in 0, *LOWER_RINGS:
        yield routes(f"from ring {ring}", in_ring(ring, state(t=[1], u=[2]), rng.randrange(1, 32)), [SYSTEM, line])
    yield routes("from a high address", state(tpc=2**63 + 0x100), [SYSTEM, line])
    vectors = rule("A trap goes to the vector of the ring that takes it", fault)
    for ring in range(3):
        yield vectored(vectors, f"to a vector from ring {ring}", ring, line, rng)


def failed_assertions(rng: Random) -> Iterator[Trial]:
    fails = rule("Zero fails the assertion", FaultCode.ASSERT)
    yield fails("a register that holds zero", state(a0=-1, a2=-1), [SYSTEM, "assert a1"])
    yield from routed("assert zero", FaultCode.ASSERT, rng)


def breakpoints(mnemonic: str, width: int, rng: Random) -> Iterator[Trial]:
    breaks = rule("Every tag gives a breakpoint at the instruction's own address", _BREAK)
    yield from (breaks(f"tag {tag}", state(), [SYSTEM, f"{mnemonic} {tag}"]) for tag in range(1, 1 << width))
    yield from routed(f"{mnemonic} 7", _BREAK, rng)


def untagged_breakpoints(mnemonic: str, rng: Random) -> Iterator[Trial]:
    breaks = rule("A tag of zero is a breakpoint like any other", _BREAK)
    yield from (breaks(f"in ring {ring}", in_ring(ring, state()), [SYSTEM, f"{mnemonic} 0"]) for ring in (0, 2))
    yield vectored(breaks, "with a vector", 0, f"{mnemonic} 0", rng)


def requests(rings: tuple[int, ...], types: tuple[int, ...], makes: partial[Trial], rng: Random) -> Iterator[Trial]:
    for request in types:
        for ring in rings:
            given = in_ring(ring, state(), rng.randrange(1, 32))
            yield makes(f"type {request} from ring {ring}", given, [SYSTEM, f"acrc {request}"])
        yield vectored(makes, f"type {request} with vectors", rings[0], f"acrc {request}", rng)


def supervisor_requests(rng: Random) -> Iterator[Trial]:
    yield from requests((1,), (0, 2), rule("Ring 1 may send types 0 and 2 to ring 0", _REQUEST), rng)
    yield from requests((1,), (1,), rule("Ring 1 cannot serve itself", ILLEGAL), rng)


def unassigned_requests(rng: Random) -> Iterator[Trial]:
    refused = rule("Types 3 to 15 are illegal in every ring", ILLEGAL)
    for ring, request in [*((2, request) for request in range(3, 16)), (1, 3), (1, 4), (1, 10), (15, 9)]:
        yield refused(f"type {request} from ring {ring}", in_ring(ring, state()), [SYSTEM, f"acrc {request}"])


def returns_without_a_trap(rng: Random) -> Iterator[Trial]:
    refused = rule("With no trap to return from, ACRE fails its state check", _CHECK)
    yield from (refused(f"type {request}", state(), [SYSTEM, f"acre {request}"]) for request in (0, 1))
    yield refused("before its bundle commits", state(), [SYSTEM, "B.CATR trap", "acre 0"])
    yield from routed("acre 0", _CHECK, rng)
    forged = rule("Writing the bank does not make a saved context", _CHECK, Tag.VERSION_SPECIFIC)
    run = [SYSTEM, "ssrset a0, EBARG0_ACR0", "ssrset a1, EBARG_TPC_ACR0", "acre 0"]
    yield forged("a well-formed bank", state(a0=0x10, a1=code_address(rng)), run)


def reserved_returns(rng: Random) -> Iterator[Trial]:
    refused = rule("Types 2 to 15 are reserved, which outranks the state check", ILLEGAL)
    for request in range(2, 16):
        yield refused(f"type {request}", state(), [SYSTEM, altered("acre 0", {"RRA_Type": request})])
    yield rule("Placement is checked first", CONTROL)("outside a bundle", state(), [altered("acre 0", {"RRA_Type": 2})])


def plans() -> Iterator[Plan]:
    yield plan("ASSERT", "ZERO", "ASSERT traps on zero", failed_assertions)
    for name, width in ("EBREAK", 4), ("C.EBREAK", 5):
        yield plan(name, "EXEC", f"{name} traps, whatever its tag and ring", partial(breakpoints, name, width))
        yield plan(name, "ZERO", f"{name} traps with a tag of zero", partial(untagged_breakpoints, name))
    served = rule("From ring 2 up, type 1 goes to ring 1, and types 0 and 2 to ring 0", _REQUEST)
    yield plan("ACRC", "EXEC", "ACRC calls the ring that serves it", partial(requests, (2, 3, 15), (0, 1, 2), served))
    refused = rule("Ring 0 has no ring to call", ILLEGAL)
    yield plan("ACRC", "RING0", "ACRC is illegal in ring 0", partial(requests, (0,), (0, 1, 2), refused))
    yield plan("ACRC", "RING1", "The requests that ring 1 may make", supervisor_requests)
    yield plan("ACRC", "REQUEST", "ACRC refuses a type that is not assigned", unassigned_requests)
    yield plan("ACRE", "MISSING", "ACRE needs a saved context", returns_without_a_trap)
    yield plan("ACRE", "RSVD", "ACRE refuses a reserved type", reserved_returns)
