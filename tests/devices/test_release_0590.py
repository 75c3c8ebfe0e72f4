"""The scalar and control instructions of 0.59.0: what changed, and which cases of 0.58.3 still judge a device."""

from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from avs.compare.outcomes import compare
from avs.dut_adapters.target import WHOLE_STATE
from avs.fit import Inapplicable, fit
from avs.model import FaultCode, Reading, Word, assemble, instruction_set, run
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW, UNDERFLOW
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.stimulus.trial import state
from avs.suite.catalog import BUNDLED
from avs.vector_file.read import read_vector

OLD, NEW = "0.58.3", "0.59.0"
ISA = instruction_set(release=NEW)
RNE, DOWN, TOWARD_ZERO = 0, 1, 3
ONE, MINUS_ZERO, GREATEST = 0x3F80_0000, 0x8000_0000, 0x7F7F_FFFF


def computed(line, *operands, mode=RNE, isa=ISA):
    given = state(**dict(zip(("a0", "a1", "a2"), operands, strict=False)))
    given.core_state = mode << ROUNDING_SHIFT
    final = run(given, assemble(f"{line}, ->t", ISA), isa=isa).state
    return final.t[0], final.core_state >> NUMERIC_FLAGS_SHIFT & 0x1F


def failing(mnemonic, *, built, claimed):
    """The vectors of one release that the model of another fails."""
    target, found = replace(WHOLE_STATE, release=claimed), set()
    for path in BUNDLED.glob(f"*/{mnemonic}/*.yaml"):
        for case in read_vector(path).cases:
            with suppress(Inapplicable):
                fitted = fit(case, target, mnemonic)
                found |= {path.stem} if compare(fitted, fitted.on_model(built)) else set()
    return found


@pytest.mark.parametrize(("word", "operand", "result"), [(0x3C00D1EB, 0xC100, 2**64 - 2), (0x1E00D1EB, 0x3C, 1)])
def test_narrow_sources_convert_as_in_upstreams_test(word, operand, result):
    final = run(state(sp=operand), [Word(word, 4)], isa=ISA).state
    assert (final.gpr[3], final.core_state >> NUMERIC_FLAGS_SHIFT) == (result, INEXACT)


@pytest.mark.parametrize(
    ("line", "a", "b", "mode", "result"),
    [
        ("fadd.fs", MINUS_ZERO, MINUS_ZERO, RNE, MINUS_ZERO),
        ("fadd.fs", MINUS_ZERO, 0, RNE, 0),
        ("fsub.fs", MINUS_ZERO, 0, RNE, MINUS_ZERO),
        ("fsub.fs", 0, MINUS_ZERO, RNE, 0),
        ("fadd.fs", ONE, ONE | MINUS_ZERO, RNE, 0),
        ("fadd.fs", ONE, ONE | MINUS_ZERO, DOWN, MINUS_ZERO),
        ("fsub.fs", ONE, ONE, DOWN, MINUS_ZERO),
        ("fadd.fd", 2**63, 2**63, RNE, 2**63),
    ],
)
def test_a_sum_of_zero_has_the_sign_in_upstreams_test_on_every_reading(line, a, b, mode, result):
    for isa in ISA, ISA.variant(readings=Reading):
        assert computed(f"{line} a0, a1", a, b, mode=mode, isa=isa) == (result, 0)


@pytest.mark.parametrize(
    ("line", "operand", "result"),
    [
        ("fcvtz.fs2sb", 0x7FC0_0000, (0, INVALID)),
        ("fcvtz.fs2sb", 0xFF80_0000, (2**64 - 128, INVALID)),
        ("fcvtp.fs2ub", 0x4380_4000, (1, OVERFLOW | INEXACT)),
        ("fcvtz.fs2uh", ONE | MINUS_ZERO, (0xFFFF, OVERFLOW | INEXACT)),
        ("fcvtn.fd2sd", 0x43F0_0000_0000_0001, (4096, OVERFLOW | INEXACT)),
    ],
)
def test_a_conversion_that_does_not_fit_has_one_result(line, operand, result):
    assert computed(f"{line} a0", operand) == result


@pytest.mark.parametrize(
    ("reading", "line", "operands", "mode", "ieee", "asl"),
    [
        (Reading.OVERFLOW_IS_INFINITE, "fadd.fs a0, a0", [GREATEST], TOWARD_ZERO, GREATEST, 0x7F80_0000),
        (Reading.ZERO_IS_POSITIVE, "fmadd.fs a0, a1, a0", [MINUS_ZERO, ONE], RNE, MINUS_ZERO, 0),
        (Reading.ZERO_IS_POSITIVE, "fcvt.fs2fb a0", [0x8000_0001], RNE, 0x80, 0),
    ],
)
def test_the_asl_may_be_followed_where_it_leaves_ieee(reading, line, operands, mode, ieee, asl):
    results = (computed(line, *operands, mode=mode, isa=isa)[0] for isa in (ISA, ISA.variant(readings=[reading])))
    assert tuple(results) == (ieee, asl)


def test_a_result_that_rounding_makes_normal_may_underflow():
    for readings, flags in ([], INEXACT), ([Reading.TINY_BEFORE_ROUNDING], INEXACT | UNDERFLOW):
        assert computed("fcvt.fd2fs a0", 0x380F_FFFF_FFFF_FFFF, isa=ISA.variant(readings=readings)) == (1 << 23, flags)


def test_such_an_underflow_leaves_the_flags_readable():
    words = assemble("C.BSTART.SYS FALL; fcvt.fd2fs a0, ->a1; ssrget CORE_STATE, ->t", ISA)
    outcome = run(state(a0=0x380F_FFFF_FFFF_FFFF), words, isa=ISA.variant(readings=[Reading.TINY_BEFORE_ROUNDING]))
    assert outcome.state.t == ((INEXACT | UNDERFLOW) << NUMERIC_FLAGS_SHIFT,)


def test_a_device_that_follows_the_asl_passes_the_arithmetic_of_the_earlier_release():
    assert not failing("FRECIP", built=ISA.variant(readings=Reading), claimed=NEW)
    assert not failing("FRECIP", built=instruction_set().variant(readings=Reading), claimed=OLD)


@pytest.mark.parametrize("mnemonic", ["PRF", "BSTART.FP", "MSET", "UCVTF"])
def test_a_changed_instruction_passes_only_as_the_release_that_it_was_built_to(mnemonic):
    assert not failing(mnemonic, built=ISA, claimed=NEW)
    assert any("0590" in name for name in failing(mnemonic, built=instruction_set(), claimed=NEW))
    assert failing(mnemonic, built=ISA, claimed=OLD)


def test_a_prefetch_that_upstreams_disassembler_refuses_is_illegal():
    word = Word(0x0620_F009_000E, 6)
    assert run(state(), [word], isa=ISA).fault.code is FaultCode.ILLEGAL_INSTRUCTION
    assert not run(state(), [word]).fault


def test_a_well_placed_barrier_ends_the_reservation():
    program = assemble("lr.d [zero], ->zero; BSTART.SYS FALL; sync.core; BSTOP; sc.d a0, [zero], ->t", ISA)
    assert program[2].bits == 0x0330_A02B
    assert run(state(), program, isa=ISA).state.t == (1,)


def test_a_program_is_assembled_for_the_targets_release(avs):
    Path("claim.yaml").write_text(f"release: {NEW}")
    Path("call.s").write_text("_start: BSTART.STD CALL, f\nBSTOP\nf: C.BSTART.STD FALL\nsb.add [zero], a0\nC.BSTOP\n")
    assert avs("asm", "call.s", "-o", "call.elf").exit_code == 2
    assert avs("asm", "call.s", "-o", "call.elf", "--target", "claim.yaml").exit_code == 0
    assert avs("simulate", "call.elf").exit_code == 0


@pytest.mark.parametrize("mnemonic", ["SYNC.CORE", "FCVTZ", "HL.PRF"])
def test_a_new_or_revised_instruction_is_explained(avs, mnemonic):
    assert avs("explain", mnemonic, "--release", NEW).exit_code == 0
