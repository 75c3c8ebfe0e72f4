"""The forms that RTL teams load, and the ways in which their results come back."""

import json
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from avs.dut_adapters.device import Settings
from avs.dut_adapters.elf.image import NAMING_SYMBOLS, Access, Image, Segment
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.memh import write_memh
from avs.dut_adapters.elf.platform import WORD_WIDTHS
from avs.dut_adapters.elf.reader import read_elf
from avs.dut_adapters.faulty.injection import executing
from avs.dut_adapters.registry import open_device
from avs.model import PTO, Core, TileNaming, instruction_set
from avs.runner.bench import Bench
from avs.vector_file.read import read_vector

SCALARS = """
id: MY-XOR
instruction: XOR
given: {a0: 0xf0, a1: 0x0f}
cases:
  - {name: first, run: "and a0, a1, ->a3", expect: {a3: 0}}
  - {name: open, run: "xor a0, a1, ->a3", expect: {a3: 0xff ignoring 0x1}}
  - {name: either, run: "xor a0, zero, ->a3", expect: [{a3: 0xf0}, {a3: 0xf2}]}
  - {name: last, run: "sdi a0, [zero, 4]", expect: {memory: {0x20: f0}}}
"""
TILES = """
id: MY-TILES
instruction: TABS
given: {tiles: {T#1: {dtype: FP32, rows: [1 -2]}, T#2: {dtype: FP32, rows: [-3 4]}}}
run: BSTART.VEC TABS, FP32; B.DIM LB0=2; B.DIM LB1=1; B.DIM LB2=2; B.IOT T#2, mask=1111, <last>, ->T<128B>; BSTOP
cases:
  - {name: near, expect: {tiles: {T#3: {dtype: FP32, rows: [3 4], ulps: 1}}}}
"""


@pytest.fixture(autouse=True)
def _workplace(empty_folder):
    Path("mine").mkdir()
    Path("mine/xor.yaml").write_text(SCALARS)
    Path("mine/tiles.yaml").write_text(TILES)


@pytest.fixture
def export(avs):
    def call(*words, kind="elf"):
        done = avs("export", "--vectors", "mine", "--format", kind, "--out", "farm", "-n", 1, *words)
        assert done.exit_code == 0, done.output
        return json.loads(Path("farm/manifest.json").read_text())["programs"]

    return call


def graded(name):
    device = open_device("results:farm", Settings(options={"again": "yes"}))
    return device.info, [case.status for case in Bench(device).run_vector(read_vector(Path("mine", name))).cases]


def run(path, isa):
    image = read_elf(Path(path).read_bytes())
    return Board(Core(isa, load(image))).run_image(image)


def xor_off_by(error):
    return executing(PTO.by_mnemonic["XOR"][0], lambda core, left, right, *rest: left ^ right ^ error)(PTO)


@pytest.mark.skipif(not shutil.which("iverilog"), reason="Icarus Verilog is not installed")
@pytest.mark.parametrize("width", WORD_WIDTHS)
def test_verilog_loads_a_memory_image_of_any_word_width(width):
    data = bytes(range(1, 71))
    segments = [Segment(".bss", 0, b"", 64, Access.READ), Segment(".text", 0x102, data, len(data), Access.READ)]
    Path("image.memh").write_bytes(write_memh(Image(0, segments, {}), width))
    size = width // 8
    Path("top.v").write_text(
        f"module top; reg [{width - 1}:0] m [0:511]; integer a; initial begin"
        f' $readmemh("image.memh", m); for (a = 258; a < 328; a = a + 1)'
        f' $write("%h", m[a / {size}][a % {size} * 8 +: 8]);'
        ' $write("%h", m[0][7:0]); end endmodule'
    )
    subprocess.run(["iverilog", "-o", "top", "top.v"], check=True)
    assert subprocess.check_output(["vvp", "top"], text=True).split()[-1] == f"{data.hex()}00"


def test_an_export_as_memory_images_has_the_words_of_its_programs(export):
    name = export("MY-XOR", "--word-width", 32, kind="memh")[-1]["name"]
    text = next(each for each in read_elf(Path(f"farm/{name}.elf").read_bytes()).segments if each.address == 0x10000)
    assert f"@4000\n{int.from_bytes(text.data[:4], 'little'):08x}\n" in Path(f"farm/{name}.memh").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--format", "memh", "--word-width", 24], "one of 8, 16, 32"),
        (["--format", "elf", "--word-width", 8], "is for --format memh"),
        (["--format", "elf", "--self-checking", "--dut-option", "lacks=jumps"], "needs jumps"),
    ],
)
def test_a_form_that_cannot_be_made_is_refused(avs, words, message):
    done = avs("export", "CSEL", "--out", "farm", *words)
    assert (done.exit_code, message in done.output) == (2, True)


@pytest.mark.parametrize("naming", list(TileNaming))
def test_an_export_without_a_target_is_graded_on_a_farm_of_either_naming(export, naming):
    for program in export("MY-TILES"):
        Path(f"farm/{program['name']}.result").write_bytes(run(f"farm/{program['name']}.elf", instruction_set(naming)))
    info, statuses = graded("tiles.yaml")
    assert (info.tile_naming, statuses) == (naming, ["passed"])


def test_a_target_with_a_naming_spares_the_programs_for_the_other(export):
    Path("target.yaml").write_text("tile_naming: relative")
    assert {program["tile_naming"] for program in export("MY-TILES", "--target", "target.yaml")} == {None, "relative"}


def test_our_programs_run_as_they_were_made_and_those_of_the_first_release_with_absolute_names(export):
    for program in export("MY-TILES"):
        image = read_elf(Path(f"farm/{program['name']}.elf").read_bytes())
        unmarked = {name: value for name, value in image.symbols.items() if name not in NAMING_SYMBOLS.values()}
        assert image.tile_naming == (program["tile_naming"] or image.tile_naming)
        assert image._replace(symbols=unmarked).tile_naming is TileNaming.ABSOLUTE


@pytest.mark.parametrize(("error", "verdict"), [(0, ""), (1, "0x33333"), (2, "0x23333"), (4, "0x23333")])
def test_a_self_checking_program_stores_the_number_of_the_first_case_that_fails(export, error, verdict):
    program = export("MY-XOR", "--self-checking")[-1]
    assert [case["name"] for case in program["cases"]] == ["first", "open", "either", "last"]
    if verdict:
        with pytest.raises(RunawayError, match=f"wrote {verdict} to the finisher"):
            run(f"farm/{program['name']}.elf", xor_off_by(error))
    else:
        assert run(f"farm/{program['name']}.elf", xor_off_by(error)) == (0x5555).to_bytes(4, "little")


def test_a_self_checking_program_takes_an_alternative_outcome(export):
    isa = executing(PTO.by_mnemonic["XOR"][0], lambda core, left, right, *rest: left ^ right if right else 0xF2)(PTO)
    assert run(f"farm/{export('MY-XOR', '--self-checking')[-1]['name']}.elf", isa)[:2] == b"\x55\x55"


@pytest.mark.parametrize(("error", "passes"), [(-1, True), (1, True), (2, False), (-2, False), (2**31, False)])
def test_a_self_checking_program_allows_the_ulps_that_its_case_does(export, error, passes):
    def inexactly(operate, core, header):
        operate(core, header)
        if header.operation.name == "TABS":
            data = core.state.tiles[2].data
            data[0, 1] = int(data[0, 1]) + error

    Path("target.yaml").write_text("tile_naming: absolute")
    path = f"farm/{export('MY-TILES', '--self-checking', '--target', 'target.yaml')[-1]['name']}.elf"
    if passes:
        run(path, PTO.variant(operation=inexactly))
    else:
        with pytest.raises(RunawayError, match="wrote 0x13333"):
            run(path, PTO.variant(operation=inexactly))


def test_a_core_that_finds_everything_equal_does_not_pass_itself(export):
    isa = executing(PTO.by_mnemonic["CMP.LTU"][0], lambda core, *operands: 0)(PTO)
    with pytest.raises(RunawayError, match="wrote 0x3333 "):
        run(f"farm/{export('MY-XOR', '--self-checking')[-1]['name']}.elf", isa)


def test_the_model_passes_a_sample_of_the_suite_in_self_checking_form(export, vectors):
    Path("target.yaml").write_text("tile_naming: relative")
    programs = export(*(each.id for each in vectors(one_in=194)), "--self-checking", "--target", "target.yaml")
    relative = instruction_set(TileNaming.RELATIVE)
    assert Counter(run(f"farm/{each['name']}.elf", relative)[:2] for each in programs) == {b"\x55\x55": len(programs)}


def test_a_farm_may_bring_back_traces_alone(avs, export):
    for program in export("MY-XOR", "--dut-option", "lacks=tiles"):
        path = Path("farm", program["name"])
        assert avs("simulate", f"{path}.elf", "--commits", f"{path}.trace").exit_code == 0
    assert graded("xor.yaml")[1] == ["passed"] * 4
    trace = Path(f"{path}.trace")
    trace.write_text(trace.read_text().replace('"wb_rd":5,"wb_data":255,', '"wb_rd":5,"wb_data":7,'))
    assert graded("xor.yaml")[1] == ["passed", "failed", "error", "error"]
    trace.write_text("")
    assert graded("xor.yaml")[1] == ["error"] * 4


def test_a_simulator_that_writes_a_trace_is_stopped_at_the_divergence():
    """This one loads the image, gets one XOR wrong, and never exits."""
    Path("core.py").write_text(
        """
import sys, time, msgspec
from avs.dut_adapters.trace.row import rows_of
from avs.model import PTO, Memory, State, WatchedCore
from avs.model.fetch import Fetcher
parts = (part.split() for part in open(sys.argv[1]).read().split("@")[1:])
memory = Memory({int(address, 16): bytes.fromhex("".join(data)) for address, *data in parts})
commits = []
Fetcher(WatchedCore(PTO, State(tpc=0x10000, memory=memory, memory_size=2**32), commits.append)).run(500)
text = msgspec.json.Encoder().encode_lines([row for commit in commits for row in rows_of(commit)])
with open(sys.argv[2], "wb") as trace:
    trace.write(text.replace(b'"wb_rd":5,"wb_data":255,', b'"wb_rd":5,"wb_data":7,'))
time.sleep(600)
"""
    )
    settings = Settings(timeout=300, options={"lacks": "queues,copies,jumps,system-registers,tiles"})
    started = time.monotonic()
    device = open_device(f"elf:'{sys.executable}' core.py {{memh}} {{trace}}", settings)
    cases = Bench(device).run_vector(read_vector(Path("mine/xor.yaml"))).cases
    assert [case.status for case in cases] == ["passed", "failed", "passed", "passed"]
    assert "the model writes 0xff to a3" in cases[1].message
    assert time.monotonic() - started < settings.timeout
