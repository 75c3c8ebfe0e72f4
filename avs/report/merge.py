"""Joins the shards of one run."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec.structs import replace

from avs.errors import InputError
from avs.report.withhold import withheld
from avs.results import Run

# What shards must have in common. A device that never started has said nothing of itself, which is None here.
_COMMON: dict[str, Callable[[Run], object]] = {
    "devices": lambda run: run.device and replace(run.device, notes=()),  # Only some shards may have kept theirs.
    "tile namings": lambda run: run.probed_naming,
    "device commands": lambda run: _command(run),
    "vectors": lambda run: run.suite.selection,
    "versions of the suite": lambda run: run.suite,
    "profiles": lambda run: run.options.profile,
    "uses of --smoke": lambda run: run.options.smoke,
    "waivers": lambda run: run.waivers,
    "numbers of shards": lambda run: run.shards[0].total,
}


def merge(runs: Mapping[Path, Run]) -> Run:
    """One run from its shards, by their folders; or an `InputError` that says why they are not one run's."""
    first, *others = runs.values()
    if not others:
        return first
    _check(runs)
    shards = sorted(runs.values(), key=lambda run: run.shards)
    if any(run.options.command.is_stand_in for run in shards):
        # A run whose command is a stand-in is taken to hold no details, so none of its parts may.
        shards = [withheld(replace(run, options=replace(run.options, publish_details=False))) for run in shards]
    return Run(
        suite=first.suite,
        options=replace(next((run for run in shards if run.device), shards[0]).options, shard=None),
        device=next((run.device for run in shards if run.device), None),
        started=min(run.started for run in shards),
        seconds=sum(run.seconds for run in shards),
        hosts=sorted({host for run in shards for host in run.hosts}),
        probed_naming=next((run.probed_naming for run in shards if run.probed_naming), None),
        shards=sorted(shard for run in shards for shard in run.shards),
        resumed=sorted(moment for run in shards for moment in run.resumed),
        waivers=first.waivers,
        problems=list(dict.fromkeys(problem for run in shards for problem in run.problems)),
        misconduct=list(dict.fromkeys(each for run in shards for each in run.misconduct)),
        vectors=sorted((vector for run in shards for vector in run.vectors), key=lambda vector: vector.id),
    )


def _command(run: Run) -> str:
    command = run.options.command
    return command.dut if command.is_open else command.digest


def _check(runs: Mapping[Path, Run]) -> None:
    for path, run in runs.items():
        if not run.shards:
            raise InputError(f"{path} was not run with --shard, so it cannot be merged with others")
    for what, read in _COMMON.items():
        known = [(path, value) for path, run in runs.items() if (value := read(run)) is not None]
        for path, value in known:
            if value != known[0][1]:
                raise InputError(f"{known[0][0]} and {path} are not shards of one run: they have different {what}")
    holders: dict[str, Path] = {}
    for path, run in runs.items():
        for part in [f"shard {shard}" for shard in run.shards] + [vector.id for vector in run.vectors]:
            if holders.setdefault(part, path) != path:
                raise InputError(f"{holders[part]} and {path} both hold {part}")
