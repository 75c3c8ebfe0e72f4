"""The whole explanation of an instruction. In a line, a tab marks where its continuation lines start."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from avs.catalog import load_catalog
from avs.errors import InputError
from avs.explain.encoding import describe_form, field_codes
from avs.explain.rules import form_rules, operation_rules
from avs.fill.settle import settle
from avs.model import InstructionSet
from avs.model.block.tile_start import start_mnemonic, start_word
from avs.model.fields import Destination, Source
from avs.model.forms import Form
from avs.model.meanings import meaning_of
from avs.model.nearest import unknown
from avs.model.spec import SPEC_VERSION
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Engine, Operation
from avs.model.units import unit_by_instruction
from avs.stimulus.legal import a_call, legal_bundle
from avs.stimulus.trial import Trial
from avs.text.describe import describe_case

_Sections: TypeAlias = Iterator[tuple[str, Iterable[str]]]
_WIDTH = 110
_SOURCES = "Registers hold 64 bits, and zero reads as 0. t#1 is the newest entry of the T queue; reading leaves it."
_DESTINATIONS = "A result for t or u is pushed onto that queue of four. One for zero or a discard code is dropped."
_MODIFIERS = "Of SrcR, .sw and .uw extend the low 32 bits with the sign or zeros, .neg negates, and .not inverts."
_DIMENSIONS = (
    "Unless the meaning or a rule says otherwise, LB0 is the number of valid columns, LB1 of valid rows, and LB2 of "
    "physical columns. A destination has as many physical rows as fill its size."
)
_ATTRIBUTE_FIELDS = {
    Attribute.CONVERSION: "Layout",
    Attribute.DTYPE: "DataType",
    Attribute.PAD: "PadValueOrByteId",
    Attribute.COMPARISON: "CMode",
    Attribute.ROUNDING: "RMode",
    Attribute.SATURATE: "Sat",
    Attribute.CANONICALIZE: "Canonicalize",
}


def explain(isa: InstructionSet, mnemonic: str) -> Iterator[str]:
    name = mnemonic.strip().upper()
    if name in isa.operations:
        sections = _operation(isa, isa.operations[name])
    elif name in isa.by_mnemonic:
        sections = _forms(isa.by_mnemonic[name])
    else:
        raise InputError(unknown("instruction", mnemonic, [*isa.by_mnemonic, *isa.operations]))
    yield f"{name}, of the {unit_by_instruction()[name]} unit, in PTO {SPEC_VERSION}"
    vectors = [entry.id for entry in load_catalog() if entry.instruction == name]
    for heading, lines in [("Meaning", [meaning_of(name)]), *sections, ("Vectors (`avs show ID` prints one)", vectors)]:
        yield from ("", heading)
        yield from [part for line in lines for part in _wrapped(line)] or ["  None."]


def _forms(forms: Sequence[Form]) -> _Sections:
    yield "Encoding", _encodings(forms)
    fields = [field for form in forms for field in form.shape.fields]
    applies = {
        _SOURCES: any(isinstance(field, Source) for field in fields),
        _DESTINATIONS: any(isinstance(field, Destination) for field in fields),
        _MODIFIERS: any(field.name == "SrcRType" for field in fields),
    }
    if notes := [note for note, holds in applies.items() if holds]:
        yield "Operands", notes
    yield "Rules", form_rules(forms)
    call = a_call(Random(forms[0].mnemonic), forms[0])
    codes = field_codes(call.form, call.word)
    yield from _example(call.trial("example"), notes=[f"In {call.word}, {codes}."] if codes else [])


def _operation(isa: InstructionSet, operation: Operation) -> _Sections:
    start, (sources, destinations, scalars) = start_mnemonic(operation), operation.operands
    bundle, forms = legal_bundle(Random(operation.name), operation), isa.by_mnemonic[start]
    word = start_word(operation, bundle.dtype)
    attributes = ", ".join(name for flag, name in _ATTRIBUTE_FIELDS.items() if flag in operation.attributes)
    steps = {
        start: f"names the operation and its type. In the example's {word}, {field_codes(forms[0], word)}.",
        "B.DATR": f"may set {attributes}." if attributes else "may choose nothing.",
        **({"B.FPATR": "is required, and may add operands."} if operation.engine is Engine.CUBE else {}),
        "B.DIM": f"or C.B.DIMI sets each dimension. {_DIMENSIONS}",
        "B.IOR": f"binds GPRs, in order: at most {scalars}." if scalars else "has no GPR to bind.",
        "B.IOT": f"binds local tiles, in order: {sources} to read and {destinations} to write, in the plain form.",
        "BSTOP": "or the next BSTART ends the bundle, and the operation runs.",
    }
    yield f"Selector {operation.selector} ({operation.selector:#04x})", _encodings(forms)
    yield (
        "Types (docs/numerics.md gives their formats and rounding)",
        [", ".join(each.name for each in operation.types)],
    )
    yield "Bundle (`avs explain` describes each command)", [f"- \t{name} {text}" for name, text in steps.items()]
    yield "Rules", operation_rules(operation, bundle)
    yield from _example(bundle.trial("example"))


def _encodings(forms: Sequence[Form]) -> list[str]:
    return [line for form in forms for line in ("", *describe_form(form))][1:]


def _example(trial: Trial, notes: Sequence[str] = ()) -> _Sections:
    """As `avs show` prints a case: what is not given is zero, and what is not expected stays as it was."""
    lines = [
        f"{'' if index else label:<8}\t{line}"
        for label, part in describe_case(settle(trial))
        for index, line in enumerate(part)
        if label != "tags"
    ]
    yield "Example, run on the model", [*lines, *notes]


def _wrapped(line: str) -> list[str]:
    lead, _, text = line.rpartition("\t")
    lead = f"  {lead}"
    parts = textwrap.wrap(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
    return parts or [lead.rstrip()]
