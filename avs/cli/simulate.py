"""`avs simulate`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from avs.cli.outputs import check_outputs
from avs.dut_adapters.device import DeviceError
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE
from avs.dut_adapters.elf.machine import MAX_STEPS, RunawayError, load, run_image
from avs.dut_adapters.elf.reader import MAX_FILE_BYTES, ElfError, read_elf
from avs.errors import InputError, writing_to
from avs.model import PTO, Core, State

_Drive = Callable[[Core], bytes]
_OUTPUT = click.Path(path_type=Path, dir_okay=False)


@click.command("simulate")
@click.argument("file", metavar="ELF", type=click.File("rb"))
@click.argument("result", required=False, type=_OUTPUT)
@click.option("--trace", type=_OUTPUT, metavar="FILE", help="List each instruction; - is stdout.")
@click.option("--bug", metavar="NAME", help="Put a named bug in the model; `avs qualify --list` has them.")
@click.option("--max-steps", type=click.IntRange(1), default=MAX_STEPS, metavar="N", show_default=True)
def command(file: BinaryIO, result: Path | None, trace: Path | None, bug: str | None, max_steps: int) -> None:
    """Run an ELF program on the model, and write its result area to RESULT.

    Exits with 1 if the program does not stop, or faults with no trap vector, and with 2 if it cannot be loaded.
    """
    try:
        image = read_elf(file.read(MAX_FILE_BYTES + 1))
    except ElfError as error:
        raise InputError(f"{file.name}: {error}") from None
    if result and not image.symbols.keys() >= {RESULT, RESULT_SIZE}:
        raise InputError(f"{file.name}: it has no result area, which the symbols {RESULT} and {RESULT_SIZE} would give")
    model = _faulty_model(bug) if bug else _model
    check_outputs(result, trace)
    _write(result, b"")  # If the program fails, an earlier run's result must not stand for it.
    try:
        with _printer(trace) as print_step:
            contents = model(load(image), partial(run_image, image=image, max_steps=max_steps, trace=print_step))
    except RunawayError as error:
        raise click.ClickException(str(error)) from None
    _write(result, contents)


@contextmanager
def _printer(path: Path | None) -> Iterator[Callable[[str], None] | None]:
    if path is None:
        yield None
        return
    with writing_to(path), click.open_file(str(path), "w", encoding="utf-8") as file:
        yield partial(print, file=file)


def _write(result: Path | None, contents: bytes) -> None:
    if result:
        with writing_to(result):
            result.write_bytes(contents)


def _model(state: State, drive: _Drive) -> bytes:
    return drive(Core(PTO, state))


def _faulty_model(name: str) -> Callable[[State, _Drive], bytes]:
    from avs.dut_adapters.faulty.device import bug_name
    from avs.dut_adapters.faulty.injection import driving
    from avs.dut_adapters.faulty.named import NAMED_BUGS

    try:
        runner = NAMED_BUGS[bug_name(name)].run
    except DeviceError as error:
        raise InputError(str(error)) from None

    def model(state: State, drive: _Drive) -> bytes:
        try:
            return driving(runner, state, drive)
        except Exception as error:  # A bug may take the model where it was never meant to go.
            raise RunawayError(f"the faulty model stopped: {error}") from None

    return model
