"""Failures are reported as the few groups that explain them, and a waiver pins how its cases fail."""

import json
import re
from pathlib import Path

import pytest
import yaml
from flawed_device import HOSTILE, FlawedDevice

from avs.dut_adapters.device import Diverged
from avs.options import Shard
from avs.report.groups import find_groups
from avs.report.stored import read_run
from avs.report.terminal import failure_lines
from avs.report.verdict import Assessment

SELECT, FAULT, TILE = "ACME-CSEL-SELECT-001", "ACME-CSEL-FAULT-001", "ACME-TSEL-001"


class Spoilt(FlawedDevice):
    """It has its flaws, and then `spoil` changes the state that it ends in."""

    def __init__(self, spoil, *flaws):
        super().__init__(flaws)
        self.spoil = spoil

    def _answer(self, request):
        outcome = super()._answer(request)
        self.spoil(request, outcome.state)
        return outcome


def corrupt_sp(request, state):
    if request.state.gpr[2]:
        state.gpr[1] = 8


def write_vector(name, instruction, cases):
    vector = {"id": name, "instruction": instruction, "cases": cases}
    Path("mine").mkdir(exist_ok=True)
    Path("mine", f"{name}.yaml").write_text(yaml.safe_dump(vector))


def waive_all(avs, folder="reports"):
    Path("waivers.yaml").write_text(avs("waive", folder).output)
    return yaml.safe_load(Path("waivers.yaml").read_text())["waivers"]


def test_every_form_leads_with_the_groups(publish_run):
    run = publish_run("wrong-when-true", "mirrored")
    assert [(each["cases"], each["simplest"]["vector"]) for each in run.groups] == [(1, SELECT), (1, TILE)]
    sentence = run.groups[0]["sentence"]
    assert sentence == "In cases that use CSEL, the result in a register is wrong."
    printed = "\n".join(failure_lines(Assessment(read_run(run.out))))
    for text, details in [
        (printed, "FAILED"),
        ((run.out / "report.html").read_text(), '<details class="failure"'),
        ((run.out / "summary.md").read_text(), "| Failing vector"),
    ]:
        assert text.index(sentence) < text.index(details)

    categories = json.loads((run.out / "allure-results/categories.json").read_text())
    tests = [json.loads(path.read_text()) for path in run.out.glob("allure-results/*-result.json")]
    traces = {test["name"]: test["statusDetails"]["trace"] for test in tests if "statusDetails" in test}
    assert sentence in categories[0]["name"]
    assert [name for name, trace in traces.items() if re.fullmatch(categories[0]["traceRegex"], trace)] == [SELECT]


def test_one_bug_in_many_instructions_is_one_group_and_names_what_they_share(publish_run):
    for mnemonic in "ADD", "OR", "XOR", "SUB":
        cases = [
            {"name": source, "given": {"a0": 1, "t": [1, 1, 1]}, "run": f"{mnemonic} {source}, zero, ->a3"}
            | {"expect": {"a3": 1}}
            for source in ("a0", "t#1", "t#3")
        ]
        write_vector(f"MY-{mnemonic}", mnemonic, cases)

    def misread_third_entry(request, state):
        state.gpr[5] ^= 32 * (request.program[0].bits >> 15 & 31 == 26)

    run = publish_run(device=Spoilt(misread_third_entry), vectors=("mine",), patterns=("MY-*",))
    assert [(each["cases"], each["sentence"]) for each in run.groups] == [
        (4, "In cases that read t#3, the result in a register is wrong, only in bit 5.")
    ]


def test_merged_shards_have_the_groups_of_the_whole_run(publish_run, avs, summary):
    flaws = "wrong-when-true", "wrong-when-false", "mirrored"
    whole = publish_run(*flaws)
    for number in 1, 2:
        publish_run(*flaws, shard=Shard(number, 2), out=f"shard{number}")
    avs("report", "shard1", "shard2", "--out", "merged")
    assert summary("merged")["groups"] == whole.groups
    assert sum(each["cases"] for each in whole.groups) == whole.counts["cases"]["failed"] == 4


def test_groups_need_no_evidence(publish_run):
    vectors = read_run(publish_run("wrong-when-true", "mirrored").out).vectors
    before = [group.sentence for group in find_groups(vectors)]
    for case in (case for vector in vectors for case in vector.cases):
        case.evidence, case.message = None, ""
    assert [group.sentence for group in find_groups(vectors)] == before


def test_a_devices_words_reach_no_group_and_no_waiver(publish_run, avs):
    run = publish_run("crash-on-fault", HOSTILE, publish_details=True)
    assert run.groups[0]["sentence"].endswith("the device crashes.")
    assert [entry["fails"] for entry in waive_all(avs)] == [{FAULT: [["unavailable", "crash"]]}]


def test_written_waivers_excuse_the_same_failures_and_keep_their_reasons(publish_run, avs):
    flaws = "wrong-when-true", "wrong-when-false", "mirrored"
    groups = publish_run(*flaws).groups
    assert len(waive_all(avs)) == len(groups)
    Path("waivers.yaml").write_text(Path("waivers.yaml").read_text().replace("TODO:", "SIM-7:"))
    written = yaml.safe_load(Path("waivers.yaml").read_text())["waivers"]
    run = publish_run(*flaws, waivers="waivers.yaml")
    assert (run.exit_status, run.counts["cases"]["waived"], run.groups) == (0, 4, [])
    assert waive_all(avs) == written
    assert publish_run(waivers="waivers.yaml").vectors[TILE]["cause"] == "stale waiver"


def _another_wrong_value(request, state):
    state.gpr[5] ^= 2 * bool(request.state.gpr[2])


@pytest.mark.parametrize("spoil", [corrupt_sp, _another_wrong_value, None])
def test_a_failure_that_changes_is_not_waived_and_is_a_regression(publish_run, avs, spoil):
    publish_run("wrong-when-true", out="old")
    waive_all(avs, "old")
    device = Spoilt(spoil, "wrong-when-true") if spoil else FlawedDevice(["dead"])
    run = publish_run(device=device, waivers="waivers.yaml")
    assert run.vectors[SELECT]["status"] in ("failed", "error")
    assert "its waiver pins another failure" in run.vectors[SELECT]["message"]
    if spoil:
        compared = avs("compare", "old", "reports")
        assert compared.exit_code == 1
        assert "fails in another way" in compared.output


def test_a_change_beyond_the_differences_that_are_spelt_out_is_seen(publish_run, avs):
    def scribble(last):
        return Spoilt(lambda _, state: state.memory.write(0, bytes([1] * 255 + [last])))

    publish_run(device=scribble(1))
    waive_all(avs)
    assert publish_run(device=scribble(1), waivers="waivers.yaml").exit_status == 0
    assert publish_run(device=scribble(2), waivers="waivers.yaml").exit_status == 1


def test_a_trace_that_diverges_in_another_aspect_is_not_waived(publish_run, avs):
    def diverging(aspect):
        device = FlawedDevice()
        device.run = lambda requests: (Diverged("at line 7", aspect) for _ in requests)
        return device

    assert "the trace shows a wrong result" in publish_run(device=diverging("result")).groups[0]["sentence"]
    waive_all(avs)
    assert publish_run(device=diverging("result"), waivers="waivers.yaml").exit_status == 0
    assert publish_run(device=diverging("path"), waivers="waivers.yaml").exit_status == 1


def test_a_pin_without_its_digest_holds_only_the_cause(publish_run):
    Path("waivers.yaml").write_text(f"waivers: [{{reason: r, fails: {{{SELECT}: [['true', wrong value]]}}}}]")
    assert publish_run(device=Spoilt(corrupt_sp, "wrong-when-true"), waivers="waivers.yaml").exit_status == 0
    assert publish_run(device=Spoilt(corrupt_sp), waivers="waivers.yaml").exit_status == 1


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("fails: {ACME-X: [[a, crash]]}", "'ACME-X' matches no vector"),
        (f"fails: {{{SELECT}: [['true', crush]]}}", "'crush' is not how a case fails"),
        (f"fails: {{{SELECT}: []}}", "names no case"),
        (f"id: CSEL, fails: {{{SELECT}: [['true', crash]]}}", "either `fails` or `id`"),
        ("cases: ['true']", "either `fails` or `id`"),
    ],
)
def test_a_bad_pin_is_refused(publish_run, entry, message):
    Path("waivers.yaml").write_text(f"waivers: [{{reason: r, {entry}}}]")
    with pytest.raises(Exception, match=f"waivers.yaml:1: .*{message}"):
        publish_run(waivers="waivers.yaml")


def test_only_the_ends_of_a_long_program_are_shown(publish_run):
    program = "\n".join(f"addi zero, {number}, ->a3" for number in range(2000))
    write_vector("LONG", "ADDI", [{"name": "long", "run": program, "expect": {"a3": 0}}])
    run = publish_run(vectors=("mine",), patterns=("LONG",))
    for text in "\n".join(failure_lines(Assessment(read_run(run.out)))), (run.out / "report.html").read_text():
        assert "1,960 more words" in text
        assert [f", {number}," in text for number in ("19", "20", "0x7cf")] == [True, False, True]
