"""The model with flaws, each named on the command line. It also serves in process."""

import os
import shlex
import signal
import sys
import time
from dataclasses import replace
from pathlib import Path

from avs.dut_adapters.device import Device, DeviceInfo, Mishap, MishapKind
from avs.dut_adapters.protocol.server import serve
from avs.model import run

HOSTILE = "<script>window.hacked=1</script><img src=x> ]]> & | [a](b) \x1b[31m\x00 ü\n# two"


def spec(*flaws):
    return "exec:" + shlex.join([sys.executable, __file__, *flaws])


class FlawedDevice(Device):
    def __init__(self, flaws=(), **info):
        self.info = DeviceInfo(**{"name": "acme-sim", "version": "2.2" if "renamed" in flaws else "2.1"} | info)
        self.flaws = flaws
        self.asked = []

    def run(self, requests):
        return map(self._answer, requests)

    def _answer(self, request):
        self.asked.append(request.id)
        outcome = run(request.state, request.program)
        if "slow" in self.flaws:
            time.sleep(0.1)
        if "dead" in self.flaws or ("crash-on-fault" in self.flaws and outcome.fault):
            return Mishap(MishapKind.CRASH, "the device was killed by SIGSEGV", self.flaws[-1])
        if "wrong-when-true" in self.flaws and request.state.gpr[2]:
            outcome.state.gpr[5] ^= 1
        if "wrong-when-false" in self.flaws and request.state.gpr[3] and not request.state.gpr[2]:
            outcome.state.gpr[5] ^= 1
        if request.state.tiles:
            self._spoil_tiles(outcome.state)
        return outcome

    def _spoil_tiles(self, state):
        if "mirrored" in self.flaws:
            state.tiles[48] = replace(state.tiles[48], data=state.tiles[48].data[:, ::-1])
        if "kill-worker" in self.flaws:
            os.kill(os.getppid(), signal.SIGKILL)
        if "hang" in self.flaws or ("hang-once" in self.flaws and not Path("hanging").exists()):
            Path("hanging.tmp").write_text(str(os.getpid()))
            Path("hanging.tmp").rename("hanging")
            time.sleep(60)


if __name__ == "__main__":
    serve(FlawedDevice(sys.argv[1:]), sys.stdin.buffer, sys.stdout.buffer)
    sys.exit("a late assertion" if "bad-exit" in sys.argv else 0)
