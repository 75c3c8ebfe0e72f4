"""Where in a bundle an instruction may stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.block.sequencer import Bundle
from avs.model.faults import FaultCode, require, required
from avs.model.forms import Form, Unit

if TYPE_CHECKING:
    from avs.model.core import Core


def admit(core: Core, form: Form) -> None:
    if form.unit is not Unit.BLOCK and (bundle := core.sequencer.bundle):
        bundle.in_body = True
    if form.placement:
        form.placement(core)


def bundle_in_header(core: Core) -> Bundle:
    """The bundle that a header command describes. Unlike `Form.placement`, it follows the field checks."""
    bundle = required(core.sequencer.bundle, FaultCode.BUNDLE_CONTROL, "a header command is inside a bundle")
    require(not bundle.in_body, FaultCode.BUNDLE_CONTROL, "a header command comes before the bundle's body")
    return bundle
