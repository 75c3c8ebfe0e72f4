"""The golden model as a device."""

from collections.abc import Iterator, Sequence

from avs import __version__
from avs.dut_adapters.device import Device, DeviceInfo, DeviceUnavailableError, Reply, Request, Settings, Unsupported
from avs.model import LimitError, run


class ModelDevice(Device):
    info = DeviceInfo("avs-model", __version__)

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(_reply_to, requests)


def _reply_to(request: Request) -> Reply:
    try:
        return run(request.state, request.program)
    except LimitError as error:
        return Unsupported(str(error))


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options()
    if argument:
        raise DeviceUnavailableError("the built-in model takes no argument")
    return ModelDevice()
