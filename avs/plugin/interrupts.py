"""Makes SIGTERM end a run as Ctrl-C does, in the controller and in its workers."""

import os
import signal
import threading
from contextlib import ExitStack, suppress
from typing import Any


def catch_interrupts() -> ExitStack:
    """Handle both signals until the stack is closed."""
    stack = ExitStack()
    if threading.current_thread() is threading.main_thread():
        for number in signal.SIGINT, signal.SIGTERM:
            stack.callback(signal.signal, number, signal.signal(number, _interrupt))
    return stack


def _interrupt(*_: object) -> None:
    # A SIGTERM that follows is the same request, passed on by another process. It must not cut the clean-up short.
    signal.signal(signal.SIGTERM, lambda *_: None)
    raise KeyboardInterrupt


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
