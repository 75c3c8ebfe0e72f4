"""The whole explanation of an instruction. In a line, a tab marks where its continuation lines start."""

import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.explain.encoding import describe_form, field_codes
from avs.explain.rules import form_rules, operation_rules
from avs.fill.settle import settle
from avs.model import InstructionSet, instruction_set
from avs.model.block.tile_start import start_mnemonic, start_word
from avs.model.fields import Destination, Source
from avs.model.forms import Form
from avs.model.meanings import meaning_of
from avs.model.nearest import unknown
from avs.model.spec import RELEASES, Span
from avs.model.tile.header import Attribute
from avs.model.tile.operation import Engine, Operation
from avs.model.units import unit_by_instruction
from avs.stimulus.legal import a_call, legal_bundle
from avs.stimulus.trial import Trial
from avs.suite.catalog import load_catalog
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


def explain(mnemonic: str, release: str | None = None) -> Iterator[str]:
    """By default, as the instruction is in the first release that has it."""
    name = mnemonic.strip().upper()
    covering = [each for each in RELEASES if name in _covered(each)]
    if not covering:
        raise InputError(unknown("instruction", mnemonic, (name for each in RELEASES for name in _covered(each))))
    if release and release not in covering:
        raise InputError(f"the suite does not cover {name} in PTO {release}; it does in {', '.join(covering)}")
    isa = instruction_set(release=release or covering[0])
    yield f"{name}, of the {unit_by_instruction(isa.release)[name]} unit, in PTO {isa.release}"
    sections = [
        ("Meaning", [meaning_of(name)]),
        *(_operation(isa, isa.operations[name]) if name in isa.operations else _forms(isa, isa.by_mnemonic[name])),
        ("Releases", [f"{each}: {_in_release(isa, name, each)}" for each in RELEASES]),
        ("Vectors (`avs show ID` prints one)", [entry.id for entry in load_catalog() if entry.instruction == name]),
    ]
    for heading, lines in sections:
        yield from ("", heading)
        yield from [part for line in lines for part in _wrapped(line)] or ["  None."]


def _covered(release: str) -> Collection[str]:
    survey = Target(release=release).survey
    return survey.repertoire.named if survey else unit_by_instruction(release)


def _in_release(isa: InstructionSet, name: str, release: str) -> str:
    if name not in unit_by_instruction(release):
        return "does not have it."
    if name not in _covered(release):
        return "is not covered for it, so the suite cannot say."
    if instruction_set(release=release).by_mnemonic.get(name) != isa.by_mnemonic.get(name):
        return f"has it, perhaps in other bits; see `avs explain {name} --release {release}`."
    return "has it."


def _forms(isa: InstructionSet, forms: Sequence[Form]) -> _Sections:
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
    yield from _example(isa, call.trial("example"), notes=[f"In {call.word}, {codes}."] if codes else [])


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
        "Types (docs/model.md gives their formats and rounding)",
        [", ".join(each.name for each in operation.types)],
    )
    yield "Bundle (`avs explain` describes each command)", [f"- \t{name} {text}" for name, text in steps.items()]
    yield "Rules", operation_rules(operation, bundle)
    yield from _example(isa, bundle.trial("example"))


def _encodings(forms: Sequence[Form]) -> list[str]:
    return [line for form in forms for line in ("", *describe_form(form))][1:]


def _example(isa: InstructionSet, trial: Trial, notes: Sequence[str] = ()) -> _Sections:
    """As `avs show` prints a case: what is not given is zero, and what is not expected stays as it was."""
    lines = [
        f"{'' if index else label:<8}\t{line}"
        for label, part in describe_case(settle(trial.but(releases=Span(isa.release, isa.release))))
        for index, line in enumerate(part)
        if label != "tags"
    ]
    yield "Example, run on the model", [*lines, *notes]


def _wrapped(line: str) -> list[str]:
    lead, _, text = line.rpartition("\t")
    lead = f"  {lead}"
    parts = textwrap.wrap(text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False)
    return parts or [lead.rstrip()]
