"""B.DATR: the layout, second type, padding, comparison and rounding of a tile operation."""

from typing import Any

from avs.model.block.keywords import Keywords, by_position, flag
from avs.model.block.placement import bundle_in_header
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Choice
from avs.model.forms import Form, Shape, Unit
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import Rounding
from avs.model.numerics.formats import TYPES_BY_CODE
from avs.model.rule import Rule
from avs.model.tile.header import Conversion, DataAttributes, Pad
from avs.model.tile.storage import Layout

INHERIT = 31
TYPE_OPTIONS = {code: (dtype.name, dtype) for code, dtype in sorted(TYPES_BY_CODE.items())}
TYPE_OR_NONE_OPTIONS = {**TYPE_OPTIONS, INHERIT: ("DTYPE_NONE", None)}

LAYOUTS = {
    "ND": Layout.ROW_MAJOR, "DN": Layout.COLUMN_MAJOR, "ZN": Layout.ZN, "NZ": Layout.NZ,
    "M32": Layout.CUBE_M32, "M16": Layout.CUBE_M16, "N8": Layout.CUBE_N8,
}  # fmt: skip
_CONVERSIONS = {
    0: "ND ND", 1: "ND DN", 3: "ND ZN", 4: "ND NZ", 21: "ND M32", 22: "ND M16", 23: "ND N8",
    6: "DN ND", 8: "DN ZN", 9: "DN NZ", 17: "ZN ND", 18: "ZN DN", 20: "ZN NZ", 27: "NZ ND", 28: "NZ DN", 30: "NZ ZN",
    24: "M32 ND", 25: "M16 ND", 26: "N8 ND",
}  # fmt: skip
_ROUNDINGS = ("Default", "RNE", "RTZ", "RTM", "RTP", "RNA", "RTO", "RHB")


def _conversion(pair: str) -> tuple[str, Conversion]:
    source, destination = pair.split()
    name = "NORM" if source == destination else f"{source}2{destination}"
    return name, Conversion(LAYOUTS[source], LAYOUTS[destination])


# In the order of `DataAttributes`, which is also that of the specification's positional spelling.
_FIELDS = {
    "layout": Choice("Layout", "11:7", {code: _conversion(pair) for code, pair in sorted(_CONVERSIONS.items())}),
    "dtype": Choice("DataType", "24:20", TYPE_OR_NONE_OPTIONS),
    "pad": Choice("PadValueOrByteId", "28:27", {pad.value: (pad.name.title(), pad) for pad in Pad}),
    "cmode": Choice("CMode", "31:29", {mode.value: (mode.name, mode) for mode in Comparison}),
    "rmode": Choice("RMode", "17:15", {n: (name, Rounding(n) if n else None) for n, name in enumerate(_ROUNDINGS)}),
    "sat": flag("Sat", "26", "sat"),
    "canonicalize": flag("Canonicalize", "25", "canonicalize"),
}


class _DataKeywords(Keywords):
    def expand(self, operands: list[str]) -> list[str]:
        return by_position(_FIELDS, operands)


def set_data_attributes(core: Core, *fields: Any) -> None:
    header = bundle_in_header(core).open_header()
    require(header.attributes is None, Rule.ONE_DATR)
    header.attributes = DataAttributes(*fields)


_SYNTAX = _DataKeywords(_FIELDS | {"byte": _FIELDS["pad"]}, {"DataType": INHERIT}, always_spelt="PadValueOrByteId")
FORMS = [Form("B.DATR", Unit.BLOCK, 0x0000_1023, Shape(32, _SYNTAX, *_FIELDS.values()), set_data_attributes)]

MEANINGS = {
    "B.DATR": (
        "Gives the bundle's tile operation its layout conversion, second type, padding, comparison and rounding. The "
        "padding fills a destination outside its valid region; Null leaves that undefined."
    ),
}
