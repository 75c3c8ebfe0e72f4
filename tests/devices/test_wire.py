"""What a device may write, and what `avs serve` makes of any line."""

import json
from functools import cache
from io import BytesIO

import pytest
from checkout import one_in
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.dut_adapters.builtin import ModelDevice
from avs.dut_adapters.device import Declined, Request
from avs.dut_adapters.protocol import wire
from avs.dut_adapters.protocol.server import serve
from avs.model import DATA_TYPES, Layout, Outcome, assemble
from avs.model.tile.storage import FeatureMap
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector

TILE = (
    '{"dtype": "PRED", "layout": "RowMajor", "capacity": 128, "pe_mask": "1111", "shape": [1, 4], "valid": [1, 3],'
    ' "data": "05", "defined": "07"}'
)
ANSWER = (
    '{"id": "c", "retired": 1, "fault": {"code": "Assert", "address": "0x10"},'
    f' "state": {{"tpc": "0x1a", "gpr": {{"5": "0xaa"}}, "memory": {{"0x40": "ab00cd"}}, "tiles": {{"0": {TILE}}}}}}}'
)
seeded = settings(max_examples=300, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0x1a", "0X000000000000001A"),
        ('"5":', '"0": "0x0", "7": "0x00", "5":'),
        ('"0x40": "ab00cd"', '"0x42": "CD00", "0x3f": "00AB"'),
        ('"data": "05", "defined": "07"', '"data": "fd", "defined": "f7"'),
        ('"retired"', '"cycles": [1.5, {}], "error": null, "unsupported": null, "retired"'),
        ('"code"', '"trap": 52, "code"'),
        ("}}}", "}}} \r"),
    ],
)
def test_an_answer_may_be_spelt_in_any_way_that_means_the_same(old, new):
    respelt = ANSWER.replace(old, new)
    assert respelt != ANSWER
    assert wire.decode_reply(respelt.encode(), "c") == wire.decode_reply(ANSWER.encode(), "c")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"retired": 1', '"retired": 0, "retired": 1', "'retired' is repeated"),
        ('"5":', '"5": "0xbb", "\\u0035":', "'5' is repeated"),
        ('"5":', '"05": "0xbb", "5":', "gpr"),
        ('"0x40":', '"0x040": "ff", "0x40":', "overlaps"),
        ('"retired": 1', '"retired": true', "got `bool`"),
        ('"retired": 1', '"retired": 1.0', "got `float`"),
        ('"code"', '"trap": 4, "code"', "not trap 4"),
        ('"id": "c"', '"id": null, "error": "no such key"', "no such key"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_answer_is_refused(old, new, cause):
    with pytest.raises(wire.ProtocolError, match=cause):
        wire.decode_reply(ANSWER.replace(old, new).encode(), "c")


def test_an_unknown_lack_is_answered_with_the_known_ones():
    with pytest.raises(wire.ProtocolError, match=r"'magic'.*may lack definedness, faults"):
        wire.decode_hello(b'{"protocol": 1, "name": "sim", "lacks": ["magic"]}')


def served(line, device=None):
    """The answer to a line, after which the server must still answer the next."""
    responses = BytesIO()
    serve(device or ModelDevice(), BytesIO(line + b'\n{"id": "next", "program": []}\n'), responses)
    _, answer, following = responses.getvalue().splitlines()
    assert isinstance(wire.decode_reply(following, "next"), Outcome)
    return answer


@cache
def legal_requests():
    names = "CSEL TSEL TIMG2COL TLOAD TSTORE TMATMUL TCVT TSORT TROWSUM TTRANS MGATHER MCOPY MSET"
    families = (select(load_catalog(), [name]) for name in names.split())
    vectors = (read_vector(entry.path) for family in families for entry in one_in(4, family) or family[:1])
    cases = (next((case for case in vector.cases if not case.allowed[0].outcome.fault), None) for vector in vectors)
    return [wire.encode_request(Request("c", case.given, case.program)) for case in cases if case]


requests = st.deferred(lambda: st.sampled_from(legal_requests()))
junk = st.sampled_from([b"[" * 5000, b"9" * 5000, b"\xff", b"\\ud800", b"null", b"-1", b"1e999", b'"', b"{", b"0x"])


@seeded
@given(requests, st.integers(0, 400), st.integers(0, 8), junk | st.binary(max_size=4))
def test_a_damaged_line_gets_one_answer(line, start, length, damage):
    damaged = (line[:start] + damage + line[start + length :]).replace(b"\n", b"")
    answer = json.loads(served(damaged))
    assert "state" in answer or answer["error"]


sizes = st.sampled_from([0, 1, 128, 384, 65536, 2**32, 2**64, 2**80])
pairs = st.tuples(*[st.sampled_from([0, 1, 3, 16, 256])] * 2)
odd_descriptors = st.fixed_dictionaries(
    {},
    optional={
        "dtype": st.sampled_from(list(DATA_TYPES)),
        "layout": st.sampled_from(list(Layout)),
        "capacity": sizes,
        "pe_mask": st.sampled_from(["0000", "0110"]),
        "shape": pairs,
        "valid": pairs,
        "feature_map": st.dictionaries(st.sampled_from(FeatureMap._fields[1:-1]), st.sampled_from([1, 2, 65535])),
    },
)
odd_words = st.sampled_from([0, 2**31, 2**40, 2**62, 2**64 - 1]).map(hex)


@seeded
@given(requests, st.fixed_dictionaries({}, optional={"memory_size": sizes, "tile_capacity": sizes}), st.data())
def test_the_model_runs_from_any_state_that_can_be_written(line, bounds, data):
    request = json.loads(line)
    state = request["state"] = request["state"] | bounds
    for number in state.get("gpr", ()):
        state["gpr"][number] = data.draw(st.just(state["gpr"][number]) | odd_words)
    for tile in [*state.get("tiles", {}).values(), *state.get("shared_tiles", {}).values()]:
        tile |= data.draw(st.just({}) | odd_descriptors)
        count = tile["shape"][0] * tile["shape"][1]
        tile["valid"] = list(map(min, tile["valid"], tile["shape"]))
        tile["data"] = "a5" * -(-count * DATA_TYPES[tile["dtype"]].bits // 8)
        del tile["defined"]
    assert isinstance(wire.decode_reply(served(json.dumps(request).encode()), "c"), Outcome | Declined)


def test_a_hello_cannot_claim_the_excuses_of_a_device_that_runs_programs():
    assert not wire.decode_hello(b'{"protocol": 1, "name": "x", "seen_through": "memory"}').seen_through


def test_a_copy_of_exabytes_is_declined():
    state = {"memory_size": 2**64, "gpr": {"2": hex(2**62), "4": hex(2**62)}}
    request = {"id": "c", "state": state, "program": [str(word) for word in assemble("MCOPY [a0, a1, a2]")]}
    assert "at most 16 MiB" in json.loads(served(json.dumps(request).encode()))["unsupported"]


def test_a_device_that_raises_is_answered_for():
    class Fragile(ModelDevice):
        def run(self, requests):
            assert not requests[0].program, "too hard"
            return super().run(requests)

    assert "too hard" in json.loads(served(b'{"id": "c", "program": ["0x0000"]}', Fragile()))["error"]
