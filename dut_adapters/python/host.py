"""The program in which a user's Python device runs. `device.open_class` starts it."""

import json
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib import import_module
from io import BufferedReader, BufferedWriter
from itertools import islice
from operator import attrgetter
from pathlib import Path

from avs.dut_adapters.device import Device, DeviceInfo, Mishap, MishapKind, Reply, Request, Unsupported
from avs.dut_adapters.protocol.server import serve
from avs.model import Fault, Outcome, State


class _Checked(Device):
    """Turns a device's misshapen replies into mishaps, so that it need not be started again."""

    def __init__(self, device: Device) -> None:
        self.info = device.info
        self._device = device

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(self._reply_to, requests)

    def _reply_to(self, request: Request) -> Reply:
        result = self._device.run([request])
        if result is None or isinstance(result, Outcome | Unsupported):
            return Mishap(MishapKind.BAD_ANSWER, f"run() must yield its replies, and returned {result!r:.80}")
        match replies := list(islice(result, 2)):
            case [Outcome(int(), Fault() | None, State()) | Unsupported() | Mishap() as reply]:
                return reply
            case [Outcome() as outcome]:
                wrong = f"an Outcome of ({', '.join(type(part).__name__ for part in outcome)}), not (int, Fault, State)"
            case [other]:
                wrong = f"a {type(other).__name__}, not an Outcome"
            case _:
                wrong = f"{'several replies' if replies else 'no reply'} to a request"
        return Mishap(MishapKind.BAD_ANSWER, f"run() gave {wrong}")


def _claim_standard_streams() -> tuple[BufferedReader, BufferedWriter]:
    """Keep the protocol's pipes to ourselves. What the device prints, even from C, goes to its log."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def _load(module: str, name: str) -> type[Device]:
    """A module is looked for in the current folder first, and a file's imports beside it."""
    sys.path.insert(0, str(Path.cwd()))
    if module.endswith(".py"):
        path = Path(module).resolve()
        if not path.is_file():
            sys.exit(f"there is no file {module}")
        if path.stem in sys.modules:
            sys.exit(f"{module} has the name of a module that is already imported; rename it")
        sys.path.insert(0, str(path.parent))
        module = path.stem
    found = attrgetter(name)(import_module(module))
    if not (isinstance(found, type) and issubclass(found, Device)):
        sys.exit(f"{name} is not a subclass of avs.dut_adapters.device.Device")
    return found


def _log(error: Exception) -> None:
    """The user's part of a traceback."""
    report = traceback.TracebackException.from_exception(error)
    for frame in report.stack:
        if frame.filename != __file__ and "importlib" not in frame.filename:
            print(f"{frame.filename}:{frame.lineno}: in {frame.name}: {frame.line}")
    print(*report.format_exception_only(), sep="", end="")


def main(module: str, name: str, argument: str, options: str) -> None:
    requests, responses = _claim_standard_streams()
    try:
        device = _load(module, name)(*filter(None, [argument]), **json.loads(options))
        if not isinstance(getattr(device, "info", None), DeviceInfo):
            sys.exit(f'{name} must have an attribute such as: info = DeviceInfo("my-sim")')
        serve(_Checked(device), requests, responses)
        device.close()
    except Exception as error:
        _log(error)
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
