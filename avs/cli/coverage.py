"""`avs coverage`."""

import os
from collections.abc import Collection, Iterator
from operator import attrgetter
from pathlib import Path
from typing import Any

import click
import msgspec

from avs.cli import shared
from avs.cli.outputs import check_outputs
from avs.coverage import Bin, CoverageModel, coverage_model, ucis_xml
from avs.coverage.holes import exclusion_lines, hole_lines, share, totals
from avs.coverage.measure import claimed, measure
from avs.coverage.own import own_bins
from avs.errors import InputError, writing_to
from avs.inputs.target_file import read_target
from avs.options import resolve_options
from avs.suite.catalog import BUNDLED, load_catalog, select
from avs.suite.credits import read_credits

_FILE = click.Path(path_type=Path, dir_okay=False)
_FORMAT = "avs-coverage-1"
_BREAKDOWNS = {"groups": "group", "units": "unit", "types": "dtype", "instructions": "instruction"}
_MARKED_WITHIN = 200
"""A file that this command wrote says so within its first bytes."""


@click.command("coverage")
@shared.patterns
@click.option("--holes/--no-holes", default=None, help="List the bins that are not hit.  [default: with a PATTERN]")
@click.option("--excluded", "list_excluded", is_flag=True, help="List the bins that cannot be reached, and why.")
@click.option("--json", "json_file", type=_FILE, metavar="FILE", help="Write the totals and the holes as JSON.")
@click.option("--ucis", "ucis_file", type=_FILE, metavar="FILE", help="Write every bin as UCIS XML.")
@shared.vectors
@shared.profile
@shared.target
@shared.processes
@shared.config
def command(
    holes: bool | None,
    list_excluded: bool,
    json_file: Path | None,
    ucis_file: Path | None,
    processes: int | None,
    **given: Any,
) -> None:
    """Measure which bins of the coverage model the vectors hit. A PATTERN is a mnemonic, or a glob on IDs."""
    options = resolve_options(**given)
    _check_outputs(json_file, ucis_file)
    target, entries = read_target(options.target), select(load_catalog(options.vectors), options.patterns)
    model, instructions = coverage_model(target.isa), claimed(target)
    hit = measure(entries, options.profile, target, processes or os.cpu_count() or 1)
    own = instructions
    if options.patterns:
        named = {entry.instruction for entry in entries}.intersection(model.instructions)
        named = named or {each.instruction for each in hit}
        own = [name for name in instructions if name in named]
    if not (bins := own_bins(target, own)):
        raise InputError("nothing to measure: the selected vectors are about no instruction that the target has")
    excluded, all_bins = model.excluded(own), _count_all(model, instructions, own, len(model.bins(own)))

    if json_file:
        _write(json_file, _as_json(bins, hit, excluded=len(excluded), whole={"bins": all_bins, "hit": len(hit)}))
    if ucis_file:
        _write(ucis_file, ucis_xml.as_ucis(bins, hit, excluded))
    lines = list(exclusion_lines(excluded if list_excluded else {}))
    if holes or (holes is None and options.patterns):
        lines += hole_lines(each for each in bins if each not in hit)
    lines += _total_lines(bins, hit)
    lines.append(f"Hit {share(len(hit.intersection(bins)), len(bins))}; {len(excluded):,} more cannot be reached.")
    if len(own) < len(instructions):
        lines.append(f"Of all instructions, hit {share(len(hit), all_bins)}.")
    click.echo("\n".join(lines))


def _check_outputs(json_file: Path | None, ucis_file: Path | None) -> None:
    check_outputs(json_file, ucis_file)
    if ucis_file:
        ucis_xml.require_library()
    for path, mark in (json_file, f'{{"format":"{_FORMAT}"'), (ucis_file, f'writtenBy="{ucis_xml.WRITER}"'):
        if path and path.is_file():
            with path.open("rb") as file:
                start = file.read(_MARKED_WITHIN)
            if start and mark.encode() not in start:
                raise InputError(f"{path} was not written by this option of `avs coverage`; name another file")


def _write(path: Path, content: bytes) -> None:
    with writing_to(path):
        path.write_bytes(content)


def _count_all(model: CoverageModel, instructions: list[str], own: list[str], counted: int) -> int:
    """The sealed counts spare the making of every other instruction's bins."""
    credits = read_credits(BUNDLED)
    others = set(instructions).difference(own)
    return counted + sum(credits[name].total if name in credits else len(model.bins([name])) for name in others)


def _total_lines(bins: list[Bin], hit: Collection[Bin]) -> Iterator[str]:
    for key in "group", "unit":
        counts = totals(bins, hit, attrgetter(key))
        yield from (f"{key:<6}{name:<10}{share(*count)}" for name, count in counts.items() if len(counts) > 1)


def _as_json(bins: list[Bin], hit: set[Bin], **more: object) -> bytes:
    content = {"format": _FORMAT, "bins": len(bins), "hit": len(hit.intersection(bins)), **more}
    for heading, key in _BREAKDOWNS.items():
        counts = totals(bins, hit, attrgetter(key))
        content[heading] = {name: {"bins": total, "hit": count} for name, (count, total) in counts.items() if name}
    content["holes"] = [each._asdict() for each in bins if each not in hit]
    return msgspec.json.encode(content) + b"\n"
