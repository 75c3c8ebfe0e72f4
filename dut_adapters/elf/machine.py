"""The model as a simulator of programs."""

from collections.abc import Callable

from avs.dut_adapters.elf.image import FINISHER_ADDRESS, FINISHER_PASS, RESULT, RESULT_SIZE, STOP, Image
from avs.model import Core, Memory, State, disassemble
from avs.model.fetch import next_word
from avs.model.system.registers import Ssr, banked

MEMORY_SIZE = 2**48
MAX_STEPS = 1_000_000


class RunawayError(Exception):
    """A program did not come to a good end."""


class _Board(Memory):
    """Memory with the register that QEMU and linx-model stop on."""

    status: int | None = None

    def write(self, address: int, data: bytes) -> None:
        if address == FINISHER_ADDRESS:
            self.status = int.from_bytes(data[:2], "little")
        super().write(address, data)


def load(image: Image) -> State:
    """A core fresh from reset, with a program in its memory."""
    return State(
        tpc=image.entry,
        memory=Memory({segment.address: segment.data for segment in image.segments}),
        memory_size=MEMORY_SIZE,
    )


def run_to(
    core: Core, stop: int | None, max_steps: int = MAX_STEPS, trace: Callable[[str], object] | None = None
) -> None:
    """Fetch and execute until TPC is at `stop`, or the program writes to the finisher."""
    state = core.state
    board = state.memory = _Board(dict(state.memory.runs()))
    for _ in range(max_steps):
        if state.tpc == stop or board.status is not None:
            break
        address, word = state.tpc, next_word(core)
        fault = core.step(word)
        if trace:
            trace(f"{address:08x}  {word!s:<18}  {disassemble(word)}" + (f"  // {fault.code}" if fault else ""))
        if fault and not core.system_registers.get(banked(state.ring, Ssr.EVBASE)):
            raise RunawayError(f"{fault.code} at {address:#x}, {disassemble(word)}, with no trap vector set")
    else:
        raise RunawayError(f"it has not stopped after {max_steps:,} instructions, and is at {state.tpc:#x}")
    if board.status not in (None, FINISHER_PASS):
        raise RunawayError(f"it wrote {board.status:#x} to the finisher, where {FINISHER_PASS:#x} means success")


def run_image(
    core: Core, image: Image, max_steps: int = MAX_STEPS, trace: Callable[[str], object] | None = None
) -> bytes:
    """Run a loaded program to its end. Returns its result area."""
    run_to(core, image.symbols.get(STOP), max_steps, trace)
    return core.state.memory.read(image.symbols.get(RESULT, 0), image.symbols.get(RESULT_SIZE, 0))
