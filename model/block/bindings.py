"""B.IOT, B.IOS and B.IOR: the tiles, Shared tiles and GPRs that a tile operation works on."""

from collections.abc import Sequence

from avs.model.block.binding_syntax import ScalarBindingSyntax, SharedBindingSyntax, TileBindingSyntax
from avs.model.block.keywords import flag
from avs.model.block.placement import bundle_in_header
from avs.model.block.sequencer import check_unused_scalars
from avs.model.core import Core
from avs.model.faults import FaultCode, require
from avs.model.fields import Choice, Field, Register
from avs.model.forms import Form, Shape, Unit
from avs.model.readings import Reading
from avs.model.rule import Rule
from avs.model.tile.header import Header, ScalarBinding, SharedBinding, TileBinding
from avs.model.tile.storage import CELL_BYTES, HANDS, SHARED_TILE_NAMES, TILE_NAMES

PE_MASKS = (0b0000, 0b1000, 0b0100, 0b0010, 0b0001, 0b1100, 0b1110, 0b1111)
"""By the code of PEMode. No other mask can be encoded (E9)."""
MAX_TILE_BINDINGS, MAX_SHARED_BINDINGS = 16, 4
_LOCAL_TO_SHARED_MOVES = (9, 10)


def size_name(capacity: int) -> str:
    return f"{capacity}B" if capacity < 1024 else f"{capacity // 1024}KB"


def _sizes(count: int) -> dict[int, tuple[str, int]]:
    return {n + 1: (size_name(CELL_BYTES << n), CELL_BYTES << n) for n in range(count)}


class _Numbered(Choice):
    """One of a run of names, which the semantics receive by number."""

    def __init__(self, name: str, bits: str, names: Sequence[str]) -> None:
        super().__init__(name, bits, {code: (spelling, code) for code, spelling in enumerate(names)})

    def parse(self, text: str) -> int:
        try:
            return super().parse(text)
        except ValueError:
            first, last = self.spell(0), self.spell(len(self.options) - 1)
            raise ValueError(f"{self.name} takes {first} to {last}, not {text!r}") from None


_MASK = Choice("PEMode", "11:9", {code: (f"{mask:04b}", mask) for code, mask in enumerate(PE_MASKS)})
_LAST = flag("L", "19", "<last>")
TILE_SOURCES = _Numbered("SrcTile0", "25:20", TILE_NAMES), _Numbered("SrcTile1", "31:26", TILE_NAMES)
_HAND = Choice("DstTile", "8:7", {code: (hand, code) for code, hand in enumerate(HANDS)})
_SIZE = Choice("SizeCode", "18:15", _sizes(10))
_UNUSED = Field("Unused", "8:7")  # Without a destination, the hand's bits are neither fixed nor read.

_SHARED_TILE = _Numbered("SharedTID", "27:20", SHARED_TILE_NAMES)
_SHARED_SIZE = Choice("SizeCode", "18:15", {0: ("", 0)} | _sizes(12))

_GPR_SOURCES = Register("RegSrc0", "19:15"), Register("RegSrc1", "24:20"), Register("RegSrc2", "31:27")
_GPR_DESTINATION = Register("RegDst", "11:7")


def _note_zero_mask(core: Core) -> None:
    """A binding for no PE is legal anywhere and binds nothing. A bundle with only such bindings does nothing."""
    if (bundle := core.sequencer.bundle) and not bundle.in_body:
        bundle.open_header().saw_zero_mask = True


def _require_same_mask(header: Header, mask: int) -> None:
    require(header.pe_mask in (0, mask), Rule.IOT_MASKS_AGREE)


def bind_tiles(core: Core, mask: int, binding: TileBinding) -> None:
    if not mask:
        _note_zero_mask(core)
        return
    header = bundle_in_header(core).open_header()
    has_ended = bool(header.tiles) and header.tiles[-1].last
    is_illegal = has_ended and header.operation and core.follows(Reading.BAD_BINDINGS_ARE_ILLEGAL)
    require(not has_ended, Rule.NO_IOT_AFTER_LAST, code=FaultCode.TILE_LEGALITY if is_illegal else None)
    _require_same_mask(header, mask)
    to_shared = header.operation and header.operation.name == "TMOV" and header.selector in _LOCAL_TO_SHARED_MOVES
    require(not to_shared or binding.hand is None, Rule.SHARED_MOVE_NO_LOCAL_DESTINATION)
    require(len(header.tiles) < MAX_TILE_BINDINGS, Rule.IOT_WITHIN_LIMIT)
    header.tiles.append(binding)
    header.pe_mask = mask


def bind_sources(core: Core, mask: int, last: bool, unused: int, *sources: int) -> None:
    bind_tiles(core, mask, TileBinding(sources, last))


def bind_destination(core: Core, mask: int, last: bool, hand: int, capacity: int, *sources: int) -> None:
    bind_tiles(core, mask, TileBinding(sources, last, hand, capacity))


def bind_shared_tile(core: Core, number: int, capacity: int, mask: int) -> None:
    if not mask:
        _note_zero_mask(core)
        return
    header = bundle_in_header(core).open_header()
    _require_same_mask(header, mask)
    require(all(earlier.pe_mask == mask for earlier in header.shared), Rule.IOS_MASKS_AGREE)
    require(all(earlier.number != number for earlier in header.shared), Rule.SHARED_BOUND_ONCE)
    require(len(header.shared) < MAX_SHARED_BINDINGS, Rule.IOS_WITHIN_LIMIT)
    header.shared.append(SharedBinding(number, capacity, mask))


def bind_scalars(core: Core, first: int, second: int, third: int, destination: int) -> None:
    header = bundle_in_header(core).open_header()
    require(header.scalars is None, Rule.ONE_IOR)
    binding = ScalarBinding((first, second, third), destination)
    if not header.operation:
        check_unused_scalars(core, binding, Reading.UNUSED_IOR_FAULTS_AT_ONCE)
    header.scalars = binding


def _tile_binding_form(match: int, source_count: int, has_destination: bool) -> Form:
    fields = [_MASK, _LAST, *((_HAND, _SIZE) if has_destination else (_UNUSED,)), *TILE_SOURCES[:source_count]]
    shape = Shape(32, TileBindingSyntax(fields, TILE_SOURCES, _HAND, _SIZE), *fields)
    return Form("B.IOT", Unit.BLOCK, match, shape, bind_destination if has_destination else bind_sources)


_SHARED_FIELDS = _SHARED_TILE, _SHARED_SIZE, _MASK
_SHARED_SHAPE = Shape(32, SharedBindingSyntax(*_SHARED_FIELDS), *_SHARED_FIELDS)
_SCALAR_SHAPE = Shape(32, ScalarBindingSyntax(_GPR_SOURCES, _GPR_DESTINATION), *_GPR_SOURCES, _GPR_DESTINATION)

FORMS = [
    _tile_binding_form(0x0000_4013, 2, has_destination=False),
    _tile_binding_form(0x0000_4013, 2, has_destination=True),
    _tile_binding_form(0x0000_5013, 1, has_destination=False),
    _tile_binding_form(0x0000_5013, 1, has_destination=True),
    _tile_binding_form(0x0000_6013, 0, has_destination=True),
    Form("B.IOS", Unit.BLOCK, 0x0000_1013, _SHARED_SHAPE, bind_shared_tile),
    Form("B.IOR", Unit.BLOCK, 0x0000_0013, _SCALAR_SHAPE, bind_scalars),
]

MEANINGS = {
    "B.IOT": (
        "Binds up to two source tiles, after those already bound, and perhaps a destination: a new tile of the given "
        "size, in the given hand. L marks the bundle's last B.IOT."
    ),
    "B.IOS": "Binds a Shared tile: as a source if SizeCode is 0, and otherwise as a destination of that size.",
    "B.IOT B.IOS": "PEMode says which of the four PEs take part. With none, the command binds nothing.",
    "B.IOR": (
        "Binds up to three GPRs as the scalar operands of the bundle's tile operation, which reads them when the "
        "bundle ends."
    ),
}
