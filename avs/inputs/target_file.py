"""Reads what a user claims for a device."""

from pathlib import Path

import msgspec

from avs.dut_adapters.target import SILENT, Target
from avs.inputs.document import Document
from avs.inputs.names import at_home


class _TargetText(Target, frozen=True, forbid_unknown_fields=True):
    """Unlike a hello, a file may not have a key that we do not know."""


def read_target(path: str | None) -> Target:
    """Without a file, nothing is claimed."""
    return Target(**msgspec.structs.asdict(Document(at_home(Path(path))).typed(_TargetText))) if path else SILENT
