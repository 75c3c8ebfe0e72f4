"""The golden model as a device."""

from collections.abc import Iterator, Sequence

from avs import __version__
from avs.dut_adapters.device import Device, DeviceInfo, DeviceUnavailableError, Reply, Request, Settings, Unsupported
from avs.dut_adapters.target import SILENT, Part, Target
from avs.model import PTO, InstructionSet, LimitError, Reading, run

NAME = "avs-model"


class ModelDevice(Device):
    info = DeviceInfo(NAME, __version__, shows=frozenset(Part))
    _isa = PTO

    def __init__(self, isa: InstructionSet = PTO, target: Target = SILENT) -> None:
        self._isa = isa.variant(tile_naming=target.tile_naming)
        self.info = self.info.under(target)

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self.reply_to, requests)

    def reply_to(self, request: Request) -> Reply:
        try:
            return run(request.state, request.program, request.handled_traps, self._isa)
        except LimitError as error:
            return Unsupported(str(error))


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options("readings")
    if argument:
        raise DeviceUnavailableError("the built-in model takes no argument")
    readings = map(_reading, settings.options.get("readings", "").replace(",", " ").split())
    return ModelDevice(settings.target.isa.variant(readings=readings), settings.target)


def _reading(name: str) -> Reading:
    try:
        return Reading(name.lower())
    except ValueError:
        raise DeviceUnavailableError(f"readings: {name[:40]!r} is not one of {', '.join(Reading)}") from None
