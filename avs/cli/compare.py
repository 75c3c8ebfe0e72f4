"""`avs compare`."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from avs.report.changes import context_lines, find_changes
from avs.report.stored import read_run
from avs.text.printable import printable


@click.command("compare")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
def command(old: Path, new: Path) -> None:
    """List what changed between the runs in two folders. Exits with 1 on a regression.

    It is one if anything that passed no longer does, or if a case now fails in another way.
    """
    runs = read_run(old), read_run(new)
    changes = find_changes(*runs)
    lines = list(context_lines(*runs))
    for heading, entries in asdict(changes).items():
        if entries:
            lines += ["", f"{heading.capitalize()} ({len(entries):,}):", *(f"  {entry}" for entry in entries)]
    if not changes.regressions:
        lines += ["", "No regression."]
    click.echo(printable("\n".join(lines)))
    sys.exit(1 if changes.regressions else 0)
