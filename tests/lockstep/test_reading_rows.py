"""The reader gives each row as its writer meant it, and loses none without a word."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from avs.dut_adapters.trace.reader import TraceError, read_rows
from avs.dut_adapters.trace.row import Row

seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)
NUMBERS = lambda value: value, hex, str, "0X{:016X}".format, lambda value: value - (value >> 63 << 64)
MESSAGES = b"\n", b"  \r\n", b"# caf\xe9 {1}\n", b"trap at {'pc': 4}\n", b'{"type": "note", "pc": 4}\n'


def random_row(random):
    names = "pc", "insn", "next_pc", "wb_rd", "wb_data", "mem_addr", "mem_wdata", "mem_size", "trap_cause", "traparg0"
    words = {name: random.getrandbits(random.choice([3, 32, 64])) for name in names}
    return Row(len=random.choice([2, 4, 6, 8]), wb_valid=1, mem_valid=1, mem_is_store=1, trap_valid=1, **words)


@seeded
@given(st.randoms(use_true_random=True))
def test_rows_come_with_their_values_and_their_lines_however_they_are_spelt(random):
    lines, expected = [], []
    for row in (random_row(random) for _ in range(5)):
        fields = [(name, random.choice(NUMBERS)(value)) for name, value in to_builtins(row).items()]
        random.shuffle(fields)
        text = json.dumps(dict(fields), separators=random.choice([(",", ":"), (" , ", " :\t")]))
        lines += random.choices(MESSAGES, k=random.randrange(3))
        lines.append((random.choice(["", "  "]) + text + random.choice(["\n", " \r\n"])).encode())
        expected.append((len(lines), row))
    assert list(read_rows(lines)) == expected


@settings(seeded, max_examples=400)
@given(st.randoms(use_true_random=True), st.binary(max_size=3) | st.sampled_from([b"x", b"null", b"-", b".5", b"[]"]))
def test_a_damaged_row_is_read_or_refused_at_its_line(random, junk):
    whole = json.dumps(to_builtins(random_row(random))).encode() + b"\n"
    at = random.randrange(len(whole) - 1)
    damaged = whole[:at] + junk + whole[at + random.randrange(2) :]
    try:
        lines = [line for line, _ in read_rows([whole, damaged, whole])]
    except TraceError as error:
        lines = [1, error.line, 3]
    assert lines == [1, 2, 3] or b'"pc":' not in damaged or b'"insn":' not in damaged


@seeded
@given(st.randoms(use_true_random=True))
def test_a_last_line_that_was_cut_off_gives_no_row(random):
    whole = json.dumps(to_builtins(row := random_row(random))).encode()
    assert list(read_rows([whole + b"\n", whole[: random.randrange(len(whole))]])) == [(1, row)]
