"""What a device's replies and its own account of itself make of each case."""

from dataclasses import replace
from pathlib import Path

import pytest
from flawed_device import FlawedDevice

from avs.case import Tag
from avs.compare.mismatch import DifferenceKind
from avs.dut_adapters.device import Feature, MishapKind, Unsupported
from avs.errors import InputError
from avs.options import Profile
from avs.results import Cause
from avs.runner.bench import Bench
from avs.vector_file.read import read_vector

SELECT, FAULT, TILE = "ACME-CSEL-SELECT-001", "ACME-CSEL-FAULT-001", "ACME-TSEL-001"


def not_passed(run):
    return {name: each["status"] for name, each in run.vectors.items() if each["status"] != "passed"}


def cases_of(name):
    return read_vector(Path("my vectors", name)).cases


def test_only_a_whole_run_of_another_device_is_conformant(publish_run):
    run = publish_run()
    assert (run.verdict, run.exit_status) == ("conformant", 0)
    assert run.statement.startswith("Conformant, full profile.")
    assert publish_run(info={"name": "avs-model"}).verdict == "self-check"
    run = publish_run(patterns=("CSEL",))
    assert (run.verdict, run.exit_status, run.caveats) == ("partial", 0, ["1 of the suite's 3 vectors not selected"])


def test_added_vectors_do_not_stand_in_for_bundled_ones(publish_run):
    Path("extra.yaml").write_text(Path("my vectors/select.yaml").read_text().replace("ACME", "MORE"))
    run = publish_run(patterns=("CSEL",), vectors=("extra.yaml",))
    assert (len(run.vectors), run.verdict) == (3, "partial")


@pytest.mark.parametrize(
    ("info", "unsupported"),
    [
        ({"supports": ("csel",)}, [TILE]),
        ({"supports": ("T*L",)}, [FAULT, SELECT]),
        ({"lacks": frozenset([Feature.FAULTS])}, [FAULT]),
        ({"tile_capacity": 1024}, [TILE]),
        ({"tile_capacity": 1536}, [TILE]),  # The sources fit, and the result does not.
        ({"tile_capacity": 2048, "memory_size": 512}, []),
        ({"lacks": frozenset([Feature.DEFINEDNESS, Feature.FAULT_CODES, Feature.MEMORY_BOUND])}, []),
    ],
)
def test_what_a_device_cannot_do_is_unsupported_and_never_sent(publish_run, info, unsupported):
    device = FlawedDevice(**info)
    run = publish_run(device=device)
    assert not_passed(run) == dict.fromkeys(unsupported, "unsupported")
    assert (run.verdict, run.exit_status) == ("partial" if unsupported else "conformant", 0)
    assert not [name for name in device.asked if name.startswith(tuple(unsupported))]


@pytest.mark.parametrize(
    ("tag", "info"),
    [
        (Tag.UNDEFINED_ELEMENTS, {"lacks": frozenset([Feature.DEFINEDNESS])}),
        (Tag.MEMORY_BOUND, {"lacks": frozenset([Feature.MEMORY_BOUND])}),
        (Tag.MEMORY_BOUND, {"memory_size": 2**20}),
        (Tag.TILE_CAPACITY, {"tile_capacity": 2**20}),
        (Tag.NUMERIC_PROFILE, {"lacks": frozenset([Feature.NUMERICS])}),
    ],
)
def test_a_tag_says_what_a_case_needs(tag, info):
    plain = cases_of("select.yaml")[0]
    results = Bench(FlawedDevice(**info)).run_cases([plain, replace(plain, tags=frozenset([tag]))])
    assert [result.status for result in results] == ["passed", "unsupported"]


def test_a_device_that_supports_nothing_has_no_verdict(publish_run):
    device = FlawedDevice()
    device.run = lambda requests: (Unsupported("not yet") for _ in requests)
    for run in publish_run(device=device), publish_run(info={"supports": ()}):
        assert (run.verdict, run.exit_status) == ("error", 2)


def test_the_portable_profile_can_be_earned_in_full(publish_run, seal):
    tile = Path("bundled/tile/TSEL", f"{TILE}.yaml")
    tile.write_text(tile.read_text() + "tags: [undefined-elements]\n")
    seal()
    info = {"lacks": frozenset([Feature.DEFINEDNESS])}
    assert publish_run(info=info).verdict == "partial"
    run = publish_run(info=info, profile=Profile.PORTABLE)
    assert run.statement.startswith("Conformant, portable profile, lacks definedness.")
    assert {name: each["cases"] for name, each in run.vectors.items()} == {FAULT: 1, SELECT: 2}
    assert run.counts["cases_outside_profile"] == 2


def raising(replies):
    yield replies[0]
    raise SystemExit(0)


@pytest.mark.parametrize(
    "spoil",
    [lambda r: r[:-1], lambda r: [*r, r[0]], lambda r: [], lambda r: None, lambda r: [{}] * len(r), raising],
    ids=["short", "long", "silent", "none", "not replies", "exits"],
)
def test_an_adapter_that_miscounts_never_passes(spoil):
    device = FlawedDevice()
    device.run = lambda requests: spoil(list(FlawedDevice().run(requests)))
    results = Bench(device).run_cases(cases_of("select.yaml"))
    assert len(results) == 3
    assert results[-1].status == "error"


def test_a_device_that_dies_on_everything_is_soon_given_up():
    device = FlawedDevice(["dead"])
    bench = Bench(device)
    results = bench.run_cases(cases_of("select.yaml") * 100)
    assert [result.cause for result in results] == ["crash"] * 3 + ["not run"] * 297
    assert len(device.asked) == 4
    assert "SIGSEGV" in bench.given_up


def test_a_device_that_dies_on_many_cases_still_runs_the_rest():
    results = Bench(FlawedDevice(["crash-on-fault"])).run_cases(
        cases_of("deeper/fault.YML") * 10 + cases_of("tile.yml")
    )
    assert [result.status for result in results] == ["error"] * 10 + ["passed"]


def test_only_the_first_failures_keep_their_evidence():
    results = Bench(FlawedDevice(["wrong-when-true"]), evidence=2).run_cases(cases_of("select.yaml")[:1] * 5)
    assert [result.evidence is not None for result in results] == [True, True, False, False, False]
    assert results[-1].message == "a3: expected 0xaa, got 0xab"


def test_every_kind_of_failure_has_a_cause():
    assert {*DifferenceKind, *MishapKind} <= set(Cause)


def waive(*entries):
    Path("waivers.yaml").write_text("waivers:\n" + "".join(f"  - {{{entry}}}\n" for entry in entries))
    return "waivers.yaml"


@pytest.mark.parametrize(
    ("flaws", "waiver", "expected", "exit_status"),
    [
        (["wrong-when-true"], f"id: {SELECT}", {SELECT: "waived"}, 0),
        (["wrong-when-true"], "id: '*-select-*', cases: 'TRUE'", {SELECT: "waived"}, 0),
        (["wrong-when-false"], f"id: {SELECT}, cases: ['false [0]', not*]", {SELECT: "waived"}, 0),
        (["crash-on-fault"], f"id: {FAULT}", {FAULT: "waived"}, 0),
        (["wrong-when-false"], f"id: {SELECT}, cases: 'false [0]'", {SELECT: "failed"}, 1),
        (["wrong-when-true"], f"id: {SELECT}, cases: ['true', 'false [0]']", {SELECT: "failed"}, 1),
        ([], f"id: {SELECT}", {SELECT: "failed"}, 1),
    ],
)
def test_a_waiver_covers_just_what_fails(publish_run, flaws, waiver, expected, exit_status):
    run = publish_run(*flaws, waivers=waive(f"{waiver}, reason: bug 7"))
    assert (not_passed(run), run.exit_status) == (expected, exit_status)
    assert run.verdict == ("failed" if exit_status else "partial")
    assert run.waivers[0]["reason"] == "bug 7"


def test_cases_that_never_ran_cannot_be_waived(publish_run):
    assert publish_run("dead", waivers=waive("id: '*', reason: all broken")).exit_status == 2


@pytest.mark.parametrize(
    ("waiver", "message"),
    [
        ("id: ACME-X, reason: r", "waivers.yaml:3: the waiver for 'ACME-X' matches no vector"),
        (f"id: {SELECT}, cases: ture, reason: r", "waivers.yaml:3: .*unknown case 'ture'; the nearest is 'true'"),
        (f"id: {SELECT}", "waivers.yaml:3: missing key 'reason'"),
        (f"id: {SELECT}, reason: ' '", "waivers.yaml:3: a waiver needs a reason"),
    ],
)
def test_a_bad_waiver_is_refused(publish_run, waiver, message):
    with pytest.raises(InputError, match=message):
        publish_run(waivers=waive(f"id: {TILE}, reason: fine", waiver))


def test_a_fixed_size_rules_out_no_case_that_allows_its_effect(publish_run):
    Path("open.yaml").write_text(
        "id: OPEN\nrun: BSTART.SYS FALL; ssrget TILE_CAPACITY, ->a1\n"
        "cases: [{name: open, expect: {a1: any}}, {name: exact, expect: {a1: 262144}}]"
    )
    run = publish_run(patterns=("OPEN",), vectors=("open.yaml",), info={"tile_capacity": 2**20})
    assert run.vectors["OPEN"]["counts"] == {"passed": 1, "unsupported": 1}
