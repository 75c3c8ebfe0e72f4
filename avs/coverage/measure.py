"""The coverage of vector files, for a target."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from avs.catalog import Entry
from avs.coverage.bins import Bin
from avs.coverage.model import Tally, coverage_model
from avs.dut_adapters.device import DeviceUnavailableError
from avs.dut_adapters.target import SILENT, Feature, Target
from avs.errors import InputError
from avs.fit import Inapplicable, fit
from avs.fit.release import barrier, in_release
from avs.model import PTO, instruction_set
from avs.model.tile.types import EVERY_TYPE
from avs.options import Profile
from avs.runner.support import Support
from avs.vector_file.read import read_vector

_VECTORS_PER_PROCESS = 200
"""Fewer do not repay its start."""
_types_in = re.compile(rf"\b({'|'.join(each.name for each in EVERY_TYPE)})\b").findall


def measure(entries: Sequence[Entry], profile: Profile, target: Target, processes: int) -> set[Bin]:
    """The bins that these vectors hit, with the cases that the profile and the target take."""
    count = max(1, min(processes, len(entries) // _VECTORS_PER_PROCESS))
    if count == 1:
        return _hit(entries, profile=profile, target=target)
    # An instruction's vectors stay together, as a tally gains speed from the points that it has filled.
    shares = {name: n % count for n, name in enumerate(dict.fromkeys(entry.instruction for entry in entries))}
    parts = [[entry for entry in entries if shares[entry.instruction] == n] for n in range(count)]
    with ProcessPoolExecutor(count) as pool:
        return set().union(*pool.map(partial(_hit, profile=profile, target=target), parts))


def claimed(target: Target) -> list[str]:
    """The instructions that a target has."""
    try:
        support = Support(target)
    except DeviceUnavailableError as error:
        raise InputError(f"the target: {error}") from None
    return [name for name in coverage_model(target.isa).instructions if support.claims(name)]


def own_bins(target: Target, instructions: Iterable[str]) -> list[Bin]:
    """Those of some instructions that a target could hit."""
    types = target.types and {name.upper() for name in target.types}
    bins = coverage_model(instruction_set(release=target.release)).bins(
        instructions, types, faulting=Feature.FAULTS not in target.lacks
    )
    return [each for each in bins if types_of(each) <= types] if types else bins


def types_of(one: Bin) -> set[str]:
    """The element types that a target must have to hit it. A conversion's bin has one, and names the other."""
    named = _types_in(one.label) if one.dtype and one.instruction in PTO.operations else []
    return {name.upper() for name in (one.dtype, *named) if name}


def _hit(entries: Sequence[Entry], *, profile: Profile, target: Target) -> set[Bin]:
    tally, support = Tally(coverage_model(target.isa), set(claimed(target))), Support(target)
    for entry in entries:
        for case in filter(profile.includes, read_vector(entry.path).cases):
            try:
                if (
                    not barrier(case, target.isa.release)
                    if target == SILENT
                    else not support.obstacle(case, entry.instruction) and fit(case, target, entry.instruction)
                ):
                    tally.add(in_release(case, target.isa.release))
            except Inapplicable:
                continue
    return tally.hit
