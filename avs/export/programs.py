"""Vectors as a folder of ELF programs, with a manifest."""

import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from avs import __version__
from avs.catalog import Entry
from avs.dut_adapters.device import Device, Mishap, Reply, Request, Settings
from avs.dut_adapters.elf.canary import canary_programs
from avs.dut_adapters.elf.exported import MANIFEST, ExportedProgram, Manifest
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP
from avs.dut_adapters.elf.program import Program, make_programs
from avs.dut_adapters.elf.target import Target
from avs.dut_adapters.elf.writer import write_elf
from avs.errors import InputError
from avs.inputs.names import at_home
from avs.options import Profile
from avs.results import Status
from avs.runner.bench import Bench
from avs.runner.plan import RunPlan
from avs.vector_file.read import read_vector


class _Collector(Device):
    """Is sent what a device would be, keeps the programs, and answers from their expected results."""

    def __init__(self, target: Target) -> None:
        self.info = target.describe("export")
        self._target = target
        self.programs: list[tuple[Program, list[int]]] = []
        """Each with its cases' places in the vector."""

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        programs, refusals = make_programs(requests, self._target)
        replies: dict[int, Reply] = dict(refusals)
        for program in programs:
            self.programs.append((program, [int(requests[key].id.rpartition("/")[2]) - 1 for key in program.plans]))
            expected = program.read(program.expected)
            assert not isinstance(expected, Mishap)
            replies |= expected
        return (replies[key] for key in range(len(requests)))


def export_programs(plan: RunPlan, folder: Path, processes: int | None) -> Manifest:
    """An export that fails leaves no file. The manifest comes last, so a folder that has one is whole."""
    target = replace(Target.from_settings(Settings(options=plan.options.dut_options)), batch=uuid.uuid4().hex)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix="unfinished-") as drafts:
        manifest = _write_all(plan, target, Path(drafts), processes)
        for path in list(Path(drafts).iterdir()):
            path.rename(folder / path.name)
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
    return manifest


def _write_all(plan: RunPlan, target: Target, folder: Path, processes: int | None) -> Manifest:
    options = plan.options
    programs = [_write(folder, f"canary.{name}", program, "", []) for name, program in canary_programs(target)]
    unsupported = {}
    with ProcessPoolExecutor(processes) as pool:
        exports = pool.map(partial(_export_vector, folder, target, options.profile), plan.entries, chunksize=4)
        for entry, (written, reasons) in zip(plan.entries, exports, strict=True):
            programs += written
            unsupported[entry.id] = reasons
    return Manifest(
        suite_version=__version__,
        selection=plan.selection,
        patterns=options.patterns,
        vectors=tuple(str(at_home(path).resolve()) for path in options.vectors),
        profile=options.profile.value,
        options=options.dut_options,
        unseen=target.describe("").unseen,
        programs=programs,
        unsupported={name: reasons for name, reasons in unsupported.items() if reasons},
        batch=target.batch,
    )


def _export_vector(
    folder: Path, target: Target, profile: Profile, entry: Entry
) -> tuple[list[ExportedProgram], dict[str, str]]:
    collector = _Collector(target)
    cases = Bench(collector, profile, evidence=0).run_vector(read_vector(entry.path)).cases
    if wrong := next((case for case in cases if case.status.bad), None):
        cause = f"the model does not pass {wrong.name!r}, so it has no expected result to write: {wrong.message}"
        raise InputError.in_file(entry.path, None, cause)
    written = [
        _write(folder, f"{entry.id}.{number}", program, entry.id, [cases[place].name for place in places])
        for number, (program, places) in enumerate(collector.programs, 1)
    ]
    return written, {case.name: case.message for case in cases if case.status is Status.UNSUPPORTED}


def _write(folder: Path, name: str, program: Program, vector: str, cases: list[str]) -> ExportedProgram:
    (folder / f"{name}.elf").write_bytes(write_elf(program.image))
    (folder / f"{name}.expected").write_bytes(program.expected)
    address, size, stop = (program.image.symbols[symbol] for symbol in (RESULT, RESULT_SIZE, STOP))
    return ExportedProgram(name, vector, cases, address, size, stop, program.mark.hex())
