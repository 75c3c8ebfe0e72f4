"""`avs simulate`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import IO, BinaryIO

import click
import msgspec

from avs.cli import shared
from avs.cli.outputs import check_outputs
from avs.dut_adapters.device import DeviceError
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, Image
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.reader import MAX_FILE_BYTES, ElfError, read_elf
from avs.dut_adapters.trace.row import rows_of
from avs.errors import InputError, writing_to
from avs.inputs.target_file import read_target
from avs.model import Commit, Core, InstructionSet, LimitError, WatchedCore, instruction_set
from avs.text import trace as traces

MAX_STEPS = 50_000_000
"""About half a minute of a program that never stops."""
MAX_TRACED_STEPS = 5_000_000
"""Such a program then leaves about a gigabyte of commits."""
_Watcher = Callable[[Commit], object]
_OUTPUT = click.Path(path_type=Path, dir_okay=False)


@click.command("simulate")
@click.argument("file", metavar="ELF", type=click.File("rb"))
@click.argument("result", required=False, type=_OUTPUT)
@click.option("--trace", type=_OUTPUT, metavar="FILE", help="List each instruction and what it wrote; - is stdout.")
@click.option("--commits", type=_OUTPUT, metavar="FILE", help="Write the commit trace, as JSON lines; - is stdout.")
@shared.target
@click.option("--bug", metavar="NAME", help="Put a named bug in the model; `avs qualify --list` has them.")
@click.option(
    "--max-steps",
    type=click.IntRange(1),
    metavar="N",
    help=f"Give up after so many instructions.  [default: {MAX_STEPS:,}; {MAX_TRACED_STEPS:,} with a trace]",
)
def command(
    file: BinaryIO,
    result: Path | None,
    trace: Path | None,
    commits: Path | None,
    target: str | None,
    bug: str | None,
    max_steps: int | None,
) -> None:
    """Run an ELF program on the model, and write its result area to RESULT.

    Exits with 1 if the program does not stop, or faults with no trap vector, and with 2 if it cannot be loaded.
    """
    image = read_program(file)
    if result and not image.symbols.keys() >= {RESULT, RESULT_SIZE}:
        raise InputError(f"{file.name}: it has no result area, which the symbols {RESULT} and {RESULT_SIZE} would give")
    isa = instruction_set_for(image, target)
    isa = _with_bug(isa, bug) if bug else isa
    check_outputs(result, trace, commits)
    _write(result, b"")  # If the program fails, an earlier run's result must not stand for it.
    with ExitStack() as stack:
        watchers = [
            watcher(stack.enter_context(_opened(path)))
            for path, watcher in [(trace, _lister), (commits, _recorder)]
            if path
        ]
        max_steps = max_steps or (MAX_TRACED_STEPS if watchers else MAX_STEPS)
        try:
            contents = Board(_core(isa, image, watchers)).run_image(image, max_steps)
        except (RunawayError, LimitError) as error:
            raise click.ClickException(str(error)) from None
        except Exception as error:
            if not bug or isinstance(error, OSError):
                raise
            raise click.ClickException(f"the faulty model stopped: {error}") from None
    _write(result, contents)


def read_program(file: BinaryIO) -> Image:
    try:
        return read_elf(file.read(MAX_FILE_BYTES + 1))
    except ElfError as error:
        raise InputError(f"{file.name}: {error}") from None


def instruction_set_for(image: Image, target_file: str | None) -> InstructionSet:
    target = read_target(target_file)
    if target.release not in (None, image.release):
        raise InputError(f"the program is for PTO {image.release}, and the target is {target.release}")
    return instruction_set(target.tile_naming or image.tile_naming, image.release)


def _core(isa: InstructionSet, image: Image, watchers: list[_Watcher]) -> Core:
    def tell_all(commit: Commit) -> None:
        for watcher in watchers:
            watcher(commit)

    return WatchedCore(isa, load(image), tell_all) if watchers else Core(isa, load(image))


def _lister(file: IO[bytes]) -> _Watcher:
    return lambda commit: file.write(f"{traces.line(commit)}\n".encode())


def _recorder(file: IO[bytes]) -> _Watcher:
    cycles, encode = count(), msgspec.json.Encoder().encode_lines
    return lambda commit: file.write(encode(rows_of(commit, next(cycles))))


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    with writing_to(path), click.open_file(str(path), "wb") as file:
        yield file


def _write(result: Path | None, contents: bytes) -> None:
    if result:
        with writing_to(result):
            result.write_bytes(contents)


def _with_bug(isa: InstructionSet, name: str) -> InstructionSet:
    from avs.dut_adapters.faulty.device import bug_name
    from avs.dut_adapters.faulty.named import NAMED_BUGS

    try:
        return NAMED_BUGS[bug_name(name)].flaw(isa)
    except DeviceError as error:
        raise InputError(str(error)) from None
