"""The error that users are shown without a traceback."""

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


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn a failure to write into an `InputError` that names the place."""
    try:
        yield
    except OSError as error:
        raise InputError.in_file(path, None, f"cannot be written: {error.strerror}") from None
