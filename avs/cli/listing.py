"""`avs list`."""

from typing import Any

import click

from avs.catalog import load_catalog, select
from avs.cli import shared
from avs.options import resolve_options
from avs.text.printable import printable


@click.command("list")
@shared.patterns
@shared.vectors
@shared.config
def command(**given: Any) -> None:
    """List vectors: each one's ID, surface and mnemonic. A PATTERN is a mnemonic, or a glob on IDs."""
    options = resolve_options(**given)
    entries = select(load_catalog(options.vectors), options.patterns)
    if options.vectors:
        from avs.vector_file.read import read_vector

        for entry in entries:
            if not entry.bundled:
                read_vector(entry.path)  # A user's mistake is better shown now than in a run.
    width = max((len(entry.id) for entry in entries), default=0)
    lines = (f"{entry.id:<{width}}  {entry.surface:<7}  {entry.instruction}".rstrip() for entry in entries)
    click.echo(printable("\n".join(lines)))
