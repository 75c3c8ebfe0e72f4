import re

import pytest
from checkout import code_blocks
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.compare.outcomes import compare
from avs.errors import InputError
from avs.model import FaultCode
from avs.vector_file import budget, read_state
from avs.vector_file.read import read_vector

SCALAR_EXAMPLE, TILE_EXAMPLE, *OTHER_EXAMPLES = code_blocks("vectors.md", "yaml")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("vectors") / "my vector.yaml"

    def read(text):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_vector(path)

    return read


@pytest.mark.parametrize("text", [SCALAR_EXAMPLE, TILE_EXAMPLE, *OTHER_EXAMPLES], ids=lambda text: text.split()[1])
def test_the_documented_examples_pass_on_the_model(read, text):
    cases = read(text).cases
    assert cases
    assert [compare(case, case.on_model()) for case in cases] == [None] * len(cases)


@pytest.mark.parametrize("text", [SCALAR_EXAMPLE, TILE_EXAMPLE], ids=["scalar", "tile"])
@pytest.mark.parametrize(
    "respell",
    [
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="crlf"),
        pytest.param(lambda text: "\ufeff" + text, id="byte-order mark"),
        pytest.param(lambda text: text.encode("utf-16"), id="utf-16"),
        pytest.param(lambda text: text.replace("\n", "  \n"), id="trailing spaces"),
        pytest.param(lambda text: "# 选择 – выбор\n---\n" + text + "...\n", id="comments and markers"),  # noqa: RUF001
        pytest.param(lambda text: re.sub(r"csel.*|a\d|0x\w+", lambda found: found[0].upper(), text), id="upper case"),
        pytest.param(lambda text: re.sub(r"B\..*|FP32|PRED|#", lambda found: found[0].lower(), text), id="lower case"),
        pytest.param(lambda text: re.sub(r": (\d\w*)([,}])", r': "\1"\2', text), id="quoted numbers"),
        pytest.param(lambda text: text.replace("[-1*3, -2*3]", "[[-1, -1, -1], [-2.0, -2, -2e0]]"), id="rows as lists"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, text, respell):
    assert read(respell(text)) == read(text)


def test_cases_inherit_from_groups_and_anchors(read):
    first, second = read("""
        id: X
        define: {base: &base {a1: 1, a2: 2}}
        given: {a0: 9, memory: {0x400: 01 02}}
        tags: [memory-bound]
        cases:
          - name: group
            rule: inherited
            run: csel a0, a1, a2, ->a3
            given: {<<: *base, a2: 3}
            expect: {a3: 1}
            cases:
              - {name: one}
              - {name: two, given: {a0: 0, memory: {0x401: ff}}, expect: {a3: 3}, tags: [version-specific]}
    """).cases
    assert (first.name, first.rule, first.given.gpr[2:5]) == ("group: one", "inherited", [9, 1, 3])
    assert (first.given.memory.read(0x400, 2), second.given.memory.read(0x400, 2)) == (b"\x01\x02", b"\x01\xff")
    assert [case.allowed[0].outcome.state.gpr[5] for case in (first, second)] == [1, 3]
    assert second.tags == {"memory-bound", "version-specific"}


def test_lists_of_codes_and_positions_allow_whole_outcomes(read):
    (case,) = read("""
        id: X
        cases:
          - name: n
            run: C.BSTOP; BSTOP
            expect: {fault: [BundleControl, TileLegality], retired: [0, 1]}
    """).cases
    assert {(each.retired, *each.fault, each.state.tpc) for each, _ in case.allowed} == {
        (retired, code, address, address)
        for code in (FaultCode.BUNDLE_CONTROL, FaultCode.TILE_LEGALITY)
        for retired, address in [(0, 0x100), (1, 0x102)]
    }


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "cause"),
    [
        (SCALAR_EXAMPLE, "a0: 1", "aa0: 1", 10, "unknown key 'aa0'; the nearest is 'a0'"),
        (SCALAR_EXAMPLE, "a0: 1", "A1: 1", 10, "'a1' is repeated"),
        (SCALAR_EXAMPLE, "a0: 1", "r3: 1", 10, "same register"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: 0010", 10, "leading zeros"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: on", 10, "'on' is not an integer"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: ''", 10, "not an integer"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: ", 10, "got nothing"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: any", 10, "a given state is exact"),
        (SCALAR_EXAMPLE, "a0: 1", "a0: 0x1_0000_0000_0000_0000", 10, "does not fit in 64 bits"),
        (SCALAR_EXAMPLE, "a0: 1", "t: [1, 2, 3, 4, 5]", 10, "length <= 4"),
        (SCALAR_EXAMPLE, "a0: 1", "memory: {0x400: 0x1234}", 10, "not hex bytes"),
        (SCALAR_EXAMPLE, "a0: 1", "memory: {0x400: 0102, 0x401: 03}", 10, "overlap"),
        (SCALAR_EXAMPLE, "csel a0", "cesl a0", 11, "unknown mnemonic 'CESL'; the nearest is CSEL"),
        (SCALAR_EXAMPLE, "t#1", "t#5", 11, "'t#5' is not a register"),
        (SCALAR_EXAMPLE, "IllegalInstruction", "Illegal", 12, "the nearest is 'IllegalInstruction'"),
        (SCALAR_EXAMPLE, "IllegalInstruction", "IllegalInstruction, retired: 1", 12, "0 to 0 words"),
        (SCALAR_EXAMPLE, "fault: IllegalInstruction", "address: 4", 12, "none is named"),
        (SCALAR_EXAMPLE, "expect: {fault: IllegalInstruction}", "", 9, "has no 'expect'"),
        (SCALAR_EXAMPLE, "{fault: IllegalInstruction}", "[]", 12, "is empty"),
        (SCALAR_EXAMPLE, "an empty queue faults even as the false source", "a: b", 9, "not valid YAML"),
        (SCALAR_EXAMPLE, "instruction: CSEL", "format: 2", 3, "format"),
        (SCALAR_EXAMPLE, "ACME-CSEL-001", "../up", 1, "id"),
        (SCALAR_EXAMPLE, "instruction: CSEL", "instruction: CSLE", 3, "unknown mnemonic 'CSLE'; the nearest is 'CSEL'"),
        (SCALAR_EXAMPLE, "expect: {fault: IllegalInstruction}", "expect:", 12, "got nothing"),
        (SCALAR_EXAMPLE, "a1: 7", "memory: {0: 1xx2}", 10, "not hex bytes"),
        (SCALAR_EXAMPLE, "a1: 7", "a1: 7,000", 10, "if a comma has cut it from a value"),
        (SCALAR_EXAMPLE, "a1: 7", "a1: \u22127", 10, "in place of U+2212 MINUS SIGN, write -"),
        (SCALAR_EXAMPLE, "a1: 7", "a1: \u201c7\u201d", 10, "write a straight quote"),
        (SCALAR_EXAMPLE, "a1: 7", "a1:\xa07", 10, "NO-BREAK SPACE"),
        (SCALAR_EXAMPLE, "summary: ", "summary:\xa0", 2, "NO-BREAK SPACE"),
        (SCALAR_EXAMPLE, "t#1, ->", "t#1, \u2013>", 11, "EN DASH"),
        (SCALAR_EXAMPLE, "t#1, ->", "t#1, \u2192", 11, "write ->"),
        (SCALAR_EXAMPLE, "t#1,", "t#1\u200b,", 11, "ZERO WIDTH SPACE"),
        (SCALAR_EXAMPLE, "t#1, ->a3", "t#1, ->a3;!why", 11, "a comment with //"),
        ("id: X\ncases:\n- name: a\n  expect: {}\n  run: |\n    BSTOP\n\n    BSTOQ\n", "", "", 8, "unknown mnemonic"),
        (SCALAR_EXAMPLE, "  - name: neg", "\t- name: neg", 5, "indent with spaces, not tabs"),
        (SCALAR_EXAMPLE, "id: ", "```yaml\nid: ", 1, "Markdown fence"),
        (SCALAR_EXAMPLE, "CSEL negates", "CSEL: negates", 2, "put text that has ': ' in quotes"),
        (SCALAR_EXAMPLE, "CSEL negates", "*.neg negates", 2, "starts with * in quotes"),
        ("id: X\ncases: []\n", "", "", 2, "no cases"),
        ("id: X\n---\nid: Y\n", "", "", 2, "second document"),
        ("id: X\nrun: BSTOP\nexpect: {}\ncases: [{name: a},\n {name: a}]", "", "", 5, "two cases are named 'a'"),
        (TILE_EXAMPLE, "2 inf", "2 1e39", 6, "1e39 is not a value of FP32"),
        (TILE_EXAMPLE, "1 0 1", "1 0 2", 5, "PRED"),
        (TILE_EXAMPLE, "-2*3", "-2*2", 9, "row 1 has 2 elements"),
        (TILE_EXAMPLE, "-2*3", "-2*9999999999", 9, "elements"),
        (TILE_EXAMPLE, "M#1: {dtype: FP32", "M#1: {dtype: FP33", 9, "the nearest is 'FP32'"),
        (TILE_EXAMPLE, "M#1: {", "M#17: {", 9, "unknown tile register"),
        (TILE_EXAMPLE, "M#1: {", "M#1: {shape: [2, 4], ", 9, "128 bytes hold 8 rows"),
        (TILE_EXAMPLE, "M#1: {", "M#1: {shape: [16, 2], ", 9, "do not fit the shape"),
        (TILE_EXAMPLE, "M#1: {", "M#1: {row: 1, ", 9, "the nearest is 'rows'"),
        (TILE_EXAMPLE, "shape=8x4 ", "", 5, "needs its shape"),
        (TILE_EXAMPLE, "shape=8x4", "shap=8x4", 5, "the nearest is 'shape'"),
        (TILE_EXAMPLE, "shape=8x4", "shape=8*4", 5, "as in shape=16x4"),
        (TILE_EXAMPLE, "shape=8x4", "shape=8x4 shape=8x4", 5, "'shape' is repeated"),
        (TILE_EXAMPLE, "shape=8x4", "shape=8x4 pad = 0", 5, "no space around the sign"),
        (TILE_EXAMPLE, "shape=8x4", "shape=8x4 repeat=2", 5, "repeat is true or false"),
        (TILE_EXAMPLE, "8x4 | 1", "8x4 1", 5, "each row starts with |"),
        (TILE_EXAMPLE, "| 0 0 1", "| 0 0 1 |", 5, "a row is empty"),
        (TILE_EXAMPLE, "| 0 0 1", "((| 0 0 1)*99999)*99999", 5, "pass the limit"),
        (TILE_EXAMPLE, "- BSTOP", "- (BSTOP)*999999999", 12, "pass the limit"),
        (TILE_EXAMPLE, "- BSTOP", "- (BSTOP)x2", 12, "starts no group of copies"),
        (TILE_EXAMPLE, "- BSTOP", "- (BSTOP\n      - BSTOP)*2\n      - BSTOQ", 20, "unknown mnemonic"),
        (TILE_EXAMPLE, "- BSTOP", "- |\n        BSTOP\n        BSTOP\n      - BSTOQ", 21, "unknown mnemonic"),
        (TILE_EXAMPLE, "| 0 0 1", "(" * 9 + "| 0 0 1" + ")*1" * 9, 5, "at most 8 deep"),
        (TILE_EXAMPLE, "2 inf", "(2)*1.5", 6, "'1.5' is not an integer"),
        (TILE_EXAMPLE, "2 inf", "2 * 2", 6, "no space around the sign"),
        (TILE_EXAMPLE, "1.5 2", "1,5 2", 6, "write a decimal with a point"),
        (TILE_EXAMPLE, "2 inf", "2 inf  # first", 8, "no comment"),
        (SCALAR_EXAMPLE, "a0: 1", "memory: {0: (12)*1e3}", 10, "'1e3' is not an integer"),
        (TILE_EXAMPLE, "3, 2, 4", "3, 256, 4", 15, "256"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_a_mistake_is_named_with_its_file_and_line(read, text, old, new, line, cause):
    with pytest.raises(InputError, match=rf"my vector\.yaml:{line}: .*{re.escape(cause)}"):
        read(text.replace(old, new))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("define: " + "[" * 100, "nested more than 32"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(12)),
            "aliases expand to more than",
        ),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "nested more than 32"),
        (f"a: &a {'x' * 2**20}\nb: [{'*a,' * 400}]", "aliases expand to more than"),
        ("define: &a [*a]", "names no anchor"),
        ("#" * (33 << 20), "larger than the limit"),
        ("summary: caf\xe9".encode("latin-1"), "UTF-8"),
        ("# nothing\n", "empty"),
    ],
    ids=["depth", "aliases", "depth by aliases", "aliases of a long text", "cycle", "size", "encoding", "empty"],
)
def test_a_file_past_a_limit_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_short_file_cannot_stand_for_more_tiles_than_the_limit(read, monkeypatch):
    monkeypatch.setattr(budget, "MAX_BYTES", 2**22)
    tiles = "{tiles: {T#1: {dtype: U8, valid: [256, 256], cycle: 1 2}}}"
    cases = "".join(f"- name: c{number}\n" for number in range(50))
    assert len(read(f"id: X\nrun: BSTOP\ngiven: {tiles}\nexpect: {{}}\ncases:\n{cases}").cases) == 50
    with pytest.raises(InputError, match="limit of 4 MiB"):
        read(f"id: X\nrun: BSTOP\nexpect: {tiles}\ncases:\n{cases}")


def test_each_copy_of_a_tile_counts_toward_the_limit(read, monkeypatch):
    monkeypatch.setattr(budget, "MAX_BYTES", 2**18 + 2**16)
    own, *others = (f"tiles: {{T#1: {{dtype: U8, valid: [256, 256], cycle: {pe}}}}}" for pe in range(3))
    vector = "id: X\nrun: BSTOP\ngiven: {{{}, pes: {{{}}}}}\ncases: [{{name: a, expect: {{}}}}]"
    assert read(vector.format(own, f"1: {{{others[0]}}}")).cases
    with pytest.raises(InputError, match="pass the limit"):
        read(vector.format(own, f"1: {{{others[0]}}}, 2: {{{others[1]}}}"))


@pytest.mark.parametrize(
    ("memory", "cause"),
    [
        ("{0: (01)*2000000}", "the cases up to here"),
        ("{0: (xx)*60000}", "the cases up to here"),
        ("{0: (01)*2000000, 0x400000: (01)*2000000}", "2 MiB for a state"),
    ],
)
def test_a_short_file_cannot_stand_for_more_memory_than_the_limit(read, monkeypatch, memory, cause):
    monkeypatch.setattr(budget, "MAX_BYTES", 2**22)
    monkeypatch.setattr(read_state, "_MOST_MEMORY", 2**21)
    with pytest.raises(InputError, match=cause):
        read(f"id: X\nrun: BSTOP\ncases: [{{name: a, expect: {{memory: {memory}}}}}]")


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("S8 | 1 2 | 3 4", "{dtype: S8, rows: [1 2, 3 4]}"),
        ("s8 PAD=-1 pe_mask=0011 capacity=256|1 2", "{dtype: S8, pad: -1, pe_mask: 0011, capacity: 256, rows: [1 2]}"),
        ("S8 (| 1 (2 3)*2)*2", "{dtype: S8, rows: [1 2 3 2 3, 1 2 3 2 3]}"),
        ("'S8 valid=2\u00d72 (| 1, 2,)*0x2'", "{dtype: S8, rows: [1 2, 1 2]}"),
        ("S8 valid=2x3 repeat | 1 2", "{dtype: S8, rows: [1 2 1, 1 2 1]}"),
        ("S8 valid=2x3 cycle step=4 | 1 2", "{dtype: S8, rows: [1 2 5, 6 9 10]}"),
    ],
)
def test_a_tile_drawn_with_bars_is_the_same_as_its_mapping(read, short, long):
    text = "id: X\nrun: BSTOP\nexpect: {}\ncases: [{name: a, given: {tiles: {T#1: %s}}}]"
    assert read(text % short) == read(text % long)


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("(add a0, a1, ->t; BSTOP)*2", "add a0, a1, ->t; BSTOP; add a0, a1, ->t; BSTOP"),
        ("c.b.dimi 3, 2; BSTOP", "C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; BSTOP"),
        ("'((BSTOP)*2; C.BSTOP)\t* 0x2 # twice'", "BSTOP; BSTOP; C.BSTOP; BSTOP; BSTOP; C.BSTOP"),
        ("[(BSTOP // first, C.BSTOP)*2]", "BSTOP; C.BSTOP; BSTOP; C.BSTOP"),
        ("'start: (addi a0, 1, ->a0)*2'", "addi a0, 1, ->a0; addi a0, 1, ->a0"),
        ("'C.B.DIMI\t3,\xa02 /* both */'", "C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1"),
        ("'start: addi a0, (1 + 2)*4, ->a0'", "addi a0, 12, ->a0"),
    ],
)
def test_a_short_run_has_the_words_of_the_long_one(read, short, long):
    text = "id: X\nrun: %s\nexpect: {}\ncases: [{name: a}]"
    assert read(text % short) == read(text % long)


def test_a_step_is_added_at_each_turn_of_a_cycle_and_wraps(read):
    text = "id: X\nrun: BSTOP\nexpect: {}\ngiven: {tiles: {T#1: {dtype: U8, valid: [2, 3], cycle: 8 0, step: -4}}}"
    tile = read(text + "\ncases: [{name: a}]").cases[0].given.tiles[0]
    assert tile.data[tile.region].tolist() == [[8, 0, 4], [252, 0, 248]]
    with pytest.raises(InputError, match="a step goes with a cycle of integers"):
        read(text.replace("U8", "FP16") + "\ncases: [{name: a}]")


def test_every_keyword_may_be_in_either_case(read):
    text = "id: X\nrun: bstop\ntags: [memory-bound]\ncases:\n"
    text += "- {name: '1', expect: {fault: none, a0: 1 ignoring 0xf}}\n- {name: '2', expect: {fault: fault_assert}}"
    assert read(text.upper()) == read(text)


def test_any_space_serves_in_assembly(read):
    assert read(SCALAR_EXAMPLE.replace("csel a0, a1", "csel\ta0,\xa0a1")) == read(SCALAR_EXAMPLE)


_PIECES = st.sampled_from([*"{}[],:-*&#'\"\n _?0x9", "", "any", "<<", "none", "cases", "pad", "valid", "-1", "1e9"])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from([SCALAR_EXAMPLE, TILE_EXAMPLE]), st.lists(st.tuples(st.integers(0, 999), _PIECES), max_size=3))
def test_any_damage_gives_cases_or_a_located_message(read, text, edits):
    tokens = re.findall(r"\w+|\W", text)
    for place, piece in edits:
        tokens[place % len(tokens)] = piece
    try:
        answer = read("".join(tokens)).cases
    except InputError as error:
        answer = re.search(r"vector\.yaml:\d+: \S", str(error))
    assert answer
