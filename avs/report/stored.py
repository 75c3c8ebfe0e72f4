"""`results.json`: a run as it is stored, and read back."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from avs.errors import InputError
from avs.results import Run, digest_of

RESULTS, EARLIER_RESULTS, SUMMARY = "results.json", "earlier-results.json", "summary.json"
CHANGED = "the stored results were changed after the run"
_CHECKSUM = "checksum"
_RELEASE_WITHOUT_CHECKSUM = "0.1.0"


def encode_run(run: Run) -> bytes:
    fields = msgspec.json.decode(msgspec.json.encode(run, order="deterministic"))
    return msgspec.json.encode(fields | {_CHECKSUM: _checksum(fields)})


def read_run(path: Path) -> Run:
    """The results stored in a run's folder, which one of its files may stand for."""
    file = results_file(path)
    if file.name == RESULTS and not file.exists() and (earlier := file.with_name(EARLIER_RESULTS)).exists():
        raise InputError(f"the last run in {file.parent} has not finished; for the one before it, give {earlier}")
    try:
        source = file.read_bytes()
        run, fields = msgspec.json.decode(source, type=Run), msgspec.json.decode(source)
    except OSError as error:
        raise InputError.in_file(file, None, f"no results of a run can be read here: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError.in_file(file, None, f"not the results of a run, or damaged: {error}") from None
    checksum = fields.pop(_CHECKSUM, None)
    if checksum == _checksum(fields) or (checksum is None and run.suite.version == _RELEASE_WITHOUT_CHECKSUM):
        return run
    return replace(run, problems=list(dict.fromkeys([CHANGED, *run.problems])))


def read_last_finished_run(folder: Path) -> Run:
    earlier = folder / EARLIER_RESULTS
    return read_run(earlier if earlier.exists() and not (folder / RESULTS).exists() else folder)


def results_file(path: Path) -> Path:
    return path / RESULTS if path.is_dir() else path.with_name(RESULTS) if path.name == SUMMARY else path


def is_intact(file: Path) -> bool:
    """Whether a file is results just as a run stored them, wherever it has been since."""
    try:
        fields = msgspec.json.decode(file.read_bytes(), type=dict[str, Any])
    except (OSError, ValueError, RecursionError):
        return False
    return bool(fields.pop(_CHECKSUM, None) == _checksum(fields))


def _checksum(fields: dict[str, Any]) -> str:
    """Of the values, not of their layout. It shows an edit or a loss; it is no signature."""
    return digest_of(msgspec.json.encode(fields, order="sorted"))
