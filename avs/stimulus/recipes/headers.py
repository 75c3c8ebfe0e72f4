"""Calls of the tile starts and the header commands, each inside a bundle whose result shows what it said.

A code with which that bundle would fault is passed over.
"""

from random import Random
from typing import Any

from avs.case import EXACT, Tag
from avs.model import PTO, DataType
from avs.model.bits import power_of_two
from avs.model.block import dimensions, tile_start
from avs.model.block.bindings import PE_MASKS
from avs.model.block.tile_start import start_word, started_operation
from avs.model.forms import Form
from avs.model.numerics.formats import S32, TYPES_BY_CODE, U8
from avs.model.registers import GPR_NAMES
from avs.model.tile.operation import Engine
from avs.model.tile.storage import ALL_PES, HAND_SIZE, HANDS, smallest_tile
from avs.stimulus.bundle import BY_SELECTOR, Bundle
from avs.stimulus.call import Call, Codes, forms_named, sources, staged
from avs.stimulus.control import FOR_NO_PE
from avs.stimulus.legal import legal_bundle, recipe
from avs.stimulus.recipes.integer import with_constants
from avs.stimulus.recipes.transfers import with_shared
from avs.stimulus.tiles import capacity_for
from avs.stimulus.trial import state

_BY_BINDING = {(0, True): "TEXPANDS", (1, False): "TSTORE", (1, True): "TNOT", (2, True): "TSUB", (2, False): "TSEL"}
"""An operation that has a B.IOT of so many sources, with a destination or without."""


def a_bundle(rng: Random, name: str, dtype: DataType | None = None, **wishes: Any) -> Bundle:
    return legal_bundle(rng, PTO.operations[name], dtype, **wishes)


def _call_within(bundle: Bundle, form: Form) -> Call:
    """The bundle's first word of a form."""
    words = bundle.program
    at = next(n for n, word in enumerate(words) if (instruction := PTO.decode(word)) and instruction.form is form)
    return Call(form, words[at], bundle.given, words[:at], words[at + 1 :], bundle.tags)


def _nearest(call: Call, codes: Codes) -> Call:
    """With as many of the codes as leave its bundle legal."""
    for name, code in codes.items():
        other = call.recoded({name: code})
        call = call if other.outcome().fault else other
    return call


@recipe(tile_start.FORMS)
def start_of_a_bundle(rng: Random, form: Form, codes: Codes) -> Call:
    """The type is the nearest that the operation takes. Where its result is open, the bundle is for no PE."""
    word = form.encode(with_constants(rng, form, codes))
    operation = started_operation(form, word.bits) or rng.choice(list(BY_SELECTOR.values()))
    selector = word.bits >> 20 & 0x7F if operation.engine is Engine.TLSU else operation.selector
    nearest = min(operation.types, key=lambda dtype: ((dtype.code or 0) ^ codes.get("DataType", 0)).bit_count())
    bundle = legal_bundle(rng, operation, nearest if "DataType" in codes else None)
    bundle = bundle if selector == operation.selector else with_shared(bundle, selector)
    if bundle.leeway is EXACT and not bundle.also and bundle.tags <= {Tag.NUMERIC_PROFILE}:
        return _call_within(bundle, form)
    return Call(form, start_word(operation, nearest, selector), state(), after=[FOR_NO_PE, "lsrget 0, ->s0; BSTOP"])


def shaped(rng: Random, index: int, value: int) -> Bundle:
    """A bundle in which one dimension has a value, and whose header leaves that one out."""
    columns, rows, physical = [(value, 1, power_of_two(value)), (1, value, 1), (1, 1, value)][index]
    bundle = a_bundle(rng, "TEXPANDS", U8).but(scalars=(rng.randrange(1, 99),), registers=("x3",))
    bundle = bundle.but(dimensions=(columns, rows, physical), capacities=(capacity_for(U8, rows, physical),))
    return bundle.with_dimension(index, None)


@recipe(dimensions.FORMS)
def dimension_of_a_fill(rng: Random, form: Form, codes: Codes) -> Call | None:
    codes = with_constants(rng, form, codes)
    if not sources(form):
        index, value = codes["LoopNest"], codes["imm8"] or 1
        value = power_of_two(value // 2 + 1) if index == 2 else value
        call = staged(form, codes | {"imm8": value}, {})
    else:
        index, value = dimensions.FORMS.index(form), rng.choice([2, 4, 8])
        offset = codes["uimm17"] = value if codes.get("RegSrc") == 0 else codes["uimm17"]
        call = staged(form, codes, {"RegSrc": (value - offset) % 2**16})
    start, *rest = shaped(rng, index, value).but(scalars=None).program
    return call.but(before=[start], after=rest)


@recipe(forms_named("B.IOT"))
def binding_of_tiles(rng: Random, form: Form, codes: Codes) -> Call | None:
    """The older tiles of a source's hand are there too, so that relative names can say the same."""
    fields = form.codes(0)
    names = [name for name in fields if name.startswith("SrcTile")]
    bundle = a_bundle(rng, _BY_BINDING[len(names), "DstTile" in fields])
    numbers = [codes.get(name, bundle.register(n)) for n, name in enumerate(names)]
    if len(set(numbers)) < len(numbers):
        return None
    hands = [HANDS[number // HAND_SIZE] for number in numbers]
    others = [hand for hand in rng.sample(HANDS, len(HANDS)) if hand not in hands]
    bundle = bundle.but(hands="".join(hands + others), mask=PE_MASKS[codes.get("PEMode", -1)], held_by=ALL_PES)
    call = _call_within(bundle, form).recoded(dict(zip(names, numbers, strict=True)))
    tiles = call.given.tiles
    tiles |= dict(zip(numbers, [tiles.pop(bundle.register(n)) for n in range(len(numbers))], strict=True))
    for older in (older for number in numbers for older in range(number - number % HAND_SIZE, number)):
        tiles.setdefault(older, smallest_tile([[older]]))
    return _nearest(call, {name: codes[name] for name in ("DstTile", "SizeCode", "Unused") if name in codes})


@recipe(forms_named("B.IOS"))
def binding_of_a_shared_tile(rng: Random, form: Form, codes: Codes) -> Call:
    """A load writes it, or with a size of 0 a store reads it."""
    bundle = with_shared(a_bundle(rng, "TSTORE" if codes.get("SizeCode") == 0 else "TLOAD"))
    binding = bundle.shared[0]._replace(number=codes.get("SharedTID", bundle.shared[0].number))
    return _nearest(_call_within(bundle.but(shared=(binding,)), form), codes)


@recipe(forms_named("B.IOR"))
def binding_of_gprs(rng: Random, form: Form, codes: Codes) -> Call:
    """No operation takes a third GPR, or writes one."""
    numbers = zip(("RegSrc0", "RegSrc1"), rng.sample(range(1, len(GPR_NAMES)), 2), strict=True)
    registers = tuple(GPR_NAMES[codes.get(name, number)] for name, number in numbers)
    return _call_within(a_bundle(rng, "TCI").but(scalars=(rng.randrange(9, 99), 1), registers=registers), form)


@recipe(forms_named("B.DATR"))
def attributes_of_a_bundle(rng: Random, form: Form, codes: Codes) -> Call:
    """Of a comparison or of a conversion between integers, which the ASL can judge."""
    dtype = TYPES_BY_CODE.get(codes.get("DataType", -1))
    usable = {name: code for name, code in codes.items() if name != "DataType" or (dtype and not dtype.is_float)}
    return _nearest(_call_within(a_bundle(rng, rng.choice(["TCMP", "TCVT"]), S32), form), usable)
