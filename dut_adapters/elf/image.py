"""A program as a loader sees it, and the conventions that PTO's simulators share."""

from collections.abc import Mapping, Sequence
from enum import IntFlag
from typing import NamedTuple

import msgspec

from avs.model import TileNaming
from avs.model.fields import PAGE_SIZE
from avs.model.spec import RELEASES, SPEC_VERSION

MACHINE = 0xE9
NOTE_SECTION, NOTE_OWNER, NOTE_TYPE = ".note.pto.isa", "PTO", 1
RESULT, RESULT_SIZE, STOP = "cross_model_result", "cross_model_result_size", "cross_model_stop"
ABSOLUTE_NAMES = "avs_absolute_tile_names"
"""A program with this symbol names its tiles absolutely, as no toolchain does."""
NAMING_SYMBOLS = {TileNaming.ABSOLUTE: ABSOLUTE_NAMES, TileNaming.RELATIVE: "avs_relative_tile_names"}
PATTERN = b"unstored"
"""What the result area of a lowered program holds before it runs."""
FINISHER_ADDRESS, FINISHER_PASS = 0x1000_9000, 0x5555
FINISHER_FAIL = 0x3333
"""The low half of a failing program's verdict. The high half is the number of the case, or 0 if no case is to blame."""
IDENTITIES = {
    release: msgspec.json.encode(
        {
            "release": each.architecture,
            "encoding_abi": each.encoding_abi,
            "encoding_projection_sha256": each.encoding_projection_sha256,
        },
        order="sorted",
    )
    for release, each in RELEASES.items()
}
"""The note of each release's programs."""


class Access(IntFlag):
    """As in a program header."""

    EXECUTE = 1
    WRITE = 2
    READ = 4


class Segment(NamedTuple):
    name: str
    address: int
    data: bytes
    size: int
    """What is past the data is zero."""
    access: Access


class Image(NamedTuple):
    entry: int
    segments: Sequence[Segment]
    symbols: Mapping[str, int]
    release: str = SPEC_VERSION

    @property
    def tile_naming(self) -> TileNaming:
        """Release 0.1.0 wrote no symbol. Its programs are absolute, and their result areas end in the pattern."""
        stated = [naming for naming, symbol in NAMING_SYMBOLS.items() if symbol in self.symbols]
        is_ours = any(
            each.address == self.symbols.get(RESULT) and each.data.endswith(PATTERN) for each in self.segments
        )
        return stated[0] if stated else TileNaming.ABSOLUTE if is_ours else TileNaming.RELATIVE


def next_page(address: int) -> int:
    """The first start of a page that is not below the address."""
    return address + -address % PAGE_SIZE
