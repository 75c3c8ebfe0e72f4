"""Which vectors there are, and which of them a run selects. No bundled vector is opened here."""

import fnmatch
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

import avs.vectors
from avs.errors import InputError
from avs.inputs.names import at_home, check_name
from avs.suite.index import read_index

BUNDLED = Path(avs.vectors.__file__).resolve().parent
USER_SURFACE = "user"
ONLY_FROM_0_59 = "-0590-"
"""In the ID of each bundled vector that has no case for an earlier release."""
_SUFFIXES = (".yaml", ".yml")


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """A vector's place in the suite."""

    id: str
    surface: str
    instruction: str
    file: str = ""
    """A user's file. A bundled one is wherever this machine has the suite installed."""

    @property
    def bundled(self) -> bool:
        return not self.file

    @property
    def place(self) -> str:
        return self.file or f"{self.surface}/{self.instruction}/{self.id}.yaml"

    @property
    def path(self) -> Path:
        return Path(self.file) if self.file else BUNDLED / self.place


def load_catalog(added: Iterable[str | Path] = ()) -> list[Entry]:
    """The bundled vectors, then those in these files and folders."""
    entries: dict[str, Entry] = {}
    for entry in _bundled():
        if (other := entries.setdefault(entry.id.upper(), entry)) is not entry:
            raise InputError.in_file(entry.path, None, f"duplicate ID {entry.id}: {other.path} has it too")
    files = {file.resolve(): file for path in added for file in _files(at_home(path))}
    for real_path, file in files.items():
        if not real_path.is_relative_to(BUNDLED):
            _add(entries, file)
    return list(entries.values())


def select(entries: Sequence[Entry], patterns: Sequence[str]) -> list[Entry]:
    """The vectors that any pattern names: a mnemonic, a unit, or a glob on IDs. No pattern names them all."""
    chosen: set[Entry] = set()
    for pattern in patterns:
        if not (found := matching(entries, pattern)):
            raise InputError(no_match(entries, pattern))
        chosen.update(found)
    return [entry for entry in entries if entry in chosen or not patterns]


def matching(entries: Sequence[Entry], pattern: str) -> list[Entry]:
    wanted = pattern.strip().upper()
    is_match = re.compile(fnmatch.translate(wanted), re.IGNORECASE).match
    instructions = {wanted, *_instructions_of_unit(entries, wanted)} - {""}
    return [entry for entry in entries if entry.instruction in instructions or is_match(entry.id)]


def _instructions_of_unit(entries: Sequence[Entry], name: str) -> list[str]:
    """The model is slow to import, so it is not asked about a glob, an ID or a mnemonic."""
    if not name.isalpha() or any(entry.instruction == name and entry.bundled for entry in entries):
        return []
    from avs.model.spec import NEWEST
    from avs.model.units import instructions_of

    return instructions_of(name, NEWEST)


def no_match(entries: Sequence[Entry], pattern: str) -> str:
    from difflib import get_close_matches

    from avs.fill.ids import Extent, id_table

    if (row := id_table().get(pattern.strip().upper())) and row.extent is Extent.NONE:
        return f"{row.id} has no vector. {row.reason}"
    if pattern.strip() and matching(entries, f"*{pattern}*"):
        hints = [f"*{pattern}*"]
    else:
        names = {name for entry in entries for name in (entry.id, entry.instruction) if name}
        hints = get_close_matches(pattern[:200].upper(), names, n=1)
    complaint = f"{pattern[:200]!r} matches no vector: a pattern is a mnemonic, a unit, or a glob on IDs"
    return complaint + "".join(f"; try {hint!r}" for hint in hints)


def aspect_of(vector_id: str, instruction: str) -> str:
    """What an ID says after its instruction."""
    after = vector_id.partition(f"-{re.sub('[._]', '-', instruction)}-")[2]
    return (after or re.sub("^PTO-AVS-[A-Z]+-", "", vector_id)).removesuffix("-001")


def bundled_places() -> Iterator[str]:
    """Of the bundled files that are there."""
    for surface in _folders(BUNDLED):
        for folder in _folders(surface.path):
            for name in sorted(os.listdir(folder.path)):  # noqa: PTH208 - a Path per file triples the time.
                if name.endswith(".yaml") and not name.startswith("."):
                    yield f"{surface.name}/{folder.name}/{name}"


def _bundled() -> Iterator[Entry]:
    """A vector that the release lists and that is gone stays in the catalog, to stop any run that selects it."""
    places = {*(each.place for each in read_index(BUNDLED)), *bundled_places()}
    for surface, instruction, name in sorted(place.split("/") for place in places):
        yield Entry(name.removesuffix(".yaml"), surface, instruction)


def _folders(path: Path | str) -> list[os.DirEntry[str]]:
    return sorted((child for child in os.scandir(path) if child.is_dir()), key=lambda child: child.name)


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError.in_file(path, None, "no such file or folder of vectors")
    files = []
    visited = set()
    for folder, children, names in os.walk(path, onerror=_refuse_folder, followlinks=True):
        visited.add(Path(folder).resolve())
        children[:] = sorted(
            name for name in children if name[0] != "." and Path(folder, name).resolve() not in visited
        )
        files += [Path(folder, name) for name in sorted(names) if name.lower().endswith(_SUFFIXES) and name[0] != "."]
    if not files:
        raise InputError.in_file(path, None, "holds no vector: no file in it ends in .yaml or .yml")
    return files


def _refuse_folder(error: OSError) -> None:
    raise InputError.in_file(Path(error.filename), None, f"cannot be read: {error.strerror}")


def _add(entries: dict[str, Entry], file: Path) -> None:
    from avs.inputs.document import Document
    from avs.vector_file.heading import read_heading

    check_name("vectors", str(file))
    heading = read_heading(file)
    if other := entries.get(heading.id.upper()):
        cause = f"duplicate ID {heading.id}: {other.path} has it too"
        raise InputError.in_file(file, Document(file).line(["id"]), cause)
    entries[heading.id.upper()] = Entry(heading.id, USER_SURFACE, heading.instruction.upper(), str(file))
