"""`results:DIR`: the result areas and traces that were brought back to a folder which `avs export` wrote.

A case is planned again here, which gives the same record each time, and the manifest says where that lies.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from avs.dut_adapters.device import (
    Device,
    DeviceFailedError,
    DeviceUnavailableError,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Settings,
    Unsupported,
)
from avs.dut_adapters.elf.canary import try_canaries
from avs.dut_adapters.elf.command import read_result
from avs.dut_adapters.elf.device import described
from avs.dut_adapters.elf.graded import claim_results
from avs.dut_adapters.elf.manifest import read_manifest
from avs.dut_adapters.elf.plan import Planner
from avs.dut_adapters.elf.platform import Platform, UnlowerableError
from avs.dut_adapters.elf.program import Program, fingerprint
from avs.dut_adapters.elf.reader import ElfError, read_elf
from avs.dut_adapters.elf.replies import Remains, read_replies
from avs.dut_adapters.elf.traced import judge_trace
from avs.dut_adapters.trace.reader import lines_of
from avs.dut_adapters.trace.verdict import Agreement

_NOT_EXPORTED = Mishap(MishapKind.BAD_ANSWER, "the manifest lists no program that holds this case")
_NOT_JUDGED = "it was not judged, as an earlier case of {} went astray; export it again without that case's vector"


class BroughtBack(Device):
    is_live = False

    def __init__(self, folder: Path, name: str, *, run_id: str, again: bool) -> None:
        manifest = read_manifest(folder)
        if manifest.self_checking:
            raise DeviceUnavailableError(f"the programs in {folder} check themselves, and leave nothing to grade")
        self._folder, self._programs = folder, {each.name: each for each in manifest.programs}
        self._culprits: dict[str, str] = {}
        self._remains_of = lru_cache(maxsize=256)(self._read)
        settings = Settings(options=manifest.options, target=manifest.target)
        asked = self._asked = replace(Platform.from_settings(settings), batch=manifest.batch)
        self._platform, complaints = try_canaries(asked, self._canary_remains)
        if complaints:
            aid, complaint = next(iter(complaints.items()))
            lacks = ",".join(sorted({*asked.lacks, aid}))
            raise DeviceUnavailableError(f"{complaint} Mend that, or export again with --dut-option lacks={lacks}")
        note = "They ran elsewhere, and their results were brought back."
        self.info = described(name, asked, self._platform, note).under(manifest.target)
        naming = self._platform.naming
        programs = [each for each in manifest.programs if each.tile_naming in (None, naming)]
        self._homes = {key: program for program in programs for key in program.listing.placements}
        self._refusals = manifest.refusals.get(naming, {})
        paths = (folder / f"{each.name}.{kind}" for each in programs for kind in ("result", "trace"))
        claim_results(folder, paths, run_id=run_id, again=again)

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._reply_to, requests)

    def close(self) -> None:
        if self._culprits:
            raise DeviceFailedError(" ".join(self._culprits.values()))

    def _reply_to(self, request: Request) -> Reply:
        key = fingerprint(request)
        if key in self._refusals:
            return Unsupported(self._refusals[key])
        program = self._homes.get(key)
        try:
            thorough = bool(program and program.listing.placements[key].thorough)
            plan = Planner(self._platform).plan(request, thorough=thorough)
        except UnlowerableError as error:
            return Unsupported(str(error))
        if not program:
            return _NOT_EXPORTED
        remains = self._remains_of(program.name)
        replies, mishap, culprit = read_replies(program.listing, {key: plan}, self._platform, remains)
        if culprit:
            self._culprits.setdefault(*culprit)
            return replies.get(key) or Unsupported(f"its program stopped at {culprit[0]}, which the device got wrong")
        return replies.get(key) or mishap or Mishap(MishapKind.BAD_ANSWER, _NOT_JUDGED.format(program.name))

    def _canary_remains(self, canary: Program) -> Remains:
        same = (each for each in self._programs.values() if each.listing.mark == canary.listing.mark)
        program = next(same, None)
        return self._remains_of(program.name) if program else Remains(mishap=_NOT_EXPORTED)

    def _read(self, name: str) -> Remains:
        """A trace will do alone. Where there is a result too, both must be right."""
        result, trace = (self._folder / f"{name}.{kind}" for kind in ("result", "trace"))
        if trace.is_file():
            remains = self._read_trace(trace, self._folder / f"{name}.elf")
            if not (isinstance(remains.trace, Agreement) and result.exists()):
                return remains
        return read_result(result, self._programs[name].listing.size)

    def _read_trace(self, trace: Path, program: Path) -> Remains:
        try:
            image = read_elf(program.read_bytes())
            with trace.open("rb") as file:
                return judge_trace(image, lines_of(file), self._asked.naming_tiles(image.tile_naming))
        except (OSError, ElfError) as error:
            return Remains(mishap=Mishap(MishapKind.BAD_ANSWER, f"{trace.name} cannot be checked: {error}"))


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options("name", "again")
    folder = Path(argument).expanduser()
    name = settings.options.get("name") or folder.resolve().name
    return BroughtBack(folder, name, run_id=settings.run_id, again=settings.options.get("again") == "yes")
