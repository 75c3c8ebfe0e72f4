"""The page of instructions in the docs, made from the model's declarations."""

from collections.abc import Iterable, Iterator

from avs.fill.ids import ids_without_vectors
from avs.model import PTO, Rule, Word
from avs.model.assembly import written_mnemonic
from avs.model.forms import Form, Unit
from avs.model.meanings import meaning_of
from avs.model.spec import SPEC_VERSION
from avs.model.tile.operation import Engine, Operation

_INTRODUCTION = f"""# Instructions

Every instruction of PTO {SPEC_VERSION}. `avs instructions` writes this page from the model's declarations. A form's
*match* is its word with every field zero. The meanings are model-labelled summaries of the model's code.

To implement an instruction, run `avs explain MNEMONIC`, as in `avs explain ADDI` or `avs explain TADD`. It adds each
field's bits and codes, the rules with their faults, an example that is run on the model, and the vectors.
"""

_ABOUT_RULES = """\
An instruction that breaks a rule takes that rule's fault. The five rules from `source-count` to `no-gpr-destination`
are the exception: matrix products and most transfers take `TileLegality` for them.

*Upstream* is the ID of the specification's requirement that states the rule, which ends in a number. Where none does,
it is the ID of the ASL unit that makes the check. Where the specification repeats a rule for several instructions, the
table gives the ID for one of them. The column is model-labelled from the specification's text, and a test finds each
ID there.
"""


def instruction_page() -> str:
    lines = [_INTRODUCTION]
    for engine in Engine:
        operations = (each for _, each in sorted(PTO.operations.items()) if each.engine is engine)
        rows = (_row(each.name, _operation_cells(each)) for each in operations)
        lines += _table(f"Tile operations: {engine}", ["Operation", "Selector", "Types", "Meaning"], rows)
    for unit in Unit:
        mnemonics = ((name, forms) for name, forms in sorted(PTO.by_mnemonic.items()) if forms[0].unit is unit)
        rows = (_row(name, _form_cells(forms)) for name, forms in mnemonics)
        title = "Commands" if unit is Unit.BLOCK else f"Scalar instructions: {unit}"
        lines += _table(title, ["Mnemonic", "Spelling", "Match", "Meaning"], rows)
    rules = ([f"`{rule}`", rule.code, rule.sentence, f"`{rule.serves}`"] for rule in Rule)
    lines += _table("Legality rules", ["Rule", "Fault", "What must hold", "Upstream"], rules)
    lines.append(_ABOUT_RULES)
    reasons = ([reason, " ".join(f"`{each}`" for each in ids)] for reason, ids in ids_without_vectors().items())
    lines += _table("Upstream IDs without a vector", ["Why", "IDs"], reasons)
    return "\n".join(lines)


def _operation_cells(operation: Operation) -> list[str]:
    return [f"`{operation.selector:#04x}`", " ".join(dtype.name for dtype in operation.types)]


def _form_cells(forms: list[Form]) -> list[str]:
    spellings = (form.shape.syntax.outline(written_mnemonic(form)).replace("|", r"\|") for form in forms)
    matches = (Word(form.match, form.shape.size) for form in forms)
    return ["<br>".join(f"`{each}`" for each in column) for column in (spellings, matches)]


def _row(name: str, cells: list[str]) -> list[str]:
    return [name, *cells, meaning_of(name)]


def _table(title: str, headings: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield f"## {title}\n"
    yield from (f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
    yield ""
