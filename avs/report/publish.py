"""Writes a run in every form."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from avs.report import folder
from avs.report.allure import allure_files
from avs.report.allure_page import NoAllurePage, make_allure_page
from avs.report.history import allure_history, read_history, render_history
from avs.report.render import render_badge, render_junit, render_markdown, render_page
from avs.report.secrets import without_secrets
from avs.report.summary import render_summary
from avs.report.verdict import Assessment
from avs.results import Run
from avs.text.printable import printable

_REPORTS: dict[str, Callable[[Assessment], str | bytes]] = {
    folder.SUMMARY: render_summary,
    folder.PAGE: render_page,
    folder.JUNIT: render_junit,
    folder.MARKDOWN: render_markdown,
    folder.BADGE: render_badge,
}


def publish(run: Run, out: Path, allure_copy: Path | None = None) -> list[str]:
    """Replace the reports in a folder with this run's. Returns lines that tell the user where they are."""
    assessment = Assessment(without_secrets(run))
    reports = folder.ReportFolder(out)
    with reports.emptied():
        reports.write(folder.RESULTS, msgspec.json.encode(assessment.run))
        (out / folder.EARLIER_RESULTS).unlink(missing_ok=True)
        for name, render in _REPORTS.items():
            reports.write(name, render(assessment))
        past = read_history(out / folder.HISTORY, run.started)
        reports.write(folder.HISTORY, render_history(assessment, past))
        allure = allure_files(assessment) | allure_history(past)
        folder.write_files(out / folder.ALLURE_RESULTS, allure)
        if allure_copy:
            folder.write_files(allure_copy, allure)
        allure_line = _write_allure_page(reports) if run.options.allure_html else out / folder.ALLURE_RESULTS
    return [printable(f"report:  {out / folder.PAGE}"), printable(f"allure:  {allure_line}")]


def _write_allure_page(reports: folder.ReportFolder) -> str:
    results = reports.path / folder.ALLURE_RESULTS
    try:
        reports.write(folder.ALLURE_PAGE, make_allure_page(results))
    except NoAllurePage as why:
        return f"{results}; {why}"
    return str(reports.path / folder.ALLURE_PAGE)
