"""What a target must have for any case to hit a bin, besides the bin's own instruction and element type."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from avs.dut_adapters.target import Feature, Part
from avs.model import DataType, Rule

FAULTS, DEFINEDNESS, MEMORY_BOUND = Feature.FAULTS, Feature.DEFINEDNESS, Feature.MEMORY_BOUND


@dataclass(frozen=True)
class Width:
    """Some element type of so many bits."""

    bits: int


@dataclass(frozen=True)
class Sums:
    """Some matrix product that accumulates in this type."""

    dtype: DataType


Need: TypeAlias = DataType | Width | Sums | Feature | Part | Rule
"""A `Part` of the state must show, and a `Rule` must be one that the target gives a way to break."""
Needs: TypeAlias = Collection[Need]
