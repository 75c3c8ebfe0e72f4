"""How every tile operation runs when its bundle commits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.tile.header import Attribute, Header, Pad
from avs.model.tile.job import Job
from avs.model.tile.storage import Tile

if TYPE_CHECKING:
    from avs.model.core import Core


def execute(core: Core, header: Header) -> None:
    """Check, compute, and only then publish: the results and the flags appear together or not at all."""
    operation = header.operation
    if operation is None or (header.saw_zero_mask and not header.tiles and not header.shared):
        return
    job = Job(core, header, operation)
    operation.preflight(job)
    results = operation.compute(job, *operation.prepare(job))
    if not isinstance(results, tuple):
        results = () if results is None else (results,)

    pad = job.attributes.pad if Attribute.PAD in operation.attributes else Pad.NULL
    for (number, descriptor), result in zip(job.reserved.items(), results, strict=True):
        core.state.tiles[number] = result if isinstance(result, Tile) else descriptor.filled(result, pad)
    core.raise_flags(job.flags)
