"""From a device's reply to a case's result."""

from dataclasses import replace

from avs.case import EXACT, Case, Expectation
from avs.compare.hidden import as_spoken
from avs.compare.mismatch import Mismatch
from avs.compare.outcomes import compare, values_are_compared
from avs.dut_adapters.device import Declined, Diverged, Mishap, Reply, Unsupported
from avs.dut_adapters.target import WHOLE_STATE, Target
from avs.model import LimitError, Outcome
from avs.results import CaseResult, Cause, Evidence, Status
from avs.runner.symptoms import failure_by_divergence, failure_by_mismatch, failure_of
from avs.text.describe import describe_program, outline_inputs

MAX_MESSAGE = 2000
MAX_LOG = 4000
_WORDS_AT_EACH_END = 20


def judge(case: Case, reply: Reply, target: Target = WHOLE_STATE, with_evidence: bool = True) -> CaseResult:
    """The result of a case, on a device of that target."""
    if isinstance(reply, Unsupported):
        if reply.seen and (result := judge(case, reply.seen, target, with_evidence)).status.bad:
            return result
        return CaseResult(case.name, Status.UNSUPPORTED, message=reply.why[:MAX_MESSAGE])
    if isinstance(reply, Declined):
        if limit := _limit_of_the_model(case):
            return CaseResult(case.name, Status.UNSUPPORTED, message=limit)
        message = f"the device declined a case that its own claim covers: {reply.why}"[:MAX_MESSAGE]
        evidence = _evidence(case, None) if with_evidence else None
        return CaseResult(case.name, Status.FAILED, Cause.DECLINED, message, evidence, failure=failure_of(case))
    if isinstance(reply, Mishap):
        evidence = _evidence(case, None, reply.log) if with_evidence else None
        message = reply.why[:MAX_MESSAGE]
        return CaseResult(case.name, Status.ERROR, Cause(reply.kind), message, evidence, failure=failure_of(case))
    if isinstance(reply, Diverged):
        if _may_lead_to_another_outcome(case, reply):
            why = f"the case allows other outcomes than the model's, which a trace cannot follow: {reply.why}"
            return CaseResult(case.name, Status.UNSUPPORTED, message=why[:MAX_MESSAGE])
        cause = Cause.WRONG_FAULT if reply.aspect == "trap" else Cause.WRONG_VALUE
        evidence = _evidence(case, None) if with_evidence else None
        failure = failure_by_divergence(case, reply)
        return CaseResult(case.name, Status.FAILED, cause, reply.why[:MAX_MESSAGE], evidence, failure=failure)
    mismatch = compare(case, reply, target)
    if mismatch and (unhandled := _as_if_unhandled(case, reply)):
        mismatch = compare(unhandled, reply, target)
        if not mismatch:
            return CaseResult(case.name, Status.UNSUPPORTED, message="the device does not go on after a trap")
    if mismatch:
        first = mismatch.differences[0]
        message = f"{first.where}: expected {first.expected}, got {first.actual}"
        evidence = _evidence(case, mismatch) if with_evidence else None
        failure = failure_by_mismatch(case, reply, mismatch)
        return CaseResult(case.name, Status.FAILED, Cause(mismatch.kind), message, evidence, failure=failure)
    if not values_are_compared(case, target.lacks):
        message = "the device lacks numerics; all but the numeric results agree"
        return CaseResult(case.name, Status.UNSUPPORTED, message=message)
    return CaseResult(case.name)


def _may_lead_to_another_outcome(case: Case, reply: Diverged) -> bool:
    """Outcomes that differ only in the values of registers are all reached by one path."""
    if len(case.allowed) == 1:
        return False
    if reply.aspect in ("path", "word", "trap"):
        first, *others = (
            (retired, fault, len(state.t), len(state.u), replace(state, gpr=[], t=(), u=(), core_state=state.ring))
            for (retired, fault, state), _ in case.allowed
        )
        return bool(case.handled_traps) or any(other != first for other in others)
    return reply.last_result is None or any(
        leeway != EXACT or reply.last_result in (*outcome.state.gpr, *outcome.state.t, *outcome.state.u)
        for outcome, leeway in case.allowed
    )


def _limit_of_the_model(case: Case) -> str:
    """No device is held to a case that the model itself declines."""
    try:
        case.on_model()
    except LimitError as error:
        return str(error)
    return ""


def _as_if_unhandled(case: Case, reply: Outcome) -> Case | None:
    """The case without `handled_traps`, if the device stopped at its first fault, as one that ignores the key does."""
    if not (case.handled_traps and reply.fault) or _limit_of_the_model(case):
        return None
    unhandled = replace(case, handled_traps=0)
    stop = unhandled.on_model()
    if stop.fault and stop.retired == reply.retired:
        return replace(unhandled, allowed=(Expectation(as_spoken(unhandled, stop)),))
    return None


def _outline_program(case: Case) -> list[tuple[str, str]]:
    """Of a long one, only the start and the end."""
    program, isa = case.program, case.isa
    if len(program) <= 3 * _WORDS_AT_EACH_END:
        return describe_program(program, isa)
    start, end = program[:_WORDS_AT_EACH_END], program[-_WORDS_AT_EACH_END:]
    gap = "...", f"({len(program) - len(start) - len(end):,} more words)"
    return [*describe_program(start, isa), gap, *describe_program(end, isa)]


def _evidence(case: Case, mismatch: Mismatch | None, log: str = "") -> Evidence:
    program, given = _outline_program(case), outline_inputs(case)
    return Evidence(case.rule, program, given, mismatch, log[-MAX_LOG:], breaks=str(case.breaks or ""))
