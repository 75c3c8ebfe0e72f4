"""The program that builds a design, or simulates it as a device on the protocol, through cocotb's runner.

Its arguments are `build` or `serve`, the design as JSON, and that function's paths.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import msgspec
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from avs.dut_adapters.rtl.design import Design

DESIGN_VARIABLE, ANSWERS_VARIABLE = "AVS_RTL_DESIGN", "AVS_RTL_ANSWERS"
# cocotb obeys these over its arguments. The first would turn an X into a value.
_OVERRIDES = ("COCOTB_RESOLVE_X", "COCOTB_TEST_FILTER", "COCOTB_TESTCASE", "WAVES", "GUI", "PYTEST_CURRENT_TEST")
# Without -n, a $stop would have Icarus read the requests as commands.
_RUN_ARGS = {"icarus": ["-n"]}


def build(design: Design, folder: Path) -> None:
    os.dup2(2, 1)  # Only stderr is kept as the log.
    get_runner(design.simulator).build(
        sources=[design.path(source) for source in design.sources],
        includes=[design.path(include) for include in design.includes],
        defines=design.defines,
        parameters=design.parameters,
        build_args=design.build_args.get(design.simulator, []),
        hdl_toplevel=design.top,
        build_dir=folder,
        timescale=design.timescale,
        waves=design.waves,
    )


def serve(design: Design, folder: Path, waves: Path | None = None) -> None:
    """Simulate until the input ends. With a folder for `waves`, run there and trace every signal."""
    with TemporaryDirectory(dir=folder) as scratch, _relay_to_stdout(Path(scratch, "answers")) as answers:
        results = get_runner(design.simulator).test(
            "avs.dut_adapters.rtl.bench",
            design.top,
            hdl_toplevel_lang="vhdl" if design.sources[-1].endswith((".vhd", ".vhdl")) else "verilog",
            seed=1,
            test_args=_RUN_ARGS.get(design.simulator, []) + design.run_args.get(design.simulator, []),
            plusargs=[f"+dumpfile_path={design.top}.fst"],  # Icarus would write to the build's folder.
            extra_env={
                DESIGN_VARIABLE: msgspec.json.encode(design).decode(),
                ANSWERS_VARIABLE: str(answers),
                "COCOTB_LOG_LEVEL": "WARNING",
                "GPI_LOG_LEVEL": "ERROR",
                "COCOTB_REWRITE_ASSERTION_FILES": "",
            },
            parameters=design.parameters,
            timescale=design.timescale,
            waves=waves is not None,
            build_dir=folder,
            test_dir=waves or scratch,
        )
        # Some simulators exit with status 0 whatever happened.
        if get_results(results) != (1, 0):
            raise RuntimeError("the simulation ended before its test bench did")


@contextmanager
def _relay_to_stdout(pipe: Path) -> Iterator[Path]:
    """Keep stdout for what is written to this named pipe. All that a simulator prints goes to stderr."""
    os.mkfifo(pipe)
    stdout = os.dup(1)
    os.dup2(2, 1)

    def relay() -> None:
        with pipe.open("rb") as source, os.fdopen(stdout, "wb") as sink:
            while chunk := source.read1():
                sink.write(chunk)
                sink.flush()

    thread = Thread(target=relay, daemon=True)
    thread.start()
    try:
        with pipe.open("wb"):  # So that the relay ends even if the simulation never opens the pipe.
            yield pipe
    finally:
        thread.join()


def main(action: str, design: str, *paths: str) -> None:
    for name in _OVERRIDES:
        os.environ.pop(name, None)
    try:
        (build if action == "build" else serve)(msgspec.json.decode(design, type=Design), *map(Path, paths))
    except (OSError, RuntimeError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
