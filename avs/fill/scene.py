"""Stages one instruction: its word, the least state that holds its operands, and whatever must run around it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from avs.case import EXACT, Leeway, Tag
from avs.fill.plan import Trial, state
from avs.model import PTO, FaultCode, Outcome, State, Word, run
from avs.model.bits import unsigned
from avs.model.fields import Choice, Field, Register, Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, GPR_NUMBERS

POISON = unsigned(-91)
"""What a destination holds beforehand. It has ones in every byte, and is short to write."""

Codes: TypeAlias = Mapping[str, int]
"""Field codes by field name."""


@dataclass(frozen=True)
class Scene:
    """A trial in which one word is the subject."""

    given: State
    word: Word
    before: Sequence[str | Word] = ()
    after: Sequence[str | Word] = ()
    """What reveals an effect that is not in the state."""
    fault: FaultCode | None = None
    tags: Iterable[Tag] = ()
    leeway: Leeway | Callable[[Outcome], Leeway] = EXACT

    def trial(self, name: str, rule: str) -> Trial:
        return Trial(name, self.given, [*self.before, self.word, *self.after], rule, self.fault, self.tags, self.leeway)

    def faulting(self, fault: FaultCode, word: Word | None = None) -> "Scene":
        """The scene cut short by a fault at its subject, or at a word in its place."""
        return Scene(self.given, word or self.word, self.before, fault=fault)

    def outcome(self) -> Outcome:
        return run(self.given, self.trial("", "").program)

    def telling_bits(self, among: int) -> int:
        """Those of these bits of the word that would change the outcome if they alone were wrong."""
        bits, size = self.word
        outcome, singles = self.outcome(), (1 << n for n in range(8 * size) if among >> n & 1)
        return sum(bit for bit in singles if replace(self, word=Word(bits ^ bit, size)).outcome() != outcome)


Stage: TypeAlias = Callable[[Random, Form, Codes], Scene | None]
"""Makes a form run so that its effect shows, drawing whatever the codes leave open. None if it cannot with those."""


def staged(form: Form, codes: Codes, values: Mapping[str, int]) -> Scene:
    """The form with these codes, these values in its sources, and poison in its destinations.

    Where the codes are silent, registers are a0, a1 and so on, and other fields are at their plainest. Where two
    sources are one register, the later value stands; `zero` takes none.
    """
    spare = (code for code in range(GPR_NUMBERS["a0"], GPR_COUNT) if code not in _registers(form, codes))
    chosen = {
        field.name: next(spare) if isinstance(field, Register) and field.width else _plainest(field)
        for field in form.shape.fields
        if field.name not in codes
    }
    word, given = form.encode({**chosen, **codes}), state()
    final = form.codes(word.bits)
    for field in form.outputs:
        if final[field.name] < GPR_COUNT:
            hold(given, final[field.name], POISON)
    for name, value in values.items():
        hold(given, final[name], value)
    return Scene(given, word)


def with_operands(form: Form, *operands: int) -> Scene:
    """`staged` in the order of the form's inputs: a source's value, or any other field's code."""
    codes = {field.name: operand for field, operand in zip(form.inputs, operands, strict=False)}
    values = {field.name: codes.pop(field.name) for field in sources(form) if field.name in codes}
    return staged(form, codes, values)


def any_operands(rng: Random, form: Form, codes: Codes) -> Scene:
    """The `Stage` of a form whose result shows whatever its operands are."""
    return staged(form, with_constants(rng, form, codes), {field.name: rng.getrandbits(64) for field in sources(form)})


def with_constants(rng: Random, form: Form, codes: Codes) -> dict[str, int]:
    """The codes, and a random one for each other field that names no register."""
    constants = (field for field in form.shape.fields if not isinstance(field, Register))
    return {field.name: legal_code(rng, field) for field in constants} | dict(codes)


def most_telling(rng: Random, form: Form, stage: Stage, codes: Codes, among: int, draws: int = 6) -> Scene | None:
    """Of a few stagings, the one in which most of these bits of the word matter."""
    best, most = None, -1
    for _ in range(draws):
        if (scene := stage(rng, form, codes)) and (count := scene.telling_bits(among).bit_count()) > most:
            best, most = scene, count
            if most == among.bit_count():
                break
    return best


def hold(given: State, code: int, value: int) -> None:
    """Put a value where a source code reads it. Newer queue entries that are missing get small, distinct values."""
    if code >= FIRST_T:
        queue, first = ("t", FIRST_T) if code < FIRST_U else ("u", FIRST_U)
        entries = list(getattr(given, queue))
        entries += range(first + len(entries), code + 1)
        entries[code - first] = unsigned(value)
        setattr(given, queue, tuple(entries))
    elif code:
        given.gpr[code] = unsigned(value)


def form_of(word: Word) -> Form:
    instruction = PTO.decode(word)
    assert instruction
    return instruction.form


def recoded(word: Word, codes: Codes) -> Word:
    """A word with other codes in some fields, which may be reserved ones."""
    form = form_of(word)
    return form.encode({**form.codes(word.bits), **codes})


def sources(form: Form) -> list[Field]:
    return [field for field in form.shape.fields if isinstance(field, Source)]


def legal_code(rng: Random, field: Field) -> int:
    if field.allowed is None:
        return rng.getrandbits(field.width)
    if isinstance(field.allowed, Iterable):
        return int(rng.choice(sorted(field.allowed)))
    return rng.choice([code for code in range(1 << field.width) if field.is_legal(code)])


def _registers(form: Form, codes: Codes) -> set[int | None]:
    return {codes.get(field.name) for field in form.shape.fields if isinstance(field, Register)}


def _plainest(field: Field) -> int:
    return min(field.options, key=lambda code: field.spell(code) != "") if isinstance(field, Choice) else 0
