"""What each result and each source of an instruction is to a pipeline: which path makes it, and which takes it."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from avs.model import Commit
from avs.model.fields import Source
from avs.model.forms import Form, Unit
from avs.model.registers import SP
from avs.model.scalar import addressing, bitfields, loads, shifts, stores


class Path(NamedTuple):
    name: str
    results: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()


def _path(name: str, results: str = "", sources: str = "") -> Path:
    def named(parts: str) -> tuple[str, ...]:
        return tuple(f"{name} {part.replace('_', ' ')}" for part in parts.split())

    return Path(name, named(results), named(sources))


_ALU, _SHIFT, _BIT_FIELD = (
    _path("ALU", "result", "left right"),
    _path("shift", "result", "value amount"),
    _path("bit field", "result", "source"),
)
_LOAD, _STORE = (
    _path("load", "data second_data new_base", "base index"),
    _path("store", "new_base", "data second_data base index"),
)
_BY_MNEMONIC = {
    "CSEL": _path("select", "result", "predicate left right"),
    "CMP.*": _path("comparison", "result", "left right"),
    "SETC.TGT": _path("bundle", sources="target"),
    "SETC.*": _path("condition", sources="left right"),
    "JR": _path("jump", sources="target"),
    "MUL* MADD* MIADD MISUB": _path("multiply", "result second_result", "left right addend"),
    "DIV* REM*": _path("divide", "result second_result", "left right"),
    "LR.*": _path("LR", "result"),
    "SC.*": _path("SC", "result"),
    "DMA": _path("DMA"),
    "SWAP? CAS? [LS][WD].*": _path("atomic", "result", "address operand new_value"),
    "FDIV FSQRT FRECIP FEXP": _path("floating divide", "result"),
    "*CVT*": _path("conversion", "result"),
    "SSR*": _path("system register", "result", "value"),
    "FENTRY": _path("frame save", sources="data"),
    "FEXIT FRET.*": _path("frame restore", "data"),
    "MCOPY": Path("MCOPY", sources=("command address", "", "command length")),
    "MSET": Path("MSET", sources=("command address", "command value", "command length")),
    "B.DIM": _path("B.DIM", sources="source"),
}
_FLOATING, _BINDING = _path("floating", "result", "left right addend"), _path("B.IOR", sources="first second")
_PATHS = _ALU, _SHIFT, _BIT_FIELD, _LOAD, _STORE, *_BY_MNEMONIC.values(), _FLOATING, _BINDING

PRODUCERS = [name for path in _PATHS for name in path.results]
ROLES = list(dict.fromkeys(name for path in _PATHS for name in path.sources if name))


@cache
def path_of(form: Form) -> Path:
    """With the names of this form's own results and sources, in its order."""
    if isinstance(transfer := form.execute, addressing.Transfer):
        return _of_transfer(form, transfer)
    bare = form.mnemonic.removeprefix("HL.").removeprefix("C.")
    for patterns, path in _BY_MNEMONIC.items():
        if any(fnmatchcase(bare, pattern) for pattern in patterns.split()):
            return path
    if form.unit is Unit.ALU:
        return _SHIFT if form in shifts.FORMS else _BIT_FIELD if form in bitfields.FORMS else _ALU
    return _FLOATING if form.unit is Unit.FSU else Path("")


def _of_transfer(form: Form, transfer: addressing.Transfer) -> Path:
    path = _LOAD if form in loads.FORMS else _STORE
    address = [each for each in transfer.addressing.fields if isinstance(each, Source)]
    data = iter(_STORE.sources)
    sources = [
        path.sources[address.index(each) - 2] if each in address else next(data)
        for each in form.inputs
        if isinstance(each, Source)
    ]
    results = path.results if form in stores.FORMS else (*path.results[: transfer.count], path.results[-1])
    return Path(path.name, results, tuple(sources))


def unit_of(commit: Commit) -> str:
    """The name of its path, or of its tile operation's engine."""
    if commit.tiles and commit.tiles.header.operation:
        return commit.tiles.header.operation.engine.value
    return path_of(commit.instruction.form).name if commit.instruction else ""


def results_of(commit: Commit) -> Iterator[tuple[str, int, int]]:
    """The kind, the code and the value of each write. Some have no kind."""
    path = path_of(commit.instruction.form) if commit.instruction else Path("")
    for position, (code, value) in enumerate(commit.writes):
        yield _name(path.name, path.results, position, code), code, value


def sources_of(commit: Commit) -> Iterator[tuple[str, int, int]]:
    path = _BINDING if commit.tiles else path_of(commit.instruction.form) if commit.instruction else Path("")
    for position, (code, value) in enumerate(commit.reads):
        yield _name(path.name, path.sources, position, code), code, value


def _name(path: str, names: tuple[str, ...], position: int, code: int) -> str:
    if path.startswith("frame"):
        return names[0] if names and code != SP else ""
    return names[position] if position < len(names) else ""
