"""One process's share of a run: it opens the device once, and runs the vectors that it is handed."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from avs.case import Case, Vector
from avs.dut_adapters.device import DeviceInfo, describe_error
from avs.dut_adapters.registry import open_device
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.fit import in_types
from avs.inputs.document import read_source
from avs.model import TileNaming
from avs.results import CaseResult, Cause, Status, VectorResult, digest_of
from avs.runner.bench import Bench, device_settings
from avs.runner.plan import RunPlan
from avs.runner.waivers import apply_waivers
from avs.suite.catalog import Entry
from avs.vector_file.read import read_vector

if TYPE_CHECKING:
    from avs.runner.sampler import Sampler
    from avs.smoke.choice import Smoke


class Delivery(Struct, omit_defaults=True):
    """All that a worker reports of one vector."""

    result: VectorResult
    device: DeviceInfo | None = None
    stop: str = ""
    """Why the run cannot go on."""
    probed_naming: TileNaming | None = None


def unjudged(entry: Entry, cause: Cause, message: str) -> VectorResult:
    """The result of a vector whose cases have no results."""
    problem = CaseResult("the whole vector", Status.ERROR, cause, message)
    return VectorResult(entry.id, entry.surface, entry.instruction, problem=problem)


class Worker:
    """`sources` holds, by ID, the files that this machine may not have."""

    def __init__(self, plan: RunPlan, sources: dict[str, bytes] | None = None) -> None:
        self._plan = plan
        self._sources = sources or {}
        self._bench: Bench | None = None
        self._sampling: Sampler | None = None
        self._smoke: Smoke | None = None
        self._stop = ""

    @property
    def has_tried_to_start(self) -> bool:
        return bool(self._bench or self._stop)

    def start(self) -> bool:
        """Open the device, unless that has been tried. Returns whether it has only now started."""
        if self.has_tried_to_start:
            return False
        try:
            self._bench = self._open()
        except (Exception, SystemExit) as error:
            self._stop = f"the device did not start: {describe_error(error)}"
        else:
            self._smoke = self._plan.smoke_for(self._bench.info)
            if self._plan.earlier_device not in (None, self._bench.info):
                self._stop = "the run cannot be resumed, as the device now describes itself differently"
        return not self._stop

    def run(self, entry: Entry) -> Delivery:
        self.start()
        try:
            vector, is_thinned = self._read(entry)
        except InputError as error:
            return Delivery(unjudged(entry, Cause.BAD_VECTOR, str(error)))
        if self._stop or not (bench := self._bench):
            return Delivery(unjudged(entry, Cause.NOT_RUN, "the device did not start"), stop=self._stop)
        bench.device.foresee(bench.fitter.likely_requests(self._cases_after(entry)))
        cases = tuple(in_types(case, bench.info, vector.instruction) for case in vector.cases)
        vector = dataclasses.replace(vector, cases=cases)
        result = replace(
            bench.run_vector(vector),
            surface=entry.surface,
            instruction=entry.instruction,
            digest=self._plan.digests[entry.id],
            thinned=is_thinned,
        )
        if self._smoke:
            result.sample = self._smoke.credit(result, vector)
        elif entry.bundled and (sampler := self._sampler(bench.info)):
            result.sample = sampler.sample(vector, result)
        return Delivery(
            apply_waivers(result, self._plan.waivers_of.get(entry.id, ())),
            bench.info,
            bench.given_up,
            bench.fitter.probed,
        )

    def close(self) -> str:
        """Close the device. Returns what went wrong, if anything did."""
        bench, self._bench = self._bench, None
        try:
            if bench:
                bench.device.close()
        except (Exception, SystemExit) as error:
            return f"the device failed outside the cases: {describe_error(error)}"
        return ""

    def _sampler(self, target: Target) -> "Sampler | None":
        """Only a run that could bear out a claim pays for sampling."""
        if (
            not self._sampling
            and target.is_scoped
            and (target.units or target.types or target.survey or not self._plan.options.patterns)
        ):
            from avs.runner.sampler import Sampler

            self._sampling = Sampler(target)
        return self._sampling

    def _cases_after(self, entry: Entry) -> Iterator[Case]:
        """Vectors are handed out in the plan's order, many at a time, so these are likely to come next."""
        entries = self._plan.entries
        for later in entries[entries.index(entry) + 1 :]:
            with suppress(InputError):
                yield from filter(self._plan.options.profile.includes, self._read(later)[0].cases)

    def _read(self, entry: Entry) -> tuple[Vector, bool]:
        """As much of a vector as the run takes, and whether that is less than all."""
        if self._smoke and self._smoke.spares(entry.id):
            return Vector(entry.id, "", ()), True
        vector = read_vector(entry.path, self._source(entry))
        if vector.id != entry.id:
            raise InputError.in_file(entry.path, None, f"its ID is {vector.id}, which is not the file's name")
        part = self._smoke.part_of(vector) if self._smoke else vector
        return part, len(part.cases) < len(vector.cases)

    def _source(self, entry: Entry) -> bytes:
        source = self._sources.get(entry.id) or read_source(entry.path)
        if digest_of(source) != self._plan.digests[entry.id]:
            raise InputError.in_file(entry.path, None, "it changed during the run, or a worker has another version")
        return source

    def _open(self) -> Bench:
        options = self._plan.options
        settings = device_settings(options, self._plan.run_id, self._plan.target)
        return Bench(open_device(options.dut, settings), options.profile, self._plan.evidence, self._plan.target)
