"""The error that users are shown without a traceback."""

from pathlib import Path


class InputError(Exception):
    """Something that the user gave us is wrong, so the run cannot be made."""

    @classmethod
    def in_file(cls, path: Path, line: int | None, cause: str) -> "InputError":
        return cls(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")
