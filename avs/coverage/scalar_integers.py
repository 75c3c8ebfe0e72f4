"""Which datapath each scalar integer instruction drives, and with what."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from avs.coverage import integers
from avs.coverage.bins import Feature, Operands, Point, checklist, conditions, ones, only_bit, over
from avs.coverage.events import Event
from avs.model import InstructionSet
from avs.model.bits import WORD_MASK, XLEN, signed, unsigned
from avs.model.fields import Choice, Field, Signed, Source
from avs.model.forms import Form, Unit
from avs.model.scalar.operands import SIZES

_Path = Callable[[Form, int], Iterator[Point]]


def points(form: Form, isa: InstructionSet) -> Iterator[Point]:
    name = re.sub(r"^(HL|C)\.", "", form.mnemonic)
    width = 32 if form.unit is Unit.ALU and name.endswith("W") and "EXT" not in name else XLEN
    if form.unit is Unit.AMO:
        yield from _atomic(name)
    for pattern, path in _PATHS.items():
        if re.fullmatch(pattern, name):
            yield from path(form, width)
            yield from _narrowing(form) if width < XLEN else ()
    yield from _modifier(form)


def _pair(width: int, event: Event) -> list[tuple[int, int]]:
    """The two operands as they enter the datapath: the right one after its modifier and its shift."""
    inputs = dict(event.inputs)
    modify = inputs.pop("SrcRType", int)
    shift = inputs.pop("shamt") if "shamt" in inputs and len(inputs) > 2 else 0
    newest = event.before.t[0] if event.before.t else 0
    left, right, *_ = inputs.values() if len(inputs) > 1 else (newest, *inputs.values())
    return [(unsigned(left, width), unsigned(modify(right) << shift, width))]


def _right_range(form: Form) -> range | None:
    """That of an immediate right operand."""
    field = form.inputs[:2][-1]
    if isinstance(field, Source):
        return None
    return (
        range(-(1 << field.width - 1), 1 << field.width - 1) if isinstance(field, Signed) else range(1 << field.width)
    )


def _binary(form: Form, width: int, *features: Feature) -> Iterator[Point]:
    return over([*features, integers.corner_pairs(width, _right_range(form))], partial(_pair, width))


def _adder(form: Form, width: int) -> Iterator[Point]:
    return _binary(form, width, *integers.adder(width, subtracts="SUB" in form.mnemonic, right=_right_range(form)))


def _logic(form: Form, width: int) -> Iterator[Point]:
    return over(integers.logic(width), partial(_pair, width))


def _equality(form: Form, width: int) -> Iterator[Point]:
    return _binary(form, width, *integers.equality(width))


def _order(form: Form, width: int) -> Iterator[Point]:
    is_signed, chooses = not form.mnemonic.removesuffix("I").endswith("U"), form.unit is Unit.ALU
    return _binary(form, width, *integers.order(width, is_signed=is_signed, chooses=chooses, right=_right_range(form)))


def _any_common_bit(form: Form, width: int) -> Iterator[Point]:
    one = Feature("the only bit that both operands have is", range(width), lambda a, b: only_bit(a & b))
    none = checklist("the operands", {"have no bit in common, and neither is 0": lambda a, b: a and b and not a & b})
    return _binary(form, width, one, none)


def _any_bit(form: Form, width: int) -> Iterator[Point]:
    right = _right_range(form)
    reach = range(width if right is None else right.stop.bit_length() - 1)
    return _binary(
        form,
        width,
        Feature("right is 0, and left has only bit", range(width), lambda a, b: only_bit(a) * (not b)),
        Feature("left is 0, and right has only bit", reach, lambda a, b: only_bit(b) * (not a)),
    )


def _shifter(form: Form, width: int) -> Iterator[Point]:
    field, amount_bits = form.inputs[1], width.bit_length() - 1
    amounts = range(min(width, 1 << field.width) if _right_range(form) else width)
    yield from over(
        integers.shifter(width, amounts, is_left="SLL" in form.mnemonic),
        lambda event: [(value, amount % width) for value, amount in _pair(width, event)],
    )
    if isinstance(field, Source):
        yield Point(
            "the result is neither 0 nor -1, and the amount has the ignored bit",
            range(amount_bits, XLEN),
            lambda event: ones(event.inputs[field.name] * (0 < _result(event) < WORD_MASK)),
        )


def _joined_shifter(form: Form, width: int) -> Iterator[Point]:
    def amount(event: Event) -> list[int]:
        high, low, count = event.inputs.values()
        return [count] * bool(
            all(event.kept) and high >> width - 1 & 1 and 0 < unsigned(low, width) != unsigned(high, width)
        )

    yield Point(
        "both results are kept, SrcL's top bit is set, SrcR is neither 0 nor SrcL, and shamt is", range(128), amount
    )


def _all_kept(width: int) -> Operands:
    return lambda event: _pair(width, event) * all(event.kept)


def _multiplier(form: Form, width: int) -> Iterator[Point]:
    yield from over([*integers.multiplier(width), integers.corner_pairs(width)], _all_kept(width))
    if "MADD" in form.mnemonic:

        def terms(event: Event) -> list[tuple[int, int]]:
            left, right, addend = event.inputs.values()
            return [(unsigned(left * right, width), unsigned(addend, width))] * all(event.kept)

        yield from over(integers.adder(width, subtracts=False), terms, prefix="adding SrcD to the product's low word, ")


def _multiple(form: Form, width: int) -> Iterator[Point]:
    def terms(event: Event) -> list[tuple[int, int]]:
        left, right, factor = event.inputs.values()
        return [(left, unsigned(right * factor))] * (factor > 1)

    adder = integers.adder(width, subtracts="SUB" in form.mnemonic)
    return over(adder, terms, prefix="with SrcR times a factor over 1 as right, ")


def _divider(form: Form, width: int) -> Iterator[Point]:
    return over(integers.divider(width, is_signed="U" not in form.mnemonic), _all_kept(width))


def _run(form: Form, width: int) -> Iterator[Point]:
    def place(event: Event) -> list[tuple[int, int, int]]:
        value, *_, first, last = event.inputs.values()
        return [(value, first, (last - first) % XLEN + 1 if form.mnemonic == "HL.BFI" else last)]

    places: dict[str, Callable[[int, int], bool]] = {
        "lies within the low half": lambda first, length: first + length <= 32,
        "crosses bit 32": lambda first, length: first < 32 < first + length < XLEN,
        "ends at bit 63": lambda first, length: first > 0 and first + length == XLEN,
        "wraps past bit 63": lambda first, length: first + length > XLEN > length,
        "is 64 bits, from bit 0": lambda first, length: first == 0 and length == XLEN,
        "is 64 bits, from another bit": lambda first, length: first > 0 and length == XLEN,
    }

    def placed(value: int, first: int, length: int) -> list[str]:
        top = value >> (first + length - 1) % XLEN & 1
        names = [name for name, holds in places.items() if holds(first, length) and 0 < value < WORD_MASK]
        return [f"{name} with its top bit {top}" for name in names]

    values = [f"{name} with its top bit {top}" for name, top in product(places, (0, 1))]
    yield from over([Feature("SrcL is neither 0 nor -1, and the run", values, placed)], place)
    if form.mnemonic in ("CTZ", "CLZ", "BCNT"):
        yield Point("the count is", range(XLEN + 1), lambda event: [_result(event)])
    else:
        yield Point("the result has this bit set", range(XLEN), lambda event: ones(_result(event)))
        yield Point("the result has this bit clear", range(XLEN), lambda event: ones(_result(event) ^ WORD_MASK))
    if form.mnemonic == "REV":
        yield Point(
            "the result's bytes all differ, and the run's width is",
            range(8, XLEN + 1, 8),
            lambda event: [n for _, _, n in place(event) if len(set(_result(event).to_bytes(8)[-n // 8 :])) == n // 8],
        )


def _select(form: Form, width: int) -> Iterator[Point]:
    def choices(event: Event) -> list[tuple[int, int, bool]]:
        predicate, left, right, negates = event.inputs.values()
        return [(predicate, right, negates)] * (left not in (right, unsigned(-right)))

    names = integers.corners(width)
    features = [
        Feature("SrcP has only bit", range(width), lambda predicate, *_: only_bit(predicate)),
        Feature("SrcP is 0, and a negated SrcR is", list(names.values()), lambda p, r, neg: [names.get(r)] * (neg > p)),
        checklist("SrcR is to be negated, and", {"SrcP is not 0": lambda predicate, _, negates: predicate and negates}),
    ]
    return over(features, choices, prefix="SrcL is neither SrcR nor its negation, ")


def _move(form: Form, width: int) -> Iterator[Point]:
    kept = {"B": 8, "H": 16, "W": 32}.get(form.mnemonic[-1], XLEN)
    yield Point("SrcL has this bit set", range(XLEN), lambda event: ones(event.inputs["SrcL"]))
    yield Point("SrcL has this bit clear", range(XLEN), lambda event: ones(event.inputs["SrcL"] ^ WORD_MASK))
    if kept < XLEN:
        yield _upper_bits("SrcL", kept)


def _result(event: Event) -> int:
    return event.commit.writes[0].value


def _has_junk(value: int, width: int) -> bool:
    return value not in (unsigned(value, width), unsigned(signed(value, width)))


def _upper_bits(name: str, width: int) -> Point:
    return Point(
        f"the bits of {name} above {width - 1} are neither zeros nor its sign, and bit {width - 1} is",
        (0, 1),
        lambda event: [event.inputs[name] >> width - 1 & 1] * _has_junk(event.inputs[name], width),
    )


def _narrowing(form: Form) -> Iterator[Point]:
    yield from (_upper_bits(field.name, 32) for field in form.inputs if isinstance(field, Source))
    yield Point("the result is not 0, and its bit 31 is", (0, 1), lambda e: [_result(e) >> 31 & 1] * (_result(e) > 0))


def _modifier(form: Form) -> Iterator[Point]:
    fields: dict[str, Field] = {field.name: field for field in form.inputs}
    modifier = fields.get("SrcRType")
    if not isinstance(modifier, Choice):
        return
    names = {code: spelling or "plain" for code, (spelling, _) in modifier.options.items()}
    shifts = ("", ", shifted") if "shamt" in fields else ("",)

    def sample(event: Event) -> list[str]:
        value, name = event.inputs["SrcR"], names[modifier.extract(event.commit.word.bits)]
        shift = shifts[bool(event.inputs.get("shamt"))]
        return [f"{name} with bit 31 {value >> 31 & 1}{shift}"] * _has_junk(value, 32)

    values = [f"{name} with bit 31 {bit}{shift}" for name, bit, shift in product(names.values(), (0, 1), shifts)]
    yield Point("SrcR's upper half is neither zeros nor the sign of its lower, and it is", values, sample)


def _atomic(name: str) -> Iterator[Point]:
    """Left is what memory held, and right the operand."""
    found = re.fullmatch(r"[LS]([WD])\.(\w+)|CAS(\w)", name)
    if not found:
        return
    width, function = 8 * SIZES[found[1] or found[3]], found[2] or "CAS"

    def pair(event: Event) -> list[tuple[int, int]]:
        """Even if memory is unchanged: where it wins a choice, it shows by staying as it was."""
        if event.commit.trap:
            return []
        old = int.from_bytes(event.commit.accesses[0].data, "little")
        return [(old, unsigned(event.inputs["SrcR"], width))] * (unsigned(event.inputs.get("SrcD", ~old), width) != old)

    if function == "ADD":
        features = integers.adder(width, subtracts=False)
    elif function == "CAS":
        features = integers.equality(width)
    elif function in ("AND", "OR", "XOR"):
        features = integers.logic(width)
    else:
        features = integers.order(width, is_signed=function[0] == "S", chooses=True)
    lead = "with memory as left and SrcR as right, " + "SrcD unlike memory, " * (function == "CAS")
    for point in over(features, pair, prefix=lead):
        yield replace(point, needs_effect=False)
    if width < XLEN:
        yield _upper_bits("SrcR", width)
    if function == "CAS" and width < XLEN:
        swaps = {
            "and it swaps": lambda event: _has_junk(event.inputs["SrcR"], width) and len(event.commit.accesses) > 1
        }
        yield conditions("SrcR has stray bits above the element", swaps)


_PATHS: dict[str, _Path] = {
    r"(ADD|SUB)I?W?": _adder,
    r"(AND|OR|XOR)I?W?": _logic,
    r"(CMP|SETC)\.(EQ|NE)I?": _equality,
    r"(CMP|SETC)\.(LT|GE)U?I?|(MIN|MAX)U?": _order,
    r"(CMP|SETC)\.ANDI?": _any_common_bit,
    r"(CMP|SETC)\.ORI?": _any_bit,
    r"S(LL|RL|RA)I?W?": _shifter,
    r"CCATW?": _joined_shifter,
    r"(MULU?|MADD)W?": _multiplier,
    r"MI(ADD|SUB)": _multiple,
    r"(DIV|REM)U?W?": _divider,
    r"BX[SU]|BI[CS]|C[TL]Z|BCNT|REV|BFI": _run,
    r"CSEL": _select,
    r"MOVR|[SZ]EXT\.[BHW]": _move,
}
"""By the mnemonic, without `HL.` or `C.`."""
