"""A tile case applies to 0.58.4.1 unless one of that release's changes touches it."""

import json
from pathlib import Path

import pytest

RELEASE = "0.58.4.1"
PAIR = {"T#1": {"dtype": "S32", "rows": ["1 2"]}, "U#1": {"dtype": "S32", "rows": ["3"]}}
RESULT = "mask=1111, <last>, ->N<128B>"
ILLEGAL, REFUSED, NO_ROOM = ({"fault": each} for each in ("IllegalInstruction", "TileLegality", "TileAllocation"))


def bundle(start, *commands, dimensions=()):
    return [start, *(f"B.DIM zero, {each}, ->LB{n}" for n, each in enumerate(dimensions)), *commands, "BSTOP"]


def concat(*dimensions, dtype="S32"):
    return bundle(f"BSTART.SFU TCONCAT, {dtype}", f"B.IOT T#1, U#1, {RESULT}", dimensions=dimensions)


def concatenated(columns):
    return {"tiles": {"N#1": {"dtype": "S32", "shape": [32 // columns, columns], "rows": ["1 2 3"]}}}


def load(layout, rows):
    return bundle("BSTART.TLOAD FP32", f"B.DATR {layout}", f"B.IOT {RESULT}", dimensions=(1, rows))


def product(start, *attributes):
    return bundle(start, *attributes, "0x00002023", f"B.IOT T#1, U#1, {RESULT}")


def sized(code):
    """A move whose B.IOT has this size code, built as upstream's tests of the reserved ones build it."""
    return ["0x00019181", f"{0x00085213 | code << 15:#010x}"]


FILL = bundle("BSTART.VEC TEXPANDS, U8", f"B.IOT {RESULT}", dimensions=(1, 1, 1))
FILLED = {"tiles": {"N#1": {"dtype": "U8", "shape": [128, 1], "rows": ["0"]}}}
STANDING = {
    "just enough room": ({"tile_capacity": 512}, FILL, FILLED),
    "a size code that stays reserved": ({}, sized(13), ILLEGAL),
    "the bit of B.FPATR that stays reserved": ({}, ["0x00002423"], ILLEGAL),
    "a TCONCAT as narrow as can be": ({"tiles": PAIR}, concat(3, 1, 4), concatenated(4)),
    "CUBE_M16 with a row too many": ({}, load("ND2M16", 17), NO_ROOM),
    "an MX product without scales": ({"tiles": PAIR}, product("BSTART.TMATMULMX FP16"), REFUSED),
    "an MX product of a type that stays refused": ({"tiles": PAIR}, product("BSTART.TMATMULMX HiF8"), REFUSED),
    "a plain product of HiF4X2": ({"tiles": PAIR}, product("BSTART.TMATMUL HiF4X2"), REFUSED),
}
CHANGED = [
    ("the limit on tile capacity", {"tile_capacity": 384}, FILL, NO_ROOM),
    ("a tile of more than 64 KiB", {}, sized(11), ILLEGAL),
    ("a tile of more than 64 KiB", {}, sized(12), ILLEGAL),
    ("their illegal word", {}, ["0x00002223"], ILLEGAL),
    ("a TCONCAT whose header", {"tiles": PAIR}, concat(3, 1, 8), concatenated(8)),
    ("a TCONCAT whose header", {"tiles": PAIR}, concat(4, 1, 4), REFUSED),
    ("a TCONCAT whose header", {"tiles": PAIR}, concat(3, 1, 4, dtype="U32"), REFUSED),
    ("a CUBE_M32 tile", {}, load("ND2M32", 33), NO_ROOM),
    ("an MX product with scales", {"tiles": PAIR}, product("BSTART.TMATMULMX E4M3"), REFUSED),
    ("an MX product with scales", {"tiles": PAIR}, product("BSTART.TMATMULMX FP16", "B.DATR HiF4X2"), REFUSED),
    ("a CUBE layout in the header", {"tiles": PAIR}, product("BSTART.TMATMUL FP16", "B.DATR ND2M16"), REFUSED),
    ("a Shared tile", {}, bundle("BSTART.TLOAD U8", "B.IOS S1, mask=1111"), REFUSED),
]


@pytest.fixture
def judge(avs):
    def judge(release, given, program, expected):
        case = {"name": "n", "given": given, "run": program, "expect": expected}
        Path("mine.yaml").write_text(json.dumps({"id": "MINE", "cases": [case]}))
        Path("target.yaml").write_text(f"release: '{release}'")
        result = avs("run", "MINE", "--vectors", "mine.yaml", "--target", "target.yaml", "-n0", "--no-allure-html")
        assert Path("reports/summary.json").exists(), result.output
        summary = json.loads(Path("reports/summary.json").read_text())
        return summary["counts"]["cases"]["passed"], " ".join(summary["caveats"])

    return judge


@pytest.mark.parametrize("name", STANDING)
def test_a_case_beside_a_change_still_applies(judge, name):
    assert judge(RELEASE, *STANDING[name])[0] == 1


@pytest.mark.parametrize(("reason", "given", "program", "expected"), CHANGED)
def test_a_case_that_a_change_touches_is_left_out_with_the_reason(judge, reason, given, program, expected):
    assert judge("0.58.3", given, program, expected)[0] == 1
    passed, caveats = judge(RELEASE, given, program, expected)
    assert passed == 0
    assert f"not applicable: {reason}" in caveats


def test_a_tile_operation_can_be_claimed_and_the_report_says_what_is_left_out(avs):
    Path("target.yaml").write_text(f"release: {RELEASE}\nunits: [TNOT]")
    avs("run", "TNOT", "PROGRAM", "BSTART.VEC", "BSTART.SFU", "--target", "target.yaml", "-n0", "--no-allure-html")
    assert json.loads(Path("reports/summary.json").read_text())["verdict"] == "self-check"
    assert "Shared tiles" in Path("reports/summary.md").read_text()
