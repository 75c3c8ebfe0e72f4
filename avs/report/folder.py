"""The folder that a run writes to. It replaces and removes only what a run wrote."""

import re
import uuid
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from avs.errors import InputError
from avs.results import Run

RESULTS, SUMMARY, HISTORY = "results.json", "summary.json", "history.json"
EARLIER_RESULTS = "earlier-results.json"
PAGE, JUNIT, MARKDOWN, BADGE = "report.html", "junit.xml", "summary.md", "badge.svg"
ALLURE_RESULTS, ALLURE_PAGE = "allure-results", "allure.html"

_REPORTS = (
    *(SUMMARY, PAGE, JUNIT, MARKDOWN, BADGE, ALLURE_PAGE),
    *(f"{ALLURE_RESULTS}/{name}" for name in ("categories.json", "environment.properties")),
    *(f"{ALLURE_RESULTS}/history/{name}" for name in ("history.json", "history-trend.json")),
)
_is_allure_file = re.compile(r"avs-[0-9a-f]{32}-(result\.json|attachment\.txt)").fullmatch
_MARK, _LOCK = ".avs", ".avs-lock"
_REMOVALS_AT_ONCE = 16


class ReportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def emptied(self) -> Iterator[None]:
        """Hold the folder against other runs, with its reports removed. The stored results stay until replaced."""
        from filelock import FileLock

        try:
            self._claim()
            with FileLock(self.path / _LOCK):
                for name in _REPORTS:
                    (self.path / name).unlink(missing_ok=True)
                remove_files(file for file in (self.path / ALLURE_RESULTS).glob("avs-*") if _is_allure_file(file.name))
                yield
        except OSError as error:
            raise InputError(f"cannot write reports to {self.path}: {error.strerror or error}") from None

    def withdraw(self) -> None:
        """Put an earlier run out of the way, so that a run which never ends cannot be taken for it."""
        with self.emptied(), suppress(FileNotFoundError):
            (self.path / RESULTS).replace(self.path / EARLIER_RESULTS)

    def write(self, name: str, content: str | bytes) -> None:
        """Write a file whole or not at all."""
        draft = self.path / f".{uuid.uuid4().hex}.tmp"
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(self.path / name)
        finally:
            draft.unlink(missing_ok=True)

    def _claim(self) -> None:
        """Refuse a folder in which a report would take the place of someone else's file."""
        mark = self.path / _MARK
        taken = [path for name in (RESULTS, EARLIER_RESULTS, HISTORY, *_REPORTS) if (path := self.path / name).exists()]
        if taken and not mark.exists() and not any(map(_is_ours, taken)):
            raise InputError.in_file(taken[0], None, "a run would replace this file; move it, or choose another --out")
        self.path.mkdir(parents=True, exist_ok=True)
        mark.touch()


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for parent in {name.rpartition("/")[0] for name in files}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def remove_files(files: Iterable[Path]) -> None:
    """Several at a time: on a network or a cloud disk, each of thousands can wait some milliseconds."""
    with ThreadPoolExecutor(_REMOVALS_AT_ONCE) as pool:
        list(pool.map(Path.unlink, files))


def read_run(path: Path) -> Run:
    """The results stored in a run's folder, which one of its files may stand for."""
    file = path / RESULTS if path.is_dir() else path.with_name(RESULTS) if path.name == SUMMARY else path
    if file.name == RESULTS and not file.exists() and (earlier := file.with_name(EARLIER_RESULTS)).exists():
        raise InputError(f"the last run in {file.parent} has not finished; for the one before it, give {earlier}")
    try:
        return msgspec.json.decode(file.read_bytes(), type=Run)
    except OSError as error:
        raise InputError.in_file(file, None, f"no results of a run can be read here: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError.in_file(file, None, f"not the results of a run, or damaged: {error}") from None


def read_last_finished_run(folder: Path) -> Run:
    earlier = folder / EARLIER_RESULTS
    return read_run(earlier if earlier.exists() else folder)


def _is_ours(path: Path) -> bool:
    """A copy of a run's folder often loses its hidden files, so its own files must vouch for it."""
    signs = {RESULTS: b'"avs-results-', SUMMARY: b'"verdict"', HISTORY: b'"avs-history-'}
    return path.name in signs and signs[path.name] in path.read_bytes()
