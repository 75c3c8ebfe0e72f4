"""The files that a device's command leads to, stamped so that a rebuild under the same command shows."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from avs.host.private import Command

Stamp: TypeAlias = tuple[int, int, int]
_HDL = (".v", ".vh", ".sv", ".svh", ".vhd", ".vhdl")
_CODE = (*_HDL, ".asl", ".dylib", ".f", ".jar", ".js", ".py", ".sh", ".so", ".tcl", ".toml", ".vvp")
_LARGEST_SCRIPT = 2**18
_words_in = re.compile(r"(?<![\w$])[\w./~+-]{1,200}").findall
_imports_in = re.compile(r"(?m)^\s*(?:import|from)\s+(\w+)").findall
_quoted_in = re.compile(r"""["']([\w./~+-]{1,200})["']""").findall


def stamp(file: str) -> Stamp | None:
    """The time of its last change of status cannot be set back, as a copy or a reproducible build sets the other."""
    try:
        status = Path(file).stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def is_code(file: str | Path) -> bool:
    """Any other file may be one that the device writes, such as its log."""
    return str(file).endswith(_CODE) or os.access(file, os.X_OK)


def device_files(command: Command) -> set[str]:
    """Those that the command names, and the code that they name or import in turn, by their real paths."""
    argument = command.dut.partition(":")[2]
    words = [argument, *command.options.values()]
    with suppress(ValueError):
        words += shlex.split(argument)
    words += [part for word in words for part in re.split(r"[\s:=,]", word)]
    waiting = [*_named(words, Path()), *_programs(words), *_modules(words, [str(Path.cwd()), *sys.path])]
    found: set[Path] = set()
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            found.add(path)
            with suppress(OSError):
                waiting += filter(is_code, _brought_by(path))
    packages = [path.parent for path in found if path.name == "__init__.py"]
    return {str(file) for file in chain(found, *(package.rglob("*.py") for package in packages))}


def _brought_by(file: Path) -> Iterator[Path]:
    if not is_code(file) or file.suffix in _HDL or ".so" in file.suffixes:
        return
    with file.open("rb") as stream:
        content = stream.read(_LARGEST_SCRIPT)
    if b"\0" in content:
        yield from file.parent.glob("*.so")
        return
    text, folders = content.decode(errors="replace"), [str(file.parent), str(Path.cwd())]
    if file.suffix == ".py" or "python" in text.partition("\n")[0]:
        yield from _modules(_imports_in(text), folders)
        words = _quoted_in(text)
    else:
        words = _words_in(text)
        yield from _programs(words)
        yield from _modules(words, folders)
    # What follows a variable or a command, as in `$HERE/build/sim`, is most likely beside the script.
    words += [word.lstrip("/") for word in words] + re.findall(r"\$\w+/([\w./+-]+)", text)
    for folder in folders:
        yield from _named(words, Path(folder))


def _named(words: Iterable[str], folder: Path) -> Iterator[Path]:
    """A folder stands for the headers that a design may include from it."""
    for path in {folder / os.path.expanduser(word) for word in words if word}:  # noqa: PTH111 - it never raises.
        with suppress(OSError):
            yield from path.glob("*.*vh") if path.is_dir() else filter(Path.is_file, [path])


def _programs(words: Iterable[str]) -> Iterator[Path]:
    return map(Path, filter(None, map(shutil.which, set(words))))


def _modules(words: Iterable[str], folders: list[str]) -> Iterator[Path]:
    """Nothing is imported. A package's `__init__.py` stands for all of it."""
    names = filter(str.isidentifier, {word.partition(".")[0] for word in words})
    return (Path(spec.origin) for name in names if (spec := PathFinder.find_spec(name, folders)) and spec.origin)
