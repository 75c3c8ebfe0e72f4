"""`bug:NAME`: the model with one of the named bugs."""

import difflib
from collections.abc import Iterator, Sequence

from avs.dut_adapters.device import Device, DeviceInfo, DeviceUnavailableError, Reply, Request, Settings
from avs.dut_adapters.faulty.injection import attempt
from avs.dut_adapters.faulty.named import NAMED_BUGS


class FaultyDevice(Device):
    def __init__(self, name: str) -> None:
        self._bug = NAMED_BUGS[name]
        self.info = DeviceInfo(f"bug:{name}", notes=(f"The golden model with a deliberate bug. {self._bug.story}.",))

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return (attempt(self._bug.run, request.state, request.program) for request in requests)


def bug_name(text: str) -> str:
    name = text.strip().lower()
    if name not in NAMED_BUGS:
        (nearest,) = difflib.get_close_matches(name[:80], NAMED_BUGS, n=1, cutoff=0)
        raise DeviceUnavailableError(f"no bug is named {name[:80]!r}; try {nearest!r}, or see `avs qualify --list`")
    return name


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options()
    return FaultyDevice(bug_name(argument))
