"""Stands in for the simulator's tool that its first argument names: checks the rest, and runs Icarus or GHDL.

Each keeps its compiled design where cocotb's runner expects the real tool to.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from cocotb_tools.config import lib_entry

TIMESCALE = "1ns/1ps"


def require(condition, complaint):
    if not condition:
        sys.exit(complaint)


def after(words, flag):
    return words[words.index(flag) + 1] if flag in words else None


def compile_verilog(library, words, timescale, tops=()):
    require(timescale == TIMESCALE, "no timescale was given")
    file = Path(library, "design.json")
    earlier = json.loads(file.read_text()) if file.exists() else []
    sources = [word for word in words if word.endswith((".v", ".sv"))]
    file.write_text(json.dumps([*earlier, *sources, *(f"-s{top}" for top in tops)]))


def simulate_verilog(library, waveform=None, plusargs=()):
    require(Path(library, "design.json").exists(), f"cannot find the library {library}")
    Path("timescale.f").write_text(f"+timescale+{TIMESCALE}\n")
    design = json.loads(Path(library, "design.json").read_text())
    subprocess.run(["iverilog", "-g2012", "-ftimescale.f", "-osim.vvp", *design], check=True)
    if waveform:
        Path(waveform).touch()
    simulate("vvp", "-m", lib_entry("vpi", "icarus"), "sim.vvp", *plusargs)


def simulate(*command):
    require(not sys.stdin.read(), "the console was sent commands")
    os.environ.pop("GPI_EXTRA", None)
    os.execvp(command[0], command)


def compile_vhdl(library, words):
    sources = [word for word in words if word.endswith(".vhd")]
    subprocess.run(["ghdl", "-i", "--std=08", f"--workdir={library}", *sources], check=True)


def simulate_vhdl(library, top, waveform):
    require(Path(library).is_dir(), f"cannot find the library {library}")
    if waveform:
        Path(waveform).touch()
    os.environ["COCOTB_TRUST_INERTIAL_WRITES"] = "1"
    simulate("ghdl", "-r", "--std=08", f"--workdir={library}", top, f"--vpi={lib_entry('vpi', 'ghdl')}")


def vlib(words):
    Path(words[0]).mkdir()


def vlog(words):
    compile_verilog(after(words, "-work"), words, after(words, "-timescale"))


def vcom(words):
    require("-timescale" not in words, "-timescale is an option of vlog")
    compile_vhdl(after(words, "-work"), words)


def vsim(words):
    require("-voptargs=+acc" in words, "the signals were optimized away")
    library, top = next(word for word in words if word.startswith("top.")).split(".")
    waveform = "log -recursive" in after(words, "-do") and "vsim.wlf"
    if os.environ["TOPLEVEL_LANG"] == "vhdl":
        require("-foreign" in words, "VPI cannot reach a VHDL top")
        simulate_vhdl(library, top, waveform)
    simulate_verilog(library, waveform)


def vsimsa(words):
    script = Path(after(words, "-do")).read_text()
    for command, *rest in filter(None, map(shlex.split, script.splitlines())):
        if command == "alib":
            vlib(rest)
        elif command == "alog":
            vlog(rest)
        elif command == "asim":
            simulate_verilog("top", "log -recursive" in script and "dataset.asdb")


def xrun(words):
    library = after(words, "-xmlibdirname")
    if "-elaborate" in words:
        vlib([library])
        compile_verilog(library, words, after(words, "-timescale"))
    else:
        simulate_verilog(library, any("@database -open cocotb_waves" in word for word in words) and "cocotb_waves.shm")


def nvc(words):
    if "--version" in words:
        print("nvc 1.17.0 (Using LLVM 14.0.6)")
        return
    require("--std=08" in words, "the design is VHDL-2008")
    library = Path(after(words, "-L"), "top")
    if "-a" in words:
        vlib([library])
        compile_vhdl(library, words)
    else:
        waveform = next((word.removeprefix("--wave=") for word in words if word.startswith("--wave=")), None)
        simulate_vhdl(library, after(words, "-e"), waveform)


def vcs(words):
    program = Path(after(words, "-o"))
    tops = [words[index + 1] for index, word in enumerate(words) if word == "-top"]
    compile_verilog(program.parent, words, f"-timescale={TIMESCALE}" in words and TIMESCALE, tops)
    program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, __file__, "simv", str(program.parent)])} "$@"\n')
    program.chmod(0o755)


def simv(words):
    simulate_verilog(words[0], plusargs=[word for word in words if word.startswith("+")])


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2:])
