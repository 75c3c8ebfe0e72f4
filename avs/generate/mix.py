"""The file that says how much of each stream programs have."""

import msgspec

from avs.generate.weaver import all_streams
from avs.inputs.document import MAX_SETTINGS_BYTES, Document, Misfit, at
from avs.inputs.names import at_home
from avs.model.bits import parse_integer
from avs.model.nearest import unknown
from avs.model.tile.storage import CELL_BYTES

_MOST_WEIGHT, _LARGEST_TILE = 1_000_000, 65_536


class Mix(msgspec.Struct, frozen=True):
    weights: dict[str, int] = {}
    """Of the streams whose own weight is not wanted."""
    largest_tile: int = 16_384

    @property
    def all_weights(self) -> dict[str, int]:
        return {name: each.weight for name, each in all_streams().items()} | self.weights


class _MixText(msgspec.Struct, forbid_unknown_fields=True):
    weights: dict[str, str] | None = None
    largest_tile: str = str(Mix().largest_tile)


def read_mix(path: str | None) -> Mix:
    if not path:
        return Mix()
    document = Document(at_home(path), limit=MAX_SETTINGS_BYTES)
    text = document.typed(_MixText)
    with document.located():
        weights = at("weights", _read_weights, text.weights or {})
        return Mix(weights, at("largest_tile", _within, text.largest_tile, CELL_BYTES, _LARGEST_TILE))


def _read_weights(texts: dict[str, str]) -> dict[str, int]:
    weights: dict[str, int] = {}
    for name, text in texts.items():
        if (stream := name.replace("_", "-")) not in all_streams():
            raise Misfit(unknown("stream", name, all_streams()), name)
        if stream in weights:
            raise Misfit(f"the stream {stream!r} is repeated", name)
        weights[stream] = at(name, _within, text, 0, _MOST_WEIGHT)
    return weights


def _within(text: str, least: int, most: int) -> int:
    if not least <= (value := parse_integer(text)) <= most:
        raise ValueError(f"give a number from {least:,} to {most:,}")
    return value
