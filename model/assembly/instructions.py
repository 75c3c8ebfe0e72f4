"""From one instruction, whose operands are all literal, to its word."""

import difflib
import re
from functools import lru_cache

from avs.model.assembly.spellings import respelt
from avs.model.decoder import InstructionSet
from avs.model.forms import Form, Unit
from avs.model.word import Word

MAX_LINE = 400
_FIRST_WORD = re.compile(r"[\w.]{0,80}")
_ALIASES = {"BSTART.VEC": "BSTART.TEPL", "BSTART.SFU": "BSTART.TEPL"}


def written_mnemonic(form: Form) -> str:
    return form.mnemonic if form.unit is Unit.BLOCK else form.mnemonic.lower()


@lru_cache(maxsize=2**15)
def encode(isa: InstructionSet, statement: str) -> Word:
    """The word of an instruction or a raw `0x` word, or a ValueError that says why there is none."""
    line = " ".join(statement.lower().split())
    if len(line) > MAX_LINE:
        raise ValueError(f"an instruction has at most {MAX_LINE} characters")
    if line.startswith("0x"):
        return Word.parse(line)
    line, forms = candidates(isa, line)
    line = line.lower()
    errors: list[ValueError] = []
    for form in forms:
        try:
            if (codes := form.shape.syntax.parse(form.mnemonic, line)) is not None:
                return _legal_word(form, codes)
        except ValueError as error:
            errors = errors or [error]
    if errors:
        raise errors.pop()  # Left in this frame, it would be a cycle: one for each line that has a label.
    outlines = " or ".join(form.shape.syntax.outline(written_mnemonic(form)) for form in forms)
    raise ValueError(f"expected {outlines}")


def candidates(isa: InstructionSet, line: str) -> tuple[str, list[Form]]:
    """A line with single spaces in our own spelling, and the forms of the longest mnemonic that starts it.

    What is left of its first word is a suffix.
    """
    written = _first_word(line)
    if (ours := respelt(written, line)) != line:
        written = _first_word(ours)
    name = written
    while name:
        if forms := isa.by_mnemonic.get(_ALIASES.get(name, name)):
            return ours, forms
        name = name.rpartition(".")[0]
    if not written:
        raise ValueError(f"a statement starts with a mnemonic or 0x, and a comment with // or #; not with {line[0]!r}")
    nearest = difflib.get_close_matches(written, isa.by_mnemonic, n=1)
    raise ValueError(f"unknown mnemonic {written!r}" + "".join(f"; the nearest is {name}" for name in nearest))


def _first_word(line: str) -> str:
    match = _FIRST_WORD.match(line)
    return match[0].upper() if match else ""


def _legal_word(form: Form, codes: dict[str, int]) -> Word:
    word = form.encode(codes)
    for field in form.shape.fields:
        if field.allowed is not None and not field.is_legal(field.extract(word.bits)):
            raise ValueError(f"that {field.name} is reserved; to issue it anyway, write the word {word}")
    return word
