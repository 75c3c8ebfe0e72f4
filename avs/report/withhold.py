"""Takes out of a run all that could hold a secret: the device's command, its logs, and its own words.

Text is published because it is known to be the suite's, never because it looks harmless.
"""

import re

from msgspec.structs import replace

from avs.options import Options
from avs.results import CaseResult, Cause, Run, VectorResult

_WITHHELD = "the details are not published"
_OWN_CAUSES = frozenset(
    [Cause.WRONG_FAULT, Cause.WRONG_VALUE, Cause.STRAY_EFFECT, Cause.STALE_WAIVER, Cause.BAD_VECTOR, Cause.NOT_RUN]
)
"""Their messages quote no device."""
_UNSUPPORTED = None
"""An unsupported case has no cause. The suite gives the reason, but in 0.1.0 a device could."""
_own_opening = re.compile(
    r"it exited with status \d+|it was killed by signal \d+|no line came in [\d.]+ s"
    r"|its answer is (malformed|not a response)|the device answered with an error"
    r"|the device declined a case that its own claim covers"
    r"|the device (does not support [A-Z\d._]+|lacks [a-z-]+|does not go on after a trap)"
    r"|the device's (memory size|tile capacity) is fixed at \d+ bytes"
).match
_NOTES_BY_ADAPTER = {"asl": None, "elf": 1}
"""The devices that have no words of their own, and how many of the notes quote nothing (None is all)."""


def withheld(run: Run) -> Run:
    """The run as it is published."""
    options, started = run.options, run.device is not None
    if _is_public(options, started=started):
        return run
    could_quote = run.suite.version == "0.1.0" and options.command.kind not in _NOTES_BY_ADAPTER
    own_causes = _OWN_CAUSES if could_quote else _OWN_CAUSES | {_UNSUPPORTED}
    notes_kept = _NOTES_BY_ADAPTER.get(options.command.kind, 0)
    unread = {vector.problem.message for vector in run.vectors if vector.problem and not vector.ran}
    return replace(
        run,
        options=withheld_options(options, started=started),
        device=run.device and replace(run.device, notes=run.device.notes[:notes_kept]),
        vectors=[_vector(vector, own_causes) for vector in run.vectors],
        problems=list(dict.fromkeys(each if each in unread else _heading(each) for each in run.problems)),
        misconduct=list(dict.fromkeys(map(_heading, run.misconduct))),
    )


def withheld_options(options: Options, *, started: bool) -> Options:
    if _is_public(options, started=started):
        return options
    return replace(options, dut=options.command.stand_in(started=started), dut_options={})


def withheld_vector(vector: VectorResult, options: Options) -> VectorResult:
    """For a vector of the run that is being made."""
    return vector if _is_public(options, started=True) else _vector(vector, _OWN_CAUSES | {_UNSUPPORTED})


def _is_public(options: Options, *, started: bool) -> bool:
    return options.publish_details or options.command.is_stand_in or (started and options.command.is_open)


def _vector(vector: VectorResult, own_causes: frozenset[Cause | None]) -> VectorResult:
    return replace(vector, cases=[_case(case, own_causes) if case.message else case for case in vector.cases])


def _case(case: CaseResult, own_causes: frozenset[Cause | None]) -> CaseResult:
    """Its `failure` stays: that is in the suite's words, and its digest is only of the state that was compared."""
    message = case.message
    if case.cause not in own_causes:
        opening = _own_opening(message)
        message = _abridged(message, opening[0] if opening else "")
    return replace(case, message=message, evidence=case.evidence and replace(case.evidence, log=""))


def _heading(problem: str) -> str:
    """The suite says what happened, and quotes others only after a colon."""
    return _abridged(problem, problem.partition(":")[0])


def _abridged(text: str, opening: str) -> str:
    return text if opening == text else "; ".join(filter(None, [opening, _WITHHELD]))
