"""Where the specification can be read in two ways, each reading passes, and what only comes near one does not."""

from functools import cache
from itertools import product

import numpy as np
import pytest
from checkout import CHECKOUT
from other_readings import (
    RIGHT,
    TO_INTEGER,
    LocalQueues,
    commands_as_bundles,
    conversions,
    emptied,
    four_type_scvtf,
    late_return,
    long_mset,
    outcome_on,
    recoding,
    refusing_ior,
    starting,
    zeroed,
)

from avs.compare.outcomes import compare
from avs.fill.settle import settle
from avs.model import PTO, Core, FaultCode, Reading, assemble, watch
from avs.model.block.sequencer import Transfer
from avs.model.fetch import Fetcher
from avs.model.numerics.control import INEXACT
from avs.model.numerics.formats import E5M2, S16, S32, S64, U8
from avs.stimulus.trial import Trial, state
from avs.vector_file.read import read_vector

WITH_QUEUES = "TSEL", "CSEL", "BSTOP", "BSTART.STD", "FENTRY", "ACRE", "EBREAK"


@cache
def cases_of(mnemonic):
    cases = [
        case
        for path in sorted(CHECKOUT.glob(f"vectors/*/{mnemonic}/*.yaml"))
        for case in read_vector(path).cases
        if case.releases.first == PTO.release
    ]
    assert cases
    return cases


def scvtf(**types):
    return PTO.by_mnemonic["SCVTF"][0].encode({"SrcL": 2, "RegDst": 3, **types})


def failures(quirk, mnemonics):
    return (case.name for each in mnemonics for case in cases_of(each) if compare(case, outcome_on(case, quirk)))


@pytest.mark.parametrize("name", RIGHT)
def test_a_device_that_takes_the_other_side_passes(name):
    quirk, mnemonics = RIGHT[name]
    assert any(outcome_on(case, quirk) != case.on_model() for each in mnemonics for case in cases_of(each))
    assert not list(failures(quirk, mnemonics))


@pytest.mark.parametrize(
    ("at", "lose", "before"),
    [
        ("starts", zeroed, True),
        ("stops", emptied, True),
        ("starts stops", zeroed, False),
        ("starts stops commands traps", emptied, False),
    ],
)
def test_queues_may_end_with_their_bundle(at, lose, before):
    assert not list(failures(LocalQueues(at, lose, before), WITH_QUEUES))


NEAR_MISSES = {
    "a long MSET fills 63 bytes": (long_mset(most=63), ["MSET"]),
    "the queues are corrupted": (LocalQueues("starts", lambda entries: tuple(n ^ 1 for n in entries)), ["TSEL"]),
    "the queues keep their newest": (LocalQueues("stops", lambda entries: entries[:1]), ["TSEL"]),
    "only T is lost": (LocalQueues("starts", queues="t"), ["TSEL"]),
    "only U is zeroed": (LocalQueues("stops", zeroed, queues="u"), ["TSEL"]),
    "the queues are lost inside a bundle": (LocalQueues("CSEL", before=True), ["CSEL"]),
    "a valid conversion is wrong": (conversions(valid=lambda value: value ^ 1), TO_INTEGER),
    "an invalid conversion raises nothing": (conversions(finite_flags=0), TO_INTEGER),
    "an invalid conversion is also inexact": (conversions(finite_flags=0x11), TO_INTEGER),
    "an invalid conversion leaves its type": (conversions(invalid=lambda _, least, most: most + 1), TO_INTEGER),
    "DIRECT is not taken": (starting(Transfer.DIRECT, taken=False), ["LSRGET", "BSTART.STD"]),
    "a call is indirect": (starting(Transfer.CALL, transfer=Transfer.INDIRECT), ["BSTART.CALL"]),
    "B.IOR is an illegal instruction": (refusing_ior(FaultCode.ILLEGAL_INSTRUCTION), ["B.IOR"]),
    "bad bindings are an allocation fault": (recoding(FaultCode.BUNDLE_CONTROL, FaultCode.TILE_ALLOCATION), ["TXOR"]),
    "TTRI's small destination is illegal": (recoding(FaultCode.TILE_ALLOCATION, FaultCode.TILE_LEGALITY), ["TTRI"]),
    "a return goes to neither address": (late_return(offset=2), RIGHT["a return follows SETRET"][1]),
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_device_that_is_on_neither_side_fails(name):
    assert next(failures(*NEAR_MISSES[name]), None)


@pytest.mark.parametrize(
    ("run", "right", "wrong"),
    [
        ([scvtf(SrcType=3, DstType=0)], four_type_scvtf(), four_type_scvtf(sources=(S64, S32, S16, U8))),
        ([scvtf(SrcType=0, DstType=3)], four_type_scvtf(), four_type_scvtf(eight_bits=E5M2)),
        ("BSTART.STD FALL; B.IOR zero; BSTOP", refusing_ior(at_once=True), refusing_ior(at_once=True, even_zero=True)),
    ],
    ids=["SCVTF of a byte", "SCVTF to FP8", "a B.IOR of zeros"],
)
def test_a_filled_case_tells_a_reading_from_what_is_near_it(run, right, wrong):
    case = settle(Trial("", state(a0=-5), run).meaning_what_it_meets())
    assert not compare(case, outcome_on(case, right))
    assert compare(case, outcome_on(case, wrong))


def test_a_command_may_commit_the_open_bundle_and_may_not_drop_it():
    given = cases_of("TSEL")[0].given
    case = settle(Trial("", given, [*cases_of("TSEL")[0].program[:-1], "MSET [zero, zero, zero]"]))
    dropping = commands_as_bundles(lambda core: setattr(core.sequencer, "bundle", None))
    stopped = settle(Trial("", given, [*case.program, "BSTOP"]))
    assert not compare(stopped, outcome_on(stopped, commands_as_bundles()))
    assert compare(stopped, outcome_on(stopped, dropping))


@pytest.mark.parametrize(("readings", "tpc"), [([], 0x108), ([Reading.COMMANDS_END_BUNDLE], 0x180)])
def test_a_fetched_command_that_ends_a_bundle_lets_it_jump(readings, tpc):
    given = state(tpc=0x100)
    for n, word in enumerate(assemble("BSTART.STD DIRECT, 0x40; MSET [zero, zero, zero]")):
        given.memory.write(0x100 + 4 * n, word.bits.to_bytes(4, "little"))
    Fetcher(Core(PTO.variant(readings=readings), given)).run(2)
    assert given.tpc == tpc


def test_the_cases_that_are_derived_from_a_contract_pass_under_every_reading():
    for readings, mnemonic in product([*([each] for each in Reading), Reading], ["CSEL", "TSEL"]):
        for case in cases_of(mnemonic):
            assert not compare(case, case.on_model(case.isa.variant(readings=readings))), (readings, case.name)


def test_the_errata_name_every_reading():
    errata = (CHECKOUT / "docs/errata.md").read_text()
    assert not [reading for reading in Reading if f"`{reading}`" not in errata]


NAN = 0x7FF8 << 48


def test_an_invalid_conversion_may_give_any_integer_of_its_type():
    (commit,) = watch(PTO, state(a0=NAN), assemble("fcvtz.fd2sb a0, ->a1"))[1]
    assert [commit.latitude.allows(value % 2**64) for value in (-129, -128, 127, 128)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("run", "bits"),
    [
        ("fcvtz.fd2ub a0, ->t; addi zero, 1, ->t", {"t#2": 0xFF}),
        ("fcvtz.fd2ub a0, ->a1; addi zero, 1, ->a1", {}),
        ("fcvtz.fd2ub zero, ->a1", {}),
        ("BSTART.SYS FALL; ssrget CYCLE, ->a1; ssrget THREAD_PTR, ->a2", {"a1": 2**64 - 1}),
    ],
)
def test_leeway_stays_with_an_open_value_until_it_is_overwritten(run, bits):
    assert settle(Trial("", state(a0=NAN), run)).allowed[0].leeway.bits == bits


def latitudes(mnemonic):
    return [commit.latitude for case in cases_of(mnemonic) for commit in case.watched()[1] if commit.latitude]


def test_tile_operations_mark_what_they_leave_open_and_nothing_else():
    assert {each.ulps for each in latitudes("TEXP")} == {1}
    assert any(each.flags & INEXACT for each in latitudes("TADD"))
    assert any(each.flags & INEXACT for each in latitudes("BSTART.TMATMUL"))
    assert any(each.contested for each in latitudes("BSTART.MSCATTER"))
    assert any(each.elements is not None and np.any(each.elements) for each in latitudes("BSTART.MGATHER"))
    assert latitudes("TSQRT") == latitudes("TSEL") == []
