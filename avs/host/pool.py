"""A pool of processes that ends with the command that made it."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

from avs.host.interrupts import Interrupts

_Result = TypeVar("_Result")
_interrupts = Interrupts()
"""Those of a pool's process. It is interrupted only within a task, since half a result would hang the pool."""


class Pool(ProcessPoolExecutor):
    """An error or an interrupt ends the tasks that have begun, and drops the others."""

    def __init__(self, processes: int | None = None) -> None:
        super().__init__(processes, initializer=_start_process)

    def submit(self, task: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        return super().submit(_run, task, *args, **kwargs)

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        for child in multiprocessing.active_children() if failure else ():
            child.terminate()
        self.shutdown(cancel_futures=bool(failure))


def _start_process() -> None:
    _interrupts.hold()
    _interrupts.catch()


def _run(task: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> _Result:
    with _interrupts.let_through():
        return task(*args, **kwargs)
