"""A plan: how to make one vector."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from avs.stimulus.trial import Trial


@dataclass(frozen=True)
class Plan:
    """`trials` must work with any seed, since the fuzzer draws on it too."""

    id: str
    instruction: str
    summary: str
    trials: Callable[[Random], Iterable[Trial]]
    idle: bool = False
    """Whether doing nothing is its subject. Any other vector must fail a device that only advances TPC."""
