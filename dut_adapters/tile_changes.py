"""Which of the model's steps release 0.58.4.1 would take otherwise. docs/releases.md lists what it changed."""

from avs.model import Commit, Rule
from avs.model.numerics.formats import HIF4X2
from avs.model.tile.cube.operands import M_LAYOUTS
from avs.model.tile.cube.product import VARIANTS
from avs.model.tile.descriptors import MAX_CAPACITY
from avs.model.tile.header import Header
from avs.model.tile.operation import Engine, Operation
from avs.model.tile.pipeline import TileWork
from avs.model.tile.storage import Layout, Tile

_NEW_SIZE_CODES = 11, 12
_LARGE_TILE = "a tile of more than 64 KiB"


def changed_in_0_58_4(commit: Commit) -> str | None:
    """What the step rests on that has changed, in words for the reports."""
    if commit.trap and commit.trap.rule is Rule.CORE_HAS_CAPACITY:
        return "the limit on tile capacity"
    form = commit.instruction and commit.instruction.form
    if form and form.mnemonic == "B.IOT" and form.codes(commit.word.bits).get("SizeCode") in _NEW_SIZE_CODES:
        return _LARGE_TILE
    if commit.tiles and (operation := commit.tiles.header.operation):
        return _changed_work(operation, commit.tiles)
    return None


def _changed_work(operation: Operation, work: TileWork) -> str | None:
    header = work.header
    if any(tile and tile.capacity > MAX_CAPACITY for tile in work.sources):
        return _LARGE_TILE
    if operation.engine is Engine.CUBE:
        return _changed_product(operation, header)
    if operation.engine is Engine.TLSU and header.selector != operation.selector:
        return "a Shared tile"
    if operation.name == "TLOAD" and _loads_several_row_blocks(header):
        return "a CUBE_M32 tile of more than 32 rows"
    if operation.name == "TCONCAT" and len(work.sources) == 2 and not _header_repeats(header, *work.sources):
        return "a TCONCAT whose header differs from its sources"
    return None


def _changed_product(operation: Operation, header: Header) -> str | None:
    if header.attributes and header.attributes.conversion.involves_cube:
        return "a CUBE layout in the header of a product"
    named = header.dtype, header.attributes and header.attributes.dtype
    if any(VARIANTS[operation.selector].is_scaled(each) for each in (*operation.types, HIF4X2) if each in named):
        return "an MX product with scales"
    return None


def _loads_several_row_blocks(header: Header) -> bool:
    layout, rows = header.attributes and header.attributes.conversion.destination, header.dimensions[1] or 0
    return layout is Layout.CUBE_M32 and rows > M_LAYOUTS[Layout.CUBE_M32]


def _header_repeats(header: Header, left: Tile | None, right: Tile | None) -> bool:
    """The result's type and shape now come from the sources, where they came from the header."""
    if not (left and right):
        return False
    columns = left.valid[1] + right.valid[1]
    dimensions = [columns, left.valid[0], 1 << (columns - 1).bit_length()]
    return (header.dtype, header.dimensions, right.valid[0]) == (left.dtype, dimensions, left.valid[0])
