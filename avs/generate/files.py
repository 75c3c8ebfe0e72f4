"""A generated program as a file."""

from dataclasses import dataclass
from typing import NamedTuple

from avs.case import Vector
from avs.dut_adapters.elf.memh import write_memh
from avs.dut_adapters.elf.writer import write_elf
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.generate.executable import NEEDS, executable
from avs.generate.mix import Mix
from avs.generate.program import generate
from avs.runner.support import Support
from avs.vector_file.write import write_vector

FORMATS = "elf", "memh", "yaml"
_ORIGIN = "avs generate, with the model's results"


@dataclass(frozen=True, kw_only=True)
class Order:
    seed: int
    length: int
    format: str
    mix: Mix
    target: Target
    load_address: int

    def identifier(self, number: int) -> str:
        return f"GENERATED-{str(self.seed).replace('-', 'M')}-{number:04}"

    def file_name(self, number: int) -> str:
        return f"{self.identifier(number)}.{self.format}"


class ProgramFile(NamedTuple):
    name: str
    content: bytes
    executed: int


def program_file(order: Order, number: int) -> ProgramFile:
    """It depends on the seed and its own number, and not on how many others there are."""
    program = generate(f"{order.seed}, program {number}", order.length, order.mix, order.target)
    if order.format == "yaml":
        summary = f"A random program that executes {len(program.case.program):,} instructions"
        content = write_vector(Vector(order.identifier(number), summary, (program.case,), origin=_ORIGIN)).encode()
    elif missing := [name for name in NEEDS if not Support(order.target).has(name)]:
        raise InputError(f"a program that checks itself needs {', '.join(missing)}, which the target does not have")
    else:
        content = (write_elf if order.format == "elf" else write_memh)(executable(program, order.load_address))
    return ProgramFile(order.file_name(number), content, len(program.case.program))
