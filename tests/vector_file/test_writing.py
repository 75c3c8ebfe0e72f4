from dataclasses import replace

import numpy as np
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from avs.case import Case, Expectation, Leeway, Tag, Vector
from avs.dut_adapters.device import Request
from avs.dut_adapters.protocol import wire
from avs.model import DATA_TYPES, Fault, FaultCode, Memory, Outcome, State, Tile, Word, assemble
from avs.model.tile.storage import FeatureMap, SharedTile
from avs.vector_file.read import read_vector
from avs.vector_file.write import write_vector

_STATEMENTS = ["BSTART.VEC TADD, U8", "C.B.DIMI 1, ->LB0; C.B.DIMI 2, ->LB1", "C.B.DIMI 4, ->LB2", "add a0, a1, ->t"]

words = st.integers(0, 2**64 - 1)
queues = st.lists(words, max_size=4).map(tuple)
texts = st.text(min_size=1, max_size=12).map(lambda text: " ".join(text.split())).filter(bool)


@st.composite
def tiles(draw):
    dtype = draw(st.sampled_from(list(DATA_TYPES.values())))
    capacity, columns = draw(st.sampled_from([128, 512])), draw(st.sampled_from([1, 4, 16]))
    shape = capacity * 8 // dtype.bits // columns, columns
    data = np.resize(np.array(draw(st.lists(st.integers(0, 2**dtype.bits - 1), min_size=1)), dtype.carrier), shape)
    defined = np.resize(draw(st.lists(st.booleans(), min_size=1)), shape)
    valid = draw(st.integers(0, shape[0])), draw(st.integers(0, columns))
    feature_map = draw(st.sampled_from([None, FeatureMap(), FeatureMap(height=3, transposed=True)]))
    return Tile(dtype, data, defined, valid, capacity, pe_mask=draw(st.integers(1, 15)), feature_map=feature_map)


states = st.builds(
    State,
    tpc=words,
    core_state=words,
    gpr=st.dictionaries(st.integers(1, 23), words, max_size=3).map(lambda gpr: [gpr.get(n, 0) for n in range(24)]),
    t=queues,
    u=queues,
    tiles=st.dictionaries(st.sampled_from([0, 17, 63]), tiles(), max_size=2),
    shared_tiles=st.dictionaries(st.just(255), st.builds(SharedTile, tiles(), st.integers(0, 15), st.booleans())),
    memory=st.dictionaries(st.integers(0, 200), st.binary(max_size=80), max_size=3).map(Memory),
)
faults = st.builds(Fault, st.sampled_from(list(FaultCode)), words)
outcomes = st.builds(Outcome, st.just(2), st.none(), states) | st.builds(Outcome, st.integers(0, 1), faults, states)
cases = st.builds(
    Case,
    texts,
    states,
    st.tuples(
        st.builds(Word, st.integers(0, 2**16 - 1), st.just(2)), st.builds(Word, st.integers(0, 2**32 - 1), st.just(4))
    ),
    st.lists(outcomes.map(Expectation), min_size=1, max_size=2).map(tuple),
    st.sampled_from(["one rule", "null", "a: b # c"]),
    st.frozensets(st.sampled_from(list(Tag)), max_size=2),
)


@settings(max_examples=50, derandomize=True, deadline=None, phases=[Phase.generate])
@given(texts, st.lists(cases, min_size=1, max_size=3, unique_by=lambda case: case.name))
def test_a_written_vector_reads_back_the_same(tmp_path_factory, summary, cases):
    vector, path = Vector("X", summary, tuple(cases)), tmp_path_factory.getbasetemp() / "written.yaml"
    path.write_text(write_vector(vector))
    assert read_vector(path) == vector


@settings(max_examples=50, derandomize=True, deadline=None, phases=[Phase.generate])
@given(states, outcomes)
def test_the_protocol_carries_any_state(state, outcome):
    request = Request("id", state, [Word(1, 2)])
    assert wire.decode_request(wire.encode_request(request)) == request
    assert wire.decode_reply(wire.encode_reply("id", outcome), "id") == outcome


@settings(max_examples=50, derandomize=True, deadline=None, phases=[Phase.generate])
@given(
    tiles(), st.lists(st.sampled_from(_STATEMENTS), min_size=1, max_size=40), st.lists(st.integers(0, 2), min_size=4)
)
def test_cases_that_repeat_themselves_and_each_other_read_back_the_same(tmp_path_factory, tile, statements, choices):
    def case(number, choice):
        state = State(
            gpr=[0, choice + 1, *[0] * 22], tiles={choice: tile, 9: tile}, memory=Memory({0: b"ab" * 9 * choice})
        )
        program = tuple(assemble("\n".join([*statements, "BSTOP"][choice % 2 :])))
        outcome = Outcome(len(program), None, replace(state.copy(), tpc=choice // 2))
        return Case(f"T#1: {'name ' * 12}{number}", state, program, (Expectation(outcome),), f"rule {number // 3}")

    vector = Vector("X", "", tuple(case(*each) for each in enumerate(choices)))
    assert read_vector(tmp_path_factory.getbasetemp(), write_vector(vector).encode()) == vector


def test_what_is_left_open_survives_writing(tmp_path):
    tile = Tile(DATA_TYPES["FP32"], np.ones((8, 4), np.uint32), np.ones((8, 4), bool), (1, 2), 128)
    elements = np.arange(32).reshape(8, 4) == 1
    leeway = Leeway({"a0": 2**64 - 1, "t#2": 0xF, "tpc": 2}, frozenset({0x401}), {"T#1": elements}, {"T#1": 2})
    state = State(t=(1, 2), tiles={0: tile})
    case = Case("open", state, (Word(0, 2),), (Expectation(Outcome(1, None, state), leeway),))
    path = tmp_path / "open.yaml"
    path.write_text(write_vector(Vector("X", "", (case,))))
    ((_, read),) = read_vector(path).cases[0].allowed
    assert (read.bits, read.memory, read.ulps) == (leeway.bits, leeway.memory, leeway.ulps)
    assert (read.elements["T#1"] == elements).all()
