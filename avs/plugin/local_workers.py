"""Passes an interrupt on to the workers."""

import os
import signal
from contextlib import suppress
from typing import Any


class LocalWorkers:
    """The xdist workers on this machine. Left alone, one would go on for five seconds after its controller."""

    def __init__(self) -> None:
        self._pids: dict[str, int] = {}

    def add(self, gateway: Any) -> None:
        if gateway.spec.popen and not gateway.spec.via:
            self._pids[gateway.id] = gateway.remote_exec("import os; channel.send(os.getpid())").receive()

    def remove(self, gateway: Any) -> None:
        self._pids.pop(gateway.id, None)

    def interrupt(self) -> None:
        for pid in self._pids.values():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
