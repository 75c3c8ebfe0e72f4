"""`exec:COMMAND`: any program that speaks the device protocol."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from avs.dut_adapters.device import (
    LEAST_PATIENCE,
    Device,
    DeviceFailedError,
    DeviceInfo,
    DeviceUnavailableError,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Settings,
)
from avs.dut_adapters.process import Process, ProcessError
from avs.dut_adapters.protocol import wire
from avs.dut_adapters.protocol.device_lines import is_noise


class ProtocolDevice(Device):
    """A device behind a process, which `launch` starts now and again after each breakdown."""

    def __init__(self, launch: Callable[[], Process], settings: Settings) -> None:
        self._launch = launch
        self._settings = settings
        self._process: Process | None = None
        self._unanswered = 0
        self.info = self._start()[1]

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        if self._unanswered:
            self._stop()
        for index, request in enumerate(requests):
            try:
                process = self._process or self._restart()
                if not self._unanswered:
                    self._unanswered = len(requests) - index
                    process.feed(map(wire.encode_request, requests[index:]))
                reply = self._receive(process, request)
            except ProcessError as error:
                self._stop()
                reply = error.mishap
            yield reply

    def close(self) -> None:
        try:
            if self._process and not self._unanswered and (extra := self._process.finish(self._settings.patience)):
                raise DeviceFailedError(f"it printed a line that answers no request: {wire.excerpt(extra[0])}")
        except ProcessError as error:
            raise DeviceFailedError(f"after the end of its input, {error.mishap.with_log()}") from None
        finally:
            self._stop()

    def _receive(self, process: Process, request: Request) -> Reply:
        try:
            reply = wire.decode_reply(process.read_line(self._settings.timeout), request.id)
        except wire.ProtocolError as error:
            raise process.fail(MishapKind.BAD_ANSWER, str(error)) from None
        self._unanswered -= 1
        return reply

    def _start(self) -> tuple[Process, DeviceInfo]:
        process = self._launch()
        process.log_noise(is_noise)
        try:
            try:
                # A program that is no device at all prints its usage or a prompt, and then waits.
                after_noise = max(self._settings.timeout / 3, LEAST_PATIENCE)
                info = wire.decode_hello(
                    process.read_line(self._settings.patience, "its hello", after_noise=after_noise)
                )
            except wire.ProtocolError as error:
                raise process.fail(MishapKind.BAD_ANSWER, str(error)) from None
        except ProcessError as error:
            raise DeviceUnavailableError(error.mishap.with_log()) from None
        except BaseException:
            process.kill()
            raise
        self._process = process
        return process, info

    def _restart(self) -> Process:
        try:
            process, info = self._start()
        except DeviceUnavailableError as error:
            raise ProcessError(Mishap(MishapKind.CRASH, f"it did not start again: {error}")) from None
        if info != self.info:
            changed = [key for key in info.__struct_fields__ if getattr(info, key) != getattr(self.info, key)]
            raise process.fail(MishapKind.BAD_ANSWER, f"its hello changed on a restart, in {', '.join(changed)}")
        return process

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process, self._unanswered = None, 0


def split_command(text: str) -> list[str]:
    """A command's words, quoted as for a POSIX shell. Nothing is expanded."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise DeviceUnavailableError(f"cannot read the command {text!r}: {str(error).lower()}") from None
    if not words:
        raise DeviceUnavailableError("a command must follow the colon, as in exec:./my-simulator")
    return words


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options()
    command = split_command(argument)
    if os.path.isfile(command[0]) and not shutil.which(command[0]):  # noqa: PTH113 - it never raises.
        raise DeviceUnavailableError(
            f"cannot run {command[0]!r}: write ./NAME for an executable file here, or put its interpreter first"
        )
    return ProtocolDevice(partial(Process, command), settings)
