"""The hazards in a stream of commits, each with the mistake that a pipeline could make of it.

Every kind of hazard is both a coverage bin, which asks that some case has it, and a bug, which some case must catch.
"""

from avs.dut_adapters.faulty.pipeline import control, registers, storage
from avs.dut_adapters.faulty.pipeline.hazard import FAMILIES, Family, Key, Mistake, Stream, Stumbling

__all__ = ["FAMILIES", "Family", "Key", "Mistake", "Stream", "Stumbling", "control", "registers", "storage"]
