"""The places where the specification contradicts itself, and a right device may go either way.

By default the model does as the ASL does. Each `Reading` is the other side of one such place. See docs/errata.md.
"""

from enum import StrEnum


class Reading(StrEnum):
    QUEUES_END_AT_START = "queues-end-at-start"
    """T and U lose their entries when a bundle starts (E35)."""
    QUEUES_END_AT_COMMIT = "queues-end-at-commit"
    """T and U lose their entries when a bundle commits (E35)."""
    QUEUES_END_AT_COMMAND = "queues-end-at-command"
    """T and U lose their entries at a frame command, MCOPY or MSET (E35)."""
    QUEUES_END_AT_TRAP = "queues-end-at-trap"
    """T and U lose their entries once a trap has saved them (E35)."""
    ENDED_QUEUES_READ_ZERO = "ended-queues-read-zero"
    """An entry that is lost in any of those ways is still available, and reads as zero (E35)."""
    FULL_HAND_FAULTS = "full-hand-faults"
    """With relative names, a hand's seventeenth tile faults, and does not push the oldest out of reach (E7)."""
    SCVTF_FOUR_TYPES = "scvtf-four-types"
    """SCVTF takes integers of four widths, and has four destinations: FP64, FP32, FP16 and E4M3 (E37)."""
    CONVERSION_OVERFLOWS = "conversion-overflows"
    """A finite number that a scalar integer cannot hold raises overflow and inexact, in place of invalid (E38)."""
    MSET_UNLIMITED = "mset-unlimited"
    """MSET fills any number of bytes (E39)."""
    FALL_NOT_TAKEN = "fall-not-taken"
    """A bundle that falls through starts with TAKEN clear (E40)."""
    CALL_IS_DIRECT = "call-is-direct"
    """The TYPE of a BSTART.CALL bundle is DIRECT (E41)."""
    UNUSED_IOR_FAULTS_AT_ONCE = "unused-ior-faults-at-once"
    """In a scalar bundle, a B.IOR that names a register faults (E42)."""
    UNUSED_IOR_FAULTS_AT_COMMIT = "unused-ior-faults-at-commit"
    """The bundle of such a B.IOR faults when it commits (E42)."""
    UNUSED_IOR_IS_TILE_FAULT = "unused-ior-is-tile-fault"
    """Either fault is TileLegality, and not BundleControl (E42)."""
    RETURN_TARGET_DEFERRED = "return-target-deferred"
    """A RET bundle follows the return address until it commits (E43)."""
    COMMANDS_END_BUNDLE = "commands-end-bundle"
    """A frame command, MCOPY or MSET first commits the open bundle, as a start does (E44)."""
