"""T and U at the edges of bundles, where a right device may keep their entries, lose them or zero them (E35)."""

from collections.abc import Iterator
from dataclasses import replace

from avs.case import Case
from avs.model import Outcome, State
from avs.model.forms import Edge
from avs.model.registers import PUSH_T, PUSH_U, QUEUE_DEPTH


def with_lapsed_entries(case: Case, expected: Outcome, actual: State) -> State:
    """The actual state, with the entries put back that both its queues have lost at one edge."""
    wanted = expected.state
    for fresh_t, fresh_u in pushes_since_each_edge(case, expected):
        if _has_lapsed(wanted.t, actual.t, fresh_t) and _has_lapsed(wanted.u, actual.u, fresh_u):
            return replace(actual, t=actual.t[:fresh_t] + wanted.t[fresh_t:], u=actual.u[:fresh_u] + wanted.u[fresh_u:])
    return actual


def _has_lapsed(expected: tuple[int, ...], actual: tuple[int, ...], fresh: int) -> bool:
    fresh = min(fresh, len(expected))
    return len(actual) in (fresh, len(expected), QUEUE_DEPTH) and not any(actual[fresh:])


def pushes_since_each_edge(case: Case, expected: Outcome) -> Iterator[tuple[int, int]]:
    """From the last edge back. One counts even if its word faults. None does before an ACRE, which restores both.

    A trap leaves its bundle, and so is an edge too.
    """
    pushed_t = pushed_u = 0
    if expected.fault:
        yield 0, 0
    for position in reversed(range(expected.retired + bool(expected.fault))):
        instruction, retired = case.isa.decode(case.program[position]), position < expected.retired
        if instruction is None:
            continue
        if instruction.form.edge is Edge.RESUME and retired:
            return
        if instruction.form.edge:
            yield pushed_t, pushed_u
        elif retired:
            pushed_t += instruction.destinations.count(PUSH_T)
            pushed_u += instruction.destinations.count(PUSH_U)
