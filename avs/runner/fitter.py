"""Fits cases to one device, and probes its tile naming when a case first depends on it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from avs.case import Case
from avs.dut_adapters.device import Mishap, Request
from avs.dut_adapters.target import Target
from avs.fit import Inapplicable, depends_on_naming, fit
from avs.fit.element_types import retyped
from avs.model import Outcome, TileNaming
from avs.runner.guard import Guard
from avs.runner.probe import naming_probes, naming_shown
from avs.runner.support import Support


class Unrun(NamedTuple):
    """A case that needed a probe, on which the device broke down."""

    case: Case
    mishap: Mishap


Fitted: TypeAlias = Case | Inapplicable | Unrun


class Fitter:
    def __init__(self, target: Target, support: Support, guard: Guard) -> None:
        self.target = target
        self.probed: TileNaming | None = None
        """The naming of a device that did not say, once a probe has shown it."""
        self._support, self._guard = support, guard
        types = target.element_types
        self._untried = (retyped(probe, types) if types else probe for probe in naming_probes())

    def fit_all(self, cases: Sequence[Case]) -> list[Fitted]:
        return [Unrun(case, mishap) if (mishap := self._probe_for(case)) else self._fit(case) for case in cases]

    def likely_requests(self, cases: Iterable[Case]) -> Iterator[Request]:
        """For `Device.foresee`, so no probe is run."""
        fitted = (each for each in map(self._fit, cases) if isinstance(each, Case))
        return (case.request("foreseen") for case in fitted if not self._support.obstacle(case))

    def _fit(self, case: Case) -> Case | Inapplicable:
        try:
            fitted = fit(case, self.target)
        except Inapplicable as reason:
            return reason
        if (
            len(fitted.program) > len(case.program)
            and self._support.obstacle(fitted)
            and not self._support.obstacle(case)
        ):
            return Inapplicable("the device has no way to show its system registers and its reservation")
        return fitted

    def _probe_for(self, case: Case) -> Mishap | None:
        """If no probe shows the naming, cases go out with absolute names."""
        if self.target.tile_naming or not depends_on_naming(case) or self._support.obstacle(case):
            return None
        for probe in self._untried:
            for reply in () if self._support.obstacle(probe) else self._guard.run([probe.request("tile-naming")]):
                if isinstance(reply, Mishap):
                    return reply._replace(why=f"on a probe of its tile naming: {reply.why}")
                if isinstance(reply, Outcome) and (naming := naming_shown(reply)):
                    self.probed, self.target = naming, replace(self.target, tile_naming=naming)
                    return None
        return None
