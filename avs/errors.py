"""The error that users are shown without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class InputError(Exception):
    """Something that the user gave us is wrong, so the run cannot be made."""

    @classmethod
    def in_file(cls, path: Path, line: int | None, cause: str) -> "InputError":
        return cls(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turn a failure to write into an `InputError` that names the place."""
    try:
        yield
    except OSError as error:
        raise InputError.in_file(path, None, f"cannot be written: {error.strerror}") from None
