"""Where in a bundle an instruction may stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.block.sequencer import Bundle, BundleKind
from avs.model.faults import FaultCode, require, required
from avs.model.forms import Form, Unit

if TYPE_CHECKING:
    from avs.model.core import Core


def admit(core: Core, form: Form) -> None:
    if bundle := core.sequencer.bundle:
        if form.unit is not Unit.BLOCK:
            bundle.in_body = True
        if bundle.closing:
            is_boundary = "BSTART" in form.mnemonic or "BSTOP" in form.mnemonic
            require(is_boundary, FaultCode.BUNDLE_CONTROL, "only the bundle's end follows ACRC")
    if form.placement:
        form.placement(core)


def bundle_in_header(core: Core) -> Bundle:
    """The bundle that a header command describes. Unlike `Form.placement`, it follows the field checks."""
    bundle = required(core.sequencer.bundle, FaultCode.BUNDLE_CONTROL, "a header command is inside a bundle")
    require(not bundle.in_body, FaultCode.BUNDLE_CONTROL, "a header command comes before the bundle's body")
    return bundle


def open_bundle(core: Core) -> Bundle:
    return required(core.sequencer.bundle, FaultCode.BUNDLE_CONTROL, "the instruction is inside a bundle")


def system_bundle(core: Core) -> Bundle:
    bundle = open_bundle(core)
    require(bundle.kind is BundleKind.SYSTEM, FaultCode.BUNDLE_CONTROL, "a system instruction is in a system bundle")
    return bundle


def bundle_with_target(core: Core) -> Bundle:
    bundle = open_bundle(core)
    require(bundle.kind.has_target, FaultCode.BUNDLE_CONTROL, "only a standard or a floating bundle has a target")
    return bundle
