"""The system registers, the reservation and the PEs, in a vector and on the wire."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.case import RESERVATION, Case, Expectation, Vector
from avs.dut_adapters.device import Request
from avs.dut_adapters.protocol import wire
from avs.errors import InputError
from avs.model import Outcome, State, assemble
from avs.model.system.registers import hold, stored_registers, system_registers
from avs.model.tile.storage import smallest_tile
from avs.vector_file.read import read_vector
from avs.vector_file.write import write_vector

seeded = settings(max_examples=100, derandomize=True, deadline=None)
words, pes = st.sampled_from([0, 3]) | st.integers(0, 2**64 - 1), st.integers(1, 3)
PROGRAM = assemble("addi zero, 0, ->zero")


@st.composite
def states(draw, tpc=0x100, owned=((1, 2), (3, 23))):
    state = State(tpc=tpc, tiles={17: smallest_tile([[1, 2]])}, pe_gprs={key: draw(words) for key in owned})
    for name, value in draw(st.dictionaries(st.sampled_from(sorted(stored_registers())), words, max_size=4)).items():
        hold(state, stored_registers()[name], value)
    state.reservation = draw(st.none() | words.map(lambda address: address & ~63))
    for pe, element in draw(st.dictionaries(pes, st.integers(0, 3))).items():
        state.give_copy(pe, 17, smallest_tile([[1, element]]))
    return state


@seeded
@given(states() | states(owned=()))
def test_a_state_survives_the_wire_in_both_directions(state):
    request, outcome = Request("c", state, PROGRAM, 2), Outcome(1, None, state)
    assert wire.decode_request(wire.encode_request(request)) == request
    assert wire.decode_reply(wire.encode_reply("c", outcome), "c") == outcome


@seeded
@given(before=states(), after=states(tpc=0x104))
def test_a_case_survives_its_file(tmp_path_factory, before, after):
    names = {system_registers()[address].name for address in {*before.system_registers, *after.system_registers}}
    expected = (Expectation(Outcome(1, None, after)),)
    case = Case("c", before, tuple(PROGRAM), expected, hidden=frozenset({*names, RESERVATION}))
    path = tmp_path_factory.getbasetemp() / "optional-state.yaml"
    path.write_text(write_vector(Vector("MY-1", "", (case,))))
    assert read_vector(path).cases == (case,)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ({"system_registers": {"0x7": "0x1"}}, "no system register at 0x7"),
        ({"system_registers": {"THREAD_PTR": "0x1"}}, "'THREAD_PTR' is not a 0x hex word"),
        ({"system_registers": {"0x0": "0x1", "0x00": "0x2"}}, "the same address"),
        ({"reservation": 64}, "$.state.reservation"),
        ({"pes": {"0": {"gpr": {"2": "0x1"}}}}, "$.state.pes"),
        ({"pes": {"1": {"gpr": {"0": "0x1"}}}}, "is always zero"),
    ],
)
def test_a_wrong_answer_is_refused_with_its_cause(state, cause):
    with pytest.raises(wire.ProtocolError, match=re.escape(cause)):
        wire.decode_reply(json.dumps({"id": "c", "retired": 1, "fault": None, "state": state}).encode(), "c")


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("system_registers: {THREAD_PRT: 1}", "THREAD_PTR"),
        ("system_registers: {CYCLE: 1}", "that holds a value"),
        ("reservation: yes", "not an integer"),
        ("pes: {4: {a0: 1}}", "1 to 3"),
        ("pes: {1: {tiles: {T#1: {dtype: U8, rows: [1]}}}}", "allocated"),
        ("tiles: {T#1: {dtype: S8, rows: [1]}}, pes: {1: {tiles: {T#1: {dtype: U8, rows: [1]}}}}", "its elements"),
    ],
)
def test_a_wrong_vector_is_refused_with_its_line_and_cause(tmp_path, state, cause):
    path = tmp_path / "wrong.yaml"
    path.write_text(f"id: MY-1\ngiven: {{{state}}}\ncases: [{{name: c, run: C.BSTOP, expect: {{}}}}]")
    with pytest.raises(InputError, match=f"wrong.yaml:2.*{cause}"):
        read_vector(path)
