"""The model as a simulator of programs."""

from avs.dut_adapters.elf.image import FINISHER_ADDRESS, FINISHER_PASS, RESULT, RESULT_SIZE, STOP, Image
from avs.model import Core, Fault, Memory, State, Word, disassemble
from avs.model.access import line_of
from avs.model.fetch import Fetcher
from avs.model.system.registers import Ssr, banked, held

MEMORY_SIZE = 2**48
MAX_STEPS = 1_000_000


class RunawayError(Exception):
    """A program did not come to a good end."""


def load(image: Image) -> State:
    """A core fresh from reset, with a program in its memory."""
    return State(
        tpc=image.entry,
        memory=Memory({segment.address: segment.data for segment in image.segments}),
        memory_size=MEMORY_SIZE,
    )


class Board:
    """A core that fetches, with the register that QEMU and linx-model stop on."""

    def __init__(self, core: Core) -> None:
        self.core = core
        self._fetcher = Fetcher(core)
        self._status: int | None = None
        core.snoops[line_of(FINISHER_ADDRESS)] = self._finish

    def run_to(self, stop: int | None, max_steps: int = MAX_STEPS) -> None:
        """Fetch and execute until TPC is at `stop`, or the program writes to the finisher."""
        if not self._fetcher.run(max_steps, [stop], self._check_vector):
            raise RunawayError(
                f"it has not stopped after {max_steps:,} instructions, and is at {self.core.state.tpc:#x}"
            )
        if self._status is not None and self._status & 0xFFFF != FINISHER_PASS:
            raise RunawayError(f"it wrote {self._status:#x} to the finisher, where {FINISHER_PASS:#x} means success")

    def run_image(self, image: Image, max_steps: int = MAX_STEPS) -> bytes:
        """Run a loaded program to its end. Returns its result area."""
        self.run_to(image.symbols.get(STOP), max_steps)
        return self.core.state.memory.read(image.symbols.get(RESULT, 0), image.symbols.get(RESULT_SIZE, 0))

    def _finish(self, address: int, data: bytes) -> None:
        if address == FINISHER_ADDRESS:
            self._status = int.from_bytes(data[:4], "little")
            self._fetcher.halt()

    def _check_vector(self, address: int, word: Word, fault: Fault) -> None:
        state = self.core.state
        if not held(state, banked(state.ring, Ssr.EVBASE)):
            what = disassemble(word) if word.size else "where nothing can be fetched"
            raise RunawayError(f"{fault.code} at {address:#x}, {what}, with no trap vector set")
