"""One build of a design for each run, which all of the run's workers share."""

import fcntl
import math
import os
import shutil
import sys
import uuid
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from avs.dut_adapters.device import DeviceUnavailableError
from avs.dut_adapters.process import Process, ProcessError
from avs.dut_adapters.rtl.design import Design

_IN_USE, _LOG, _FAILED = "avs-in-use", "avs-build.log", "avs-build-failed"


class Build:
    """A run never takes an earlier run's build: only the simulator knows all the files that went into it."""

    def __init__(self, design: Design, run_id: str) -> None:
        self._design = design
        root = design.path(design.build_dir)
        self.folder = root / f"avs-{run_id or uuid.uuid4().hex}"
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "avs.lock"):
            self.folder.mkdir(exist_ok=True)
            self._hold = (self.folder / _IN_USE).open("a")
            fcntl.flock(self._hold, fcntl.LOCK_SH)
            _remove_unheld_builds(root)

    def make(self) -> str:
        """Build, unless another worker has. Returns the tail of the build's log."""
        log, failed = self.folder / _LOG, self.folder / _FAILED
        with FileLock(self.folder / "avs.lock"):
            if not log.exists():
                process = self.launch("build")
                try:
                    process.finish(math.inf)
                except ProcessError:
                    failed.touch()
                finally:
                    process.kill()
                log.write_text(process.log, encoding="utf-8")
        text = log.read_text(encoding="utf-8").strip()
        if failed.exists():
            raise DeviceUnavailableError(f"the design did not build:\n{text}")
        return text

    def launch(self, action: str, *paths: Path) -> Process:
        design = msgspec.json.encode(self._design).decode()
        command = [sys.executable, "-P", "-m", "avs.dut_adapters.rtl.simulator", action, design]
        search_path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        return Process([*command, *map(str, (self.folder, *paths))], env={"PYTHONPATH": search_path})

    def release(self) -> None:
        """Let a later run remove the build. Until then its waveforms stay."""
        self._hold.close()


def _remove_unheld_builds(root: Path) -> None:
    for mark in root.glob(f"avs-*/{_IN_USE}"):
        with suppress(OSError), mark.open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(mark.parent)
