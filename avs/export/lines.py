"""Cases as JSON lines: each is a request of the device protocol, with the responses that pass."""

from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from avs.case import RESERVATION, Case, Expectation, Tag
from avs.compare.queues import pushes_since_each_edge
from avs.dut_adapters.protocol.wire import WireFault, encode_fault
from avs.dut_adapters.protocol.wire_state import WireState, encode_state
from avs.fit import Inapplicable, depends_on_naming, fit
from avs.fit.inapplicable import OTHER_RELEASE
from avs.model import TileNaming
from avs.model.system.registers import stored_registers
from avs.model.tile.storage import pack
from avs.report.terminal import Progress
from avs.runner.plan import RunPlan
from avs.runner.support import Support
from avs.smoke.choice import cases_of


class _Leeway(Struct, omit_defaults=True):
    bits: dict[str, str] = {}
    memory: list[str] = []
    elements: dict[str, str] = {}
    ulps: dict[str, int] = {}
    queues_keep: list[tuple[int, int]] = []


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
    tile_naming: TileNaming | None = None
    checks_system_registers: dict[str, str] = {}
    checks_reservation: bool = False


def case_lines(plan: RunPlan, left_out: Counter[str], progress: Progress | None = None) -> Iterator[bytes]:
    """The cases as the plan's target takes them. `left_out` counts the others, by reason."""
    support, smoke = Support(plan.target), plan.smoke_for(plan.target)
    for entry in plan.entries:
        for number, case in enumerate(filter(plan.options.profile.includes, cases_of(entry, smoke)), 1):
            try:
                fitted = fit(case, plan.target, entry.instruction)
            except Inapplicable as reason:
                left_out.update([] if str(reason) == OTHER_RELEASE else [str(reason)])
                continue
            if obstacle := support.obstacle(fitted, entry.instruction):
                left_out[obstacle] += 1
            else:
                yield msgspec.json.encode(_line(f"{entry.id}/{number}", fitted)) + b"\n"
        if progress:
            progress.count([entry.id])


def _line(identifier: str, case: Case) -> _Line:
    first, *others = (_expected(case, each) for each in case.allowed)
    return _Line(
        id=identifier,
        name=case.name,
        state=encode_state(case.given, case.handled_traps),
        program=list(map(str, case.program)),
        expect=first,
        alternatives=others,
        rule=case.rule,
        tags=sorted(case.tags),
        tile_naming=case.tile_naming if depends_on_naming(case) else None,
        checks_system_registers={name: hex(stored_registers()[name]) for name in sorted(case.hidden - {RESERVATION})},
        checks_reservation=RESERVATION in case.hidden,
    )


def _expected(case: Case, expectation: Expectation) -> _Expected:
    (retired, fault, state), open_parts = expectation
    depths = len(state.t), len(state.u)
    edges = pushes_since_each_edge(case, expectation.outcome) if any(depths) else ()
    leeway = _Leeway(
        bits={name: hex(mask) for name, mask in open_parts.bits.items()},
        memory=[hex(address) for address in sorted(open_parts.memory)],
        elements={name: pack(marks, 1).hex() for name, marks in open_parts.elements.items()},
        ulps=dict(open_parts.ulps),
        queues_keep=sorted({(min(t, depths[0]), min(u, depths[1])) for t, u in edges} - {depths}),
    )
    return _Expected(retired, encode_fault(fault), encode_state(state), None if leeway == _Leeway() else leeway)
