"""What `avs export` says of the programs that it has written, for people, for scripts and for `avs grade`."""

from pathlib import Path

import msgspec
from msgspec import Struct

from avs.dut_adapters.device import DeviceUnavailableError
from avs.dut_adapters.elf.listing import Listing
from avs.dut_adapters.target import Target
from avs.model import TileNaming

MANIFEST = "manifest.json"


class ExportedCase(Struct, omit_defaults=True):
    vector: str
    name: str
    ill_formed: bool = False


class ExportedProgram(Struct, kw_only=True):
    name: str
    """Of its files, without `.elf`, `.expected` or `.result`."""
    tile_naming: TileNaming | None
    """None if it has no tiles."""
    result_address: int
    result_size: int
    stop: int
    instructions: int
    """How many it executes on the model."""
    cases: list[ExportedCase]
    """In the order in which they run. A self-checking program numbers them from 1."""
    listing: Listing


class Manifest(Struct, kw_only=True, tag_field="format", tag="avs-programs-2"):
    suite_version: str
    selection: str
    """A digest of the vectors."""
    patterns: tuple[str, ...]
    vectors: tuple[str, ...]
    profile: str
    target: Target
    smoke: Target | None = None
    """If the cases are those of a smoke run, the target for which they were chosen."""
    options: dict[str, str]
    self_checking: bool
    batch: str
    unseen: tuple[str, ...]
    programs: list[ExportedProgram]
    unsupported: dict[str, dict[str, str]]
    """Reasons, by vector and case."""
    refusals: dict[TileNaming, dict[str, str]]
    """Those that lowering gave, by fingerprint."""


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        return msgspec.json.decode(path.read_bytes(), type=Manifest)
    except OSError as error:
        raise DeviceUnavailableError(f"{path}: {error.strerror}; name a folder that `avs export` wrote") from None
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise DeviceUnavailableError(
            f"{path}: not a manifest that this version of `avs export` wrote: {error}"
        ) from None


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """A program to a line. Within a string, JSON would escape the quotes that are looked for."""
    text = msgspec.json.encode(manifest).replace(b'{"name":', b'\n{"name":')
    (folder / MANIFEST).write_bytes(text + b"\n")
