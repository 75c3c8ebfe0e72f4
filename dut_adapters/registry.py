"""Opens a device from the text of `--dut`."""

from importlib import import_module

from avs.dut_adapters.device import Device, DeviceUnavailableError, Settings

# Each kind's module, imported only when it is asked for, has `open_device(argument, settings)`.
KINDS = {
    "model": "avs.dut_adapters.builtin",
    "exec": "avs.dut_adapters.external",
    "asl": "avs.dut_adapters.asl.adapter",
}


def open_device(spec: str, settings: Settings) -> Device:
    """The started device that `KIND` or `KIND:ARGUMENT` names, or a `DeviceUnavailableError` that says why not."""
    kind, _, argument = spec.partition(":")
    module = KINDS.get(kind.strip().lower())
    if module is None:
        raise DeviceUnavailableError(f"{kind[:80]!r} is not a kind of device; the kinds are {', '.join(KINDS)}")
    device: Device = import_module(module).open_device(argument, settings)
    return device
