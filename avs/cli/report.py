"""`avs report`."""

import sys
from pathlib import Path

import click
from msgspec.structs import replace

from avs.cli import shared
from avs.errors import InputError
from avs.options import Options
from avs.report.folder import ReportFolder
from avs.report.merge import merge
from avs.report.publish import publish, with_details
from avs.report.stored import read_run, results_file
from avs.report.terminal import closing_lines, say
from avs.report.verdict import Assessment, ExitStatus


@click.command("report")
@click.argument("folders", nargs=-1, required=True, metavar="DIR...", type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", help="Where the reports go.  [default: a lone DIR itself, or reports]")
@shared.allure_html
@shared.publish_details
def command(folders: tuple[Path, ...], out: str | None, allure_html: bool | None, publish_details: bool | None) -> None:
    """Make a run's reports again from its stored results, or merge its shards.

    Exits as the whole run would have, or with 2 if a shard is missing or the results were changed.
    """
    files = {folder: results_file(folder) for folder in folders}
    run = merge({folder: with_details(read_run(file), file.parent) for folder, file in files.items()})
    first = files[folders[0]]
    target = Path(out or (first.parent if len(folders) == 1 else Options().out))
    if len(folders) > 1 and any(file.resolve() == results_file(target).resolve() for file in files.values()):
        raise InputError(f"the merged results would replace the shard in {target}; choose another --out")
    ReportFolder(target).check(apart_from=first)
    options = replace(run.options, allure_html=allure_html is not False, publish_details=bool(publish_details))
    assessment = Assessment(replace(run, options=options))
    say([*closing_lines(assessment)][1:])
    say(["", *publish(assessment, target)])
    sys.exit(ExitStatus.NOT_MADE if assessment.missing_shards else assessment.exit_status)
