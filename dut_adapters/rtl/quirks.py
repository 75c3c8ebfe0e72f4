"""What each simulator needs that cocotb's runner does not see to. The timescale flags are those of its makefiles."""

from dataclasses import dataclass

from avs.dut_adapters.rtl.design import Design


@dataclass(frozen=True)
class Quirks:
    runs_in_build: bool = False
    """It looks for the compiled design in the working folder."""
    verilog_args: tuple[str, ...] = ()
    run_args: tuple[str, ...] = ()
    plusargs: tuple[str, ...] = ()
    vhdl_interface: str = ""
    """For a VHDL top, where the runner would start with the interface for Verilog."""
    traced_in_build: bool = True
    timescale_in_run: bool = True
    needs_dump_module: bool = False
    """The runner ignores `waves`."""


def quirks_of(design: Design) -> Quirks:
    timescale = "/".join(design.timescale)
    aldec = Quirks(runs_in_build=True, verilog_args=("-timescale", timescale))
    return {
        # Without -n, a $stop would wait for commands. Without the path, the waveform would go to the build's folder.
        "icarus": Quirks(run_args=("-n",), plusargs=(f"+dumpfile_path={design.top}.fst",)),
        # It analyses the sources again as it starts, so it needs flags such as --std=08 again.
        "ghdl": Quirks(runs_in_build=True, run_args=tuple(design.build_args.get("ghdl", ()))),
        "questa": Quirks(
            runs_in_build=True,
            verilog_args=("-timescale", timescale),
            run_args=("-t", design.timescale[1], "-voptargs=+acc"),
            vhdl_interface="fli",
        ),
        "questa-qisqrun": Quirks(vhdl_interface="fli"),
        "riviera": aldec,
        "activehdl": aldec,
        "xcelium": Quirks(traced_in_build=False, timescale_in_run=False),
        "vcs": Quirks(verilog_args=(f"-timescale={timescale}",), needs_dump_module=True),
    }.get(design.simulator, Quirks())
