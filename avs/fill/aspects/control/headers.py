"""The stops, B.CATR and B.HINT, and the rules of placement that the header commands share."""

from collections.abc import Iterator
from itertools import product
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule, disassemble
from avs.model.block import stop
from avs.model.forms import Form
from avs.stimulus.call import forms_named
from avs.stimulus.control import (
    ELEMENT,
    ENTER_BODY,
    FOR_NO_PE,
    MATRIX,
    SCALAR_STARTS,
    SHOW_BUNDLE,
    SHOW_CONTROL_WORD,
    STANDARD,
    STARTS,
    SYSTEM,
    TAKE,
    TRANSFER,
    code_address,
    programs,
)
from avs.stimulus.recipes.headers import a_bundle
from avs.stimulus.trial import Answer, Code, Trial, state

_HINT = "B.HINT BR.likely, TEMP.hot, 4"
_LONG, _SHORT = ([f"{text}, ->LB{index}" for index in range(3)] for text in ("B.DIM zero, 4", "C.B.DIMI 4"))
TILE_BINDINGS = [
    *(f"B.IOT {sources}mask=1111, <last>, ->N<128B>" for sources in ("", "T#1, ", "T#1, U#1, ")),
    *(f"B.IOT {sources}mask=1111" for sources in ("T#1, ", "T#1, U#1, ")),
]
_LINES = {
    "B.CATR": ["B.CATR aq", "B.CATR"],
    "B.HINT": [_HINT, "B.HINT NOBR.unlikely, TEMP.none, 0"],
    "B.DATR": ["B.DATR Max", "B.DATR dtype=0"],
    "B.IOR": ["B.IOR", "B.IOR a0, a1"],
    "B.DIM": _LONG,
    "C.B.DIMI": _SHORT,
    "B.IOT": TILE_BINDINGS,
    "B.IOS": ["B.IOS S1, mask=1111", "B.IOS mask=1000, ->S2<128B>"],
}
"""Each form of each header command, or two words of its one form."""
_ONCE = {"B.CATR": Rule.ONE_CATR, "B.HINT": Rule.ONE_HINT, "B.DATR": Rule.ONE_DATR, "B.IOR": Rule.ONE_IOR}


@aspect("It may stand in the header of any bundle, and anywhere else is a bundle control fault", of=_LINES)
def placement(rng: Random, mnemonic: str) -> Iterator[Trial]:
    first = _LINES[mnemonic][0]
    yield from programs({f"in {kind} bundle": [start, first, SHOW_CONTROL_WORD] for kind, start in STARTS.items()})
    yield Trial("after another bundle's body", state(), [STANDARD, ENTER_BODY, STANDARD, first, SHOW_CONTROL_WORD])
    yield Trial("after a bundle's end", state(), [STANDARD, "BSTOP", first], breaks=Rule.HEADER_IN_BUNDLE)
    yield Trial("in a standard body", state(), [STANDARD, ENTER_BODY, first], breaks=Rule.HEADER_BEFORE_BODY)
    for line in _LINES[mnemonic]:
        yield Trial(f"{line} outside a bundle", state(), line, breaks=Rule.HEADER_IN_BUNDLE)
        yield Trial(f"{line} in a body", state(), [ELEMENT, ENTER_BODY, line], breaks=Rule.HEADER_BEFORE_BODY)


@aspect(
    "A header says each thing once, even if the second time agrees; the next may say it again",
    of=[*_ONCE, "B.DIM", "C.B.DIMI"],
)
def duplicates(rng: Random, mnemonic: str) -> Iterator[Trial]:
    pairs = {
        "B.DIM": [*zip(_LONG, _LONG, strict=True), ("B.DIM LB1=0", "B.DIM LB1=4"), ("B.DIM LB2=4", "B.DIM LB2=8")],
        "C.B.DIMI": list(zip(_LONG + _SHORT + _SHORT, _SHORT + _LONG + _SHORT, strict=True)),
    }.get(mnemonic) or list(product(_LINES[mnemonic], _LINES[mnemonic]))
    rows, (first, second) = {f"{one}, then {two}": [ELEMENT, one, two] for one, two in pairs}, pairs[0]
    rows["with another command between"] = [ELEMENT, first, "B.IOT T#1, mask=1111", second]
    yield from programs(rows, breaks=_ONCE.get(mnemonic, Rule.DIMENSION_SET_ONCE))
    for end in "", "BSTOP":
        yield Trial(f"after {end or 'a start'}", state(), [STANDARD, first, end, STANDARD, second, SHOW_CONTROL_WORD])


@aspect("A stop checks and commits the bundle, and control goes to its target or past the stop", of=stop.FORMS)
def commits(rng: Random, form: Form) -> Iterator[Trial]:
    for name, before, rule in [
        ("falling through", STANDARD, None),
        ("a system bundle", SYSTEM, None),
        ("direct", "BSTART DIRECT, 0x480", None),
        ("taken", f"BSTART COND, 0x480; {TAKE}", None),
        ("not taken", "BSTART COND, 0x480", None),
        ("a needless reduction", f"{STANDARD}; B.CATR dr", Rule.REDUCTION_APPLIES),
        ("an odd target", "BSTART DIRECT, 8; setc.tgt a0", Rule.SUCCESSOR_EVEN),
        ("the trap that B.CATR asks for", f"{STANDARD}; B.CATR trap", Rule.NO_POST_COMMIT_TRAP),
    ]:
        yield Trial(name, state(a0=code_address(rng) + 1), [before, form.mnemonic], breaks=rule)
    yield Trial("past the top", state(tpc=2**64 - 6), [STANDARD, form.mnemonic])
    yield a_bundle(rng, "TCI").but(stop=[form.mnemonic]).trial("a tile bundle")


@aspect("A stop needs an open bundle", of=stop.FORMS)
def needless_stops(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"at reset": "", "after a scalar instruction": ENTER_BODY, "twice": f"{STANDARD}; {form.mnemonic}"}
    yield from programs({name: [before, form.mnemonic] for name, before in rows.items()}, breaks=Rule.BUNDLE_OPEN)
    yield Trial("in ring 2", state(ring=2), form.mnemonic, breaks=Rule.BUNDLE_OPEN)


@aspect("Nothing of a bundle outlives its stop", of=["BSTOP"])
def forgetting(rng: Random, mnemonic: str) -> Iterator[Trial]:
    header = f"{STANDARD}; B.CATR atomic, aqrl, far; B.DATR Max, sat; {_HINT}; B.DIM LB0=9; B.DIM LB1=9; B.DIM LB2=9"
    bindings, bundle = "B.IOR; B.IOS S1, mask=1100; B.IOT T#1, mask=1100, <last>", a_bundle(rng, "TCI")
    body = "BSTART COND, 8; c.setc.tgt a7; setc.ne zero, zero; BSTOP"
    rows: dict[str, Code] = {
        "its header": [header, bindings, "BSTOP", *bundle.program],
        "its attributes": [header, "BSTOP", STANDARD, _HINT, SHOW_CONTROL_WORD],
        "its zero mask": [STANDARD, FOR_NO_PE, "BSTOP", *bundle.program],
    }
    yield from programs(rows, bundle.given)
    yield Trial("its condition and target", state(a7=code_address(rng)), [body, body.replace("ne", "eq")])


@aspect("Each of atomic, aq, rl, far and dr has a bit of its own in the control word, and trap has none", of=["B.CATR"])
def fields(rng: Random, mnemonic: str) -> Iterator[Trial]:
    rows = {"": 0, "atomic": 1, "aq": 2, "rl": 4, "far": 8, "dr": 16, "trap": 0, "aqrl": 6, "atomic, aqrl, far, dr": 31}
    for keywords, bits in rows.items():
        run = [TRANSFER, f"B.CATR {keywords}", SHOW_CONTROL_WORD]
        yield Trial(keywords or "none", state(), run, answer=Answer(words={"s2": bits << 8 | 6}))
    for keyword, name in product(("atomic", "aq", "rl", "far"), ("TLOAD", "TSTORE")):
        same = "On one core, ordering and distance do not change a result"
        yield a_bundle(rng, name).but(extra=[f"B.CATR {keyword}"]).trial(f"{name} with {keyword}", rule=same)


@aspect("An element or a memory bundle may ask for dimension reduction; any other faults at its commit", of=["B.CATR"])
def reductions(rng: Random, mnemonic: str) -> Iterator[Trial]:
    yield from (a_bundle(rng, name).but(extra=["B.CATR dr"]).trial(name) for name in ("TADD", "TCI", "TLOAD"))
    starts = {**SCALAR_STARTS, "a matrix": MATRIX}
    rows = {f"{kind} bundle": [start, "B.CATR dr", FOR_NO_PE, "BSTOP"] for kind, start in starts.items()}
    yield from programs(rows, breaks=Rule.REDUCTION_APPLIES)


@aspect("The trap comes after a commit that succeeds, and its address is where control was to go", of=["B.CATR"])
def post_commit_traps(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for name, given, start, end in [
        ("falling through", state(), STANDARD, "addi zero, 7, ->a0; BSTOP"),
        ("direct", state(), "BSTART DIRECT, 0x480", "BSTOP"),
        ("past the top", state(tpc=2**64 - 10), STANDARD, "BSTOP"),
        ("to below zero", state(), "BSTART DIRECT, -0x100", "BSTOP"),
        ("ended by a start", state(), STANDARD, SYSTEM),
        ("in ring 2", state(ring=2), STANDARD, "C.BSTOP"),
        ("to a vector", state(a0=code_address(rng)), SYSTEM, "ssrset a0, EVBASE_ACR0; BSTOP"),
    ]:
        yield Trial(name, given, [start, "B.CATR trap", end], breaks=Rule.NO_POST_COMMIT_TRAP)
    bundle = a_bundle(rng, "TCI").but(extra=["B.CATR trap"])
    yield bundle.trial("a tile result is kept", breaks=Rule.NO_POST_COMMIT_TRAP)
    yield bundle.with_dimension(0, 0).trial(
        "an illegal tile bundle gives its own fault", breaks=Rule.DIMENSIONS_NONZERO
    )


@aspect("No hint changes where a bundle goes", of=["B.HINT"])
def advice(rng: Random, mnemonic: str) -> Iterator[Trial]:
    hints = "BR.likely, TEMP.hot", "BR.unlikely, TEMP.warm", "NOBR.likely, TEMP.cool", "NOBR.unlikely, TEMP.none"
    for n, (hint, outcome) in enumerate(product(hints, ("eq", "ne"))):
        size = (0xFFF, 0, 1, 0x800, 0x7FF)[n % 5]
        run = ["BSTART COND, 0x480", f"B.HINT {hint}, {size}; setc.{outcome} zero, zero", SHOW_CONTROL_WORD, "BSTOP"]
        yield Trial(f"{hint}, {'taken' if outcome == 'eq' else 'not taken'}", state(), run)


@aspect(
    "A trace hint commits the open bundle, and opens an empty standard one whose one hint it is",
    of=forms_named("B.HINT")[1:],
)
def traces(rng: Random, form: Form) -> Iterator[Trial]:
    for code, edge in enumerate(("begin", "end")):
        line = disassemble(form.encode({"B/E": code}))
        yield Trial(f"{edge} at a high address", state(tpc=2**63), [line, SHOW_BUNDLE])
        yield a_bundle(rng, "TCI").but(stop=[line]).trial(f"{edge} commits a tile bundle")
        for name, run, rule in [
            ("opens", [line, SHOW_BUNDLE], None),
            ("is ended by a stop", [line, "B.CATR aq; BSTOP"], None),
            ("follows a body", [SYSTEM, "B.CATR far", ENTER_BODY, line, SHOW_CONTROL_WORD], None),
            ("cannot commit", [STANDARD, "B.CATR dr", line], Rule.REDUCTION_APPLIES),
            ("after an odd target", ["BSTART DIRECT, 8; c.movi 9, ->a0; setc.tgt a0", line], Rule.SUCCESSOR_EVEN),
            ("after B.CATR trap", [STANDARD, "B.CATR trap", line], Rule.NO_POST_COMMIT_TRAP),
            ("and another hint", [line, _HINT], Rule.ONE_HINT),
        ]:
            yield Trial(f"{edge} {name}", state(), run, breaks=rule)
