"""Where the vectors accept several answers of a scalar instruction, a trace may show any of them, and no other."""

import pytest
from traced import checked, trace_of

from avs.dut_adapters.trace.verdict import Agreement
from avs.model.numerics.control import INEXACT, INVALID, OVERFLOW
from avs.model.state import NUMERIC_FLAGS_SHIFT

OPERANDS = "hl.liu 0x7f800000, ->a0; hl.liu 0x7fc00000, ->a1; hl.liu 0x7fa00000, ->a2; hl.liu 0x3f800001, ->a3"
OPEN = "fmadd.fs zero, a0, a1, ->a4"
READ = "ssrget CORE_STATE, ->s0"
IN_A_BODY = 1 << 4


def passes(body, *values):
    """Whether a trace passes in which the writes to s0 have these values."""
    source = f"C.BSTART.SYS FALL; {OPERANDS}; {body}; C.BSTOP\n"
    rows, values = trace_of(source), list(values)
    (s0,) = {row["wb_rd"] for row in trace_of("addi zero, 1, ->s0")}
    rows = [row | {"wb_data": values.pop(0)} if row["wb_valid"] and row["wb_rd"] == s0 else row for row in rows]
    assert not values
    return isinstance(checked(source, rows), Agreement)


def flags(*each):
    return [bits << NUMERIC_FLAGS_SHIFT for bits in each]


@pytest.mark.parametrize("form", ["fmadd", "fmsub", "fnmadd", "fnmsub"])
def test_zero_times_infinity_plus_a_quiet_nan_may_be_invalid_or_not(form):
    body = f"{form}.fs a0, zero, a1, ->zero; {READ}"
    assert [passes(body, value) for value in flags(INVALID, 0, INEXACT)] == [True, True, False]


@pytest.mark.parametrize(
    "body",
    [
        "fmadd.fs zero, a0, a2, ->a4",
        "fmadd.fs zero, a0, a3, ->a4",
        f"{OPEN}; fmul.fs zero, a0, ->a4",
        f"fmul.fs zero, a0, ->a4; {OPEN}",
        f"{OPEN}; addi zero, 1, ->t; slli t#1, 32, ->t; ssrset t#1, CORE_STATE",
    ],
)
def test_a_flag_that_is_surely_raised_must_show(body):
    assert [passes(f"{body}; {READ}", value) for value in flags(INVALID, 0)] == [True, False]


@pytest.mark.parametrize("first", [INVALID, 0])
def test_a_flag_that_has_been_read_stays_as_it_was_read(first):
    body = f"{OPEN}; {READ}; {READ}"
    assert passes(body, *flags(first, first))
    assert not passes(body, *flags(first, first ^ INVALID))


TRAPPED = f"""
        hl.liu handler, ->t; ssrset t#1, EVBASE_ACR0; {OPEN}; C.BSTOP
        C.BSTART.SYS FALL; ebreak 1; C.BSTOP
handler: C.BSTART.SYS FALL; ssrset zero, CORE_STATE; {READ}; {{saved}}
        hl.liu back, ->t; ssrset t#1, EBARG_TPC_ACR0; acre 0
back:   {READ}
"""


@pytest.mark.parametrize("flag", flags(INVALID, 0))
def test_an_open_flag_is_saved_by_a_trap_and_restored_by_its_return(flag):
    other, saved = flag ^ INVALID << NUMERIC_FLAGS_SHIFT, TRAPPED.format(saved="ssrget ECSTATE_ACR0, ->s0")
    assert passes(TRAPPED.format(saved=""), 0, flag | IN_A_BODY)
    assert not passes(TRAPPED.format(saved=""), *flags(INVALID), flag | IN_A_BODY)
    assert passes(saved, 0, flag | IN_A_BODY, flag | IN_A_BODY)
    assert not passes(saved, 0, flag | IN_A_BODY, other | IN_A_BODY)


FP16_ONE, BF16_ONE, FP16_INFINITY, BF16_INFINITY = 0x3C00, 0x3F80, 0x7C00, 0x7F80


def test_a_destination_may_have_any_format_of_its_width_but_keeps_to_one():
    body = "fcvt.fs2fp16 a3, ->s0; fcvt.fs2fp16 a0, ->s0; fcvt.fs2bf16 a3, ->s0"
    assert passes(body, FP16_ONE, FP16_INFINITY, BF16_ONE)
    assert passes(body, BF16_ONE, BF16_INFINITY, FP16_ONE)
    assert not passes(body, BF16_ONE, FP16_INFINITY, BF16_ONE)
    assert not passes(body, FP16_ONE, BF16_INFINITY, BF16_ONE)
    assert not passes(body, FP16_ONE + 1, FP16_INFINITY, BF16_ONE)


@pytest.mark.parametrize("conversion", ["scvtf.sw2fp16", "ucvtf.uw2fp16"])
def test_the_flags_are_those_of_the_format_that_the_device_has_shown(conversion):
    body, as_bf16 = f"hl.liu 0x100000, ->t; {conversion} t#1, ->s0; {READ}", 0x4980
    assert passes(body, FP16_INFINITY, *flags(OVERFLOW | INEXACT))
    assert passes(body, as_bf16, 0)
    assert not passes(body, as_bf16, *flags(OVERFLOW | INEXACT))
    assert not passes(body, FP16_INFINITY, 0)


def test_the_destination_of_nine_bits_may_hold_any_value_with_any_flags():
    body = f"fcvt.fs2hif4x2 a3, ->s0; {READ}"
    assert passes(body, 0x1FF, *flags(OVERFLOW))
    assert not passes(body, 0x200, *flags(INEXACT))


def test_the_timer_is_pending_by_the_devices_clock():
    def body(deadline):
        look = "ssrget IPENDING_ACR0, ->s0; ssrget TOPEI_ACR0, ->s0"
        return f"hl.lis {deadline}, ->t; ssrset t#1, TIMER_TIMECMP_ACR0; ssrget TIME, ->s0; {look}"

    right = [(1, 0, 0, 0), (1, 0, 0, 1), (1, 1, 2, 1), (900, 900, 2, 1), (900, 899, 0, 0), (-1, 900, 0, 0)]
    wrong = [(1, 1, 0, 0), (900, 900, 0, 0), (900, 0, 2, 0), (900, 0, 4, 1), (-1, 900, 2, 1), (0, 900, 2, 1)]
    assert [each for each in (*right, *wrong) if passes(body(each[0]), *each[1:])] == right
