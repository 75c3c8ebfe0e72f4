"""B.FPATR: the post-processing of a matrix operation."""

from typing import Any

from avs.model.block.keywords import Keywords, by_position, flag
from avs.model.block.placement import bundle_in_header
from avs.model.block.sequencer import BundleKind
from avs.model.core import Core
from avs.model.faults import require
from avs.model.fields import Choice
from avs.model.forms import Form, Shape, Unit
from avs.model.rule import Rule
from avs.model.tile.cube.modes import GROUP_WIDTHS, MODES, Activation, PostProcessing

_ACTIVATIONS = ("NoReLU", "ReLU", "LReLU", "PReLU")

# In the order of `PostProcessing`, which is also that of the specification's positional spelling.
_FIELDS = {
    "quant": Choice("PreQuantMode", "31:26", {code: (mode.name, mode) for code, mode in sorted(MODES.items())}),
    "relu": Choice("ReluMode", "25:23", {n: (name, Activation(n)) for n, name in enumerate(_ACTIVATIONS)}),
    "group": Choice("GroupNCode", "22:19", {n: (f"Group{width}", width) for n, width in enumerate(GROUP_WIDTHS)}),
    "rowmax": flag("RowMaxEn", "18", "RowMax"),
    "groupmax": flag("GroupMaxEn", "17", "GroupMax"),
    "rowmaxinit": flag("RowMaxInit", "16", "RowMaxInit"),
    "maxabs": flag("MaxAbsEn", "15", "MaxAbs"),
    "transa": flag("TransA", "7", "TransA"),
    "transb": flag("TransB", "8", "TransB"),
}


class _MatrixKeywords(Keywords):
    def expand(self, operands: list[str]) -> list[str]:
        return by_position(_FIELDS, operands)


def set_post_processing(core: Core, *values: Any) -> None:
    bundle, fields = bundle_in_header(core), PostProcessing(*values)
    header = bundle.open_header()
    require(bundle.kind is BundleKind.TILE_MATRIX, Rule.FPATR_IN_MATRIX_BUNDLE)
    require(header.post_processing is None, Rule.ONE_FPATR)
    require(not (header.tiles or header.shared or header.scalars), Rule.FPATR_BEFORE_BINDINGS)
    require(fields.row_max or not fields.row_max_init, Rule.ROW_MAX_INIT_ENABLED)
    require(fields.group_max == bool(fields.group_width), Rule.GROUP_MAX_HAS_WIDTH)
    require(fields.row_max or fields.group_max or not fields.max_abs, Rule.MAX_ABS_HAS_MAXIMUM)
    header.post_processing = fields


_SHAPE = Shape(32, _MatrixKeywords(_FIELDS), *_FIELDS.values())
FORMS = [Form("B.FPATR", Unit.BLOCK, 0x0000_2023, _SHAPE, set_post_processing)]

MEANINGS = {
    "B.FPATR": (
        "Says what a matrix product does with its sums: their conversion, an activation, and maxima by row or by "
        "group of columns. It can also transpose a Shared input."
    ),
}
