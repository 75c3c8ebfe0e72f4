import json
import re

import pytest
from checkout import UPSTREAM
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import PTO, AssemblyError, Word, assemble, disassemble
from avs.model.fields import Signed
from avs.stimulus.call import legal_code


def upstream_forms():
    for name in "scalar-forms.json", "command-forms.json":
        for form in json.loads((UPSTREAM / name).read_text())["forms"]:
            for variant in [form, *form.get("encoding_variants", ())]:
                mask, match = (
                    sum(int(part[key], 16) << 32 * part["index"] for part in variant["encoding"])
                    for key in ("mask", "match")
                )
                yield (form["length_bits"] // 8, mask, match), form


def positions(field):
    """The word's bit for each bit of the code."""
    pieces = sorted(field["pieces"], key=lambda piece: piece["value_lsb"])
    return [piece["instruction_lsb"] + n for piece in pieces for n in range(piece["width"])]


def allows(form, name, code):
    return all(
        code in rule["values"] if rule["operator"] == "one-of" else code != rule["value"]
        for rule in form["constraints"]
        if rule["field"] == name
    )


@pytest.mark.skipif(not UPSTREAM.exists(), reason="needs ../shared")
def test_the_forms_are_those_of_the_published_catalog():
    ours = {(form.shape.size, form.shape.mask, form.match): form for form in PTO.forms}
    theirs = dict(upstream_forms())
    assert len(ours) == len(PTO.forms)
    assert {key: form.mnemonic for key, form in ours.items()} == {key: form["mnemonic"] for key, form in theirs.items()}
    for key, published in theirs.items():
        form = ours[key]
        assert form.unit == published.get("semantic_family") or form.unit == "BLOCK", form
        # The catalog has no name for the bits of B.IOT that are neither fixed nor read.
        fields = {field.name: field for field in form.shape.fields if field.width and field.name != "Unused"}
        # It also names B.FPATR's fixed bits.
        entries = [entry for entry in published["fields"] if not all(key[1] >> n & 1 for n in positions(entry))]
        assert fields.keys() == {entry["name"] for entry in entries}, form
        for entry in entries:
            field = fields[entry["name"]]
            assert [field.insert(1 << n).bit_length() - 1 for n in range(field.width)] == positions(entry), form
            if entry["signedness"] in ("signed", "unsigned"):
                assert isinstance(field, Signed) == (entry["signedness"] == "signed"), (form, field)
            for code in {*range(min(1 << field.width, 256)), *(1 << n for n in range(field.width))}:
                assert field.is_legal(code) == allows(published, field.name, code), (form, field, code)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.randoms(use_true_random=True))
def test_a_legal_word_disassembles_to_a_line_that_assembles_to_it(random):
    for form in PTO.forms:
        word = form.encode({field.name: legal_code(random, field) for field in form.shape.fields})
        line = disassemble(word)
        assert line.upper().startswith(form.mnemonic.removesuffix("TEPL"))
        assert assemble(line) == [word], line


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("add a0, a1, ->a2", "0x06310205"),
        ("add t#1, u#1.neg<<1, ->u", "0x0dcc0f05"),
        ("ADD T#1,U#1.NEG << 1,->U", "0x0dcc0f05"),
        ("bxs t#1, 0, 64, ->u", "0x03fc0f67"),
        ("hl.ccat a0, a1, 127, ->t, t", "0xfe311fddf80e"),
        ("c.slli t#1, 31, ->t", "0x17ec"),
        ("c.setret 31, ->ra", "0x57d6"),
        ("setc.eqi a0, -1<<3", "0xfff101f5"),
        ("sw a2, [a0, a1.sw<<2]", "0x22312049"),
        ("hl.prf.a.l2 [a0, a1], ->a2", "0x00317209081e"),
        ("lr.w [a0], ->a1", "0x2001018b"),
        ("lr.w.aqrl [t#1], ->u, unused=5", "0x265c0f0b"),
        ("sw.add.f [sp], a0", "0x0820b00b"),
    ],
)
def test_scalar_spellings(line, word):
    assert assemble(line) == [Word.parse(word)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("addi a0, 4096, ->a1", "uimm12 takes 0 to 4095"),
        ("add a0, a1.not, ->a2", "SrcRType takes one of"),
        ("add a0, a1<<32, ->a2", "shamt takes 0 to 31"),
        ("bxu a0, 0, 0, ->a1", "imml takes 1 to 64"),
        ("sw a2, [a0, a1]", r"expected sw .*<<2\]"),
        ("sw.add.aq [a0], a1", "takes one of"),
    ],
)
def test_a_wrong_scalar_line_is_refused_with_its_cause(line, message):
    with pytest.raises(AssemblyError, match=message):
        assemble(line)


_SLIPS = st.sampled_from([*",.[]<>#=-+ ", "", "->", "0x", "0x_", "00", "-1", "9" * 30, "t#9", "\u0663", "\xb2", "\xdf"])


@settings(max_examples=600, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True), st.lists(_SLIPS | st.text(max_size=2), min_size=1, max_size=2))
def test_a_damaged_line_assembles_to_legal_words_or_is_refused(random, slips):
    form = random.choice(PTO.forms)
    word = form.encode({field.name: legal_code(random, field) for field in form.shape.fields})
    tokens = re.findall(r"\w+|\W", disassemble(word))
    for slip in slips:
        tokens[random.randrange(len(tokens))] = slip
    try:
        words = assemble("".join(tokens))
    except AssemblyError:
        return
    assert [assemble(disassemble(word)) for word in words] == [[word] for word in words]
