"""`avs simulate`: fetching from memory, and the traces."""

import json
from pathlib import Path

import pytest
from checkout import UPSTREAM

from avs.model import PTO, Core, FaultCode, Memory, State, assemble
from avs.model.fetch import Fetcher

TRACES = UPSTREAM.parent / "traces"
SCHEMA = "cycle pc insn len wb_valid wb_rd wb_data mem_valid mem_addr mem_wdata mem_rdata mem_size trap_valid"
RESULT = "\n.data\ncross_model_result: .quad 0\ncross_model_result_size = 8"
COUNTING = "C.BSTART.STD FALL; addi zero, 3, ->a0; loop: C.BSTART COND, loop; addi a1, 5, ->a1; subi a0, 1, ->a0\n"


@pytest.fixture
def simulate(avs, empty_folder):
    def call(source, *words):
        Path("program.s").write_text(source)
        assembled = avs("asm", "program.s", "-o", "program.elf")
        assert assembled.exit_code == 0, assembled.output
        return avs("simulate", "program.elf", *words)

    return call


@pytest.fixture
def commits(simulate):
    return lambda source: list(map(json.loads, simulate(source, "--commits", "-").stdout.splitlines()))


def written(rows, register):
    return [row["wb_data"] for row in rows if row["wb_valid"] and row["wb_rd"] == register]


@pytest.mark.parametrize("end", ["C.BSTOP", "C.BSTART.STD FALL", ""], ids=["stop", "next start", "nothing"])
def test_a_branch_is_taken_however_its_bundle_ends(commits, end):
    assert written(commits(f"{COUNTING} setc.ne a0, zero; {end}"), 3) == [5, 10, 15]


def test_a_tile_operation_in_a_last_open_bundle_is_run(simulate):
    load = "BSTART.TLOAD U8; B.DIM LB0=1; B.IOT mask=1111, <last>, ->T<128B>"
    assert "T = U8 1x1" in simulate(load, "--trace", "-").output


def test_a_program_runs_with_relative_names_unless_its_target_says_otherwise(simulate):
    fill = "BSTART.VEC TEXPANDS, U8; B.DIM LB0=1; B.IOT mask=1111, <last>, ->T<128B>; B.IOR {}; BSTOP\n"
    source = (
        "C.BSTART.STD FALL; addi zero, 1, ->a0; addi zero, 2, ->a1; hl.liu cross_model_result, ->a2\n"
        f"{fill.format('a0')}{fill.format('a1')}"
        f"BSTART.TSTORE U8; B.IOT T#1, mask=1111, <last>; B.IOR a2; BSTOP{RESULT}"
    )
    Path("target.yaml").write_text("tile_naming: absolute")
    simulate(source, "newest")
    simulate(source, "oldest", "--target", "target.yaml")
    assert (Path("newest").read_bytes()[0], Path("oldest").read_bytes()[0]) == (2, 1)


def code(text):
    return b"".join(word.bits.to_bytes(word.size, "little") for word in assemble(text))


@pytest.mark.parametrize("watched", ["behind", "just ahead"])
@pytest.mark.parametrize("victim", [0x120, 0x13C, 0x13E, 0x140], ids=hex)
@pytest.mark.parametrize("store", ["shi a2, [a3, 0]", "sbi a4, [a3, 1]"])
def test_code_that_is_written_over_is_decoded_again(watched, victim, store):
    """The second turn's store changes the addend, which from 0x13e lies in the next line."""
    old, new = code("addi a1, 1, ->a1"), code("addi a1, 0x101, ->a1")
    before = code("C.BSTART DIRECT, 0") + code(store) * (watched == "just ahead")
    loop = before + old + code(store) * (watched == "behind") + code("C.BSTOP")
    core = Core(PTO, State(tpc=victim - len(before), memory=Memory({victim - len(before): loop})))
    gpr, fetcher = core.state.gpr, Fetcher(core)

    def after_a_turn(*_):
        gpr[4:7] = int.from_bytes(new[2:], "little"), victim + 2, new[3]

    gpr[5], core.snoops[0x800] = 0x800, after_a_turn  # The first turn's store goes elsewhere.
    fetcher.run(12)
    assert gpr[3] == (1 + 0x101 + 0x101 if watched == "just ahead" else 1 + 1 + 0x101)


@pytest.mark.parametrize(
    ("address", "expected"),
    [(0x101, FaultCode.INSTRUCTION_PC), (0xFFE, FaultCode.INSTRUCTION_PAGE), (2**64 - 2, FaultCode.INSTRUCTION_PAGE)],
)
def test_no_word_is_invented_at_an_odd_address_or_past_memory(address, expected):
    core, faults = Core(PTO, State(tpc=address, memory=Memory({0xFFE: code("addi a1, 1, ->a1")}))), []
    Fetcher(core).run(1, on_fault=lambda _, word, fault: faults.append((word.size, fault)))
    assert faults == [(0, (expected, address))]


def test_a_program_that_never_stops_is_given_up(simulate):
    done = simulate("loop: C.BSTART DIRECT, loop; C.BSTOP", "--max-steps", 50)
    assert (done.exit_code, "after 50 instructions" in done.output) == (1, True)


def test_a_trace_shows_what_each_instruction_wrote_and_the_rule_that_a_fault_breaks(simulate):
    source = "C.BSTART.SYS FALL; addi zero, 7, ->t; ssrset t#1, THREAD_PTR; sdi t#1, [zero, 8]; addi u#1, 0, ->a0"
    lines = simulate(source, "--trace", "-").stdout.splitlines()
    effects = [line.partition("  // ")[2] for line in lines]
    assert effects[:4] == ["", "t = 0x7", "THREAD_PTR = 0x7", "[0x40] = 0x7"]
    assert effects[4].startswith("IllegalInstruction (")
    assert lines[0].split()[:3] == ["00010000", str(assemble(source)[0]), "C.BSTART.SYS"]


def test_commits_are_rows_of_plain_integers_that_follow_on(commits):
    rows = commits(f"{COUNTING} setc.ne a0, zero; C.BSTOP")
    assert all(row.keys() >= {*SCHEMA.split(), "trap_cause", "next_pc"} for row in rows)
    assert {type(value) for row in rows for value in row.values()} == {int}
    assert [row["next_pc"] for row in rows[:-1]] == [row["pc"] for row in rows[1:]]


def test_an_instruction_with_two_results_has_two_rows_and_a_fault_has_its_trap_number(commits):
    *_, quotient, remainder, fault = commits(
        "addi zero, 7, ->a0; addi zero, 2, ->u; hl.div a0, u#1, ->a1, t; lw [a0, zero], ->a1"
    )
    assert [(row["wb_rd"], row["wb_data"]) for row in (quotient, remainder)] == [(3, 3), (31, 1)]
    assert quotient["pc"] == quotient["next_pc"] == remainder["pc"]
    assert (fault["trap_valid"], fault["trap_cause"], fault["traparg0"], fault["wb_valid"]) == (1, 34, 7, 0)


@pytest.mark.skipif(not TRACES.is_dir(), reason="the traces of LinxCore are not here")
def test_commits_say_what_a_real_core_said_of_the_same_program(avs):
    def effects(text):
        for row in map(json.loads, text.splitlines()):
            if row["wb_valid"]:
                yield row["pc"], row["insn"], row["len"], row["wb_rd"], row["wb_data"]
            if row["mem_valid"]:
                data = row["mem_wdata" if row["mem_is_store"] else "mem_rdata"] % 256 ** row["mem_size"]
                yield row["pc"], row["mem_is_store"], row["mem_addr"], row["mem_size"], data

    ours = list(effects(avs("simulate", TRACES / "straight.elf", "--commits", "-").stdout))
    assert len(ours) > 5
    assert list(effects((TRACES / "straight.jsonl").read_text()))[: len(ours)] == ours
