"""What the decoder and the register files do: each field's bits and codes, and operands that name one register."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product

from avs.coverage.bins import Point, Value, conditions, ones
from avs.coverage.events import Event, register_value
from avs.model import InstructionSet, Rule
from avs.model.fields import Choice, Destination, Field, Register, Source
from avs.model.forms import Form, Unit
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT, PUSH_T, PUSH_U, QUEUE_DEPTH, SOURCE_NAMES

_EVERY_CODE_UP_TO = 6
"""The width of the widest field that has a bin for each code."""
_ONLY_REFUSED = {("B.IOR", "RegSrc2"), ("B.IOR", "RegDst"), ("B.DATR", "Canonicalize")}
"""No tile operation accepts anything but zero in these fields, so any other code shows as a fault."""
_MISPLACED = {
    Rule.FIELD_NOT_RESERVED,
    Rule.QUEUE_SOURCE_AVAILABLE,
    Rule.ACRC_ENDS_BUNDLE,
    Rule.HEADER_IN_BUNDLE,
    Rule.HEADER_BEFORE_BODY,
    Rule.INSTRUCTION_IN_BUNDLE,
    Rule.IN_SYSTEM_BUNDLE,
}
"""A word that breaks one of these is refused whatever its other fields say."""


def field_points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    yield conditions("the form", {"is executed, to an effect that shows": _decides}, needs_effect=False)
    for field in form.shape.fields:
        if field.width > _EVERY_CODE_UP_TO:
            yield from _wide_field(form, field, isa)
        elif field.width:
            yield from _narrow_field(form, field, isa)
    for field in form.inputs:
        if isinstance(field, Source) and _takes(field, FIRST_T):
            yield Point(
                f"{field.name} alone is not available, as its queue is one entry short",
                SOURCE_NAMES[FIRST_T:] if field.width else [field.spell(field.extract(0))],
                partial(_one_short, form, field),
            ).of_a_fault()


def _decides(event: Event) -> bool:
    """Whether the fields decide what is seen. For system instructions and commands, that may be a fault."""
    commit = event.commit
    assert commit.instruction
    refuses = commit.instruction.form.unit in (Unit.SYS, Unit.BLOCK)
    return event.seen or bool(refuses and (commit.trap.rule not in _MISPLACED if commit.trap else event.is_open))


def _decodes(form: Form, field: Field, code: int, isa: InstructionSet) -> bool:
    """Whether the code leaves the word this form's, and not that of one whose encoding nests in it."""
    others = {
        each.name: next(filter(each.is_legal, reversed(range(1 << min(each.width, 8))))) for each in form.shape.fields
    }
    instruction = isa.decode(form.encode(others | {field.name: code}))
    return instruction is not None and instruction.form is form


def _narrow_field(form: Form, field: Field, isa: InstructionSet) -> Iterator[Point]:
    codes = [code for code in range(1 << field.width) if _decodes(form, field, code, isa)]
    names = {code: _spelt(field, code) for code in codes if field.is_legal(code)}
    text = f"{field.name} is"
    if isinstance(field, Source):
        text = f"{field.name}, with a value that no other register holds, is"
    elif isinstance(field, Destination):
        text = f"{field.name}, given a value that is new to it and not 0, is"

    def legal(event: Event) -> list[Value]:
        code = field.extract(event.commit.word.bits)
        return [names[code]] if code in names and _code_shows(form, field, code, event) else []

    def reserved(event: Event) -> list[int]:
        commit = event.commit
        if not (commit.trap and commit.trap.rule is Rule.FIELD_NOT_RESERVED):
            return []
        alone = all(each is field or each.is_legal(each.extract(commit.word.bits)) for each in form.shape.fields)
        return [field.extract(commit.word.bits)] * alone

    yield Point(text, list(names.values()), legal, needs_effect=False)
    if refused := [code for code in codes if code not in names]:
        yield Point(f"{field.name} alone has the reserved code", refused, reserved).of_a_fault()


def _spelt(field: Field, code: int) -> Value:
    if isinstance(field, Register):
        return field.spell(code)
    return f"{code}={field.spell(code).strip()}".removesuffix("=") if isinstance(field, Choice) else code


def _code_shows(form: Form, field: Field, code: int, event: Event) -> bool:
    commit = event.commit
    if isinstance(field, Destination):
        if commit.trap:
            return False
        position = len(commit.writes) - len(form.outputs) + form.outputs.index(field)
        value, is_dropped = commit.writes[position].value, code == 0 or GPR_COUNT <= code < PUSH_U
        return value != 0 and (
            is_dropped or (event.kept[position] and (code >= PUSH_U or value != event.before.gpr[code]))
        )
    if (form.mnemonic, field.name) in _ONLY_REFUSED:
        return not commit.trap and event.run[-1].commit.tiles is not None
    if isinstance(field, Source) and code:
        state = event.before
        return _decides(event) and [*state.gpr, *state.t, *state.u].count(register_value(state, code) or 0) == 1
    return _decides(event)


def _wide_field(form: Form, field: Field, isa: InstructionSet) -> Iterator[Point]:
    full, top = (1 << field.width) - 1, 1 << (field.width - 1)
    corners = {0: "0", 1: "1", full: "all ones", top: "the top bit alone", top - 1: "all but the top bit"}
    corners = {
        code: name for code, name in corners.items() if field.is_legal(code) and _decodes(form, field, code, isa)
    }

    def codes(event: Event) -> list[int]:
        return [field.extract(event.commit.word.bits)] if _decides(event) else []

    def mixed_bits(flip: int, event: Event) -> Iterator[int]:
        return (n for code in codes(event) if 0 < code < full for n in ones(code ^ flip))

    point = partial(Point, needs_effect=False)
    yield point(f"the code of {field.name} is", list(corners.values()), lambda event: map(corners.get, codes(event)))
    if field.allowed is None:
        # In a code of all ones or all zeros, two bits could change places unnoticed.
        mixed = f"the code of {field.name} is neither 0 nor all ones, and has this bit"
        for state, flip in ("set", 0), ("clear", full):
            yield point(f"{mixed} {state}", range(field.width), partial(mixed_bits, flip))


def _takes(field: Field, code: int) -> bool:
    return field.is_legal(code) if field.width else field.extract(0) == code


def _one_short(form: Form, field: Field, event: Event) -> list[str]:
    commit, state = event.commit, event.before
    if not (commit.trap and commit.trap.rule is Rule.QUEUE_SOURCE_AVAILABLE):
        return []
    sources: dict[Field, int] = {
        each: each.extract(commit.word.bits) for each in form.inputs if isinstance(each, Source)
    }
    missing = [each for each, code in sources.items() if register_value(state, code) is None]
    just_past = sources[field] in (FIRST_T + len(state.t), FIRST_U + len(state.u))
    return [SOURCE_NAMES[sources[field]]] * (missing == [field] and just_past)


def aliasing_points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    registers = [field for field in form.shape.fields if isinstance(field, Source | Destination)]
    for pair in combinations(registers, 2):
        first, second = sorted(pair, key=lambda field: isinstance(field, Destination))
        ways = _ways_to_meet(first, second)
        if ways := {
            codes: name for codes, name in ways.items() if _takes(first, codes[0]) and _takes(second, codes[1])
        }:
            sample = partial(_meeting, first, second, ways)
            yield Point(
                f"{first.name} and {second.name}", list(dict.fromkeys(ways.values())), sample, needs_effect=False
            )


def _ways_to_meet(first: Field, second: Field) -> dict[tuple[int, int], str]:
    ways = {(code, code): "are one GPR" for code in range(1, GPR_COUNT)}
    if isinstance(first, Destination):
        pushes = {PUSH_T: "t", PUSH_U: "u"}
        return ways | {(one, two): f"push {pushes[one]} and {pushes[two]}" for one in pushes for two in pushes}
    if isinstance(second, Destination):
        for queue, newest, push in ("t", FIRST_T, PUSH_T), ("u", FIRST_U, PUSH_U):
            ways |= {(newest + age, push): f"read {queue}#{age + 1} and push {queue}" for age in (0, QUEUE_DEPTH - 1)}
        return ways
    entries = range(FIRST_T, len(SOURCE_NAMES))
    for one, two in product(entries, entries):
        if one == two:
            ways[one, two] = "are one queue entry"
        else:
            ways[one, two] = "are two entries of one queue" if (one < FIRST_U) == (two < FIRST_U) else "read T and U"
    return ways


def _meeting(first: Field, second: Field, ways: dict[tuple[int, int], str], event: Event) -> list[str | None]:
    bits = event.commit.word.bits
    return [ways.get((first.extract(bits), second.extract(bits)))] * _decides(event)
