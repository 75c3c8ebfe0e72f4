"""The folder that a run writes to. It replaces and removes only what a run wrote, and only while that is unchanged."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from avs.errors import InputError, check_can_write_in
from avs.host.own_files import OwnFiles
from avs.host.private import PRIVATE, make_private
from avs.report.history import is_history
from avs.report.stored import EARLIER_RESULTS, RESULTS, SUMMARY, is_intact

HISTORY, PAGE, JUNIT, MARKDOWN, BADGE = "history.json", "report.html", "junit.xml", "summary.md", "badge.svg"
ALLURE_RESULTS, ALLURE_PAGE = "allure-results", "allure.html"
RECORD = "avs-reports.sha256"
_LOCK = ".avs-lock"

# Each file that a run writes under a fixed name, with words that any release of the suite has put in it.
_SIGNS = {
    RESULTS: b'"avs-results-',
    EARLIER_RESULTS: b'"avs-results-',
    HISTORY: b'"avs-history-',
    SUMMARY: b'"cases_outside_profile"',
    PAGE: b"Made by pto-avs",
    JUNIT: b'<testsuites name="PTO AVS"',
    MARKDOWN: b"## PTO AVS: ",
    BADGE: b'aria-label="PTO ',
    ALLURE_PAGE: b"llure",
    f"{ALLURE_RESULTS}/categories.json": b"^stale waiver: ",
    f"{ALLURE_RESULTS}/environment.properties": b"Suite=pto-avs",
    f"{ALLURE_RESULTS}/history/history.json": b"{",
    f"{ALLURE_RESULTS}/history/history-trend.json": b"[",
}
_ALLURE_TESTS = f"{ALLURE_RESULTS}/avs-{'[0-9a-f]' * 32}-*"


class ReportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        """What the user should be told of what was done here."""

    def check(self, *, apart_from: Path | None = None) -> None:
        """Refuse a folder that cannot be written, or in which a report would replace another's file. Writes nothing."""
        check_can_write_in(self.path)
        with self._writing():
            files = self._own_files()
            taken = {name for name in _SIGNS if not files.is_free(name)}.difference(self._unrecorded(files))
            if names := sorted(name for name in taken if self.path / name != apart_from):
                raise self.refusal(names[0])

    def refusal(self, name: str) -> InputError:
        cause = "a run would replace this file, which the suite did not write or which has changed since"
        return InputError.in_file(self.path / name, None, f"{cause}; move it, or choose another --out")

    @contextmanager
    def emptied(self) -> Iterator[OwnFiles]:
        """Hold the folder against other runs, with its reports removed and its results put out of the way."""
        from filelock import FileLock

        with self._writing():
            self.path.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path / _LOCK):
                files = self._own_files()
                self._set_aside(self._unrecorded(files))
                files.remove(name for name in files.names if name not in (RESULTS, EARLIER_RESULTS, HISTORY))
                files.rename(RESULTS, EARLIER_RESULTS)
                yield files

    def withdraw(self) -> None:
        """For when a device has started: a run that never ends must not be taken for the one before it."""
        with self.emptied():
            pass

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"cannot write reports to {self.path}: {error.strerror or error}") from None

    def _own_files(self) -> OwnFiles:
        """Results and a history are carried from folder to folder, so they vouch for themselves."""
        files = OwnFiles(self.path, RECORD)
        for name, is_whole in (RESULTS, is_intact), (EARLIER_RESULTS, is_intact), (HISTORY, is_history):
            if not files.is_free(name) and is_whole(self.path / name):
                files.adopt(name)
        return files

    def _unrecorded(self, files: OwnFiles) -> list[str]:
        """The reports in a folder that has no record, as 0.1.0 kept none. Nothing shows that they are unchanged."""
        if (self.path / RECORD).exists():
            return []
        present = (name for name in _SIGNS if (self.path / name).is_file() and not files.is_own(name))
        signed = [name for name in present if _SIGNS[name] in (self.path / name).read_bytes()]
        if not any(name in signed or files.is_own(name) for name in (RESULTS, EARLIER_RESULTS)):
            return []
        return signed + [f"{ALLURE_RESULTS}/{path.name}" for path in self.path.glob(_ALLURE_TESTS)]

    def _set_aside(self, names: list[str]) -> None:
        if names:
            make_private(PRIVATE)
            aside = PRIVATE / Path(tempfile.mkdtemp(prefix="earlier-reports-", dir=PRIVATE)).name
            (aside / ALLURE_RESULTS / "history").mkdir(parents=True)
            for name in reversed(names):  # The results go last, as the others are known by them.
                shutil.move(self.path / name, aside / name)
            self.notes.append(f"moved:   the earlier reports in {self.path}, which had no record, to {aside}")
