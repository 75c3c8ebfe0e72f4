"""The statuses of the last runs that wrote to a folder, which Allure shows as history and trend."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

import msgspec

from avs.report.allure import ALLURE_STATUS, history_id
from avs.report.verdict import Assessment
from avs.results import Status

_RUNS_KEPT = 10


class PastRun(msgspec.Struct):
    started: datetime
    statuses: dict[str, Status]


class _History(msgspec.Struct, tag_field="format", tag="avs-history-1"):
    runs: list[PastRun]
    """Newest first."""


def read_history(path: Path, apart_from: datetime) -> list[PastRun]:
    """The runs but the one that started then."""
    return [run for run in _read(path) if run.started != apart_from]


def is_history(path: Path) -> bool:
    return bool(_read(path))


def render_history(assessment: Assessment, past: Sequence[PastRun]) -> bytes:
    latest = PastRun(assessment.run.started, {vector.id: vector.status for vector in assessment.vectors})
    return msgspec.json.encode(_History([latest, *past][:_RUNS_KEPT]))


def allure_history(past: Sequence[PastRun]) -> dict[str, bytes]:
    """The files that Allure would have left in the `history` folder of its last report."""
    items = defaultdict(list)
    for run in past:
        start = int(run.started.timestamp() * 1000)
        time = {"start": start, "stop": start, "duration": 0}
        as_item = {
            status: {"uid": f"{start:x}", "status": name, "time": time} for status, name in ALLURE_STATUS.items()
        }
        for vector_id, status in run.statuses.items():
            items[vector_id].append((status, as_item[status]))
    tests = {
        history_id(vector_id): {"statistic": _statistic(s for s, _ in pairs), "items": [item for _, item in pairs]}
        for vector_id, pairs in items.items()
    }
    trend = [{"data": _statistic(run.statuses.values())} for run in past]
    return {
        "history/history.json": msgspec.json.encode(tests),
        "history/history-trend.json": msgspec.json.encode(trend),
    }


def _read(path: Path) -> list[PastRun]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_History).runs
    except (OSError, ValueError, RecursionError):
        return []


def _statistic(statuses: Iterable[Status]) -> dict[str, int]:
    counts = Counter([ALLURE_STATUS[status] for status in statuses])
    return {name: counts[name] for name in (*ALLURE_STATUS.values(), "unknown")} | {"total": counts.total()}
