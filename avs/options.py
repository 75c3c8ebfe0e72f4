"""What a run is asked to do, from the command line laid over a config file."""

import re
import shlex
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from avs.errors import InputError
from avs.host.private import Command
from avs.inputs.names import at_home, check_name

if TYPE_CHECKING:
    from avs.case import Case

CONFIG_NAMES = "avs.yaml", "avs.yml"
MAX_TIMEOUT = 1_000_000
MAX_WORKERS = 1024
MAX_FAILURES = 1_000_000
SMOKE_GOAL = 0.9
"""The share of its bins that a smoke run reaches."""
_RERUN = "rerun"


class Profile(StrEnum):
    FULL = "full"
    PORTABLE = "portable"

    @classmethod
    def _missing_(cls, value: object) -> "Profile | None":
        return cls.__members__.get(str(value).upper())

    def includes(self, case: "Case") -> bool:
        return self is Profile.FULL or case.portable


class Shard(NamedTuple):
    number: int
    total: int

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise InputError(f"--shard {text[:40]!r}: write I/N with I from 1 to N, such as 1/4")
        return cls(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"


class Config(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The keys of a config file. docs/running.md describes each."""

    patterns: tuple[str, ...] = ()
    dut: str = "model"
    dut_options: dict[str, str] = {}
    target: str = ""
    timeout: Annotated[float, Meta(gt=0, le=MAX_TIMEOUT)] = 60.0
    profile: Profile = Profile.FULL
    vectors: tuple[str, ...] = ()
    waivers: str = ""
    out: str = "reports"
    workers: Annotated[int, Meta(ge=0, le=MAX_WORKERS)] | None = None
    allure_html: bool = True
    publish_details: bool = False

    @property
    def command(self) -> Command:
        return Command(self.dut, self.dut_options)


class Options(Config, frozen=True, kw_only=True):
    shard: Shard | None = None
    failed_in: str = ""
    """The folder of an earlier run, to run only what failed there."""
    config: str = ""
    smoke: bool = False
    max_failures: Annotated[int, Meta(ge=1, le=MAX_FAILURES)] | None = None

    def rerun_command(self, vector_id: str) -> str:
        """The command that runs one vector again, without replacing this run's reports."""
        if self.command.kind == "results":
            words = ["avs", "grade", self.dut.partition(":")[2], vector_id, "--again"]
            words += ["--name", self.dut_options["name"]] if "name" in self.dut_options else []
            words += self._spelt("config", "waivers")
        else:
            words = ["avs", "run", vector_id, *self._spelt("config", "dut", "target", "timeout", "profile", "waivers")]
            for key, value in self.dut_options.items():
                words += ["--dut-option", f"{key}={value}"]
            for path in self.vectors:
                words += ["--vectors", path]
        return shlex.join([*words, "--out", self.out if Path(self.out).name == _RERUN else str(Path(self.out, _RERUN))])

    def _spelt(self, *names: str) -> Iterator[str]:
        for name in names:
            # Where there is a config file, a default may have overridden it.
            if (value := getattr(self, name)) and (self.config or value != getattr(Options(), name)):
                yield from (f"--{name}", f"{value:g}" if isinstance(value, float) else value)


def resolve_options(config: str | None = None, failed: bool = False, **given: Any) -> Options:
    """The options, from those on a command line by their field names. None or an empty list is one not given."""
    given = {name: value for name, value in given.items() if value not in (None, (), [])}
    given["config"] = config or _find_config()
    configured = _read_config(Path(given["config"])) if given["config"] else Config()
    if failed:
        given["failed_in"] = given.get("out", configured.out)
        given["out"] = str(Path(given["failed_in"], _RERUN))
        given["smoke"] = False  # Among fewer vectors it would choose other cases, and might spare those that failed.
    # A config file's device options are for its own device.
    inherited = configured.dut_options if given.get("dut", configured.dut) == configured.dut else {}
    given["dut_options"] = inherited | dict(map(_key_and_value, given.get("dut_options", ())))
    if "shard" in given:
        given["shard"] = Shard.parse(given["shard"])
    try:
        options = msgspec.convert(msgspec.structs.asdict(configured) | given, Options, strict=False)
    except msgspec.ValidationError as error:
        cause, _, name = str(error).replace("`", "").partition(" - at $.")
        raise InputError(f"bad value for {name}: {cause}") from None
    _check_names(options)
    command = options.command.recalled(configured.command)
    return replace(options, dut=command.dut, dut_options=command.options)


def _check_names(options: Options) -> None:
    for option, value in msgspec.structs.asdict(options).items():
        for part in _parts(value):
            check_name(option, str(part))
            if part == "" and option in ("out", "vectors"):  # A script's variable that was never set, most likely.
                raise InputError(f"bad value for {option}: it is empty; for the working folder, write a dot")


def _parts(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return list(value) if isinstance(value, tuple) else [value]


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise InputError(f"--dut-option {text[:40]!r}: write KEY=VALUE")
    return key.lower(), value


def _find_config() -> str:
    names = [name for name in CONFIG_NAMES if Path(name).exists()]
    if len(names) > 1:
        raise InputError(f"both {' and '.join(names)} are here: remove one, or name one with --config")
    return names[0] if names else ""


def _read_config(file: Path) -> Config:
    from avs.inputs.document import Document

    config = Document(file).typed(Config)

    def beside_config(path: str) -> str:
        return path and str(file.parent / at_home(path))

    vectors = tuple(map(beside_config, config.vectors))
    return replace(
        config,
        vectors=vectors,
        target=beside_config(config.target),
        waivers=beside_config(config.waivers),
        out=beside_config(config.out),
    )
