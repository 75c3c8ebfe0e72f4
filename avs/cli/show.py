"""`avs show`."""

from typing import Any

import click

from avs.cli import shared
from avs.errors import InputError
from avs.fill.ids import UPSTREAM_PREFIX, id_table
from avs.options import resolve_options
from avs.report.text import labelled
from avs.suite.catalog import Entry, load_catalog, select
from avs.text.describe import describe_case
from avs.text.printable import printable
from avs.vector_file.read import read_vector


@click.command("show")
@click.argument("vector_id", metavar="ID")
@shared.vectors
@shared.config
def command(vector_id: str, **given: Any) -> None:
    """Show one vector: each case's state, its words with their disassembly, and what must change."""
    entry, *others = select(load_catalog(resolve_options(**given).vectors), [vector_id])
    if others:
        raise InputError(f"{vector_id!r} matches {len(others) + 1} vectors, such as {entry.id}; name one")
    vector = read_vector(entry.path)
    lines = list(filter(None, [vector.id, vector.summary, _extent(entry), vector.origin, str(entry.path)]))
    for number, case in enumerate(vector.cases, 1):
        lines += ["", f"{number}. {case.name}", *labelled(describe_case(case))]
    click.echo(printable("\n".join(lines)))


def _extent(entry: Entry) -> str:
    row = id_table().get(entry.id) if entry.bundled and entry.id.startswith(UPSTREAM_PREFIX) else None
    return f"Extent of upstream's subject: {row.extent}. {row.reason}".rstrip() if row else ""
