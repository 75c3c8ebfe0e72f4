"""A supervised child process that is fed bytes and answers in lines. Nothing that it does can block or outlive us."""

import math
import os
import select
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from avs.dut_adapters.device import MAX_LINE_BYTES, DeviceUnavailableError, Mishap, MishapKind

LOG_BYTES = 4000
MAX_NOISE_LINES = 500_000
"""In a row. With `MAX_LINE_BYTES` as the most that they may hold, this ends an endless stream within seconds."""
_CHUNK_BYTES = 2**16
_ADVICE = "is stdout flushed, and --timeout long enough?"
# A process's children can hold its pipes open after it dies, so its death must be polled for.
_POLL_SECONDS = 0.1
# Its input ends when we do, even by SIGKILL, which leaves us no chance to clean up.
_WATCHDOG = "import os, sys\nif group := sys.stdin.read(): os.killpg(int(group), 9)"


class ProcessError(Exception):
    """The process did not give what was due, and has been killed."""

    def __init__(self, mishap: Mishap) -> None:
        super().__init__(mishap.why)
        self.mishap = mishap


class Process:
    """Runs a command, with no shell, as a process group of its own. `env` adds to our environment."""

    def __init__(self, command: Sequence[str], cwd: Path | None = None, env: Mapping[str, str] | None = None) -> None:
        self._watchdog = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _WATCHDOG],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                cwd=cwd,
                env={**os.environ, **(env or {})},
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            self._dismiss_watchdog()
            raise DeviceUnavailableError(f"cannot run {command[0]!r}: {getattr(error, 'strerror', error)}") from None
        assert self._watchdog.stdin and self._child.stdin and self._child.stdout and self._child.stderr  # noqa: PT018
        os.write(self._watchdog.stdin.fileno(), b"%d" % self._child.pid)
        self._stdin, self._stdout, self._stderr = self._child.stdin, self._child.stdout, self._child.stderr
        self._pipes = self._stdin, self._stdout, self._stderr
        self._poller = select.poll()
        for pipe in self._pipes:
            os.set_blocking(pipe.fileno(), False)
        for pipe in self._stdout, self._stderr:
            self._poller.register(pipe, select.POLLIN)
        self._input: Iterator[bytes] = iter(())
        self._unwritten = bytearray()
        self._lines: deque[bytes] = deque()
        self._partial = bytearray()
        self._log = b""
        self._is_noise: Callable[[bytes], bool] | None = None
        self._noise_lines = self._noise_bytes = 0
        self._noisy_since = math.inf

    @property
    def log(self) -> str:
        """The tail of its stderr, and of the noise on its stdout."""
        return self._log.decode(errors="replace")

    def log_noise(self, is_noise: Callable[[bytes], bool]) -> None:
        """From now on, such lines of its stdout go to its log, and are never read."""
        self._is_noise = is_noise

    def feed(self, pieces: Iterable[bytes]) -> None:
        """Write these as fast as the process reads them, while we wait for its lines."""
        self._input = iter(pieces)
        if not self._stdin.closed:
            self._poller.register(self._stdin, select.POLLOUT)

    def read_line(self, timeout: float, due: str = "an answer", *, after_noise: float = math.inf) -> bytes:
        """The next line of its stdout, or a `ProcessError` that says why `due` did not come.

        Once noise has come in its place, the wait ends within `after_noise` seconds.
        """
        if self._wait_for_line(timeout, due, after_noise):
            return self._lines.popleft()
        raise self.fail(MishapKind.CRASH, f"it {self._ending()} where {due} was due")

    def finish(self, timeout: float) -> list[bytes]:
        """End its input and await its exit, which must be clean. Returns the first lines that were never read."""
        deadline = time.monotonic() + timeout
        unread: list[bytes] = []
        self._close_input()
        while self._wait_for_line(deadline - time.monotonic(), "its exit"):
            unread += list(self._lines)[: 10 - len(unread)]
            self._lines.clear()
            if time.monotonic() > deadline:
                raise self.fail(MishapKind.TIMEOUT, f"it went on printing, and did not exit within {timeout:g} s")
        if self._child.returncode:
            raise self.fail(MishapKind.CRASH, f"it {self._ending()}")
        self.kill()
        return unread

    def is_running(self, patience: float) -> bool:
        """Waits so long for it to print something, which goes to its log."""
        self._close_input()
        self._pump(patience)
        while self._lines:
            self._note(self._lines.popleft()[-LOG_BYTES:] + b"\n")
        return self._child.poll() is None

    def fail(self, kind: MishapKind, why: str) -> ProcessError:
        """Kill the process, and give the error to raise."""
        self.kill()
        return ProcessError(Mishap(kind, why, self.log))

    def kill(self) -> None:
        """End the whole group at once. Harmless to repeat."""
        if self._watchdog.returncode is not None:
            return
        self._kill_group()
        self._child.wait()
        self._dismiss_watchdog()
        self._read_log()
        if self._is_noise and self._is_noise(unfinished := bytes(self._partial)):
            self._note(unfinished[-LOG_BYTES:])
        for pipe in self._pipes:
            pipe.close()

    def _wait_for_line(self, timeout: float, due: str, after_noise: float = math.inf) -> bool:
        """False once the process has exited and all its output is read."""
        if self._lines:
            return True
        started = time.monotonic()
        while not self._lines:
            exited = self._child.poll() is not None
            if exited:
                self._kill_group()
            heard = self._pump(0 if exited else _POLL_SECONDS)
            if exited and not heard:
                # A line that a crash cut short says less than the crash does.
                if not self._partial or self._child.returncode:
                    return False
                self._take(b"\n")
            elif not self._lines and time.monotonic() > min(started + timeout, self._noisy_since + after_noise):
                came = "only text that is no JSON came" if self._noise_lines else "no line came"
                seconds = min(timeout, round(time.monotonic() - started))
                raise self.fail(MishapKind.TIMEOUT, f"{came} in {seconds:.3g} s where {due} was due; {_ADVICE}")
        return True

    def _pump(self, timeout: float) -> bool:
        """Serve each pipe that is ready. Returns whether stdout gave anything."""
        heard = False
        for descriptor, _ in self._poller.poll(timeout * 1000):
            if descriptor == self._stdout.fileno():
                if chunk := os.read(descriptor, _CHUNK_BYTES):
                    heard = True
                    self._take(chunk)
                else:
                    self._poller.unregister(descriptor)
                    with suppress(subprocess.TimeoutExpired):
                        self._child.wait(_POLL_SECONDS)
            elif descriptor != self._stderr.fileno():
                self._write()
            elif not self._read_log():
                self._poller.unregister(descriptor)
        return heard

    def _take(self, chunk: bytes) -> None:
        head, *rest = chunk.split(b"\n")
        self._partial += head
        if len(self._partial) > MAX_LINE_BYTES:
            raise self.fail(MishapKind.BAD_ANSWER, f"it printed a line of more than {MAX_LINE_BYTES >> 20} MiB")
        if rest:
            lines, self._partial = [bytes(self._partial), *rest[:-1]], bytearray(rest[-1])
            self._lines += filter(self._keep, lines) if self._is_noise else lines

    def _keep(self, line: bytes) -> bool:
        if not (self._is_noise and self._is_noise(line)):
            self._noise_lines = self._noise_bytes = 0
            self._noisy_since = math.inf
            return True
        self._note(line[-LOG_BYTES:] + b"\n")
        self._noisy_since = min(self._noisy_since, time.monotonic())
        self._noise_lines += 1
        self._noise_bytes += len(line)
        if self._noise_lines > MAX_NOISE_LINES or self._noise_bytes > MAX_LINE_BYTES:
            raise self.fail(MishapKind.BAD_ANSWER, f"it printed {self._noise_lines:,} lines in a row that are no JSON")
        return False

    def _note(self, text: bytes) -> None:
        self._log = (self._log + text)[-LOG_BYTES:]

    def _read_log(self) -> bool:
        try:
            chunk = os.read(self._stderr.fileno(), _CHUNK_BYTES)
        except BlockingIOError:
            return True
        self._note(chunk)
        return bool(chunk)

    def _write(self) -> None:
        while len(self._unwritten) < _CHUNK_BYTES and (piece := next(self._input, None)):
            self._unwritten += piece
        if not self._unwritten:
            self._poller.unregister(self._stdin)
            return
        try:
            del self._unwritten[: os.write(self._stdin.fileno(), self._unwritten)]
        except BrokenPipeError:
            self._close_input()

    def _close_input(self) -> None:
        if not self._stdin.closed:
            with suppress(KeyError):
                self._poller.unregister(self._stdin)
            self._stdin.close()

    def _kill_group(self) -> None:
        # macOS refuses to signal a group that has only zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)

    def _dismiss_watchdog(self) -> None:
        self._watchdog.kill()
        self._watchdog.communicate()

    def _ending(self) -> str:
        status = self._child.returncode
        if status >= 0:
            return f"exited with status {status}"
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
