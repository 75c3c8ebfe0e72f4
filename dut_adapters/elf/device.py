"""`elf:COMMAND`: a simulator that loads a program and dumps its result area."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from avs.dut_adapters.device import (
    Device,
    DeviceFailedError,
    DeviceUnavailableError,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Settings,
)
from avs.dut_adapters.elf.canary import Execute, try_canaries
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP
from avs.dut_adapters.elf.program import Program, checked, make_programs
from avs.dut_adapters.elf.target import Target
from avs.dut_adapters.elf.writer import write_elf
from avs.dut_adapters.external import split_command
from avs.dut_adapters.process import Process, ProcessError

_SYMBOLS = {"result_address": RESULT, "result_size": RESULT_SIZE, "stop": STOP}
_PLACEHOLDERS = ("elf", "result", *_SYMBOLS)
_PLACEHOLDER = r"\{(\w+)\}"


class ProgramDevice(Device):
    """A device that `execute` runs programs on."""

    def __init__(self, name: str, target: Target, execute: Execute) -> None:
        self._execute = execute
        self._declared = target.lacks
        self._target, self._complaints = try_canaries(target, execute)
        self.info = self._target.describe(name, *self._complaints.values())

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        programs, refusals = make_programs(requests, self._target)
        replies: dict[int, Reply] = dict(refusals)
        waiting = {key: program for program in programs for key in program.plans}
        for key in range(len(requests)):
            while key not in replies:
                program = waiting[key]
                answer = program.read(self._execute(program))
                if isinstance(answer, Mishap) and len(program.plans) > 1:
                    # Only a program of its own shows which case is to blame.
                    for each, plan in program.plans.items():
                        waiting[each] = next(checked({each: plan}, self._target, refusals), program)
                    replies |= refusals
                else:
                    replies |= {key: answer} if isinstance(answer, Mishap) else answer
            yield replies[key]

    def close(self) -> None:
        """A canary may fail through a bug, which must not make a run greener than it was."""
        if self._complaints:
            option = ",".join(sorted({*self._declared, *self._complaints}))
            raise DeviceFailedError(
                f"{' '.join(self._complaints.values())} If that is known, say so with --dut-option lacks={option}"
            )


def read_result(path: Path, program: Program) -> bytes | Mishap:
    """No more is read than shows that a file is too long."""
    if not path.is_file():
        return Mishap(MishapKind.BAD_ANSWER, f"it left no result in {path.name}")
    try:
        with path.open("rb") as file:
            return file.read(program.image.symbols[RESULT_SIZE] + 1)
    except OSError as error:
        return Mishap(MishapKind.BAD_ANSWER, f"{path.name} cannot be read: {error.strerror}")


def _run_command(command: Sequence[str], timeout: float, program: Program) -> bytes | Mishap:
    """In a new folder each time, so that no result can be left over."""
    with TemporaryDirectory(prefix="avs-elf-") as folder:
        elf, result = Path(folder, "program.elf"), Path(folder, "program.result")
        elf.write_bytes(write_elf(program.image))
        values = {"elf": str(elf), "result": str(result)}
        values |= {name: hex(program.image.symbols[symbol]) for name, symbol in _SYMBOLS.items()}
        process = Process([re.sub(_PLACEHOLDER, lambda match: values[match[1]], word) for word in command])
        try:
            process.finish(timeout)
        except ProcessError as error:
            return error.mishap
        finally:
            process.kill()
        contents = read_result(result, program)
    return contents._replace(log=process.log) if isinstance(contents, Mishap) else contents


def open_device(argument: str, settings: Settings) -> Device:
    named = set(re.findall(_PLACEHOLDER, argument))
    if unknown := sorted(named.difference(_PLACEHOLDERS)):
        raise DeviceUnavailableError(f"{{{unknown[0]:.40}}} is not one of {{{'}, {'.join(_PLACEHOLDERS)}}}")
    if not named >= {"elf", "result"}:
        raise DeviceUnavailableError("the command must say where its files go, as in 'elf:./my-sim {elf} {result}'")
    command = split_command(argument)
    execute = partial(_run_command, command, settings.patience)
    return ProgramDevice(Path(command[0]).name, Target.from_settings(settings), execute)
