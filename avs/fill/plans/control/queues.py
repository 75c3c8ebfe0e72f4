"""HL.QMT, HL.QPUSH and HL.QPOP. No case uses more than two queues: how many a core can manage is left open."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import DATA, ILLEGAL, STANDARD, decode_plan, plan, rule, word
from avs.fill.scene import Codes, Scene, hold, staged, with_constants
from avs.model import State, Word, assemble
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS, SOURCE_NAMES

# a0 names the queue, a1 is its capacity, and a2 to a4 are entries. Results go to s0 and up.
_MAKE = "HL.QMT.i a0, a1, ->zero"
_ROOM = "HL.QMT a0, ->s8"


def _given(rng: Random, capacity: int = 3) -> State:
    return state(a0=DATA, a1=capacity, a2=word(rng), a3=~word(rng), a4=rng.randrange(1, 99))


def _push(n: int, flags: str = "") -> str:
    return f"HL.QPUSH{flags} a0, a{n + 2}, ->s{n}"


def _pop(n: int, flags: str = "") -> str:
    return f"HL.QPOP{flags} a0, ->x{n}, s{n + 4}"


def stage(rng: Random, form: Form, codes: Codes) -> Scene | None:
    """A queue with one entry; afterwards a push and a pop show what became of it."""
    codes = with_constants(rng, form, codes)
    if codes.get("s") and codes.get("r"):
        codes[rng.choice("sr")] = 0
    scene = staged(form, codes, {"SrcL": DATA} | ({} if "RegDst0" in form.codes(0) else {"SrcR": rng.randrange(4, 99)}))
    address = SOURCE_NAMES[form.codes(scene.word.bits)["SrcL"]]
    hold(scene.given, GPR_NUMBERS["x3"], 3)
    suspended = ".is" if codes.get("r") and form.mnemonic == "HL.QMT" else ".i"
    before = [f"HL.QMT{suspended} {address}, x3, ->zero", f"HL.QPUSH {address}, x3, ->zero"]
    return replace(scene, before=before, after=[f"HL.QPUSH {address}, zero, ->x0", f"HL.QPOP {address}, ->x1, x2"])


def initializations(rng: Random) -> Iterator[Trial]:
    sized = rule("A new queue takes its capacity from bits 9:0, and reports its size in bytes")
    for capacity in 0, 1, 0x155, 0x2AA, 1023, 1024, -2:
        yield sized(f"a capacity of {capacity}", state(a0=DATA, a1=capacity), ["HL.QMT.i a0, a1, ->s0", _ROOM])
    queries = rule("Without `i` it reports the free entries, or status 1 if there is no such queue")
    yield queries("no queue", state(a0=DATA), _ROOM)
    yield queries("after a push", _given(rng), [_MAKE, _push(0), _ROOM])
    yield queries("SrcR is not read", _given(rng), [_MAKE, "HL.QMT a0, t#1, ->s0"])
    yield queries("inside a bundle", _given(rng), [STANDARD, _MAKE, _ROOM, "BSTOP"])
    for bit in 0, 3, 32, 63:
        run = [_MAKE, "HL.QMT a2, ->s0", "HL.QMT.i a2, a3, ->zero", _ROOM]
        yield queries(f"an address that differs in bit {bit}", state(a0=DATA, a1=3, a2=DATA ^ 1 << bit, a3=5), run)
    yield from _whole_addresses(rng, _push(0), _ROOM)
    anew = rule("Initializing again empties a queue and lifts its suspension")
    yield anew("a used queue", _given(rng), [_MAKE, _push(0), "HL.QMT.s a0, ->zero", _MAKE, _push(1), _pop(0), _pop(1)])
    yield from _unavailable("HL.QMT.i t#2, a1, ->s0", "HL.QMT.i t#1, u#1, ->s0", "HL.QMT u#1, ->s0")


def _unavailable(*lines: str) -> Iterator[Trial]:
    refused = rule("A source that it reads must be available", ILLEGAL)
    return (refused(line, state(a0=DATA, a1=3, s0=-1, s1=-1, t=[DATA]), [_MAKE, line]) for line in lines)


def _whole_addresses(rng: Random, *run: str) -> Iterator[Trial]:
    names = rule("All 64 bits of the address name the queue")
    for name, address in ("a random address", (drawn := word(rng))), ("its complement", ~drawn):
        yield names(name, state(a0=address, a1=3, a2=7), [_MAKE, *run])


def controls(rng: Random) -> Iterator[Trial]:
    acts = rule("`s` suspends and `r` resumes, after any initialization; `e` changes nothing that this core sees")
    for flags in "i", "ie", "is", "ir", "ies", "ier":
        yield acts(f"{flags} on no queue", _given(rng), [f"HL.QMT.{flags} a0, a1, ->s3", _push(0)])
    for earlier, flags in ("i", "s"), ("i", "es"), ("i", "r"), ("is", "r"), ("is", "er"), ("is", "e"), ("is", "s"):
        run = [f"HL.QMT.{earlier} a0, a1, ->zero", f"HL.QMT.{flags} a0, ->s3", _push(0)]
        yield acts(f"{flags} after {earlier}", _given(rng), run)
    yield acts("s on no queue", _given(rng), ["HL.QMT.s a0, ->s3", _push(0)])
    run = [_MAKE, _push(0), "HL.QMT.s a0, ->s3", "HL.QMT.r a0, ->s2", _pop(0)]
    yield acts("the entries outlast a suspension", _given(rng), run)


def contradictions(rng: Random) -> Iterator[Trial]:
    refused = rule("`s` and `r` together are illegal, and no result is written", ILLEGAL)
    for flags in "sr", "esr", "isr", "iesr":
        yield refused(flags, state(a0=DATA, a1=3), [_MAKE, f"HL.QMT.{flags} a0, a1, ->s0"])
    yield refused("on no queue", state(a0=DATA), "HL.QMT.sr a0, ->t")


def push_orders(rng: Random) -> Iterator[Trial]:
    orders = rule("An entry goes to the tail, or with `h` to the head, and the result is the room that is left")
    for flags in ("", "", ""), ("", "", ".h"), (".h", ".h", ""), (".e", ".he", ".r"), (".er", ".hr", ".her"):
        run = [_MAKE, *map(_push, range(3), flags), *map(_pop, range(3))]
        yield orders(", ".join(each[1:] or "plain" for each in flags), _given(rng), run)
    run = [_MAKE, _push(0), _push(1), _pop(0), _push(2), _pop(1), _push(0, ".h"), _pop(2), _pop(3)]
    yield orders("round a queue of two", _given(rng, 2), run)
    yield orders("into the largest queue", _given(rng, 1023), [_MAKE, _push(0, ".h"), _pop(0)])
    yield from _whole_addresses(rng, _push(0))


def push_statuses(rng: Random) -> Iterator[Trial]:
    reports = rule("Status 1 is a full or suspended queue, with its room, and status 2 no queue; nothing is pushed")
    yield reports("no queue", _given(rng), [_push(0), _ROOM])
    yield reports("another queue", _given(rng), ["HL.QMT.i a4, a1, ->zero", _push(0)])
    yield reports("a capacity of zero", _given(rng, 0), [_MAKE, _push(0), _pop(0)])
    for flags in "", ".he":
        yield reports(f"full{flags}", _given(rng, 1), [_MAKE, _push(0), _push(1, flags), _pop(0), _pop(1)])
    yield reports("suspended", _given(rng), [_MAKE, _push(0), "HL.QMT.s a0, ->zero", _push(1), _ROOM])
    yield from _unavailable("HL.QPUSH t#2, a1, ->s0", "HL.QPUSH a0, u#1, ->s0", "HL.QPUSH t#1, t#2, ->s0")


def pops(rng: Random) -> Iterator[Trial]:
    fill = [_MAKE, _push(0), _push(1)]
    takes = rule("The head goes to RegDst0, then the number of entries left to RegDst1")
    for flags in "", ".e", ".r", ".er":
        yield takes(f"flags {flags[1:] or 'clear'}", _given(rng), [*fill, _pop(0, flags), _pop(1, flags), _ROOM])
    for destinations in "s5, s5", "t, t", "u, t", "a0, zero":
        yield takes(f"to {destinations}", _given(rng), [*fill, f"HL.QPOP a0, ->{destinations}"])
    yield takes("from a suspended queue", _given(rng), [*fill, "HL.QMT.s a0, ->zero", _pop(0)])
    yield from _whole_addresses(rng, _push(0), _pop(0))


def pop_statuses(rng: Random) -> Iterator[Trial]:
    reports = rule("Status 1 is an empty queue and status 2 no queue; the data is zero")
    given = partial(state, a0=DATA, a1=3, a2=9, x0=-1)
    yield reports("no queue", given(), [_pop(0), _ROOM])
    yield reports("another queue", given(), ["HL.QMT.i a2, a1, ->zero", _pop(0)])
    yield reports("a new queue", given(), [_MAKE, _pop(0), _ROOM])
    yield reports("an emptied queue", given(), [_MAKE, _push(0), _pop(1), _pop(0), _ROOM])
    yield from _unavailable("HL.QPOP t#2, ->s0, s1")


def second_sources(rng: Random) -> Iterator[Trial]:
    refused = rule("Bits 40:36, where its siblings have SrcR, are zero", ILLEGAL)
    (legal,) = assemble(_pop(0))
    for code in 1, 2, 3, 4, 8, 16, 24, 31:
        given = state(a0=DATA, a1=3, a2=9, t=[1], u=[2] * 4)
        yield refused(f"code {code}", given, [_MAKE, _push(0), Word(legal.bits | code << 36, legal.size)])


def plans() -> Iterator[Plan]:
    yield from (decode_plan(name, stage) for name in ("HL.QMT", "HL.QPUSH", "HL.QPOP"))
    yield plan("HL.QMT", "INIT", "HL.QMT makes a queue, or reports on one", initializations)
    yield plan("HL.QMT", "CONTROL", "HL.QMT suspends and resumes a queue", controls)
    yield plan("HL.QMT", "FLAGS", "HL.QMT cannot both suspend and resume", contradictions)
    yield plan("HL.QPUSH", "ORDER", "HL.QPUSH adds at either end", push_orders)
    yield plan("HL.QPUSH", "STATUS", "HL.QPUSH says why it could not push", push_statuses)
    yield plan("HL.QPOP", "ACQUIRE", "HL.QPOP takes the head that a push left", pops)
    yield plan("HL.QPOP", "STATUS", "HL.QPOP says why it could not pop", pop_statuses)
    yield plan("HL.QPOP", "RESERVED", "HL.QPOP has no second source", second_sources)
