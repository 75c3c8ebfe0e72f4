"""Paths and other names that users give."""

import os
import re
from pathlib import Path

from avs.errors import InputError


def at_home(path: str | Path) -> Path:
    """The path with `~` expanded. As in a shell, one that names no user stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser raises.


def is_text(name: str) -> bool:
    """Python stands a surrogate in for a byte that is not UTF-8."""
    return not re.search("[\0\ud800-\udfff]", name)


def check_name(option: str, text: str) -> None:
    """Refuse what no report or system call can hold."""
    if not is_text(text):
        raise InputError(f"bad value for {option}: {text[:200]!r} is not UTF-8 text, or holds a NUL")
