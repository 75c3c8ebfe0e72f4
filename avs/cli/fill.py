"""`avs fill`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from avs.catalog import BUNDLED, Entry, select
from avs.cli import shared
from avs.errors import InputError
from avs.fill.files import orphans, refresh, refresh_index
from avs.fill.gather import all_plans
from avs.fill.settle import PlanError


@click.command("fill")
@shared.patterns
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if a file is not current.")
@click.option("--out", type=click.Path(path_type=Path), default=BUNDLED, metavar="DIR", help="In place of the suite.")
@shared.processes
def command(patterns: tuple[str, ...], check: bool, out: Path, processes: int | None) -> None:
    """Write vectors from their seeded plans. A PATTERN is a mnemonic, or a glob on IDs."""
    try:
        planned = [Entry(plan.id, "", plan.instruction) for plan in all_plans().values()]
        identifiers = [entry.id for entry in select(planned, patterns)]
        with ProcessPoolExecutor(processes) as pool:
            stale = list(filter(None, pool.map(partial(refresh, root=out, write=not check), identifiers, chunksize=16)))
        unplanned = [] if patterns else list(orphans(out))
        if not check:
            for path in unplanned:
                path.unlink()
        if out == BUNDLED and (index := refresh_index(write=not check)):
            stale.append(index)
    except PlanError as error:
        raise InputError(str(error)) from None
    if check:
        for path in stale + unplanned:
            click.echo(f"not current: {path}")
    changed = f"{len(stale):,} {'not current' if check else 'written'}"
    click.echo(f"{len(identifiers):,} vectors: {changed}, {len(unplanned):,} without a plan")
    sys.exit(1 if check and (stale or unplanned) else 0)
