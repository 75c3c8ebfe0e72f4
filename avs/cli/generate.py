"""`avs generate`."""

import os
from functools import partial
from pathlib import Path

import click

from avs.cli import shared
from avs.dut_adapters.elf.platform import LAST_LOAD_ADDRESS
from avs.dut_adapters.target import Target
from avs.errors import InputError, check_can_write_in, writing_to
from avs.generate.files import FORMATS, Order, program_file
from avs.generate.mix import read_mix
from avs.host.own_files import OwnFiles
from avs.host.pool import Pool
from avs.inputs.target_file import read_target
from avs.model.bits import parse_integer
from avs.model.fields import PAGE_SIZE
from avs.model.spec import SPEC_VERSION
from avs.text.printable import printable

_RECORD = "avs-programs.sha256"
_LONGEST, _LONGEST_VECTOR, _MOST = 10_000_000, 1_000_000, 1_000_000
_INSTRUCTIONS_PER_WORKER, _INSTRUCTIONS_PER_WRITE = 50_000, 2_000_000


def _load_address(text: str) -> int:
    if (address := parse_integer(text)) % PAGE_SIZE or not 0 <= address <= LAST_LOAD_ADDRESS:
        raise ValueError(f"give a multiple of {PAGE_SIZE:#x} from 0 to {LAST_LOAD_ADDRESS:#x}")
    return address


def _default_release(path: str | None) -> Target:
    if (target := read_target(path)).survey:
        raise InputError(f"random programs are made only for PTO {SPEC_VERSION}, and the target is {target.release}")
    return target


@click.command("generate")
@shared.seed
@click.option(
    "--count", type=click.IntRange(1, _MOST), default=1, show_default=True, metavar="N", help="How many programs."
)
@click.option(
    "--length",
    type=click.IntRange(1, _LONGEST),
    default=2000,
    show_default=True,
    metavar="N",
    help="About how many instructions each executes.",
)
@click.option("--format", "kind", type=click.Choice(FORMATS, case_sensitive=False), default="elf", show_default=True)
@click.option("--out", type=click.Path(path_type=Path), default="generated", show_default=True, metavar="DIR")
@click.option("--mix", metavar="FILE", help="How much of each kind of instruction stream.")
@shared.target
@click.option(
    "--load-address", type=_load_address, default="0x10000", show_default=True, metavar="N", help="For elf and memh."
)
@shared.processes
def command(
    seed: int,
    count: int,
    length: int,
    kind: str,
    out: Path,
    mix: str | None,
    target: str | None,
    load_address: int,
    processes: int | None,
) -> None:
    """Write random programs, one file each, with the model's results in them."""
    if kind == "yaml" and length > _LONGEST_VECTOR:
        raise InputError(f"a vector may execute {_LONGEST_VECTOR:,} instructions; for more, give --format elf")
    order = Order(
        seed=seed,
        length=length,
        format=kind,
        mix=read_mix(mix),
        target=_default_release(target),
        load_address=load_address,
    )
    check_can_write_in(out)
    folder = OwnFiles(out, _RECORD)
    if taken := next((name for name in map(order.file_name, range(count)) if not folder.is_free(name)), None):
        raise InputError.in_file(
            out / taken, None, "avs generate did not write this, or it has been changed since; move it away"
        )
    workers = min(count, processes or max(1, min(os.cpu_count() or 1, count * length // _INSTRUCTIONS_PER_WORKER)))
    make, at_once, executed = partial(program_file, order), max(workers, _INSTRUCTIONS_PER_WRITE // length), 0
    with Pool(workers) as pool:
        for first in range(0, count, at_once):
            numbers = range(first, min(count, first + at_once))
            made = list(pool.map(make, numbers) if workers > 1 else map(make, numbers))
            executed += sum(each.executed for each in made)
            with writing_to(out):
                folder.write({each.name: each.content for each in made})
    click.echo(printable(f"{out}: {count:,} written, executing {executed:,} instructions in all"))
