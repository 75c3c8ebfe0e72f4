"""`avs fuzz`."""

import multiprocessing
import os
import shlex
import sys
import uuid
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from math import ceil
from pathlib import Path
from typing import Any

import click

from avs.cli import shared
from avs.dut_adapters.device import DeviceError
from avs.dut_adapters.registry import runs_side_by_side
from avs.errors import InputError, check_can_write_in, writing_to
from avs.fuzz.findings import save
from avs.fuzz.hunt import Campaign, Haul, hunt
from avs.fuzz.lanes import BATCH
from avs.fuzz.stimulus import plans_by_instruction
from avs.host.interrupts import Interrupts, ignore_interrupts
from avs.options import Options, resolve_options
from avs.results import Status
from avs.suite.catalog import load_catalog, select
from avs.text.printable import printable

DEFAULT_COUNT = 20_000


@click.command("fuzz")
@shared.patterns
@shared.dut
@shared.dut_options
@shared.target
@click.option("--count", type=click.IntRange(1), metavar="N", help=f"How many cases.  [default: {DEFAULT_COUNT}]")
@click.option("--time", "seconds", type=click.FloatRange(0, min_open=True), metavar="S", help="Stop after this long.")
@shared.seed
@shared.profile
@click.option("--out", metavar="DIR", help="Findings go to DIR/fuzz.  [default: reports]")
@shared.timeout
@shared.processes
@shared.config
def command(count: int | None, seconds: float | None, seed: int, processes: int | None, **given: Any) -> None:
    """Run random cases on a device and on the model, and save each kind of difference as a small vector."""
    options = resolve_options(**given)
    check_can_write_in(Path(options.out, "fuzz"))
    chosen = {entry.instruction for entry in select(load_catalog(), options.patterns)}
    cases = count or (None if seconds else DEFAULT_COUNT)
    campaign = Campaign(options, sorted(chosen & plans_by_instruction().keys()), seed, cases, seconds, uuid.uuid4().hex)
    workers = processes or (runs_side_by_side(options.dut) and os.cpu_count()) or 1
    haul = _hunt_together(campaign, min(workers, ceil(cases / BATCH)) if cases else workers)
    _show(haul, options, seed)
    if haul.findings:
        sys.exit(1)
    if haul.stopped or not haul.statuses[Status.PASSED]:
        raise InputError(haul.stopped or "the device ran none of the cases")


def _hunt_together(campaign: Campaign, workers: int) -> Haul:
    total = Haul()
    try:
        if workers == 1:
            return hunt(campaign)
        with ProcessPoolExecutor(workers, initializer=ignore_interrupts) as pool, Interrupts():
            shares = [pool.submit(hunt, campaign, worker, workers) for worker in range(workers)]
            try:
                wait(shares)
            except KeyboardInterrupt:
                for child in multiprocessing.active_children():
                    child.terminate()  # It then hands in what it has.
            for share in shares:
                total.add(share.result())
    except (DeviceError, BrokenExecutor) as error:
        raise InputError(f"the device cannot be fuzzed: {error}") from None
    return total


def _show(haul: Haul, options: Options, seed: int) -> None:
    folder = Path(options.out, "fuzz")
    for symptom, finding in sorted(haul.findings.items(), key=lambda item: item[1].number):
        with writing_to(folder):
            path = save(symptom, finding, folder)
        click.echo(f"{symptom.instruction}: {symptom.what}, in {haul.symptoms[symptom]:,} cases")
        click.echo(printable(f"  {finding.message}\n  {path}"))
    counts = ", ".join(f"{haul.statuses[status]:,} {status}" for status in reversed(Status) if haul.statuses[status])
    click.echo(f"seed {seed}: {haul.statuses.total():,} cases ({counts}); findings: {len(haul.findings)}")
    if haul.findings:
        if haul.stopped:
            click.echo(printable(f"stopped early: {haul.stopped}"))
        click.echo(printable(f"replay: {options.rerun_command('FUZZ-*')} --vectors {shlex.quote(str(folder))}"))
