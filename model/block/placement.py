"""Where in a bundle an instruction may stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.block.sequencer import Bundle, BundleKind
from avs.model.faults import require, required
from avs.model.forms import Edge, Form, Unit
from avs.model.rule import Rule

if TYPE_CHECKING:
    from avs.model.core import Core

_BLOCK = Unit.BLOCK


def admit(bundle: Bundle, form: Form) -> None:
    """What a bundle makes of a word while it is in its header, or after ACRC."""
    if form.unit is not _BLOCK:
        bundle.in_body = True
    if bundle.closing:
        require(form.edge in (Edge.START, Edge.STOP), Rule.ACRC_ENDS_BUNDLE)


def bundle_in_header(core: Core) -> Bundle:
    """The bundle that a header command describes. Unlike `Form.placement`, it follows the field checks."""
    bundle = required(core.sequencer.bundle, Rule.HEADER_IN_BUNDLE)
    require(not bundle.in_body, Rule.HEADER_BEFORE_BODY)
    return bundle


def open_bundle(core: Core) -> Bundle:
    return core.sequencer.bundle or required(None, Rule.INSTRUCTION_IN_BUNDLE)


def system_bundle(core: Core) -> Bundle:
    bundle = open_bundle(core)
    require(bundle.kind is BundleKind.SYSTEM, Rule.IN_SYSTEM_BUNDLE)
    return bundle


def bundle_with_target(core: Core) -> Bundle:
    bundle = open_bundle(core)
    require(bundle.kind.has_target, Rule.BUNDLE_HAS_TARGET)
    return bundle
