"""A right device passes by way of programs, and a wrong one does not."""

import dataclasses
import operator
import re
from collections import Counter

import hypothesis
import pytest
from checkout import doc_page
from hypothesis import strategies as st

from avs.case import Case, Expectation
from avs.dut_adapters.device import DeviceFailedError, DeviceUnavailableError, Request
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.program import Batch
from avs.dut_adapters.faulty.injection import attempt, executing
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.dut_adapters.target import Target
from avs.model import PTO, Reading, State, TileNaming, WatchedCore, assemble, instruction_set, mnemonics_used, run
from avs.model.block.sequencer import Transfer
from avs.model.faults import Trap
from avs.model.forms import Edge
from avs.model.rule import Rule
from avs.results import Status
from avs.runner.judge import judge

PAGE = doc_page("programs.md")
SELECT_BUGS = [name for name, bug in NAMED_BUGS.items() if bug.instructions[0] in ("CSEL", "TSEL")]
INVISIBLE = re.findall(r"`([\w-]+)`", PAGE.partition("| Bugs that memory cannot reveal")[2].partition("\n\n")[0])
SOUND = {Status.PASSED, Status.UNSUPPORTED}
BASICS = "C.BSTART.STD", "C.BSTOP", "LUI", "ADDI", "LDI", "SDI", "LWI", "SWI"


def cases_of(vectors, step=1):
    return [case for vector in vectors for case in vector.cases][::step]


def statuses(bench, vectors, step=1):
    return Counter(result.status for result in bench.run_cases(cases_of(vectors, step)))


def case(source, **given):
    state, program = State(tpc=0x100, **{"gpr": [0, *range(11, 34)]} | given), tuple(assemble(source))
    return Case(source, state, program, (Expectation(run(state, program)),))


def commits_of(program):
    commits = []
    Board(WatchedCore(PTO, load(program.image), commits.append)).run_image(program.image)
    return commits


def wrong(mnemonic, semantics):
    return executing(PTO.by_mnemonic[mnemonic][0], semantics)(PTO)


def test_most_of_the_suite_passes_in_few_and_short_programs(bench, vectors):
    ran = []
    device = bench(ran=ran)
    ran.clear()
    counts = statuses(device, vectors(one_in=74))
    assert counts.keys() == SOUND
    assert counts[Status.PASSED] >= 0.85 * counts.total()
    assert len(ran) <= 0.08 * counts[Status.PASSED]


@pytest.mark.parametrize("traced", [False, True], ids=["by memory", "by trace"])
@pytest.mark.parametrize("naming", list(TileNaming))
def test_a_device_passes_under_either_naming_and_the_report_says_which(bench, vectors, naming, traced):
    device = bench(instruction_set(naming), traced=traced)
    counts = statuses(device, vectors("TSEL", "TCMP", "TMOV", "CSEL"), step=26)
    assert counts.keys() <= SOUND
    assert counts[Status.PASSED] >= 0.8 * counts.total()
    assert device.info.tile_naming is naming
    assert f"A canary showed that its tile names are {naming}." in device.info.notes


def test_a_target_that_gives_the_wrong_naming_is_refused(bench):
    with pytest.raises(DeviceUnavailableError, match="tile names are absolute, and the target says relative"):
        bench(target=Target(tile_naming=TileNaming.RELATIVE))


@pytest.mark.parametrize("readings", [*([each] for each in Reading if "queues-end" in each), list(Reading)], ids=str)
def test_a_device_passes_under_any_reading(bench, vectors, readings):
    device = bench(PTO.variant(tile_naming=TileNaming.RELATIVE, readings=readings))
    counts = statuses(
        device, vectors("CSEL", "TSEL", "SSRGET", "MSET", "FENTRY", "J", "SDI", "SETC.EQ", "ASSERT"), step=11
    )
    assert counts.keys() <= SOUND
    assert counts[Status.PASSED] >= 0.7 * counts.total()
    device.device.close()


@pytest.mark.parametrize(
    "instruction", ["J", "JR", "ADDTPC", "LD.PCR", "BSTART.CALL", "FRET.STK", "ACRC", "SC.D", "MSCATTER_MASK"]
)
def test_cases_that_depend_on_their_address_or_on_state_that_is_hard_to_make_pass(bench, vectors, instruction):
    counts = statuses(bench(), vectors(instruction))
    # Half of BSTART.CALL's cases sweep its offsets, to addresses at which a program can have no code.
    assert counts[Status.PASSED] >= counts.total() / (6 if instruction == "BSTART.CALL" else 3)
    assert counts.keys() <= SOUND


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
    counts = statuses(bench(wrong(mnemonic, semantics)), vectors(mnemonic))
    assert counts[Status.FAILED]


def test_a_wrong_guess_at_the_pointers_of_a_long_case_is_not_run_to_its_end(monkeypatch):
    """Its data lies past low memory, so must move, and a0 and a1 must both move with it."""
    gpr = [0, 0, 0x2000, 0x2040, *[0] * 20]
    long = case("ldi [a0, 0], ->a2; ldi [a1, 0], ->a3" + "; addi a2, 1, ->a2" * 200, gpr=gpr, memory_size=2**14)
    issue, words = WatchedCore.issue, []
    monkeypatch.setattr(WatchedCore, "issue", lambda core, word, step: words.append(word) or issue(core, word, step))
    assert Batch({"long": long.request("")}, Platform()).plans
    assert 2 * len(long.program) <= len(words) < 3 * len(long.program)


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
    cases = [*(case(f"addi a0, {n}, ->a1") for n in range(3)), vectors("*-CSEL-SELECT-*")[0].cases[0]]
    results = bench(NAMED_BUGS["csel-stores"].flaw(PTO)).run_cases(cases)
    assert [result.status for result in results] == [Status.PASSED] * 3 + [Status.FAILED]
    assert results[-1].message == "memory at 0x0: expected 00, got 01"


def test_a_value_that_an_earlier_case_left_is_not_taken_for_the_right_one(bench):
    cases = [
        case(f"addi {name}, 0, ->a7", gpr=[0, 0, a0, a1, *[0] * 20]) for name, a0, a1 in [("a0", 5, 0), ("a1", 0, 5)]
    ]
    cases.insert(0, case("addi a0, 1, ->a7"))
    (word,) = cases[2].program
    misreading = PTO.variant(decode=lambda decode, each: decode(cases[1].program[0] if each == word else each))
    assert [result.status for result in bench(misreading).run_cases(cases)] == ["passed", "passed", "failed"]


@pytest.mark.parametrize("victim", [1, 17, 23, 30, 31])
def test_one_case_of_each_instruction_shows_every_bystander(bench, victim):
    clobbering = wrong("XOR", lambda core, *operands: core.write(victim, 0x77) or 0)
    cases = [case(f"xor a0, a0, ->a{n}", gpr=[0] * 24) for n in range(3)]
    assert bench(clobbering).run_cases(cases)[0].status is Status.FAILED


def test_a_tile_that_one_case_wrongly_fails_to_make_fails_no_other(bench, vectors):
    cases = [each for each in cases_of(vectors("*-TSEL-EXACT-*")) if not each.allowed[0].outcome.fault][::5][:12]
    first = cases[0].given.tiles

    def refuse_once(operate, core, header):
        data = [core.state.tiles[n].data.tobytes() for n in header.sources[1:] if n in core.state.tiles]
        if header.operation.name == "TSEL" and data == [first[n].data.tobytes() for n in sorted(first)[1:3]]:
            raise Trap(Rule.SOURCE_TYPE)
        operate(core, header)

    isa = PTO.variant(operation=refuse_once)
    due = [judge(each, attempt(isa, each.request(""))).status for each in cases]
    assert {Status.FAILED, Status.PASSED} == set(due)
    assert [result.status for result in bench(isa).run_cases(cases)] == due


def hang(*_):
    raise RunawayError("it hangs")


def additions(count, *, xors):
    """So many cases, of which some are of XOR instead."""
    return [case("xor a0, a1, ->a2" if n in xors else "add a0, a1, ->a2", gpr=[0, n, *[1] * 22]) for n in range(count)]


def run_counting(bench, isa, cases, *, traced):
    """The statuses, and the programs that ran after the canaries."""
    ran = []
    device = bench(isa, traced=traced, ran=ran, lacks="low-memory,jumps,tiles")
    ran.clear()
    return [result.status for result in device.run_cases(cases)], ran


@pytest.mark.parametrize("traced", [False, True])
def test_a_crash_that_needs_a_long_program_is_not_lost_by_halving(bench, traced):
    def tire(core, *operands):
        core.xors = getattr(core, "xors", 0) + 1
        return 0 if core.xors < 4 else hang()

    found, _ = run_counting(bench, wrong("XOR", tire), additions(7, xors=range(4)), traced=traced)
    assert Counter(found) == {Status.PASSED: 6, Status.ERROR: 1}


def test_cases_that_diverge_one_after_another_are_not_each_loaded_with_all_the_rest(bench):
    isa = wrong("XOR", lambda core, *operands: 0x99)
    found, ran = run_counting(bench, isa, additions(60, xors=range(30)), traced=True)
    assert found == [Status.FAILED] * 30 + [Status.PASSED] * 30
    assert len(ran) <= 30 + 5
    assert [len(program.plans) for program in ran[:30]] == [60, 4, 4, 4] + [1] * 26


def test_divergences_between_passes_take_one_run_each(bench):
    isa = wrong("XOR", lambda core, *operands: 0x99)
    found, ran = run_counting(bench, isa, additions(40, xors=range(1, 40, 2)), traced=True)
    assert found == [Status.PASSED, Status.FAILED] * 20
    assert len(ran) == 20


@pytest.mark.parametrize("count", [1, 3])
def test_data_at_the_end_of_a_page_stays_there_with_no_padding_before_the_first(bench, count):
    cases = [case(f"sdi a1, [a0, 0]; addi a1, {n}, ->a2", gpr=[0, 1, 0xFF8, *range(21)]) for n in range(count)]
    found, (program,) = run_counting(bench, PTO, cases, traced=False)
    assert found == [Status.PASSED] * count
    stores = [each for each in commits_of(program) if each.word == cases[0].program[0]]
    assert [each.accesses[0].address % 4096 for each in stores] == [0xFF8] * count
    assert len(program.expected) < 4096 * (count - 1) + 512


def test_cases_that_crash_one_after_another_take_about_one_run_each(bench):
    found, ran = run_counting(bench, wrong("XOR", hang), additions(60, xors=range(40)), traced=False)
    assert found == [Status.ERROR] * 40 + [Status.PASSED] * 20
    assert len(ran) <= 40 + 15


def test_the_case_in_which_a_trace_stops_hangs_the_device_only_once_more(bench):
    found, ran = run_counting(bench, wrong("XOR", hang), additions(40, xors=[9]), traced=True)
    assert found == [Status.PASSED] * 9 + [Status.ERROR] + [Status.PASSED] * 30
    assert sum(assemble("xor a0, a1, ->a2")[0] in [each.word for each in commits_of(program)] for program in ran) == 2


@pytest.mark.parametrize("traced", [False, True])
@hypothesis.settings(max_examples=8, derandomize=True, deadline=None)
@hypothesis.given(hanging=st.sets(st.integers(0, 15)), lost_rows=st.integers(0, 80))
def test_just_the_cases_that_hang_are_errors_even_if_a_trace_loses_its_last_rows(bench, traced, hanging, lost_rows):
    device = bench(wrong("XOR", hang), traced=traced, lost_rows=lost_rows, lacks="low-memory,jumps,tiles")
    found = [result.status for result in device.run_cases(additions(16, xors=hanging))]
    assert found == [Status.ERROR if n in hanging else Status.PASSED for n in range(16)]


@pytest.mark.parametrize("aid", list(Aid))
def test_a_right_device_never_fails_for_what_it_lacks(bench, vectors, aid):
    device = bench(lacks=aid, load_address="0x80000000")
    counts = statuses(device, vectors("*-CSEL-READINESS-*", "*-TSEL-EXACT-*", "SD", "TLOAD", "J"), step=9)
    assert counts.keys() <= SOUND
    assert bool(counts[Status.PASSED]) == (aid is not Aid.DOUBLEWORDS)


def test_without_doublewords_a_device_can_fail_but_never_pass(bench, vectors):
    device = bench(NAMED_BUGS["csel-no-op"].flaw(PTO), lacks="doublewords")
    assert statuses(device, vectors("*-CSEL-SELECT-*")).keys() == {Status.FAILED, Status.UNSUPPORTED}


@pytest.mark.parametrize("lacks", ["", "low-memory"])
def test_a_load_is_tested_on_a_core_that_has_little_else(bench, vectors, lacks):
    ran, claimed = [], (*BASICS, "LHU")
    device = bench(target=Target(supports=claimed), ran=ran, lacks=lacks)
    plain = [each for each in cases_of(vectors("LHU")) if not each.allowed[0].outcome.fault and not each.hidden]
    counts = Counter(result.status for result in device.run_cases(plain))
    assert counts[Status.PASSED] >= 0.7 * counts.total()
    assert mnemonics_used(commit.word for program in ran for commit in commits_of(program)) <= set(claimed)
    device.device.close()


def test_every_word_lies_in_a_bundle_unless_the_case_is_marked(bench):
    ran = []
    device = bench(ran=ran, lacks="copies")
    device.run_cases([case("csel t#1, a1, u#2, ->t", t=(1,), u=(2, 3)), case("j 8"), case("sdi a0, [zero, 3]")])
    assert all(each.bundle or each.instruction.form.edge for program in ran for each in commits_of(program))
    assert not any(plan.is_ill_formed for program in ran for plan in program.plans.values())
    assert device.run_cases([case("lsrget 0, ->a0")])[0].status is Status.PASSED
    assert all(plan.is_ill_formed for plan in ran[-1].plans.values())


def test_no_tile_bundle_runs_on_a_device_that_lacks_tiles(bench):
    (result,) = bench(lacks="tiles").run_cases([case("BSTART.TLOAD U8; B.IOT mask=0000, <last>, ->T<128B>; BSTOP")])
    assert result.message == "the device lacks tiles"


def test_a_failed_canary_is_told_once_and_fails_the_run(bench, vectors):
    device = bench(NAMED_BUGS["tload-stride-elements"].flaw(PTO))
    assert {result.message for result in device.run_cases(vectors("*-TSEL-EXACT-*")[0].cases)} == {
        "the device lacks tiles"
    }
    with pytest.raises(DeviceFailedError, match=r"canary for tiles failed, which needs TLOAD.*lacks=tiles"):
        device.device.close()


def test_a_failed_canary_names_the_instruction_and_the_values(bench):
    device = bench(wrong("SSRGET", lambda core, address: 0x99))
    with pytest.raises(DeviceFailedError, match=r"should store 0x1500000000 at .* holds 0x99; .*`ssrget CORE_STATE"):
        device.device.close()


def test_a_trace_fails_the_case_that_diverges_and_the_rest_run_again(bench):
    cases = [case("addi a0, 1, ->a1"), case("xor a0, a1, ->t"), case("addi a0, 2, ->a1")]
    results = bench(wrong("XOR", lambda core, *operands: 0x99), traced=True).run_cases(cases)
    assert [result.status for result in results] == ["passed", "failed", "passed"]
    assert re.match(
        r"`xor a0, a1, ->t` at 0x1\w+: the model writes 0x1 to t, but the device .*0x99", results[1].message
    )


@pytest.mark.parametrize(
    ("source", "written", "status"),
    [
        ("xor a0, a1, ->a2", 0x98, "unsupported"),
        ("xor a0, a1, ->a2", 0x99, "failed"),
        ("xor a0, a1, ->a2", None, "failed"),
        ("xor a0, a1, ->a2; addi a2, 1, ->a2", 0x97, "unsupported"),
    ],
)
def test_a_trace_that_leads_to_none_of_several_outcomes_fails(bench, source, written, status):
    def execute(core, *operands):
        if written is None:
            raise Trap(Rule.SOURCE_TYPE)
        return written

    exact = case(source)
    other = run(exact.given, exact.program)
    other.state.gpr[4] = 0x98
    either = dataclasses.replace(exact, allowed=(*exact.allowed, Expectation(other)))
    assert bench(wrong("XOR", execute), traced=True).run_cases([either])[0].status == status


@pytest.mark.parametrize("traced", [False, True])
def test_a_device_that_steps_over_unknown_words_does_not_reach_the_target_of_a_branch_that_it_ignores(bench, traced):
    def is_known(word):
        return PTO.decode(word) and word not in assemble("BSTART COND, 64; BSTOP")

    def step(word, earlier):
        def step_over(core):
            core.state.tpc += word.size

        return earlier if is_known(word) and PTO.decode(word).form.mnemonic != "SETC.EQ" else step_over

    options = {"shows": lambda commit: is_known(commit.word), "lacks": "traps,low-memory,tiles"}
    device = bench(PTO.variant(step=step), traced=traced, **options)
    cases = [case(f"BSTART COND, 64; setc.eq a0, {right}; BSTOP") for right in ("a1", "a0")] + [case("add a0, a1, ->t")]
    assert [result.status.bad for result in device.run_cases(cases)] == [False, True, False]
    device.device.close()


@pytest.mark.parametrize("traced", [False, True])
def test_the_canary_for_jumps_fails_a_device_that_runs_on_past_its_first_jump(bench, traced):
    def run_on(word, earlier):
        def step(core):
            after = core.state.tpc + word.size
            earlier(core)
            if core.state.tpc != after and not hasattr(core, "has_run_on"):
                core.state.tpc, core.has_run_on = after, True

        return step if word in assemble("C.BSTOP") else earlier

    device = bench(PTO.variant(step=run_on), traced=traced, lacks="traps,low-memory,tiles")
    with pytest.raises(DeviceFailedError, match="canary for jumps failed"):
        device.device.close()


def test_a_jump_of_the_prologue_that_is_not_taken_is_not_blamed_on_the_case(bench):
    def stay(word, earlier):
        def step(core):
            start, stays = core.state.tpc, core.state.gpr[4] == 0x777
            earlier(core)
            core.state.tpc = start + word.size if stays else core.state.tpc

        return step if word in assemble("C.BSTOP") else earlier

    def shows(commit):
        return commit.word not in assemble("C.BSTOP")

    device = bench(PTO.variant(step=stay), traced=True, shows=shows, lacks="traps,low-memory,tiles")
    (result,) = device.run_cases([case("lw.pcr [-16], ->a2", gpr=[0, 0, 0, 0, 0x777, *[0] * 19])])
    assert result.message == "its prologue needs C.BSTOP, which the device got wrong"


def test_a_failure_in_the_prologue_is_blamed_on_its_instruction_once(bench):
    form = PTO.by_mnemonic["ADDI"][0]
    isa = executing(form, lambda core, value, addend: value + addend + (addend == 0x777))(PTO)
    cases = [case("xor a0, a1, ->a2", gpr=[0, 0, a0, n, *[0] * 20]) for n, a0 in enumerate([1, 0x777, 0x777, 2])]
    device = bench(isa, traced=True)
    assert [result.status for result in device.run_cases(cases)] == ["passed", "unsupported", "unsupported", "passed"]
    with pytest.raises(DeviceFailedError, match="needs ADDI, which failed: `addi zero, 0x777") as raised:
        device.device.close()
    assert str(raised.value).count("which failed") == 1


def test_the_manual_lists_the_instructions_that_programs_use(bench):
    ran, lists = [], PAGE.partition("| Aid |")[2].partition("\n\n")[0]
    bench(ran=ran)
    used = mnemonics_used(
        commit.word for each in ran if each.platform.naming == "absolute" for commit in commits_of(each)
    )
    assert used - {"BSTART.TEPL", "BSTART.TLOAD", "BSTART.TSTORE"} == set(re.findall(r"`([A-Z.]+)`", lists))


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("0x00000076", "another length"),
        ("j 0", "its own words"),
        ("j 0x100000", "too far"),
        ("BSTART.SYS FALL; ssrget CYCLE, ->a0; addi a0, 1, ->a1", "does not end on the model"),
        ("BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; ebreak 0", "vector of its own"),
    ],
)
def test_a_case_that_cannot_be_lowered_has_a_reason(source, reason):
    state = State(tpc=0x100, gpr=[0, *[0x800] * 23])
    batch = Batch({"": Request("", state, assemble(source))}, Platform())
    assert not [program for group in batch.groups() for program in batch.programs(group)]
    assert reason in batch.refusals[""].why


def going_straight_on(ignores):
    """A core that does not take the transfers of these bundles."""

    def step(word, earlier):
        def straight_on(core):
            if (bundle := core.sequencer.bundle) and ignores(bundle):
                bundle.transfer = Transfer.FALLTHROUGH
            earlier(core)

        return straight_on if PTO.decode(word) and PTO.decode(word).form.edge else earlier

    return PTO.variant(step=step)


def is_no_marker(commit):
    return commit.fault or commit.instruction.form.edge not in (Edge.START, Edge.STOP)


VIEWS = {"memory": {}, "trace": {"traced": True}, "trace without markers": {"traced": True, "shows": is_no_marker}}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("way", [operator.lt, operator.le, operator.gt, operator.ne, lambda *_: True])
def test_a_core_that_ignores_jumps_fails_their_canary(bench, view, way):
    device = bench(going_straight_on(lambda each: way(each.target, each.pc)), lacks="traps,tiles", **VIEWS[view])
    with pytest.raises(DeviceFailedError, match="canary for jumps failed"):
        device.device.close()


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("lacks", ["tiles", "tiles,traps"])
def test_a_core_that_ignores_a_branch_back_does_not_run_on_into_the_epilogue(bench, view, lacks):
    isa = going_straight_on(lambda each: each.transfer is Transfer.CONDITIONAL and each.target < each.pc)
    cases = [case(f"C.BSTART COND, -16; setc.eq a0, {right}; C.BSTOP") for right in ("a1", "a0")]
    assert [result.status.bad for result in bench(isa, lacks=lacks, **VIEWS[view]).run_cases(cases)] == [False, True]


def test_a_length_that_looks_like_a_pointer_does_not_stop_a_case_from_moving(bench):
    copies = case("MCOPY [a0, a1, a2]; " * 5 + "MCOPY [a3, a1, a2]", gpr=[0, 0, 0x400, 0x800, 40, 0xC00, *[0] * 18])
    assert [result.status for result in bench().run_cases([copies])] == [Status.PASSED]
