"""The project as users get it: installed into an empty environment, and run from another folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checkout import CHECKOUT, vector_count

from avs.suite.index import INDEX, read_index, render_index

RUN = "CSEL", "TSEL"


def vectors_in(folder):
    return {path.relative_to(folder) for path in folder.glob("*/*/*.yaml")}


def call(*words):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(words, capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clean_copy():
    """The checkout's files as a repository, so that the build leaves nothing behind and sees no stale file."""
    source = Path("source").resolve()
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "reports", "tests", "venv")
    shutil.copytree(CHECKOUT, source, symlinks=True, ignore=ignored)
    # One vector of each folder shows that the folder is packaged.
    for folder in source.glob("vectors/*/*/"):
        for path in sorted(folder.glob("*.yaml"))[1:] if folder.name not in RUN else ():
            path.unlink()
    kept = [each for each in read_index(source / "vectors") if (source / "vectors" / each.place).exists()]
    (source / "vectors" / INDEX).write_text(render_index(kept))
    git = "git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for words in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]:
        call(*git, *words)
    return source


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_suite_runs_and_disturbs_nobody(route):
    source = clean_copy()
    if route == "wheel":
        call(sys.executable, "-m", "build", "--outdir", "dist", source)
    call(sys.executable, "-m", "venv", "--without-pip", "env")
    scripts = Path("env/bin").resolve()
    package = next(Path("dist").glob("*.whl")) if route == "wheel" else f"git+{source.as_uri()}"
    call(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile", package)
    vectors = vectors_in(source / "vectors")
    assert vectors_in(next(Path("env").glob("lib/*/site-packages/avs/vectors"))) == vectors
    shutil.rmtree(source)

    assert len(call(scripts / "avs", "list").splitlines()) == len(vectors)
    call(scripts / "avs", "run", *RUN, "-n", "2")
    assert json.loads(Path("reports/summary.json").read_text())["counts"]["vectors"]["passed"] == vector_count(*RUN)
    assert not list(Path("env").glob("lib/*/site-packages/model"))

    assert f"{vector_count('CSEL')} passed" in call(scripts / "pytest", "--avs", "--dut=model", "-k", "SCALAR-CSEL-")

    Path("theirs").mkdir()
    Path("theirs/conftest.py").write_text("def pytest_addoption(parser): parser.addoption('--dut')\n")
    Path("theirs/test_theirs.py").write_text("import sys\ndef test_light(): assert 'numpy' not in sys.modules\n")
    assert "collected 1 item\n" in call(scripts / "pytest", "theirs", "--dut=theirs")
