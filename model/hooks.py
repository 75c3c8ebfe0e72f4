"""The places, too deep to be reached through a core, where a caller can watch or change what the model does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

import numpy as np

if TYPE_CHECKING:
    from avs.model.numerics.control import Rounding
    from avs.model.rule import Rule

_Hook = TypeVar("_Hook")

CHECK: ContextVar[Callable[[Rule, bool], bool] | None] = ContextVar("CHECK", default=None)
"""Hears of every legality check and whether it holds, and says whether it is taken to hold."""
REQUIRED: ContextVar[Callable[[Rule], object] | None] = ContextVar("REQUIRED", default=None)
"""Hears of those checks that `CHECK` cannot waive, since the instruction could not go on."""
ROUNDING: ContextVar[Callable[[Rounding], Rounding] | None] = ContextVar("ROUNDING", default=None)
"""Hears the mode of every rounding, and says which mode is used."""


@contextmanager
def hooked(seam: ContextVar[_Hook], hook: _Hook) -> Iterator[None]:
    """Set one of these for the length of a block, in this thread alone."""
    token = seam.set(hook)
    try:
        yield
    finally:
        seam.reset(token)


def rules_broken(run: Callable[[], object]) -> list[Rule]:
    """Every rule that a run of the model breaks, in the order met, as far as it can go on without them."""
    broken: list[Rule] = []

    def overlook(rule: Rule, holds: bool) -> bool:
        broken.extend([] if holds or rule in broken else [rule])
        return True

    with hooked(CHECK, overlook), np.errstate(all="ignore"), suppress(Exception):
        run()
    return broken
