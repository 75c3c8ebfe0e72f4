"""`avs list`."""

from collections.abc import Iterable
from typing import Any

import click

from avs.cli import shared
from avs.options import resolve_options
from avs.suite.catalog import Entry, load_catalog, select
from avs.text.printable import printable


@click.command("list")
@shared.patterns
@shared.vectors
@shared.target
@shared.config
def command(**given: Any) -> None:
    """List vectors: each one's ID, surface and mnemonic. A PATTERN is a mnemonic, or a glob on IDs.

    With a target, list just those that have a case for it.
    """
    options = resolve_options(**given)
    entries = select(load_catalog(options.vectors), options.patterns)
    if options.vectors:
        from avs.vector_file.read import read_vector

        for entry in entries:
            if not entry.bundled:
                read_vector(entry.path)  # A user's mistake is better shown now than in a run.
    if options.target:
        entries = _within(options.target, entries)
    width = max((len(entry.id) for entry in entries), default=0)
    lines = (f"{entry.id:<{width}}  {entry.surface:<7}  {entry.instruction}".rstrip() for entry in entries)
    click.echo(printable("\n".join(lines)))


def _within(target_file: str, entries: Iterable[Entry]) -> list[Entry]:
    """Imported late, as a plain list opens no bundled vector."""
    from avs.inputs.target_file import read_target
    from avs.runner.support import Support
    from avs.vector_file.read import read_vector

    support = Support(read_target(target_file))
    return [
        entry
        for entry in entries
        if support.has(entry.instruction)
        and any(support.takes(case, entry.instruction) for case in read_vector(entry.path).cases)
    ]
