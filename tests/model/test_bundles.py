import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import DATA_TYPES, FaultCode, State, Tile, assemble, run

START = "BSTART.VEC TSEL, U8"
DIMENSIONS = "B.DIM LB0=16; B.DIM LB1=8; B.DIM LB2=16"
BINDINGS = "B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, last, ->N<128B>"
OPEN = f"{START}; {DIMENSIONS}; {BINDINGS}"


def tile(dtype, data, valid=(8, 16), capacity=128):
    return Tile(DATA_TYPES[dtype], data.astype(np.uint8), np.ones(data.shape, bool), valid, capacity)


def sources(**state):
    counting = np.arange(128).reshape(8, 16)
    return State(
        tiles={0: tile("PRED", counting % 2), 16: tile("U8", counting), 32: tile("U8", counting + 128)}, **state
    )


@pytest.mark.parametrize("end", ["BSTOP", "C.BSTOP", "L.BSTOP", START, "csel a0, a1, a2, ->a3; BSTOP"])
def test_what_commits_a_bundle(end):
    assert 48 not in run(sources(), assemble(OPEN)).state.tiles
    outcome = run(sources(), assemble(f"{OPEN}; {end}"))
    assert outcome.fault is None
    assert outcome.state.tiles[48].data[0, :4].tolist() == [128, 1, 130, 3]


def test_each_bundle_starts_with_an_empty_header_and_takes_the_lowest_free_register():
    assert sorted(run(sources(), assemble(f"{OPEN}; {OPEN}; BSTOP")).state.tiles) == [0, 16, 32, 48, 49]


@pytest.mark.parametrize(
    ("program", "code"),
    [
        ("BSTOP", FaultCode.BUNDLE_CONTROL),
        ("B.DIM LB0=1", FaultCode.BUNDLE_CONTROL),
        (f"{START}; csel a0, a1, a2, ->a3; B.DATR Max", FaultCode.BUNDLE_CONTROL),
        (f"{START}; B.DIM LB0=1; C.B.DIMI 1, ->LB0", FaultCode.BUNDLE_CONTROL),
        (f"{START}; B.IOS S1, mask=1111; B.IOS S1, mask=1111", FaultCode.BUNDLE_CONTROL),
        (f"{START}; B.IOT T#1, mask=1111; B.IOS S1, mask=1000", FaultCode.TILE_LEGALITY),
        (START + "; B.IOT T#1, mask=1111" * 17, FaultCode.TILE_LEGALITY),
        (f"{OPEN}; B.IOT T#1, mask=1111", FaultCode.BUNDLE_CONTROL),
        (f"{OPEN}; BSTART.TEPL 0, 5, U8", FaultCode.ILLEGAL_INSTRUCTION),
    ],
)
def test_a_misplaced_last_word_faults_and_leaves_no_effect(program, code):
    words = assemble(program)
    outcome = run(sources(), words)
    assert (outcome.retired, outcome.fault.code) == (len(words) - 1, code)
    assert outcome.state.tiles == sources().tiles


def test_a_trap_after_the_commit_keeps_the_result():
    outcome = run(sources(), assemble(f"{START}; B.CATR trap; {DIMENSIONS}; {BINDINGS}; BSTOP"))
    assert outcome.fault == (FaultCode.BUNDLE_POST_COMMIT, 32)
    assert 48 in outcome.state.tiles


@pytest.mark.parametrize(("capacity", "fits"), [(4 * 4 * 128, True), (4 * 4 * 128 - 1, False)])
def test_a_tile_takes_its_capacity_in_every_pe(capacity, fits):
    fault = run(sources(tile_capacity=capacity), assemble(f"{OPEN}; BSTOP")).fault
    assert fault is None if fits else fault.code is FaultCode.TILE_ALLOCATION


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(1, 256), st.integers(1, 256), st.integers(0, 2**32))
def test_selection_on_the_largest_tile_under_a_tightly_packed_predicate(rows, columns, seed):
    mask, a, b = (np.random.default_rng(seed + n).integers(top, size=(256, 256)) for n, top in enumerate((2, 256, 256)))
    valid = rows, columns
    tiles = {0: tile("PRED", mask, valid, 8192), 16: tile("U8", a, valid, 65536), 32: tile("U8", b, valid, 65536)}
    program = f"{START}; B.DATR Max; B.DIM LB0={columns}; B.DIM LB1={rows}; B.DIM LB2=256; {BINDINGS}; BSTOP"
    state = State(tiles=tiles, tile_capacity=2**20)

    expected = np.full((256, 256), 255)
    expected[:rows, :columns] = (mask * a + (1 - mask) * b)[:rows, :columns]
    assert run(state, assemble(program.replace("128B", "64KB"))).state.tiles[48] == tile("U8", expected, valid, 65536)
