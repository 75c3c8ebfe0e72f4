"""Makes Ctrl-C, SIGTERM and SIGHUP end a command in good order: a run or a hunt keeps what it has found."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


class Interrupts:
    """Only the first signal interrupts. More are impatience, or the same one passed on, and would cost the results."""

    def __init__(self) -> None:
        self.came = False
        self._held = self._waiting = False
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

    @contextmanager
    def let_through(self) -> Iterator[None]:
        """Stop holding them for the length of a block. After any signal at all, the block does not begin."""
        try:
            self._held = False
            if self._waiting:
                self._interrupt()
            yield
        finally:
            self._held = True

    def release(self) -> None:
        """A process that was interrupted is on its way out, and a late signal must not change its status."""
        for number, handler in self._earlier.items():
            if signal.getsignal(number) is not signal.SIG_IGN:  # As an inner one leaves it, once it was interrupted.
                signal.signal(number, signal.SIG_IGN if self.came else handler)

    def _interrupt(self, *_: object) -> None:
        self._waiting = True
        if not self._held:
            self.came = self._held = True
            raise KeyboardInterrupt


def ignore_interrupts() -> None:
    """For a hunt's process, which catches them only while it hunts."""
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)
