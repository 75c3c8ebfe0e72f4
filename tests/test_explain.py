"""`avs explain`, read as the author of a simulator reads it."""

import re
from functools import cache
from random import Random

import pytest

from avs.explain import instruction
from avs.model import PTO
from avs.suite.catalog import load_catalog


@pytest.fixture(scope="module")
def texts():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(instruction, "load_catalog", cache(load_catalog))
        return {name: "\n".join(instruction.explain(name)) for name in [*PTO.by_mnemonic, *PTO.operations]}


def test_every_instruction_has_a_meaning_and_an_example(texts):
    for name, text in texts.items():
        assert re.search(r"\nMeaning\n  [A-Z]", text), name
        assert re.search(r"\n  run +0x.*\n  expect ", text, re.DOTALL), name


def test_words_built_from_the_printed_bits_are_those_of_the_assembler(texts):
    rng = Random(1)
    for name, forms in PTO.by_mnemonic.items():
        for form, table in zip(forms, texts[name].split(" bits, where ")[1:], strict=True):
            codes = {field.name: rng.getrandbits(field.width) for field in form.shape.fields}
            rows = re.findall(r"(?m)^ {4,8}(\d+)(?::(\d+))?  ([\w/-]+)(?:\[(?:\d+:)?(\d+)\])? *(\S*)", table)
            word = 0
            for high, low, field, first, legend in rows:
                code = int(legend, 2) if field == "fixed" else codes[field] >> int(first or 0)
                word |= (code << int(low or high)) % (2 << int(high))
            assert word == form.encode(codes).bits, name


@pytest.mark.parametrize(
    ("name", "rule", "fault"),
    [
        ("TADD", "source-count", "BundleControl"),
        ("TMATMUL", "source-count", "TileLegality"),
        ("LWI", "access-aligned", "DataAlignment"),
    ],
)
def test_a_rule_stands_under_the_fault_that_this_instruction_takes(texts, name, rule, fault):
    assert re.findall(r"It takes (\w+)", texts[name].partition(f"({rule})")[0])[-1] == fault


def test_a_mnemonic_is_taken_in_either_case_and_a_wrong_one_gets_a_hint(avs):
    output = avs("explain", "csel").output
    assert "Gives SrcL if SrcP is nonzero" in output
    assert "PTO-AVS-SCALAR-CSEL-DECODE-001" in output
    refusal = avs("explain", "TMATMULL")
    assert refusal.exit_code == 2
    assert "the nearest is 'TMATMUL'" in refusal.output


def test_an_instruction_is_explained_in_the_releases_that_are_covered_for_it(avs):
    added = avs("explain", "SB.SUB").output
    assert "in PTO 0.59.0" in added
    assert "0.58.3: does not have it" in added
    assert "Subtracts SrcR from the value at the address in SrcL. The access is 1 byte." in added
    assert re.search(r" 27  far", avs("explain", "SC.W").output)
    recoded = avs("explain", "SC.W", "--release", "0.59.0").output
    assert re.search(r" 31  far", recoded)
    assert re.search(r"run +0x\w+ +sc\.w", recoded)
    assert avs("explain", "TADD", "--release", "0.59.0").exit_code == 2
