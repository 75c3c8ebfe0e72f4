"""`avs explain`."""

import click

from avs.explain.instruction import explain
from avs.model.spec import RELEASES


@click.command("explain")
@click.argument("mnemonic")
@click.option("--release", type=click.Choice(list(RELEASES)), help="By default, the first that has the instruction.")
def command(mnemonic: str, release: str | None) -> None:
    """Explain an instruction, such as ADDI or TADD: its meaning, fields, rules, a worked example and its vectors."""
    click.echo("\n".join(explain(mnemonic, release)))
