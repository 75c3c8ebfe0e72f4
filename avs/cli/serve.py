"""`avs serve`."""

import sys

import click

from avs.dut_adapters.builtin import ModelDevice
from avs.dut_adapters.protocol.server import serve


@click.command("serve")
def command() -> None:
    """Answer the device protocol with the built-in model: JSON lines on stdin and stdout."""
    serve(ModelDevice(), sys.stdin.buffer, sys.stdout.buffer)
