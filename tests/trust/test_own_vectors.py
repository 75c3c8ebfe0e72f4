"""A release knows its own vectors, and a verdict is derived from them and from the results."""

import json
import shutil
from pathlib import Path

import pytest
from as_a_user import avs, contents, summary
from checkout import CHECKOUT, code_blocks

CSEL = Path("vectors/scalar/CSEL/PTO-AVS-SCALAR-CSEL-SELECT-001.yaml")
PLANNED = "scalar/CSEL/ACME-CSEL-001.yaml"
ONE_CASE = "id: {}\ncases: [{{name: only, run: 'csel a0, a1, a2, ->a3', expect: {{}}}}]\n"


@pytest.fixture(scope="module")
def small_release(tmp_path_factory):
    """A sealed checkout with the vectors of CSEL and one of TSEL, and the manual's example as its only plan."""
    root = tmp_path_factory.mktemp("release")
    for name in "avs", "model", "dut_adapters":
        shutil.copytree(CHECKOUT / name, root / name, symlinks=True, ignore=shutil.ignore_patterns("aspects"))
    (root / "avs/fill/aspects").mkdir()
    shutil.copy(CHECKOUT / "avs/fill/aspects/__init__.py", root / "avs/fill/aspects")
    (root / "avs/fill/recoded.py").write_text("def recoded_plans(): return []\n")
    (root / "avs/fill/ids.txt").write_text("ACME-{}-001 | CSEL | full | selection\n")
    (root / "avs/fill/aspects/example.py").write_text(code_blocks("architecture.md", "python")[0])
    shutil.copytree(CHECKOUT / CSEL.parent, root / CSEL.parent, ignore=shutil.ignore_patterns("AVS-*"))
    (root / "vectors/tile/TSEL").mkdir(parents=True)
    shutil.copy(CHECKOUT / "vectors/tile/TSEL/PTO-AVS-TILE-TSEL-PADDING-001.yaml", root / "vectors/tile/TSEL")
    (root / CSEL.with_name("TAGGED.yaml")).write_text(ONE_CASE.format("TAGGED") + "tags: [version-specific]\n")
    for name in "__init__.py", "index.txt", "seals.txt":
        (root / "vectors" / name).touch()
    for words in ["fill"], ["fill", "--seal"], ["run", "--out", "whole"]:
        done = avs(*words, cwd=root)
        assert done.returncode == 0, done.output
    assert summary(root / "whole")["verdict"] == "self-check"
    return root


@pytest.fixture(autouse=True)
def _in_the_release(small_release, empty_folder):
    """`python -m avs` takes the package in its working folder."""
    shutil.copytree(small_release, empty_folder, symlinks=True, dirs_exist_ok=True)


def test_a_lost_vector_is_not_forgotten_by_filling():
    shutil.rmtree("vectors/tile/TSEL")
    assert avs("fill", "CSEL").returncode == 0
    done = avs("run", "--dut", "bug:tsel-infinite-pad")
    assert (done.returncode, "The suite is incomplete" in done.output) == (2, True)
    assert "TSEL-PADDING-001.yaml: it is missing, and no plan makes it" in avs("fill", "--seal").output


def empty_a_vector():
    CSEL.write_text(ONE_CASE.format(CSEL.stem))


def add_a_vector():
    CSEL.with_name("EXTRA.yaml").write_text(ONE_CASE.format("EXTRA"))


def drop_a_vector_and_its_line():
    CSEL.unlink()
    index = Path("vectors/index.txt")
    index.write_text("".join(line for line in index.read_text().splitlines(True) if CSEL.name not in line))


@pytest.mark.parametrize("change", [empty_a_vector, add_a_vector, drop_a_vector_and_its_line])
def test_other_vectors_are_not_the_suite_until_they_are_sealed(change):
    change()
    avs("run")
    assert summary()["verdict"] == "partial"
    assert "are not those of pto-avs" in summary()["caveats"][0]
    assert avs("compare", "whole", "reports").returncode == 1
    assert avs("fill", "--check").returncode == 1
    assert avs("fill", "--seal").returncode == 0
    avs("run")
    assert summary()["verdict"] == "self-check"


def test_sealing_mends_a_merge_conflict():
    sealed = {path: path.read_text() for path in Path("vectors").glob("*.txt")}
    for path, text in sealed.items():
        path.write_text(f"<<<<<<< ours\n{text}=======\n{text.replace(' 1', ' 2')}>>>>>>> theirs\n")
    Path("vectors", PLANNED).unlink()
    assert avs("fill", "--check").returncode == 1
    assert [avs("fill", *words).returncode for words in ([], ["--seal"], ["--check"])] == [0, 0, 0]
    assert {path: path.read_text() for path in sealed} == sealed


def test_filling_spares_a_users_copy_and_a_users_edit():
    avs("fill", "--out", "mine")
    filled = Path("mine", PLANNED)
    for folder in "mine", "vectors":
        copy = Path(folder, PLANNED).with_name("MY-CSEL-001.yaml")
        shutil.copy(filled, copy)
        assert avs("fill", "--out", folder).returncode == 0
        assert copy.exists()
    filled.write_text(filled.read_text() + "# my note\n")
    before = contents("mine")
    assert avs("fill", "--out", "mine").returncode == 2
    assert contents("mine") == before


def test_filling_names_the_file_of_a_plan_that_is_gone_as_it_removes_it():
    avs("fill", "--out", "mine")
    Path("avs/fill/aspects/example.py").unlink()
    Path("avs/fill/ids.txt").write_text("")
    for folder in "mine", "vectors":
        assert PLANNED in avs("fill", "--out", folder).output
        assert not Path(folder, PLANNED).exists()


EDITS = {
    "a smaller count": lambda run: (run["suite"].update(vectors=5), run.update(vectors=run["vectors"][:5])),
    "a vector twice": lambda run: run.update(vectors=[run["vectors"][1], *run["vectors"][1:]]),
    "a renamed vector": lambda run: run["vectors"][0].update(id="OTHER"),
    "a dropped case": lambda run: run["vectors"][1]["cases"].pop(),
    "cases left out": lambda run: run["vectors"][1].update(cases=[], left_out=9),
    "another profile": lambda run: run["options"].update(profile="portable"),
    "another release": lambda run: (run["suite"].update(version="9.0"), run.pop("checksum", None)),
}


@pytest.mark.parametrize("edit", EDITS)
def test_edited_results_earn_no_verdict(edit):
    run = json.loads(Path("whole/results.json").read_text())
    EDITS[edit](run)
    Path("edited.json").write_text(json.dumps(run))
    assert avs("report", "edited.json", "--out", "reports").returncode == 2
    assert summary()["verdict"] == "partial"
    assert avs("compare", "whole", "edited.json").returncode == 1


def test_results_that_were_only_laid_out_anew_keep_their_verdict():
    results = Path("whole/results.json")
    results.write_text(json.dumps(json.loads(results.read_text()), indent=2, sort_keys=True), newline="\r\n")
    assert (avs("report", "whole").returncode, summary("whole")["verdict"]) == (0, "self-check")


@pytest.mark.parametrize("fewer", [["CSEL"], ["--profile", "portable"]])
def test_to_lose_what_passed_is_a_regression(fewer):
    avs("run", *fewer)
    done = avs("compare", "whole", "reports")
    assert (done.returncode, "No regression" in done.output) == (1, False)
    assert avs("compare", "reports", "whole").returncode == 0
