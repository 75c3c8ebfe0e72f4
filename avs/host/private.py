"""The place for what reports leave out, and the stand-in that they give for a device's command.

Any part of a command may be a secret, so nothing here guesses which part is.
"""

import hashlib
import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from avs.errors import InputError
from avs.host.own_files import write_whole

PRIVATE = Path(".avs-private")
"""In the working folder, and so outside the folder of reports."""
_STAND_IN = "private:"
_OPEN_KINDS = "model", "bug", "results"
"""They are given nothing but names that the reports show anyway."""


class Command(NamedTuple):
    """How a device is started."""

    dut: str
    options: dict[str, str]

    @property
    def kind(self) -> str:
        return self.dut.partition(":")[0].strip().lower()

    @property
    def is_open(self) -> bool:
        return self.kind in _OPEN_KINDS

    @property
    def is_stand_in(self) -> bool:
        return self.dut.startswith(_STAND_IN)

    def stand_in(self, *, started: bool = True) -> str:
        """Such as `private:exec:my-sim@DIGEST`. Only a first word that has started is known to name a program."""
        name = ":".join(filter(None, [self.kind, self._program()])) if started else ""
        return f"{_STAND_IN}{name}@{self.digest}"

    @property
    def digest(self) -> str:
        if self.is_stand_in:
            return self.dut.rpartition("@")[2]
        return _slow_digest(msgspec.json.encode(self, order="sorted"))

    def keep(self) -> None:
        """Let its stand-in be given to `--dut` in this working folder."""
        keep_private({_file_of(self): msgspec.json.encode(self)})

    def recalled(self, configured: "Command") -> "Command":
        """The command that this one stands in for, if it does, with this one's options laid over its own."""
        if not self.is_stand_in:
            return self
        known = configured
        with suppress(OSError, ValueError):
            known = msgspec.json.decode(_file_of(self).read_bytes(), type=Command)
        if known.digest != self.digest:
            raise InputError(
                f"--dut {self.dut[:200]!r} stands for a command that was kept out of the reports, and that was not"
                " run in this working folder; give the device's own command in its place"
            )
        return Command(known.dut, known.options | self.options)

    def _program(self) -> str:
        argument = self.dut.partition(":")[2]
        if self.kind in ("exec", "elf"):
            words = shlex.shlex(argument, posix=True)
            words.whitespace_split, words.commenters = True, ""
            return Path(words.get_token() or "").name
        return Path(argument.partition(":")[0].strip()).name if self.kind in ("python", "cocotb") else ""


def private_folder(out: Path) -> Path:
    """For the runs that write their reports to `out`."""
    real = out.resolve()
    return PRIVATE / f"{real.name:.40}-{hashlib.sha256(os.fsencode(real)).hexdigest()[:8]}"


def make_private(folder: Path) -> None:
    """Make a folder in the private place, which Git and other users are kept out of."""
    PRIVATE.mkdir(mode=0o700, exist_ok=True)
    write_whole(PRIVATE / ".gitignore", b"*\n")
    folder.mkdir(parents=True, exist_ok=True)


def keep_private(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        make_private(path.parent)
        write_whole(path, content)


def _file_of(command: Command) -> Path:
    return PRIVATE / "commands" / f"{Path(command.digest).name}.json"


@cache
def _slow_digest(command: bytes) -> str:
    """Shards on different machines must agree on it, so it can have no secret salt. Each guess is made dear instead."""
    return hashlib.scrypt(command, salt=b"pto-avs command", n=2**15, r=8, p=1, maxmem=2**26, dklen=8).hex()
