"""HL.QMT, HL.QPUSH and HL.QPOP. No case uses more than two queues: how many a core can manage is left open."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule, State
from avs.model.block.queues import FORMS
from avs.model.forms import Form
from avs.stimulus.control import DATA, programs
from avs.stimulus.trial import Answer, Trial, state
from avs.stimulus.words import negative, positive

_MANAGE, _PUSH, _POP = FORMS
# a0 names the queue, a1 is its capacity, and a2 to a4 are entries. Results go to s0 and up, and x0 and up.
_MAKE, _SUSPEND, _ROOM = "HL.QMT.i a0, a1, ->zero", "HL.QMT.s a0, ->zero", "HL.QMT a0, ->s8"


def _given(rng: Random, capacity: int = 3, address: int = DATA) -> State:
    return state(a0=address, a1=capacity, a2=positive(rng), a3=negative(rng), a4=rng.randrange(1, 99), x0=-1)


def _push(n: int, flags: str = "") -> str:
    return f"HL.QPUSH{flags} a0, a{n + 2}, ->s{n}"


def _pop(n: int, flags: str = "") -> str:
    return f"HL.QPOP{flags} a0, ->x{n}, s{n + 4}"


@aspect("All 64 bits of the address name the queue", of=FORMS)
def addresses(rng: Random, form: Form) -> Iterator[Trial]:
    for name, address in ("a random address", (drawn := rng.getrandbits(64))), ("its complement", ~drawn):
        yield Trial(name, _given(rng, address=address), [_MAKE, _push(0), _ROOM, _pop(0)])
    probe = {_MANAGE: "HL.QMT a2, ->s0", _PUSH: "HL.QPUSH a2, a3, ->s0", _POP: "HL.QPOP a2, ->s0, s1"}[form]
    for bit in 0, 3, 12, 31, 32, 48, 63:
        run = [_MAKE, _push(1), probe, "HL.QMT.i a2, a3, ->zero", _ROOM]
        yield Trial(f"one that differs in bit {bit}", state(a0=DATA, a1=3, a2=DATA ^ 1 << bit, a3=5), run)


@aspect("With `i` it makes an empty queue and gives its bytes; without, the free entries or status 1", of=[_MANAGE])
def initialization(rng: Random, form: Form) -> Iterator[Trial]:
    for capacity in 0, 1, 0x155, 0x2AA, 1023, 1024, -2:
        answer = Answer(words={"s0": capacity % 1024 * 8, "s8": capacity % 1024})
        yield Trial(
            f"a capacity of {capacity}", state(a0=DATA, a1=capacity), ["HL.QMT.i a0, a1, ->s0", _ROOM], answer=answer
        )
    rows = {
        "no queue": [_ROOM],
        "after a push": [_MAKE, _push(0), _ROOM],
        "SrcR is not read": [_MAKE, "HL.QMT a0, t#1, ->s0"],
        "a used queue made again": [_MAKE, _push(0), _SUSPEND, _MAKE, _push(1), _pop(0), _pop(1)],
    }
    yield from programs(rows, _given(rng))
    yield Trial(
        "a capacity that is not available", _given(rng), "HL.QMT.i a0, u#1, ->s0", breaks=Rule.QUEUE_SOURCE_AVAILABLE
    )
    yield Trial("a capacity from U", state(a0=DATA, u=[5, 6]), ["HL.QMT.i a0, u#2, ->s0", _ROOM])


@aspect("`s` suspends and `r` resumes, after any initialization; `e` changes nothing that this core sees", of=[_MANAGE])
def suspension(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        f"{flags} on no queue": [f"HL.QMT.{flags} a0, a1, ->s3", _push(0)]
        for flags in ("i", "ie", "is", "ir", "ies", "ier", "s")
    }
    for earlier, flags in ("i", "s"), ("i", "es"), ("i", "r"), ("is", "r"), ("is", "er"), ("is", "e"), ("is", "s"):
        rows[f"{flags} after {earlier}"] = [f"HL.QMT.{earlier} a0, a1, ->zero", f"HL.QMT.{flags} a0, ->s3", _push(0)]
    rows["the entries outlast a suspension"] = [_MAKE, _push(0), "HL.QMT.s a0, ->s3; HL.QMT.r a0, ->s2", _pop(0)]
    return programs(rows, _given(rng))


@aspect("`s` and `r` together are illegal, and no result is written", of=[_MANAGE])
def contradictions(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {flags: [_MAKE, f"HL.QMT.{flags} a0, a1, ->s0"] for flags in ("sr", "esr", "isr", "iesr")}
    return programs(rows | {"on no queue": ["HL.QMT.sr a0, ->t"]}, _given(rng), breaks=Rule.QUEUE_SUSPENDED_OR_RESUMED)


@aspect("An entry goes to the tail, or with `h` to the head, and the result is the room that is left", of=[_PUSH])
def order(rng: Random, form: Form) -> Iterator[Trial]:
    for flags in ("", "", ""), ("", "", ".h"), (".h", ".h", ""), (".e", ".he", ".r"), (".er", ".hr", ".her"):
        run = [_MAKE, *map(_push, range(3), flags), *map(_pop, range(3))]
        yield Trial(", ".join(each[1:] or "plain" for each in flags), _given(rng), run)
    run = [_MAKE, _push(0), _push(1), _pop(0), _push(2), _pop(1), _push(0, ".h"), _pop(2), _pop(3)]
    yield Trial("round a queue of two", _given(rng, 2), run)
    yield Trial("into the largest queue", _given(rng, 1023), [_MAKE, _push(0, ".h"), _pop(0)])
    pushes, pops = [f"{_push(0)}; add a2, a3, ->a2"] * 18, [f"{_pop(0)}; add s1, s1, ->s1; add s1, x0, ->s1"] * 18
    yield Trial("a queue of 17, overfilled and drained", _given(rng, 17), [_MAKE, *pushes, *pops])


@aspect("Status 1 is a full or suspended queue, with its room, and status 2 no queue; nothing is pushed", of=[_PUSH])
def refused_pushes(rng: Random, form: Form) -> Iterator[Trial]:
    yield Trial("no queue", _given(rng), [_push(0), _ROOM])
    yield Trial("a capacity of zero", _given(rng, 0), [_MAKE, _push(0), _pop(0)])
    for flags in "", ".he":
        yield Trial(f"full{flags}", _given(rng, 1), [_MAKE, _push(0), _push(1, flags), _pop(0), _pop(1)])
    yield Trial("suspended", _given(rng), [_MAKE, _push(0), _SUSPEND, _push(1), _ROOM])


@aspect("The head goes to RegDst0, then the number of entries left to RegDst1", of=[_POP])
def pops(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {
        f"flags {flags[1:] or 'clear'}": [_pop(0, flags), _pop(1, flags), _ROOM] for flags in ("", ".e", ".r", ".er")
    }
    rows["from a suspended queue"] = [_SUSPEND, _pop(0)]
    return programs({name: [_MAKE, _push(0), _push(1), *run] for name, run in rows.items()}, _given(rng))


@aspect("Every bit of an entry comes back, and so does each count of the entries left", of=[_POP])
def whole_entries(rng: Random, form: Form) -> Iterator[Trial]:
    pushes = [f"{_push(0)}; xori a2, -1, ->a2"] * 17
    pops = [f"{_pop(0)}; add s1, s1<<1, ->s1; add s1, s4, ->s1; add s2, s2<<1, ->s2; add s2, x0, ->s2"] * 17
    yield Trial("a word and its complement, by turns", _given(rng, 17), [_MAKE, *pushes, *pops])


@aspect("Status 1 is an empty queue and status 2 no queue; the data is zero", of=[_POP])
def refused_pops(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"no queue": [], "a new queue": [_MAKE], "an emptied queue": [_MAKE, _push(0), _pop(1)]}
    return programs({name: [*before, _pop(0), _ROOM] for name, before in rows.items()}, _given(rng))
