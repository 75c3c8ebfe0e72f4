"""The cocotb test that runs inside the simulator: it serves the device protocol through the user's driver."""

import os
import pkgutil
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cocotb
import msgspec
from cocotb.simtime import get_sim_time
from cocotb.task import bridge, resume
from cocotb.triggers import SimTimeoutError, Timer, with_timeout
from msgspec.structs import replace

from avs.dut_adapters.device import Device, Mishap, MishapKind, Reply, Request, Unsupported
from avs.dut_adapters.protocol.server import serve
from avs.dut_adapters.rtl.design import Design
from avs.dut_adapters.rtl.driver import Driver, UnknownBitsError, UnsupportedStateError
from avs.dut_adapters.rtl.simulator import ANSWERS_VARIABLE, DESIGN_VARIABLE, REQUESTS_VARIABLE
from avs.model import Outcome, disassemble


class _Simulated(Device):
    def __init__(self, design: Design, dut: Any) -> None:
        driver: Driver = pkgutil.resolve_name(design.driver)(dut)
        self.info = replace(driver.info, notes=(*driver.info.notes, _simulator_note()))
        self._driver = driver
        self._design = design
        self._doing = ""

    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return map(resume(self._answer), requests)

    async def _answer(self, request: Request) -> Reply:
        started, limit = get_sim_time("ns"), self._design.case_limit_ns
        try:
            attempt = self._attempt(request)
            reply = await (with_timeout(attempt, limit, "ns") if limit else attempt)
        except SimTimeoutError:
            why = f"the design hung: {get_sim_time('ns') - started:,.0f} ns of simulated time passed"
            reply = Mishap(MishapKind.TIMEOUT, f"{why}, and it was still {self._doing}")
        # A $fatal lets its own time step finish. It must end the simulation before this case is answered.
        await Timer(1, "step")
        return reply

    async def _attempt(self, request: Request) -> Reply:
        try:
            return await self._outcome(request)
        except UnsupportedStateError as error:
            return Unsupported(str(error))
        except UnknownBitsError as error:
            return Mishap(MishapKind.BAD_ANSWER, f"{error}, when {self._doing}")
        except Exception as error:
            why = f"the driver raised {_describe(error, self._design)}, when {self._doing}"
            return Mishap(MishapKind.BAD_ANSWER, why)

    async def _outcome(self, request: Request) -> Outcome:
        self._doing = "loading the state"
        await self._driver.load(request.state)
        retired, fault = 0, None
        for word in request.program:
            self._doing = f"executing word {retired}, {disassemble(word)}"
            if fault := await self._driver.issue(word):
                break
            retired += 1
        self._doing = "reading the state"
        return Outcome(retired, fault, await self._driver.observe())


def _describe(error: Exception, design: Design) -> str:
    """With the user's own line, which names the signal where cocotb's message does not."""
    frames = traceback.extract_tb(error.__traceback__)
    driver = Path(*design.driver.partition(":")[0].split(".")).with_suffix(".py")
    own = [frame for frame in frames if Path(frame.filename).match(str(driver))]
    return f"{type(error).__name__}: {error}" + (f" ({driver}:{own[-1].lineno}: {own[-1].line})" if own else "")


def _simulator_note() -> str:
    note = f"Simulated with {cocotb.SIM_NAME} {cocotb.SIM_VERSION.strip()} and cocotb {cocotb.__version__}."
    return f"{note} That simulator has no X or Z." if cocotb.SIM_NAME == "Verilator" else note


@cocotb.test()
async def serve_requests(dut: Any) -> None:
    design = msgspec.json.decode(os.environ[DESIGN_VARIABLE], type=Design)
    sys.path.insert(0, design.folder)
    try:
        device = _Simulated(design, dut)
    except Exception as error:
        print(f"the driver {design.driver} did not start: {_describe(error, design)}", flush=True)
        return
    with (
        Path(os.environ[REQUESTS_VARIABLE]).open("rb") as requests,
        Path(os.environ[ANSWERS_VARIABLE]).open("wb") as answers,
    ):
        await bridge(serve)(device, requests, answers)
