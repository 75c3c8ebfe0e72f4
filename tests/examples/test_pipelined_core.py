"""The pipelined core on Icarus, reached by nothing but a command line."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from checkout import code_blocks

DUT = "elf:vvp -n core.vvp +memh={memh} +trace={trace}"
CORE = "rtl/pto_core.sv"
HAZARD_BUGS = {
    "the older of two results is forwarded": (
        "x_b == m_to ? m_result : x_b == w_to ? w_result : x_read_b",
        "x_b == w_to ? w_result : x_b == m_to ? m_result : x_read_b",
    ),
    "zero is forwarded from an instruction with no result": (
        "wire [63:0] b = x_b == 0 ? 0 : ",
        "wire [63:0] b = x_b == 0 && m_to != 0 ? 0 : ",
    ),
    "a result is not forwarded across one instruction": ("x_b == w_to ? w_result : x_read_b", "x_read_b"),
    "a select does not wait for a loaded predicate": (
        "|(d_reads & loading)",
        "|(d_reads & loading) && !(d_uop.alu == SELECT && loading[d_c])",
    ),
    "a product is read as its multiply starts": ("|(d_reads & owed)", "|(d_reads & owed) && !x_is_late"),
    "a late result overwrites a newer one": ("|(d_writes & owed)", "0"),
    "a multiply starts while the unit is busy": ("(x_is_late || late_busy);", "x_is_late;"),
    "a flush cancels a multiply": (".clk, .reset, .start(", ".clk, .reset(reset || flush), .start("),
    "a push on the wrong path moves T": ("if (issues && pushes_t)", "if (d_valid && !stall && pushes_t)"),
    "a stalled push moves U twice": ("if (issues && pushes_u)", "if (d_valid && !flush && pushes_u)"),
}
CATCHERS = (
    *("IN-FLIGHT-001", "ZERO-REGISTER-001", "IN-FLIGHT-001", "QUEUES-001", "FORWARDING-001", "OVERWRITE-001"),
    *("READ-AFTER-WRITE-002", "WRONG-PATH-001", "WRONG-PATH-001", "QUEUES-001"),
)
"""For each of those bugs, one of the vectors that catch it. To run them all would take minutes."""
BUILD = "iverilog -g2012 -o core.vvp -f sources.f"
(OWN_PROGRAM,) = (block for block in code_blocks("rtl.md", "sh") if block.startswith("avs asm"))


def shell(core, script):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["sh", "-ec", script], cwd=core.folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )


def run_suite(core, *patterns):
    assert shell(core, BUILD).returncode == 0
    return core.run(DUT, "--target", "target.yaml", "--no-allure-html", *patterns)


def test_it_passes_a_sample_of_all_that_it_claims(pipelined_core):
    """The whole takes a minute."""
    status, output = run_suite(pipelined_core, "--shard", "1/15")
    assert status == 0, output
    assert pipelined_core.statuses.count("passed") > 15


def test_the_commands_of_its_readme_pass(pipelined_core):
    blocks = re.findall(r"```sh\n(.*?)```", (pipelined_core.folder / "README.md").read_text(), re.DOTALL)
    done = shell(pipelined_core, "".join(blocks))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "agrees with the model on the whole program" in done.stdout


def test_the_target_in_the_guide_is_enough_for_a_first_verdict(pipelined_core):
    (pipelined_core.folder / "target.yaml").write_text(code_blocks("rtl.md", "yaml")[0])
    status, output = run_suite(pipelined_core, "ADD", "MUL")
    assert (status, "passed" in pipelined_core.statuses) == (0, True), output


@pytest.mark.parametrize(("bug", "vector"), list(zip(HAZARD_BUGS, CATCHERS, strict=True)))
def test_a_bundled_case_fails_on_each_hazard_bug(pipelined_core, bug, vector):
    pipelined_core.edit(CORE, *HAZARD_BUGS[bug])
    status, output = run_suite(pipelined_core, f"AVS-PROGRAM-{vector}")
    assert (status, bool(re.search(r"cases: .*\d (failed|error)", output))) == (1, True), output


@pytest.mark.parametrize("bug", HAZARD_BUGS)
def test_its_own_program_diverges_on_each_hazard_bug(pipelined_core, bug):
    pipelined_core.edit(CORE, *HAZARD_BUGS[bug])
    done = shell(pipelined_core, f"{BUILD}; {OWN_PROGRAM.replace('.jsonl', '.jsonl || true', 1)}")
    assert (done.returncode, "hazards.jsonl: line " in done.stdout) == (1, True), done.stdout + done.stderr
    if bug == "a product is read as its multiply starts":
        assert done.stdout == code_blocks("rtl.md", "text")[0]


WIDE_BENCH = """
module wide;
  logic clk = 0, late_valid = 0;
  logic [1:0] valid, late;
  logic [1:0][63:0] pc, data;
  pto_trace_monitor #(.WIDTH(2)) monitor (
      .clk, .idle(), .valid, .pc, .insn(128'b0), .len(8'h44), .next_pc(pc), .wb_valid(2'b11), .wb_rd(10'b0),
      .wb_data(data), .mem_valid(2'b0), .mem_is_store(2'b0), .mem_addr(128'b0), .mem_data(128'b0), .mem_size(8'b0),
      .trap_valid(2'b0), .trap_cause(16'b0), .traparg0(128'b0), .wb_is_late(late), .late_valid, .late_data(64'd77));
  initial begin
    {valid, late, pc, data} = {2'b11, 2'b10, 64'd4, 64'd0, 64'd0, 64'd11};
    #1 clk = 1; #1 clk = 0;
    {valid, late, pc, data} = {2'b01, 2'b00, 64'd0, 64'd8, 64'd0, 64'd33};
    #1 clk = 1; #1 clk = 0;
    {valid, late_valid} = 3'b001;
    #1 clk = 1; #1 $finish;
  end
endmodule
"""


def test_the_monitor_keeps_the_order_of_two_slots_and_a_late_result(pipelined_core):
    (pipelined_core.folder / "wide.sv").write_text(WIDE_BENCH)
    done = shell(pipelined_core, "iverilog -g2012 -o wide.vvp wide.sv tb/pto_trace_monitor.sv; vvp -n wide.vvp")
    assert done.returncode == 0, done.stderr
    rows = map(json.loads, (pipelined_core.folder / "trace.jsonl").read_text().splitlines())
    assert [(row["pc"], row["wb_data"]) for row in rows] == [(0, 11), (4, 77), (8, 33)]
