"""`avs report`."""

import sys
from pathlib import Path

import click
from msgspec.structs import replace

from avs.cli import shared
from avs.errors import InputError
from avs.options import Options
from avs.report.folder import read_run
from avs.report.merge import merge
from avs.report.publish import publish
from avs.report.terminal import closing_lines
from avs.report.verdict import Assessment, ExitStatus


@click.command("report")
@click.argument("folders", nargs=-1, required=True, metavar="DIR...", type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", help="Where the reports go.  [default: a lone DIR itself, or reports]")
@shared.allure_html
def command(folders: tuple[Path, ...], out: str | None, allure_html: bool | None) -> None:
    """Make a run's reports again from its stored results, or merge its shards.

    Exits as the whole run would have, or with 2 if a shard is missing.
    """
    run = merge({folder: read_run(folder) for folder in folders})
    lone = folders[0] if folders[0].is_dir() else folders[0].parent
    target = Path(out or (lone if len(folders) == 1 else Options().out))
    if len(folders) > 1 and any(target.resolve() == folder.resolve() for folder in folders):
        raise InputError(f"the merged results would replace the shard in {target}; choose another --out")
    run = replace(run, options=replace(run.options, allure_html=allure_html is not False))
    assessment = Assessment(run)
    click.echo("\n".join([*closing_lines(assessment), "", *publish(run, target)]).lstrip())
    sys.exit(ExitStatus.NOT_MADE if assessment.missing_shards else assessment.exit_status)
