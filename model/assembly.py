"""The assembler and the disassembler, both driven by the forms' declarations."""

import difflib
import re
from functools import lru_cache

from avs.model.forms import Form, Unit
from avs.model.isa import PTO
from avs.model.word import Word

MAX_LINE = 400
_FIRST_WORD = re.compile(r"[\w.]*")
_ALIASES = {"C.BREAK": "C.EBREAK", "BSTART.VEC": "BSTART.TEPL", "BSTART.SFU": "BSTART.TEPL"}


class AssemblyError(ValueError):
    pass


def assemble(source: str) -> list[Word]:
    """The words of a program: instructions or raw `0x` words, apart by newlines or semicolons, with `//` comments."""
    statements = (statement for line in source.splitlines() for statement in line.partition("//")[0].split(";"))
    return [_assemble_one(statement) for statement in map(str.strip, statements) if statement]


def disassemble(word: Word) -> str:
    """A line that assembles to the word. One that is no legal instruction is given in hex."""
    instruction = PTO.decode(word)
    if instruction is None or instruction.reserved:
        return str(word)
    form = instruction.form
    return form.shape.syntax.spell(written_mnemonic(form), form.codes(word.bits))


def written_mnemonic(form: Form) -> str:
    return form.mnemonic if form.unit is Unit.BLOCK else form.mnemonic.lower()


@lru_cache(maxsize=4096)
def _assemble_one(statement: str) -> Word:
    line = " ".join(statement.lower().split())
    try:
        if len(line) > MAX_LINE:
            raise ValueError(f"an instruction has at most {MAX_LINE} characters")
        return Word.parse(line) if line.startswith("0x") else _encode(line)
    except ValueError as error:
        raise AssemblyError(f"cannot assemble {statement[:MAX_LINE]!r}: {error}") from None


def _encode(line: str) -> Word:
    forms = _candidates(line)
    errors = []
    for form in forms:
        try:
            if (codes := form.shape.syntax.parse(form.mnemonic, line)) is not None:
                return _legal_word(form, codes)
        except ValueError as error:
            errors.append(error)
    outlines = " or ".join(form.shape.syntax.outline(written_mnemonic(form)) for form in forms)
    raise errors[0] if errors else ValueError(f"expected {outlines}")


def _legal_word(form: Form, codes: dict[str, int]) -> Word:
    word = form.encode(codes)
    if reserved := form.bind(word.bits).reserved:
        raise ValueError(f"that {reserved.name} is reserved; to issue it anyway, write the word {word}")
    return word


def _candidates(line: str) -> list[Form]:
    """The forms of the longest mnemonic that starts the line: what is left of its first word is a suffix."""
    written = name = _FIRST_WORD.findall(line)[0].upper()
    while name:
        if forms := PTO.by_mnemonic.get(_ALIASES.get(name, name)):
            return forms
        name = name.rpartition(".")[0]
    if not written:
        raise ValueError("a statement starts with a mnemonic or 0x, and a comment with //")
    nearest = difflib.get_close_matches(written, PTO.by_mnemonic, n=1)
    raise ValueError(f"unknown mnemonic {written!r}" + "".join(f"; the nearest is {name}" for name in nearest))
