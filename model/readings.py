"""The places where the specification contradicts itself, and a right device may go either way.

By default the model does as the ASL does. Each `Reading` is the other side of one such place. See docs/errata.md.
"""

from enum import StrEnum


class Reading(StrEnum):
    QUEUES_END_AT_START = "queues-end-at-start"
    """T and U lose their entries when a bundle starts (E35)."""
    QUEUES_END_AT_COMMIT = "queues-end-at-commit"
    """T and U lose their entries when a bundle commits (E35)."""
    ENDED_QUEUES_READ_ZERO = "ended-queues-read-zero"
    """An entry that is lost in either way is still available, and reads as zero (E35)."""
    FULL_HAND_FAULTS = "full-hand-faults"
    """With relative names, a hand's seventeenth tile faults, and does not push the oldest out of reach (E7)."""
