"""Choosing vectors and options, and the mistakes that can be made there."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from checkout import vector_count
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from avs.options import Options, Shard, resolve_options
from avs.runner.plan import make_plan
from avs.suite.catalog import BUNDLED, Entry, load_catalog, select

MINE = "--vectors", "my vectors"


def listed(result):
    assert result.exit_code == 0, result.output
    return [line.split()[0] for line in result.output.splitlines()]


def test_a_pattern_is_a_mnemonic_or_a_glob_in_any_case(avs):
    assert len(listed(avs("list", "csel"))) == vector_count("CSEL")
    assert listed(avs("list", "*-tsel-mask-*", "PTO-AVS-TILE-TSEL-MASK-001")) == [
        "PTO-AVS-TILE-TSEL-MASK-001",
        "PTO-AVS-TILE-TSEL-MASK-ZERO-001",
    ]


def test_a_mnemonic_is_exact():
    entries = [Entry("X-ADD-1", "scalar", "ADD"), Entry("X-C-ADD-1", "scalar", "C.ADD")]
    assert select(entries, ["add"]) == entries[:1]


def test_added_vectors_are_known_by_their_id_key_and_counted_once(avs):
    again = "--vectors", "my vectors/tile.yml", "--vectors", str(BUNDLED)
    assert sorted(listed(avs("list", "acme-*", *MINE, *again))) == [
        "ACME-CSEL-FAULT-001",
        "ACME-CSEL-SELECT-001",
        "ACME-TSEL-001",
    ]
    assert len(listed(avs("list", "CSEL", *MINE))) == vector_count("CSEL") + 2


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        (
            {},
            ["CSEL", "CSELL"],
            "'CSELL' matches no vector: a pattern is a mnemonic, a unit, or a glob on IDs; try 'CSEL'",
        ),
        ({}, [""], "'' matches no vector"),
        ({}, ["--vectors", "nowhere"], "nowhere: no such file or folder"),
        ({"v/a.txt": ""}, ["--vectors", "v"], "v: holds no vector"),
        ({"v/a.yaml": "\nid: acme-tsel-001"}, [*MINE, "--vectors", "v"], "v/a.yaml:2: duplicate ID"),
        ({"v/a.yaml": "id: PTO-AVS-TILE-TSEL-MASK-001"}, ["--vectors", "v"], "v/a.yaml:1: duplicate ID"),
        ({"v/a.yaml": "cases: []"}, ["--vectors", "v"], "v/a.yaml:1: missing key 'id'"),
        ({"v/a.yaml": "id: [a"}, ["--vectors", "v"], "not valid YAML"),
        ({}, ["--shard", "0/2"], "write I/N"),
        ({}, ["CSEL", "--shard", "99/99"], "nothing to run"),
        ({}, ["--timeout", "0"], "bad value for timeout"),
        ({}, ["--timeout", "nan"], "bad value for timeout"),
        ({}, ["-n", "-1"], "bad value for workers"),
        ({}, ["--dut-option", "top"], "write KEY=VALUE"),
        ({}, ["--failed"], "no results of a run"),
        ({}, ["--config", "lost.yaml"], "lost.yaml: cannot be read"),
        ({"avs.yaml": "dut: model\ntimout: 3"}, [], "avs.yaml:2: unknown key 'timout'; the nearest is 'timeout'"),
        ({"taken": ""}, ["--out", "taken"], "cannot write reports to taken"),
        ({"o/report.html": "mine"}, ["--out", "o"], "o/report.html: a run would replace this file"),
    ],
)
def test_a_run_that_cannot_be_made_says_why(avs, files, words, message):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    result = avs("run", *words)
    assert result.exit_code == 2
    assert message in result.output
    assert {name: Path(name).read_text() for name in files} == files


def test_the_command_line_overrides_a_config_file_whose_paths_are_its_own():
    Path("ci").mkdir()
    Path("ci/avs.yaml").write_bytes(
        b"\xef\xbb\xbfDUT: 'exec:sim'\r\ndut_options: {Top: core, waves: 'off'}\r\ntimeout: '5'\r\n"
        b"vectors: [more]\r\nprofile: Portable\r\npatterns: [CSEL]\r\n"
    )
    assert resolve_options("ci/avs.yaml", timeout=9.0, dut_options=("WAVES=a=b",), patterns=()) == Options(
        dut="exec:sim",
        dut_options={"top": "core", "waves": "a=b"},
        timeout=9,
        vectors=("ci/more",),
        out="ci/reports",
        profile="portable",
        patterns=("CSEL",),
        config="ci/avs.yaml",
    )
    assert "--dut model" in resolve_options("ci/avs.yaml", dut="model").rerun_command("X")
    assert resolve_options("ci/avs.yaml", dut="model").dut_options == {}


@settings(max_examples=8, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(1, 15))
def test_shards_split_a_selection_evenly_and_wholly(total):
    patterns = "CSEL", "TSEL"
    shards = [make_plan(Options(patterns=patterns, shard=Shard(n + 1, total))).entries for n in range(total)]
    assert sorted(entry.id for shard in shards for entry in shard) == sorted(
        entry.id for entry in select(load_catalog(), patterns)
    )
    assert max(map(len, shards)) - min(map(len, shards)) <= 1


def test_a_rerun_of_failures_cannot_pass_by_a_forgotten_option(publish_run, avs):
    Path("extra.yaml").write_text(Path("my vectors/select.yaml").read_text().replace("ACME", "MORE"))
    publish_run("wrong-when-true", vectors=("extra.yaml",))
    assert "name it again with --dut" in avs("run", "--failed").output
    assert "MORE-CSEL-SELECT-001 failed in reports" in avs("run", "--failed", "--dut", "exec:sim").output


def test_a_small_run_is_serial_unless_asked():
    assert make_plan(Options(patterns=("CSEL",))).workers == 0
    assert make_plan(Options(patterns=("CSEL",), workers=64)).workers == vector_count("CSEL")


def test_show_gives_words_and_states(avs):
    output = avs("show", "acme-tsel-001", *MINE).output
    assert "0x09a19181          BSTART.VEC TSEL, FP32" in output
    assert "N#1 = FP32, shape [8, 4], valid [2, 3]" in output
    assert "1.5 -1" in " ".join(output.split())
    assert avs("show", "CSEL").exit_code == 2


def test_help_and_list_import_nothing_heavy():
    script = """
import sys
from avs.cli import main
for words in ["--help"], ["list"], ["list", "csel", "*-ADD-*"], ["run", "--help"]:
    main(words, standalone_mode=False)
sys.exit(" ".join({"numpy", "pytest", "yaml"} & set(sys.modules)) or 0)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("of", "file"),
    [("vector", BUNDLED / "schema.json"), ("summary", BUNDLED.parent / "avs/report/summary.schema.json")],
)
def test_the_shipped_schemas_are_current(avs, of, file):
    assert json.loads(avs("schema", of).output) == json.loads(file.read_text()), f"run: avs schema {of} > {file}"


def test_a_folder_that_links_to_itself_is_read_once():
    Path("my vectors/loop").symlink_to(".")
    assert sum(not entry.bundled for entry in load_catalog(["my vectors"])) == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--out", ""], "bad value for out: it is empty"),
        (["--vectors", ""], "bad value for vectors: it is empty"),
        (["--dut", "exec:caf\udce9"], "is not UTF-8 text"),
        (["--out", "a\0b"], "holds a NUL"),
        (["--vectors", "~no such user/x"], "no such file or folder"),
        (["--vectors", "x" * 5000], "too long"),
        (["--waivers", "/dev/zero"], "larger than the limit"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(avs, words, cause):
    result = avs("run", "CSEL", *words)
    assert result.exit_code == 2
    assert cause in result.output


def test_a_name_that_the_locale_cannot_spell_is_escaped(python, monkeypatch):
    Path("named.yaml").write_text("id: N\ncases: [{name: \u9009, run: bstop, expect: {}}]", "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    assert r"1. \u9009" in python("avs", "show", "N", "--vectors", "named.yaml").stdout
