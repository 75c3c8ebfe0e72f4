"""What a run will do, settled before any device starts."""

import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from avs.dut_adapters.device import DeviceInfo
from avs.dut_adapters.registry import runs_side_by_side
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.inputs.document import read_source
from avs.inputs.names import is_text
from avs.inputs.target_file import read_target
from avs.options import Options
from avs.report.stored import CHANGED, read_last_finished_run
from avs.results import Waiver, digest_of, digest_of_all
from avs.runner.waivers import read_waivers, waivers_by_vector
from avs.suite.catalog import Entry, load_catalog, select

if TYPE_CHECKING:
    from avs.smoke.choice import Smoke

# A worker takes about a second to start. These are the shares of work that repay it.
_BYTES_PER_MODEL_WORKER = 2_500_000
_VECTORS_PER_DEVICE_WORKER = 16
_MAX_DEFAULT_WORKERS = 16

# So many failures are described in full, shared among the vectors.
_EVIDENCE_PER_RUN, _LEAST_EVIDENCE, _MOST_EVIDENCE = 1000, 2, 50


class RunPlan(Struct, frozen=True, kw_only=True):
    run_id: str
    options: Options
    entries: list[Entry]
    digests: dict[str, str]
    """Of the selected vectors' files, by ID, before any split into shards."""
    sizes: dict[str, int]
    """Of those files, in bytes."""
    waivers: list[Waiver]
    waivers_of: dict[str, list[Waiver]]
    bundled: int
    target: Target
    earlier_device: DeviceInfo | None = None
    """What the device said of itself, before the run was cut short."""
    smoke_target: Target | None = None
    """That for which a smoke run's cases were chosen, if they were before the device was known."""

    def smoke_for(self, target: Target) -> "Smoke | None":
        if not self.options.smoke:
            return None
        from avs.smoke.choice import Smoke

        return Smoke(self.digests, self.smoke_target or target, self.options.profile)

    @property
    def selection(self) -> str:
        return digest_of_all(self.digests.items())

    @property
    def evidence(self) -> int:
        return max(_LEAST_EVIDENCE, min(_MOST_EVIDENCE, _EVIDENCE_PER_RUN // len(self.digests)))

    @property
    def workers(self) -> int:
        """As many as were asked for, or as many as are safe and faster. None at all is a serial run."""
        if not is_text(str(Path.cwd())):  # xdist cannot tell a worker of such a folder.
            return 0
        if self.options.workers is not None:
            return min(self.options.workers, len(self.entries))
        if not runs_side_by_side(self.options.dut):
            return 0
        on_model = self.options.dut == Options().dut
        size = sum(self.sizes[entry.id] for entry in self.entries)
        repaid = size // _BYTES_PER_MODEL_WORKER if on_model else len(self.entries) // _VECTORS_PER_DEVICE_WORKER
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        workers = min(repaid, cores, _MAX_DEFAULT_WORKERS)
        return workers if workers > 1 else 0


def make_plan(options: Options, wanted: Callable[[Entry], bool] | None = None) -> RunPlan:
    """The plan for these options, narrowed to what is `wanted`; or an `InputError`."""
    catalog = load_catalog(options.vectors)
    selected = list(filter(wanted, select(catalog, options.patterns)))
    if options.failed_in:
        failed = _earlier_failures(options, catalog)
        if not (selected := [entry for entry in selected if entry.id in failed]):
            raise InputError(f"nothing to run: no selected vector failed in {options.failed_in}")
    # Dealt out like cards, so that each shard gets its share of the slow families.
    entries = selected[options.shard.number - 1 :: options.shard.total] if options.shard else selected
    if not entries:
        where = f" in shard {options.shard}" if options.shard else ""
        raise InputError(f"nothing to run: no vector is selected{where}")
    digests, sizes = {}, {}
    for entry in selected:
        source = _read_selected(entry)
        digests[entry.id], sizes[entry.id] = digest_of(source), len(source)
    waivers = read_waivers(Path(options.waivers), catalog) if options.waivers else []
    return RunPlan(
        run_id=uuid.uuid4().hex,
        options=options,
        target=read_target(options.target),
        entries=entries,
        digests=digests,
        sizes=sizes,
        waivers=waivers,
        waivers_of=waivers_by_vector(waivers, entries),
        bundled=sum(entry.bundled for entry in catalog),
    )


def _read_selected(entry: Entry) -> bytes:
    try:
        return read_source(entry.path)
    except InputError as error:
        if not entry.bundled:
            raise
        advice = "The suite is incomplete: install it again"
        raise InputError(f"{error}. {advice}") from None


def _earlier_failures(options: Options, catalog: list[Entry]) -> set[str]:
    """Refuses a rerun that would pass only because an option was forgotten."""
    earlier = read_last_finished_run(Path(options.failed_in))
    if CHANGED in earlier.problems:
        raise InputError(f"{options.failed_in}: {CHANGED}, so they do not show what failed")
    failed = {vector.id for vector in earlier.in_profile if vector.status.bad}
    if options.dut == Options().dut != earlier.options.dut:
        raise InputError(f"the run in {options.failed_in} was of {earlier.options.dut!r}; name it again with --dut")
    if lost := failed - {entry.id for entry in catalog}:
        raise InputError(f"{min(lost)} failed in {options.failed_in}; add its folder again with --vectors")
    return failed
