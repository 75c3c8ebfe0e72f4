"""Makes the list of the bundled vectors, and the seal by which this release knows them."""

from collections import Counter
from pathlib import Path

from avs import __version__
from avs.errors import InputError
from avs.fill.files import claims_a_plan, planned_places
from avs.options import Profile
from avs.results import digest_of
from avs.suite import catalog
from avs.suite.index import INDEX, SEALS, Listed, read_index, read_seals, render_index, render_seals
from avs.suite.release import seal_of
from avs.vector_file.read import read_vector


def listed(place: str) -> Listed:
    """The entry for a bundled file as it is now."""
    path = catalog.BUNDLED / place
    cases = read_vector(path).cases
    portable = sum(case.portable for case in cases)
    return Listed(place, digest_of(path.read_bytes()), len(cases), portable, planned=claims_a_plan(path))


def unchanged_entries() -> dict[str, Listed]:
    """Not those that a merge's conflict has listed twice."""
    index = read_index(catalog.BUNDLED)
    counts = Counter(each.place for each in index)
    paths = {each: catalog.BUNDLED / each.place for each in index if counts[each.place] == 1}
    return {
        each.place: each
        for each, path in paths.items()
        if path.is_file() and digest_of(path.read_bytes()) == each.digest
    }


def sealed_files(vectors: list[Listed]) -> dict[Path, bytes]:
    """What the index and the seals should hold for these vectors, where they do not."""
    root = catalog.BUNDLED
    seals = read_seals(root) | {(__version__, profile.value): seal_of(vectors, profile) for profile in Profile}
    texts = {root / INDEX: render_index(vectors), root / SEALS: render_seals(seals)}
    return {path: text.encode() for path, text in texts.items() if path.read_text("utf-8") != text}


def check_complete(vectors: list[Listed]) -> None:
    """Refuse a suite that has lost a vector which no plan can bring back, or that holds a stray copy."""
    root, planned, present = catalog.BUNDLED, planned_places(), {each.place for each in vectors}
    for each in read_index(root):
        if not each.planned and each.place not in present:
            cause = f"it is missing, and no plan makes it; restore it, or to drop it, delete its line in {INDEX}"
            raise InputError.in_file(root / each.place, None, cause)
    for each in vectors:
        if each.planned and each.place not in planned:
            cause = "its origin is avs fill, yet no plan makes it; remove it, or give it another origin"
            raise InputError.in_file(root / each.place, None, cause)
