"""The assembler and the disassembler, both driven by the forms' declarations. See docs/assembly.md.

Here are bare instructions, as vectors have them. `program` adds labels, constants and data.
"""

from avs.model.assembly import instructions
from avs.model.assembly.errors import AssemblyError, SourceError
from avs.model.assembly.instructions import written_mnemonic
from avs.model.assembly.source import statement_texts, statements
from avs.model.decoder import InstructionSet
from avs.model.isa import PTO
from avs.model.word import Word

__all__ = ["AssemblyError", "assemble", "disassemble", "written_mnemonic"]


def assemble(source: str, isa: InstructionSet = PTO) -> list[Word]:
    """The words of instructions or raw `0x` words, apart by newlines or semicolons, with comments."""
    words = []
    try:
        for text in statement_texts(source):
            words.append(instructions.encode(isa, text))
    except SourceError as error:
        raise AssemblyError.of(source, [error]) from None
    except ValueError as error:
        statement = list(statements(source))[len(words)]
        cause = f"cannot assemble {statement.text[: instructions.MAX_LINE]!r}: {error}"
        raise AssemblyError.of(source, [statement.blamed_for(error).error(cause)]) from None
    return words


def disassemble(word: Word, isa: InstructionSet = PTO) -> str:
    """A line that assembles to the word. One that is no legal instruction is given in hex."""
    instruction = isa.decode(word)
    if instruction is None or instruction.reserved:
        return str(word)
    form = instruction.form
    return form.shape.syntax.spell(written_mnemonic(form), form.codes(word.bits))
