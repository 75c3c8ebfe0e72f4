"""One instruction, staged: its word, the least state that holds its operands, and whatever must run around it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self, TypeAlias

from avs.case import Tag
from avs.model import PTO, Core, Outcome, Rule, State, Word, instruction_set, run
from avs.model.bits import unsigned
from avs.model.fields import Choice, Field, Register, Source
from avs.model.forms import Form, Unit
from avs.model.registers import (
    DESTINATION_NAMES,
    FIRST_T,
    FIRST_U,
    GPR_COUNT,
    GPR_NAMES,
    GPR_NUMBERS,
    QUEUE_DEPTH,
    RA,
    SP,
)
from avs.stimulus.trial import Answer, Code, Trial, Variable, state, words_of

POISON = unsigned(-91)
"""What a destination holds beforehand. It has ones in every byte, and is short to write."""
_IMMEDIATES = 1 << 12

_RESULT_PLACES = [f"{name}#1" if name in ("t", "u") else name for name in DESTINATION_NAMES]

Codes: TypeAlias = Mapping[str, int]
"""Field codes by field name."""


@dataclass(frozen=True)
class Call(Variable):
    form: Form
    word: Word
    given: State
    before: Code = ()
    after: Code = ()
    """What reveals an effect that is not in the state."""
    tags: Iterable[Tag] = ()
    breaks: Rule | None = None
    """For an instruction, such as EBREAK, that cannot but trap."""

    @property
    def codes(self) -> dict[str, int]:
        return self.form.codes(self.word.bits)

    @property
    def program(self) -> tuple[Word, ...]:
        return words_of([*self.before, self.word, *self.after])

    def read(self, code: int) -> int:
        """What a source code finds beforehand."""
        return Core(PTO, self.given).read(code)

    def on(self, **changes: Any) -> Self:
        """With these fields of the state changed."""
        return self.but(given=replace(self.given.copy(), **changes))

    def with_bytes(self, address: int, data: bytes) -> Self:
        call = self.on()
        call.given.memory.write(address, data)
        return call

    def recoded(self, codes: Codes) -> Self:
        """With other codes, which may be reserved ones, in some fields."""
        return self.but(word=self.form.encode({**self.codes, **codes}))

    def between(self, before: Code = (), after: Code = ()) -> Self:
        """With more words just around it. The program starts earlier, so that the word keeps its address."""
        moved = self.on(tpc=unsigned(self.given.tpc - sum(word.size for word in words_of(before))))
        return moved.but(before=[*self.before, *before], after=[*after, *self.after])

    def trial(self, name: str, *, gives: Sequence[int] = (), **intent: Any) -> Trial:
        """`gives` are the contract's results. `intent` is any other field of a `Trial`."""
        names = (_RESULT_PLACES[field.extract(self.word.bits)] for field in self.form.outputs)
        answer = Answer(words=dict(zip(names, gives, strict=False))) if gives else None
        intent = {"breaks": self.breaks, "answer": answer, **intent, "tags": {*self.tags, *intent.get("tags", ())}}
        call = self._with_queues_pushed()
        return Trial(name, call.given, call.program, **intent)

    def refused(self, name: str, breaks: Rule, **intent: Any) -> Trial:
        """The trial that ends in a fault at the word."""
        return self.but(after=()).trial(name, breaks=breaks, **intent)

    def refused_with_bit_inverted(self, position: int) -> Trial:
        rule = "A word that differs in one fixed bit, and is no other instruction, is illegal"
        call = self.but(word=Word(self.word.bits ^ 1 << position, self.word.size))
        return call.refused(f"bit {position} inverted", Rule.WORD_DECODES, rule=rule)

    def refused_with_code(self, field: Field, code: int) -> Trial:
        call = self.recoded({field.name: code})
        return call.refused(f"{field} of {code}", Rule.FIELD_NOT_RESERVED, rule="A reserved code is illegal")

    def spare_gprs(self) -> Iterator[int]:
        """Those that hold zero and that no word names, from the last one down."""
        named = {
            field.extract(word.bits)
            for word in self.program
            if (instruction := PTO.decode(word))
            for field in instruction.form.shape.fields
            if isinstance(field, Register)
        }
        return (code for code in range(GPR_COUNT - 1, SP, -1) if code not in {*named, RA} and not self.given.gpr[code])

    def _with_queues_pushed(self) -> Self:
        """T and U need not outlive a bundle's start (E35), so a scalar instruction gets its entries after that."""
        given, earlier = self.given, map(PTO.decode, words_of(self.before))
        if not (given.t or given.u) or self.form.unit is Unit.BLOCK or not any(e and e.form.edge for e in earlier):
            return self
        call, spare, pushes = self.on(t=(), u=()), self.spare_gprs(), []
        for queue, entries in ("t", given.t), ("u", given.u):
            for value in reversed(entries):
                if value >= _IMMEDIATES:
                    hold(call.given, carrier := next(spare), value - 1)  # So that only the entry holds the value.
                    pushes.append(f"addi {GPR_NAMES[carrier]}, 1, ->{queue}")
                else:
                    pushes.append(f"addi zero, {value}, ->{queue}")
        return call.between(pushes)

    def outcome(self) -> Outcome:
        return run(self.given, self.program, isa=instruction_set(release=self.form.releases.first))

    def telling_bits(self, among: int) -> int:
        """Those of these bits of the word that would change the outcome if they alone were wrong."""
        bits, size = self.word
        outcome, singles = self.outcome(), (1 << n for n in range(8 * size) if among >> n & 1)
        return sum(bit for bit in singles if self.but(word=Word(bits ^ bit, size)).outcome() != outcome)


def staged(form: Form, codes: Codes, values: Mapping[str, int]) -> Call:
    """The form with these codes, these values in its sources, and poison in its destinations.

    Where the codes are silent, registers are a0, a1 and so on, and other fields are at their plainest. Where two
    sources are one register, the later value stands; `zero` takes none.
    """
    taken = {codes.get(field.name) for field in form.shape.fields if isinstance(field, Register)}
    spare = (code for code in range(GPR_NUMBERS["a0"], GPR_COUNT) if code not in taken)
    chosen = {
        field.name: next(spare) if isinstance(field, Register) and field.width else _plainest(field)
        for field in form.shape.fields
        if field.name not in codes
    }
    call = Call(form, form.encode({**chosen, **codes}), state())
    final = call.codes
    for field in form.outputs:
        if final[field.name] < GPR_COUNT:
            hold(call.given, final[field.name], POISON)
    for name, value in values.items():
        hold(call.given, final[name], value)
    return call


def call_with(form: Form, *operands: int) -> Call:
    """`staged` in the order of the form's inputs: a source's value, or any other field's code."""
    codes = {field.name: operand for field, operand in zip(form.inputs, operands, strict=False)}
    values = {field.name: codes.pop(field.name) for field in sources(form) if field.name in codes}
    return staged(form, codes, values)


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


def fill_queues(given: State, *firsts: int) -> None:
    """Both queues, or those with these first source codes."""
    for first in firsts or (FIRST_T, FIRST_U):
        if len(given.t if first == FIRST_T else given.u) < QUEUE_DEPTH:
            oldest = first + QUEUE_DEPTH - 1
            hold(given, oldest, value=oldest)


def forms_named(mnemonics: str) -> list[Form]:
    return [form for mnemonic in mnemonics.split() for form in PTO.by_mnemonic[mnemonic]]


def sources(form: Form) -> list[Field]:
    return [field for field in form.shape.fields if isinstance(field, Source)]


def lowest_bits(fields: Iterable[Field]) -> int:
    """In a word, the lowest bit of each, which can stand for its field."""
    return sum(field.insert(1) for field in fields)


def legal_code(rng: Random, field: Field) -> int:
    if field.allowed is None:
        return rng.getrandbits(field.width)
    if isinstance(field.allowed, Iterable):
        return int(rng.choice(sorted(field.allowed)))
    return rng.choice([code for code in range(1 << field.width) if field.is_legal(code)])


def _plainest(field: Field) -> int:
    return min(field.options, key=lambda code: field.spell(code) != "") if isinstance(field, Choice) else 0
