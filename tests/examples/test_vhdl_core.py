"""The VHDL example, under GHDL."""

import re
from pathlib import Path

import pytest

DUT, CORE = "cocotb:design.toml", "pto_core.vhd"


def test_it_passes_on_two_workers(vhdl_core):
    status, output = vhdl_core.run(DUT, "CSEL", "-n", "2")
    assert status == 0, output
    assert set(vhdl_core.statuses) == {"passed"}


def test_a_one_line_bug_is_caught_and_recorded(vhdl_core):
    vhdl_core.edit(CORE, "0 - registers(if_false)", "not registers(if_false)")
    status, output = vhdl_core.run(DUT, "CSEL", "--dut-option", "waves=true")
    assert status == 1
    assert "failed" in vhdl_core.statuses
    waveform = Path(re.search(r"recorded up to the end of this case in (.*)", output)[1])
    assert waveform.read_bytes().startswith(b"GHDLwave")


@pytest.mark.parametrize(
    ("statement", "expected", "clue"),
    [
        ("tpc <= (others => 'U');", 1, "holds U in bit 0"),
        ('report "parity error" severity failure;', 1, "parity error"),
        ('report "parity error" severity error; tpc <= tpc + 4;', 1, "parity error"),
        ("tpc <= no_such_signal;", 2, 'no declaration for "no_such_signal"'),
    ],
)
def test_a_breakdown_is_named(vhdl_core, statement, expected, clue):
    vhdl_core.edit(CORE, "tpc <= tpc + 4;", statement)
    vhdl_core.edit("design.toml", "top =", 'plusargs.ghdl = ["--assert-level=error"]\ntop =')
    status, output = vhdl_core.run(DUT, "*-CSEL-DECODE-*")
    assert status == expected
    assert clue in output, output
