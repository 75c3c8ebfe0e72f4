"""`avs serve`."""

import sys

import click

from avs.cli import shared
from avs.dut_adapters.builtin import ModelDevice
from avs.dut_adapters.protocol.server import serve
from avs.inputs.target_file import read_target
from avs.model import Reading


@click.command("serve")
@shared.target
@click.option(
    "--reading",
    "readings",
    multiple=True,
    type=click.Choice([reading.value for reading in Reading], case_sensitive=False),
    metavar="NAME",
    help="Follow another reading of the specification; docs/errata.md names them.",
)
def command(target: str | None, readings: tuple[str, ...]) -> None:
    """Answer the device protocol with the built-in model: JSON lines on stdin and stdout."""
    claim = read_target(target)
    device = ModelDevice(claim.isa.variant(readings=map(Reading, readings)), claim)
    serve(device, sys.stdin.buffer, sys.stdout.buffer)
