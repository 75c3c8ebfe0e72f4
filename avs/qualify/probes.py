"""Stimulus beyond the vectors, to learn whether a bug that they missed changes anything at all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

from avs.case import EXACT, Case
from avs.dut_adapters.device import Request
from avs.dut_adapters.faulty.bug import Bug, Kind
from avs.dut_adapters.faulty.injection import Site
from avs.dut_adapters.faulty.sighting import Sighting, Spotter
from avs.fill.settle import settle
from avs.fuzz.mutation import registers_read, with_drawn_operands, with_elements
from avs.model import DATA_TYPES, PTO, Layout, Outcome, State, Word
from avs.model.numerics.control import FLAG_COUNT
from avs.model.registers import QUEUE_DEPTH
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.stimulus.trial import Trial
from avs.stimulus.words import near_bit

Stimulus: TypeAlias = tuple[State, Sequence[Word]]
PROBES = 400
"""Mutants of an instruction's cases that are tried on each of its surviving bugs."""
_AIMED_PROBES = 40
_BIT_KINDS = Kind.OPERAND_BIT, Kind.RESULT_BIT
_MOST_ELEMENTS = 4096


class Probe(NamedTuple):
    trial: Trial
    request: Request
    outcome: Outcome
    """The right model's."""
    seen: Sighting

    def as_case(self) -> Case:
        """It allows what every reading of the specification does, or a bug that follows one would count as missed."""
        return settle(self.trial.meaning_what_it_meets())


class Probes:
    """Mutants of some cases, judged by the model. They break any number of rules, and are never sent to a device."""

    def __init__(self, cases: Sequence[Case], site: Site, seed: str) -> None:
        # What is left open would be demanded of a mutant, and large tiles only cost time.
        self._cases = [case for case in cases if _is_closed(case) and _is_small(case.given)]
        self._legal = [case for case in self._cases if not case.allowed[0].outcome.fault]
        self._spotter = Spotter(site, PTO)
        self._seed = seed
        self._aimed: dict[int, list[Probe]] = {}

    def for_bug(self, bug: Bug) -> Iterator[Probe]:
        """Those that could show it."""
        probes = self._aimed_at(bug.bit) if bug.kind in _BIT_KINDS and bug.bit is not None else self._pool
        return (probe for probe in probes if bug.needs(probe.seen))

    @cached_property
    def _pool(self) -> list[Probe]:
        rng, pool = Random(self._seed), []
        for case in rng.choices(self._cases, k=PROBES) if self._cases else ():
            stimulus: Stimulus = case.given, case.program
            for mutate in rng.choices(_MUTATIONS, k=rng.choice([1, 1, 2])):
                stimulus = mutate(rng, *stimulus)
            pool.append(self._probe(case, *stimulus))
        return pool

    def _aimed_at(self, bit: int) -> list[Probe]:
        if bit not in self._aimed:
            rng = Random(f"{self._seed} {bit}")
            bases = rng.choices(self._legal, k=_AIMED_PROBES) if self._legal else ()
            self._aimed[bit] = [self._probe(case, *_new_values(rng, case.given, case.program, bit)) for case in bases]
        return self._aimed[bit]

    def _probe(self, parent: Case, state: State, program: Sequence[Word]) -> Probe:
        trial = Trial("probe", state, program, handled_traps=parent.handled_traps, hidden=parent.hidden)
        request = Request("", state, tuple(program), parent.handled_traps)
        return Probe(trial, request, *self._spotter.watch(request))


def _is_closed(case: Case) -> bool:
    return all(leeway is EXACT for _, leeway in case.allowed) and (
        len(case.allowed) == 1 or bool(case.allowed[0].outcome.fault)
    )


def _is_small(state: State) -> bool:
    return all(tile.data.size <= _MOST_ELEMENTS for tile in state.tiles.values())


def _new_values(rng: Random, state: State, program: Sequence[Word], bit: int | None = None) -> Stimulus:
    """Some operands keep their values, so that an address or an index often stays legal."""
    keep = rng.choice([0, 0.5])
    codes = {code for code in sorted(registers_read(program)) if rng.random() >= keep}
    state = with_drawn_operands(state, codes, lambda: near_bit(rng, bit))
    for number, tile in state.tiles.items():
        if rng.random() >= keep:
            state.tiles[number] = with_elements(rng, tile, bit)
    for address, data in list(state.memory.runs()):
        state.memory.write(address, bytes(near_bit(rng, width=8) for _ in data))
    return state, program


def _new_code(rng: Random, state: State, program: Sequence[Word]) -> Stimulus:
    words = list(program)
    place = rng.randrange(len(words))
    word = words[place]
    instruction = PTO.decode(word)
    if instruction and (fields := [field for field in instruction.form.shape.fields if field.width]):
        field = rng.choice(fields)
        flipped = field.extract(word.bits) ^ 1 << rng.randrange(field.width)
        code = rng.choice([flipped, near_bit(rng, width=field.width)])
        words[place] = Word(field.recode(word.bits, code), word.size)
    return state, words


def _new_order(rng: Random, state: State, program: Sequence[Word]) -> Stimulus:
    """One word is dropped, repeated or moved."""
    words = list(program)
    word = words.pop(rng.randrange(len(words)))
    for _ in range(rng.randrange(0 if words else 1, 3)):
        words.insert(rng.randint(0, len(words)), word)
    return state, words


def _new_descriptor(rng: Random, state: State, program: Sequence[Word]) -> Stimulus:
    if not state.tiles:
        return _new_values(rng, state, program)
    state = state.copy()
    number = rng.choice(sorted(state.tiles))
    tile = state.tiles.pop(number)
    rows, columns = tile.shape
    if rng.random() < 0.9:
        state.tiles[number] = rng.choice(
            [
                replace(tile, dtype=rng.choice([each for each in DATA_TYPES.values() if each.bits == tile.dtype.bits])),
                replace(tile, layout=tile.layout if tile.layout.is_cube else Layout.COLUMN_MAJOR),
                replace(tile.defined_throughout(), valid=(rng.randint(1, rows), tile.valid[1])),
                replace(tile.defined_throughout(), valid=(tile.valid[0], rng.randint(1, columns))),
                replace(tile, defined=tile.defined & (np.arange(rows * columns).reshape(rows, columns) > 0)),
            ]
        )
    return state, program


def _new_context(rng: Random, state: State, program: Sequence[Word]) -> Stimulus:
    """Other flags, and queues that may be too short."""
    core_state = state.core_state ^ (rng.getrandbits(FLAG_COUNT) << NUMERIC_FLAGS_SHIFT)
    t, u = (queue[: rng.randint(0, QUEUE_DEPTH)] for queue in (state.t, state.u))
    return replace(state, core_state=core_state, t=t, u=u), program


_MUTATIONS: list[Callable[[Random, State, Sequence[Word]], Stimulus]] = [
    *[_new_values, _new_code] * 2,
    _new_order,
    _new_descriptor,
    _new_context,
]
