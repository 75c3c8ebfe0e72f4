"""`avs schema`."""

import json

import click

from avs.report.summary import summary_schema
from avs.vector_file.schema import json_schema

_SCHEMAS = {"vector": json_schema, "summary": summary_schema}


@click.command("schema")
@click.argument("of", type=click.Choice(list(_SCHEMAS), case_sensitive=False), default="vector")
def command(of: str) -> None:
    """Print the JSON Schema of a vector file, for editors, or of summary.json."""
    click.echo(json.dumps(_SCHEMAS[of](), indent=2))
