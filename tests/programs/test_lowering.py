"""A right device passes by way of programs, and a wrong one does not."""

import re
from collections import Counter
from dataclasses import replace
from itertools import filterfalse

import pytest
from avs.dut_adapters.elf.target import Aid, Target
from checkout import doc_page

from avs.dut_adapters.device import DeviceFailedError, Request
from avs.dut_adapters.elf.program import make_programs
from avs.dut_adapters.faulty.injection import attempt, executing
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.fit import depends_on_naming
from avs.model import PTO, State, TileNaming, assemble, instruction_set, mnemonics_used
from avs.results import Status
from avs.runner.judge import judge

PAGE = doc_page("programs.md")
SELECT_BUGS = [name for name, bug in NAMED_BUGS.items() if bug.instructions[0] in ("CSEL", "TSEL")]
INVISIBLE = re.findall(r"`([\w-]+)`", PAGE.partition("| Bugs that memory cannot reveal")[2].partition("\n\n")[0])


def statuses(bench, vectors, step=1):
    return Counter(result.status for vector in vectors for result in bench.run_cases(vector.cases[::step]))


def test_every_select_vector_runs(bench, vectors):
    chosen = vectors("CSEL", "TSEL")
    assert len(chosen) >= 15
    for vector in chosen:
        counts = statuses(bench(), [vector], step=3)
        assert counts[Status.PASSED]
        assert counts.keys() <= {Status.PASSED, Status.UNSUPPORTED}


def test_most_of_the_suite_passes(bench, vectors):
    counts = statuses(bench(), vectors(step=29))
    assert counts.keys() == {Status.PASSED, Status.UNSUPPORTED}
    assert counts[Status.PASSED] >= 0.85 * counts.total()


@pytest.mark.parametrize("instruction", ["J", "JR", "ADDTPC", "LD.PCR", "BSTART.CALL", "FRET.STK", "ACRC", "SC.D"])
def test_cases_that_depend_on_their_address_or_on_hidden_state_pass(bench, vectors, instruction):
    counts = statuses(bench(), vectors(instruction))
    assert counts[Status.PASSED] >= counts.total() / 3
    assert counts.keys() <= {Status.PASSED, Status.UNSUPPORTED}


@pytest.mark.parametrize(
    ("mnemonic", "semantics"),
    [
        ("J", lambda core, offset: None),
        ("J", lambda core, offset: setattr(core, "next_tpc", core.next_tpc + offset)),
        ("ADDTPC", lambda core, offset: core.next_tpc + offset),
        ("ADDTPC", lambda core, offset: 0x100 + offset),
    ],
)
def test_relocation_hides_no_bug(bench, vectors, mnemonic, semantics):
    counts = statuses(bench(executing(PTO.by_mnemonic[mnemonic][0], semantics)(PTO)), vectors(mnemonic))
    assert counts[Status.FAILED]


@pytest.mark.parametrize("name", SELECT_BUGS)
def test_a_named_bug_is_caught_unless_the_manual_says_that_it_cannot_be(bench, vectors, name):
    bug, device = NAMED_BUGS[name], bench(NAMED_BUGS[name].flaw(PTO))

    def shows(case):
        return judge(case, attempt(bug.flaw(PTO), case.request("")), device.info).status.bad

    suspects = filter(shows, (case for vector in vectors(bug.instructions[0]) for case in vector.cases))
    caught = any(device.run_cases([case])[0].status.bad for case in suspects)
    try:
        device.device.close()
    except DeviceFailedError:
        caught = True
    assert caught == (name not in INVISIBLE)


def test_a_stray_write_in_a_packed_program_is_blamed_on_its_case(bench, vectors):
    cases = [*vectors("PTO-AVS-*-ADD-DECODE-*")[0].cases[:3], vectors("*-CSEL-SELECT-*")[0].cases[0]]
    results = bench(NAMED_BUGS["csel-stores"].flaw(PTO)).run_cases(cases)
    assert [result.status for result in results] == [Status.PASSED] * 3 + [Status.FAILED]
    assert results[-1].message == "memory at 0x0: expected 00, got 01"


def test_a_case_about_padding_can_fail_but_never_pass(bench, vectors):
    cases = [case for case in vectors("*-TSEL-PADDING-*")[0].cases if case.name == "FP32: Max"]
    (right,), (wrong,) = (bench(isa).run_cases(cases) for isa in (PTO, NAMED_BUGS["tsel-reversed"].flaw(PTO)))
    assert (right.status, wrong.status) == (Status.UNSUPPORTED, Status.FAILED)
    assert "padding" in right.message


def test_portable_cases_pass_where_tiles_are_counted_from_the_newest(bench, vectors):
    cases = [case for vector in vectors("*-TSEL-PACKED-*", "TCMP") for case in vector.cases[::2]]
    cases = list(filterfalse(depends_on_naming, cases))
    results = bench(instruction_set(TileNaming.RELATIVE)).run_cases(cases)
    assert not any(result.status.bad for result in results)
    assert sum(result.status is Status.PASSED for result in results) > len(cases) / 2


@pytest.mark.parametrize("aid", list(Aid))
def test_a_right_device_never_fails_for_what_it_lacks(bench, vectors, aid):
    device = bench(lacks=Target().without(aid).lacks, load_address=0x8000_0000)
    counts = statuses(device, vectors("*-CSEL-READINESS-*", "*-TSEL-EXACT-*", "SD", "TLOAD"), step=9)
    assert counts.keys() <= {Status.PASSED, Status.UNSUPPORTED}
    assert bool(counts[Status.PASSED]) == (aid is not Aid.DOUBLEWORDS)


def test_without_doublewords_a_device_can_fail_but_never_pass(bench, vectors):
    device = bench(NAMED_BUGS["csel-no-op"].flaw(PTO), lacks=Target().without(Aid.DOUBLEWORDS).lacks)
    assert statuses(device, vectors("*-CSEL-SELECT-*")).keys() == {Status.FAILED, Status.UNSUPPORTED}


def test_a_failed_canary_is_told_once_and_fails_the_run(bench, vectors):
    device = bench(NAMED_BUGS["tload-stride-elements"].flaw(PTO))
    assert {result.message for result in device.run_cases(vectors("*-TSEL-EXACT-*")[0].cases)} <= {
        "the device lacks tiles",
        "the device lacks predicates",
    }
    with pytest.raises(DeviceFailedError, match=r"canary for tiles failed, which needs TLOAD.*lacks=tiles"):
        device.device.close()


def test_the_cases_of_a_scalar_vector_share_a_program(vectors):
    cases = vectors("*-CSEL-MODIFIER-*")[0].cases
    programs, refusals = make_programs([Request("", case.given, case.program) for case in cases], Target())
    assert (len(programs), refusals) == (1, {})


def test_the_manual_lists_the_instructions_that_programs_use(bench, vectors):
    words, lists = set(), PAGE.partition("| Aid |")[2].partition("\n\n")[0]

    device = bench(PTO.variant(step=lambda word, step: words.add(word) or step))
    device.run_cases([replace(case, program=()) for case in vectors("*-TSEL-MASK-001")[0].cases[:1]])
    used = mnemonics_used(words) - {"BSTART.TEPL", "BSTART.TLOAD", "BSTART.TSTORE"}
    assert used == set(re.findall(r"`([A-Z.]+)`", lists))


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("0x00000076", "another length"),
        ("j 0", "its own words"),
        ("j 0x100000", "too far"),
        ("BSTART.SYS FALL; ssrget CYCLE, ->a0", "does not end on the model"),
        ("BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; ebreak 0", "trap vector"),
    ],
)
def test_a_case_that_cannot_be_lowered_has_a_reason(source, reason):
    state = State(tpc=0x100, gpr=[0, *[0x800] * 23])
    programs, refusals = make_programs([Request("", state, assemble(source))], Target())
    assert not programs
    assert reason in refusals[0].why
