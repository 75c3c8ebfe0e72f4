"""`avs qualify`."""

import sys
from functools import partial
from pathlib import Path

import click
import msgspec

from avs.cli import shared
from avs.cli.outputs import check_outputs
from avs.coverage.sequences import PROGRAM
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.errors import InputError, writing_to
from avs.host.pool import Pool
from avs.model import PTO
from avs.qualify.grading import Fate, catches, grade
from avs.qualify.scorecard import Scorecard
from avs.suite.catalog import load_catalog, select


@click.command("qualify")
@shared.patterns
@click.option(
    "--sample", type=click.FloatRange(0, 1), default=1.0, metavar="SHARE", help="Of the systematic bugs.  [default: 1]"
)
@shared.seed
@click.option("--silent", is_flag=True, help="Also list the bugs that changed nothing, or only crashed the model.")
@click.option("--list", "listing", is_flag=True, help="List the named bugs, and run nothing.")
@click.option(
    "--json",
    "json_file",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="FILE",
    help="Write every survivor here, with a case that shows it.",
)
@shared.smoke
@shared.vectors
@shared.processes
def command(
    patterns: tuple[str, ...],
    sample: float,
    seed: int,
    silent: bool,
    listing: bool,
    json_file: Path | None,
    smoke: bool,
    vectors: tuple[str, ...],
    processes: int | None,
) -> None:
    """Grade vectors by running them on faulty models. Exits 1 if they miss a named bug, or over 1% of the rest."""
    if listing:
        click.echo("\n".join(f"{name:<28}{bug.story}" for name, bug in NAMED_BUGS.items()))
        return
    if json_file:
        _check_replaceable(json_file)
    catalog = load_catalog(vectors)
    chosen = select(catalog, patterns)
    subjects = {entry.instruction for entry in chosen}
    # A mnemonic brings the vectors filed under its relatives; a glob on IDs grades just what it names.
    entries = catalog if all(pattern.upper() in subjects for pattern in patterns) else chosen
    instructions = [name for name in (PROGRAM, *PTO.operations, *PTO.by_mnemonic) if name in subjects or not patterns]
    named = [name for name, bug in NAMED_BUGS.items() if not set(bug.instructions).isdisjoint(instructions)]
    if not instructions:
        raise InputError("none of these vectors names an instruction, so there are no bugs to try")
    with Pool(processes) as pool:
        caught = pool.map(partial(catches, entries=entries, smoke=smoke), named, chunksize=8)
        grades = pool.map(
            partial(grade, entries=entries, share=sample, seed=seed, smoke=smoke), instructions if sample else []
        )
        with click.progressbar(grades, len(instructions), file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
            scorecard = Scorecard(dict(zip(named, caught, strict=True)), list(progress))
    lines = [*scorecard.survivors(Fate.SILENT), *scorecard.survivors(Fate.CRASHED)] if silent else []
    click.echo("\n".join([*lines, *scorecard.survivors(Fate.MISSED), *scorecard.table()]))
    if json_file:
        with writing_to(json_file):
            json_file.write_bytes(_as_json(scorecard))
    sys.exit(0 if smoke or scorecard.meets_goal else 1)


def _check_replaceable(file: Path) -> None:
    check_outputs(file)
    if file.is_file() and (content := file.read_bytes()):
        try:
            is_own = _as_json(msgspec.json.decode(content, type=Scorecard)) == content
        except (ValueError, RecursionError):
            is_own = False
        if not is_own:
            raise InputError.in_file(file, None, "avs qualify did not write this file, or it has changed; name another")


def _as_json(scorecard: Scorecard) -> bytes:
    return msgspec.json.format(msgspec.json.encode(scorecard))
