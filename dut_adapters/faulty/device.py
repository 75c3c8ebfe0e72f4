"""`bug:NAME`: the model with one of the named bugs."""

import difflib
from collections.abc import Iterator, Sequence

from avs.dut_adapters.device import Device, DeviceInfo, DeviceUnavailableError, Reply, Request, Settings
from avs.dut_adapters.faulty.injection import attempt
from avs.dut_adapters.faulty.named import NAMED_BUGS
from avs.dut_adapters.target import Part
from avs.model import TileNaming, instruction_set


class FaultyDevice(Device):
    def __init__(self, name: str, tile_naming: TileNaming | None = None) -> None:
        bug = NAMED_BUGS[name]
        self._isa = bug.flaw(instruction_set(tile_naming))
        notes = (f"The golden model with a deliberate bug. {bug.story}.",)
        self.info = DeviceInfo(f"bug:{name}", notes=notes, shows=frozenset(Part), tile_naming=self._isa.tile_naming)

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return (attempt(self._isa, request) for request in requests)


def bug_name(text: str) -> str:
    name = text.strip().lower()
    if name not in NAMED_BUGS:
        (nearest,) = difflib.get_close_matches(name[:80], NAMED_BUGS, n=1, cutoff=0)
        raise DeviceUnavailableError(f"no bug is named {name[:80]!r}; try {nearest!r}, or see `avs qualify --list`")
    return name


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options()
    return FaultyDevice(bug_name(argument), settings.target.tile_naming)
