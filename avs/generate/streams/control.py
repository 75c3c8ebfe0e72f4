"""Branches, loops, calls and traps. Each has one way in and one way out, so it can stand anywhere."""

from collections.abc import Sequence

from avs.case import Tag
from avs.generate.layout import COUNTERS, INDEX, POINTER, SCRATCH
from avs.generate.streams.memory import region
from avs.generate.weaver import Weaver, stream
from avs.generate.writer import Stretch, named
from avs.model import PTO
from avs.model.forms import Form, Unit
from avs.model.registers import GPR_NUMBERS, SOURCE_NAMES

_LONG_START, _STOP, _CALL, _SETRET = 4, 2, 4, 4
"""Sizes of words."""
_SHORT_REACH = 4096
_MOST_TRIPS = 12


def _start(w: Weaver, transfer: str, distance: int) -> str:
    """The start of a bundle that goes so many bytes from its own address."""
    return f"{w.rng.choice(('BSTART', 'BSTART.STD'))} {transfer}, {distance // 2}"


def _body(w: Weaver, *, is_loop: bool = False, is_function: bool = False) -> Stretch:
    """Whole bundles. A body that runs again, or whose registers are restored, leaves nothing unseen."""
    with w.aside() as body, w.nested(is_loop=is_loop):
        for _ in range(w.rng.randint(1, 3)):
            w.weave()
        if is_loop or is_function:
            w.fold_all()
        w.end_bundle()
    return body


def _jump_over(w: Weaver, skipped: Stretch) -> None:
    w.end_bundle()
    w.emit(_start(w, "DIRECT", _LONG_START + _STOP + skipped.size), "C.BSTOP")
    w.place(skipped, runs=0)


@stream(
    weight=4,
    of=[form for form in named(PTO.forms, "SETC.") if form.unit is Unit.BRU],
    needs="BSTART BSTART.STD",
    nests=True,
)
def branches(w: Weaver, forms: Sequence[Form]) -> None:
    """Equal and unequal operands are both likely, since one of them is often cut down to a bit."""
    w.end_bundle()
    form = w.rng.choice(forms)
    with w.aside() as decision:
        w.emit(f"andi {SOURCE_NAMES[w.any_register()]}, 1, ->{SCRATCH}")
        small = {
            each.name: w.rng.getrandbits(1)
            for each in form.inputs[1:]
            if each.allowed is None and "Src" not in each.name
        }
        narrowed = {"SrcL": GPR_NUMBERS[SCRATCH], "SrcR": 0} | small
        w.instruction(form, narrowed if w.rng.random() < 0.7 else {})
        w.emit("C.BSTOP")
    before = set(w.unseen)
    body = _body(w)
    w.unseen |= before
    w.emit(_start(w, "COND", _LONG_START + decision.size + body.size))
    w.place(decision)
    w.place(body)


@stream(weight=3, needs="BSTART C.BSTART SETC.NE SUBI", nests=True)
def loops(w: Weaver, forms: Sequence[Form]) -> None:
    if w.loops == len(COUNTERS):
        return w.filler(1)
    counter = COUNTERS[w.loops]
    w.fold_all()
    w.end_bundle()
    body = _body(w, is_loop=True)
    trips = w.rng.randint(1, max(1, min(_MOST_TRIPS, w.room // (4 * body.cost + 16))))
    w.bundle()
    w.emit(f"addi zero, {trips}, ->{counter}")
    w.end_bundle()
    w.place(body, runs=trips)
    w.emit(f"{'C.BSTART' if body.size <= _SHORT_REACH else 'BSTART'} COND, {-body.size // 2}")
    return w.emit(f"subi {counter}, 1, ->{counter}", f"setc.ne {counter}, zero", "C.BSTOP")


@stream(weight=2, needs="BSTART BSTART.STD BSTART.CALL SETRET FENTRY FEXIT FRET.RA FRET.STK", nests=True)
def calls(w: Weaver, forms: Sequence[Form]) -> None:
    """A function lies just before its few callers, where a core that runs past a jump would fall into it."""
    w.fold_all()
    w.end_bundle()
    frame = f"[ra ~ {w.rng.choice(('ra', 's0', 's1'))}], sp!, {8 * w.rng.randint(3, 8)}"
    with w.aside() as function:
        w.emit(f"FENTRY {frame}")
        w.place(_body(w, is_function=True))
        w.emit(*w.rng.choice([[f"FRET.STK {frame}"], [f"FEXIT {frame}", "C.BSTART.STD RET", "C.BSTOP"]]))
    _jump_over(w, function)
    with w.aside() as callers:
        for _ in range(w.rng.randint(1, 3)):
            back = function.size + callers.size
            if back <= _SHORT_REACH and w.rng.random() < 0.7:
                w.emit(f"BSTART.CALL {-back // 2}, {(_CALL + _STOP) // 2 - 1}, ->ra", "C.BSTOP")
            else:
                w.emit(_start(w, "DIRECT", -back), f"setret {(_SETRET + _STOP) // 2}, ->ra", "C.BSTOP")
            callers.cost += function.cost
            w.unseen |= {GPR_NUMBERS["s0"], GPR_NUMBERS["s1"]}
            w.filler(w.rng.randrange(3))
            w.fold_all()
            w.end_bundle()
    w.place(callers)


@stream(weight=1, needs="ACRE BSTART BSTART.STD C.BSTART.SYS SETRET SSRGET SSRSET LDI SDI", outermost=True)
def traps(w: Weaver, forms: Sequence[Form]) -> None:
    """An access is misaligned. The handler notes the cause and mends the address, and the access is tried again."""
    w.tags.add(Tag.AFTER_TRAP)
    w.end_bundle()
    with w.aside() as handler:
        w.emit("C.BSTART.SYS FALL", f"ssrget TRAPNO_ACR0, ->{SCRATCH}")
        w.fold(SCRATCH)
        w.emit(f"andi {INDEX}, -8, ->{INDEX}", "acre 0")
    with w.aside() as interrupted:
        w.emit("ssrset ra, EVBASE_ACR0", "C.BSTOP")
        with region(w) as written:
            w.emit(f"addi {POINTER}, {w.rng.randint(1, 7)}, ->{INDEX}")
            w.filler(w.rng.randrange(4))
            w.leave_queues()
            written.add(0)
            stored = SOURCE_NAMES[w.any_register()]
            w.emit(f"ldi [{INDEX}, 0], ->{w.claim()}" if w.rng.getrandbits(1) else f"sdi {stored}, [{INDEX}, 0]")
            w.filler(w.rng.randrange(4))
        _jump_over(w, handler)
    w.emit("C.BSTART.SYS FALL", f"setret {(_SETRET + interrupted.size - handler.size) // 2}, ->ra")
    w.place(interrupted)
    w.emit("C.BSTART.SYS FALL", "ssrset zero, EVBASE_ACR0", "C.BSTOP")
