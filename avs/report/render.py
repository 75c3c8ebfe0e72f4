"""The reports that are made from templates: the compliance page, JUnit XML, Markdown and the badge."""

import re
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from avs.dut_adapters.device import Feature
from avs.fill.ids import ids_without_vectors
from avs.model.units import unit_by_instruction
from avs.report.matrix import COLUMNS, arrange
from avs.report.provenance import device_title, facts, provenance
from avs.report.reach import reach_by_unit
from avs.report.text import (
    describe_failure,
    describe_test,
    group_extent,
    groups_left_out,
    headline,
    list_cases,
    unsupported_reasons,
)
from avs.report.verdict import Assessment, counted
from avs.results import VectorResult, tally
from avs.text.printable import printable

_FAILURES_DRAWN = 50
"""The page lays out so many failing vectors. The others' text waits behind their marks in the matrix."""

# What goes unchecked, even in the cases that pass, on a device that lacks a feature.
_UNSEEN = {
    Feature.DEFINEDNESS: "Which tile elements are undefined. Tiles were compared on the elements that must be defined.",
    Feature.FAULT_CODES: "Fault codes. Faults were compared by trap number, which several codes share.",
}


def render_page(assessment: Assessment) -> str:
    drawn = assessment.telling_failures[:_FAILURES_DRAWN]
    reach = reach_by_unit(assessment.run)
    rules = dict.fromkeys(rule for vector in assessment.vectors for rule in vector.rules)
    numbers = {rule: number for number, rule in enumerate(rules)}
    return _render(
        "report.html",
        assessment,
        drawn=drawn,
        columns=COLUMNS,
        matrix=arrange(assessment.vectors),
        details={vector.id: _details(assessment, vector, numbers) for vector in assessment.vectors},
        sentences=list(map(printable, rules)),
        reach=reach,
        tested=sum(len(unit.passed) + len(unit.failed) for unit in reach.values()),
        instruction_count=len(unit_by_instruction(assessment.run.release)),
        unsupported=unsupported_reasons(assessment),
        without_vectors=ids_without_vectors(),
        unseen=_UNSEEN,
    )


def render_junit(assessment: Assessment) -> str:
    return _render("junit.xml", assessment)


def render_markdown(assessment: Assessment) -> str:
    return _render("summary.md", assessment)


def render_badge(assessment: Assessment) -> str:
    return _render("badge.svg", assessment)


def _details(assessment: Assessment, vector: VectorResult, numbers: dict[str, int]) -> tuple[str, str, str, list[int]]:
    """Many vectors share a rule, so each is given by its number."""
    rerun = assessment.run.options.rerun_command
    failure = describe_failure(vector, rerun(vector.id)) if vector.ran and vector.worst.cause else ""
    return printable(vector.summary), failure, list_cases(vector), [numbers[rule] for rule in vector.rules]


def _render(template: str, assessment: Assessment, **more: object) -> str:
    run = assessment.run
    context = {"assessment": assessment, "run": run, "device": device_title(run), **more}
    return _environment(template.endswith(".md")).get_template(template).render(context)


@cache
def _environment(markdown: bool) -> jinja2.Environment:
    """Every value is escaped for its format unless a template says otherwise."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        bytecode_cache=jinja2.FileSystemBytecodeCache(),
        autoescape=not markdown,
        finalize=_as_markdown if markdown else _as_printable,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    wording = counted, describe_failure, describe_test, group_extent, groups_left_out, headline
    environment.globals.update({helper.__name__: helper for helper in (*wording, facts, provenance, tally)})
    environment.filters["thousands"] = "{:,}".format
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _as_printable(value: Any) -> Any:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _as_markdown(value: Any) -> str:
    """One line, in which nothing starts a tag, a link, emphasis or a table cell."""
    text = " ".join(printable(str(value)).split())
    return re.sub(r"[\\`*_\[\]<>|&~#!$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", text)
