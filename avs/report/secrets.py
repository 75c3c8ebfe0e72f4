"""Keeps secrets out of what is stored, since reports are made to be handed on."""

import os
import re
from collections.abc import Iterator

from msgspec.structs import replace

from avs.results import CaseResult, Run, Status

HIDDEN = "***"
_SHORTEST_SOUGHT = 6
"""A shorter value would be found all over a log by chance."""

_SECRET_NAME = r"[\w.-]{0,60}(?:token|secret|passw|passphrase|credential|auth|key|licen[cs]e|cookie)[\w.-]{0,60}"
_VALUE = r"""(?P<value>"[^"]*"|'[^']*'|[^\s'"]+)"""
_PLACES = [
    rf"(?<![\w.-])[A-Z_][A-Z0-9_]*={_VALUE}",  # An environment variable.
    r"""(?P<quote>['"])[A-Z_][A-Z0-9_]*=(?P<value>.+?)(?P=quote)""",
    r"(?i)\b(?:bearer|basic)\s+(?P<value>[^\s'\"]+)",
    rf"(?i)(?<![\w.-]){_SECRET_NAME}(?:=|:\s+){_VALUE}",
    rf"(?i)(?<![\w.-])-{_SECRET_NAME}\s+(?!-){_VALUE}",
    r"://(?P<value>[^/\s]+)@",
]


def without_secrets(run: Run) -> Run:
    """The run with likely secrets hidden in the device's command and options, and wherever the device repeats them."""
    scrubber = _Scrubber()
    options = replace(
        run.options,
        dut=scrubber.command(run.options.dut),
        dut_options={key: scrubber.option(key, value) for key, value in run.options.dut_options.items()},
    )
    device = run.device and replace(run.device, notes=tuple(map(scrubber.text, run.device.notes)))
    vectors = [replace(vector, cases=[scrubber.case(case) for case in vector.cases]) for vector in run.vectors]
    problems, misconduct = ([scrubber.text(text) for text in texts] for texts in (run.problems, run.misconduct))
    return replace(run, options=options, device=device, vectors=vectors, problems=problems, misconduct=misconduct)


class _Scrubber:
    def __init__(self) -> None:
        self._known: list[str] = []
        for name, value in os.environ.items():
            if re.fullmatch(_SECRET_NAME, name, re.IGNORECASE):
                self._learn(value)

    def command(self, text: str) -> str:
        spans = sorted(_secret_spans(text))
        pieces, end = [], 0
        for start, stop in spans:
            self._learn(text[start:stop].strip("'\""))
            pieces += [text[end:start], HIDDEN] if start >= end else []
            end = max(end, stop)
        return self.text("".join([*pieces, text[end:]]))

    def option(self, key: str, value: str) -> str:
        if not re.fullmatch(_SECRET_NAME, key, re.IGNORECASE):
            return self.command(value)
        self._learn(value)
        return HIDDEN

    def text(self, text: str) -> str:
        for secret in self._known:
            text = text.replace(secret, HIDDEN)
        return text

    def case(self, case: CaseResult) -> CaseResult:
        if not case.message:
            return case
        evidence = case.evidence and replace(case.evidence, log=self.text(case.evidence.log))
        ours = case.status is Status.FAILED
        return replace(case, message=case.message if ours else self.text(case.message), evidence=evidence)

    def _learn(self, secret: str) -> None:
        if len(secret) >= _SHORTEST_SOUGHT:
            self._known = sorted({*self._known, secret}, key=len, reverse=True)


def _secret_spans(text: str) -> Iterator[tuple[int, int]]:
    return (match.span("value") for place in _PLACES for match in re.finditer(place, text))
