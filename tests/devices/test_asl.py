"""`asl:`. Most of these need AVS_ASLREF and AVS_PTO_SPEC, the paths of the interpreter and of pto-spec.asl."""

import os
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from avs.dut_adapters.asl.source import prepare
from avs.dut_adapters.device import DeviceUnavailableError, MishapKind, Request, Settings, Unsupported
from avs.dut_adapters.registry import open_device
from avs.model import DATA_TYPES, FaultCode, Layout, Memory, State, Tile, assemble, run
from avs.model.tile.storage import FeatureMap, SharedTile, smallest_tile
from avs.suite.catalog import load_catalog, select

ASLREF, SPEC = os.environ.get("AVS_ASLREF", ""), os.environ.get("AVS_PTO_SPEC", "")
needs_asl = pytest.mark.skipif(not (ASLREF and SPEC), reason="AVS_ASLREF and AVS_PTO_SPEC are not set")


def asl(interpreter=ASLREF, specification=SPEC):
    return "asl:" + shlex.join([interpreter, specification])


def replies(*cases, specification=SPEC):
    device = open_device(asl(specification=specification), Settings())
    try:
        return list(device.run([Request("case", state, assemble(program)) for state, program in cases]))
    finally:
        device.close()


def tile(dtype, shape, valid=None, **descriptor):
    dtype, random = DATA_TYPES[dtype], np.random.default_rng(1)
    data = random.integers(0, 2**dtype.bits, shape, dtype.carrier)
    capacity = max(128, data.size * dtype.bits // 8)
    return Tile(dtype, data, random.random(shape) < 0.8, valid or shape, capacity, **descriptor)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("asl:aslref", "the paths of the interpreter and of pto-spec.asl"),
        ("asl:aslref absent.asl", "cannot read the specification absent.asl"),
        ("asl:aslref other.asl", "is not an assembled pto-spec 0.58.3"),
    ],
)
def test_wrong_paths_are_refused(spec, message):
    Path("other.asl").write_text("constant PTO_FRAME_SP_INDEX = 1;\n")
    with pytest.raises(DeviceUnavailableError, match=message):
        open_device(spec, Settings())


@needs_asl
def test_the_rewritten_specification_passes_a_strict_type_check():
    Path("all.asl").write_text(prepare(Path(SPEC)).text + "constant PTO_MODEL_MEMORY_BYTES = 4096;")
    done = subprocess.run([ASLREF, "--type-check-no-warn", "--no-exec", "all.asl"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@needs_asl
def test_a_whole_state_comes_back_as_it_went_in_and_leaves_nothing_behind():
    image = FeatureMap("NDC1HWC0", *range(2, 19), 2**63, True)
    tiles = [
        tile("PRED", (8, 16), (3, 5)),
        tile("U64", (4, 4), pe_mask=0b1100),
        tile("S4X2", (16, 16), layout=Layout.COLUMN_MAJOR),
        tile("FP32", (32, 16), layout=Layout.ZN),
        tile("FP16", (16, 32), layout=Layout.NZ),
        tile("E2M1X2", (16, 32), (9, 20), layout=Layout.CUBE_M16),
        tile("S8", (32, 16), layout=Layout.CUBE_N8),
        tile("U16", (8, 8), feature_map=image),
    ]
    shared = {255: SharedTile(tile("U8", (4, 128)), 0b1000, False), 0: SharedTile(tile("S32", (8, 16)), 0b1111, True)}
    memory = Memory({3: b"\1\2", 8190: b"\xff\xfe"})
    state = State(
        0x100, 5 << 32 | 2, list(range(24)), (1, 2**64 - 1), (3,), dict(enumerate(tiles)), shared, memory, 8192
    )
    assert replies((state, ""), (State(), "")) == [(0, None, state), (0, None, State())]


@needs_asl
def test_hidden_state_is_restored_and_each_case_has_its_own_memory_size():
    far = State(gpr=[0, 0, 5000, 7] + [0] * 20)
    cases = [
        (State(), "lr.d [a0], ->a1"),
        (State(), "sc.d a1, [a0], ->a2"),
        (State(), "BSTART.VEC TSEL, U8"),
        (State(), "B.DIM zero, 3, ->LB0"),
        (replace(far, memory_size=8192), "sdi a1, [a0, 0]"),
        (far, "sdi a1, [a0, 0]"),
    ]
    outcomes = replies(*cases)
    assert outcomes == [run(state, assemble(program)) for state, program in cases]
    assert [outcome.fault and outcome.fault.code for outcome in outcomes[-2:]] == [None, FaultCode.DATA_PAGE]


@needs_asl
def test_system_registers_and_the_reservation_are_loaded_and_shown():
    state = State(tpc=0x100, system_registers={0: 7, 0xF01: 0x800, 0x3F02: 5, 0x1F05: 9}, reservation=0x240)
    programs = "BSTART.SYS FALL; ssrget THREAD_PTR, ->a0; ssrset a0, ETEMP_ACR0", "BSTART.SYS FALL; ebreak 3"
    assert replies(*[(state, each) for each in programs]) == [run(state, assemble(each)) for each in programs]


def apart(*bases):
    """Each PE has its own base in a0, and its own copy of T#1."""
    state = State(tpc=0x100, memory=Memory({0x200: bytes(range(256))}), tiles={0: smallest_tile([[9, 9]])})
    state.gpr[2], state.pe_gprs = bases[0], {(pe, 2): bases[pe] for pe in (1, 2, 3)}
    for pe in 1, 2, 3:
        state.give_copy(pe, 0, smallest_tile([[pe, 9]]))
    return state


STORE = "BSTART.TSTORE U8; B.IOT T#1, mask=1111, <last>; B.IOR a0; BSTOP"


@needs_asl
def test_pes_that_differ_are_run_one_by_one():
    load = "BSTART.TLOAD U8; B.DIM LB0=2; B.DIM LB2=8; B.IOT mask=1110, <last>, ->U<128B>; B.IOR a0; BSTOP"
    state = apart(0x200, 0x210, 0x220, 0x230)
    loaded, stored = replies((state, load), (state, STORE))
    assert [loaded.state.tiles[16].copy_in(pe).data[0, 0] for pe in range(3)] == [0, 0x10, 0x20]
    assert [loaded, stored] == [run(state, assemble(load)), run(state, assemble(STORE))]


@needs_asl
def test_what_lies_between_pes_is_unsupported():
    peer = "BSTART.GMOV U8; B.IOT T#1, mask=1111, <last>, ->U<128B>; B.IOR a0; BSTOP"
    answers = replies((apart(0, 0, 8, 16), STORE), (apart(0, 8, 16, 4096), STORE), (apart(1, 2, 3, 0), peer))
    for answer, cause in zip(answers, ["stores last", "do not end alike", "GMOV"], strict=True):
        assert cause in answer.why


@needs_asl
def test_an_assertion_is_the_crash_of_one_case_and_a_limit_is_unsupported():
    start = "func BeginArchitecturalInstructionAttempt()\nbegin\n"
    Path("fragile.asl").write_text(Path(SPEC).read_text().replace(start, start + "assert UInt(ReadTPC()) != 64;\n"))
    csel = "csel a0, a1, a2, ->a3"
    states = State(), State(tpc=64), State(memory_size=2**20), State(tpc=8)
    before, crash, too_large, after = replies(*[(state, csel) for state in states], specification="fragile.asl")
    assert (before.state.tpc, after.state.tpc) == (4, 12)
    assert crash.kind is MishapKind.CRASH
    assert "in BeginArchitecturalInstructionAttempt" in crash.why
    assert too_large == Unsupported("the ASL has at most 65536 bytes of memory")


@needs_asl
def test_a_result_that_is_too_large_for_it_is_unsupported():
    load = "BSTART.TLOAD U16; B.DATR ND2N8, Zero; B.DIM LB0=64; B.DIM LB1=259; B.IOR zero, zero"
    (reply,) = replies((State(), f"{load}; B.IOT mask=1000, <last>, ->T<64KB>; BSTOP"))
    assert reply == Unsupported("a predicate or a CUBE tile of the ASL has at most 16384 elements")


@needs_asl
def test_one_interpreter_serves_many_vectors(avs_run):
    Path("counting").write_text(f'#!/bin/sh\necho >> starts\nexec {shlex.quote(ASLREF)} "$@"\n')
    Path("counting").chmod(0o755)
    patterns = "CSEL", "*TSEL-MASK*"
    done = avs_run(asl("./counting"), *patterns, "-n0")
    assert (done.status, done.summary["counts"]["vectors"]["passed"]) == (0, len(select(load_catalog(), patterns)))
    assert done.summary["device"]["version"] == "0.58.3"
    assert "E1, E2, E3" in Path("reports/report.html").read_text()
    assert len(Path("starts").read_text()) == 2  # The first shows that it can start at all.
