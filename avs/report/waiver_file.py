"""A run's failures as a waiver file."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter

import yaml

from avs.report.groups import find_groups
from avs.results import CaseResult, Run, Status

_HEADING = "# Replace each TODO with your reason, and give this file to `avs run --waivers`."
_NEVER_FOLD = 2**30


def render_waivers(run: Run) -> str:
    """One entry for each reason that the run's waivers gave, and one for each group of the other failures."""
    cases_by_reason: dict[str, list[tuple[str, CaseResult]]] = defaultdict(list)
    for vector in run.vectors:
        for case in vector.cases:
            if case.status is Status.WAIVED:
                cases_by_reason[case.waiver].append((vector.id, case))
    for group in find_groups(run.vectors):
        for member in group.members:
            if member.case.pin and not member.vector.problem:
                cases_by_reason[f"TODO: {group.sentence}"].append((member.vector.id, member.case))
    lines = [_HEADING, "waivers:" if cases_by_reason else "waivers: []"]
    for reason, cases in cases_by_reason.items():
        lines += [f"  - reason: {_quoted(reason)}", "    fails:"]
        for vector_id, of_vector in groupby(sorted(cases, key=itemgetter(0)), key=itemgetter(0)):
            lines.append(f"      {_quoted(vector_id)}:")
            lines += [f"        - [{_quoted(case.name)}, {case.pin}]" for _, case in of_vector]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    """On one line, and in ASCII, so that no shell's choice of encoding can damage it."""
    return yaml.safe_dump(text, default_style='"', width=_NEVER_FOLD).rstrip()
