"""The TLSU's array code, against a reading of the same rules one element at a time."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import DATA_TYPES, FaultCode, Memory, State, Tile, assemble, run

SEEDED = settings(derandomize=True, max_examples=60, deadline=None)
BASE = 0x400


def start(seed, base=BASE, stride=0, size=4096, **tiles):
    state = State(memory=Memory({0: np.random.default_rng(seed).bytes(size)}), memory_size=size)
    state.gpr[2:4] = base, stride % 2**64
    state.tiles = {"TUM".index(hand) * 16: each for hand, each in tiles.items()}
    return state


def tile(name, values, columns=16, capacity=2048):
    dtype, values = DATA_TYPES[name], np.asarray(values)
    data = np.zeros((capacity * 8 // dtype.bits // columns, columns), dtype.carrier)
    data[: len(values), : values.shape[1]] = values
    return Tile(dtype, data, np.ones(data.shape, bool), values.shape, capacity)


def bundle(opening, rows, columns, *lines, physical=16):
    dimensions = f"B.DIM LB0={columns}; B.DIM LB1={rows}; B.DIM LB2={physical}"
    return assemble("; ".join([f"BSTART.{opening}", dimensions, *lines, "BSTOP"]))


def as_number(memory):
    return int.from_bytes(memory.read(0, 4096), "little")


@SEEDED
@given(st.sampled_from(["U4X2", "U8", "U16", "U64"]), st.integers(1, 8), st.integers(1, 16), st.integers(-12, 40))
def test_strided_rows_are_loaded_and_stored_even_where_they_overlap(name, rows, columns, step):
    bits = DATA_TYPES[name].bits
    stride, mask = step * max(bits // 8, 1), (1 << bits) - 1
    shifts = [[8 * (BASE + row * stride) + column * bits for column in range(columns)] for row in range(rows)]
    state = start(1, stride=stride)
    held = as_number(state.memory)

    load = bundle(f"TLOAD {name}", rows, columns, "B.IOT mask=1111, last, ->T<2KB>", "B.IOR a0, a1")
    loaded = run(state, load).state.tiles[0]
    assert loaded.data[loaded.region].tolist() == [[held >> shift & mask for shift in row] for row in shifts]

    values = np.random.default_rng(2).integers(mask, size=(rows, columns), dtype=np.uint64)
    for shift, value in zip(np.ravel(shifts).tolist(), values.ravel().tolist(), strict=True):
        held = held & ~(mask << shift) | value << shift
    store = bundle(f"TSTORE {name}", rows, columns, "B.IOT T#1, mask=1111, last", "B.IOR a0, a1")
    assert as_number(run(start(1, stride=stride, T=tile(name, values)), store).state.memory) == held


@SEEDED
@given(st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=1, max_size=16))
def test_lanes_that_swap_one_address_take_turns_in_order(lanes):
    places, expected, replacements = ([column] for column in zip(*lanes, strict=True))
    state = start(0, T=tile("U32", places), U=tile("U8", expected), M=tile("U8", replacements))
    held, seen = [0, 1, 2], []
    state.memory.write(BASE, bytes(held))
    for place, wanted, replacement in lanes:
        seen.append(held[place])
        held[place] = replacement if held[place] == wanted else held[place]

    bindings = "B.IOT T#1, U#1, mask=1000", "B.IOT M#1, mask=1000, last, ->N<128B>", "B.IOR a0"
    after = run(state, bundle("MGATHER.CAS U8", 1, len(lanes), *bindings)).state
    assert after.tiles[48].data[0, : len(lanes)].tolist() == seen
    assert list(after.memory.read(BASE, 3)) == held


def test_each_lane_of_a_four_bit_index_tile_has_its_own_element():
    state = start(3, T=tile("S4X2", [[7, 8, 15, 1]]))
    gather = bundle("MGATHER U8", 1, 4, "B.IOT T#1, mask=1111, last, ->N<128B>", "B.IOR a0")
    expected = [state.memory.read(BASE + index, 1)[0] for index in (7, -8, -1, 1)]
    assert run(state, gather).state.tiles[48].data[0, :4].tolist() == expected


def test_the_largest_shared_tile_goes_through_memory_whole():
    size = 256 * 1024
    state = replace(start(4, base=0, stride=512, size=2 * size), tile_capacity=4 * size)
    state.gpr[4] = size
    load = bundle("TLOAD U4X2", 512, 1024, "B.IOS mask=1111, ->S9<256KB>", "B.IOR a0, a1", physical=1024)
    store = bundle("TSTORE U4X2", 512, 1024, "B.IOS S9, mask=1111", "B.IOR a2, a1", physical=1024)
    assert run(state, [*load, *store]).state.memory.read(size, size) == state.memory.read(0, size)


@pytest.mark.parametrize(("base", "fault"), [(97, None), (98, FaultCode.DATA_PAGE)])
def test_a_store_may_end_a_memory_that_is_no_whole_number_of_lines(base, fault):
    state = start(5, base=base, size=100, T=tile("U8", [[1, 2, 3]]))
    outcome = run(state, bundle("TSTORE U8", 1, 3, "B.IOT T#1, mask=1111, last", "B.IOR a0, a1"))
    assert (outcome.fault and outcome.fault.code) == fault
    assert outcome.state.memory.read(97, 3) == (state.memory.read(97, 3) if fault else bytes([1, 2, 3]))


def test_a_shared_move_that_names_no_type_takes_its_sources():
    source = tile("S16", [[1, 2, 3]])
    program = assemble("""
        BSTART.TMOV.L2S.PUBLISH DTYPE_NONE; B.IOS mask=1111, ->S0<2KB>; B.IOT T#1, mask=1111, last
        BSTART.TMOV.S2L.BROADCAST DTYPE_NONE; B.IOS S0, mask=1111; B.IOT mask=1111, last, ->N<2KB>; BSTOP
    """)
    assert run(start(6, T=source), program).state.tiles[48] == source


def test_a_shared_transfer_faults_at_its_first_element_by_rows_whichever_pe_owns_it():
    """Each PE owns two columns. The first goes astray in the second row, and the last in the first row."""
    state = State(gpr=[0, 0, 0x200, 5000] + [0] * 20, pe_gprs={(3, 2): 0x2000})
    program = "BSTART.TLOAD U8; B.DATR ND2DN; B.DIM LB0=8; B.DIM LB1=2; B.DIM LB2=8; B.IOS mask=1111, ->S0<128B>"
    assert run(state, assemble(f"{program}; B.IOR a0, a1; BSTOP")).fault == (FaultCode.DATA_PAGE, 0x2006)
