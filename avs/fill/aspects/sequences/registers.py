"""Dependences through a GPR or a queue."""

from collections.abc import Iterator, Sequence
from itertools import product, starmap
from random import Random

from avs.fill.aspect import aspect
from avs.model.registers import DESTINATION_NAMES, GPR_COUNT, QUEUE_DEPTH, SOURCE_NAMES
from avs.stimulus.dependences import CONSUMERS, NARROW_PRODUCERS, POSITIVE, PRODUCERS, Consumer, Producer, Use
from avs.stimulus.script import NEAR, Script, Within, span
from avs.stimulus.trial import Trial

_FAR = 11, 16, 23, 33
_LATEST = "A source has what the latest instruction to write it made, however long that takes"
_SUM, _ADDITION = PRODUCERS["a sum"], CONSUMERS["a sum's left"]
_OF_EACH_SPEED = {name: PRODUCERS[name] for name in ("a sum", "a load", "a product", "a quotient")}


def _suits(producer: Producer, consumer: Consumer) -> bool:
    return not producer.only_one or consumer.use in (Use.DATA, Use.COUNT)


def _begin(s: Script, producer: Producer, consumer: Consumer) -> tuple[int, int]:
    """Opens the bundle that both can share, if there is one. Returns the right value and a stale one."""
    if not producer.is_command:
        s.emit(within=producer.within or consumer.within)
    is_nan = consumer.within is Within.FLOATING and producer.data.start >> 52 == 0xFFF  # As the stale value is.
    return (1, 0) if producer.only_one else consumer.use.draw(s, POSITIVE if is_nan else producer.data)


def _through_a_gpr(rng: Random, maker: str, user: str, distances: Sequence[int]) -> Trial:
    s, producer, consumer = Script(rng), (PRODUCERS | NARROW_PRODUCERS)[maker], CONSUMERS[user]
    # From 5 on, the producers can all come first, and be each other's fillers.
    together = distances == NEAR[1] and not producer.leading and not consumer.trailing
    for batch in [distances] if together else [[each] for each in distances]:
        made = {}
        for _ in batch:
            value, stale = _begin(s, producer, consumer)
            producer.emit(s, value, carrier := s.variable(stale))
            made[carrier] = value
        for place, (carrier, value) in enumerate(made.items()):
            s.fill(1 if place else batch[0] - len(batch))
            consumer.emit(s, carrier, value)
        s.answers |= made
    return s.trial(f"{maker} as {user}, {span(distances)}")


@aspect(_LATEST, of=["PROGRAM"], name="after-other-units", first="an atomic", last="a frame restore")
@aspect(_LATEST, of=["PROGRAM"], name="after-accesses", first="a load", last="a store's new base")
@aspect(_LATEST, of=["PROGRAM"], name="after-products", first="a product", last="a remainder")
@aspect(_LATEST, of=["PROGRAM"], name="after-arithmetic", first="a sum", last="a comparison")
def read_after_write(rng: Random, _: str, first: str, last: str) -> Iterator[Trial]:
    """A stretch of the producers against every consumer. All of them would make too large a vector."""
    makers = list(PRODUCERS)
    for maker, user in product(makers[makers.index(first) : makers.index(last) + 1], CONSUMERS):
        if _suits(PRODUCERS[maker], CONSUMERS[user]):
            far = [_FAR] if maker == "a quotient" or CONSUMERS[user] is _ADDITION else []
            yield from (_through_a_gpr(rng, maker, user, distances) for distances in (*NEAR, *far))


@aspect("A narrow result is already extended when the next instructions use it", of=["PROGRAM"])
def after_narrow_results(rng: Random, _: str) -> Iterator[Trial]:
    for maker, (user, consumer) in product(NARROW_PRODUCERS, CONSUMERS.items()):
        if consumer.use is Use.DATA and not consumer.is_command and consumer.within is not Within.FLOATING:
            yield _through_a_gpr(rng, maker, user, (1, 2))


@aspect("The second of two instructions that a core may fuse reads its own sources", of=["PROGRAM"])
def fusible_pairs(rng: Random, _: str) -> Iterator[Trial]:
    """A divisor is longer than the quotient, which would otherwise leave the same remainder in its place."""
    kin = [(f"div{kind}", f"rem{kind}") for kind in ("", "u", "w", "uw")] + [("mul", "hl.mul"), ("mulu", "hl.mulu")]
    tests = [(f"cmp.{test}", f"setc.{test}") for test in ("eq", "ne", "lt", "geu")]
    shapes = {"hl": "{}, {}, ->zero, {}", "ld": "[{}, {}], ->{}", "setc": "{}, {}; lsrget 2, ->{}"}
    for pair in *(pair for each in kin for pair in product(each, repeat=2)), *tests, ("ld", "ld"):
        s, wide = Script(rng), (-rng.getrandbits(30) << 32 | 0x4000_9E37, 1 << 52 | 0x10_79B9)
        first, second = (f"{name} {shapes.get(name.split('.')[0], '{}, {}, ->{}')}" for name in pair)
        values = (s.line(*range(0x408, 0x448, 8)), 8) if "ld" in pair else (5, 5) if pair in tests else wide
        sources = [s.variable(value) for value in values]
        ways = [(sources, to, "") for to in (s.variable(), *sources)] + [(["t#2", "t#1"], "t", "")]
        for named, to, changed in ways + [(sources, s.variable(), each) for each in sources]:
            fresh = zip(map(s.holding, values), "tt" if to == "t" else sources, strict=True)
            s.emit(*starmap("c.movr {}, ->{}".format, fresh), within=Within.CONDITIONAL if pair in tests else None)
            s.emit(first.format(*named, to), *[f"xori {changed}, 16, ->{changed}"] * bool(changed))
            s.emit(second.format(*named, s.variable()))
            s.stop()
        yield s.trial(", then ".join(map(str.upper, pair)))


@aspect("Two pushes by one instruction move every older entry at once", of=["PROGRAM"])
def double_pushes(rng: Random, _: str) -> Iterator[Trial]:
    lines = "hl.mul {0}, {0}", "hl.div {0}, {1}", "hl.ldip [{1}, 0]", "hl.ldi.po [{1}, 1]"
    for line, (first, second), distance in product(lines, zip("tut", "tuu", strict=True), (1, 2)):
        s = Script(rng)
        pusher = line.format(s.holding(rng.getrandbits(36)), s.holding(s.line(77, 99)))
        for age in range(1, QUEUE_DEPTH + 1):
            s.emit(*(f"c.movi {n * n - age}, ->{queue}" for queue in sorted({first, second}) for n in range(1, 5)))
            s.emit(f"{pusher}, ->{first}, {second}")
            s.fill(distance - 1)
            s.emit(f"sub {first}#{age}, {second}#{age % QUEUE_DEPTH + 1}<<8, ->{s.variable()}")
        yield s.trial(f"{line.split()[0].upper()} to {first.upper()} and {second.upper()}, at {distance}")


@aspect("A queue entry is the one that was pushed so many pushes ago, even if it is not yet made", of=["PROGRAM"])
def read_after_push(rng: Random, _: str) -> Iterator[Trial]:
    for (maker, producer), (user, consumer), queue, distances in product(
        PRODUCERS.items(), CONSUMERS.items(), "tu", NEAR
    ):
        wanted = consumer is _ADDITION or maker == "a load" or (maker in _OF_EACH_SPEED and distances == NEAR[0])
        if producer.is_command or consumer.is_command or not wanted:
            continue
        s = Script(rng)
        for distance in distances:
            value, stale = _begin(s, producer, consumer)
            age = 1 if consumer is _ADDITION else distance if distance <= QUEUE_DEPTH else rng.randint(1, QUEUE_DEPTH)
            s.emit(f"c.movi {-distance if stale else 0}, ->{queue}")
            producer.emit(s, value, queue)
            s.emit(*(f"c.movi {-9 - newer if stale else 0}, ->{queue}" for newer in range(1, age)))
            s.fill(distance - age)
            consumer.emit(s, f"{queue}#{age}", value)
        yield s.trial(f"{maker} through {queue.upper()} as {user}, {span(distances)}")


@aspect("An instruction that has to wait pushes its result once, and in its turn", of=["PROGRAM"])
def waiting_pushes(rng: Random, _: str) -> Iterator[Trial]:
    for (maker, producer), queue, distance in product(_OF_EACH_SPEED.items(), "tu", (1, 2, 3)):
        s = Script(rng)
        s.emit(f"c.movi 1, ->{queue}", f"c.movi 2, ->{queue}")
        producer.emit(s, 77, carrier := s.variable())
        s.fill(distance - 1)
        s.emit(f"addi {carrier}, 1, ->{queue}", f"c.movi 3, ->{queue}")
        s.emit(*(f"c.movr {queue}#{age}, ->{s.variable()}" for age in range(1, QUEUE_DEPTH + 1)))
        yield s.trial(f"a push of {queue.upper()} waits for {maker}, at {distance}")


@aspect("A register keeps the later of two results, even if the earlier one is slower", of=["PROGRAM"])
def write_after_write(rng: Random, _: str) -> Iterator[Trial]:
    for (older, first), (newer, second), distances in product(PRODUCERS.items(), PRODUCERS.items(), NEAR):
        if older in _OF_EACH_SPEED or newer in _OF_EACH_SPEED:
            s = Script(rng)
            for distance in distances:
                values = [each.small_value(rng, 8, 4000) for each in (first, second)]
                first.emit(s, values[0], carrier := s.variable())
                s.fill(distance - 1 - second.leading)
                second.emit(s, values[1] + (values[0] == values[1]), carrier)
            yield s.trial(f"{older}, then {newer}, {span(distances)}")


@aspect("A source keeps its old value, although a later instruction writes it", of=["PROGRAM"])
def write_after_read(rng: Random, _: str) -> Iterator[Trial]:
    for (user, consumer), maker, distances in product(CONSUMERS.items(), ("a sum", "a load"), NEAR):
        s = Script(rng)
        for distance in distances:
            s.emit(within=consumer.within)
            value, other = consumer.use.draw(s)
            consumer.emit(s, carrier := s.variable(value), value)
            s.fill(distance - 1 - consumer.trailing)
            PRODUCERS[maker].emit(s, other, carrier)
        yield s.trial(f"{user}, then {maker}, {span(distances)}")


@aspect("A load's index is the latest result, where every other index would load another byte", of=["PROGRAM"])
def distinct_bytes(rng: Random, _: str) -> Iterator[Trial]:
    names = list(PRODUCERS)
    for makers in (names[first : first + 2] for first in range(0, len(names), 2)):
        s = Script(rng)
        table, loaded = s.holding(s.line(0x8877_6655_4433_2211)), s.variable()
        for producer, distance in product(map(PRODUCERS.__getitem__, makers), NEAR[0]):
            producer.emit(s, 1 if producer.only_one else distance + 1, carrier := s.variable())
            s.fill(distance - 1)
            s.emit(f"lbu [{table}, {carrier}], ->t", f"add t#1, {loaded}<<8, ->{loaded}")
        yield s.trial(f"{' and '.join(makers)} as indices, {span(NEAR[0])}")


@aspect("A register keeps what SSRGET reads, although the instruction just before it is slower", of=["PROGRAM"])
def write_before_ssrget(rng: Random, _: str) -> Iterator[Trial]:
    for maker, producer in _OF_EACH_SPEED.items():
        s = Script(rng)
        s.emit(f"ssrset {s.holding(99)}, THREAD_PTR", within=Within.SYSTEM)
        producer.emit(s, 77, carrier := s.variable())
        s.emit(f"ssrget THREAD_PTR, ->{carrier}")
        yield s.trial(f"{maker}, then SSRGET at once")


@aspect("A target or a system register takes the old value of a GPR that the next instruction writes", of=["PROGRAM"])
def write_after_setting(rng: Random, _: str) -> Iterator[Trial]:
    """In `write_after_read`, the instruction that shows the effect always comes between."""
    settings = {
        "c.setc.tgt {}": Within.DIRECT,
        "jr {}, 0": Within.STANDARD,
        "ssrset {}, GLOBAL_PTR": Within.SYSTEM,
    }
    for (line, within), maker in product(settings.items(), ("a sum", "a load")):
        s = Script(rng)
        value, other = Use.TARGET.draw(s)
        s.emit(line.format(carrier := s.variable(value)), within=within)
        s.address = value if within is Within.STANDARD else s.address
        PRODUCERS[maker].emit(s, other, carrier)
        if within is Within.DIRECT:
            s.stop(going_to=value)
        s.emit(f"{'ssrget GLOBAL_PTR' if within is Within.SYSTEM else 'addtpc 0'}, ->{s.variable()}")
        yield s.trial(f"{line.split()[0].upper()}, then {maker} at once")


@aspect("Of several results on their way to one register, a source has the newest", of=["PROGRAM"])
def writers_in_flight(rng: Random, _: str) -> Iterator[Trial]:
    spacings: dict[str, list[tuple[int, ...]]] = {"two": [(1, 1), (1, 2), (2, 1)], "more": [(1, 1, 1), (1, 1, 1, 1)]}
    for (user, consumer), (older, first), (count, gaps) in product(
        CONSUMERS.items(), _OF_EACH_SPEED.items(), spacings.items()
    ):
        s = Script(rng)
        for *earlier, last in gaps:
            value, stale = _begin(s, _SUM, consumer)
            carrier = s.variable()
            for gap in earlier:
                first.emit(s, stale % 2**16, carrier)
                s.fill(gap - 1)
            _SUM.emit(s, value, carrier)
            s.fill(last - 1)
            consumer.emit(s, carrier, value)
        yield s.trial(f"{count} writers, {older} before a sum, as {user}")


@aspect("A result that goes to zero or is discarded is forwarded to no source", of=["PROGRAM"])
def lost_results(rng: Random, _: str) -> Iterator[Trial]:
    """The codes that discard a result name queue entries in a source, as do those that push."""
    for maker, producer in PRODUCERS.items():
        for code in () if producer.is_command else (0, *range(GPR_COUNT, len(DESTINATION_NAMES))):
            s, source = Script(rng), SOURCE_NAMES[code]
            s.emit(within=producer.within or Within.STANDARD)
            s.emit(*(f"c.movi {-n}, ->{source[0]}" for n in range(1, QUEUE_DEPTH + 1) if code))
            for distance in NEAR[0][: 2 if code else None]:
                producer.emit(s, 1 if producer.only_one else 77, DESTINATION_NAMES[code])
                s.fill(distance - 1)
                s.emit(f"add {source}, {source}<<8, ->{s.variable(-1)}")
            yield s.trial(f"{maker} to {DESTINATION_NAMES[code]}, then a read of {source}")
