"""CMP and SETC. A SETC stands in a conditional bundle, whose end shows in TPC what it decided."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from avs.fill.encoding import encoding_plan
from avs.fill.plan import Plan, Trial
from avs.fill.plans.integer.parts import Part, Rows, plan
from avs.fill.plans.integer.registers import readiness, routes
from avs.fill.scene import Codes, Scene, hold, sources, staged, with_constants, with_operands
from avs.fill.words import WORD_EDGES, extremes, largest, negative, positive, smallest, under_noise
from avs.model import FaultCode, Word
from avs.model.bits import XLEN, unsigned
from avs.model.fields import Field, Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U
from avs.model.scalar import conditions

_START, _STOP = "BSTART COND, 64", "BSTOP"
_MEANINGS = {
    "EQ": "the operands are equal",
    "NE": "the operands differ",
    "AND": "the operands share a set bit",
    "OR": "either operand has a set bit",
    "LT": "the left operand is less, as a signed number",
    "GE": "the left operand is not less, as a signed number",
    "LTU": "the left operand is less, as an unsigned number",
    "GEU": "the left operand is not less, as an unsigned number",
}


def _condition(form: Form) -> str:
    return form.mnemonic.rpartition(".")[2].removesuffix("I")


def _right_fields(form: Form) -> list[Field]:
    """The right operand, then its modifier or its shift if it has one."""
    return [field for field in form.inputs if field.name != "SrcL"]


def _right_value(form: Form, right: int, adjustment: int = 0) -> int:
    """What the left operand is compared with."""
    field, *rest = _right_fields(form)
    value = right if isinstance(field, Source) else field.meaning(unsigned(right, field.width))
    if rest and rest[0].name == "SrcRType":
        return int(rest[0].meaning(adjustment)(value))
    return int(value << adjustment)


def _framed(form: Form, scene: Scene, left: int) -> Scene:
    if form.mnemonic.startswith("C.CMP"):
        hold(scene.given, FIRST_T, left)
    return scene if form.outputs else replace(scene, before=[_START], after=[_STOP])


def _scene(form: Form, left: int, *right: int) -> Scene:
    operands = right if form.mnemonic.startswith("C.CMP") else (left, *right)
    return _framed(form, with_operands(form, *operands), left)


def _tabled(form: Form, rule: str, rows: Rows) -> Iterator[Trial]:
    return (_scene(form, *operands).trial(name, rule) for name, operands in rows.items())


def on_the_edge(rng: Random, form: Form, codes: Codes) -> Scene:
    """Operands so near the point where the answer changes that a wrong one shows."""
    codes, (field, *rest) = with_constants(rng, form, codes), _right_fields(form)
    in_register, condition = isinstance(field, Source), _condition(form)
    right = codes[field.name] if not in_register else rng.getrandbits(XLEN)
    if in_register and condition == "OR":
        right = rng.choice([0, -1, right << 32, right])
    value = _right_value(form, right, *(codes[each.name] for each in rest))
    lefts = {"AND": [~value, value & -value, value], "OR": [0, 0, 1]}.get(condition, [value, value, value - 1])
    left = rng.choice(lefts)
    values = {each.name: left if each.name == "SrcL" else right for each in sources(form)}
    return _framed(form, staged(form, codes, values), left)


def _around(form: Form, name: str, *right: int) -> dict[str, tuple[int, ...]]:
    """The left operands on either side of the point where the answer changes."""
    value = unsigned(_right_value(form, *right))
    match _condition(form):
        case "AND":
            lefts = {"no bit shared with": ~value, "the top bit shared with": 1 << value.bit_length() >> 1}
        case "OR":
            lefts = {"0 or": 0}
        case _:
            lefts = {"equal to": value, "one less than": value - 1}
    return {f"{label} {name}": (left, *right) for label, left in lefts.items()}


def _answers(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"less": (5, 10), "equal": (10, 10), "greater": (12, 10), "zeros": (0, 0), "negative": (-16, 10)}
    if "-1" in _limits(form):
        rows |= {"against a negative": (6, -8), "both negative": (-9, -8)}
    effect = "The result is 1, and not 0," if form.outputs else "The bundle goes to its target only"
    return _tabled(form, f"{effect} if {_MEANINGS[_condition(form)]}", rows)


def _limits(form: Form) -> dict[str, int]:
    field = _right_fields(form)[0]
    if isinstance(field, Source):
        return {"0": 0, "1": 1, "-1": -1, "the largest": largest(), "the smallest": smallest()}
    return extremes(field)


def _boundaries(rng: Random, form: Form) -> Iterator[Trial]:
    field, *rest = _right_fields(form)
    rows: dict[str, tuple[int, ...]] = {}
    for name, right in _limits(form).items():
        rows |= _around(form, name, right)
    if _condition(form) not in ("AND", "OR"):
        right = positive(rng, XLEN if isinstance(field, Source) else field.width)
        bits = [*(rng.randrange(n, n + 8) for n in (0, 8, 16, 40, 48)), 31, 32, 63]
        rows |= {f"only bit {bit} differs": (right ^ 1 << bit, right) for bit in sorted(bits)}
        rows |= {"the smallest against the largest": (smallest(), _limits(form)["the largest"])}
        rows |= {"the largest against 1": (largest(), 1), "bit 31 against 1": (2**31, 1)}
    if isinstance(field, Source):
        rows |= WORD_EDGES
    yield from _tabled(form, "All 64 bits count, and an immediate has the sign of its comparison", rows)
    if rest and rest[0].name == "shamt":
        rows = _around(form, "a negative shifted by 31", negative(rng, field.width), 31)
        rows |= _around(form, "1 shifted by 1", 1, 1)
        yield from _tabled(form, "The immediate is extended, and then shifted left", rows)


def _modifiers(rng: Random, form: Form) -> Iterator[Trial]:
    field, *rest = _right_fields(form)
    if not isinstance(field, Source) or not rest:
        return
    rows: dict[str, tuple[int, ...]] = {}
    for code in range(4):
        suffix = rest[0].spell(code)
        words = {"a negative word": under_noise(rng, negative(rng, 32), 32)}
        if suffix in (".sw", ".uw"):
            words["a positive word"] = under_noise(rng, positive(rng, 32), 32)
        if _condition(form) == "OR":
            words |= {"an upper word": positive(rng, 32) << 32, "all ones": -1, "nothing": 0}
        for name, right in words.items():
            rows |= _around(form, f"{name}{suffix and ', ' + suffix}", right, code)
    yield from _tabled(form, "Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone", rows)


def _lone_bits(rng: Random, form: Form) -> Iterator[Trial]:
    """Where the other bits would hide the loss of one, each needs a case of its own."""
    field, condition = _right_fields(form)[0], _condition(form)
    in_register = isinstance(field, Source)
    if condition == "AND":
        lefts = {n: (1 << n, 1 << n if in_register else -1) for n in range(XLEN)}
        rights = {} if in_register else {n: (-1, 1 << n) for n in range(field.width)}
    elif condition == "OR":
        lefts = {n: (1 << n, 0) for n in range(XLEN)}
        rights = {n: (0, 1 << n) for n in range(XLEN if in_register else field.width)}
    elif condition.endswith("U") and not in_register:
        lefts, rights = {n: (1 << n, (1 << field.width) - 1) for n in range(field.width, XLEN)}, {}
    else:
        return
    for side, rows in ("left", lefts), ("right", rights):
        rule = f"One bit of the {side} operand is enough to decide"
        yield from _tabled(form, rule, {f"{side} bit {n}": row for n, row in rows.items()})


def _misplaced(rng: Random, form: Form) -> Iterator[Trial]:
    """Two of the wrong bundles, but all of them where placement is the vector's subject."""
    others = {
        "a bundle that falls through": ["BSTART.STD FALL"],
        "a direct bundle": ["BSTART DIRECT, 64"],
        "a system bundle": ["BSTART.SYS FALL"],
        "after its bundle's end": [_START, _STOP],
    }
    places = {"no bundle": [], **(others if form.mnemonic == "HL.SETC.EQI" else dict(rng.sample([*others.items()], 2)))}
    rule = "A condition is set only in a conditional bundle, and that is checked before the sources are"
    for name, before in places.items():
        yield replace(_scene(form, 1, 1), before=before).faulting(FaultCode.BUNDLE_CONTROL).trial(name, rule)
    unready = staged(form, {"SrcL": FIRST_U}, {})
    yield unready.faulting(FaultCode.BUNDLE_CONTROL).trial("no bundle and no source", rule)


def _repeated(rng: Random, form: Form) -> Iterator[Trial]:
    rule, scene = "A bundle's condition is set once, by whichever instruction", _scene(form, 1, 1)
    firsts: dict[str, str | Word] = {
        "after itself": scene.word,
        "after a true SETC": "setc.eq zero, zero",
        "after a false one": "c.setc.ne zero, zero",
    }
    for name, first in firsts.items():
        yield replace(scene, before=[_START, first]).faulting(FaultCode.BUNDLE_CONTROL).trial(name, rule)
    true = _scene(form, 0 if _condition(form) in ("NE", "LT", "LTU") else 1, 1)
    yield replace(true, before=[_START, true.word, _STOP, "BSTART.FP COND, 32"]).trial("in the next bundle", rule)


def _chained(rng: Random, form: Form) -> Iterator[Trial]:
    for left in 1, 2:
        scene = _scene(form, left, 1)
        yield replace(scene, after=[scene.word]).trial(f"twice, from {left}", "T#1 is read before the result is pushed")


def _plans_of(form: Form) -> Iterator[Plan]:
    name = form.mnemonic
    bounds: list[Part] = [_boundaries, _lone_bits]
    selectors: list[Part] = [routes(on_the_edge), readiness(on_the_edge)]
    if name.startswith("C.CMP"):
        selectors.append(_chained)
    for mnemonic, aspect, summary, part in [
        ("CMP.EQ", "MODIFIER", "with each modifier code", _modifiers),
        ("HL.SETC.EQI", "PLACE-002", "faults outside a conditional bundle", _misplaced),
        ("HL.SETC.NEI", "DUPLICATE-002", "faults once the bundle has its condition", _repeated),
    ]:
        if name == mnemonic:
            yield plan(form, aspect, summary, part)
        elif part is _modifiers or not form.outputs:
            bounds.append(part)
    if name in ("CMP.EQ", "C.CMP.EQI", "C.SETC.EQ"):
        yield plan(form, "ALIAS", "with registers and queues of every kind", *selectors, area="BRU")
    else:
        bounds += selectors
    yield plan(form, "EXEC", "with operands in each order", _answers, area="BRU")
    yield plan(form, "BOUND", "at the limits of its operands, and where it faults", *bounds, area="BRU")


def plans() -> Iterator[Plan]:
    for form in conditions.FORMS:
        yield encoding_plan(form.mnemonic, on_the_edge)
        yield from _plans_of(form)
