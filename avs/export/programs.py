"""Vectors as a folder of programs, with a manifest."""

import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from avs import __version__
from avs.case import Case
from avs.dut_adapters.device import Settings, Unsupported
from avs.dut_adapters.elf.canary import canary_programs
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP
from avs.dut_adapters.elf.manifest import MANIFEST, ExportedCase, ExportedProgram, Manifest, write_manifest
from avs.dut_adapters.elf.memh import write_memh
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.program import Batch, Program, fingerprint
from avs.dut_adapters.elf.replies import Remains, read_replies
from avs.dut_adapters.elf.writer import write_elf
from avs.errors import InputError
from avs.export.self_check import require_checkable, self_checking
from avs.fit import Inapplicable, fit
from avs.host.pool import Pool
from avs.inputs.names import at_home
from avs.model import TileNaming
from avs.options import Profile
from avs.report.terminal import Progress
from avs.results import Status
from avs.runner.bench import claimed
from avs.runner.judge import judge
from avs.runner.plan import RunPlan
from avs.runner.support import Support
from avs.smoke.choice import Smoke, cases_of
from avs.suite.catalog import Entry

_VECTORS_PACKED_TOGETHER = 150


class Form(NamedTuple):
    memh: bool = False
    """Whether each program is also written as a memory image."""
    self_checking: bool = False


class _Source(NamedTuple):
    entry: Entry
    case: Case


@dataclass
class _Written:
    programs: list[ExportedProgram] = field(default_factory=list)
    unsupported: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    refusals: dict[TileNaming, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))


def export_programs(plan: RunPlan, folder: Path, form: Form, processes: int | None, progress: Progress) -> Manifest:
    """An export that fails leaves no file. The manifest comes last, so a folder that has one is whole."""
    settings = Settings(options=plan.options.dut_options, target=plan.target)
    platform = replace(Platform.from_settings(settings), batch=uuid.uuid4().hex)
    if form.self_checking:
        require_checkable(platform)
    info = claimed(platform.describe("export"), platform.target)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix="unfinished-") as drafts:
        exporter = _Exporter(Path(drafts), platform, plan.options.profile, form, plan.smoke_for(info))
        written = exporter.export(plan.entries, processes, progress)
        manifest = Manifest(
            suite_version=__version__,
            selection=plan.selection,
            patterns=plan.options.patterns,
            vectors=tuple(str(at_home(path).resolve()) for path in plan.options.vectors),
            profile=plan.options.profile.value,
            target=plan.target,
            smoke=info if plan.options.smoke else None,
            options=plan.options.dut_options,
            self_checking=form.self_checking,
            batch=platform.batch,
            unseen=platform.describe("").unseen,
            programs=written.programs,
            unsupported=dict(written.unsupported),
            refusals=dict(written.refusals),
        )
        names = [path.name for path in Path(drafts).iterdir()]
        try:
            for name in names:
                Path(drafts, name).rename(folder / name)
            write_manifest(folder, manifest)
        except BaseException:
            for name in (*names, MANIFEST):
                (folder / name).unlink(missing_ok=True)
            raise
    return manifest


@dataclass(frozen=True)
class _Exporter:
    folder: Path
    platform: Platform
    profile: Profile
    form: Form
    smoke: Smoke | None

    @property
    def _platforms(self) -> list[Platform]:
        """For a device whose naming is not known, each program with tiles is made for both."""
        if self.platform.target.tile_naming or not self.platform.has(Aid.TILES):
            return [self.platform]
        return [self.platform.naming_tiles(naming) for naming in TileNaming]

    def export(self, entries: Sequence[Entry], processes: int | None, progress: Progress) -> _Written:
        whole = _Written(list(self._canaries()))
        starts = range(0, len(entries), _VECTORS_PACKED_TOGETHER)
        shares = [entries[at : at + _VECTORS_PACKED_TOGETHER] for at in starts]
        with Pool(processes) as pool:
            for share, part in zip(shares, pool.map(self._export_some, shares), strict=True):
                progress.count([entry.id for entry in share])
                whole.programs += part.programs
                whole.unsupported |= part.unsupported
                for naming, reasons in part.refusals.items():
                    whole.refusals[naming] |= reasons
        return whole

    def _canaries(self) -> Iterator[ExportedProgram]:
        for platform in self._platforms:
            for name, program in canary_programs(platform):
                is_new = _has_tiles(program) or platform == self._platforms[0]
                if is_new and (program.platform.has(Aid.DOUBLEWORDS) or not self.form.self_checking):
                    yield self._write(f"canary.{name}", program, {})

    def _export_some(self, entries: Sequence[Entry]) -> _Written:
        written, shared = _Written(), set[str]()
        sources = [_Source(entry, case) for entry in entries for case in cases_of(entry, self.smoke)]
        sources = [source for source in sources if self.profile.includes(source.case)]
        for platform in self._platforms:
            fitted = {key: each for key, each in _fitted(sources, platform, written).items() if key not in shared}
            batch = Batch({key: each[0].case.request("") for key, each in fitted.items()}, platform)
            unsettled = {key for key, each in fitted.items() if any(_may_swerve(source.case) for source in each)}
            for program in (each for group in batch.groups(unsettled) for each in batch.programs(group)):
                _vouch_for(program, fitted, written)
                name = f"{fitted[next(iter(program.plans))][0].entry.id}.{len(written.programs) + 1}"
                written.programs.append(self._write(name, program, fitted))
                shared.update(() if _has_tiles(program) else program.plans)
            for key, refusal in batch.refusals.items():
                written.refusals[platform.naming][key] = refusal.why
                for entry, case in fitted[key]:
                    written.unsupported[entry.id][case.name] = refusal.why
        return _Written(written.programs, dict(written.unsupported), dict(written.refusals))

    def _write(self, name: str, program: Program, sources: Mapping[str, list[_Source]]) -> ExportedProgram:
        naming = program.platform.naming if _has_tiles(program) else None
        name += f".{naming}" if naming and len(self._platforms) > 1 else ""
        image = program.image
        if self.form.self_checking:
            image = self_checking(program, {key: [each.case for each in sources.get(key, ())] for key in program.plans})
        else:
            (self.folder / f"{name}.expected").write_bytes(program.expected)
        (self.folder / f"{name}.elf").write_bytes(write_elf(image))
        if self.form.memh:
            (self.folder / f"{name}.memh").write_bytes(write_memh(image, self.platform.word_width))
        cases = [
            ExportedCase(entry.id, case.name, plan.is_ill_formed)
            for key, plan in program.plans.items()
            for entry, case in sources.get(key, ())
        ]
        return ExportedProgram(
            name=name,
            tile_naming=naming,
            result_address=image.symbols[RESULT],
            result_size=image.symbols[RESULT_SIZE],
            stop=image.symbols[STOP],
            instructions=program.executed,
            cases=cases,
            listing=program.listing,
        )


def _fitted(sources: Sequence[_Source], platform: Platform, written: _Written) -> dict[str, list[_Source]]:
    """By fingerprint, the cases that a run would send to the device."""
    info = claimed(platform.describe("export"), platform.target)
    support, fitted = Support(info), defaultdict(list)
    for entry, case in sources:
        try:
            sent = fit(case, info, entry.instruction)
        except Inapplicable:
            continue
        if obstacle := support.obstacle(sent, entry.instruction):
            written.unsupported[entry.id][case.name] = obstacle
        else:
            fitted[fingerprint(sent.request(""))].append(_Source(entry, sent))
    return fitted


def _vouch_for(program: Program, sources: Mapping[str, list[_Source]], written: _Written) -> None:
    info = program.platform.describe("export")
    replies = read_replies(program.listing, program.plans, program.platform, Remains(program.expected)).replies
    for key in program.plans:
        for entry, case in sources[key]:
            result = judge(case, replies.get(key) or Unsupported("it has no reply"), info, with_evidence=False)
            if result.status.bad:
                cause = (
                    f"the model does not pass {case.name!r}, so it has no expected result to write: {result.message}"
                )
                raise InputError.in_file(entry.path, None, cause)
            if result.status is Status.UNSUPPORTED:
                written.unsupported[entry.id][case.name] = result.message


def _has_tiles(program: Program) -> bool:
    return any(plan.tiles.matters for plan in program.plans.values())


def _may_swerve(case: Case) -> bool:
    """Whether a right device may leave other tiles, or may trap where another does not."""
    return len({(not each.outcome.fault, *each.outcome.state.tiles) for each in case.allowed}) > 1
