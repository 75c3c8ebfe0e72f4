"""B.IOT and B.IOR, each seen through a tile operation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.control.common import (
    CONTROL,
    DATA,
    ELEMENT,
    ENTER_BODY,
    ILLEGAL,
    STANDARD,
    altered,
    decode_plan,
    plan,
    rule,
)
from avs.fill.plans.control.headers import duplicates, placements
from avs.fill.plans.control.tile_probes import applying, counting, filling, loading, small_tile, stage_within
from avs.fill.plans.tiles.bundle import TileBundle
from avs.fill.plans.tiles.checks import ALLOCATION, LEGALITY, operand_counts, rejections, relocated, successes
from avs.fill.plans.tiles.stimulus import make_tile, patterns
from avs.model.block.bindings import MAX_TILE_BINDINGS, PE_MASKS, size_name
from avs.model.numerics.formats import FP32, PRED, S32, U16, U32
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.tile.storage import CELL_BYTES, TILE_NAMES

_SIZES = [CELL_BYTES << n for n in range(10)]
_DESTINATION_FORMS = [f"B.IOT {sources}mask=1111, <last>, ->N<128B>" for sources in ("", "T#1, ", "T#1, U#1, ")]
_FORMS = ["B.IOT T#1, mask=1111", "B.IOT T#1, U#1, mask=1111", *_DESTINATION_FORMS]


def _subtracting(rng: Random) -> TileBundle:
    return applying("TSUB", small_tile(rng), small_tile(rng))


def _selecting(rng: Random) -> TileBundle:
    mask = make_tile(PRED, [[1, 0, 1], [0, 0, 1]], rows=8)
    return TileBundle("TSEL", S32, (mask, small_tile(rng), small_tile(rng)), (128,), (3, 2, 4))


def _storing(rng: Random) -> TileBundle:
    return TileBundle("TSTORE", U16, (small_tile(rng, U16),), (), (3, 2, 4), scalars=(DATA, 10))


def _triangle(diagonal: int, upper: int) -> TileBundle:
    return TileBundle("TTRI", U32, (), (128,), (4, 3, 4), scalars=(diagonal, upper))


def _one_of_each_form(rng: Random) -> dict[str, TileBundle]:
    return {
        "a destination": filling(rng, 3, 2, 4).but(capacities=(rng.choice(_SIZES[:4]),)),
        "a source": _storing(rng),
        "a source and a destination": applying("TNOT", small_tile(rng)),
        "two sources and a destination": _subtracting(rng),
        "three sources and a destination": _selecting(rng),
    }


def _any_bindings(rng: Random) -> TileBundle:
    bundle = rng.choice(list(_one_of_each_form(rng).values()))
    return bundle if bundle.operation == "TSTORE" else relocated(rng, bundle)


def schemas(rng: Random) -> Iterator[Trial]:
    yield from successes("Each form binds its sources in order, then its destination", _one_of_each_form(rng))
    yield from (trial for trial in operand_counts(_subtracting(rng)) if "GPR" not in trial.name)
    refused = rule("A move to a Shared tile has no local destination, and the B.IOT itself says so", LEGALITY)
    for variant in "INSERT", "PUBLISH":
        for sources, line in enumerate(_DESTINATION_FORMS):
            yield refused(f"{variant} with {sources} sources", state(), [f"BSTART.TMOV.L2S.{variant} U8", line])
    named = rule("A source field is the number of a tile register", None, Tag.ABSOLUTE_TILES)
    for first, second in (1, 62), (42, 21), (60, 15):
        bundle = _subtracting(rng)
        given = replace(bundle.given, tiles={first: bundle.source(0), second: bundle.source(1)})
        binding = f"B.IOT {TILE_NAMES[first]}, {TILE_NAMES[second]}, mask=1111, <last>, ->M<128B>"
        yield named(f"registers {first} and {second}", given, [*bundle.program[:-2], binding, "BSTOP"])


def last_bindings(rng: Random) -> Iterator[Trial]:
    refused = rule("No B.IOT follows the one marked last", CONTROL)
    for first in "B.IOT T#1, mask=1111, <last>", "B.IOT T#1, U#1, mask=1111, <last>", *_DESTINATION_FORMS:
        yield refused(f"after {first}", state(), [ELEMENT, first, "B.IOT T#1, mask=1111"])
    yield from (refused(f"{line} after it", state(), [ELEMENT, _DESTINATION_FORMS[1], line]) for line in _FORMS[1:])
    yield refused("which outranks another mask", state(), [ELEMENT, _DESTINATION_FORMS[0], "B.IOT T#1, mask=1100"])
    for name, bundle in _one_of_each_form(rng).items():
        unmarked = [line.replace(", last", "") for line in bundle.program]
        yield rule("A bundle with no last B.IOT cannot commit", CONTROL)(f"{name}, none last", bundle.given, unmarked)
    bundle, allowed = _subtracting(rng), rule("Other commands may follow it, and so may a binding for no PE")
    start, *dimensions, binding, stop = bundle.program
    yield allowed("the dimensions after it", bundle.given, [start, binding, *dimensions, stop])
    yield allowed("a zero mask after it", bundle.given, [start, *dimensions, binding, "B.IOT N#1, mask=0000", stop])
    many = ["B.IOT T#1, mask=1111"] * (MAX_TILE_BINDINGS + 1)
    too_many = rule("Without it, the seventeenth binding is one too many (E9)", LEGALITY, Tag.VERSION_SPECIFIC)
    yield too_many("seventeen bindings", state(), [ELEMENT, *many])


def masks(rng: Random) -> Iterator[Trial]:
    bundles = {f"mask {mask:04b}": applying("TNOT", small_tile(rng)).but(mask=mask) for mask in PE_MASKS}
    yield from successes("PEMode names one of eight masks, and the destination is allocated for those PEs", bundles)
    refused = rule("A bundle's bindings have one mask", LEGALITY)
    for first, second in zip(PE_MASKS[1:], PE_MASKS[2:] + PE_MASKS[1:2], strict=True):
        run = [ELEMENT, f"B.IOT T#1, U#1, mask={first:04b}", f"B.IOT M#1, mask={second:04b}"]
        yield refused(f"{first:04b}, then {second:04b}", state(), run)
    yield from (refused(f"1110, then {line}", state(), [ELEMENT, "B.IOT T#1, mask=1110", line]) for line in _FORMS)


def zero_masks(rng: Random) -> Iterator[Trial]:
    lines = [line.replace("1111", "0000") for line in _FORMS]
    anywhere = rule("A binding for no PE is legal anywhere")
    for place, before in {"outside a bundle": "", "in a body": f"{STANDARD}; {ENTER_BODY}"}.items():
        yield anywhere(place, state(), [before, *lines])
    nothing = rule("It binds nothing, and a bundle that has no other does nothing")
    yield from (nothing(line, state(), [ELEMENT, line, "BSTOP"]) for line in lines)
    bundle = _subtracting(rng)
    yield nothing("among real bindings", bundle.given, bundle.but(header=(lines[-1],)).program)
    late = rule("Only in the header does it excuse the bundle", CONTROL)
    yield late("in the body of a tile bundle", state(), [ELEMENT, ENTER_BODY, lines[0], "BSTOP"])
    yield late("before a tile bundle", state(), [lines[0], ELEMENT, "BSTOP"])
    yield rule("Its size is still checked", ILLEGAL)(
        "a reserved size", state(), [ELEMENT, altered(lines[2], {"SizeCode": 11})]
    )


def sizes(rng: Random) -> Iterator[Trial]:
    bundles = {
        size_name(size): filling(rng, 3, 1, 4).but(dtype=U32, capacities=(size,), mask=0b1000) for size in _SIZES
    }
    return successes("Size code n is 64 << n bytes for each PE, from which the rows follow", bundles)


def largest_size(rng: Random) -> Iterator[Trial]:
    yield (
        filling(rng, 2, 2, 64).but(dtype=U32, capacities=(_SIZES[-1],), mask=0b0001).trial("code 10", "64 KB is legal")
    )
    refused = rule("Codes 11 to 15 are reserved, and so is 0 where there is no source", ILLEGAL)
    for sources, line in enumerate(_DESTINATION_FORMS):
        for code in range(11, 16) if sources else (0, *range(11, 16)):
            yield refused(f"code {code} with {sources} sources", state(), [ELEMENT, altered(line, {"SizeCode": code})])


def loaded_sizes(rng: Random) -> Iterator[Trial]:
    load = loading(rng).but(mask=0b0001)
    bundles = {size_name(size): load.but(capacities=(size,)) for size in (_SIZES[0], _SIZES[-1])}
    yield from successes("A load's destination has the size that B.IOT gives", bundles)
    bundles = {"a row too many for 128B": load.with_dimension(1, 17)}
    bundles["a row too wide for 64KB"] = load.but(dtype=U32, capacities=(_SIZES[-1],), dimensions=(1, 1, 32768))
    yield from rejections("A shape that the size cannot hold is not allocated", bundles, ALLOCATION)


def full_cores(rng: Random) -> Iterator[Trial]:
    text = "A destination takes its size once for each PE, and may use all of the core's capacity"
    whole = filling(rng, 1, 1, 64).but(dtype=U32, capacities=(DEFAULT_TILE_CAPACITY // 4,), hands="U")
    yield whole.trial("all of it", text, None, Tag.TILE_CAPACITY)
    for name, mask, fault in ("beside another tile", 0b1111, ALLOCATION), ("beside it, for three PEs", 0b1110, None):
        trial = whole.but(mask=mask).trial(name, text, fault, Tag.TILE_CAPACITY)
        trial.given.tiles[0] = small_tile(rng)
        yield trial


def lasting_sources(rng: Random) -> Iterator[Trial]:
    stays = rule("`last` ends the list of bindings, not the life of a source")
    for name, first in (
        ("one source", applying("TNOT", small_tile(rng)).but(hands="TM")),
        ("two sources", _subtracting(rng)),
    ):
        yield stays(name, first.given, [*first.program, *first.but(hands=first.hands.replace("M", "N")).program])
    store = _storing(rng)
    yield stays("a source alone", store.given, [*store.program, *applying("TNOT", store.source(0)).program])


def scalar_defaults(rng: Random) -> Iterator[Trial]:
    load = loading(rng)
    yield load.but(scalars=(DATA,)).trial(
        "a stride of zero", "A GPR that B.IOR leaves out is `zero`, and its value counts"
    )
    given = load.given
    given.memory.write(0, rng.randbytes(14))
    omitted = rule("Without B.IOR, each operand has the operation's own default")
    yield omitted("dense rows from address 0", given, load.but(scalars=None).program)
    yield omitted("a count up from 0", counting(rng).given, counting(rng).but(scalars=None).program)
    earlier = [STANDARD, "B.IOR a0", *counting(rng).but(scalars=None).program]
    yield omitted("after another bundle's B.IOR", state(a0=9), earlier)


def scalar_values(rng: Random) -> Iterator[Trial]:
    bundles = {
        f"a count from {start}, direction {way}": counting(rng).but(scalars=(start, way))
        for start, way in ((5, 0), (5, 1), (-1, 0))
    }
    bundles |= {
        f"diagonal {diagonal}, side {side}": _triangle(diagonal, side)
        for diagonal, side in ((-1, 0), (1, 1), (-65535, 1), (65535, 0))
    }
    return successes("RegSrc0 and RegSrc1 are the operation's first and second scalars", bundles)


def scalar_orders(rng: Random) -> Iterator[Trial]:
    bundle, text = counting(rng).but(scalars=(9, 1)), "Position decides a GPR's role, not its number"
    bundles = {", ".join(names): bundle.but(registers=names) for names in (("a1", "a0"), ("x3", "sp"), ("s4", "ra"))}
    bundles["one GPR in both"] = bundle.but(scalars=(1, 1), registers=("a5", "a5"))
    bundles["zero first"] = bundle.but(scalars=(0, 1), registers=("zero", "a0"))
    yield from successes(text, bundles)
    run = [*bundle.program[:-1], "addi a0, 30, ->a0", "BSTOP"]
    yield rule("B.IOR binds registers, which are read at the commit")("a GPR that the body changes", bundle.given, run)


def scalar_legality(rng: Random) -> Iterator[Trial]:
    bundles = {f"direction {way:#x}": counting(rng).but(scalars=(5, way)) for way in (2, 1 << 32, 1 << 63 | 1)}
    bundles |= {f"diagonal {diagonal}": _triangle(diagonal, 0) for diagonal in (65536, -65536, 1 << 32)}
    yield from rejections("The whole word of each GPR is checked against its role", bundles)
    bundle = counting(rng)
    surplus = {
        f"{field} as {name}": f"B.IOR a0, a1, {prefix}{name}"
        for field, prefix in (("RegSrc2", ""), ("RegDst", "->"))
        for name in ("sp", "a0", "a2", "a6", "s5")
    }
    refused = rule("A field that the operation does not use is zero", CONTROL)
    yield from (
        refused(name, bundle.given, bundle.but(scalars=None, header=(line,)).program) for name, line in surplus.items()
    )


def _merging(rng: Random, left: str, right: str, descending: int) -> TileBundle:
    streams = tuple(make_tile(FP32, patterns(rng, FP32, text)) for text in (left, right))
    return TileBundle("TMRGSORT", FP32, streams, (128,), scalars=(descending,))


def scalar_consumers(rng: Random) -> Iterator[Trial]:
    unsorted = make_tile(FP32, patterns(rng, FP32, "2 7 1 5"))
    bundles = {
        "TCI": counting(rng).but(scalars=(50, 1)),
        "TTRI": _triangle(1, 0),
        "TSUBS": applying("TSUBS", small_tile(rng)).but(scalars=(100,)),
        "TLOAD": loading(rng),
        "TSTORE": _storing(rng),
        **{
            f"TSORT in direction {way}": TileBundle("TSORT", FP32, (unsorted,), (128, 128), (4,), scalars=(way,))
            for way in (0, 1)
        },
    }
    return successes("The GPRs of B.IOR reach operations of every engine that reads them", bundles)


def merges(rng: Random) -> Iterator[Trial]:
    bundles = {
        "ascending": _merging(rng, "1 3 8", "2 5", 0),
        "descending": _merging(rng, "8 3 1", "5 2", 1),
        "ascending without B.IOR": _merging(rng, "1 3", "2 5", 0).but(scalars=None),
        "a tie, ascending": _merging(rng, "0 1", "-0 2", 0),
        "a tie, descending": _merging(rng, "1 -0", "2 0", 1),
    }
    yield from successes("B.IOR gives the merge its direction, and a tie goes to the first stream", bundles)
    wrong = {
        "streams in the other direction": _merging(rng, "1 3", "2 5", 1),
        "direction 2": _merging(rng, "1", "2", 2),
    }
    yield from rejections("The direction is 0 or 1, and the streams follow it", wrong)


def scalar_placements(rng: Random) -> Iterator[Trial]:
    yield from placements(["B.IOR a0, a1"], rng)
    yield from duplicates([("B.IOR a0", "B.IOR a0"), ("B.IOR", "B.IOR"), ("B.IOR a0", "B.IOR a1")], rng)


def plans() -> Iterator[Plan]:
    yield decode_plan("B.IOT", partial(stage_within, _any_bindings))
    yield plan("B.IOT", "PLACEMENT", "B.IOT belongs in a header", partial(placements, _FORMS))
    yield plan("B.IOT", "SCHEMAS", "The bindings are just those that the operation takes", schemas)
    yield plan("B.IOT", "LAST-ORDER", "`last` ends a bundle's bindings", last_bindings)
    yield plan("B.IOT", "PEMODE-004", "The eight PE masks", masks)
    yield plan("B.IOT", "ZERO-MASK", "A B.IOT for no PE does nothing", zero_masks)
    yield plan("B.IOT", "SIZECODES-002", "The ten sizes of a destination", sizes)
    yield plan("B.IOT", "SIZECODE-010-001", "The largest size, and the codes past it", largest_size)
    yield plan("B.IOT", "CONSUMER", "The smallest and the largest size, on a load", loaded_sizes)
    yield plan("B.IOT", "CAPACITY-003", "A destination may fill the core", full_cores)
    yield plan("B.IOT", "SOURCE-PERSIST", "A source outlives its last binding", lasting_sources)

    yield decode_plan("B.IOR", partial(stage_within, lambda rng: relocated(rng, counting(rng).but(scalars=(9, 1)))))
    yield plan("B.IOR", "PLACEMENT", "A header has one B.IOR, and nothing else has any", scalar_placements)
    yield plan("B.IOR", "DEFAULTS-EXEC", "No B.IOR is not a B.IOR of zeros", scalar_defaults)
    yield plan("B.IOR", "EXECUTION", "The GPRs of B.IOR fill an operation's scalars", scalar_values)
    yield plan("B.IOR", "ORDER-EXEC-002", "The order and aliasing of B.IOR's GPRs", scalar_orders)
    yield plan("B.IOR", "ORDERED-GPR-EXECUTION", "Which GPRs and values an operation refuses", scalar_legality)
    yield plan("B.IOR", "TILE-CONSUMERS-EXEC-003", "B.IOR drives tile operations end to end", scalar_consumers)
    yield Plan("PTO-AVS-BLOCK-TMRGSORT-END-TO-END-EXECUTION-001", "B.IOR", "B.IOR directs a merge", merges)
