"""Runs cases in batches: ASLRef reads nothing at run time, so a batch must be part of the program that it starts on."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from avs.dut_adapters.asl import cases
from avs.dut_adapters.asl.source import prepare
from avs.dut_adapters.asl.views import View, joined, views_of
from avs.dut_adapters.device import (
    Device,
    DeviceInfo,
    DeviceUnavailableError,
    Feature,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Settings,
    Unsupported,
)
from avs.dut_adapters.external import split_command
from avs.dut_adapters.process import Process, ProcessError
from avs.dut_adapters.target import Part
from avs.model import TileNaming
from avs.model.state import DEFAULT_MEMORY_SIZE

BATCH_CHARACTERS = 1_000_000
WORTH_A_RESTART = 100
"""So many foreseen cases that are not asked for take as long to run as a new start does."""
START_SECONDS = 120
# The interpreter recurses once for each bit of a wide value. On macOS a shell can raise the limit, and Python cannot.
_WITH_LARGEST_STACK = "/bin/sh", "-c", 'ulimit -S -s "$(ulimit -H -s)"; exec "$@"', "sh"
_NOTES = (
    "The specification ran with errata E1, E2, E3, E12 and E23 corrected.",
    "Its floating-point and signed matrix arithmetic is a stand-in (E6, E14), so those values were not compared.",
)


class _Script(NamedTuple):
    text: str
    memory_bytes: int

    @classmethod
    def of(cls, view: View) -> "_Script":
        return cls(cases.write_case(view.request, view.pe), cases.memory_needed(view.request.state))


class AslDevice(Device):
    def __init__(self, interpreter: str, specification: Path, settings: Settings) -> None:
        self._interpreter = interpreter
        self._timeout = settings.timeout
        version, self._specification = prepare(specification)
        self.info = DeviceInfo(
            "pto-spec ASL",
            version,
            lacks=frozenset({Feature.NUMERICS}),
            shows=frozenset(Part),
            tile_naming=TileNaming.ABSOLUTE,
            notes=_NOTES,
        )
        self._process: Process | None = None
        self._batch: deque[_Script] = deque()
        self._upcoming: Iterator[Request] = iter(())
        try:
            self._launch().kill()
        except ProcessError as error:
            raise DeviceUnavailableError(
                f"{interpreter} cannot run the specification: {error.mishap.with_log()}"
            ) from None

    def foresee(self, upcoming: Iterator[Request]) -> None:
        self._upcoming = upcoming

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        for index, request in enumerate(requests):
            yield self._reply(request, upcoming=chain(islice(requests, index, None), self._upcoming))

    def close(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    def _reply(self, request: Request, upcoming: Iterable[Request]) -> Reply:
        """`upcoming` starts with this request."""
        views = _runs_for(request)
        if isinstance(views, Unsupported):
            return views
        scripts, waiting = list(map(_Script.of, views)), list(islice(self._batch, WORTH_A_RESTART))
        skipped = next(
            (place for place in range(len(waiting)) if waiting[place : place + len(scripts)] == scripts), None
        )
        if skipped is None:
            self.close()
            self._batch = deque(_batch_from(upcoming))
        for _ in range(skipped or 0):
            self._run_next()
        endings = {}
        for view in views:
            if not isinstance(lines := self._run_next(), list):
                return lines
            endings[view.pe] = cases.read_ending(lines, view.request.state)
        return joined(request.state, endings)

    def _run_next(self) -> list[str] | Unsupported | Mishap:
        """The lines that the batch's next case prints once its state is loaded."""
        lines: list[str] = []
        try:
            self._process = self._process or self._launch()
            while not lines or not lines[-1].startswith(cases.END):
                lines.append(self._process.read_line(self._timeout).decode())
        except ProcessError as error:
            started, self._process = self._process, None
            if error.mishap.kind is not MishapKind.CRASH:
                return error.mishap
            if started and not lines:
                return Unsupported(f"the ASL cannot hold this state: {self._diagnose(error)}")
            return error.mishap._replace(why=f"the ASL stopped: {self._diagnose(error)}")
        finally:
            self._batch.popleft()
        return lines[1:]

    def _launch(self) -> Process:
        """An interpreter that has read the batch, and is ready to run it."""
        memory_bytes = max([DEFAULT_MEMORY_SIZE, *(script.memory_bytes for script in self._batch)])
        program = [
            self._specification,
            f"constant PTO_MODEL_MEMORY_BYTES = {memory_bytes};",
            *(f"func AvsCase{number}() begin\n{script.text}\nend;" for number, script in enumerate(self._batch)),
            'func main() => integer begin\nResetProfileState();\nAvsSave();\nprintln "ready";',
            *(f"AvsCase{number}();" for number in range(len(self._batch))),
            "return 0;\nend;\n",
        ]
        with TemporaryDirectory(prefix="avs-asl-") as folder:
            path = Path(folder, "batch.asl")
            path.write_text("\n".join(program), encoding="utf-8")
            command = [*_WITH_LARGEST_STACK, self._interpreter, "--no-type-check", str(path)]
            process = Process(command, env={"OCAMLRUNPARAM": "s=4M,o=400"})
            if process.read_line(START_SECONDS, "the end of its reset") != b"ready":
                raise process.fail(MishapKind.BAD_ANSWER, "it does not behave as ASLRef does")
        return process

    def _diagnose(self, error: ProcessError) -> str:
        """The interpreter's complaint, with the function that it arose in, since the file that it names is gone."""
        complaint = re.search(r"(?s)line (\d+).*?(ASL .*)", error.mishap.log)
        if not complaint:
            return error.mishap.with_log()
        before = self._specification.split("\n")[: int(complaint[1])]
        function = re.findall(r"func (\w+)", "\n".join(before))[-1]
        return f"in {function}, {' '.join(complaint[2].split()):.500}"


def _runs_for(request: Request) -> list[View] | Unsupported:
    return cases.obstacle(request) or views_of(request)


def _batch_from(requests: Iterable[Request]) -> Iterator[_Script]:
    size = 0
    for request in requests:
        if isinstance(views := _runs_for(request), list):
            scripts = list(map(_Script.of, views))
            yield from scripts
            size += sum(len(script.text) for script in scripts)
            if size > BATCH_CHARACTERS:
                return


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options()
    paths = split_command(argument) if argument.strip() else []
    if len(paths) != 2:
        raise DeviceUnavailableError("write 'asl:ASLREF SPEC', the paths of the interpreter and of pto-spec.asl")
    return AslDevice(paths[0], Path(paths[1]), settings)
