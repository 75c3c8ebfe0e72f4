"""`avs explain`."""

import click

from avs.explain.instruction import explain
from avs.model import PTO


@click.command("explain")
@click.argument("mnemonic")
def command(mnemonic: str) -> None:
    """Explain an instruction, such as ADDI or TADD: its meaning, fields, rules, a worked example and its vectors."""
    click.echo("\n".join(explain(PTO, mnemonic)))
