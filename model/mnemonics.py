"""Which mnemonics a program needs, for a device that supports only some."""

from collections.abc import Iterable

from avs.model.block.tile_start import start_mnemonic, started_operation
from avs.model.decoder import InstructionSet
from avs.model.isa import PTO
from avs.model.tile.operation import Engine
from avs.model.word import Word

_BUNDLE_COMMANDS = {"B.DATR", "B.DIM", "C.B.DIMI", "B.IOT", "B.IOR", "B.IOS", "BSTOP", "C.BSTOP", "L.BSTOP"}


def mnemonics_used(program: Iterable[Word], isa: InstructionSet = PTO) -> set[str]:
    """The mnemonics of a program's words and the tile operations that they start. A word that is no form adds none."""
    names = set()
    for word in program:
        if instruction := isa.decode(word):
            names.add(instruction.form.mnemonic)
            if operation := started_operation(instruction.form, word.bits):
                names.add(operation.name)
    return names


def mnemonics_implied(name: str) -> set[str]:
    """What a device supports by naming one mnemonic: a tile operation brings the commands that its bundles need."""
    operation = PTO.operations.get(name)
    if operation is None:
        return {name}
    matrix_commands = {"B.FPATR"} if operation.engine is Engine.CUBE else set()
    return {name, start_mnemonic(operation)} | _BUNDLE_COMMANDS | matrix_commands
