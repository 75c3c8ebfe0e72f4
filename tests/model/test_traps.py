"""What happens after a trap, by the specification's rules and not by the model's own results, and where E15 decides."""

import pytest

from avs.model import PTO, Core, FaultCode, Memory, State, assemble
from avs.model.registers import GPR_NUMBERS

VECTOR = 0x800
SYSTEM = "BSTART.SYS FALL"
RETURN = f"{SYSTEM}; acre 0"


class Machine:
    """Has both trap vectors set, and is at 0x100 with no bundle open."""

    def __init__(self, ring=0, memory=None, **registers):
        self.core = Core(PTO, State(memory=Memory(memory)))
        self.state = self.core.state
        self.set(a0=VECTOR)
        self.run(f"{SYSTEM}; ssrset a0, EVBASE_ACR0; hl.ssrset a0, EVBASE_ACR1; BSTOP")
        self.state.tpc, self.state.core_state = 0x100, ring
        self.set(**{"a0": 0} | registers)

    def set(self, **registers):
        for name, value in registers.items():
            self.state.gpr[GPR_NUMBERS[name]] = value

    def __getitem__(self, name):
        return self.state.gpr[GPR_NUMBERS[name]]

    def run(self, program, fault=None):
        words = assemble(program)
        outcome = self.core.run(words)
        assert (outcome.retired, outcome.fault and outcome.fault.code) == (len(words) - bool(fault), fault)

    def read(self, register):
        self.run(f"{SYSTEM}; hl.ssrget {register}, ->x3")
        return self["x3"]

    def write(self, register, value):
        self.set(x3=value)
        self.run(f"{SYSTEM}; hl.ssrset x3, {register}")


def test_a_trap_shows_its_cause_and_the_interrupted_context():
    machine = Machine(a0=0x403)
    machine.run("setret 8, ->ra; BSTART.FP COND, 0x40; addi zero, 7, ->u; setc.eq zero, zero")
    machine.run("ldi [a0, 0], ->a1", FaultCode.DATA_ALIGNMENT)

    assert machine.state.tpc == VECTOR
    expected = {
        "TRAPNO": 1 << 62 | 34,
        "TRAPARG0": 0x403,
        "ECSTATE": 1 << 4,
        "EBARG0": 0b1_010_0001_111_0000,
        "EBARG_BPC_CUR": 0x104,
        "EBARG_BPC_TGT": 0x184,
        "EBARG_TPC": 0x110,
        "EBARG_LRA": 0x110,
        "EBARG_TQ0": 0,
        "EBARG_UQ0": 7,
    }
    assert {name: machine.read(f"{name}_ACR0") for name in expected} == expected


@pytest.mark.parametrize("request_type", [0, 1])
def test_acre_restores_the_bundle_and_the_queues_once(request_type):
    machine = Machine(a0=0x403)
    machine.run("BSTART COND, 0x40; addi zero, 7, ->t; setc.eq zero, zero; ldi [a0, 0], ->a1", FaultCode.DATA_ALIGNMENT)
    machine.run(f"{SYSTEM}; addi zero, 1, ->t; addi zero, 2, ->u; addi a0, 5, ->a0; acre {request_type}")
    assert (machine.state.tpc, machine.state.t, machine.state.u) == (0x10C, (7,), ())

    machine.run("ldi [a0, 0], ->a1; BSTOP")
    assert machine.state.tpc == 0x180
    machine.run(RETURN, FaultCode.EXECUTION_STATE_CHECK)


def test_a_handler_can_run_though_the_interrupted_bundle_cannot_commit():
    machine = Machine()
    machine.run("BSTART.VEC TADD, U32; BSTOP", FaultCode.BUNDLE_CONTROL)
    assert machine.read("TRAPNO_ACR0") & 0x3F == 5

    machine.run(RETURN)
    machine.run("BSTOP", FaultCode.BUNDLE_CONTROL)


def test_a_handler_can_edit_the_context():
    machine = Machine()
    machine.run(f"{SYSTEM}; addi zero, 7, ->t; ebreak 3", FaultCode.SOFTWARE_BREAKPOINT)
    assert machine.read("TRAPNO_ACR0") == 1 << 62 | 3 << 24 | 50
    for name, value in {"EBARG0": 0x12, "ECSTATE": 2, "EBARG_TPC": 0x200, "EBARG_TQ0": 9, "EBARG_LRA": 0x300}.items():
        machine.write(f"{name}_ACR0", value)
    machine.run("acre 0")
    assert (machine.state.tpc, machine.state.ring, machine.state.t) == (0x200, 2, (9,))

    machine.run("BSTART.STD RET; BSTOP")
    assert machine.state.tpc == 0x300


@pytest.mark.parametrize(
    ("register", "value"),
    [
        *(("EBARG0", value) for value in (0, 0x8010, 0x10 | 3 << 7, 0x10 | 9 << 7, 0x10 | 7 << 11, 0x50, 0x11)),
        ("EBARG_BPC_CUR", 0x101),
        ("EBARG_TPC", 0x101),
    ],
)
def test_acre_refuses_a_malformed_context(register, value):
    machine = Machine()
    machine.run("BSTOP", FaultCode.BUNDLE_CONTROL)
    machine.write(f"{register}_ACR0", value)
    machine.run("acre 0", FaultCode.EXECUTION_STATE_CHECK)


def test_an_acre_that_cannot_commit_keeps_the_hidden_context():
    machine = Machine()
    machine.run("BSTOP", FaultCode.BUNDLE_CONTROL)
    machine.run(f"{SYSTEM}; B.CATR dr; addi zero, 1, ->t; acre 0", FaultCode.BUNDLE_CONTROL)
    machine.run(RETURN)
    assert machine.state.t == ()


@pytest.mark.parametrize(("request_type", "ring"), [(0, 0), (1, 1), (2, 0)])
def test_only_the_end_of_its_bundle_follows_a_service_request(request_type, ring):
    machine = Machine(ring=2)
    machine.run(f"{SYSTEM}; acrc {request_type}", FaultCode.SERVICE_REQUEST)
    assert (machine.state.tpc, machine.state.ring) == (VECTOR, ring)
    machine.run(RETURN)
    assert (machine.state.tpc, machine.state.ring) == (0x108, 2)

    machine.run("addi zero, 1, ->a0", FaultCode.BUNDLE_CONTROL)
    machine.run(f"{RETURN}; BSTOP; addi zero, 1, ->a0")


def test_a_post_commit_trap_returns_to_the_bundles_target():
    machine = Machine()
    machine.run("BSTART DIRECT, 0x40; B.CATR trap; BSTOP", FaultCode.BUNDLE_POST_COMMIT)
    machine.run(RETURN)
    assert machine.state.tpc == 0x180
    machine.run("BSTOP", FaultCode.BUNDLE_CONTROL)


def widen_and_return(machine):
    machine.state.memory_size *= 2
    machine.run(RETURN)


@pytest.mark.parametrize(("command", "tpc"), [("FEXIT", 0x104), ("FRET.STK", 0x240)])
def test_a_frame_command_goes_on_without_moving_sp_again(command, tpc):
    machine = Machine(memory={0xFF8: b"\7", 0x1000: b"\x40\2"}, sp=0xFF8)
    machine.run(f"{command} [ra ~ s0], sp!, 16", FaultCode.DATA_PAGE)
    widen_and_return(machine)
    machine.run(f"{command} [ra ~ s0], sp!, 16")
    assert (machine["sp"], machine["ra"], machine["s0"], machine.state.tpc) == (0x1008, 0x240, 7, tpc)


def test_a_copy_goes_on_from_the_step_that_faulted_with_its_first_operands():
    machine = Machine(memory={0x400: bytes(range(1, 21))}, a0=0xFF4, a1=0x400, a2=20)
    machine.run("MCOPY [a0, a1, a2]", FaultCode.DATA_PAGE)
    machine.set(a0=0, a1=0, a2=0)
    machine.state.memory.write(0x400, bytes(8))
    widen_and_return(machine)
    machine.run("MCOPY [a0, a1, a2]")
    assert machine.state.memory.read(0xFF4, 21) == bytes([*range(1, 21), 0])


@pytest.mark.parametrize("line", ["MCOPY [a0, a1, a2]", "FEXIT [a0 ~ a0], sp!, 8"])
def test_an_interrupted_command_cannot_be_left_for_another(line):
    machine = Machine(sp=0x1000, a0=0x1000, a2=1)
    machine.run(line, FaultCode.DATA_PAGE)
    machine.write("EBARG_TPC_ACR0", 0x104)
    widen_and_return(machine)
    machine.run(line, FaultCode.ILLEGAL_INSTRUCTION)
