"""What a device says of itself excuses only what it names, and a right device is taken as it comes."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from checkout import doc_page

TILE_HEADER = "B.DIM zero, 3, ->LB0; B.DIM zero, 2, ->LB1; B.DIM zero, 4, ->LB2"
VECTORS = {
    "CSEL": """
instruction: CSEL
given: {a1: 0xaa}
run: csel a0, a1, a2, ->a3
cases: [{name: "false", expect: {a3: 0}}, {name: "true", given: {a0: 1}, expect: {a3: 0xaa}}]
""",
    "FAULT": "cases: [{name: no bundle, run: BSTOP, expect: {fault: BundleControl}}]",
    "TILE": """
given: {tiles: {T#1: {dtype: FP32, rows: [1 2 3, 4 5 6]}}}
cases: [{name: a bystander, run: "csel a0, a1, a2, ->a3", expect: {a3: 0}}]
""",
    "HANDLER": """
given: {a0: 0x402, handled_traps: 1}
run: ldi [a0, 0], ->a1; BSTART.SYS FALL; hl.ssrget TRAPNO_ACR0, ->a2; acre 0
cases: [{name: returns, expect: {a2: 0x4000_0000_0000_0022, tpc: 0x100}}]
""",
    "FADD": """
tags: [numeric-profile]
given: {a2: 0x200}
run: fadd.fd a0, a1, ->a3; addi a3, 0, ->a4; sdi a4, [a2, 0]
cases: [{name: the sum is what its register and its bytes held, expect: {a3: 0}}]
""",
    "TADD": f"""
tags: [numeric-profile]
given: {{tiles: {{T#1: {{dtype: FP32, rows: [1 2 3, 4 5 6]}}}}}}
run: BSTART.VEC TADD, FP32; B.DATR Zero; {TILE_HEADER}; B.IOT T#1, T#1, mask=1111, <last>, ->N<128B>; BSTOP
cases: [{{name: doubles, expect: {{tiles: {{N#1: {{dtype: FP32, rows: [2 4 6, 8 10 12], pad: 0}}}}}}}}]
""",
}


def wrapper(habits="", **hello):
    program = Path(__file__).with_name("wrapper.py")
    return "exec:" + shlex.join([sys.executable, str(program), json.dumps(hello), *habits.split()])


@pytest.fixture
def run(avs_run):
    Path("mine").mkdir()
    for name, text in VECTORS.items():
        Path("mine", f"{name}.yaml").write_text(f"id: MY-{name}\n{text}")
    return lambda dut, names, *words: avs_run(
        dut, "-n0", "--vectors=mine", *(f"MY-{name}" for name in names.split()), *words
    )


def statuses(done):
    return {name.removeprefix("MY-"): vector["status"] for name, vector in done.vectors.items()}


@pytest.mark.parametrize(
    ("lack", "habits", "expected"),
    [
        ("fault-codes", "other_code", {"FAULT": "failed"}),
        ("fault-codes", "trap_numbers", {"FAULT": "passed"}),
        ("definedness", "all_undefined", {"TILE": "failed"}),
        ("definedness", "one_more_defined", {"TILE": "failed"}),
        ("definedness", "all_defined", {"TILE": "passed"}),
        ("definedness", "no_bitmaps", {"TILE": "passed"}),
        ("numerics", "wrong_sum", {"FADD": "unsupported", "TADD": "unsupported"}),
        ("numerics", "stray_register", {"FADD": "failed", "TADD": "failed"}),
        ("numerics", "stray_byte", {"FADD": "failed", "TADD": "failed"}),
        ("numerics", "wrong_padding", {"TADD": "failed"}),
    ],
)
def test_all_that_a_device_shows_is_compared(run, lack, habits, expected):
    assert statuses(run(wrapper(habits, lacks=[lack]), " ".join(expected))) == expected


def test_what_a_device_lacks_is_part_of_every_statement_of_the_verdict(run):
    done = run(wrapper(lacks=["fault-codes", "definedness"]), "CSEL")
    assert done.status == 0
    assert sum("the device lacks" in caveat for caveat in done.summary["caveats"]) == 2
    reports = [Path("reports", name).read_text() for name in ("badge.svg", "report.html", "summary.md")]
    for text in done.output, done.summary["statement"], *reports:
        assert "lacks definedness, fault-codes" in text


@pytest.mark.parametrize(
    ("habits", "status", "exit_status"),
    [("no_handlers", "unsupported", 0), ("no_handlers stray_byte", "failed", 1)],
)
def test_a_device_that_ignores_handled_traps_must_stop_as_the_model_would(run, habits, status, exit_status):
    done = run(wrapper(habits), "CSEL HANDLER" if exit_status == 0 else "HANDLER")
    assert (statuses(done)["HANDLER"], done.status) == (status, exit_status)


def test_declining_a_case_within_the_claim_fails_unless_it_is_waived(run):
    done = run(wrapper("decline"), "CSEL")
    assert (done.status, done.vectors["MY-CSEL"]["cause"]) == (1, "declined")
    assert "not today" in done.output
    Path("waivers.yaml").write_text("waivers: [{id: MY-CSEL, cases: ['true'], reason: later}]")
    done = run(wrapper("decline"), "CSEL", "--waivers=waivers.yaml")
    assert (done.status, statuses(done)) == (0, {"CSEL": "waived"})


def test_a_python_class_declines_as_a_program_does(run):
    Path("shy.py").write_text(
        "from avs.dut_adapters.device import Device, DeviceInfo, Unsupported\n"
        "class Shy(Device):\n"
        "    info = DeviceInfo('shy')\n"
        "    def run(self, requests):\n"
        "        yield Unsupported('the ASL has at most 65536 bytes of memory')\n"
    )
    done = run("python:shy.py:Shy", "CSEL")
    assert (done.status, done.vectors["MY-CSEL"]["cause"]) == (1, "declined")


def test_no_device_is_held_to_a_case_that_the_model_declines(run):
    Path("mine/COPY.yaml").write_text(
        "id: MY-COPY\ngiven: {a0: 0x2000000, a2: 0x2000000, memory_size: 0x4000000}\n"
        "cases: [{name: vast, run: 'MCOPY [a0, a1, a2]', expect: {}}]"
    )
    done = run("exec:" + shlex.join([sys.executable, "-m", "avs", "serve"]), "CSEL COPY")
    assert (done.status, statuses(done)["COPY"]) == (0, "unsupported")


def test_the_fuzzer_finds_a_device_that_declines(avs):
    done = avs("fuzz", "CSEL", "--count=25", "--dut", wrapper("decline"))
    assert done.exit_code == 1
    assert "CSEL: declined" in done.output


@pytest.mark.parametrize("command", ["run", "fuzz"])
@pytest.mark.parametrize(("slip", "nearest"), [("TSLE", "TSEL"), ("FDAD*", "FADD")])
def test_a_slip_in_the_claim_is_refused_with_the_nearest_name(avs_process, command, slip, nearest):
    done = avs_process(command, "CSEL", "-n1", "--dut", wrapper(supports=["CSEL", slip]))
    assert done.returncode == 2
    assert f"{slip!r}; the nearest is {nearest!r}" in done.stdout


@pytest.mark.parametrize("cases", ["[]", "''"])
def test_a_waiver_of_no_cases_is_refused(avs_process, cases):
    Path("waivers.yaml").write_text(f"waivers:\n  - id: CSEL\n    cases: {cases}\n    reason: none\n")
    done = avs_process("run", "CSEL", "--waivers=waivers.yaml", "--dut=bug:csel-reversed")
    assert done.returncode == 2
    assert "waivers.yaml:3: `cases` is empty" in done.stdout


@pytest.mark.parametrize("habits", ["noisy", "blanks"])
def test_a_right_device_passes_with_noise_and_with_a_serializers_defaults(run, habits):
    hello = {"version": None, "supports": [], "lacks": None, "memory_size": False, "unseen": "", "notes": {}}
    done = run(wrapper(habits, **hello if habits == "blanks" else {}), " ".join(VECTORS))
    assert (done.status, set(statuses(done).values())) == (0, {"passed"})


@pytest.mark.parametrize("habits", ["null_state", "null_retired", "half_a_character", "huge_count"])
def test_a_blank_or_absurd_answer_is_a_bad_answer(run, habits):
    done = run(wrapper(habits), "CSEL")
    assert (done.status, done.vectors["MY-CSEL"]["cause"]) == (1, "bad answer")


@pytest.mark.parametrize(
    ("script", "status"),
    [("yes Booting", 2), ("echo Booting", 2), ('echo \'{"protocol": 1, "name": "sim"}\'; yes Booting', 1)],
    ids=["endless", "brief", "endless after its hello"],
)
def test_a_device_that_prints_only_noise_fails_without_the_timeout(avs_process, script, status):
    dut = "exec:" + shlex.join(["sh", "-c", script])
    done = avs_process("run", "*-CSEL-SELECT-*", "-n0", "--timeout=1000", "--dut", dut)
    assert done.returncode == status
    assert done.stdout.replace(script, "").count("Booting") > script.count("yes")


@pytest.mark.parametrize(
    ("hello", "cause"),
    [
        ({"memory_size": 2**64}, "memory_size must be from 0"),
        ({"tile_capacity": -1}, "tile_capacity must be from 0"),
        ({"name": "x" * 1000}, "at most 500 characters"),
        ({"notes": ["x" * 70_000]}, "at most 64 KiB"),
        ({"version": "\ud800"}, "not a hello"),
    ],
    ids=["vast memory", "negative capacity", "long name", "long notes", "half a character"],
)
def test_an_absurd_hello_is_refused(avs_process, hello, cause):
    done = avs_process("run", "CSEL", "-n0", "--dut", wrapper(**hello))
    assert done.returncode == 2
    assert cause in done.stdout


def test_megabytes_of_wrong_memory_are_counted_and_not_spelt_out(run):
    done = run(wrapper("all_memory_wrong"), "CSEL")
    assert f"{2**22 // 8 - 16:,} more" in done.output
    assert sum(file.stat().st_size for file in Path("reports").rglob("*")) < 2**20


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--vectors", "id:\xa0MY-X\ncases: []\n", "1: in place of U+00A0 NO-BREAK SPACE, write a plain space"),
        ("--vectors", "id: MY-X\ncases:\n\t- name: a\n", "3: indent with spaces, not tabs"),
        ("--waivers", "waivers:\n\u3000 - id: CSEL\n    reason: r\n", "2: in place of U+3000 IDEOGRAPHIC SPACE"),
        ("--config", "dut:\u200b model\ntimeout: 5\n", "1: in place of U+200B ZERO WIDTH SPACE, write nothing"),
        ("--config", "dut: model\n\ftimeout: 5\n", "2: remove the control character U+000C"),
    ],
)
def test_a_blank_that_is_no_space_is_named_at_its_line(avs_process, option, text, cause):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    done = avs_process("run", "CSEL", option, "mine.yaml")
    assert done.returncode == 2
    assert f"mine.yaml:{cause}" in done.stdout


def test_reports_stay_small_when_every_vector_fails(run):
    for number in range(300):
        Path("mine", f"{number}.yaml").write_text(f"id: MY-N{number}\n{VECTORS['CSEL']}")
    done = run(wrapper("a_page_wrong"), "N*")
    assert done.summary["counts"]["cases"]["failed"] == 600
    vectors = json.loads(Path("reports/results.json").read_text())["vectors"]
    spelt = [sum(str(case.get("evidence")).count("memory at") for case in vector["cases"]) for vector in vectors]
    assert spelt == [32] * 200 + [1] * 100


def test_the_manual_gives_the_bound_of_an_application_ring(avs_process):
    size = re.search(r"Rings 2 to 15 reach only the first ([\d,]+) bytes", doc_page("protocol.md"))[1]
    bound = int(size.replace(",", ""))
    Path("ring.yaml").write_text(f"""
id: MY-RING
given: {{core_state: 2}}
run: lbui [a0, 0], ->a1
cases:
  - {{name: last, given: {{a0: {bound - 1}}}, expect: {{a1: 0}}}}
  - {{name: past, given: {{a0: {bound}}}, expect: {{fault: DataPage, address: {bound}, core_state: 1}}}}
""")
    assert avs_process("run", "MY-RING", "--vectors=ring.yaml").returncode == 0
