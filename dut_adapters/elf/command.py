"""Runs a simulator's command line on one program."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from avs.dut_adapters.device import DeviceUnavailableError, Mishap, MishapKind
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP
from avs.dut_adapters.elf.memh import write_memh
from avs.dut_adapters.elf.program import Program
from avs.dut_adapters.elf.replies import Remains
from avs.dut_adapters.elf.traced import follow_trace
from avs.dut_adapters.elf.writer import write_elf
from avs.dut_adapters.external import split_command
from avs.dut_adapters.process import Process, ProcessError
from avs.dut_adapters.trace.verdict import Agreement

_INPUTS, _OUTPUTS = ("elf", "memh"), ("result", "trace")
_SYMBOLS = {"result_address": RESULT, "result_size": RESULT_SIZE, "stop": STOP}
_PLACEHOLDERS = (*_INPUTS, *_OUTPUTS, *_SYMBOLS)
_PLACEHOLDER = r"\{(\w+)\}"
_CASES_IN_A_TIMEOUT = 50
"""A program is given the timeout once, and again for so many cases."""


class Command:
    def __init__(self, text: str, timeout: float) -> None:
        self.named = set(re.findall(_PLACEHOLDER, text))
        if unknown := sorted(self.named.difference(_PLACEHOLDERS)):
            raise DeviceUnavailableError(f"{{{unknown[0]:.40}}} is not one of {{{'}, {'.join(_PLACEHOLDERS)}}}")
        if self.named.isdisjoint(_INPUTS) or self.named.isdisjoint(_OUTPUTS):
            raise DeviceUnavailableError(
                "the command must say where its files go, as in 'elf:./my-sim {elf} {result}'"
                " or 'elf:./my-core {memh} {trace}'"
            )
        self._words, self._timeout = split_command(text), timeout

    @property
    def name(self) -> str:
        return Path(self._words[0]).name

    def __call__(self, program: Program) -> Remains:
        """With its files in a new folder each time, so that no result can be left over."""
        with TemporaryDirectory(prefix="avs-elf-") as folder:
            paths = {name: Path(folder, f"program.{name}") for name in (*_INPUTS, *_OUTPUTS)}
            if "elf" in self.named:
                paths["elf"].write_bytes(write_elf(program.image))
            if "memh" in self.named:
                paths["memh"].write_bytes(write_memh(program.image, program.platform.word_width))
            values = {name: str(path) for name, path in paths.items()}
            values |= {name: hex(program.image.symbols[symbol]) for name, symbol in _SYMBOLS.items()}
            process = Process([re.sub(_PLACEHOLDER, lambda match: values[match[1]], word) for word in self._words])
            try:
                remains = self._await(process, program, paths)
            except ProcessError as error:
                return Remains(mishap=error.mishap)
            finally:
                process.kill()
        return remains._replace(mishap=remains.mishap and remains.mishap._replace(log=process.log))

    def _await(self, process: Process, program: Program, paths: dict[str, Path]) -> Remains:
        timeout = self._timeout * (1 + len(program.plans) // _CASES_IN_A_TIMEOUT)
        if "trace" in self.named:
            remains = follow_trace(process, paths["trace"], program.image, program.platform, timeout)
            if "result" not in self.named or not isinstance(remains.trace, Agreement):
                return remains
        process.finish(timeout)
        return read_result(paths["result"], program.listing.size)


def read_result(path: Path, size: int) -> Remains:
    """No more is read than shows that a file is too long."""
    if not path.is_file():
        return Remains(mishap=Mishap(MishapKind.BAD_ANSWER, f"it left no result in {path.name}"))
    try:
        with path.open("rb") as file:
            return Remains(result=file.read(size + 1))
    except OSError as error:
        return Remains(mishap=Mishap(MishapKind.BAD_ANSWER, f"{path.name} cannot be read: {error.strerror}"))
