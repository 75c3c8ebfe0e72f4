import csv
from dataclasses import replace

import pytest
from checkout import UPSTREAM

from avs.catalog import BUNDLED, load_catalog
from avs.fill.plan import Plan
from avs.fill.settle import PlanError, fill
from avs.model import Rule
from avs.stimulus.trial import Answer, Trial, state
from avs.uncovered import INTERNAL_IDS, UNOBSERVABLE

UPSTREAM_IDS = UPSTREAM / "avs-points.tsv"
TRIAL = Trial("selects", state(a0=1, a1=2), "csel a0, a1, a2, ->a3", "a rule")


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


@pytest.mark.skipif(not UPSTREAM_IDS.exists(), reason="needs upstream's list of IDs")
def test_every_upstream_id_has_a_vector_or_a_reason():
    with UPSTREAM_IDS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    upstream = {row["id"] for row in rows if row["instruction"].strip("-")}
    ours = {entry.id for entry in load_catalog() if entry.id.startswith("PTO-AVS-")}
    assert len(rows) - len(upstream) == INTERNAL_IDS
    assert ours.isdisjoint(UNOBSERVABLE)
    assert ours | UNOBSERVABLE.keys() == upstream
    assert len(UNOBSERVABLE) < 0.03 * len(upstream)
