"""The protocol from both ends: the model as a device, and the harness around a fast one."""

import gzip
import json
import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from avs.dut_adapters.device import Request, Settings
from avs.dut_adapters.protocol import wire
from avs.dut_adapters.registry import open_device
from avs.model import Outcome
from avs.suite.catalog import load_catalog, select
from avs.vector_file.read import read_vector
from benchmarks.commands import IDLE_DEVICE, RUN
from benchmarks.measure import AVS, CHECKOUT, Lab, Row, Skipped, Timing, compared, goal, timed
from benchmarks.scale import write_copies

RECORDED = CHECKOUT.parent / "shared/reference"
_GOALS = {"scalar": 5, "tile": 15}
_CASES_FOR_THE_ASL = {"scalar": 1000, "tile": 250}
_COPIES_OF_CSEL = 30


def serve(lab: Lab) -> Iterator[Row]:
    served = {}
    for group, at_most in _GOALS.items():
        lines, file = _recorded_requests(group), lab.folder / "requests"
        file.write_bytes(b"".join(lines))
        ours, floor = lab.best(lab.command(*AVS, "serve", stdin=file), lab.command(*IDLE_DEVICE, stdin=file))
        what = f"`avs serve` on {len(lines):,} recorded {group} cases"
        yield compared(what, ours, "Python parses and prints each line", floor, at_most)
        served[group] = lines, ours.per(len(lines))
    for group, (lines, ours) in served.items():
        peer = _asl_per_case(lines[:: len(lines) // _CASES_FOR_THE_ASL[group]])
        yield compared(f"The peer, ASLRef in batches: one {group} case", peer, "`avs serve`", ours)


def external(lab: Lab) -> Iterator[Row]:
    simulator = _build_simulator(lab)
    files = write_copies(select(load_catalog(), ["CSEL"]), _COPIES_OF_CSEL, lab.folder / "copies-of-csel")
    cases = [case for file in files for case in read_vector(file).cases]
    requests = lab.folder / "requests"
    requests.write_bytes(b"".join(wire.encode_request(Request("c", case.given, case.program)) for case in cases))
    options = "-n", "0", "--vectors", files[0].parent, "--out", "external"
    whole, alone, loading = lab.best(
        lab.command(*RUN, "COPY*", *options, "--dut", f"exec:{shlex.quote(str(simulator))}"),
        lab.command(simulator, stdin=requests),
        lambda: sum(len(read_vector(file).cases) for file in files),
    )
    # The device works beside the harness, so only its CPU time is sure to be part of the whole.
    added = whole.less(loading).less(Timing(0, alone.cpu)).per(len(cases))
    what = f"The harness around the C++ example, less loading: one of {len(cases):,} CSEL cases"
    row = compared(what, added, "The device alone", alone.per(len(cases)))
    yield row._replace(goal=goal(added.wall * 1e6, 200, " µs"))


def _recorded_requests(group: str) -> list[bytes]:
    if not RECORDED.is_dir():
        raise Skipped("the recorded cases are not in ../shared/reference")
    with gzip.open(RECORDED / f"{group}.jsonl.gz") as lines:
        requests = [{key: case[key] for key in ("id", "state", "program")} for case in map(json.loads, lines)]
    return [json.dumps(request).encode() + b"\n" for request in requests]


def _asl_per_case(lines: list[bytes]) -> Timing:
    paths = [os.environ.get(name, "") for name in ("AVS_ASLREF", "AVS_PTO_SPEC")]
    if not all(paths):
        raise Skipped("AVS_ASLREF and AVS_PTO_SPEC do not name the interpreter and the specification")
    requests = [wire.decode_request(line) for line in lines]
    device = open_device(f"asl:{shlex.join(paths)}", Settings())

    def answer() -> None:
        with closing(device):
            if not all(isinstance(reply, Outcome) for reply in device.run(requests)):
                raise RuntimeError("the ASL did not run every case")

    return timed(answer).per(len(requests))


def _build_simulator(lab: Lab) -> Path:
    if not (shutil.which("make") and shutil.which("g++")):
        raise Skipped("the C++ example needs make and g++")
    folder: Path = shutil.copytree(CHECKOUT / "examples/cpp-simulator", lab.folder / "simulator")
    lab.command("make", "-j2", "-C", folder)()
    return folder / "pto-sim"
