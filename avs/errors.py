"""The error that users are shown without a traceback."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InputError(Exception):
    """Something that the user gave us is wrong, so the run cannot be made."""

    @classmethod
    def in_file(cls, path: Path, line: int | None, cause: str) -> "InputError":
        return cls(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


def own_failure(error: Exception) -> str:
    """What to say of an exception that nothing expected."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    return f"the suite itself failed, which says nothing of the device: {type(error).__name__}: {error} (at {place})"


def check_can_write_in(folder: Path) -> None:
    """Refuse, before any work is done, a folder that could not be made or written. Makes nothing."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise InputError(f"cannot write reports to {folder}: {nearest} is protected, or is not a folder")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn a failure to write into an `InputError` that names the place."""
    try:
        yield
    except OSError as error:
        raise InputError.in_file(path, None, f"cannot be written: {error.strerror}") from None
