"""A program's commit trace, held against the model while it is written or once it has been brought back."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from avs.dut_adapters.device import Mishap, MishapKind
from avs.dut_adapters.elf.image import Image
from avs.dut_adapters.elf.machine import RunawayError
from avs.dut_adapters.elf.platform import Platform
from avs.dut_adapters.elf.replies import Remains
from avs.dut_adapters.process import Process, ProcessError
from avs.dut_adapters.trace.check import check_trace
from avs.dut_adapters.trace.reader import MAX_LINE_BYTES, TraceError
from avs.dut_adapters.trace.verdict import Aspect, Divergence
from avs.model import LimitError

_POLL_SECONDS = 0.005


def judge_trace(image: Image, lines: Iterable[bytes], platform: Platform) -> Remains:
    try:
        return Remains(trace=check_trace(image, lines, platform.target.isa))
    except (TraceError, RunawayError, LimitError) as error:
        return Remains(mishap=Mishap(MishapKind.BAD_ANSWER, f"its trace cannot be followed: {error}"))


def follow_trace(process: Process, path: Path, image: Image, platform: Platform, timeout: float) -> Remains:
    """Returns at the first divergence, or at the program's end. `timeout` is for the whole trace."""
    deadline = time.monotonic() + timeout
    remains = judge_trace(image, _growing(path, process, deadline), platform)
    if not (isinstance(remains.trace, Divergence) and remains.trace.difference.aspect is Aspect.ENDED):
        return remains
    mishap = Mishap(MishapKind.BAD_ANSWER, "it exited")
    if time.monotonic() > deadline:
        mishap = Mishap(MishapKind.TIMEOUT, f"it was stopped after {timeout:g} s")
    else:
        try:
            process.finish(timeout)
        except ProcessError as error:
            mishap = error.mishap
    return remains._replace(mishap=mishap)


def _growing(path: Path, process: Process, deadline: float) -> Iterator[bytes]:
    """The lines of a file, until its writer has exited or the time is up."""
    is_running = True
    while is_running and not path.is_file():
        is_running = process.is_running(_POLL_SECONDS) and time.monotonic() < deadline
    if not path.is_file():
        return
    with path.open("rb") as file:
        line = b""
        while time.monotonic() < deadline:
            line += file.readline(MAX_LINE_BYTES + 1 - len(line))
            if line.endswith(b"\n") or len(line) > MAX_LINE_BYTES or (line and not is_running):
                yield line
                line = b""
            elif is_running:
                is_running = process.is_running(_POLL_SECONDS)
            else:
                return
