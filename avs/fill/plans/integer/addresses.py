"""Where data goes, and the addresses at which any access must fault."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from avs.fill.bystanders import fill_queues
from avs.fill.plan import Trial
from avs.fill.scene import Scene, form_of, recoded
from avs.model import FaultCode, State
from avs.model.access import APPLICATION_MEMORY_SIZE, FIRST_APPLICATION_RING, LINE_SIZE
from avs.model.bits import unsigned
from avs.model.registers import PUSH_T, PUSH_U
from avs.model.state import DEFAULT_MEMORY_SIZE, NUMERIC_FLAGS_MASK, RING_MASK

FIRST_DATA, LAST_DATA = 0x440, 0xB00
GUARD = 2
"""How many bytes on each side of an element hold noise, to show an access that is too wide."""


def data_address(rng: Random, alignment: int) -> int:
    return rng.randrange(FIRST_DATA, LAST_DATA, alignment)


def lane_addresses(rng: Random, step: int) -> Iterator[int]:
    """Without end: the last place in a line, from which a pair runs into the next, the first, and any."""
    while True:
        yield data_address(rng, LINE_SIZE) - step
        yield data_address(rng, LINE_SIZE)
        yield data_address(rng, step)


def put(rng: Random, given: State, address: int, size: int, *values: int, guard: int = 0) -> None:
    """Lay elements in memory, between that many bytes of noise. Whatever falls outside memory is left out."""
    noise = bytes(rng.randrange(1, 255) for _ in range(2 * guard))
    data = b"".join(unsigned(value, 8 * size).to_bytes(size, "little") for value in values)
    start = unsigned(address - guard)
    given.memory.write(start, (noise[:guard] + data + noise[guard:])[: max(0, given.memory_size - start)])


def in_ring(scene: Scene, ring: int) -> Scene:
    return replace(scene, given=replace(scene.given, core_state=ring))


def application_ring(rng: Random) -> int:
    return rng.choice([FIRST_APPLICATION_RING, rng.randint(FIRST_APPLICATION_RING, RING_MASK)])


def last_places(rng: Random, span: int, step: int, at: Callable[[int], Scene | None]) -> Iterator[Trial]:
    """`at` stages an access of `span` bytes at an address, which must be a multiple of `step`."""
    for name, end, ring in [
        ("the end of memory", DEFAULT_MEMORY_SIZE, rng.randrange(FIRST_APPLICATION_RING)),
        ("the end of an application's memory", APPLICATION_MEMORY_SIZE, application_ring(rng)),
    ]:
        if scene := at((end - span) // step * step):
            yield in_ring(scene, ring).trial(name, "The last bytes that a ring may reach are like any others")


def pushing(scene: Scene) -> Scene:
    """The scene with its results sent to full queues, and the flags set: all of which a fault must leave alone."""
    outputs = [field.name for field in form_of(scene.word).outputs]
    given = replace(scene.given, core_state=scene.given.core_state | NUMERIC_FLAGS_MASK)
    fill_queues(given)
    return replace(scene, given=given, word=recoded(scene.word, dict(zip(outputs, (PUSH_T, PUSH_U), strict=False))))


def access_faults(rng: Random, size: int, count: int, at: Callable[[int], Scene | None]) -> Iterator[Trial]:
    """`at` stages an access of `count` aligned elements at an address, or gives None if the form cannot reach it."""
    rows = {f"off by {n}": data_address(rng, size) + n for n in (1, 2, 4) if n < size}
    if size > 1:
        rows["misaligned and out of reach"] = -1 if at(-1) else -size // 2
    for name, address in rows.items():
        if scene := at(address):
            rule = "A misaligned access faults first, and has no effect"
            scene = pushing(scene) if name == "off by 1" else scene
            yield scene.faulting(FaultCode.DATA_ALIGNMENT).trial(name, rule)
    places = {
        "past the end": (DEFAULT_MEMORY_SIZE - size * (count - 1), 0),
        "past an application's memory": (APPLICATION_MEMORY_SIZE - size * (count - 1), application_ring(rng)),
        "a high address bit": (1 << rng.randrange(32, 64) | data_address(rng, 8), 0),
        "the top of the address space": (-size, 0),
    }
    for name, (address, ring) in places.items():
        if scene := at(address):
            rule = "An access faults at its first element that is out of reach, and has no effect"
            scene = pushing(scene) if name == "past the end" and (size == 1 or count > 1) else in_ring(scene, ring)
            yield scene.faulting(FaultCode.DATA_PAGE).trial(name, rule)
