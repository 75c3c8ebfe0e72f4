"""The places, too deep to be reached through a core, where a caller can watch or change what the model does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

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
