"""The file that says what to build and how to drive it."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

OPTIONS = ("simulator", "waves", "build_dir")
"""The keys that `--dut-option` may set."""


class Design(Struct, forbid_unknown_fields=True, frozen=True):
    """The keys of a design file, which docs/rtl.md describes. Paths are relative to `folder`."""

    folder: str
    top: str
    sources: Annotated[list[str], Meta(min_length=1)]
    driver: Annotated[str, Meta(pattern=r"^[\w.]+:\w+$")]
    simulator: str = "icarus"
    includes: list[str] = []
    defines: dict[str, str | int] = {}
    parameters: dict[str, str | int] = {}
    build_args: dict[str, list[str]] = {}
    run_args: dict[str, list[str]] = {}
    plusargs: dict[str, list[str]] = {}
    timescale: tuple[str, str] = ("1ns", "1ps")
    case_limit_ns: Annotated[int, Meta(gt=0)] | None = None
    waves: bool = False
    build_dir: str = "sim_build"

    def path(self, relative: str) -> Path:
        return Path(self.folder, relative)


def read_design(path: Path, options: Mapping[str, str]) -> Design:
    """Raises `OSError` or a `ValueError` that names the cause."""
    keys = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    design = msgspec.convert({**keys, **options, "folder": str(path.resolve().parent)}, Design, strict=False)
    if missing := [source for source in design.sources if not design.path(source).is_file()]:
        raise ValueError(f"the source {design.path(missing[0])} is not a file")
    return replace(design, simulator=design.simulator.lower())
