"""What one instruction leaves in its unit, such as a latch or a buffer, must not reach the next that uses the unit."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby, product
from random import Random

from avs.case import EXACT
from avs.fill.aspect import aspect
from avs.fill.aspects.control.traps import TRAPS
from avs.model import PTO, DataType, Rule, Word
from avs.model.access import APPLICATION_MEMORY_SIZE, FIRST_APPLICATION_RING
from avs.model.numerics.formats import FP16, FP32, S16, S32, U8, U16, U32
from avs.model.registers import GPR_NAMES, GPR_NUMBERS
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.storage import HAND_SIZE, TILE_NAMES
from avs.stimulus.bundle import Bundle
from avs.stimulus.control import DATA, HANDLER, SYSTEM, handled
from avs.stimulus.legal import legal_bundle
from avs.stimulus.product import product as deep_product
from avs.stimulus.trial import Trial, state

_WIDE, _LONE, _NARROW = (3, 11), (1, 1), (2, 3)
"""None fills a step of 2, 4 or 8. What the first leaves behind stands out beside a lone element."""
_IN_A_TOUR = 4


def _in_turn(name: str, bundles: Sequence[Bundle]) -> Trial:
    """One program, in which no bundle reads another's result. Equal scalars are in one GPR."""
    given, program = state(), list[Word]()
    names, registers = count(TILE_NAMES.index("M#1")), dict[int, str]()
    for bundle in bundles:
        scalars = [registers.setdefault(each, GPR_NAMES[2 + len(registers)]) for each in bundle.scalars or ()]
        results = (n % 2 * HAND_SIZE for n in range(len(bundle.capacities)))
        placed = bundle.but(numbers=(*(next(names) for _ in bundle.sources), *results), registers=tuple(scalars))
        own = placed.given
        given.tiles |= own.tiles
        for each in scalars:
            given.gpr[GPR_NUMBERS[each]] = own.gpr[GPR_NUMBERS[each]]
        for address, data in own.memory.runs():
            given.memory.write(address, data)
        given.memory_size = max(given.memory_size, own.memory_size)
        program += placed.program
    return Trial(name, given, program, tags={tag for each in bundles for tag in each.tags})


def _types(operation: Operation) -> list[DataType]:
    """Integers come first, so that the ASL can judge the values."""
    return [each for each in (U16, U32, S16, S32, U8, FP16, FP32) if each in operation.types]


def _plain(rng: Random, operation: Operation, types: Sequence[DataType], turn: int, **wishes: object) -> list[Bundle]:
    """A bundle in the first of these types in which it runs and says nothing more of its results, if there is one."""
    bundles = (legal_bundle(rng, operation, each, pe=turn, **wishes) for each in types)
    return next(([each] for each in bundles if each.leeway is EXACT and not (each.also or each.outcome().fault)), [])


@aspect("An operation keeps nothing from its own last run, of another shape or type", of=["PROGRAM"])
def after_itself(rng: Random, _: str) -> Iterator[Trial]:
    for operation in PTO.operations.values():
        types = _types(operation)
        wishes = (types, _WIDE), (types, _LONE), (types, _NARROW), (types[1:], _NARROW)
        turns = (_plain(rng, operation, among, turn, valid=valid) for turn, (among, valid) in enumerate(wishes))
        if len(bundles := [each for turn in turns for each in turn]) > 1:
            if operation.engine is Engine.CUBE:  # Its recipe has but one depth.
                rows = bundles[0].dimensions[0] or 1
                bundles[0] = deep_product(rng, operation, types[0], size=(rows, _WIDE[1], _WIDE[1]))
            same_scalars = bundles[-1].but(scalars=bundles[-2].scalars)
            if operation.engine is Engine.VEC and not same_scalars.outcome().fault:
                bundles[-1] = same_scalars
            yield _in_turn(operation.name, bundles)


@aspect("An operation keeps nothing from the one before it on its engine", of=["PROGRAM"])
def after_a_sibling(rng: Random, _: str) -> Iterator[Trial]:
    """Operations that share a datapath have neighbouring selectors. Each follows both its neighbours."""
    ordered = sorted(PTO.operations.values(), key=lambda each: (each.engine, each.selector))
    for _engine, members in groupby(ordered, lambda each: each.engine):
        operations = list(members)
        for tour in operations, operations[::-1]:
            for first in range(0, len(tour) - 1, _IN_A_TOUR - 1):
                stops = enumerate(tour[first : first + _IN_A_TOUR])
                bundles = [each for turn, stop in stops for each in _plain(rng, stop, _types(stop), turn)]
                if len(bundles) > 1:
                    yield _in_turn(", then ".join(each.operation.name for each in bundles), bundles)


@aspect("A trap leaves nothing to the accesses of its handler, nor to the next trap", of=["PROGRAM"])
def after_a_trap(rng: Random, _: str) -> Iterator[Trial]:
    """A failed return is left out, since it would succeed after another trap."""
    traps = {name: run for name, run in TRAPS.items() if "return" not in name}
    work = "ldi [a3, 0], ->a4; sdi a2, [a3, 1]; ld.add [a3], a2, ->a5; ldi [a3, 1], ->a6; ssrset x2, EVBASE_ACR0"
    status = "ssrget TRAPNO_ACR0, ->s0; ssrget TRAPARG0_ACR0, ->s1; ssrget EBARG0_ACR0, ->s2"
    for (older, first), newer in product(traps.items(), ("a misaligned load", "an assertion", "a breakpoint")):
        given = state(a0=DATA + 1, a1=-1, a2=1 << 40, a3=DATA, x2=HANDLER + 0x100, memory={DATA: rng.randbytes(2)})
        second = traps[newer].replace("->a1", "->a7").replace("13", "2")
        yield handled(f"{older}, then {newer}", given, [first, SYSTEM, work, second, SYSTEM, status], traps=2)


@aspect("An application cannot reach the privileged line that its kernel has just used", of=["PROGRAM"])
def after_a_privileged_access(rng: Random, _: str) -> Iterator[Trial]:
    accesses = {"a load": "ldi [a0, 0], ->a1", "a store": "sdi a0, [a0, 0]", "an atomic": "ld.add [a0], a0, ->a1"}
    for (older, first), (newer, second) in product(accesses.items(), repeat=2):
        given = state(a0=APPLICATION_MEMORY_SIZE, a2=FIRST_APPLICATION_RING, memory={APPLICATION_MEMORY_SIZE: b"\5"})
        run = [SYSTEM, first, "ssrset a2, CORE_STATE; c.movi 1, ->a1", second]
        yield Trial(f"{older}, then {newer}", given, run, breaks=Rule.ACCESS_IN_MEMORY)
