"""Runs that fill, and wrap, any queue, buffer or table of up to 256 entries."""

from collections.abc import Callable, Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model.numerics.formats import U32
from avs.model.tile.storage import HAND_SIZE, HANDS
from avs.stimulus.script import COUNTER, Script, Within
from avs.stimulus.tiles import make_tile
from avs.stimulus.trial import Trial

_LENGTH, _CALLS = 264, 70


def _stores_and_loads(s: Script) -> None:
    """The last store is read first, while the most are on their way."""
    base, total, data = s.holding(s.line()), s.variable(), [s.holding(each) for each in range(1, 12)]
    s.emit(*(f"sbi {data[n % len(data)]}, [{base}, {n}]" for n in range(_LENGTH)))
    for doubleword in reversed(range(_LENGTH // 8)):
        s.emit(f"ldi [{base}, {doubleword}], ->ra", f"add {total}, ra, ->{total}")


def _scattered(s: Script, count: int, stride: int) -> None:
    """No two stores can merge, and then the last are loaded, also back to back."""
    s.given.memory_size, base = 1 << (count * stride).bit_length(), s.holding(s.line())
    s.emit(*(f"hl.sdi {s.holding(n % 3 + 1)}, [{base}, {n * stride // 8}]" for n in range(count)))
    s.emit(*(f"hl.ldi [{base}, {n * stride // 8}], ->{s.variable()}" for n in range(count)[:-17:-1]))


def _loads(s: Script) -> None:
    """Each load finds the address of the next."""
    first, places = s.line(), s.rng.sample(range(37), 37)
    for here, there in zip(places, [*places[1:], places[0]], strict=True):
        s.given.memory.write(first + 8 * here, (first + 8 * there).to_bytes(8, "little"))
    s.emit(*[f"ldi [{(at := s.variable(first))}, 0], ->{at}"] * _LENGTH)


def _behind_a_quotient(s: Script) -> None:
    """Results that nothing waits for, and then one register renamed again and again."""
    quotient, others = s.variable(), [s.variable(n) for n in range(7)]
    s.emit(f"div {s.holding(2**62 + 12345)}, {s.holding(7)}, ->{quotient}")
    s.emit(*(f"addi {others[n % 7]}, {n % 9 + 1}, ->{others[n % 7]}" for n in range(_LENGTH)))
    s.emit(*[f"add {quotient}, {others[0]}, ->{quotient}"] * _LENGTH)


def _pushes(s: Script, queue: str) -> None:
    s.emit(*(f"c.movi {n}, ->{queue}" for n in range(1, 5)))
    s.emit(*(f"add {queue}#{n % 3 + 1}, {queue}#4, ->{queue}" for n in range(_LENGTH)))
    s.emit(*(f"c.movr {queue}#{age}, ->{s.variable()}" for age in range(1, 5)))


def _outliving(s: Script, kept: str, line: str) -> None:
    """Four entries stay in one queue while much else is renamed. `{0}` is a GPR."""
    s.emit(*(f"c.movi {n}, ->{queue}" for queue in "tu" for n in range(1, 5)))
    s.emit(*[line.format(s.variable())] * _LENGTH)
    s.emit(*(f"c.movr {kept}#{age}, ->{s.variable()}" for age in range(1, 5)))


def _repeated(s: Script, line: str, within: Within | None = None) -> None:
    """`{0}` goes from each instruction to the next, `{1}` is 3 and `{2}` is an address."""
    s.emit(*[line.format(s.variable(2**62 + 5), s.holding(3), s.holding(s.line(1)))] * _LENGTH, within=within)


def _loop(s: Script) -> None:
    start, trips = s.address, s.variable(_LENGTH)
    for left in reversed(range(_LENGTH)):
        s.address = start
        s.command("C.BSTART COND, 0", f"subi {trips}, 1, ->{trips}", f"setc.ne {trips}, zero", "C.BSTOP")
        s.answers[trips] = left


def _bundles(s: Script) -> None:
    s.command(*["C.BSTART.STD FALL", f"addi {COUNTER}, 1, ->{COUNTER}"] * _LENGTH, "C.BSTOP")


def _calls(s: Script) -> None:
    """Each function calls the next, which lies just after it."""
    s.move_stack(to=0)
    s.command(*["BSTART.CALL 5, 2, ->ra", "C.BSTOP", "FENTRY [ra ~ ra], sp!, 8"] * _CALLS)
    s.command(*["FRET.STK [ra ~ ra], sp!, 8"] * _CALLS)


def _tile_chain(s: Script) -> None:
    """It uses every name of every hand."""
    tile = s.tile(make_tile(U32, [[1, 2]]))
    for n in range(1, len(HANDS) * HAND_SIZE):
        tile = s.operate("VEC TADDS,", tile, to=HANDS[n % len(HANDS)], scalars=s.holding(3))


def _tile_stores(s: Script) -> None:
    tile, at = s.tile(make_tile(U32, [[1, 2]])), s.variable(s.line())
    for _ in range(_CALLS):
        s.operate("TSTORE", tile, scalars=f"{at}, {s.holding(8)}", stop=False)
        s.emit(f"addi {at}, 8, ->{at}")


_RUNS: dict[str, Callable[[Script], None]] = {
    "stores, and loads of them": _stores_and_loads,
    "stores to many lines": lambda s: _scattered(s, count=_LENGTH, stride=64),
    "stores to lines that lie 2 KiB apart": lambda s: _scattered(s, count=30, stride=2048),
    "loads": _loads,
    "sums behind a quotient": _behind_a_quotient,
    "pushes of T": lambda s: _pushes(s, "t"),
    "pushes of U": lambda s: _pushes(s, "u"),
    "products": lambda s: _repeated(s, "mul {0}, {1}, ->{0}"),
    "quotients": lambda s: _repeated(s, "div {0}, {1}, ->ra; add {0}, ra<<3, ->{0}"),
    "atomics": lambda s: _repeated(s, "ld.add [{2}], {0}, ->{0}"),
    "floating sums": lambda s: _repeated(s, "fadd.fd {0}, {0}, ->{0}", Within.FLOATING),
    "system registers": lambda s: _repeated(s, "ssrswap {0}, THREAD_PTR, ->ra; add {0}, ra, ->{0}", Within.SYSTEM),
    "trips of a loop": _loop,
    "bundles": _bundles,
    "nested calls": _calls,
    "tile results": _tile_chain,
    "tile stores": _tile_stores,
    "pushes of T, with U kept": lambda s: _outliving(s, "u", "addi t#1, 9, ->t"),
    "pushes of U, with T kept": lambda s: _outliving(s, "t", "addi u#1, 9, ->u"),
    "sums, with T kept": lambda s: _outliving(s, "t", "addi {0}, 9, ->{0}"),
    "sums, with U kept": lambda s: _outliving(s, "u", "addi {0}, 9, ->{0}"),
}


@aspect("Nothing is lost, repeated or mixed up when a long run fills what holds it", of=["PROGRAM"])
def long_runs(rng: Random, _: str) -> Iterator[Trial]:
    for name, write in _RUNS.items():
        write(s := Script(rng))
        yield s.trial(name)
