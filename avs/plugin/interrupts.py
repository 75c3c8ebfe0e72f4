"""Makes Ctrl-C, SIGTERM and SIGHUP end a run in good order, in the controller and in its workers."""

import os
import signal
import threading
from contextlib import suppress
from typing import Any


class Interrupts:
    """Only the first signal interrupts. More are impatience, or the same one passed on, and would cost the results."""

    def __init__(self) -> None:
        self.came = False
        self._held = False
        self._earlier: dict[int, Any] = {}

    def catch(self) -> None:
        if threading.current_thread() is threading.main_thread():
            under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
            numbers = [signal.SIGINT, signal.SIGTERM] + ([] if under_nohup else [signal.SIGHUP])
            self._earlier = {number: signal.signal(number, self._interrupt) for number in numbers}

    def hold(self) -> None:
        """Let none interrupt from now on."""
        self._held = True

    def release(self) -> None:
        """A process that was interrupted is on its way out, and a late signal must not change its status."""
        for number, handler in self._earlier.items():
            signal.signal(number, signal.SIG_IGN if self.came else handler)

    def _interrupt(self, *_: object) -> None:
        if not self._held:
            self.came = self._held = True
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
