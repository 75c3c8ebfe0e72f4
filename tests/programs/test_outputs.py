"""`avs simulate` and `avs export` lose no file."""

import shutil
from pathlib import Path

import pytest

WRONG_VECTOR = "{id: MY-CSEL, instruction: CSEL, cases: [{name: wrong, run: 'csel a0, a1, a2, ->a3', expect: {a3: 1}}]}"


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def _workplace(avs, empty_folder):
    assert avs("export", "*-CSEL-DECODE-*", "--format", "elf", "--out", "farm", "-n", 1).exit_code == 0
    for name in "a.elf", "b.elf", "bare":
        shutil.copy("farm/canary.basic.elf", name)
    shutil.rmtree("farm")
    Path("link").symlink_to("a.elf")
    Path("twin").hardlink_to("a.elf")
    Path("to-new").symlink_to("new")
    Path("mine.yaml").write_text(WRONG_VECTOR)
    for name in "old.result", "old.trace", "source.S":
        Path(name).write_text("from before")


@pytest.mark.parametrize(
    "command",
    [
        "simulate --trace a.elf",
        "simulate a.elf b.elf",
        "simulate a.elf a.elf",
        "simulate a.elf bare",
        "simulate a.elf link",
        "simulate a.elf source.S",
        "simulate a.elf old.result --trace twin",
        "simulate a.elf old.result --trace ./old.result",
        "simulate a.elf new --trace to-new",
        "simulate missing.elf --trace old.trace",
        "simulate source.S old.result --trace old.trace",
        "simulate a.elf old.result --trace old.trace --bug no-such-bug",
        "simulate a.elf old.result --trace old.trace --max-steps 0",
        "simulate a.elf missing/new --trace old.trace",
        "simulate a.elf old.result --trace missing/new",
        "export CSEL --format jsonl --out missing/..",
        "export CSEL --format elf --out link",
        "export MY-* --vectors mine.yaml --format elf --out farm -n 1",
    ],
)
def test_a_command_that_is_refused_changes_no_file(avs, command):
    before = files()
    assert avs(*command.split()).exit_code == 2
    assert files() == before


def test_an_earlier_result_and_trace_are_replaced(avs):
    assert avs("simulate", "a.elf", "old.result", "--trace", "old.trace").exit_code == 0
    assert avs("simulate", "a.elf", "new").exit_code == 0
    assert Path("old.result").read_bytes() == Path("new").read_bytes()
    assert Path("old.trace").read_text().startswith("00010000")


def test_a_program_that_fails_leaves_no_earlier_result(avs):
    assert avs("simulate", "a.elf", "old.result", "--max-steps", 1).exit_code == 1
    assert Path("old.result").read_bytes() == b""
