"""The check that a command makes of the files it is told to write, before it opens any."""

import os
from itertools import combinations
from pathlib import Path

from avs.errors import InputError, writing_to

STDOUT = Path("-")
_ELF_MAGIC = b"\x7fELF"
_PROGRAM_SUFFIXES = {".elf", ".memh", ".s", ".asm", ".yaml", ".yml"}


def check_outputs(*outputs: Path | None) -> None:
    """Refuse an output that cannot be written, that is a program, or that is another output, by any name."""
    files = [path for path in outputs if path and path != STDOUT]
    for path in files:
        with writing_to(path):
            if _is_program(path):
                raise InputError(f"{path} is a program, and would be overwritten; name another file to write")
            folder = Path(os.path.realpath(path)).parent
            if not (os.access(path, os.W_OK) if path.exists() else folder.is_dir() and os.access(folder, os.W_OK)):
                raise InputError(f"{path}: cannot be written: it is protected, or its folder is missing")
    for one, other in combinations(files, 2):
        if _same_file(one, other):
            raise InputError(f"{one} and {other} are one file, and each output needs its own")


def _is_program(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_ELF_MAGIC)) == _ELF_MAGIC or path.resolve().suffix.lower() in _PROGRAM_SUFFIXES


def _same_file(one: Path, other: Path) -> bool:
    """A terminal or /dev/null can take both."""
    if one.exists() and other.exists():
        return one.is_file() and one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
