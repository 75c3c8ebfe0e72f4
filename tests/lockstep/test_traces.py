"""Right traces pass however they are written, and wrong ones fail at the line that is wrong."""

import itertools
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from traced import EVERYTHING, checked, form_of, image_of, is_idle_marker, lines_from, place_of, trace_of

from avs.dut_adapters.trace.check import check_trace
from avs.dut_adapters.trace.verdict import Agreement, Aspect, Divergence
from avs.model import Reading
from avs.model.forms import Edge

RIGHT = trace_of(EVERYTHING)
GUARDED = {
    "wb_valid": ["wb_rd", "wb_data"],
    "mem_valid": ["mem_is_store", "mem_addr", "mem_wdata", "mem_rdata", "mem_size"],
    "trap_valid": ["trap_cause", "traparg0"],
}
seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def idle_fields(row):
    return [name for valid, names in GUARDED.items() if not row[valid] for name in names]


def each_row(rewrite):
    return lambda rows: [row | rewrite(row) for row in rows]


def without(*names):
    return lambda rows: [{name: row[name] for name in row if name not in names} for row in rows]


def leaving_out(*edges):
    return lambda rows: [row for row in rows if not (is_idle_marker(row) and form_of(row).edge in edges)]


def pointing_past_markers(rows):
    rows = [row for row in rows if not is_idle_marker(row)]
    return [row | {"next_pc": after["pc"]} for row, after in itertools.pairwise([*rows, {"pc": RIGHT[-1]["next_pc"]}])]


def transfers_on_the_next_start(rows):
    for row in rows:
        after = row["pc"] + row["len"]
        if form_of(row).edge is Edge.STOP and row["next_pc"] != after:
            yield row | {"next_pc": after}
            yield row | {"pc": after, "insn": 0x0800, "len": 2}
        else:
            yield row


def fused_calls(rows):
    at = place_of(rows, "C.SETRET")
    start, second = rows[at - 1 : at + 1]
    fused = second | {"pc": start["pc"], "insn": second["insn"] << 16 | start["insn"], "len": 4}
    return [*rows[: at - 1], fused, *rows[at + 1 :]]


def last_result_only(rows):
    return [row for row in rows if not (row["wb_valid"] and row["next_pc"] == row["pc"] and is_multiply(row))]


def is_multiply(row):
    return form_of(row).mnemonic in ("HL.MUL", "HL.DIV")


def only_the_stores_of_a_copy(rows):
    return [row for row in rows if form_of(row).mnemonic != "MCOPY" or row["mem_is_store"]]


def a_row_for_each_byte(rows):
    for row in rows:
        size = row["mem_size"] if form_of(row).mnemonic == "MSET" else 0
        for at in range(size):
            byte = {"mem_addr": row["mem_addr"] + at, "mem_size": 1, "mem_wdata": row["mem_wdata"] & 0xFF}
            yield row | byte | ({"next_pc": row["pc"]} if at < size - 1 else {})
        if not size:
            yield row


def frames_as_made_up_words(rows):
    for row in rows:
        if form_of(row).mnemonic == "FENTRY":
            if row["wb_valid"]:
                yield row | {"wb_valid": 0, "mem_valid": 0}
            yield row | {"insn": 0x3059, "template_kind": 1}
        else:
            yield row


def as_in_the_published_samples(rows):
    names = {"wb_valid": "dst0_valid", "wb_rd": "dst0_value", "wb_data": "dst0_data"}
    return [{names.get(name, name): value for name, value in row.items()} | {"len": 8 * row["len"]} for row in rows]


PRODUCERS = {
    "the model": list,
    "extra fields": each_row(lambda row: {"op_name": "OP", "lanes": [1, {"pc": 2}], "schema_version": "1.3"}),
    "garbage while not valid": each_row(lambda row: dict.fromkeys(idle_fields(row), 0xDEAD)),
    "no numbers while not valid": each_row(lambda row: dict.fromkeys(idle_fields(row), "x")),
    "no fields while not valid": lambda rows: [without(*idle_fields(row))([row])[0] for row in rows],
    "only the schema's fields": without("mem_is_store", "traparg0"),
    "no next_pc": without("next_pc", "cycle"),
    "hex strings": each_row(lambda row: {name: hex(value) for name, value in row.items()}),
    "signed numbers": each_row(lambda row: {"wb_data": row["wb_data"] - (row["wb_data"] >> 63 << 64)}),
    "booleans": each_row(lambda row: {name: bool(row[name]) for name in GUARDED}),
    "upper bits of narrow data": each_row(
        lambda row: {name: row[name] | (2**64 - (1 << 8 * row["mem_size"])) for name in ("mem_wdata", "mem_rdata")}
    ),
    "bytes fetched after the word": each_row(lambda row: {"insn": row["insn"] | 0xAB << 8 * row["len"]}),
    "a cause above the trap number": each_row(lambda row: {"trap_cause": row["trap_cause"] | 0x300}),
    "writes to zero": each_row(
        lambda row: {"wb_valid": 1, "wb_data": 6} if form_of(row).mnemonic == "ADD" and not row["wb_valid"] else {}
    ),
    "no starts": leaving_out(Edge.START),
    "no stops": leaving_out(Edge.STOP),
    "no markers": leaving_out(Edge.START, Edge.STOP),
    "next_pc past the markers": pointing_past_markers,
    "transfers on the next start": transfers_on_the_next_start,
    "fused calls": fused_calls,
    "one of two results": last_result_only,
    "only the stores of a copy": only_the_stores_of_a_copy,
    "a row for each byte": a_row_for_each_byte,
    "frames as made-up words": frames_as_made_up_words,
    "the published samples": as_in_the_published_samples,
    "rows past the end": lambda rows: [*rows, rows[0] | {"pc": rows[-1]["next_pc"]}, b'{"pc": 1,, }\n'],
    "noise": lambda rows: [
        line for row in rows for line in (b"UVM_INFO {caf\xe9}\n", b"\n", b'{"type":"note"}\n', row)
    ],
    "CRLF and a BOM": lambda rows: [
        b"\xef\xbb\xbf"[: 3 * (not at)] + line[:-1] + b"\r\n" for at, line in enumerate(lines_from(rows))
    ],
    "no last line end": lambda rows: [*rows[:-1], lines_from(rows)[-1].strip()],
    "a cut-off line past the end": lambda rows: [*rows, b'{"cycle": 9, "pc": 65'],
}


@pytest.mark.parametrize("producer", PRODUCERS)
def test_a_right_trace_passes_as_each_producer_writes_it(producer):
    rows = list(PRODUCERS[producer](RIGHT))
    assert rows != RIGHT or producer in ("the model", "booleans")
    verdict = checked(EVERYTHING, rows)
    assert isinstance(verdict, Agreement), (verdict.line, verdict.difference)
    assert verdict.executed == checked(EVERYTHING, RIGHT).executed


@seeded
@given(st.data())
def test_any_markers_may_be_left_out_but_nothing_else(data):
    markers = [at for at, row in enumerate(RIGHT[:-1]) if is_idle_marker(row)]
    left_out = data.draw(st.sets(st.sampled_from(markers)))
    rows = [row for at, row in enumerate(RIGHT) if at not in left_out]
    assert isinstance(checked(EVERYTHING, rows), Agreement)
    lost = data.draw(st.sampled_from([row["pc"] for row in rows if not is_idle_marker(row)]))
    assert isinstance(checked(EVERYTHING, [row for row in rows if row["pc"] != lost]), Divergence)


def fields_that_count(row):
    """Each with how many of its bits do."""
    counted = {"pc": 32, "insn": 8 * row["len"], "wb_valid": 1, "trap_valid": 1}
    if row["wb_valid"]:
        counted |= {"wb_rd": 5, "wb_data": 64}
    if row["mem_valid"]:
        counted |= {"mem_addr": 64, "mem_wdata" if row["mem_is_store"] else "mem_rdata": 8 * row["mem_size"]}
    if row["trap_valid"]:
        counted |= {"trap_cause": 8, "traparg0": 64}
    elif row["mem_is_store"] or not row["mem_valid"] or form_of(row).mnemonic == "LBI":
        counted |= {"mem_valid": 1}
    if form_of(row).mnemonic == "ADD" and not row["wb_valid"]:
        del counted["wb_valid"]
    return counted


@settings(seeded, max_examples=600)
@given(st.data())
def test_a_wrong_bit_fails_at_its_instruction(data):
    at = data.draw(st.integers(0, len(RIGHT) - 1))
    name, bits = data.draw(st.sampled_from(sorted(fields_that_count(RIGHT[at]).items())))
    wrong = RIGHT[at] | {name: RIGHT[at][name] ^ 1 << data.draw(st.integers(0, bits - 1))}
    verdict = checked(EVERYTHING, [*RIGHT[:at], wrong, *RIGHT[at + 1 :]])
    assert isinstance(verdict, Divergence)
    assert at + 1 == verdict.line or RIGHT[verdict.line - 1]["pc"] == RIGHT[at]["pc"]


@pytest.mark.parametrize("at", [at for at, row in enumerate(RIGHT) if row["next_pc"] != row["pc"]])
def test_a_wrong_next_pc_a_repeated_row_and_an_early_end_each_fail_there(at):
    def divergence(rows):
        verdict = checked(EVERYTHING, rows)
        return verdict.line, verdict.difference.aspect

    assert divergence([*RIGHT[:at], RIGHT[at] | {"next_pc": 0x500}, *RIGHT[at + 1 :]]) == (at + 1, Aspect.PATH)
    assert divergence([*RIGHT[: at + 1], *RIGHT[at:]]) == (at + 2, Aspect.PATH)
    assert divergence(RIGHT[:at])[0] in (at, at + 1)


@pytest.mark.parametrize("at", [at for at, row in enumerate(RIGHT) if row["mem_is_store"] and row["mem_valid"]])
def test_no_store_may_be_lost_or_made_twice(at):
    assert isinstance(checked(EVERYTHING, RIGHT[:at] + RIGHT[at + 1 :]), Divergence)
    assert isinstance(checked(EVERYTHING, RIGHT[: at + 1] + RIGHT[at:]), Divergence)


def test_a_trace_that_has_shown_both_results_must_go_on_doing_so():
    second = [at for at, row in enumerate(RIGHT) if form_of(row).mnemonic == "HL.MUL"][2]
    verdict = checked(EVERYTHING, RIGHT[:second] + RIGHT[second + 1 :])
    assert (verdict.line, verdict.difference.aspect) == (second + 1, Aspect.RESULT)


def test_partial_stores_pass_only_on_request_and_are_counted():
    rows = [row for row in RIGHT if form_of(row).mnemonic != "HL.SDIP" or row["next_pc"] != row["pc"]]
    assert checked(EVERYTHING, rows).difference.aspect is Aspect.STORE
    assert checked(EVERYTHING, rows, all_stores=False).partly_shown == 3


def test_unknown_bits_in_a_result_are_the_devices_fault():
    lines = lines_from(RIGHT)
    lines[1] = lines[1].replace(b'"wb_data": %d' % RIGHT[1]["wb_data"], b'"wb_data": X')
    verdict = checked(EVERYTHING, lines)
    assert (verdict.line, verdict.difference.aspect) == (2, Aspect.UNKNOWN)


def test_a_divergence_has_the_models_commit_and_state_and_reads_no_further():
    at = place_of(RIGHT, "SBI")
    lines = iter(lines_from([*RIGHT[:at], RIGHT[at] | {"mem_wdata": 1}, *RIGHT[at + 1 :]]))
    verdict = check_trace(image_of(EVERYTHING), lines)
    assert (verdict.row.mem_wdata, verdict.commit.address, verdict.executed) == (1, RIGHT[at]["pc"], at)
    assert verdict.state.memory.read(0x20000, 1) == bytes([-77 & 0xFF])
    assert [producer.line for _, producer in verdict.sources] == [at, 6]
    assert len(list(lines)) == len(RIGHT) - at - 1


CLOCK = """
        C.BSTART.SYS FALL
        ssrget  CYCLE, ->a0
        addi    a0, 1, ->t
        C.BSTOP
        C.BSTART.STD FALL
        addi    t#1, 1, ->a1
        addi    a1, 1, ->a2
        C.BSTOP
"""


def with_results(rows, *values):
    values = iter(values)
    return [row | {"wb_data": next(values)} if row["wb_valid"] else row for row in rows]


def test_an_open_result_is_taken_from_the_device_and_what_follows_is_held_to_it():
    rows = trace_of(CLOCK)
    assert checked(CLOCK, with_results(rows, 500, 501, 502, 503)).open_results == 1
    assert checked(CLOCK, with_results(rows, 500, rows[2]["wb_data"], 4, 5)).line == 3


@pytest.mark.parametrize(
    ("operation", "right", "wrong"),
    [
        ("fexp.fs a0", [0x402D_F853, 0x402D_F854, 0x402D_F855], [0x402D_F852, 0x402D_F856]),
        ("fnmsub.fs a0, a0, a0", [0, 1 << 31], [1]),
        ("fmsub.fs a0, a0, a0", [0], [1 << 31]),
    ],
)
def test_a_scalar_result_may_be_any_that_the_vectors_allow(operation, right, wrong):
    source = f"C.BSTART.STD FALL; hl.liu 0x3f800000, ->a0; {operation}, ->a1; C.BSTOP\n"
    verdicts = [checked(source, with_results(trace_of(source), 0x3F80_0000, value)) for value in (*right, *wrong)]
    assert list(map(type, verdicts)) == [Agreement] * len(right) + [Divergence] * len(wrong)


def test_a_device_may_follow_another_reading_but_is_then_held_to_it():
    rows = trace_of(CLOCK)
    assert Reading.ENDED_QUEUES_READ_ZERO in checked(CLOCK, with_results(rows, 500, 501, 1, 2)).readings
    assert checked(CLOCK, with_results(rows, 500, 501, 1, 503)).line == 7
    assert checked(CLOCK, with_results(rows, 500, 501, 7, 8)).line == 6


def test_a_device_cannot_change_its_reading_on_the_way():
    source = CLOCK.replace("addi    a1, 1, ->a2", "C.BSTOP; C.BSTART.STD FALL; addi t#1, 1, ->a2")
    assert checked(source, with_results(trace_of(source), 500, 501, 502, 1)).line == 9


EXPONENTS = """
        C.BSTART.STD FALL
        hl.liu  numbers, ->a0
        addi    zero, 8, ->a1
        C.BSTOP
        BSTART.TLOAD FP32; B.DIM LB0=2; B.DIM LB1=1; B.IOT mask=1000, <last>, ->T<128B>; B.IOR a0, a1; BSTOP
        BSTART.SFU TEXP, FP32; B.DIM LB0=2; B.DIM LB1=1; B.IOT T#1, mask=1000, <last>, ->T<128B>; BSTOP
        BSTART.TSTORE FP32; B.DIM LB0=2; B.DIM LB1=1; B.IOT T#1, mask=1000, <last>; B.IOR a0, a1; BSTOP
        .data
numbers: .word  0x3fc00000, 0x40200000
"""


@pytest.mark.parametrize(("error", "kind"), [(0, Agreement), (1, Agreement), (2, Divergence)])
def test_a_stored_approximation_may_be_one_value_off(error, kind):
    *rows, store = trace_of(EXPONENTS)
    assert isinstance(checked(EXPONENTS, [*rows, store | {"mem_wdata": store["mem_wdata"] + error}]), kind)


GATHER = """
        C.BSTART.STD FALL
        hl.liu  offsets, ->a0
        addi    zero, 16, ->a1
        C.BSTOP
        BSTART.TLOAD U32; B.DIM LB0=2; B.DIM LB1=1; B.IOT mask=1000, <last>, ->T<128B>; B.IOR a0, a1; BSTOP
        BSTART.VEC TCMPS, U32; B.DATR Zero, LT; B.DIM LB0=2; B.DIM LB1=1; B.IOR a1
        B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
        BSTART.MGATHER.MASK U32; B.DIM LB0=2; B.DIM LB1=1; B.IOT T#1, U#1, mask=1000, <last>, ->T<128B>; B.IOR a0; BSTOP
        {between}
        BSTART.TSTORE U32; B.DIM LB0=2; B.DIM LB1=1; B.IOT T#1, mask=1000, <last>; B.IOR a0, a1; BSTOP
        .data
offsets: .word  4, 77
"""
DOUBLING = "BSTART.VEC TADD, U32; B.DIM LB0=2; B.DIM LB1=1; B.IOT T#1, T#1, mask=1000, <last>, ->T<128B>; BSTOP"


@pytest.mark.parametrize("between", ["", DOUBLING])
def test_a_lane_that_is_left_open_may_hold_anything_but_excuses_no_other(between):
    source = GATHER.format(between=between)
    *rows, store = trace_of(source)
    assert checked(source, [*rows, store | {"mem_wdata": store["mem_wdata"] + (6 << 32)}]).open_results == 1
    assert checked(source, [*rows, store | {"mem_wdata": store["mem_wdata"] + 1}]).difference.aspect is Aspect.STORE


def test_the_marker_that_stores_a_tile_cannot_be_left_out():
    rows = [row for row in trace_of(EXPONENTS) if form_of(row).edge is not Edge.STOP]
    assert isinstance(checked(EXPONENTS, rows), Divergence)


def test_a_loop_of_empty_bundles_does_not_hang_the_check():
    source = "C.BSTART.STD FALL; addi zero, 1, ->a0; 1: C.BSTART DIRECT, 1b; C.BSTOP; cross_model_stop = 2"
    rows = [{"pc": 0x10002, "insn": 0x00100115, "len": 4, "wb_valid": 1, "wb_rd": 2, "wb_data": 1}]
    assert checked(source, rows).difference.aspect is Aspect.ENDED


def test_memory_does_not_grow_with_the_trace():
    def peak(passes):
        source = f"addi zero, {passes}, ->a0; 1: C.BSTART COND, 1b; subi a0, 1, ->a0; setc.ne a0, zero; C.BSTOP"
        image, lines = image_of(source), lines_from(trace_of(source))
        tracemalloc.start()
        assert isinstance(check_trace(image, lines), Agreement)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(2000) < peak(20) + 20_000
