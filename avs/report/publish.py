"""Writes a run in every form."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from avs.errors import InputError, writing_to
from avs.host.own_files import OwnFiles
from avs.host.private import keep_private, private_folder
from avs.report import folder
from avs.report.allure import allure_files
from avs.report.allure_page import NoAllurePage, make_allure_page
from avs.report.history import allure_history, read_history, render_history
from avs.report.render import render_badge, render_junit, render_markdown, render_page
from avs.report.stored import EARLIER_RESULTS, RESULTS, SUMMARY, encode_run, read_run
from avs.report.summary import render_summary
from avs.report.text import describe_failure
from avs.report.verdict import Assessment
from avs.report.withhold import withheld
from avs.results import Run
from avs.text.printable import printable

_REPORTS: dict[str, Callable[[Assessment], str]] = {
    SUMMARY: render_summary,
    folder.PAGE: render_page,
    folder.JUNIT: render_junit,
    folder.MARKDOWN: render_markdown,
    folder.BADGE: render_badge,
}
_DETAILS = "details.txt"


def publish(assessment: Assessment, out: Path, allure_copy: Path | None = None) -> list[str]:
    """Replace the reports in a folder with this run's. Returns lines that tell the user where they are."""
    run = assessment.run
    public = withheld(run)
    reports = folder.ReportFolder(out)
    with reports.emptied() as files:
        # The results go first: whatever befalls the rest, `avs report` can make it again from them.
        in_the_way = files.write({RESULTS: encode_run(public)})
        files.remove([EARLIER_RESULTS])
        private_lines = [] if public is run else [f"private: {_keep_details(run, out)}"]
        assessment = assessment if public is run else Assessment(public)
        past = read_history(out / folder.HISTORY, run.started)
        allure = allure_files(assessment) | allure_history(past)
        in_the_way += files.write(
            {name: render(assessment).encode() for name, render in _REPORTS.items()}
            | {folder.HISTORY: render_history(assessment, past)}
            | {f"{folder.ALLURE_RESULTS}/{name}": content for name, content in allure.items()}
        )
        allure_line = _write_allure_page(files) if run.options.allure_html else out / folder.ALLURE_RESULTS
    if allure_copy and allure_copy.resolve() != (out / folder.ALLURE_RESULTS).resolve():
        with writing_to(allure_copy):
            others = OwnFiles(allure_copy, folder.RECORD).write(allure)
        reports.notes += [f"kept:    {allure_copy / name}, as it was" for name in others]
    if in_the_way:
        raise reports.refusal(in_the_way[0])
    lines = [*reports.notes, *private_lines, f"report:  {out / folder.PAGE}", f"allure:  {allure_line}"]
    return list(map(printable, lines))


def withdraw_copy(allure_copy: Path) -> None:
    """Remove an earlier run's results from a folder that pytest's `--alluredir` names."""
    with writing_to(allure_copy):
        copies = OwnFiles(allure_copy, folder.RECORD)
        copies.remove(name for name in copies.names if name.startswith("avs-") or name == "environment.properties")


def with_details(run: Run, source: Path) -> Run:
    """A run that was read from this folder, with all that its reports left out if that was kept here."""
    with suppress(InputError):
        whole = read_run(private_folder(source) / RESULTS)
        if withheld(whole) == run:
            return whole
    return run


def _keep_details(run: Run, out: Path) -> str:
    """Returns where they are, or why they are nowhere."""
    place = private_folder(out)
    if place.resolve().is_relative_to(out.resolve()):
        return f"the device's command and logs were not kept, as {place} would be among the reports"
    failures = (
        describe_failure(vector, run.options.rerun_command(vector.id))
        for vector in run.vectors
        if vector.ran and vector.worst.cause
    )
    notes = run.device.notes if run.device else ()
    details = "\n\n".join([run.options.dut, *notes, *run.misconduct, *run.problems, *failures])
    try:
        run.options.command.keep()
        keep_private({place / RESULTS: encode_run(run), place / _DETAILS: f"{printable(details)}\n".encode()})
    except OSError as error:
        return f"the device's command and logs could not be kept in {place}: {error.strerror}"
    return f"{place / _DETAILS} has the device's command and logs, which the reports leave out"


def _write_allure_page(files: OwnFiles) -> str:
    results, page = files.folder / folder.ALLURE_RESULTS, files.folder / folder.ALLURE_PAGE
    try:
        in_the_way = files.write({folder.ALLURE_PAGE: make_allure_page(results)})
    except NoAllurePage as why:
        return f"{results}; {why}"
    return f"{results}; {page} is not the suite's to replace" if in_the_way else str(page)
