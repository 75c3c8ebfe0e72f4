import pytest

from avs.model import PTO, AssemblyError, Word, assemble, mnemonics_implied, mnemonics_used
from avs.model.block import bindings, control_attributes, data_attributes, dimensions, tile_start

FORMS = [
    form for part in (bindings, control_attributes, data_attributes, dimensions, tile_start) for form in part.FORMS
]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("BSTART.VEC TSEL, FP32", "0x09a19181"),
        ("BSTART.TEPL 0, 26, FP32", "0x09a19181"),
        ("bstart.sfu trowsum,u8", "0xdc019181"),
        ("BSTART.TMATMULMX.ACC FP32", "0x08631181"),
        ("BSTART.TMOV.S2L.EXTRACT DTYPE_NONE", "0xf8c11181"),
        ("B.DATR", "0x01f01023"),
        ("B.DATR Max", "0x09f01023"),
        ("B.DATR { max }", "0x09f01023"),
        ("B.DATR byte=1", "0x09f01023"),
        ("B.DATR {NORM, FP32, Zero, None, RNE, 0, 0}", "0x00109023"),
        ("B.DATR cmode=LT, rmode=RTZ, sat, canonicalize, layout=ND2DN, dtype=FP16", "0x464110a3"),
        ("B.CATR {trap, aqrl}", "0x00098023"),
        ("B.DIM zero, 8, ->LB0", "0x00800043"),
        ("B.DIM LB0=8", "0x00800043"),
        ("B.DIM a0, 0x1001, ->LB1", "0x001110c3"),
        ("C.B.DIMI 8, ->LB2", "0x823c"),
        ("B.IOT T#1, U#1, mask=1111", "0x40004e13"),
        ("B.IOT M#1, mask=1111, <last>, ->N<128B>", "0x0208df93"),
        ("B.IOT M#1, mask=1111, ->N<128B>, last", "0x0208df93"),
        ("B.IOT mask=1000, ->T<64KB>", "0x00056213"),
        ("B.IOR", "0x00000013"),
        ("B.IOR a0, a1, ->a2", "0x00310213"),
        ("B.IOS S1, mask=1111", "0x00101e13"),
        ("B.IOS mask=1111, ->S1<128B>", "0x00109e13"),
    ],
)
def test_spellings(line, word):
    assert assemble(line) == [Word.parse(word)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("BSTART.SFU TSEL, FP32", "TSEL starts with BSTART.VEC"),
        ("BSTART.VEC TLOAD, FP32", "TLOAD starts with BSTART.TLOAD"),
        ("BSTART.VEC TPOW, FP32", "'TPOW' is not a tile operation"),
        ("B.DATR Max, Min", "given twice"),
        ("B.DATR Most", "'most' is not a value"),
        ("B.DATR colour=2", "unknown key 'colour'"),
        ("B.DATR cmode=7", "CMode is reserved"),
        ("B.IOT T#17, mask=1111", "T#1 to N#16"),
        ("B.IOT T#1, mask=0011", "0000, 1000"),
        ("B.IOT T#1, mask=1111, ->N", "write its size"),
        ("B.IOT T#1, mask=1111, ->N<128KB>", "64KB; not"),
        ("B.IOT T#1", "expected B.IOT"),
        ("B.IOS mask=1111, ->S256<128B>", "S0 to S255"),
        ("B.IOR a0, a1, a2, a3", "expected B.IOR"),
    ],
)
def test_a_wrong_line_is_refused_with_its_cause(line, message):
    with pytest.raises(AssemblyError, match=message):
        assemble(line)


def test_every_tile_operation_has_a_start():
    starts = [form.encode({"DataType": 1, "Mode": n >> 5, "Function": n}) for form in FORMS for n in range(128)]
    assert len(PTO.operations) == 109
    assert mnemonics_used(starts) >= set(PTO.operations)


def test_naming_a_tile_operation_implies_its_commands_and_no_other_operation():
    bundle = "BSTART.VEC {}, U8; B.DIM LB0=1; B.IOT T#1, mask=1111; C.BSTOP"
    assert mnemonics_used(assemble(bundle.format("TSEL"))) <= mnemonics_implied("TSEL")
    assert mnemonics_used(assemble(bundle.format("TADD"))) - mnemonics_implied("TSEL") == {"TADD"}
