"""`results:DIR`: the result areas that were brought back to a folder which `avs export` wrote.

Lowering gives the same programs each time, so they are made again here, and their results found by completion mark.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct

from avs.dut_adapters.device import (
    Device,
    DeviceUnavailableError,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Settings,
)
from avs.dut_adapters.elf.canary import try_canaries
from avs.dut_adapters.elf.device import read_result
from avs.dut_adapters.elf.graded import claim_results
from avs.dut_adapters.elf.program import Program, make_programs
from avs.dut_adapters.elf.target import Target

MANIFEST = "manifest.json"
_NOT_EXPORTED = Mishap(MishapKind.BAD_ANSWER, "the manifest lists no program that holds this case")


class ExportedProgram(Struct):
    name: str
    """Of its files, without `.elf`, `.expected` or `.result`."""
    vector: str
    cases: list[str]
    result_address: int
    result_size: int
    stop: int
    mark: str


class Manifest(Struct, kw_only=True, tag_field="format", tag="avs-programs-1"):
    suite_version: str
    selection: str
    """A digest of the vectors."""
    patterns: tuple[str, ...]
    vectors: tuple[str, ...]
    profile: str
    options: dict[str, str]
    unseen: tuple[str, ...]
    programs: list[ExportedProgram]
    unsupported: dict[str, dict[str, str]]
    """Reasons, by vector and case."""
    batch: str = ""


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        return msgspec.json.decode(path.read_bytes(), type=Manifest)
    except OSError as error:
        raise DeviceUnavailableError(f"{path}: {error.strerror}; name a folder that `avs export` wrote") from None
    except (ValueError, RecursionError) as error:
        raise DeviceUnavailableError(f"{path}: not a manifest of programs: {error}") from None


class BroughtBack(Device):
    def __init__(self, folder: Path, name: str, *, run_id: str, again: bool) -> None:
        manifest = read_manifest(folder)
        self._results = {each.mark: folder / f"{each.name}.result" for each in manifest.programs}
        self._target = replace(Target.from_settings(Settings(options=manifest.options)), batch=manifest.batch)
        self._due: dict[str, Reply] = {}
        self.info = self._target.describe(name, "They ran elsewhere, and their results were brought back.")
        _, complaints = try_canaries(self._target, self._result_of)
        if complaints:
            aid, complaint = next(iter(complaints.items()))
            lacks = ",".join(sorted({*self._target.lacks, aid}))
            raise DeviceUnavailableError(f"{complaint} Mend that, or export again with --dut-option lacks={lacks}")
        claim_results(folder, self._results.values(), run_id=run_id, again=again)

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """The rest of a vector may be asked for again, and would not then be packed as it was exported."""
        if any(request.id not in self._due for request in requests):
            programs, refusals = make_programs(requests, self._target)
            replies = chain(refusals.items(), *(self._replies_from(program).items() for program in programs))
            self._due |= {requests[key].id: reply for key, reply in replies}
        return (self._due.pop(request.id) for request in requests)

    def _replies_from(self, program: Program) -> dict[int, Reply]:
        replies = program.read(self._result_of(program))
        return dict.fromkeys(program.plans, replies) if isinstance(replies, Mishap) else replies

    def _result_of(self, program: Program) -> bytes | Mishap:
        path = self._results.get(program.mark.hex())
        return read_result(path, program) if path else _NOT_EXPORTED


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options("name", "again")
    folder = Path(argument).expanduser()
    name = settings.options.get("name") or folder.resolve().name
    return BroughtBack(folder, name, run_id=settings.run_id, again=settings.options.get("again") == "yes")
