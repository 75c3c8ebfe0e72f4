"""`avs instructions`."""

import click

from avs.text.instruction_page import instruction_page


@click.command("instructions")
def command() -> None:
    """Print every instruction with its spelling, its encoding and its meaning, as Markdown."""
    click.echo(instruction_page(), nl=False)
