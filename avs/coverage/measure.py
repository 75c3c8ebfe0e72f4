"""The coverage of vector files, for a target."""

from collections.abc import Sequence
from functools import partial

from avs.coverage.bins import Bin
from avs.coverage.model import Tally, coverage_model
from avs.coverage.sequences import PROGRAM
from avs.dut_adapters.device import DeviceUnavailableError
from avs.dut_adapters.target import SILENT, Target
from avs.errors import InputError
from avs.fit import in_types
from avs.fit.release import barrier, in_release
from avs.host.pool import Pool
from avs.options import Profile
from avs.runner.support import Support
from avs.suite.catalog import Entry
from avs.vector_file.read import read_vector

_VECTORS_PER_PROCESS = 200
"""Fewer do not repay its start."""


def measure(entries: Sequence[Entry], profile: Profile, target: Target, processes: int) -> set[Bin]:
    """The bins that these vectors hit, with the cases that the profile and the target take."""
    count = max(1, min(processes, len(entries) // _VECTORS_PER_PROCESS))
    if count == 1:
        return _hit(entries, profile=profile, target=target)
    # An instruction's vectors stay together, as a tally gains speed from the points that it has filled.
    shares = {name: n % count for n, name in enumerate(dict.fromkeys(entry.instruction for entry in entries))}
    parts = [[entry for entry in entries if shares[entry.instruction] == n] for n in range(count)]
    with Pool(count) as pool:
        return set().union(*pool.map(partial(_hit, profile=profile, target=target), parts))


def claimed(target: Target) -> list[str]:
    """The instructions that a target has."""
    try:
        support = Support(target)
    except DeviceUnavailableError as error:
        raise InputError(f"the target: {error}") from None
    return [
        name
        for name in coverage_model(target.isa).instructions
        if support.claims(name) or (name == PROGRAM and not target.survey)
    ]


def _hit(entries: Sequence[Entry], *, profile: Profile, target: Target) -> set[Bin]:
    tally, support = Tally(coverage_model(target.isa), set(claimed(target))), Support(target)
    for entry in (each for each in entries if support.has(each.instruction)):
        for written in filter(profile.includes, read_vector(entry.path).cases):
            case = in_types(written, target, entry.instruction)
            if not barrier(case, target.isa.release) if target == SILENT else support.takes(case, entry.instruction):
                tally.add(in_release(case, target.isa.release))
    return tally.hit
