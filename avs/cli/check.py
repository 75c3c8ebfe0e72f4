"""`avs check`."""

import sys
from collections import deque
from itertools import islice
from typing import BinaryIO

import click

from avs.cli import shared
from avs.cli.simulate import instruction_set_for, read_program
from avs.dut_adapters.elf.machine import RunawayError
from avs.dut_adapters.trace.check import check_trace
from avs.dut_adapters.trace.reader import TraceError, lines_of
from avs.dut_adapters.trace.verdict import Divergence
from avs.errors import InputError
from avs.model import LimitError
from avs.text.lockstep import explain
from avs.text.printable import printable

_LINES_PAST_THE_END = 1000
"""These are read, so that a simulator which is about to stop does not meet a closed pipe."""


@click.command("check")
@click.argument("program", metavar="ELF", type=click.File("rb"))
@click.argument("trace", type=click.File("rb"))
@shared.target
@click.option(
    "--partial-stores", is_flag=True, help="Let a tile store, or an instruction with several stores, show only some."
)
def command(program: BinaryIO, trace: BinaryIO, target: str | None, partial_stores: bool) -> None:
    """Hold the commit trace that a device wrote for an ELF program against the model. TRACE may be a pipe, or -.

    Exits with 0 if the whole program agrees, with 1 at the first divergence, and with 2 if a file cannot be read or
    the program comes to no good end on the model.
    """
    image, lines = read_program(program), lines_of(trace)
    isa = instruction_set_for(image, target)
    try:
        verdict = check_trace(image, lines, isa, all_stores=not partial_stores)
    except TraceError as error:
        raise InputError(f"{trace.name}: {error}") from None
    except (RunawayError, LimitError) as error:
        raise InputError(f"{program.name}: it fails on the model, as in the trace: {error}") from None
    click.echo(printable("\n".join(explain(trace.name, verdict))))
    if isinstance(verdict, Divergence):
        sys.exit(1)
    deque(islice(lines, _LINES_PAST_THE_END), maxlen=0)
