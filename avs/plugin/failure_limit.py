"""Stops a run once so many vectors have failed."""

from contextlib import suppress
from typing import Any

from avs.results import VectorResult


class FailureLimit:
    """Each process counts the failures that it sees. The controller sees them all, and tells the workers.

    It does so by closing a channel to each, as xdist's own word to stop waits behind all that a worker has been dealt.
    """

    def __init__(self, most: int | None, from_controller: Any = None) -> None:
        self.most = most
        self._failures = 0
        self._from_controller = from_controller
        self._to_workers: list[Any] = []

    def channel_to(self, gateway: Any) -> Any:
        if not self.most:
            return None
        self._to_workers.append(gateway.newchannel())
        return self._to_workers[-1]

    def is_reached_with(self, result: VectorResult) -> bool:
        if not self.most:
            return False
        self._failures += result.ran and result.status.bad
        if self._failures < self.most:
            return bool(self._from_controller and self._from_controller.isclosed())
        while self._to_workers:
            with suppress(OSError):  # That worker is gone.
                self._to_workers.pop().close()
        return True
