"""Makes Ctrl-C, SIGTERM and SIGHUP end a run or a hunt in good order, with what it has found so far."""

import signal
import threading
from typing import Any, Self

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


class Interrupts:
    """Only the first signal interrupts. More are impatience, or the same one passed on, and would cost the results."""

    def __init__(self) -> None:
        self.came = False
        self._held = False
        self._earlier: dict[int, Any] = {}

    def __enter__(self) -> Self:
        self.catch()
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def catch(self) -> None:
        if threading.current_thread() is threading.main_thread():
            under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
            numbers = [number for number in _SIGNALS if not (under_nohup and number is signal.SIGHUP)]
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


def ignore_interrupts() -> None:
    """For a pool's process, which is to die only when the pool says so."""
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
