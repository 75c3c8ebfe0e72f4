from itertools import product
from pathlib import Path
from random import Random

import pytest
from checkout import code_blocks
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.compare.outcomes import compare
from avs.dut_adapters.elf.image import STOP
from avs.dut_adapters.elf.machine import Board, load
from avs.dut_adapters.elf.reader import read_elf
from avs.dut_adapters.target import Feature, Target
from avs.generate.files import Order, program_file
from avs.generate.layout import SIGNATURE, VALUES
from avs.generate.mix import Mix
from avs.generate.program import generate
from avs.generate.weaver import all_streams
from avs.model import Core, TileNaming, WatchedCore, mnemonics_used
from avs.model.readings import Reading
from avs.model.registers import GPR_NUMBERS
from avs.vector_file.read import read_vector

pytestmark = pytest.mark.usefixtures("empty_folder")


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("GENERATED-*")}


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(), st.sampled_from(TileNaming))
def test_a_program_is_legal_and_its_results_are_fixed(seed, naming):
    case = generate(seed, 600, target=Target(tile_naming=naming)).case
    outcome, commits = case.watched()
    assert 600 <= len(commits) < 1200
    assert compare(case, outcome) is None
    assert not any(each.latitude and (each.latitude.values or each.latitude.ulps) for each in commits)
    assert compare(case, case.on_model(case.isa.variant(readings=frozenset(Reading)))) is None


def random_order(random, kind):
    weights = {name: random.choice([0, 1, 50]) for name in all_streams()} | {"arithmetic": 1}
    target = Target(
        tile_naming=random.choice(list(TileNaming)),
        types=random.choice([None, ("FP16",), ("S8", "S32")]),
        memory_size=random.choice([None, 2048, 5000, 2**21]),
        tile_capacity=random.choice([None, 0, 4096]),
    )
    mix, address = Mix(weights, random.choice([128, 2000, 16_384])), 0x1000 * random.randrange(2**12)
    return Order(seed=random.getrandbits(32), length=300, format=kind, mix=mix, target=target, load_address=address)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_a_vector_for_any_mix_and_target_passes_as_it_is_read_back_and_has_the_targets_sizes(random):
    order = random_order(random, "yaml")
    (case,) = read_vector(Path("generated.yaml"), program_file(order, 0).content).cases
    outcome = case.on_model()
    assert compare(case, outcome) is None
    assert order.target.memory_size in (None, case.given.memory_size)
    assert order.target.tile_capacity in (None, case.given.tile_capacity)
    if order.target.types:
        assert {tile.dtype.name for tile in outcome.state.tiles.values()} <= {*order.target.types, "PRED"}


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True))
def test_an_executable_reaches_its_own_signature_wherever_it_is_loaded(random):
    order = random_order(random, "elf")
    image = read_elf(program_file(order, 0).content)
    core = Core(order.target.isa, load(image))
    Board(core).run_to(image.symbols[STOP])
    assert core.state.tpc == image.symbols[STOP]


@pytest.mark.parametrize("name", all_streams())
def test_each_stream_stands_alone(name):
    case = generate(0, 300, Mix(dict.fromkeys(all_streams(), 0) | {name: 1})).case
    stream = all_streams()[name]
    assert compare(case, case.on_model()) is None
    assert mnemonics_used(case.program) & ({form.mnemonic for form in stream.forms} or set(stream.needs))


def test_one_wrong_result_reaches_the_signature():
    for seed, turn in product(range(4), range(10)):
        program = generate(seed, 300, Mix({"overwrites": 0, "traps": 0, "calls": 0}))
        case, rng = program.case, Random(f"{seed} {turn}")
        commits, state = case.watched()[1], case.given.copy()
        place = rng.choice(
            [n for n, each in enumerate(commits) if len(each.writes) == 1 and each.writes[0].code in VALUES]
        )
        core = WatchedCore(case.isa, state, lambda commit: None)
        core.run(case.program[: place + 1])
        state.gpr[commits[place].writes[0].code] ^= 1 << rng.randrange(64)
        core.run(case.program[place + 1 :])
        assert state.gpr[GPR_NUMBERS[SIGNATURE]] != program.signature


def test_a_program_keeps_within_its_target():
    supports = (
        "ADD*",
        "SUB*",
        "XOR",
        "ANDI",
        "SLLI",
        "BXU",
        "HL.LIS",
        "*BSTART*",
        "*BSTOP",
        "DIV",
        "LDI",
        "SDI",
        "SETC.NE",
    )
    case = generate(1, 1500, target=Target(supports=supports, lacks=frozenset({Feature.FAULTS}))).case
    used = mnemonics_used(case.program)
    assert "DIV" in used
    assert not used & {"MUL", "FADD", "LWI", "ACRE", "TLOAD"}


def test_the_same_seed_gives_the_same_files(avs):
    for out, words in ("one", ["--count", 3, "-n", 1]), ("two", ["--count", 4, "-n", 2]), ("other", ["--seed", 1]):
        assert avs("generate", "--length", 200, "--out", out, *words).exit_code == 0
    assert contents("one").items() < contents("two").items()
    assert not set(contents("other").values()) & set(contents("two").values())


def test_an_executable_checks_itself(avs):
    Path("mix.yaml").write_text("weights: {tile-dataflow: 0, matrix-products: 0, traps: 0}")
    avs("generate", "--length", 20_000, "--mix", "mix.yaml")
    assert avs("simulate", "generated/GENERATED-0-0000.elf").exit_code == 0
    wrong = avs("simulate", "generated/GENERATED-0-0000.elf", "--bug", "csel-reversed")
    assert wrong.exit_code == 1
    assert "0x3333" in wrong.output


def test_the_manuals_programs_run(avs):
    Path("mix.yaml").write_text(code_blocks("random.md", "yaml")[0])
    assert avs("generate", "--count", 3, "--length", 500, "--format", "yaml", "--mix", "mix.yaml").exit_code == 0
    result = avs("run", "GENERATED-*", "--vectors", "generated")
    assert (result.exit_code, "3 passed" in result.output) == (0, True)


def test_a_file_that_is_not_ours_is_kept(avs):
    avs("generate", "--length", 50)
    Path("generated/GENERATED-0-0000.elf").write_text("mine")
    assert avs("generate", "--length", 50).exit_code == 2
    assert Path("generated/GENERATED-0-0000.elf").read_text() == "mine"


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--mix", "weights: {loop: 3}", "loops"),
        ("--mix", "weights: {loops: -1}", "from 0 to"),
        ("--mix", "largest_tile: 5", "from 128 to"),
        ("--mix", f"weights: {dict.fromkeys(all_streams(), 0)}", "no weight"),
        ("--mix", "weights: {tile-dataflow: 1, Tile_Dataflow: 2}", "'tile-dataflow' is repeated"),
        pytest.param("--mix", "#" * 2**20 + "\n", "the limit of 1 MiB", id="a large mix"),
        ("--target", "memory_size: 1024", "needs 2,048 bytes of memory"),
        ("--target", "supports: [CSEL]", "needs C.BSTART.STD"),
    ],
)
def test_what_cannot_be_generated_is_refused(avs, option, text, cause):
    Path("given.yaml").write_text(text)
    result = avs("generate", option, "given.yaml")
    assert result.exit_code == 2
    assert cause in result.output
