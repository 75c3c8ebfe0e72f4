"""`avs grade`."""

import sys
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from avs import __version__
from avs.cli import shared
from avs.dut_adapters.device import DeviceError
from avs.dut_adapters.elf.manifest import read_manifest
from avs.errors import InputError
from avs.options import resolve_options
from avs.plugin.launch import run_plan
from avs.runner.plan import make_plan


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@shared.patterns
@click.option("--name", help="The device's name in the report.  [default: the folder's]")
@click.option("--again", is_flag=True, help="Take the results as they are, even those that were graded before.")
@shared.workers
@shared.out
@shared.waivers
@shared.allure_html
@shared.config
def command(folder: Path, patterns: tuple[str, ...], name: str | None, again: bool, **given: Any) -> None:
    """Grade the results of exported programs, and report as `avs run` does. A PATTERN chooses among them."""
    try:
        manifest = read_manifest(folder)
    except DeviceError as error:
        raise InputError(str(error)) from None
    dut_options = [f"{key}={value}" for key, value in {"name": name, "again": again and "yes"}.items() if value]
    options = resolve_options(dut=f"results:{folder}", profile=manifest.profile, dut_options=dut_options, **given)
    plan = make_plan(replace(options, patterns=manifest.patterns, vectors=manifest.vectors, smoke=bool(manifest.smoke)))
    if (manifest.suite_version, manifest.selection) != (__version__, plan.selection):
        raise InputError(
            f"{folder} was exported from other vectors than these, by version {manifest.suite_version:.40}"
        )
    digests = plan.digests
    if patterns:
        plan = make_plan(replace(plan.options, patterns=patterns), lambda entry: entry.id in digests)
    if manifest.smoke:  # The choice of cases rests on the whole selection.
        plan = replace(plan, digests=digests, smoke_target=manifest.smoke)
    sys.exit(run_plan(plan))
