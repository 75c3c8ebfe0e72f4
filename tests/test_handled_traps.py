import pytest

from avs.dut_adapters.protocol import wire
from avs.model import run
from avs.runner.judge import judge
from avs.vector_file.read import read_vector

VECTOR = """
id: X
cases:
  - name: a handler reads the trap number, and returns to the word that faulted
    given: {a0: 0x402, handled_traps: 1}
    run: ldi [a0, 0], ->a1; BSTART.SYS FALL; hl.ssrget TRAPNO_ACR0, ->a2; acre 0
    expect: {a2: 0x4000_0000_0000_0022, tpc: 0x100}
"""


@pytest.fixture
def case(tmp_path):
    (tmp_path / "v.yaml").write_text(VECTOR)
    return read_vector(tmp_path / "v.yaml").cases[0]


def test_a_program_goes_on_as_its_own_handler(case):
    sent = wire.decode_request(wire.encode_request(case.request("id")))
    assert judge(case, run(sent.state, sent.program, sent.handled_traps)).status == "passed"


def test_a_device_that_does_not_know_the_key_neither_passes_nor_fails(case):
    assert judge(case, run(case.given, case.program)).status == "unsupported"


def test_a_device_that_misses_the_trap_fails(case):
    aligned = case.given.copy()
    aligned.gpr[2] = 0x400
    assert judge(case, run(aligned, case.program)).status == "failed"
