"""The stops, B.CATR and B.HINT, and the rules of placement that every header command shares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    ELEMENT,
    ENTER_BODY,
    ODD_TARGET,
    SCALAR_STARTS,
    SHOW_CONTROL_WORD,
    STANDARD,
    SYSTEM,
    TILE_STARTS,
    code_address,
    decode_plan,
    in_ring,
    plan,
    rule,
)
from avs.fill.plans.control.tile_probes import counting, loading
from avs.fill.scene import Codes, Scene, any_operands
from avs.model import FaultCode
from avs.model.forms import Form

_POST_COMMIT = FaultCode.BUNDLE_POST_COMMIT
_HINT = "B.HINT BR.likely, TEMP.hot, 4"


def placements(lines: Sequence[str], rng: Random) -> Iterator[Trial]:
    """`lines` has one of each form."""
    line, *others = lines
    placed = rule("It may stand in the header of any bundle")
    for kind, start in (SCALAR_STARTS | TILE_STARTS).items():
        yield placed(f"in {kind} bundle", state(), [start, line, SHOW_CONTROL_WORD])
    yield placed("after another bundle's body", state(), [STANDARD, ENTER_BODY, STANDARD, line, SHOW_CONTROL_WORD])
    misplaced = rule("Anywhere else it is a bundle control fault", CONTROL)
    yield misplaced("outside a bundle", state(), line)
    yield misplaced("after a bundle's end", state(), [STANDARD, "BSTOP", line])
    for kind, start in ("a standard", STANDARD), ("an element", ELEMENT):
        yield misplaced(f"in the body of {kind} bundle", state(), [start, ENTER_BODY, line])
    for other in others:
        yield misplaced(f"{other} outside a bundle", state(), other)
        yield misplaced(f"{other} in a body", state(), [STANDARD, ENTER_BODY, other])


def duplicates(pairs: Sequence[tuple[str, str]], rng: Random) -> Iterator[Trial]:
    """Each pair sets one thing twice."""
    refused = rule("A header says each thing once, even if the second time agrees", CONTROL)
    for first, second in pairs:
        yield refused(f"{first}, then {second}", state(), [ELEMENT, first, second])
    first, second = pairs[0]
    yield refused("with another command between", state(), [ELEMENT, first, "B.IOT T#1, mask=1111", second])
    again = rule("The next bundle may say it again")
    for end in "", "BSTOP":
        yield again(f"after {end or 'a start'}", state(), [STANDARD, first, end, STANDARD, second, SHOW_CONTROL_WORD])


def commits(stop: str, rng: Random) -> Iterator[Trial]:
    goes = rule("A stop commits the bundle, and control goes to its target or past the stop")
    for name, before in {
        "falling through": STANDARD,
        "a system bundle": SYSTEM,
        "direct": "BSTART DIRECT, 0x480",
        "taken": "BSTART COND, 0x480; setc.eq zero, zero",
        "not taken": "BSTART COND, 0x480",
    }.items():
        yield goes(name, state(t=[1], u=[2]), [before, stop])
    yield goes("past the top", state(tpc=2**64 - 6), [STANDARD, stop])
    bundle = counting(rng)
    yield rule("It runs the bundle's tile operation")("a tile bundle", bundle.given, [*bundle.program[:-1], stop])
    yield rule("It checks the attributes", CONTROL)("a needless reduction", state(), [STANDARD, "B.CATR dr", stop])
    run = ["BSTART DIRECT, 8", "setc.tgt a0", stop]
    yield rule("It checks the target", ODD_TARGET)("an odd target", state(a0=code_address(rng) + 1), run)
    yield rule("It takes the trap that B.CATR asks for", _POST_COMMIT)(
        "a trap", state(), [STANDARD, "B.CATR trap", stop]
    )


def needless_stops(stop: str, rng: Random) -> Iterator[Trial]:
    refused = rule("A stop needs an open bundle", CONTROL)
    for name, before in {
        "at reset": "",
        "after a scalar instruction": ENTER_BODY,
        "twice": f"{STANDARD}; {stop}",
    }.items():
        yield refused(name, state(), [before, stop])
    yield refused("in ring 2", in_ring(2, state()), stop)


def stops(stop: str, rng: Random) -> Iterator[Trial]:
    yield from commits(stop, rng)
    yield from needless_stops(stop, rng)


def cleared_state(rng: Random) -> Iterator[Trial]:
    yield from commits("BSTOP", rng)
    forgets = rule("Nothing of a bundle outlives its stop")
    header = f"B.CATR atomic, aqrl, far; B.DATR Max, sat; {_HINT}; B.DIM LB0=9; B.DIM LB1=9; B.DIM LB2=9"
    bindings = "B.IOR a5, a6, a7; B.IOS S1, mask=1100; B.IOT T#1, mask=1100, <last>"
    bundle = counting(rng)
    yield forgets("its header", bundle.given, [STANDARD, header, bindings, "BSTOP", *bundle.program])
    yield forgets("its attributes", state(), [STANDARD, header, "BSTOP", STANDARD, _HINT, SHOW_CONTROL_WORD])
    yield forgets("its zero mask", bundle.given, [STANDARD, "B.IOT T#1, mask=0000", "BSTOP", *bundle.program])
    body = "BSTART COND, 8; c.setc.tgt a1; setc.ne zero, zero; BSTOP"
    yield forgets("its condition and target", state(a1=code_address(rng)), [body, body.replace("ne", "eq")])


def control_fields(rng: Random) -> Iterator[Trial]:
    shows = rule("Each of atomic, aq, rl, far and dr has a bit of its own in the control word, and trap has none")
    for keywords in "", "atomic", "aq", "rl", "far", "dr", "trap", "aqrl", "atomic, aqrl, far, dr":
        yield shows(keywords or "none", state(), [TILE_STARTS["a memory"], f"B.CATR {keywords}", SHOW_CONTROL_WORD])
    same = rule("On one core, ordering and distance do not change a result")
    for keyword in "atomic", "aq", "rl", "far":
        bundle = loading(rng).but(header=(f"B.CATR {keyword}",))
        yield same(f"a load with {keyword}", bundle.given, bundle.program)


def dimension_reductions(rng: Random) -> Iterator[Trial]:
    allowed = rule("An element or a memory bundle may ask for dimension reduction")
    for name, bundle in ("an element bundle", counting(rng)), ("a memory bundle", loading(rng)):
        yield allowed(name, bundle.given, bundle.but(header=("B.CATR dr",)).program)
    refused = rule("Any other faults when it commits", CONTROL)
    for kind, start in {**SCALAR_STARTS, "a matrix": TILE_STARTS["a matrix"]}.items():
        yield refused(f"{kind} bundle", state(), [start, "B.CATR dr", "B.IOT T#1, mask=0000", "BSTOP"])


def post_commit_traps(rng: Random) -> Iterator[Trial]:
    traps = rule("The trap comes after the commit, and its address is where control was to go", _POST_COMMIT)
    yield traps("falling through", state(), [STANDARD, "B.CATR trap", "addi zero, 7, ->a0", "BSTOP"])
    yield traps("direct", state(), ["BSTART DIRECT, 0x480", "B.CATR trap", "BSTOP"])
    yield traps("past the top", state(tpc=2**64 - 10), [STANDARD, "B.CATR trap", "BSTOP"])
    yield traps("to below zero", state(), ["BSTART DIRECT, -0x100", "B.CATR trap", "BSTOP"])
    yield traps("ended by a start", state(), [STANDARD, "B.CATR trap", SYSTEM])
    yield traps("in ring 2", in_ring(2, state()), [STANDARD, "B.CATR trap", "C.BSTOP"])
    yield traps("to a vector", state(a0=code_address(rng)), [SYSTEM, "B.CATR trap", "ssrset a0, EVBASE_ACR0", "BSTOP"])
    bundle = counting(rng).but(header=("B.CATR trap",))
    yield traps("a tile result is kept", bundle.given, bundle.program)
    fails = rule("A commit that fails gives its own fault", FaultCode.TILE_LEGALITY)
    yield fails("an illegal tile bundle", bundle.given, bundle.with_dimension(0, 0).program)


def hint_fields(rng: Random) -> Iterator[Trial]:
    steers_nothing = rule("No hint changes where a bundle goes")
    for branch, temperature in zip(
        ("BR.likely", "BR.unlikely", "NOBR.likely", "NOBR.unlikely"), ("hot", "warm", "cool", "none"), strict=True
    ):
        for outcome, size in ("eq", 0xFFF), ("ne", 0):
            line = f"B.HINT {branch}, TEMP.{temperature}, {size}"
            run = ["BSTART COND, 0x480", line, f"setc.{outcome} zero, zero", SHOW_CONTROL_WORD, "BSTOP"]
            yield steers_nothing(f"{branch}, {'taken' if outcome == 'eq' else 'not taken'}", state(), run)


def traces(rng: Random) -> Iterator[Trial]:
    for edge in "begin", "end":
        line = f"B.HINT TRACE.{edge}"
        opens = rule("A trace hint opens an empty standard bundle, and leaves it open")
        yield opens(f"{edge} opens", state(), [line, "lsrget 0, ->a1; lsrget 1, ->a2", SHOW_CONTROL_WORD])
        yield opens(f"{edge} at a high address", state(tpc=2**63), [line, "lsrget 0, ->a1; lsrget 1, ->a2"])
        yield opens(f"{edge} is ended by a stop", state(), [line, "B.CATR aq", "BSTOP"])
        yield opens(f"{edge} follows a body", state(), [SYSTEM, "B.CATR far", ENTER_BODY, line, SHOW_CONTROL_WORD])
        bundle = counting(rng)
        yield opens(f"{edge} commits the last bundle", bundle.given, [*bundle.program[:-1], line])
        yield rule("That commit may fault", CONTROL)(f"{edge} cannot commit", state(), [STANDARD, "B.CATR dr", line])
        yield rule("Or trap", _POST_COMMIT)(f"{edge} after B.CATR trap", state(), [STANDARD, "B.CATR trap", line])
        yield rule("It is that bundle's one hint", CONTROL)(f"{edge} and another hint", state(), [line, _HINT])


def _stage_stop(rng: Random, form: Form, codes: Codes) -> Scene:
    return replace(any_operands(rng, form, codes), before=["BSTART DIRECT, 0x480"])


def _stage_attributes(rng: Random, form: Form, codes: Codes) -> Scene:
    scene = any_operands(rng, form, codes)
    fault = _POST_COMMIT if form.codes(scene.word.bits).get("trap") else None
    before = [ELEMENT, "B.IOT T#1, mask=0000"]
    return replace(scene, before=before, after=[SHOW_CONTROL_WORD, "BSTOP"], fault=fault)


def plans() -> Iterator[Plan]:
    yield from (decode_plan(name, _stage_stop) for name in ("BSTOP", "C.BSTOP", "L.BSTOP"))
    yield plan("BSTOP", "CLEAR", "BSTOP commits a bundle and leaves nothing of it", cleared_state)
    yield plan("BSTOP", "INACTIVE", "BSTOP needs an open bundle", partial(needless_stops, "BSTOP"))
    for name in "C.BSTOP", "L.BSTOP":
        yield plan(name, "EXEC", f"{name} commits a bundle", partial(stops, name))

    for name, lines in ("B.CATR", ["B.CATR aq", "B.CATR"]), ("B.HINT", [_HINT, "B.HINT NOBR.unlikely, TEMP.none, 0"]):
        yield decode_plan(name, _stage_attributes)
        yield plan(name, "PLACEMENT", f"{name} belongs in a header", partial(placements, lines[:1]))
        yield plan(name, "DUPLICATE", f"A bundle has one {name}", partial(duplicates, list(product(lines, lines))))
    yield plan("B.CATR", "FIELDS", "Each bit of B.CATR is kept apart", control_fields)
    yield plan("B.CATR", "DR-ENGINE", "Which bundles may ask for dimension reduction", dimension_reductions)
    yield plan("B.CATR", "POST-TRAP", "B.CATR can ask for a trap after the commit", post_commit_traps)
    yield plan("B.HINT", "FIELDS", "Every value of B.HINT's fields is accepted, and is only advice", hint_fields)
    yield plan("B.HINT", "TRACE-LIFECYCLE", "A trace hint is a bundle boundary", traces)
