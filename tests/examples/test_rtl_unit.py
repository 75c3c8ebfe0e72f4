"""The RTL example, and through it the cocotb adapter."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from checkout import example_files, vector_count

DUT = "cocotb:design.toml"
TOP, SCALAR = "rtl/pto_select_unit.sv", "rtl/pto_scalar.sv"

# A bug that `when_marked` puts in strikes the second case alone.
THREE_CASES = """
id: THREE-001
run: csel zero, a1, a2, ->a3
cases:
  - {name: before, given: {a2: 1}, expect: {a3: 1}}
  - {name: marked, given: {a2: 0xbad}, expect: {a3: 0xbad}}
  - {name: after, given: {a2: 3}, expect: {a3: 3}}
"""


def run_three(unit, *arguments):
    (unit.folder / "THREE-001.yaml").write_text(THREE_CASES)
    return unit.run(DUT, "THREE-*", "--vectors", ".", *arguments)


def when_marked(unit, statement):
    unit.edit(
        SCALAR, "      if (destination == PUSH_T)", f"if (result == 'hbad) {statement}\nif (destination == PUSH_T)"
    )


@pytest.fixture
def wrap(tmp_path, monkeypatch):
    """Put a script in front of a program. Returns a file that gets a line for each call."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def wrapped(program, then=""):
        calls = tmp_path / f"{program}.calls"
        (tmp_path / program).write_text(f"#!/bin/sh\necho >> '{calls}'\n'{shutil.which(program)}' \"$@\"\n{then}\n")
        (tmp_path / program).chmod(0o755)
        return calls

    return wrapped


def test_it_passes_every_vector_with_one_build_and_one_simulation_a_worker(unit, wrap):
    builds, simulations = wrap("iverilog"), wrap("vvp")
    status, output = unit.run(DUT, "CSEL", "TSEL", "-n", "2")
    assert status == 0, output
    unit.check_passed("CSEL", "TSEL")
    assert (builds.read_text(), simulations.read_text()) == ("\n", "\n\n")


def verilator_version():
    return float(subprocess.getoutput("verilator --version").split()[1]) if shutil.which("verilator") else 0


@pytest.mark.skipif(verilator_version() < 5.036, reason="cocotb needs Verilator 5.036 or later")
def test_it_passes_on_verilator(unit):
    status, output = unit.run(DUT, "CSEL", "TSEL", "--dut-option", "simulator=verilator")
    assert status == 0, output
    unit.check_passed("CSEL", "TSEL")


def test_a_one_line_bug_is_caught_described_and_recorded(unit):
    unit.edit("rtl/pto_pkg.sv", "largest = 64'h7bff", "largest = 64'h7c00")
    status, output = unit.run(DUT, "*TSEL-PADDING*", "*TSEL-MASK-001", "--dut-option", "waves=true")
    assert status == 1
    assert "FP16: Max" in output
    assert "(padding): expected 0x7bff (65504), got 0x7c00 (inf)" in output
    waveform = Path(re.search(r"recorded up to the end of this case in (.*)", output)[1])
    assert list(unit.folder.rglob("*.fst")) == [waveform]
    assert "TSEL-PADDING" in waveform.parent.name
    assert waveform.stat().st_size > 4000


def test_each_run_builds_afresh_and_removes_only_the_earlier_build(unit):
    (unit.folder / "bug.svh").touch()
    unit.edit("design.toml", "top =", 'includes = ["."]\ntop =')
    when_marked(unit, 'begin\n`include "bug.svh"\nend')
    assert run_three(unit)[0] == 0
    (unit.folder / "sim_build/avs-notes").mkdir()
    (unit.folder / "bug.svh").write_text("registers[destination] <= 0;\n")
    assert run_three(unit)[0] == 1
    assert len(list(unit.folder.rglob("sim.vvp"))) == 1
    assert (unit.folder / "sim_build/avs-notes").exists()
    assert not list(unit.folder.rglob("*.fst"))


@pytest.mark.parametrize(
    ("statement", "clue"),
    [
        ("registers[5] <= {59'b0, 1'bx, 4'b0};", "pto_select_unit.scalar.registers[5] holds X in bit 4"),
        ("u_available <= 'z;", "pto_select_unit.scalar.u_available holds Z in bit 0"),
        ('$fatal(1, "parity error");', "parity error"),
        ("$finish;", "exited with status"),
        ("$stop;", "exited with status"),
        ("while (destination != 0) t_available = 0;", "no line came in 3 s"),
    ],
)
def test_a_breakdown_is_blamed_on_its_case_and_the_rest_run(unit, wrap, monkeypatch, statement, clue):
    monkeypatch.setenv("COCOTB_RESOLVE_X", "ZEROS")
    wrap("vvp", "exit 0")
    when_marked(unit, statement)
    status, output = run_three(unit, "--timeout", "3" if "while" in statement else "60")
    assert status == 1
    assert "1 of 3 cases\n\n  marked (" in output
    assert clue in output, output


def test_a_fatal_in_the_time_step_of_the_last_answer_is_no_pass(unit):
    unit.edit(SCALAR, "endmodule", 'always @(negedge clk) if (registers[5] === 3) $fatal(1, "late");\nendmodule')
    status, output = run_three(unit)
    assert status == 1
    assert "1 of 3 cases\n\n  after (crash)" in output


def test_a_word_that_never_completes_is_named_and_recorded(unit):
    unit.edit(TOP, "wire completes = valid", "wire completes = scalar.result !== 'hbad && valid")
    unit.edit("design.toml", "2_000_000", "1000\nwaves = true")
    status, output = run_three(unit)
    assert status == 1
    assert "1 of 3 cases" in output
    assert "1,000 ns of simulated time passed, and it was still executing word 0, csel zero, a1, a2, ->a3" in output
    assert "pto_select_unit.fst" in output


def test_an_unknown_that_the_driver_reads_for_itself_shows_its_line(unit):
    when_marked(unit, "t_available <= 'x;")
    unit.edit("driver.py", "read(scalar.t_available)", "int(scalar.t_available.value)")
    status, output = run_three(unit)
    assert status == 1
    assert re.search(r"driver\.py:\d+: .*scalar\.t_available", output), output


def test_what_the_design_prints_is_not_taken_for_an_answer(unit):
    unit.edit(TOP, "endmodule", 'initial $display("{}");\nalways @(posedge done) $display("{}");\nendmodule')
    status, output = run_three(unit)
    assert status == 0, output


@pytest.mark.parametrize("then", ["", "exit 0"])
def test_a_failed_build_stops_the_run_whatever_its_exit_status(unit, wrap, then):
    builds = wrap("iverilog", then)
    unit.edit(SCALAR, "wire negate =", "wire negate = =")
    status, output = unit.run(DUT, "CSEL", "-n", "2")
    assert status == 2
    assert re.search(r"pto_scalar\.sv:\d+: syntax error", output), output
    assert builds.read_text() == "\n"


@pytest.mark.parametrize(
    ("old", "new", "clue"),
    [
        ("top =", "toplevel =", "unknown field `toplevel`"),
        ("top =", "top", "line 1"),
        ("pto_pkg.sv", "pto_pack.sv", "pto_pack.sv is not a file"),
        ("top =", 'simulator = "spice"\ntop =', "'spice' is not in supported list"),
        (":SelectUnitDriver", ":Other", "has no attribute 'Other'"),
    ],
)
def test_a_mistake_in_the_design_file_is_named(unit, old, new, clue):
    unit.edit("design.toml", old, new)
    status, output = run_three(unit)
    assert status == 2
    assert clue in output, output
    assert "Traceback" not in output


def test_the_design_in_the_guide_passes(unit):
    files = example_files("rtl.md")
    assert list(files) == ["design.toml", "core.sv", "driver.py"]
    for name, text in files.items():
        (unit.folder / name).write_text(text)
    status, output = unit.run(DUT, "CSEL")
    assert status == 0, output
    assert unit.statuses == ["passed"] * vector_count("CSEL")
