"""Which cases a device cannot take, by what it says of itself."""

from dataclasses import replace

from avs.case import Case, Tag
from avs.compare.numerics import computes_on_numeric_results
from avs.compare.outcomes import compare, values_are_compared
from avs.dut_adapters.device import DeviceUnavailableError, Feature
from avs.dut_adapters.target import Target
from avs.fit import Inapplicable, fit, in_types
from avs.fit.element_types import types_used
from avs.model import FaultCode, LimitError, State, mnemonics_used
from avs.model.tile.descriptors import capacity_in_use
from avs.model.units import unit_by_instruction


class Support:
    def __init__(self, info: Target) -> None:
        self._info = info
        try:
            self._named, usable = info.repertoire
        except ValueError as error:
            raise DeviceUnavailableError(f"its `supports` has an {error}") from None
        self._missing = unit_by_instruction(info.isa.release).keys() - usable
        self._is_whole = not (self._missing or info.types or info.survey)
        self._types = info.element_types

    def claims(self, instruction: str) -> bool:
        """A command that a tile operation only brings along is not claimed: its cases need other operations too."""
        return self._is_whole or instruction in self._named

    def has(self, mnemonic: str) -> bool:
        return mnemonic not in self._missing

    def takes(self, case: Case, instruction: str = "") -> bool:
        """Whether a run would send the case, both as it is written and as it is fitted."""
        case = in_types(case, self._info, instruction)
        try:
            return not (
                self.obstacle(case, instruction) or self.obstacle(fit(case, self._info, instruction), instruction)
            )
        except Inapplicable:
            return False

    def unclaimed(self, case: Case, instruction: str = "") -> str | None:
        """An instruction or a type that the case needs, and that the device does not have."""
        if self._missing and (needed := self._missing & {instruction, *mnemonics_used(case.program, case.isa)}):
            return instruction if instruction in needed else min(needed)
        return min((each.name for each in types_used(case) - self._types), default=None) if self._types else None

    def obstacle(self, case: Case, instruction: str = "") -> str | None:
        """Why the device cannot take a case of a vector about this instruction, or None if it can."""
        if needed := self.unclaimed(case, instruction):
            return f"the device does not support {needed}"
        if self._info.lacks and (lacking := self._info.lacks & _features_needed(case)):
            return f"the device lacks {min(lacking)}"
        if not values_are_compared(case, self._info.lacks) and computes_on_numeric_results(case):
            return "the device lacks numerics, and the program computes on numeric results"
        memory, tiles = self._info.memory_size, self._info.tile_capacity
        if memory is not None and memory != case.given.memory_size and not _suits_memory(case, memory):
            return f"the device's memory size is fixed at {memory} bytes"
        if tiles is not None and tiles != case.given.tile_capacity and not _suits_capacity(case, tiles):
            return f"the device's tile capacity is fixed at {tiles} bytes"
        return None


def _features_needed(case: Case) -> set[Feature]:
    faults = [expectation.outcome.fault for expectation in case.allowed]
    past_memory = all(fault and fault.code is FaultCode.DATA_PAGE for fault in faults)
    needs = {
        Feature.FAULTS: all(faults) or bool(case.handled_traps),
        Feature.DEFINEDNESS: Tag.UNDEFINED_ELEMENTS in case.tags,
        Feature.MEMORY_BOUND: Tag.MEMORY_BOUND in case.tags or past_memory,
    }
    return {feature for feature, needed in needs.items() if needed}


def _suits_memory(case: Case, size: int) -> bool:
    fits = all(start + len(data) <= size for start, data in case.given.memory.runs())
    return fits and Tag.MEMORY_BOUND not in case.tags and _ends_alike(case, replace(case.given, memory_size=size))


def _suits_capacity(case: Case, size: int) -> bool:
    fits = capacity_in_use(case.given) <= size
    return fits and Tag.TILE_CAPACITY not in case.tags and _ends_alike(case, replace(case.given, tile_capacity=size))


def _ends_alike(case: Case, resized: State) -> bool:
    """Only running a program shows which addresses it reads and how much it allocates."""
    try:
        outcome = replace(case, given=resized).on_model()
        return compare(case, outcome) is None or outcome == case.on_model()
    except LimitError:
        return False
