"""`cocotb:DESIGN.toml`: RTL in a simulation that stays alive and speaks the device protocol."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from avs.dut_adapters.device import Device, DeviceError, DeviceUnavailableError, Request, Settings
from avs.dut_adapters.external import ProtocolDevice
from avs.dut_adapters.rtl.build import Build
from avs.dut_adapters.rtl.design import OPTIONS, Design, read_design

_WAVEFORM_SUFFIXES = (".fst", ".vcd", ".ghw", ".wlf", ".asdb", ".shm", ".db")


class SimulatedDevice(ProtocolDevice):
    def __init__(self, design: Design, settings: Settings) -> None:
        self._waves = design.waves
        self._build = Build(design, settings.run_id)
        self._replay_settings = settings
        with ExitStack() as on_failure:
            on_failure.callback(self._build.release)
            build_log = self._build.make()
            try:
                super().__init__(partial(self._build.launch, "serve"), settings)
            except DeviceUnavailableError as error:
                # A compiler may exit with status 0 after an error, which then shows only here.
                build = f"\nthe build's log ends:\n{build_log}" if build_log else ""
                raise DeviceUnavailableError(f"the simulation did not come up: {error}{build}") from None
            on_failure.pop_all()

    def record(self, name: str, requests: Sequence[Request]) -> Path | None:
        """Tracing slows a simulation and fills the disk, so only this second one is traced."""
        if not self._waves:
            return None
        folder = self._build.folder / "waves" / name
        folder.mkdir(parents=True, exist_ok=True)
        launch = partial(self._build.launch, "serve", folder)
        with suppress(DeviceError), closing(ProtocolDevice(launch, self._replay_settings)) as traced:
            deque(traced.run(requests), maxlen=0)
        return next((file for file in sorted(folder.iterdir()) if file.suffix in _WAVEFORM_SUFFIXES), None)

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._build.release()


def open_device(argument: str, settings: Settings) -> Device:
    settings.allow_options(*OPTIONS)
    if not argument:
        raise DeviceUnavailableError("a design file must follow the colon, as in cocotb:design.toml")
    if not find_spec("cocotb"):
        raise DeviceUnavailableError("cocotb is not installed; it comes with the suite's extra named rtl")
    try:
        return SimulatedDevice(read_design(Path(argument).expanduser(), settings.options), settings)
    except OSError as error:
        raise DeviceUnavailableError(f"{error.filename or argument}: {error.strerror}") from None
    except ValueError as error:
        raise DeviceUnavailableError(f"{argument}: {error}") from None
