"""Opens a device from the text of `--dut`."""

from importlib import import_module

from avs.dut_adapters.device import Device, DeviceUnavailableError, Settings

# Each kind's module, imported only when it is asked for, has `open_device(argument, settings)`.
KINDS = {
    "model": "avs.dut_adapters.builtin",
    "bug": "avs.dut_adapters.faulty.device",
    "exec": "avs.dut_adapters.external",
    "python": "avs.dut_adapters.python.device",
    "asl": "avs.dut_adapters.asl.device",
    "elf": "avs.dut_adapters.elf.device",
    "results": "avs.dut_adapters.elf.exported",
    "cocotb": "avs.dut_adapters.rtl.device",
}
ENTRY_POINTS = "avs.devices"
_KEPT_APART = {"model", "bug", "asl", "results", "cocotb"}


def runs_side_by_side(spec: str) -> bool:
    """Whether several of this device are surely safe at once. A user's program may write a file of a fixed name."""
    return _kind(spec) in _KEPT_APART


def _kind(spec: str) -> str:
    return spec.partition(":")[0].strip().lower()


def open_device(spec: str, settings: Settings) -> Device:
    """The started device that `KIND` or `KIND:ARGUMENT` names, or a `DeviceUnavailableError` that says why not."""
    kind, _, argument = spec.partition(":")
    module = KINDS.get(_kind(spec))
    if module is None:
        return _open_installed(kind.strip(), argument, settings)
    device: Device = import_module(module).open_device(argument, settings)
    return device


def _open_installed(kind: str, argument: str, settings: Settings) -> Device:
    from importlib.metadata import entry_points

    from avs.dut_adapters.python.device import open_class

    installed = {entry.name.lower(): entry for entry in entry_points(group=ENTRY_POINTS)}
    if entry := installed.get(kind.lower()):
        return open_class(entry.module, entry.attr or "", argument, settings)
    raise DeviceUnavailableError(
        f"{kind[:80]!r} is not a kind of device; the kinds are {', '.join([*KINDS, *sorted(installed)])}."
        " For a program, write exec:COMMAND"
    )
