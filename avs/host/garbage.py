"""Keeps Python's cycle collector out of the way, in the processes that are the suite's own."""

import atexit
import gc

# At Python's default, a tenth of a run goes on searching imports and results for garbage.
_ALLOCATIONS_PER_COLLECTION = 50_000


def collect_rarely() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)  # Or the interpreter searches every module once more as it exits.
