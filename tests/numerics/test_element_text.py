import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model.numerics.classify import is_nan
from avs.model.numerics.formats import DATA_TYPES
from avs.model.numerics.text import parse_element, spell_value


@pytest.mark.parametrize(
    ("name", "text", "bits"),
    [
        ("FP32", "0.1", 0x3DCCCCCD),
        ("FP32", "-0", 0x80000000),
        ("FP32", "3E-5", 0x37FBA882),
        ("FP32", "1e-45", 1),
        ("FP16", "-.Inf", 0xFC00),
        ("FP16", ".NaN", 0x7E00),
        ("TF32", "snan", 0x7F802000),
        ("FP16", "0x7C01", 0x7C01),
        ("E8M0", "0.5", 0x7E),
        ("HiF8", "-0", 0),
        ("S4X2", "-8", 8),
        ("S8", "0b1000_0000", 0x80),
        ("U64", "18446744073709551615", 2**64 - 1),
        ("PRED", "1", 1),
    ],
)
def test_texts_that_fit(name, text, bits):
    assert parse_element(DATA_TYPES[name], text) == bits


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("BF16", "257", "the nearest is 256"),
        ("E4M3", "1000", "the nearest is 448"),
        ("FP16", "7e4", "the nearest is 65504"),
        ("FP32", "1e-50", "the nearest is 0"),
        ("FP32", "1.000000059604644775390625000001", r"the nearest is 1.0000001 \(0x3f800001\)"),
        ("FP64", "1e400", "the nearest is 1.7976931348623157e308"),
        ("E8M0", "-1", "the nearest is 6e-39"),
        ("E8M0", "1e-9999", "the nearest is 6e-39"),
        ("E4M3", "inf", "E4M3 has no inf"),
        ("E2M1X2", "nan", "E2M1X2 has no nan"),
        ("FP32", "1e999999999", "exponent .* too long"),
        ("FP32", "1" * 5000, "too long"),
        ("FP32", "010", "leading zeros"),
        ("FP32", "1,5", "write one like 1.5"),
        ("FP16", "0x10000", "16-bit pattern"),
        ("S8", "-0x1", "bit pattern with a sign"),
        ("S8", "128", "holds -128 to 127"),
        ("U8", "010", "leading zeros"),
        ("U8", "1.5", "not an integer"),
        ("PRED", "2", "holds 0 to 1"),
    ],
    ids=lambda value: value[:20],
)
def test_texts_that_do_not_fit(name, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_element(DATA_TYPES[name], text)


@pytest.mark.parametrize(
    ("name", "bits", "text"),
    [
        ("FP32", 0x3DCCCCCD, "0.1"),
        ("FP32", 0x7F7FFFFF, "3.4028235e38"),
        ("FP32", 0xFF800000, "-inf"),
        ("FP32", 0x7F800001, "snan"),
        ("E5M2", 0x7B, "57344"),
        ("E1M2X2", 0x1, "0.25"),
        ("E3M2", 0x40, "invalid"),
        ("S4X2", 0xF, "-1"),
    ],
)
def test_spelling(name, bits, text):
    assert spell_value(DATA_TYPES[name], bits) == text


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.sampled_from(list(DATA_TYPES.values())), st.binary(min_size=8, max_size=8))
def test_a_spelling_parses_back(dtype, raw):
    bits = int.from_bytes(raw) & dtype.mask
    parsed = parse_element(dtype, spell_value(dtype, bits))
    assert is_nan(dtype, parsed) if is_nan(dtype, bits) else parsed == bits
