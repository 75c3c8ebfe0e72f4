"""The command line."""

import sys

import click


@click.group()
def main() -> None:
    """The architectural validation suite for the PTO instruction set."""


@main.command()
def serve() -> None:
    """Put the built-in model on the device protocol."""
    from avs.dut_adapters.builtin import ModelDevice
    from avs.dut_adapters.server import serve

    serve(ModelDevice(), sys.stdin.buffer, sys.stdout.buffer)  # type: ignore[arg-type]
