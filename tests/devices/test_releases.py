"""A device is judged by its release, on just what has been read of it."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from checkout import CHECKOUT

OLD, SMALL, NEW = "0.58.3", "0.58.4.1", "0.59.0"
OF_NO_ONE_INSTRUCTION = "PROGRAM", "BSTART.VEC", "BSTART.SFU"
# As in the tests of upstream's LLVM assembler for 0.59.0.
WORDS = {
    "sw.xor [a0], a1": 0x1831300B,
    "sw.smin.rl [t#1], u#1": 0x2BCC300B,
    "swapb.f [t#1], u#1, ->t": 0x81CC6F8B,
    "swapd.aqrl [a0], a1, ->a3": 0x1E31628B,
    "sw.sub [a0], a1": 0x4031300B,
    "sd.sub.rl [t#1], u#1": 0x43CC500B,
    "sb.add [a0], a1": 0x8031300B,
    "sb.sub [a0], a1": 0xC031300B,
    "sh.add.rl [t#1], u#1": 0x83CC500B,
    "sh.sub [a0], a1": 0xC031500B,
    "casd.aqrl [zero], u#4, u#4, ->u": 0xFFF03F1B,
    "hl.prf.l2 [a1, a2.sw]": 0x0241F009080E,
    "hl.prf.a.l3 [a3, a4.uw], ->a5": 0x0462F389101E,
    "dma [zero], u#4": 0x01F0700B,
    "hl.casd.aqrlf [u#4], zero, u#4, ->zero": 0x3E0FE00B07CE,
}


def target(release, **keys):
    path = Path(f"{release}-{len(keys)}.yaml")
    path.write_text(json.dumps({"release": release, **keys}))
    return str(path)


def device(release):
    return "exec:" + shlex.join([sys.executable, "-m", "avs", "serve", "--target", target(release)])


def own_vector(heading, *cases):
    Path("mine.yaml").write_text(f"id: MINE\n{heading}\ncases:\n" + "".join(f"- {{{each}}}\n" for each in cases))
    return "MINE", "--vectors", "mine.yaml"


@pytest.fixture
def run(avs):
    def run(*words):
        assert avs("run", "-n0", "--no-allure-html", *words).exit_code in (0, 1, 2)
        return json.loads(Path("reports/summary.json").read_text())

    return run


@pytest.mark.parametrize("built", [OLD, NEW])
@pytest.mark.parametrize("claimed", [OLD, NEW])
def test_atomics_pass_only_as_the_release_that_they_were_built_to(run, built, claimed):
    summary = run("LW.XOR", "SC.H", "SB.SUB", "--dut", device(built), "--target", target(claimed))
    assert summary["exit_status"] == (0 if built == claimed else 1)


def test_every_report_says_what_a_verdict_on_a_later_release_rests_on(run):
    claim = target(NEW, units=["SB.SUB", "SWAPB"])
    summary = run("SB.SUB", "SWAPB", *OF_NO_ONE_INSTRUCTION, "--dut", device(NEW), "--target", claim)
    assert (summary["verdict"], summary["suite"]["spec_version"]) == ("self-check", NEW)
    for name in "report.html", "summary.md", "junit.xml", "summary.json", "badge.svg":
        text = Path("reports", name).read_text()
        assert f"PTO {NEW}" in text
        assert "read and not run" in text
        assert name == "badge.svg" or f"not covered in {NEW}, and no part of this verdict" in text


def test_a_unit_that_is_not_covered_cannot_be_claimed(run):
    summary = run("DMA", *OF_NO_ONE_INSTRUCTION, "--target", target(NEW, units=["DMA", "VEC"]))
    assert summary["verdict"] == "partial"
    assert f"the suite covers nothing of VEC in {NEW}" in summary["caveats"]


def test_the_vectors_from_the_contracts_stand_in_their_own_release(run):
    vectors = run("PTO-AVS-*-[CT]SEL-*", "--target", target(SMALL))["vectors"]
    assert [(each["instruction"][1:], each["status"]) for each in vectors.values()] == [("SEL", "passed")] * 15


def test_the_default_run_does_not_mention_vectors_of_later_releases(run):
    summary = run("LW.XOR", "SB.SUB")
    assert not any("0590" in name for name in summary["vectors"])
    assert summary["counts"]["cases_inapplicable"] == 0


def test_a_run_of_nothing_but_later_vectors_says_why_it_has_no_verdict(run):
    assert any("written for another release" in each for each in run("SB.SUB")["caveats"])


def test_random_programs_are_not_made_for_a_later_release(avs):
    assert f"only for PTO {OLD}" in avs("generate", "--target", target(NEW), "--out", "made").output


@pytest.mark.parametrize(
    ("heading", "applies"),
    [("", [OLD, SMALL, NEW]), (f"until: {SMALL}", [OLD, SMALL]), (f"from: {SMALL}\nuntil: {SMALL}", [SMALL])],
)
def test_a_vector_applies_from_and_until_the_releases_that_it_names(run, heading, applies):
    words = own_vector(heading, "name: n, given: {a1: 5}, run: 'lw.or [a0], a1, ->a2', expect: {memory: {0: 05}}")
    passed = [each for each in (OLD, SMALL, NEW) if run(*words, "--target", target(each))["counts"]["cases"]["passed"]]
    assert passed == applies


@pytest.mark.parametrize(("release", "word"), [(SMALL, "0x00001053"), (NEW, "0x8031300b"), (NEW, "0x0330a02b")])
def test_a_word_that_a_release_assigns_is_not_expected_to_be_illegal(run, release, word):
    words = own_vector("", f"name: n, run: '{word}', expect: {{fault: IllegalInstruction}}")
    assert run(*words)["counts"]["cases"]["passed"] == 1
    assert run(*words, "--target", target(release))["counts"]["cases_inapplicable"] == 1


def test_instructions_are_encoded_as_upstream_encodes_them(avs):
    cases = (f"name: case {number}, run: '{line}', expect: {{}}" for number, line in enumerate(WORDS))
    shown = avs("show", *own_vector(f"from: {NEW}", *cases)).output
    found = [line.removeprefix("run").split(None, 1) for line in map(str.strip, shown.splitlines()) if "[" in line]
    assert {text: int(word, 16) for word, text in found} == WORDS


def test_the_example_in_the_manual_passes(run):
    Path("mine.yaml").write_text((CHECKOUT / "docs/releases.md").read_text().split("```yaml")[1].split("```")[0])
    assert run("ACME-*", "--vectors", "mine.yaml", "--target", target(NEW))["counts"]["cases"]["passed"] == 1


def test_programs_carry_the_note_of_their_release_and_are_simulated_by_it(avs, run):
    assert avs("export", "SH.SUB", "--format", "elf", "--target", target(NEW), "--out", "farm").exit_code == 0
    program = next(Path("farm").rglob("*SH-SUB*.elf"))
    assert b'"pto-isa-0.59.0-mode-function-v1"' in program.read_bytes()
    assert avs("simulate", program).exit_code == 0
    assert f"for PTO {NEW}, and the target is {OLD}" in avs("simulate", program, "--target", target(OLD)).output


@pytest.mark.parametrize(
    ("heading", "message"),
    [("from: 0.58.7", f"the known ones are {OLD}, {SMALL}, {NEW}"), (f"from: {NEW}\nuntil: {OLD}", "in no release")],
)
def test_a_vector_with_impossible_releases_is_refused(avs, heading, message):
    assert message in avs("show", *own_vector(heading, "name: n, run: C.BSTOP, expect: {}")).output
