"""B.IOT and B.IOR, each seen through a tile operation."""

from collections.abc import Iterator
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.control.headers import TILE_BINDINGS
from avs.model import Rule
from avs.model.block.bindings import MAX_TILE_BINDINGS, PE_MASKS, size_name
from avs.model.forms import Form
from avs.model.numerics.formats import U16, U32
from avs.model.registers import GPR_NAMES
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.tile.storage import CELL_BYTES, HAND_SIZE, TILE_NAMES, smallest_tile
from avs.stimulus import breaking
from avs.stimulus.bundle import Bundle
from avs.stimulus.call import forms_named
from avs.stimulus.control import DATA, ELEMENT, ENTER_BODY, FOR_NO_PE, SCALAR_STARTS, STANDARD, programs
from avs.stimulus.legal import a_call
from avs.stimulus.recipes.headers import a_bundle
from avs.stimulus.tiles import remade
from avs.stimulus.trial import Code, Trial, state

_TILES, _GPRS = ["B.IOT"], ["B.IOR"]
_SIZES = [CELL_BYTES << n for n in range(10)]
_ONE_OF_EACH_FORM = "TEXPANDS", "TSTORE", "TNOT", "TSUB", "TSEL"


def _filling(rng: Random, capacity: int, mask: int) -> Bundle:
    return a_bundle(rng, "TEXPANDS", U32, valid=(1, 3)).but(capacities=(capacity,), mask=mask)


def _counting(rng: Random, *scalars: int) -> Bundle:
    return a_bundle(rng, "TCI", U32).but(scalars=scalars or None)


@aspect("The bindings give just the operation's sources in order, and then its destination", of=_TILES)
def schemas(rng: Random, mnemonic: str) -> Iterator[Trial]:
    yield from (a_bundle(rng, name).trial(name) for name in _ONE_OF_EACH_FORM)
    refused = breaking.refusals(breaking.bindings(rng, a_bundle(rng, "TSUB")))
    yield from (trial for trial in refused if "GPR" not in trial.name)
    rows = {
        f"{variant} with {count} sources": [f"BSTART.TMOV.L2S.{variant} U8", line]
        for variant in ("INSERT", "PUBLISH")
        for count, line in enumerate(TILE_BINDINGS[:3])
    }
    yield from programs(rows, breaks=Rule.SHARED_MOVE_NO_LOCAL_DESTINATION)


@aspect("A source field names any of the 64 tile registers", of=forms_named("B.IOT")[:4])
def source_names(rng: Random, form: Form) -> Iterator[Trial]:
    fields = [name for name in form.codes(0) if name.startswith("SrcTile")]
    for first in range(len(TILE_NAMES)):
        numbers = dict(zip(fields, (first, (len(TILE_NAMES) - 1 - first) ^ HAND_SIZE), strict=False))
        call = a_call(rng, form, numbers | {"DstTile": first // HAND_SIZE ^ 1})
        yield call.trial(" and ".join(TILE_NAMES[number] for number in numbers.values()))


@aspect("No B.IOT for any PE follows the one marked last, and without one the bundle cannot commit", of=_TILES)
def last(rng: Random, mnemonic: str) -> Iterator[Trial]:
    marked = [*TILE_BINDINGS[:3], *(f"{line}, <last>" for line in TILE_BINDINGS[3:])]
    rows = {f"after {line}": [ELEMENT, line, TILE_BINDINGS[3]] for line in marked}
    rows |= {f"{line} after it": [ELEMENT, marked[1], line] for line in TILE_BINDINGS}
    rows["which outranks another mask"] = [ELEMENT, marked[0], "B.IOT T#1, mask=1100"]
    yield from programs(rows, breaks=Rule.NO_IOT_AFTER_LAST)
    for name in _ONE_OF_EACH_FORM:
        bundle = a_bundle(rng, name)
        unmarked = tuple(each._replace(last=False) for each in bundle.usual_bindings)
        yield bundle.but(bindings=unmarked).trial(f"{name} with none last", breaks=Rule.FINAL_IOT_LAST)
    bundle = a_bundle(rng, "TSUB")
    start, *dimensions, binding, stop = bundle.program
    yield Trial("the dimensions after it", bundle.given, [start, binding, *dimensions, stop])
    yield bundle.but(stop=[FOR_NO_PE, stop]).trial("a zero mask after it")
    rows = {f"{line} after sixteen": [ELEMENT, *[TILE_BINDINGS[3]] * MAX_TILE_BINDINGS, line] for line in TILE_BINDINGS}
    too_many = "The seventeenth is one too many (E9)"
    yield from programs(rows, rule=too_many, breaks=Rule.IOT_WITHIN_LIMIT, tags=[Tag.VERSION_SPECIFIC])


@aspect("PEMode names one of eight masks, which a bundle's bindings share and its destination gets", of=_TILES)
def masks(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for name in _ONE_OF_EACH_FORM:
        yield from (a_bundle(rng, name).but(mask=mask).trial(f"{name} for {mask:04b}") for mask in PE_MASKS)
    rows = {
        f"{first:04b}, then {second:04b}": [ELEMENT, f"B.IOT T#1, U#1, mask={first:04b}; B.IOT M#1, mask={second:04b}"]
        for first, second in zip(PE_MASKS[1:], PE_MASKS[2:] + PE_MASKS[1:2], strict=True)
    }
    rows |= {f"1110, then {line}": [ELEMENT, "B.IOT T#1, mask=1110", line] for line in TILE_BINDINGS}
    yield from programs(rows, breaks=Rule.IOT_MASKS_AGREE)


@aspect("A binding for no PE is legal anywhere and binds nothing; a header with no other does nothing", of=_TILES)
def zero_masks(rng: Random, mnemonic: str) -> Iterator[Trial]:
    lines = [line.replace("1111", "0000") for line in TILE_BINDINGS]
    yield from programs({"outside a bundle": lines, "in a body": [STANDARD, ENTER_BODY, *lines]})
    yield from programs({line: [ELEMENT, line, "BSTOP"] for line in lines})
    yield a_bundle(rng, "TSUB").but(extra=lines[2:3]).trial("among real bindings")
    rows = {
        "in a tile bundle's body": [ELEMENT, ENTER_BODY, FOR_NO_PE, "BSTOP"],
        "before a tile bundle": [FOR_NO_PE, ELEMENT, "BSTOP"],
    }
    yield from map(Trial.meaning_what_it_meets, programs(rows, rule="Only in the header does it excuse the bundle"))
    run: Code = [ELEMENT, forms_named("B.IOT")[-1].encode({"SizeCode": 11})]
    yield Trial("a reserved size", state(), run, "Its size is still checked", breaks=Rule.FIELD_NOT_RESERVED)


@aspect("Size code n is 64 << n bytes for each PE, from which the rows follow", of=_TILES)
def sizes(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for size in _SIZES:
        yield _filling(rng, size, 0b1000).trial(size_name(size))
        for name in "TNOT", "TSUB":
            bundle = a_bundle(rng, name).with_sources(remade, capacity=size)
            yield bundle.but(capacities=(size,), mask=0b0100).trial(f"{name} to {size_name(size)}")


@aspect("Size code 10 is 64 KB", of=_TILES)
def largest_size(rng: Random, mnemonic: str) -> Iterator[Trial]:
    yield a_bundle(rng, "TEXPANDS", U32, columns=64).but(capacities=(_SIZES[-1],), mask=0b0001).trial("code 10")


@aspect("A load's destination has the size that B.IOT gives, which must hold its shape", of=_TILES)
def loaded_sizes(rng: Random, mnemonic: str) -> Iterator[Trial]:
    load = a_bundle(rng, "TLOAD", U16).but(mask=0b0001)
    yield from (load.but(capacities=(size,)).trial(size_name(size)) for size in (_SIZES[0], _SIZES[-1]))
    yield load.with_dimension(1, 17).trial("a row too many for 128B", breaks=Rule.DESTINATION_HOLDS_REGION)
    wide = load.but(dtype=U32, capacities=(_SIZES[-1],), dimensions=(1, 1, 32768))
    yield wide.trial("a row too wide for 64KB", breaks=Rule.DESTINATION_WHOLE_ROWS)


@aspect("A destination takes its size once for each PE, and may use all of the core's capacity", of=_TILES)
def full_core(rng: Random, mnemonic: str) -> Iterator[Trial]:
    whole, tags = _filling(rng, DEFAULT_TILE_CAPACITY // 4, 0b1111).but(hands="U"), [Tag.TILE_CAPACITY]
    beside = whole.on(tiles={0: smallest_tile([[1]])})
    yield whole.trial("all of it", tags=tags)
    yield beside.trial("beside another tile", breaks=Rule.CORE_HAS_CAPACITY)
    yield beside.but(mask=0b1110).trial("beside it, for three PEs", tags=tags)


@aspect("`last` ends the list of bindings, not the life of a source", of=_TILES)
def lasting_sources(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for name, hands in ("TNOT", "TM"), ("TSUB", "TUM"), ("TSTORE", "T"):
        first = a_bundle(rng, name).but(hands=hands)
        again = first.but(hands=hands.replace("M", "N")) if first.capacities else a_bundle(rng, "TNOT")
        yield first.but(stop=["BSTOP", *again.program]).trial(name)


@aspect("Without B.IOR each operand has the operation's own default; one that B.IOR leaves out is `zero`", of=_GPRS)
def defaults(rng: Random, mnemonic: str) -> Iterator[Trial]:
    load = a_bundle(rng, "TLOAD", U16)
    load = load.but(around=state(memory={0: rng.randbytes(14), DATA: rng.randbytes(14)}))
    yield load.but(scalars=(DATA,)).trial("a stride of zero")
    yield load.but(scalars=None).trial("dense rows from address 0")
    yield load.but(scalars=(0, 0), registers=("zero", "zero")).trial("a B.IOR of zeros")
    yield _counting(rng).trial("a count up from 0", gives=[[[0, 1, 2]]])
    first = _counting(rng, 9, 1)
    yield first.but(stop=["BSTOP", *_counting(rng).but(hands="U").program]).trial("after another bundle's B.IOR")


@aspect("A scalar bundle takes a B.IOR of zeros, and one that names a GPR either commits or faults (E42)", of=_GPRS)
def scalar_bundles(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for kind, start in {**SCALAR_STARTS, "a direct": "BSTART DIRECT, 0x480"}.items():
        yield Trial(f"zeros in {kind} bundle", state(), [start, "B.IOR; c.movi 7, ->a0; BSTOP"])
    yield Trial("zeros in a bundle that a start ends", state(), [STANDARD, "B.IOR", STANDARD, "c.movi 7, ->a0"])
    lines = "B.IOR a1", "B.IOR zero, a1", "B.IOR zero, zero, a1", "B.IOR ->a1"
    yield from programs({line: [STANDARD, line, "c.movi 7, ->a0; BSTOP"] for line in lines}, state(a1=3))


@aspect("Position decides a GPR's role, not its number, and it is read at the commit", of=_GPRS)
def order(rng: Random, mnemonic: str) -> Iterator[Trial]:
    bundle = _counting(rng, 9, 1)
    for n, first in enumerate(GPR_NAMES):
        registers = first, GPR_NAMES[(n + 7) % len(GPR_NAMES)]
        yield bundle.but(registers=registers).trial(", ".join(registers))
    yield bundle.but(scalars=(1, 1), registers=("a5", "a5")).trial("one GPR in both")
    yield bundle.but(stop=["addi a0, 30, ->a0; BSTOP"]).trial("a GPR that the body changes", gives=[[[39, 38, 37]]])


@aspect("A field without a role is zero", of=_GPRS)
def surplus_gprs(rng: Random, mnemonic: str) -> Iterator[Trial]:
    for name in GPR_NAMES[1:]:
        for surplus, rule in (name, Rule.NO_SPARE_GPR), (f"->{name}", Rule.NO_GPR_DESTINATION):
            yield _counting(rng).but(extra=[f"B.IOR a0, a1, {surplus}"]).trial(f"{surplus} as well", breaks=rule)


@aspect("The GPRs of B.IOR reach the operations of every engine that reads them", of=_GPRS)
def consumers(rng: Random, mnemonic: str) -> Iterator[Trial]:
    yield from (a_bundle(rng, name).trial(name) for name in ("TCI", "TTRI", "TSUBS", "TLOAD", "TSTORE"))
    yield from (a_bundle(rng, "TSORT").but(scalars=(way,)).trial(f"TSORT in direction {way}") for way in (0, 1))
