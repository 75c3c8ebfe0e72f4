"""`avs export`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from avs.cli import shared
from avs.dut_adapters.device import DeviceError
from avs.errors import InputError, writing_to
from avs.export.lines import case_lines
from avs.export.programs import export_programs
from avs.options import resolve_options
from avs.report.verdict import counted
from avs.runner.plan import RunPlan, make_plan

_LINES = "cases.jsonl"


@click.command("export")
@shared.patterns
@click.option(
    "--format", "kind", required=True, type=click.Choice(["elf", "jsonl"], case_sensitive=False), help="What to write."
)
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
@shared.processes
@shared.config
def command(kind: str, folder: Path | None, processes: int | None, **given: Any) -> None:
    """Write vectors as ELF programs for a farm or a board, or as JSON lines for a test bench."""
    plan = make_plan(resolve_options(dut="elf", **given))
    if kind == "jsonl" and plan.options.dut_options:
        raise InputError("--dut-option is for --format elf")
    if folder is None:
        if kind == "elf":
            raise InputError("--format elf needs --out DIR")
        for line in _lines(plan):
            click.echo(line, nl=False)
        return
    try:
        with writing_to(folder):
            _require_empty(folder)
            click.echo(_write_programs(plan, folder, processes) if kind == "elf" else _write_lines(plan, folder))
    except DeviceError as error:
        raise InputError(str(error)) from None


def _require_empty(folder: Path) -> None:
    # Resolved, as `new/..` does not exist until `new` is made.
    if folder.resolve().exists() and any(folder.resolve().iterdir()):
        raise InputError(f"{folder} is not empty; name a new folder, so that no old file is lost or taken for new")


def _lines(plan: RunPlan) -> Iterator[bytes]:
    left_out = Counter[str]()
    try:
        yield from case_lines(plan, left_out)
    except DeviceError as error:
        raise InputError(f"{plan.options.target}: {error}") from None
    for why, count in left_out.most_common():
        click.echo(f"{counted(count, 'case')} left out: {why}", err=True)


def _write_lines(plan: RunPlan, folder: Path) -> str:
    lines = list(_lines(plan))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _LINES).write_bytes(b"".join(lines))
    return f"{counted(len(lines), 'case')} in {folder / _LINES}"


def _write_programs(plan: RunPlan, folder: Path, processes: int | None) -> str:
    manifest = export_programs(plan, folder, processes)
    cases = sum(len(program.cases) for program in manifest.programs)
    unsupported = sum(map(len, manifest.unsupported.values()))
    return (
        f"{counted(cases, 'case')} in {counted(len(manifest.programs), 'program')};"
        f" the manifest lists {unsupported:,} that cannot pass this way.\n"
        f"Run each NAME.elf in {folder}, put its result area in NAME.result, and then run `avs grade` on the folder."
    )
