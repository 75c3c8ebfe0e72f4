"""`avs coverage`."""

import os
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import Any

import click
import msgspec

from avs.catalog import load_catalog, select
from avs.cli import shared
from avs.cli.outputs import check_outputs
from avs.coverage import Bin, coverage_model
from avs.coverage.holes import exclusion_lines, hole_lines, share, totals
from avs.coverage.measure import claimed, measure
from avs.errors import writing_to
from avs.inputs.target_file import read_target
from avs.options import resolve_options
from avs.own_files import write_whole

_FILE = click.Path(path_type=Path, dir_okay=False)
_BREAKDOWNS = {"groups": "group", "units": "unit", "types": "dtype", "instructions": "instruction"}


@click.command("coverage")
@shared.patterns
@click.option("--holes/--no-holes", default=None, help="List the bins that are not hit.  [default: with a PATTERN]")
@click.option("--excluded", "show_excluded", is_flag=True, help="List the bins that cannot be reached, and why.")
@click.option("--json", "json_file", type=_FILE, metavar="FILE", help="Write the totals and the holes as JSON.")
@shared.vectors
@shared.profile
@shared.target
@shared.processes
@shared.config
def command(
    holes: bool | None, show_excluded: bool, json_file: Path | None, processes: int | None, **given: Any
) -> None:
    """Measure which bins the vectors hit. A PATTERN is a mnemonic, or a glob on IDs."""
    options = resolve_options(**given)
    check_outputs(json_file)
    target, entries = read_target(options.target), select(load_catalog(options.vectors), options.patterns)
    model, instructions = coverage_model(target.isa), claimed(target)
    hit = measure(entries, options.profile, target, processes or os.cpu_count() or 1)
    named = {entry.instruction for entry in entries}
    own = [name for name in instructions if name in named or not options.patterns]
    bins, excluded = model.bins(own), model.excluded(own)

    lines = (
        list(hole_lines(each for each in bins if each not in hit))
        if holes or (holes is None and options.patterns)
        else []
    )
    lines += exclusion_lines(excluded) if show_excluded else []
    lines += _total_lines(bins, hit)
    lines.append(f"Hit {share(len(hit.intersection(bins)), len(bins))}; {len(excluded):,} more cannot be reached.")
    click.echo("\n".join(lines))
    if json_file:
        with writing_to(json_file):
            write_whole(json_file, _as_json(bins, hit))


def _total_lines(bins: list[Bin], hit: set[Bin]) -> Iterator[str]:
    for key in "group", "unit":
        counts = totals(bins, hit, attrgetter(key))
        yield from (f"{key} {name:<12}{share(*count)}" for name, count in counts.items() if len(counts) > 1)


def _as_json(bins: list[Bin], hit: set[Bin]) -> bytes:
    content: dict[str, object] = {"bins": len(bins), "hit": len(hit.intersection(bins))}
    for heading, key in _BREAKDOWNS.items():
        counts = totals(bins, hit, attrgetter(key))
        content[heading] = {name: {"bins": total, "hit": count} for name, (count, total) in counts.items() if name}
    content["holes"] = [each._asdict() for each in bins if each not in hit]
    return msgspec.json.encode(content) + b"\n"
