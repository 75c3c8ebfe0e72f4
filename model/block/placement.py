"""Where in a bundle an instruction may stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from avs.model.forms import Form

if TYPE_CHECKING:
    from avs.model.core import Core


def admit(core: Core, form: Form) -> None:
    if form.placement:
        form.placement(core)
