"""The program that builds a design, or simulates it as a device on the protocol, through cocotb's runner.

Its arguments are `build` or `serve`, the design as JSON, and that function's paths.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import msgspec
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import Runner, Verilog, get_runner

from avs.dut_adapters.rtl.design import Design
from avs.dut_adapters.rtl.quirks import quirks_of

DESIGN_VARIABLE, REQUESTS_VARIABLE, ANSWERS_VARIABLE = "AVS_RTL_DESIGN", "AVS_RTL_REQUESTS", "AVS_RTL_ANSWERS"
# cocotb obeys these over its arguments. The first would turn an X into a value.
_OVERRIDES = ("COCOTB_RESOLVE_X", "COCOTB_TEST_FILTER", "COCOTB_TESTCASE", "WAVES", "GUI", "PYTEST_CURRENT_TEST")
_OUR_OWN_FILES = shutil.ignore_patterns("avs-*", "avs.lock", "waves")
_CHUNK_BYTES = 2**16
_DUMP = "avs_dump"
_DUMP_MODULE = """module {name};
  initial if ($test$plusargs("{name}")) begin
    $dumpfile("{top}.vcd");
    $dumpvars(0, {top});
  end
endmodule
"""


def build(design: Design, folder: Path) -> None:
    os.dup2(2, 1)  # Only stderr is kept as the log.
    quirks = quirks_of(design)
    sources = [design.path(source) for source in design.sources]
    arguments: list[str | Verilog] = [*map(Verilog, quirks.verilog_args), *design.build_args.get(design.simulator, [])]
    if design.waves and quirks.needs_dump_module:
        sources.append(folder / f"{_DUMP}.v")
        sources[-1].write_text(_DUMP_MODULE.format(name=_DUMP, top=design.top), encoding="utf-8")
        arguments += ["-top", _DUMP]
    get_runner(design.simulator).build(
        sources=sources,
        includes=[design.path(include) for include in design.includes],
        defines=design.defines,
        parameters=design.parameters,
        build_args=arguments,
        hdl_toplevel=design.top,
        build_dir=folder,
        timescale=design.timescale,
        waves=design.waves and quirks.traced_in_build,
    )


def serve(design: Design, folder: Path, waves: Path | None = None) -> None:
    """Simulate until the input ends. With a folder for `waves`, run there and trace every signal."""
    quirks = quirks_of(design)
    with (
        TemporaryDirectory(prefix="avs-", dir=folder) as scratch,
        _relay_to_stdout(Path(scratch, "answers")) as answers,
    ):
        workplace = waves or Path(scratch)
        if quirks.runs_in_build:  # In a copy, so that simulations share no file that they write.
            shutil.copytree(folder, workplace, symlinks=True, ignore=_OUR_OWN_FILES, dirs_exist_ok=True)
        plusargs = [*design.plusargs.get(design.simulator, []), *quirks.plusargs]
        if waves and quirks.needs_dump_module:
            plusargs.append(f"+{_DUMP}")
        vhdl = design.sources[-1].endswith((".vhd", ".vhdl"))
        results = _runner_after_build(design).test(
            "avs.dut_adapters.rtl.bench",
            design.top,
            hdl_toplevel_lang="vhdl" if vhdl else "verilog",
            gpi_interfaces=[quirks.vhdl_interface, "vpi"] if vhdl and quirks.vhdl_interface else None,
            seed=1,
            test_args=[*quirks.run_args, *design.run_args.get(design.simulator, [])],
            plusargs=plusargs,
            extra_env={
                DESIGN_VARIABLE: msgspec.json.encode(design).decode(),
                REQUESTS_VARIABLE: str(_relay_from_stdin(Path(scratch, "requests"))),
                ANSWERS_VARIABLE: str(answers),
                "COCOTB_LOG_LEVEL": "WARNING",
                "GPI_LOG_LEVEL": "ERROR",
                "COCOTB_REWRITE_ASSERTION_FILES": "",
            },
            parameters=design.parameters,
            timescale=design.timescale if quirks.timescale_in_run else None,
            waves=waves is not None,
            build_dir=folder,
            test_dir=workplace,
        )
        # Some simulators exit with status 0 whatever happened.
        if get_results(results) != (1, 0):
            raise RuntimeError("the simulation ended before its test bench did")


def _runner_after_build(design: Design) -> Runner:
    """Another process built the design, and the runners of NVC and Xcelium read what the build was given."""
    runner = get_runner(design.simulator)
    runner.sources = [design.path(source) for source in design.sources]
    runner.verilog_sources = runner.vhdl_sources = []
    runner.build_args = design.build_args.get(design.simulator, [])
    return runner


def _relay_from_stdin(pipe: Path) -> Path:
    """Move stdin to this named pipe, where no simulator's console takes the requests for commands."""
    os.mkfifo(pipe)
    stdin = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    Thread(target=lambda: _copy(stdin, os.open(pipe, os.O_WRONLY)), daemon=True).start()
    return pipe


@contextmanager
def _relay_to_stdout(pipe: Path) -> Iterator[Path]:
    """Keep stdout for what is written to this named pipe. All that a simulator prints goes to stderr."""
    os.mkfifo(pipe)
    stdout = os.dup(1)
    os.dup2(2, 1)
    thread = Thread(target=lambda: _copy(os.open(pipe, os.O_RDONLY), stdout), daemon=True)
    thread.start()
    try:
        with pipe.open("wb"):  # So that the relay ends even if the simulation never opens the pipe.
            yield pipe
    finally:
        thread.join()


def _copy(source: int, sink: int) -> None:
    with suppress(BrokenPipeError), os.fdopen(sink, "wb") as file:
        while chunk := os.read(source, _CHUNK_BYTES):
            file.write(chunk)
            file.flush()


def main(action: str, design: str, *paths: str) -> None:
    for name in _OVERRIDES:
        os.environ.pop(name, None)
    try:
        (build if action == "build" else serve)(msgspec.json.decode(design, type=Design), *map(Path, paths))
    except (OSError, RuntimeError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
