"""A run that is less than whole, or that ends badly, looks so in every report."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from avs.errors import InputError
from avs.options import Shard
from avs.report.folder import ReportFolder
from avs.report.publish import publish
from avs.report.stored import read_run
from avs.report.verdict import Assessment


def errors_shown(out):
    """The tests in error by JUnit, which Allure must agree with, and their messages."""
    junit = ElementTree.parse(Path(out, "junit.xml")).getroot()
    errors = {case.get("name"): error.get("message") for case in junit.iter("testcase") for error in case.iter("error")}
    assert (junit.get("errors"), junit.get("tests")) == (str(len(errors)), str(len(list(junit.iter("testcase")))))
    tests = [json.loads(path.read_text()) for path in Path(out, "allure-results").glob("*-result.json")]
    assert {test["name"]: test["statusDetails"]["message"] for test in tests if test["status"] == "broken"} == errors
    return errors


def test_a_suite_that_has_lost_a_vector_is_not_whole(publish_run):
    assert publish_run().verdict == "conformant"
    Path("bundled/tile/TSEL/ACME-TSEL-001.yaml").unlink()
    assert publish_run(patterns=("CSEL",)).verdict == "partial"
    with pytest.raises(InputError, match=r"ACME-TSEL-001\.yaml: .*The suite is incomplete"):
        publish_run()
    with pytest.raises(InputError, match="duplicate ID ACME-TSEL-001"):
        publish_run(vectors=("my vectors/tile.yml",))
    Path("bundled/index.txt").unlink()
    with pytest.raises(InputError, match="install the suite again"):
        publish_run()


def test_a_bad_exit_is_an_error_in_junit_and_allure(publish_run):
    out = publish_run().out
    assert not errors_shown(out)
    publish(Assessment(replace(read_run(out), misconduct=["it exited with status 3"])), out)
    assert "it exited with status 3" in errors_shown(out)["the run as a whole"]


def test_a_device_that_supports_nothing_is_an_error_in_junit_and_allure(publish_run):
    run = publish_run(info={"supports": ()})
    assert (run.verdict, run.exit_status) == ("error", 2)
    assert "5 of 5 cases unsupported" in errors_shown(run.out)["the run as a whole"]


def test_a_merge_without_a_shard_is_an_error_in_every_report(publish_run, avs, summary):
    for number in 1, 3:
        assert not errors_shown(publish_run(out=f"s{number}", shard=Shard(number, 3)).out)
    assert avs("report", "s1", "s3").exit_code == summary()["exit_status"] == 2
    assert "missing: 2/3" in errors_shown("reports")["the run as a whole"]


def test_a_shard_that_did_not_finish_is_not_replaced_by_the_one_before(publish_run, avs):
    for number in 1, 2:
        publish_run(out=f"s{number}", shard=Shard(number, 2))
    ReportFolder(Path("s2")).withdraw()
    merged = avs("report", "s1", "s2")
    assert merged.exit_code == 2
    assert "the last run in s2 has not finished" in merged.output
