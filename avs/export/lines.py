"""Cases as JSON lines: each is a request of the device protocol, with the responses that pass."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from avs.case import Expectation, Tag
from avs.dut_adapters.protocol.wire import WireFault, encode_fault
from avs.dut_adapters.protocol.wire_state import WireState, encode_state
from avs.model.tile.storage import pack
from avs.runner.plan import RunPlan
from avs.vector_file.read import read_vector


class _Leeway(Struct, omit_defaults=True):
    bits: dict[str, str] = {}
    memory: list[str] = []
    elements: dict[str, str] = {}
    ulps: dict[str, int] = {}


class _Expected(Struct, omit_defaults=True):
    retired: int
    fault: WireFault | None
    state: WireState
    leeway: _Leeway | None = None


class _Line(Struct, omit_defaults=True):
    id: str
    name: str
    state: WireState
    program: list[str]
    expect: _Expected
    alternatives: list[_Expected] = []
    rule: str = ""
    tags: list[Tag] = []


def case_lines(plan: RunPlan) -> Iterator[bytes]:
    for entry in plan.entries:
        for number, case in enumerate(filter(plan.options.profile.includes, read_vector(entry.path).cases), 1):
            first, *others = map(_expected, case.allowed)
            request = encode_state(case.given, case.handled_traps), list(map(str, case.program))
            line = _Line(f"{entry.id}/{number}", case.name, *request, first, others, case.rule, sorted(case.tags))
            yield msgspec.json.encode(line) + b"\n"


def _expected(expectation: Expectation) -> _Expected:
    (retired, fault, state), open_parts = expectation
    leeway = _Leeway(
        {name: hex(mask) for name, mask in open_parts.bits.items()},
        [hex(address) for address in sorted(open_parts.memory)],
        {name: pack(marks, 1).hex() for name, marks in open_parts.elements.items()},
        dict(open_parts.ulps),
    )
    return _Expected(retired, encode_fault(fault), encode_state(state), None if leeway == _Leeway() else leeway)
