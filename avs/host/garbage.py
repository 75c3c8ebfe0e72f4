"""Keeps Python's cycle collector out of the way, in the processes that are the suite's own."""

import atexit
import gc

# At Python's default, a tenth of a run goes on searching imports and results for garbage.
# A small run, with all its imports, ends before the first of these collections.
_ALLOCATIONS_PER_COLLECTION = 300_000
_YOUNG_COLLECTIONS_PER_OLDER = 20


def collect_rarely() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, _YOUNG_COLLECTIONS_PER_OLDER)
    atexit.register(gc.freeze)  # Or the interpreter searches every module once more as it exits.
