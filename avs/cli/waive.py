"""`avs waive`."""

from pathlib import Path

import click

from avs.report.stored import read_run
from avs.report.waiver_file import render_waivers


@click.command("waive")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Print a waiver file for the failures of the run in DIR, with one entry for each group.

    Each entry pins how its cases fail. Cases that the run had already waived keep their reasons.
    """
    click.echo(render_waivers(read_run(folder)), nl=False)
