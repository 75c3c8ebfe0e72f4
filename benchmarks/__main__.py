"""Prints the table of docs/speed.md."""

import os
import platform
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np

from avs.host.own_files import remove_files
from benchmarks import commands, devices, generation, lockstep, scale, simulation, slow_devices, tiles
from benchmarks.measure import HEADING, Lab, Row, Skipped

GROUPS: dict[str, Callable[[Lab], Iterator[Row]]] = {
    "suite": commands.suite,
    "serve": devices.serve,
    "tiles": tiles.elementwise,
    "product": tiles.product,
    "simulate": simulation.loops,
    "start": commands.start,
    "external": devices.external,
    "files": scale.many_files,
    "cases": scale.many_cases,
    "asm": scale.long_source,
    "generation": generation.programs,
    "lockstep": lockstep.check,
    "programs": slow_devices.programs,
    "others": commands.others,
    "parts": commands.parts,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
@click.option("--repeats", type=click.IntRange(1), default=3, show_default=True, help="Runs to take the best of.")
def main(groups: tuple[str, ...], repeats: int) -> None:
    """Measure these groups of rows, or all of them, and print a Markdown table."""
    versions = f"Python {platform.python_version()}, numpy {np.__version__}"
    click.echo(f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores; {versions}.\n")
    click.echo(f"{HEADING}\n{Row(*['---'] * len(HEADING))}")
    for group in groups or GROUPS:
        with TemporaryDirectory(prefix="avs-benchmark-") as folder:
            try:
                for row in GROUPS[group](Lab(Path(folder), repeats)):
                    click.echo(row)
            except Skipped as why:
                click.echo(f"skipped in {group}: {why}", err=True)
            remove_files(path for path in Path(folder).rglob("*") if path.is_file())


main(prog_name="python -m benchmarks")
