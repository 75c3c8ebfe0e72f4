"""Dependences through memory, between scalar accesses, commands and tile transfers."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product
from random import Random
from typing import NamedTuple

import numpy as np

from avs.fill.aspect import aspect
from avs.model.numerics.formats import U32
from avs.model.registers import GPR_NUMBERS
from avs.model.scalar.operands import SIZES
from avs.model.state import DEFAULT_MEMORY_SIZE
from avs.stimulus.dependences import PRODUCERS
from avs.stimulus.script import NEAR, Script, span
from avs.stimulus.tiles import make_tile, positive
from avs.stimulus.trial import Trial


class _Agent(NamedTuple):
    """One way to reach a doubleword, whose address is in a register."""

    emit: Callable[[Script, str], object]
    writes: bool = False
    stack: int | None = None
    """For a frame command, how far above the doubleword `sp` must be."""


def _noise(s: Script) -> int:
    """No byte is zero."""
    return int.from_bytes(bytes(s.rng.sample(range(1, 256), 8)))


def _new(s: Script) -> str:
    return s.variable(s.rng.randrange(1, 256) << 32 | s.rng.randrange(1, 256))


def _numbers(s: Script, *values: int) -> str:
    return s.tile(make_tile(U32, [values or s.rng.sample(range(1, 999), 2)]))


def _saved(s: Script, at: str) -> None:
    s.command(f"FENTRY [{(data := _new(s))} ~ {data}], sp!, 8")


def _restored(s: Script, at: str) -> None:
    s.command(f"FEXIT [{(to := s.variable())} ~ {to}], sp!, 8")


_writer = partial(_Agent, writes=True)
_SCALAR = {
    "a load": _Agent(lambda s, at: s.emit(f"ldi [{at}, 0], ->{s.variable()}")),
    "a store": _writer(lambda s, at: s.emit(f"sdi {_new(s)}, [{at}, 0]")),
    "an atomic": _writer(lambda s, at: s.emit(f"ld.add [{at}], {s.holding(3)}, ->{s.variable()}")),
}
_AGENTS = _SCALAR | {
    "a pair load": _Agent(lambda s, at: s.emit(f"hl.ldip [{at}, -1], ->ra, {s.variable()}")),
    "a pair store": _writer(lambda s, at: s.emit(f"hl.sdip zero, {_new(s)}, [{at}, -1]")),
    "a reserved load": _Agent(lambda s, at: s.emit(f"lr.d [{at}], ->{s.variable()}")),
    "a DMA out": _Agent(lambda s, at: s.emit(f"dma [{at}], {s.holding(s.line())}")),
    "a DMA in": _writer(lambda s, at: s.emit(f"dma [{s.holding(s.line(_noise(s)))}], {at}")),
    "a copy out": _Agent(lambda s, at: s.command(f"MCOPY [{s.holding(s.line())}, {at}, {s.holding(8)}]")),
    "a copy in": _writer(lambda s, at: s.command(f"MCOPY [{at}, {s.holding(s.line(_noise(s)))}, {s.holding(8)}]")),
    "a fill": _writer(lambda s, at: s.command(f"MSET [{at}, {_new(s)}, {s.holding(8)}]")),
    "a frame restore": _Agent(_restored, stack=0),
    "a frame save": _writer(_saved, stack=8),
    "a tile load": _Agent(lambda s, at: s.operate("TLOAD", to="U", scalars=f"{at}, {s.holding(8)}")),
    "a tile store": _writer(lambda s, at: s.operate("TSTORE", _numbers(s), scalars=f"{at}, {s.holding(8)}")),
    "a gather": _Agent(
        lambda s, at: s.operate("MGATHER", _numbers(s, 4, 0), to="U", header=["B.DATR Zero"], scalars=at)
    ),
    "a scatter": _writer(lambda s, at: s.operate("MSCATTER", _numbers(s), _numbers(s, 4, 0), scalars=at)),
}


def _last_row(start: str) -> Callable[[Script, str], object]:
    """The tile's base is another address, in another line."""

    def emit(s: Script, at: str) -> None:
        sources = [s.tile(make_tile(U32, positive(s.rng, U32, (2, 2))))] if start == "TSTORE" else []
        scalars = s.holding(s.given.gpr[GPR_NUMBERS[at]] - 8, 8)
        s.operate(start, *sources, to="" if sources else "U", scalars=scalars, dimensions=(2, 2, 2))

    return emit


_POSTED = {
    "a tile load's last row": _Agent(_last_row("TLOAD")),
    "a tile store's last row": _writer(_last_row("TSTORE")),
    "a prefetch": _Agent(lambda s, at: s.emit(f"prfi.u [{at}, 0]")),
    "an atomic without a result": _writer(lambda s, at: s.emit(f"sd.add [{at}], {s.holding(3)}")),
    "a CAS": _writer(lambda s, at: s.emit(f"casd [{at}], zero, {s.holding(3)}, ->{s.variable()}")),
}
"""A core may go on before any of these is done, or take it by a path of its own."""

_OLD, _SHARED = 0x0707_0707, "a Shared TSTORE"
_WRITES = "sbi {0}, [{1}, 0]", "swi {0}, [{1}, 0]", "sdi {0}, [{1}, 0]", "swapd [{1}], {0}, ->zero", "sd.or [{1}], {0}"
_TILE_WRITES = "TSTORE", _SHARED, "MSCATTER", "MSCATTER.MASK", "MGATHER.CAS"


def _write(s: Script, at: str, *, how: str, word: int) -> None:
    """Over a doubleword that holds `_OLD` twice."""
    both, numbers = word << 32 | word, partial(_numbers, s)
    if how in _WRITES:
        s.emit(how.format(s.holding(both), at))
    elif how == _SHARED:
        s.operate("TLOAD", header=["B.IOS mask=1111, ->S1<128B>"], scalars=s.holding(s.line(both)))
        s.operate("TSTORE", header=["B.IOS S1, mask=1111"], scalars=at)
    elif how == "MGATHER.CAS":
        s.operate(how, numbers(0, 4), numbers(_OLD, _OLD), numbers(word, word), to="U", scalars=at)
    else:
        slots = [] if how == "TSTORE" else [numbers(0, 4)]
        mask = [s.operate("VEC TCMP,", *slots * 2, to="M")] if "MASK" in how else []
        s.operate(how, numbers(word, word), *slots, *mask, scalars=at)


@aspect("Any write is seen by a repeated read, and ends a reservation even if it changes no byte", of=["PROGRAM"])
def rewriting(rng: Random, _: str) -> Iterator[Trial]:
    others = {name: each.emit for name, each in _AGENTS.items() if each.writes and not each.stack}
    changes = others | {how: partial(_write, how=how, word=0x1248) for how in _TILE_WRITES[1:]}
    for reader, (writer, write) in product(("a load", "a tile load"), changes.items()):
        at = (s := Script(rng)).holding(s.line(_OLD << 32 | _OLD))
        for step in _AGENTS[reader].emit, write, _AGENTS[reader].emit:
            step(s, at)
        yield s.trial(f"{reader} on each side of {writer}")
    for how in *_WRITES, *_TILE_WRITES:
        s = Script(rng)
        for letter in "bwd" if how in _WRITES else "d":
            s.emit(f"lr.{letter} [{(at := s.holding(s.line(_OLD << 32 | _OLD)))}], ->ra")
            _write(s, at, how=how, word=_OLD)
            s.emit(f"sc.{letter} zero, [{at}], ->{s.variable(-1)}")
        yield s.trial(f"{how.split()[0].upper() if how in _WRITES else how} of what is reserved")


@aspect("Accesses to one place take effect in program order, whichever units make them", of=["PROGRAM"])
def access_order(rng: Random, _: str) -> Iterator[Trial]:
    for (older, first), (newer, second) in product(_AGENTS.items(), repeat=2):
        if not (first.writes or second.writes) or (first is second and first.stack):
            continue
        for distances in NEAR if {older, newer} <= _SCALAR.keys() else [(1, 2, 5)]:
            s = Script(rng)
            for distance in distances:
                at = s.holding(s.line(rng.randrange(1 << 40, 1 << 44)))
                for above in [each.stack for each in (first, second) if each.stack is not None][:1]:
                    s.emit(f"addi {at}, {above}, ->sp")
                first.emit(s, at)
                s.fill(distance - 1)
                second.emit(s, at)
            yield s.trial(f"{older}, then {newer}, {span(distances)}")


@aspect("An access that nothing waits for still takes effect in its turn", of=["PROGRAM"])
def posted_accesses(rng: Random, _: str) -> Iterator[Trial]:
    for (name, posted), (other, agent) in product(_POSTED.items(), (_AGENTS | _POSTED).items()):
        if agent.stack is None and (posted.writes or agent.writes):
            s = Script(rng)
            for distance, first, second in (1, posted, agent), (2, posted, agent), (1, agent, posted):
                first.emit(s, at := s.holding(s.line()))
                s.fill(distance - 1)
                second.emit(s, at)
            yield s.trial(f"{name}, before and after {other}")


@aspect("Accesses to one place keep their order, whichever registers give its address", of=["PROGRAM"])
def base_aliases(rng: Random, _: str) -> Iterator[Trial]:
    """Each order of four, which ends in a load. One kind of store puts back what was there at first."""
    steps = {"a load": "ldi [{}], ->{to}", "a store": "sdi {new}, [{}]", "a store back": "sdi {old}, [{}]"}
    accesses = list(product(steps, (0, 1)))
    for start in product(accesses, repeat=2):
        s = Script(rng)
        old, new, total = s.holding(0x77), [s.holding(0x100 << 4 * n) for n in range(3)], s.variable()
        first, loaded = s.array(np.full(2 * len(accesses), 0x77, np.uint64)), [s.variable() for _ in range(4)]
        bases = s.holding(first), s.holding(first - 8)
        for turn, (third, base) in enumerate(product(accesses, (0, 1))):
            order = [*start, third, ("a load", base)]
            for n, (step, which) in enumerate(order):
                s.emit(steps[step].format(f"{bases[which]}, {turn + which}", to=loaded[n], new=new[n % 3], old=old))
            results = (loaded[n] for n, (step, _base) in enumerate(order) if step == "a load")
            s.emit(*(f"add {total}, {each}<<{turn}, ->{total}" for each in results))
        yield s.trial(", then ".join(f"{step} by base {which + 1}" for step, which in start))


@aspect("A load has each byte from the last write of it", of=["PROGRAM"])
def partial_overlap(rng: Random, _: str) -> Iterator[Trial]:
    """The narrower access takes each place in a doubleword, so that some just miss the wider one."""
    for (older, old_size), (newer, new_size) in product(SIZES.items(), repeat=2):
        narrow = min(old_size, new_size)
        for order, gap in product(("store-load", "swap-load", "load-store", "store-store"), (0, 1)):
            for first in range(0, 8, 4 * narrow):
                s = Script(rng)
                for place in range(first, min(8, first + 4 * narrow), narrow):
                    line, wide = s.line(_noise(s)), (place + 4 * gap * rng.getrandbits(1)) % 8
                    places = (place, wide) if old_size == narrow else (wide, place)
                    for kind, letter, at in zip(order.split("-"), (older, newer), places, strict=True):
                        _access(s, kind, letter, line + at - at % SIZES[letter])
                        s.fill(gap)
                yield s.trial(f"{order} of {old_size} and {new_size} bytes, from byte {first}, at {gap + 1}")


def _access(s: Script, kind: str, letter: str, address: int) -> None:
    if kind == "load":
        s.emit(f"L{letter}I [{s.holding(address)}, 0], ->{s.variable()}")
        return
    data = s.variable(_noise(s) % 256 ** SIZES[letter])
    at = s.holding(address)
    s.emit(f"S{letter}I {data}, [{at}, 0]" if kind == "store" else f"SWAP{letter} [{at}], {data}, ->{data}")


@aspect("A load merges all the stores that are on their way, the newest on top", of=["PROGRAM"])
def merged_stores(rng: Random, _: str) -> Iterator[Trial]:
    for letters in permutations(SIZES, 3):
        s = Script(rng)
        line, place = s.line(_noise(s)), rng.randrange(8)
        for letter in letters:
            _access(s, "store", letter, line + place - place % SIZES[letter])
        for letter in "DWHB":
            _access(s, "load", letter, line + place - place % SIZES[letter])
        yield s.trial(f"stores of {', '.join(str(SIZES[each]) for each in letters)} bytes")


@aspect("Accesses keep their order although the earlier one waits for its address or its data", of=["PROGRAM"])
def late_operands(rng: Random, _: str) -> Iterator[Trial]:
    for maker, (newer, second) in product(("a load", "a product", "a quotient"), _SCALAR.items()):
        for older, first in [*_SCALAR.items(), ("a store's data", None)]:
            s = Script(rng)
            for distance in 1, 3:
                line, late = s.line(_noise(s)), s.variable(s.line())
                PRODUCERS[maker].emit(s, line, late)
                first.emit(s, late) if first else s.emit(f"sdi {late}, [{s.holding(line)}, 0]")
                s.fill(distance - 1)
                second.emit(s, s.holding(line))
            yield s.trial(f"{older} waits for {maker}, then {newer}")


@aspect("A store is not forwarded to an address that shares only some bits with its own", of=["PROGRAM"])
def false_aliases(rng: Random, _: str) -> Iterator[Trial]:
    for bit in range(3, 17):
        s = Script(rng)
        s.given.memory_size = max(DEFAULT_MEMORY_SIZE, 2 << bit)
        one = s.line(_noise(s)) + (0x200 if bit == 10 else 0)
        s.given.memory.write(other := one ^ 1 << bit, _noise(s).to_bytes(8))
        for kind, address in ("store", one), ("load", other), ("store", other), ("load", one):
            _access(s, kind, "D", address)
        yield s.trial(f"addresses that differ in bit {bit}")


@aspect("A write between LR and SC ends the reservation only if it is to the reserved line", of=["PROGRAM"])
def reservation_order(rng: Random, _: str) -> Iterator[Trial]:
    for (name, agent), same_line in product(_AGENTS.items(), (True, False)):
        s = Script(rng)
        for before, after in (0, 0), (0, 2), (3, 0):
            line = s.line(9)
            s.line()  # A DMA reaches into it.
            other = s.holding(line + 16 if same_line else s.line(0, 7) + 8)
            s.emit(*[f"addi {other}, {agent.stack}, ->sp"] * (agent.stack is not None))
            s.emit(f"lr.d [{s.holding(line)}], ->zero")
            s.fill(before)
            agent.emit(s, other)
            s.fill(after)
            s.emit(f"sc.d {other}, [{s.holding(line)}], ->{s.variable(-1)}")
        yield s.trial(f"{name} on {'the same' if same_line else 'another'} line")
    for distances in NEAR:
        s = Script(rng)
        for distance in distances:
            at = s.holding(s.line(9))
            s.emit(f"lr.d [{at}], ->zero")
            for _attempt in range(2):
                s.fill(distance - 1)
                s.emit(f"sc.d {_new(s)}, [{at}], ->{s.variable(-1)}")
        yield s.trial(f"one SC succeeds and the next fails, {span(distances)}")
