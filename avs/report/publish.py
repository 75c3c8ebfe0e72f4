"""Writes a run in every form."""

from pathlib import Path

import msgspec

from avs.report import folder
from avs.report.allure import allure_files
from avs.report.summary import render_summary
from avs.report.verdict import Assessment
from avs.results import Run


def publish(run: Run, out: Path, allure_copy: Path | None = None) -> list[str]:
    """Replace the reports in a folder with this run's. Returns lines that tell the user where they are."""
    assessment = Assessment(run)
    reports = folder.ReportFolder(out)
    with reports.emptied():
        reports.write(folder.RESULTS, msgspec.json.encode(run))
        allure = allure_files(assessment)
        for results in filter(None, (out / folder.ALLURE_RESULTS, allure_copy)):
            folder.write_files(results, allure)
        reports.write(folder.SUMMARY, render_summary(assessment))
    return [f"reports: {out}"]
