"""`python:MODULE:CLASS`, and installed adapters: a user's `Device`, in a process of its own.

There it cannot reach an expectation, and it is timed, blamed and restarted as any other program is.
"""

import json
import sys
from functools import partial

from avs.dut_adapters.device import Device, DeviceUnavailableError, Settings
from avs.dut_adapters.external import ProtocolDevice
from avs.dut_adapters.process import Process


def open_device(argument: str, settings: Settings) -> Device:
    module, name, rest = [*argument.split(":", 2), "", ""][:3]
    if not module.strip() or not name.strip():
        raise DeviceUnavailableError("write python:MODULE:CLASS or python:FILE.py:CLASS")
    return open_class(module.strip(), name.strip(), rest, settings)


def open_class(module: str, name: str, argument: str, settings: Settings) -> Device:
    """The class is called with the argument, if there is one, and with the run's device options as keywords."""
    options = json.dumps({key.replace("-", "_"): value for key, value in settings.options.items()})
    # -P keeps the user's files from standing in for ours while the host is imported.
    command = [sys.executable, "-P", "-m", "avs.dut_adapters.python.host", module, name, argument, options]
    return ProtocolDevice(partial(Process, command), settings)
