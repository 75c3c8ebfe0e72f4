"""Batches of trials. A lane draws for one instruction, or whole programs, and steers by the bins that it has hit.

A batch depends on the seed and on its lane's earlier batches alone, so no share of the work depends on the machine.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from avs.case import Case, Tag
from avs.coverage.model import Tally, coverage_model
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.fuzz.stimulus import trials
from avs.generate.mix import Mix
from avs.generate.program import generate
from avs.generate.weaver import all_streams
from avs.generate.writer import BASICS
from avs.model import PTO, TileNaming, mnemonics_used
from avs.stimulus.trial import Trial

BATCH = 25
PROGRAMS = "random programs"
_FEWEST_LANES, _INSTRUCTIONS_PER_PROGRAM_LANE = 12, 2
_LENGTHS = 60, 120, 400
_SAMPLED_PROGRAMS, _FAVOUR = 3, 6
_LARGEST_TILE = 2048


class Drawn(NamedTuple):
    trial: Trial
    case: Case | None = None
    """Where the outcome came with it."""


class Batch(NamedTuple):
    number: int
    subject: str
    """An instruction, or `PROGRAMS`."""
    drawn: list[Drawn]


class Lanes:
    def __init__(self, seed: int, instructions: Sequence[str], target: Target) -> None:
        self._seed, self._instructions, self._chosen = seed, instructions, set(instructions)
        self._target = replace(target, tile_naming=TileNaming.ABSOLUTE)
        order = Random(seed).sample(instructions, len(instructions))
        has_programs, self._subjects = self._has_programs(), []
        for place, name in enumerate(islice(cycle(order), max(len(order), _FEWEST_LANES))):
            self._subjects += (
                [name, PROGRAMS] if has_programs and place % _INSTRUCTIONS_PER_PROGRAM_LANE == 0 else [name]
            )
        self._tallies: dict[int, Tally] = {}
        self._spent: dict[int, set[str]] = {}
        """By lane, the instructions that hit nothing new when its programs last had them."""

    def batches(self, worker: int, workers: int, cases: int | None) -> Iterator[Batch]:
        lanes = len(self._subjects)
        for first in count(0, lanes) if worker < lanes else ():
            for lane in range(worker, lanes, workers):
                number, subject = first + lane, self._subjects[lane]
                if (left := BATCH if cases is None else cases - number * BATCH) <= 0:
                    return
                draw = self._programs if subject == PROGRAMS else self._of_one_instruction
                yield Batch(number, subject, draw(Random(f"{self._seed} {number}"), lane)[:left])

    def _of_one_instruction(self, rng: Random, lane: int) -> list[Drawn]:
        """Of twice as many as are wanted, those that hit a new bin come first."""
        subject = self._subjects[lane]
        tally = self._tallies.setdefault(lane, Tally(coverage_model(PTO), [subject]))
        new: list[Trial] = []
        known: list[Trial] = []
        for trial in trials(rng, subject, self._instructions, 2 * BATCH):
            if len(new) < BATCH:
                (new if tally.add(trial.unsettled()) else known).append(trial)
        return list(map(Drawn, [*new, *known][:BATCH]))

    def _programs(self, rng: Random, lane: int) -> list[Drawn]:
        spent, chosen = self._spent.setdefault(lane, set()), self._chosen
        odds = {name: 1 if name in spent else _FAVOUR for name in chosen}
        drawn = [self._program(rng, odds) for _ in range(BATCH)]
        tally = self._tallies.setdefault(lane, Tally(coverage_model(PTO), chosen))
        for trial, _ in sorted(drawn, key=lambda each: len(each.trial.run))[:_SAMPLED_PROGRAMS]:
            spent |= mnemonics_used(trial.program)
            spent -= {each.instruction for each in tally.add(trial.unsettled())}
        return drawn

    def _program(self, rng: Random, odds: dict[str, int]) -> Drawn:
        odds = dict.fromkeys(BASICS.split(), 1) | odds
        case = generate(rng.getrandbits(64), rng.choice(_LENGTHS), self._mix, self._target, odds).case
        tags = case.tags - {Tag.AFTER_TRAP}
        return Drawn(Trial(PROGRAMS, case.given, case.program, tags=tags, handled_traps=case.handled_traps), case)

    @cached_property
    def _mix(self) -> Mix:
        """A stream that draws no forms is there for the first instruction that it needs."""
        unwanted = [
            each for each in all_streams().values() if not (each.forms or each.nests or each.needs[0] in self._chosen)
        ]
        return Mix({each.name: 0 for each in unwanted}, _LARGEST_TILE)

    def _has_programs(self) -> bool:
        """Whether they would try a chosen instruction, and the device can run them."""
        drawn = {form.mnemonic for each in all_streams().values() for form in each.forms}
        try:
            return bool(drawn & self._chosen and generate(0, 1, target=self._target))
        except InputError:
            return False
