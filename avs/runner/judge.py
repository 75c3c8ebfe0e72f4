"""From a device's reply to a case's result."""

from collections.abc import Set
from dataclasses import replace

from avs.case import Case
from avs.compare.mismatch import Mismatch
from avs.compare.outcomes import compare, values_are_compared
from avs.dut_adapters.device import Feature, Mishap, Reply, Unsupported
from avs.model import Outcome, run
from avs.results import CaseResult, Cause, Evidence, Status
from avs.text.describe import describe_program, outline_state

MAX_MESSAGE = 2000
MAX_LOG = 4000


def judge(case: Case, reply: Reply, lacks: Set[Feature] = frozenset(), with_evidence: bool = True) -> CaseResult:
    """The result of a case, on a device that lacks these features."""
    if isinstance(reply, Unsupported):
        if reply.seen and (result := judge(case, reply.seen, lacks, with_evidence)).status.bad:
            return result
        return CaseResult(case.name, Status.UNSUPPORTED, message=reply.why[:MAX_MESSAGE])
    if isinstance(reply, Mishap):
        evidence = _evidence(case, None, reply.log) if with_evidence else None
        return CaseResult(case.name, Status.ERROR, Cause(reply.kind), reply.why[:MAX_MESSAGE], evidence)
    if mismatch := compare(case, reply, lacks):
        if _ignores_handled_traps(case, reply):
            return CaseResult(case.name, Status.UNSUPPORTED, message="the device does not go on after a trap")
        first = mismatch.differences[0]
        message = f"{first.where}: expected {first.expected}, got {first.actual}"
        evidence = _evidence(case, mismatch) if with_evidence else None
        return CaseResult(case.name, Status.FAILED, Cause(mismatch.kind), message, evidence)
    if not values_are_compared(case, lacks):
        return CaseResult(case.name, Status.UNSUPPORTED, message="the device lacks numerics; all but the values agree")
    return CaseResult(case.name)


def _ignores_handled_traps(case: Case, reply: Outcome) -> bool:
    """The key is optional, and a device that does not know it rightly stops at the first fault."""
    if not (case.given.handled_traps and reply.fault):
        return False
    return reply.retired == run(replace(case.given, handled_traps=0), case.program).retired


def _evidence(case: Case, mismatch: Mismatch | None, log: str = "") -> Evidence:
    return Evidence(case.rule, describe_program(case.program), outline_state(case.given), mismatch, log[-MAX_LOG:])
