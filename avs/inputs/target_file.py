"""Reads what a user claims for a device."""

from functools import partial

import msgspec

from avs.dut_adapters.target import SILENT, Target
from avs.inputs.document import MAX_SETTINGS_BYTES, Document, Misfit, at
from avs.inputs.names import at_home
from avs.inputs.yaml_reader import read_yaml
from avs.model.bits import WORD_MASK, parse_integer


class _TargetText(Target, frozen=True, forbid_unknown_fields=True):
    """Unlike a hello, a file may not have a key that we do not know."""

    memory_size: str | None = None  # type: ignore[assignment]
    tile_capacity: str | None = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        """The keys are checked one by one instead, so that a slip is shown at its own line."""


def read_target(path: str | None) -> Target:
    """Without a file, nothing is claimed."""
    if not path:
        return SILENT
    document = Document(at_home(path), limit=MAX_SETTINGS_BYTES)
    keys = msgspec.structs.asdict(written := document.typed(_TargetText))
    with document.located():
        # A key that is left blank would claim the most, which is the opposite of what a slip should do.
        if blank := [key for key, value in read_yaml(document.source).items() if value is None]:
            raise Misfit(f"{blank[0]} is blank: give it a value, or leave it out", blank[0])
        if written.seen_through:  # It would excuse the cases that a device declines.
            raise Misfit("how a device is seen follows from its kind; leave seen_through out", "seen_through")
        for key in "release", "units", "types":
            at(key, partial(Target, **{"release": written.release, key: keys[key]}))
        keys |= {
            key: at(key, _read_size, keys[key]) for key in ("memory_size", "tile_capacity") if keys[key] is not None
        }
        at("supports", getattr, written, "repertoire")
    # To write a file is to ask to be judged on it, whichever key names the instructions.
    keys.update(units=written.names or None, supports=None)
    return Target(**keys)


def _read_size(text: str) -> int:
    if not 0 <= (size := parse_integer(text)) <= WORD_MASK:
        raise ValueError("a size is from 0 to 2**64 - 1 bytes")
    return size
