"""`avs export`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from avs.cli import shared
from avs.dut_adapters.device import DeviceError
from avs.dut_adapters.elf.image import FINISHER_FAIL
from avs.dut_adapters.elf.manifest import Manifest
from avs.errors import InputError, writing_to
from avs.export.lines import case_lines
from avs.export.programs import Form, export_programs
from avs.host.own_files import write_whole
from avs.options import resolve_options
from avs.report.terminal import Progress
from avs.report.verdict import counted
from avs.runner.plan import RunPlan, make_plan

_LINES = "cases.jsonl"


@click.command("export")
@shared.patterns
@click.option(
    "--format",
    "kind",
    required=True,
    type=click.Choice(["elf", "memh", "jsonl"], case_sensitive=False),
    help="What to write.",
)
@click.option(
    "--word-width", metavar="BITS", help="Of a line of a memory image: 8, 16, and so on to 512.  [default: 8]"
)
@click.option("--self-checking", is_flag=True, help="Have each program judge itself, and store pass or fail.")
@click.option(
    "--out",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="A new or empty folder. Without it, JSON lines go to stdout.",
)
@shared.dut_options
@shared.target
@shared.vectors
@shared.profile
@shared.smoke
@shared.processes
@shared.config
def command(
    kind: str, word_width: str | None, self_checking: bool, folder: Path | None, processes: int | None, **given: Any
) -> None:
    """Write vectors as programs for a farm or a board, or as JSON lines for a test bench."""
    if word_width:
        if kind != "memh":
            raise InputError("--word-width is for --format memh")
        given["dut_options"] = (*given["dut_options"], f"word-width={word_width}")
    plan = make_plan(resolve_options(dut="elf", **given))
    if kind == "jsonl" and (plan.options.dut_options or self_checking):
        raise InputError("--dut-option and --self-checking are for --format elf and memh")
    if folder is None:
        if kind != "jsonl":
            raise InputError(f"--format {kind} needs --out DIR")
        for line in _lines(plan):
            click.echo(line, nl=False)
        return
    progress = Progress({entry.id: plan.sizes[entry.id] for entry in plan.entries})
    try:
        with writing_to(folder):
            _require_empty(folder)
            if kind == "jsonl":
                click.echo(_write_lines(plan, folder, progress))
            else:
                form = Form(memh=kind == "memh", self_checking=self_checking)
                click.echo(_describe(export_programs(plan, folder, form, processes, progress), folder, form))
    except DeviceError as error:
        raise InputError(str(error)) from None
    finally:
        progress.end_line()


def _require_empty(folder: Path) -> None:
    # Resolved, as `new/..` does not exist until `new` is made.
    if folder.resolve().exists() and any(folder.resolve().iterdir()):
        raise InputError(f"{folder} is not empty; name a new folder, so that no old file is lost or taken for new")


def _lines(plan: RunPlan, progress: Progress | None = None) -> Iterator[bytes]:
    left_out = Counter[str]()
    try:
        yield from case_lines(plan, left_out, progress)
    except DeviceError as error:
        raise InputError(f"{plan.options.target}: {error}") from None
    for why, count in left_out.most_common():
        click.echo(f"{counted(count, 'case')} left out: {why}", err=True)


def _write_lines(plan: RunPlan, folder: Path, progress: Progress) -> str:
    lines = list(_lines(plan, progress))
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / _LINES, b"".join(lines))
    return f"{counted(len(lines), 'case')} in {folder / _LINES}"


def _describe(manifest: Manifest, folder: Path, form: Form) -> str:
    cases = {(case.vector, case.name) for program in manifest.programs for case in program.cases}
    unsupported = sum(map(len, manifest.unsupported.values()))
    lines = [
        f"{counted(len(cases), 'case')} in {counted(len(manifest.programs), 'program')};"
        f" the manifest lists {unsupported:,} that cannot pass this way."
    ]
    if len({program.tile_naming for program in manifest.programs} - {None}) > 1:
        lines.append("Each program with tiles is there for both namings. A --target with a tile_naming halves those.")
    run = f"Run each NAME.{'memh' if form.memh else 'elf'} in {folder}"
    if form.self_checking:
        lines.append(
            f"{run}. One that fails ends by storing {FINISHER_FAIL:#x}, with its case's number in the upper half."
        )
    else:
        lines.append(f"{run}, and put its result area in NAME.result or its commit trace in NAME.trace.")
        lines.append("Then run `avs grade` on the folder.")
    return "\n".join(lines)
