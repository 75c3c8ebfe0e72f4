import csv
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from checkout import CHECKOUT, UPSTREAM

from avs.fill.files import claims_a_plan
from avs.fill.gather import all_plans
from avs.fill.ids import UPSTREAM_PREFIX, Extent, id_table
from avs.fill.plan import Plan
from avs.fill.settle import PlanError, fill
from avs.model import Rule
from avs.stimulus.trial import Answer, Trial, state
from avs.suite.catalog import BUNDLED, load_catalog

UPSTREAM_IDS = UPSTREAM / "avs-points.tsv"
TRIAL = Trial("selects", state(a0=1, a1=2), "csel a0, a1, a2, ->a3", "a rule")
UPSTREAM_ROWS = [row for row in id_table().values() if row.id.startswith(UPSTREAM_PREFIX)]


def test_fill_writes_the_bundled_files_and_check_sees_a_change(avs, tmp_path):
    words = "fill", "FABS", "--out", tmp_path, "-n", 1
    assert avs(*words, "--check").exit_code == 1
    assert not list(tmp_path.iterdir())
    assert avs(*words).exit_code == 0
    first, *_ = written = sorted(tmp_path.rglob("*.yaml"))
    assert all(path.read_text() == (BUNDLED / path.relative_to(tmp_path)).read_text() for path in written)
    first.write_text(first.read_text() + "# changed\n")
    assert first.name in avs(*words, "--check").output

    first.write_text("id: MINE\n")
    assert avs(*words).exit_code == 2
    assert first.read_text() == "id: MINE\n"


@pytest.mark.parametrize(
    ("trials", "cause"),
    [
        ([replace(TRIAL, breaks=Rule.WORD_DECODES)], "should break"),
        ([replace(TRIAL, answer=Answer(words={"a3": 3}))], "should leave a3 as 3, and the model has 2"),
        ([replace(TRIAL, run="csel t#1, a1, a2, ->a3")], "should break no rule"),
        ([replace(TRIAL, given=state())], "does nothing"),
        ([TRIAL, TRIAL], "two trials"),
        ([], "needs trials"),
    ],
)
def test_a_plan_that_does_not_do_what_it_says_is_refused(trials, cause):
    with pytest.raises(PlanError, match=cause):
        fill(Plan("X", "CSEL", "", lambda _: trials))


def test_the_order_of_imports_moves_no_case():
    script = """
from avs.fill.aspects import usual_types, tile_operands, operands, bystanders
from avs.fill.gather import all_plans
print(*(plan.summary for plan in all_plans().values()), sep="\\n")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=CHECKOUT)
    assert done.stdout.splitlines() == [plan.summary for plan in all_plans().values()]


@pytest.mark.skipif(not UPSTREAM_IDS.exists(), reason="needs upstream's list of IDs")
def test_every_upstream_id_has_exactly_one_row():
    with UPSTREAM_IDS.open(encoding="utf-8") as file:
        upstream = [row["id"] for row in csv.DictReader(file, delimiter="\t")]
    assert sorted(row.id for row in UPSTREAM_ROWS) == sorted(upstream)


def test_an_upstream_id_has_a_vector_unless_its_row_says_none():
    vectors = {entry.id: entry for entry in load_catalog() if entry.id.startswith(UPSTREAM_PREFIX)}
    rows = [row for row in UPSTREAM_ROWS if row.extent is not Extent.NONE]
    assert {row.id: row.instruction for row in rows} == {name: entry.instruction for name, entry in vectors.items()}
    assert not any(claims_a_plan(vectors[row.id].path) for row in rows if not row.claims)


def test_the_manual_gives_the_totals_of_the_table():
    page = (CHECKOUT / "docs/architecture.md").read_text("utf-8")
    for extent, count in Counter(row.extent for row in UPSTREAM_ROWS).items():
        assert f"| `{extent}` | {count:,} |" in page


@pytest.mark.parametrize(
    ("identifier", "line"),
    [
        ("PTO-AVS-SCALAR-CSEL-SELECT-001", "subject: full.\n"),
        ("PTO-AVS-SCALAR-DMA-COPY-001", "subject: partial. Software cannot see the sequence of memory events.\n"),
    ],
)
def test_show_says_how_much_of_an_id_its_vector_checks(avs, identifier, line):
    assert line in avs("show", identifier).output


@pytest.mark.parametrize("command", ["show", "run"])
def test_an_id_without_a_vector_is_refused_with_its_reason(avs, command):
    result = avs(command, "pto-avs-arch-tso-concurrency-order-001")
    assert result.exit_code == 2
    assert "has no vector. It needs several cores" in result.output


def test_a_sample_is_a_few_trials_of_any_instruction():
    trials = all_plans()["PTO-AVS-SCALAR-AMO-ALIASES-001"].trials(Random(0))
    assert Counter(trial.name.partition(",")[0] for trial in trials) == {"SWAPD": 3, "CASD": 3}
