"""Holds the vectors of a run against those that its release sealed. What the run says of the suite is not believed."""

from collections.abc import Iterable
from typing import NamedTuple

from avs import __version__
from avs.model.spec import FROM_0_59, NUMERIC_PROFILE, RELEASES, SPEC_VERSION
from avs.model.units import unit_by_instruction
from avs.options import Profile
from avs.results import Run, VectorResult, digest_of
from avs.suite import catalog
from avs.suite.index import Listed, Seal, read_index, read_seals


class Standing(NamedTuple):
    vectors: int
    """How many the release has."""
    unselected: int
    doubt: str
    """Why the run's vectors cannot be called the release's, if they cannot."""


class _Extent(NamedTuple):
    """What a vector amounts to in one profile."""

    id: str
    digest: str
    cases: int
    left_out: int


def seal_of(vectors: Iterable[Listed], profile: Profile) -> Seal:
    return _seal([_as_listed(each, profile) for each in vectors], SPEC_VERSION, NUMERIC_PROFILE)


def standing_of(run: Run) -> Standing:
    suite, profile = run.suite, run.options.profile
    bundled = [vector for vector in run.vectors if vector.surface != catalog.USER_SURFACE]
    judged = [_as_run(vector) for vector in bundled if not (vector.problem and vector.status.bad)]
    present = {vector.id for vector in bundled}
    release = f"pto-avs {suite.version:.40}"
    seal = read_seals(catalog.BUNDLED).get((suite.version, profile))
    if seal is None:
        return Standing(len(present), 0, f"the vectors of {release} are not known to pto-avs {__version__}")
    if _seal(judged, suite.spec_version, suite.numeric_profile) == seal:
        return Standing(seal.vectors, 0, "")
    doubt = f"these vectors and cases are not those of {release}"
    if suite.version == __version__:
        index = read_index(catalog.BUNDLED)
        listed = {_as_listed(each, profile) for each in index}
        present &= {each.id for each in listed}
        if seal_of(index, profile) != seal:
            return Standing(seal.vectors, max(seal.vectors - len(present), 0), f"{doubt}: its list has been changed")
        if run.options.smoke:  # It does not count the cases that it spares, so only their files can be compared.
            files = {each[:2]: each for each in listed}
            judged = [files.get(each[:2], each) for each in judged]
        if others := [extent.id for extent in judged if extent not in listed]:
            named = others[0] + (f" and {len(others) - 1:,} more differ" if others[1:] else " differs")
            return Standing(seal.vectors, seal.vectors - len(present), f"{doubt}: {named}")
    is_only_short = (run.options.smoke or len(judged) < seal.vectors) and len(bundled) == len(present) <= seal.vectors
    return Standing(seal.vectors, max(seal.vectors - len(present), 0), "" if is_only_short else doubt)


def vectors_outside(run: Run) -> set[str]:
    """The IDs of those that the index alone shows to be outside the run's profile, release or target."""
    is_portable = run.options.profile is Profile.PORTABLE
    is_before_0_59 = run.release in RELEASES and not FROM_0_59.has(run.release)
    missing = set()
    if (target := run.device) and (target.units or target.survey):
        had = target.repertoire.named if target.survey else target.repertoire.usable
        missing = {name for release in RELEASES for name in unit_by_instruction(release)} - had
    return {
        each.id
        for each in read_index(catalog.BUNDLED)
        if each.place.split("/")[1] in missing
        or (is_portable and not each.portable_cases)
        or (is_before_0_59 and catalog.ONLY_FROM_0_59 in each.id)
    }


def _as_listed(vector: Listed, profile: Profile) -> _Extent:
    cases = vector.cases if profile is Profile.FULL else vector.portable_cases
    return _Extent(vector.id, vector.digest, cases, left_out=vector.cases - cases)


def _as_run(vector: VectorResult) -> _Extent:
    return _Extent(
        vector.id,
        vector.digest,
        len({case.name for case in vector.cases}) + sum(vector.inapplicable.values()),
        vector.left_out,
    )


def _seal(extents: list[_Extent], spec_version: str, numeric_profile: str) -> Seal:
    lines = [spec_version, numeric_profile, *(" ".join(map(str, extent)) for extent in sorted(extents))]
    return Seal(len(extents), digest_of("\n".join(lines).encode()))
