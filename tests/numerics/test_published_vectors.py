"""The numeric profile's own vectors, run as instructions wherever an instruction can show them."""

import json
import math
from dataclasses import replace

import numpy as np
import pytest
from checkout import UPSTREAM

from avs.model import DATA_TYPES, FaultCode, Layout, State, Tile, assemble, run
from avs.model.numerics.classify import is_subnormal
from avs.model.numerics.encoding import decode
from avs.model.numerics.text import parse_element
from avs.model.tile.cube_layout import cube_shape
from avs.model.tile.storage import unpack

SOURCE = UPSTREAM / "pto-isa-0583-hardware-numeric-vectors.json"
pytestmark = pytest.mark.skipif(not SOURCE.exists(), reason="needs ../shared")

FLAGS = ("NV", "DZ", "OF", "UF", "NX")
MODES = {"RDN": "RTM", "RUP": "RTP"}
A0, A1, A2 = 2, 3, 4
RESULT = 48


def value(text):
    if text.startswith("2^"):
        return 2.0 ** int(text[2:])
    return math.nan if "NaN" in text else float(text)


def bits(name, text):
    """The pattern of a value as the profile spells it."""
    return parse_element(DATA_TYPES[name], text if text.startswith("0x") else f"{value(text):.9g}")


def flags_of(state):
    return {name for bit, name in enumerate(FLAGS) if state.core_state >> 32 + bit & 1}


def tile(name, rows, shape=(32, 32), layout=Layout.ROW_MAJOR):
    dtype, valid = DATA_TYPES[name], (len(rows), len(rows[0]))
    data = np.zeros(shape, dtype.carrier)
    data[: valid[0], : valid[1]] = [[bits(name, text) for text in row] for row in rows]
    return Tile(dtype, data, np.ones(shape, bool), valid, data.size * dtype.bits // 8, layout)


def size(name):
    """That of a 32 by 32 tile."""
    return {4: "512B", 8: "1KB", 16: "2KB", 32: "4KB", 64: "8KB"}[DATA_TYPES[name].bits]


def bundle(header, tiles, result_type):
    """Run an operation of one B.IOT on the first source's extent."""
    rows, columns = tiles[0].valid
    sources = ", ".join(f"{hand}#1" for hand in "TU"[: len(tiles)])
    program = f"""{header}; B.DIM LB0={columns}; B.DIM LB1={rows}; B.DIM LB2=32
        B.IOT {sources}, mask=1111, <last>, ->N<{size(result_type)}>; BSTOP"""
    return run(State(tiles={16 * hand: source for hand, source in enumerate(tiles)}), assemble(program))


def first(outcome):
    assert outcome.fault is None
    return int(outcome.state.tiles[RESULT].data[0, 0])


def convert(source, target, text, mode="Default", sat=False):
    header = f"BSTART.VEC TCVT, {source}; B.DATR dtype={target}, rmode={MODES.get(mode, mode)}, sat={int(sat)}"
    return bundle(header, [tile(source, [[text]])], target)


def scalar(mnemonic, a, b, core_state=0):
    state = State(core_state=core_state)
    state.gpr[A0], state.gpr[A1] = bits("FP32", a), bits("FP32", b)
    return run(state, assemble(f"{mnemonic}.fs a0, a1, ->a2")).state.gpr[A2]


def canonical_nan(vector):
    name = vector["data_type"]
    assert first(convert("FP32", name, "0xffa12345")) == int(vector["expected"], 16)


def comparison(vector):
    header = f"BSTART.VEC TCMP, FP32; B.DATR cmode={vector['mode']}"
    assert first(bundle(header, [tile("FP32", [[text]]) for text in vector["inputs"]], "U8")) == vector["expected"]


def invalid_float_to_integer(vector):
    outcome = convert("FP32", vector["destination"], vector["input"], sat=vector["sat"])
    assert first(outcome) == int(vector.get("expected_raw") or vector["expected_lane_raw"], 16)


def low_precision_encoding(vector):
    widened = first(convert(vector["data_type"], "FP64", vector["raw"]))
    assert repr(float(decode(DATA_TYPES["FP64"], widened))) == repr(value(vector["expected"]))


def cube(name, rows, layout=Layout.CUBE_M16):
    return tile(name, rows, cube_shape(layout, DATA_TYPES[name], (len(rows), len(rows[0]))), layout)


def product(mnemonic, left, right, *, types=("FP32", "FP32"), scales=(), start=(), bias=(), header="", gpr=(0, 0)):
    """The result's rows and the flags. `scales`, `start` and `bias` hold the rows of the tiles that are bound."""
    a, b = cube(types[0], left), cube(types[1], right, Layout.CUBE_N8)
    scales = [tile("E8M0", rows) for rows in scales]
    sources = [*(cube("FP32", rows) for rows in start), a, *scales[:1], b, *scales[1:]]
    sources += [tile("FP32", rows) for rows in bias]
    state = State(
        tiles={
            n: replace(source, capacity=4096 if n < len(start) else source.capacity) for n, source in enumerate(sources)
        }
    )
    state.gpr[A0], state.gpr[A1] = gpr
    bindings = "; ".join(f"B.IOT T#{n + 1}, mask=1111" for n in range(len(sources)))
    program = f"""BSTART.{mnemonic} {types[0]}; {header or f"B.DATR {types[1]}; B.FPATR"}
        B.DIM LB0={len(left)}; B.DIM LB1={len(right[0])}; B.DIM LB2={len(right)}
        {bindings}, <last>, ->N<4KB>; BSTOP"""
    outcome = run(state, assemble(program))
    assert outcome.fault is None
    result = outcome.state.tiles[RESULT]
    return result.data[result.region].tolist(), flags_of(outcome.state)


def matrix(group):
    plain, biased, onto, scaled, blocks = group

    def holds(result, *rows):
        return result[0] == [[bits("FP32", text) for text in row] for row in rows]

    left, right = plain["left"], plain["right"]
    assert holds(product("TMATMUL", left, right), *plain["expected"])
    assert biased["dot_products"] == onto["dot_products"] == plain["expected"][0]
    assert holds(product("TMATMUL.BIAS", left[:1], right, bias=[[biased["bias"]]]), biased["expected_acc"])
    assert holds(product("TMATMUL.ACC", left[:1], right, start=[[onto["prior_acc"]]]), onto["expected_acc"])

    types = blocks["left_type"], blocks["right_type"]
    one = product("TMATMULMX", [[scaled["base"]]], [["1"]], types=types, scales=[[[scaled["e8m0"]]], [["1"]]])
    assert holds(one, [scaled["expected"]])
    k, scales = blocks["logical_shape"]["K"], [[blocks["scale_a"]], [[text] for text in blocks["scale_b"]]]
    for suffix, key, addend in (
        ("", "expected_acc", {}),
        (".BIAS", "expected_acc_with_bias_2", {"bias": [[["2"]]]}),
        (".ACC", "expected_acc_with_prior_3", {"start": [[["3"]]]}),
    ):
        result = product("TMATMULMX" + suffix, [["1"] * k], [["1"]] * k, types=types, scales=scales, **addend)
        assert holds(result, [blocks[key]])


def matrix_postprocess(vector):
    """The accumulator is the input times one."""
    name = "S16" if vector.get("source_type") == "S32" else "FP32"
    conversion = bits("FP32", vector.get("fp19_scale", "1")) | (int(vector.get("signed_offset", 0)) & 0x1FF) << 37
    slope = bits("FP32", vector.get("fp19_alpha", "0")) >> 13
    header = f"""B.DATR {name}, sat={int(vector.get("sat", 0))}
        B.FPATR quant={vector["mode"]}, relu={vector.get("relu_mode", 0)}; B.IOR a0{", a1" * bool(slope)}"""
    source = [[vector.get("input") or vector["input_raw"]]]
    result = product("TMATMUL", source, [["1"]], types=(name, name), header=header, gpr=(conversion, slope))
    assert result == ([[int(vector["expected_raw"], 16)]], set(vector.get("expected_flags", ())))


def mixed_expdif(group):
    for operation in group["accepted_operations"]:
        for source, target in group["accepted_source_destination_pairs"]:
            assert first(expdif(operation, source, target, "3", "3")) == bits(target, "1")
        for vector in group["discriminator_vectors"]:
            outcome = expdif(operation, vector["source_type"], "FP32", vector["a"], vector["b"])
            assert first(outcome) == int(vector["widen_first_exp"], 16)


def expdif(operation, source, target, a, b):
    broadcast = tile(source, [[b]], (128, 1) if "ROW" in operation else (32, 32))
    return bundle(f"BSTART.SFU {operation}, {source}; B.DATR {target}", [tile(source, [[a]]), broadcast], target)


def sort(vector):
    for direction, key in enumerate(("ascending", "descending")):
        state = State(tiles={0: tile(vector["data_type"], [vector["input_values"]])})
        state.gpr[A0] = direction
        program = f"""BSTART.SFU TSORT, {vector["data_type"]}; B.IOR a0
            B.IOT T#1, mask=1111, ->M<4KB>; B.IOT mask=1111, <last>, ->N<4KB>; BSTOP"""
        indices = run(state, assemble(program)).state.tiles[RESULT].data[0]
        assert indices.tolist() == vector[f"{key}_expected_original_indices"]


def packed_lane_order(vector):
    lanes = unpack(bytes.fromhex(vector["raw_byte"][2:]), 4, (1, 2))
    assert lanes.tolist() == [[bits(vector["data_type"], text) for text in vector["expected_logical_lanes"]]]


def reduction(vector):
    outcome = bundle(f"BSTART.SFU TROW{vector['operation']}, FP32", [tile("FP32", [vector["inputs"]])], "FP32")
    assert first(outcome) == (bits("FP32", vector["expected"]) if "expected" in vector else vector["expected_index"])


def rounding(vector):
    outcome = convert("FP32", vector["destination"], vector["input"], vector.get("mode", "RNE"), vector.get("sat", 0))
    assert first(outcome) == bits(vector["destination"], vector["expected"])


def rounding_selection(vector):
    if vector["namespace"] == "scalar-core-state-frm":
        # Three quarters of a unit above 1, and below -1.
        sums = [scalar("fadd", f"{sign}1", f"{sign}8.94069672e-8", vector["raw"] << 37) & 1 for sign in "+-"]
        assert sums == {"RNE": [1, 1], "RTM": [0, 1], "RTP": [1, 0], "RTZ": [0, 0]}[vector["expected_mode"]]
    elif "expected" not in vector:  # The public names are a library's, and one that it rejects reaches no instruction.
        name, code = vector.get("public_name", "CAST_TRUNC"), vector.get("bundle_rmode", vector["raw"])
        wholes = {"RINT": "2 -4", "ROUND": "3 -4", "FLOOR": "2 -4", "CEIL": "3 -3", "ODD": "3 -3"}.get(name[5:], "2 -3")
        results = [first(convert("FP32", "S8", text, str(code))) for text in ("2.5", "-3.5")]
        assert results == [bits("S8", text) for text in wholes.split()]


def signed_zero(vector):
    mnemonic = {"multiply": "fmul", "add": "fadd", "minimum": "fmin", "maximum": "fmax"}[vector["operation"]]
    assert scalar(mnemonic, *vector["inputs"]) == int(vector["expected"], 16)


def subnormal_policy(vector):
    """No state can ask for a flush, so the rejected configurations become: no setting of core_state causes one."""
    raw = vector.get("raw", "0x00000001")
    assert is_subnormal(DATA_TYPES["FP32"], int(raw, 16)) == ("subnormal" in vector.get("expected_class", "subnormal"))
    assert {scalar("fmul", raw, "1", 1 << bit) for bit in range(4, 64)} == {int(raw, 16)}


def tcvt_e8m0(group):
    for vector in group["vectors"]:
        outcome = convert(vector["source_type"], "E8M0", vector["input"], vector["rmode"], vector["sat"])
        assert (first(outcome), flags_of(outcome.state)) == (int(vector["expected"], 16), set(vector["flags"]))
    for name in group["unsupported_source_types"]:
        assert convert(name, "E8M0", "1").fault.code is FaultCode.TILE_LEGALITY


WHOLE_GROUPS = (matrix, mixed_expdif, tcvt_e8m0)
"""These take their group at once, and the others one vector at a time."""
ONE_BY_ONE = (
    canonical_nan, comparison, invalid_float_to_integer, low_precision_encoding, matrix_postprocess, packed_lane_order,
    reduction, rounding, rounding_selection, signed_zero, sort, subnormal_policy,
)  # fmt: skip
CHECKS = {check.__name__: check for check in (*WHOLE_GROUPS, *ONE_BY_ONE)}
CHECKS |= {"rounding_before_saturation": rounding, "saturation": rounding}


@pytest.mark.parametrize("name", CHECKS)
def test_group_holds(name):
    groups = json.loads(SOURCE.read_text(encoding="utf-8"))["vector_groups"]
    assert groups.keys() == CHECKS.keys()
    for vector in [groups[name]] if CHECKS[name] in WHOLE_GROUPS else groups[name]:
        CHECKS[name](vector)
