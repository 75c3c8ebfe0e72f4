"""`avs asm`."""

import re
from pathlib import Path

import click

from avs.cli import shared
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP, Access, Image, Segment
from avs.dut_adapters.elf.writer import write_elf
from avs.errors import InputError, writing_to
from avs.inputs.document import read_source
from avs.inputs.lookalikes import lookalike_hint
from avs.inputs.target_file import read_target
from avs.model.assembly import AssemblyError
from avs.model.assembly.errors import Problem
from avs.model.assembly.program import DEFAULT_ORIGIN, ENTRY, Program, assemble_program
from avs.model.assembly.sections import BSS, DATA, RODATA, TEXT
from avs.model.bits import parse_integer
from avs.model.fields import PAGE_SIZE
from avs.text.printable import printable

_LAST_ORIGIN = 2**47
_ACCESS = {
    TEXT: Access.READ | Access.EXECUTE,
    RODATA: Access.READ,
    DATA: Access.READ | Access.WRITE,
    BSS: Access.READ | Access.WRITE,
}


def _origin(text: str) -> int:
    address = parse_integer(text)
    if address % PAGE_SIZE or not 0 <= address <= _LAST_ORIGIN:
        raise ValueError(f"give a multiple of {PAGE_SIZE:#x} from 0 to {_LAST_ORIGIN:#x}")
    return address


@click.command("asm")
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
@click.option("-o", "--out", required=True, type=click.Path(path_type=Path, dir_okay=False), metavar="ELF")
@click.option(
    "--origin", type=_origin, default=hex(DEFAULT_ORIGIN), metavar="N", show_default=True, help="Where .text starts."
)
@click.option("--byte-offsets", is_flag=True, help="The 8 of `lwi [a0, 8]` counts bytes, as in LLVM, not elements.")
@shared.target
def command(file: Path, out: Path, origin: int, byte_offsets: bool, target: str | None) -> None:
    """Assemble a program with labels and data into an ELF executable, which `avs simulate` runs.

    Exits with 2, and writes nothing, if the source has errors.
    """
    isa = read_target(target).isa
    source = read_source(file).decode("utf-8-sig", errors="surrogateescape")
    if out.exists() and out.samefile(file):
        raise InputError.in_file(out, None, "that is the source; give another name to -o")
    if "\0" in source:
        raise InputError.in_file(file, None, "it has NUL bytes, so it is not text in UTF-8")
    try:
        program = assemble_program(source, origin=origin, byte_offsets=byte_offsets, isa=isa)
    except AssemblyError as error:
        lines = re.split(r"\r\n?|\n", source, maxsplit=error.problems[-1].line)
        for problem in error.problems:
            click.echo(printable(f"{file}:{problem}{_hint(problem, lines[problem.line - 1])}"), err=True)
        raise click.exceptions.Exit(2) from None
    if flaw := _why_not_runnable(program):
        raise InputError.in_file(file, None, flaw)
    elf = _executable(program, isa.release)
    with writing_to(out):
        out.write_bytes(elf)


def _hint(problem: Problem, line: str) -> str:
    """For the habits of other assemblers, and for characters that the cause itself may not quote."""
    before, statement = line[: problem.column - 1], re.split(r'//|/\*|\s#|[;"]', line[problem.column - 1 :])[0]
    if before.rstrip().endswith(";") and "mnemonic" in problem.cause:
        return "; a semicolon ends a statement, and a comment starts with // or #"
    return lookalike_hint(problem.cause + "".join(statement.split()))


def _why_not_runnable(program: Program) -> str | None:
    text, symbols = program.sections.get(TEXT), program.symbols
    if text is None:
        return f"it has no instruction in {TEXT}"
    if program.entry % 2 or not 0 <= program.entry - text.address < text.size:
        return f"{ENTRY} is not at an instruction in {TEXT}"
    if (RESULT in symbols) != (RESULT_SIZE in symbols) or (RESULT in symbols and symbols[RESULT_SIZE].section):
        return f"a result area needs the label {RESULT} and, after its data, {RESULT_SIZE} = . - {RESULT}"
    return None


def _executable(program: Program, release: str) -> bytes:
    text = program.sections[TEXT]
    segments = [
        Segment(name, section.address, section.data, section.size, _ACCESS[name])
        for name, section in program.sections.items()
    ]
    symbols = {ENTRY: program.entry, STOP: text.address + text.size}
    symbols.update((name, symbol.value) for name, symbol in program.symbols.items())
    local = {name for name, symbol in program.symbols.items() if not symbol.is_global}
    local -= {ENTRY, STOP, RESULT, RESULT_SIZE}
    return write_elf(
        Image(program.entry, segments, symbols, release=release),
        constants={name for name, symbol in program.symbols.items() if symbol.section is None},
        local=local,
    )
