"""A folder in which the suite replaces and removes only what it wrote there, and only while that is unchanged."""

import os
import re
import uuid
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

_REMOVALS_AT_ONCE = 16


class OwnFiles:
    """What was written is listed in the folder's file named `record`, in the format of `sha256sum`."""

    def __init__(self, folder: Path, record: str) -> None:
        self.folder = folder
        self._record = folder / record
        self._digests: dict[str, str] = {}
        with suppress(FileNotFoundError):
            lines = re.findall(r"(?m)^(\w{64})  (\w.*)$", self._record.read_text("utf-8", errors="replace"))
            self._digests = {name: digest for digest, name in lines if ".." not in name.split("/")}

    @property
    def names(self) -> list[str]:
        return list(self._digests)

    def is_own(self, name: str) -> bool:
        path = self.folder / name
        return name in self._digests and _is_plain(path) and _digest(path.read_bytes()) == self._digests[name]

    def is_free(self, name: str) -> bool:
        """Whether nothing is lost by writing there. A full disk or a killed run can leave an empty file."""
        path = self.folder / name
        return not os.path.lexists(path) or (_is_plain(path) and not path.stat().st_size) or self.is_own(name)

    def adopt(self, name: str) -> None:
        """Take as the suite's own a file whose content shows that it is."""
        self._digests[name] = _digest((self.folder / name).read_bytes())

    def write(self, files: Mapping[str, bytes]) -> list[str]:
        """Write each file whose place is free. Returns the names of the others."""
        self.remove(name for name in files if name in self._digests)
        free = {name: content for name, content in files.items() if self.is_free(name)}
        for parent in {"", *(name.rpartition("/")[0] for name in free)}:
            (self.folder / parent).mkdir(parents=True, exist_ok=True)
        # The record goes first, so that a run which dies here leaves no file that the next would not know.
        self._digests |= {name: _digest(content) for name, content in free.items()}
        self._save()
        for name, content in free.items():
            write_whole(self.folder / name, content)
        return [name for name in files if name not in free]

    def rename(self, name: str, new_name: str) -> None:
        if self.is_own(name) and self.is_free(new_name):
            self.remove([new_name])
            self._digests[new_name] = self._digests[name]
            self._save()
            (self.folder / name).replace(self.folder / new_name)

    def remove(self, names: Iterable[str]) -> None:
        names = list(names)
        remove_files([self.folder / name for name in names if self.is_own(name)])
        for name in names:
            self._digests.pop(name, None)

    def _save(self) -> None:
        write_whole(
            self._record, "".join(f"{self._digests[name]}  {name}\n" for name in sorted(self._digests)).encode()
        )


def write_whole(path: Path, content: bytes) -> None:
    """Write a file whole or not at all."""
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def remove_files(files: Iterable[Path]) -> None:
    """Several at a time: on a network or a cloud disk, each of thousands can wait some milliseconds."""
    with ThreadPoolExecutor(_REMOVALS_AT_ONCE) as pool:
        list(pool.map(Path.unlink, files))


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
