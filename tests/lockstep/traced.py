"""Programs with the traces that the model writes for them, for tests to rewrite as other devices would."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner
from msgspec import to_builtins

from avs.cli import main
from avs.dut_adapters.elf.image import STOP
from avs.dut_adapters.elf.machine import Board, load
from avs.dut_adapters.elf.reader import read_elf
from avs.dut_adapters.trace.check import check_trace
from avs.dut_adapters.trace.row import rows_of
from avs.model import PTO, WatchedCore, Word, instruction_set
from avs.model.forms import Edge

EVERYTHING = """
_start: C.BSTART.SYS FALL
        hl.liu  handler, ->t
        ssrset  t#1, EVBASE_ACR0
        C.BSTOP
        C.BSTART.STD FALL
        hl.liu  0x20000, ->a1
        hl.liu  0x30000, ->sp
        addi    zero, 3, ->a2
        hl.lis  -77, ->a3
        addi    zero, 21, ->a4
        addi    a1, 64, ->a5
        C.BSTOP
loop:   C.BSTART COND, loop
        lbi     [a1, 0], ->t
        add     t#1, a3, ->u
        sbi     u#1, [a1, 0]
        hl.mul  a3, a2, ->s0, s1
        hl.div  a3, a2, ->t, t
        hl.sdip t#1, t#2, [a1, 2]
        hl.ldip [a1, 2], ->s2, s3
        ld.add  [a1], a2, ->s4
        add     a2, a2, ->zero
        subi    a2, 1, ->a2
        setc.ne a2, zero
        C.BSTOP
        MSET    [a5, a3, a4]
        MCOPY   [a1, a5, a4]
        BSTART.CALL leaf, back, ->ra
        C.BSTOP
back:   C.BSTART DIRECT, on
        addi    a2, 5, ->a2
        C.BSTART.STD FALL
        addi    a2, 9, ->a2
leaf:   FENTRY  [ra ~ s1], sp!, 32
        FRET.STK [ra ~ s1], sp!, 32
on:     C.BSTART.STD FALL
        ldi.u   [a1, 1], ->a0
handler: C.BSTART.STD FALL
        swi     a3, [a1, 9]
        C.BSTOP
cross_model_stop:
        C.BSTART DIRECT, cross_model_stop
        C.BSTOP
"""


@cache
def assembled(source):
    with TemporaryDirectory() as folder:
        path, elf = Path(folder, "a.s"), Path(folder, "a.elf")
        path.write_text(source)
        done = CliRunner().invoke(main, ["asm", str(path), "-o", str(elf)])
        assert done.exit_code == 0, done.output
        return elf.read_bytes()


@cache
def image_of(source):
    return read_elf(assembled(source))


def trace_of(source, **variant):
    """The model's rows, as dictionaries."""
    image, rows = image_of(source), []
    isa = instruction_set(image.tile_naming).variant(**variant)
    core = WatchedCore(isa, load(image), lambda commit: rows.extend(to_builtins(rows_of(commit))))
    Board(core).run_to(image.symbols[STOP])
    return rows


def lines_from(rows):
    return [row if isinstance(row, bytes) else json.dumps(row).encode() + b"\n" for row in rows]


def checked(source, rows, **options):
    return check_trace(image_of(source), lines_from(rows), **options)


def form_of(row):
    return PTO.decode(Word(row["insn"], row["len"])).form


def is_idle_marker(row):
    has_effect = row["wb_valid"] or row["mem_valid"] or row["trap_valid"]
    return form_of(row).edge in (Edge.START, Edge.STOP) and not has_effect


def place_of(rows, mnemonic):
    return next(at for at, row in enumerate(rows) if form_of(row).mnemonic == mnemonic)
