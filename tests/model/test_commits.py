"""What a watched core says of each step."""

from functools import cache

from checkout import one_in
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import PTO, LimitError, Memory, Rule, State, TileNaming, Word, assemble, instruction_set, run, watch
from avs.model.numerics.control import INEXACT
from avs.suite.catalog import load_catalog
from avs.vector_file.read import read_vector


def last_commit(program, **state):
    given = State(tpc=0x100, gpr=[0, 0, 0x200, 3] + [0] * 20, memory=Memory({0x200: b"\1\2\3\4"}), **state)
    return watch(PTO, given, assemble(program))[1][-1]


def test_arithmetic_has_its_operands_and_even_a_result_that_is_dropped():
    commit = last_commit("add a1, t#1, ->zero", t=(4,))
    assert (commit.address, commit.next_address, commit.instruction.form.mnemonic) == (0x100, 0x104, "ADD")
    assert (commit.reads, commit.writes, commit.accesses) == ([(3, 3), (24, 4)], [(0, 7)], [])


def test_an_atomic_has_its_load_and_then_its_store():
    assert last_commit("lw.add [a0], a1, ->a2").accesses == [(0x200, b"\1\2\3\4", False), (0x200, b"\4\2\3\4", True)]


def test_a_reservation_and_a_system_register_are_told():
    assert last_commit("lr.w [a0], ->a2").reservation == 0x200
    assert last_commit("BSTART.SYS FALL; ssrset a1, GLOBAL_PTR").system_writes == {1: 3}


def test_a_flag_is_told_even_if_it_was_set_already():
    commit = last_commit("fdiv.fd a0, a1, ->a2", core_state=INEXACT << 32)
    assert (commit.flags, commit.new_flags) == (INEXACT, 0)


def test_the_stop_of_a_branch_closes_its_bundle_and_leads_to_the_target():
    commit = last_commit("C.BSTART COND, 0x20; setc.ne a1, zero; C.BSTOP")
    assert (commit.bundle.taken, commit.bundle_after) == (True, None)
    assert commit.next_address == commit.bundle.target > 0x110


def test_a_tile_operation_belongs_to_the_word_that_commits_it():
    commit = last_commit("BSTART.TLOAD U8; B.DIM LB0=4; B.IOT mask=1111, <last>, ->U<128B>; B.IOR a0; BSTOP")
    ((hand, tile),) = commit.tiles.results
    assert (commit.tiles.header.operation.name, hand, tile.data[0].tolist()) == ("TLOAD", 1, [1, 2, 3, 4])
    assert (commit.reads, commit.accesses) == ([(2, 0x200)], [(0x200, b"\1\2\3\4", False)])


def test_a_fault_names_its_rule_and_has_no_results():
    commit = last_commit("lwi [a1, 0], ->a2")
    assert (commit.trap.rule, commit.fault.address, commit.writes) == (Rule.ACCESS_ALIGNED, 3, [])
    assert last_commit("0xffffffffffffffff").instruction is None


@cache
def some_cases():
    cases = (case for entry in one_in(23, load_catalog()) for case in read_vector(entry.path).cases)
    return [case for case in cases if all(tile.data.size <= 4096 for tile in case.given.tiles.values())]


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True), st.sampled_from(TileNaming), st.integers(0, 2))
def test_watching_changes_nothing(random, naming, handled):
    """The programs are two cases joined, perhaps with a bit flipped."""
    first, second = random.sample(some_cases(), 2)
    words, isa = [*first.program, *second.program], instruction_set(naming)
    place = random.randrange(len(words))
    words[place] = Word(words[place].bits ^ random.getrandbits(1) << random.randrange(4, 16), words[place].size)
    try:
        expected = run(first.given, words, handled, isa)
    except LimitError:
        return
    outcome, commits = watch(isa, first.given, words, handled)
    assert outcome == expected
    assert [commit.word for commit in commits] == words[: outcome.retired + bool(outcome.fault)]
