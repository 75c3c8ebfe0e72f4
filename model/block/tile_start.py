"""The BSTART forms that name a tile operation."""

from collections.abc import Mapping
from functools import partial

from avs.model.block.data_attributes import INHERIT, TYPE_OPTIONS, TYPE_OR_NONE_OPTIONS
from avs.model.block.keywords import operands_of
from avs.model.block.sequencer import FALLTHROUGH, BundleKind, start
from avs.model.core import Core
from avs.model.faults import required
from avs.model.fields import Choice, Field
from avs.model.forms import Edge, Form, Shape, Unit
from avs.model.numerics.formats import DataType
from avs.model.rule import Rule
from avs.model.syntax import Template
from avs.model.tile.header import Header
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.table import OPERATIONS
from avs.model.word import Word

_TYPE = Choice("DataType", "31:27", TYPE_OPTIONS)
_TYPE_OR_NONE = Choice("DataType", "31:27", TYPE_OR_NONE_OPTIONS)
_MODE, _FUNCTION = Field("Mode", "26:25"), Field("Function", "24:20")

_KINDS = {
    Engine.VEC: BundleKind.TILE_ELEMENT,
    Engine.SFU: BundleKind.TILE_ELEMENT,
    Engine.TLSU: BundleKind.TILE_MEMORY,
    Engine.CUBE: BundleKind.TILE_MATRIX,
}
_ODD_KINDS = {"TMOV": BundleKind.TILE_ELEMENT, "GMOV": BundleKind.STANDARD}  # E18
_MATCHES = {Engine.TLSU: 0x0001_1181, Engine.CUBE: 0x0003_1181}
_VARIANTS = {
    "TMOV": {9: ".L2S.INSERT", 10: ".L2S.PUBLISH", 11: ".S2L.BROADCAST", 12: ".S2L.EXTRACT"},
    "TSTORE": {14: ".SPART"},
}
_TEPL = {operation.selector: operation for operation in OPERATIONS.values() if operation.engine not in _MATCHES}


def start_mnemonic(operation: Operation) -> str:
    """The mnemonic of the form that starts an operation's bundle."""
    if operation.engine not in _MATCHES:
        return "BSTART.TEPL"
    return "BSTART." + operation.name.replace("_MX", "MX").replace("_", ".")


def start_word(operation: Operation, dtype: DataType | None, selector: int | None = None) -> Word:
    """`selector` is for a variant of the operation."""
    code = operation.selector if selector is None else selector
    type_bits = _TYPE.insert(INHERIT if dtype is None else dtype.code or 0)
    mode, function = divmod(code, 1 << _FUNCTION.width)
    match = _MATCHES.get(operation.engine, _TEPL_FORM.match)
    return Word(match | _MODE.insert(mode) | _FUNCTION.insert(function) | type_bits, _TEPL_SHAPE.size)


def started_operation(form: Form, bits: int) -> Operation | None:
    """The tile operation that a word of this form names, if any."""
    if form is _TEPL_FORM:
        return _tepl_operation(_MODE.extract(bits), _FUNCTION.extract(bits))
    return _OWN_FORMS.get(form)


def _tepl_operation(mode: int, function: int) -> Operation | None:
    return _TEPL.get(mode << _FUNCTION.width | function)


class _TeplSyntax(Template):
    """`BSTART.VEC TADD, FP32` by the operation's engine and name, as well as the raw selector."""

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        if operation := _tepl_operation(codes["Mode"], codes["Function"]):
            return f"BSTART.{operation.engine} {operation.name}, {_TYPE.spell(codes['DataType'])}"
        return super().spell(mnemonic, codes)

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        operands = operands_of("BSTART.VEC", line) or operands_of("BSTART.SFU", line)
        if not operands or len(operands) != 2:
            return super().parse(mnemonic, line)
        operation = OPERATIONS.get(operands[0].upper())
        if operation is None:
            raise ValueError(f"{operands[0].upper()!r} is not a tile operation")
        if operation.engine in _MATCHES:
            raise ValueError(f"{operation.name} starts with {start_mnemonic(operation)}")
        if not line.startswith(f"bstart.{operation.engine.lower()}"):
            raise ValueError(f"{operation.name} starts with BSTART.{operation.engine}")
        mode, function = divmod(operation.selector, 1 << _FUNCTION.width)
        return {"Mode": mode, "Function": function, "DataType": _TYPE.parse(operands[1])}

    def outline(self, mnemonic: str) -> str:
        return f"BSTART.VEC|SFU {{Operation}}, {{DataType}} or {super().outline(mnemonic)}"


def start_operation(name: str, selector: int, core: Core, dtype: DataType | None) -> None:
    operation = core.isa.operations[name]
    bundle = start(core, _ODD_KINDS.get(name, _KINDS[operation.engine]), FALLTHROUGH, core.next_tpc)
    bundle.header = Header(operation, selector, dtype)


def start_by_selector(core: Core, mode: int, function: int, dtype: DataType) -> None:
    operation = required(_tepl_operation(mode, function), Rule.SELECTOR_ASSIGNED)
    start_operation(operation.name, operation.selector, core, dtype)


def _own_form(operation: Operation, selector: int, suffix: str) -> Form:
    shape = Shape(32, suffix + " {DataType}", _TYPE_OR_NONE if operation.name == "TMOV" else _TYPE)
    match = _MATCHES[operation.engine] | _FUNCTION.insert(selector)
    return Form(
        start_mnemonic(operation),
        Unit.BLOCK,
        match,
        shape,
        partial(start_operation, operation.name, selector),
        edge=Edge.START,
    )


_TEPL_FIELDS = _MODE, _FUNCTION, _TYPE
_TEPL_SHAPE = Shape(32, _TeplSyntax(" {Mode}, {Function}, {DataType}", _TEPL_FIELDS), *_TEPL_FIELDS)
_TEPL_FORM = Form("BSTART.TEPL", Unit.BLOCK, 0x0001_9181, _TEPL_SHAPE, start_by_selector, edge=Edge.START)
_OWN_FORMS = {
    _own_form(operation, selector, suffix): operation
    for operation in OPERATIONS.values()
    if operation.engine in _MATCHES
    for selector, suffix in {operation.selector: "", **_VARIANTS.get(operation.name, {})}.items()
}
FORMS = [_TEPL_FORM, *_OWN_FORMS]

MEANINGS = {
    "*": (
        "Ends any open bundle, and opens one for a tile operation on elements of DataType. The commands that follow "
        "give it its operands, and it runs when the bundle ends."
    ),
    "BSTART.TEPL": "The operation's selector is Mode * 32 + Function.",
}
