"""On cases that no vector holds, the examples give just what the model gives, down to the choice of fault."""

import random
from contextlib import closing

import pytest
from checkout import CHECKOUT

from avs.dut_adapters.device import Request, Settings
from avs.dut_adapters.registry import open_device
from avs.model import Word, assemble, mnemonics_implied, mnemonics_used, run
from avs.vector_file.read import read_vector

VECTORS = CHECKOUT / "vectors"
SUPPORTED = {"CSEL", *mnemonics_implied("TSEL")}
EXTRA_WORDS = assemble("B.IOS S1, mask=1111; B.IOS S2, mask=1100; B.IOR zero; B.DATR dtype=FP64; csel a0, a1, a2, ->t")


def disturbed(case, chance):
    state, program = case.given.copy(), list(case.program)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(program))
        match chance.choice(["flip"] * 4 + ["repeat", "move", "add", "ring", "tpc", "capacity"]):
            case "flip":
                word = program[at]
                program[at] = Word(word.bits ^ 1 << chance.randrange(7, 8 * word.size), word.size)
            case "repeat":
                program[at:at] = [program[at]] * chance.choice([1, 16])
            case "move":
                program.insert(chance.randrange(len(program)), program.pop(at))
            case "add":
                program[at:at] = chance.choices(EXTRA_WORDS, k=chance.randint(1, 2))
            case "ring":
                state.core_state |= chance.randrange(16)
            case "tpc":
                state.tpc = chance.choice([0x101, 2**64 - 8])
            case "capacity":
                state.tile_capacity = chance.choice([128, 1920, 2048])
    return Request("disturbed", state, program)


@pytest.fixture(scope="module")
def requests():
    chance = random.Random(26)
    cases = [case for file in sorted(VECTORS.glob("*/[CT]SEL/*.yaml")) for case in read_vector(file).cases]
    made = [disturbed(case, chance) for case in cases if not case.given.pes_differ]
    return [request for request in made if mnemonics_used(request.program) <= SUPPORTED]


@pytest.mark.parametrize(("example", "dut"), [("simulator", "exec:./pto-sim"), ("unit", "cocotb:design.toml")])
def test_an_example_agrees_with_the_model(request, monkeypatch, requests, example, dut):
    monkeypatch.chdir(request.getfixturevalue(example).folder)
    assert len(requests) > 1000
    with closing(open_device(dut, Settings())) as device:
        for each, reply in zip(requests, device.run(requests), strict=True):
            reply.state.tile_capacity = each.state.tile_capacity  # No response holds it.
            outcome = run(each.state, each.program)
            outcome.state.system_registers.clear()  # Neither example shows them, or the reservation.
            outcome.state.reservation = None
            assert reply == outcome, [str(word) for word in each.program]
