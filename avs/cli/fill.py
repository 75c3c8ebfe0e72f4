"""`avs fill`."""

import sys
from functools import partial
from pathlib import Path

import click

from avs.cli import shared
from avs.coverage.crediting import credited_files
from avs.errors import InputError, writing_to
from avs.fill.blanks import filled
from avs.fill.files import SuiteFolder, UsersFolder, fresh_file
from avs.fill.gather import all_plans
from avs.fill.seal import check_complete, listed, sealed_files, unchanged_entries
from avs.fill.settle import PlanError
from avs.host.own_files import write_whole
from avs.host.pool import Pool
from avs.report.verdict import counted
from avs.suite import catalog
from avs.suite.catalog import BUNDLED, Entry, bundled_places, select
from avs.text.printable import printable


@click.command("fill")
@shared.patterns
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if a file or the seal is not current.")
@click.option("--seal", is_flag=True, help="Declare the bundled vectors to be this release's.")
@click.option("--out", type=click.Path(path_type=Path), default=BUNDLED, metavar="DIR", help="In place of the suite.")
@shared.processes
def command(patterns: tuple[str, ...], check: bool, seal: bool, out: Path, processes: int | None) -> None:
    """Write vectors from their seeded plans. A PATTERN is a mnemonic, or a glob on IDs.

    Given files of your own in place of patterns, it writes the model's expectations into the cases that have none.
    """
    if files := [Path(each) for each in patterns if each.lower().endswith((".yaml", ".yml")) or Path(each).is_file()]:
        if len(files) < len(patterns) or seal or out != BUNDLED:
            raise InputError("files are filled where they are: give no pattern, no --out and no --seal with them")
        sys.exit(_fill_blanks(files, check=check))
    folder = SuiteFolder() if out.resolve() == BUNDLED else UsersFolder(out)
    whole_suite = isinstance(folder, SuiteFolder) and not patterns
    if seal and (check or not whole_suite):
        raise InputError("--seal is for the whole suite: it takes no pattern, no --out and no --check")
    if seal:
        _settle_seal(processes, write=True)
        return
    try:
        planned = [Entry(plan.id, "", plan.instruction) for plan in all_plans().values()]
        identifiers = [entry.id for entry in select(planned, patterns)]
        with Pool(processes) as pool:
            fresh = dict(filter(None, pool.map(partial(fresh_file, root=folder.root), identifiers, chunksize=16)))
    except PlanError as error:
        raise InputError(str(error)) from None
    orphans = [] if patterns else folder.orphans()
    if not check:
        folder.update(fresh, orphans)
        for place in orphans:
            click.echo(f"removed, as its plan is gone: {out / place}")
        click.echo(f"{len(identifiers):,} vectors: {len(fresh):,} written, {len(orphans):,} removed")
        return
    stale = [out / place for place in (*fresh, *orphans)]
    for path in stale:
        click.echo(f"not current: {path}")
    click.echo(f"{len(identifiers):,} vectors: {len(fresh):,} not current, {len(orphans):,} without a plan")
    if stale or (whole_suite and not _settle_seal(processes, write=False)):
        sys.exit(1)


def _fill_blanks(files: list[Path], *, check: bool) -> int:
    """Nothing is written unless every file can be filled. Returns the exit status."""
    results = {path: filled(path) for path in files}
    for path, (source, cases, doubts) in results.items():
        if cases and not check:
            with writing_to(path):
                mode = path.stat().st_mode
                write_whole(path.resolve(), source)
                path.chmod(mode)
        click.echo(printable(f"{path}: {counted(len(cases), 'case')} {'without `expect`' if check else 'filled'}"))
        for name in doubts:
            click.echo(
                printable(f"  {name!r} goes on after a result that is left open; loosen what is computed from it")
            )
    return int(check and any(each.cases for each in results.values()))


def _settle_seal(processes: int | None, write: bool) -> bool:
    """Returns whether the seal is now current. Only a check reads the files that are listed as they are."""
    known = unchanged_entries() if write else {}
    with Pool(processes) as pool:
        places = list(bundled_places())
        known |= {each.place: each for each in pool.map(listed, set(places) - known.keys(), chunksize=64)}
        vectors = [known[place] for place in places]
        check_complete(vectors)
        files = sealed_files(vectors) | credited_files(catalog.BUNDLED, vectors, pool)
    for path, content in files.items():
        if write:
            write_whole(path, content)
        click.echo(f"sealed: {path}" if write else f"not current: {path}; run `avs fill --seal`")
    return write or not files
