"""Keeps a folder of vectors in step with the plans."""

from collections.abc import Mapping
from pathlib import Path

from avs.case import FILLED
from avs.errors import InputError
from avs.fill.gather import all_plans
from avs.fill.plan import Plan, surface_of
from avs.fill.settle import fill
from avs.host.own_files import OwnFiles, write_whole
from avs.results import digest_of
from avs.suite import catalog
from avs.suite.index import read_index
from avs.vector_file.write import write_vector

_RECORD = "avs-vectors.sha256"


def _place_of(plan: Plan) -> str:
    """`surface/MNEMONIC/ID.yaml`. A plan about no one instruction is a program."""
    return Path(surface_of(plan.instruction), plan.instruction, f"{plan.id}.yaml").as_posix()


def planned_places() -> set[str]:
    return set(map(_place_of, all_plans().values()))


def fresh_file(identifier: str, root: Path) -> tuple[str, bytes] | None:
    """The place and the content of a plan's file, unless the folder has just that."""
    plan = all_plans()[identifier]
    place, content = _place_of(plan), write_vector(fill(plan)).encode()
    is_current = (root / place).exists() and digest_of((root / place).read_bytes()) == digest_of(content)
    return None if is_current else (place, content)


def claims_a_plan(path: Path) -> bool:
    return f"origin: {FILLED}".encode() in path.read_bytes().splitlines()


class SuiteFolder:
    """The bundled vectors. The place of a plan's file is the plan's, and the index says what else was filled."""

    def __init__(self) -> None:
        self.root = catalog.BUNDLED

    def orphans(self) -> list[str]:
        """The files that a plan wrote, that are unchanged, and that no plan would write now."""
        planned = planned_places()
        gone = [each for each in read_index(self.root) if each.planned and each.place not in planned]
        paths = ((each, self.root / each.place) for each in gone)
        return [each.place for each, path in paths if path.exists() and digest_of(path.read_bytes()) == each.digest]

    def update(self, files: Mapping[str, bytes], orphans: list[str]) -> None:
        paths = [self.root / place for place in files]
        _refuse([path for path in paths if path.exists() and not claims_a_plan(path)])
        for path, content in zip(paths, files.values(), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
        for place in orphans:
            (self.root / place).unlink()


class UsersFolder:
    """Any other folder, where a file that looks filled may be a copy that its user has edited."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._files = OwnFiles(root, _RECORD)

    def orphans(self) -> list[str]:
        return sorted(filter(self._files.is_own, set(self._files.names) - planned_places()))

    def update(self, files: Mapping[str, bytes], orphans: list[str]) -> None:
        _refuse([self.root / place for place in files if not self._files.is_free(place)])
        self._files.remove(orphans)
        self._files.write(files)


def _refuse(paths: list[Path]) -> None:
    if paths:
        cause = "avs fill did not write this file, or it has changed since, so nothing was written; move it away"
        raise InputError.in_file(paths[0], None, cause)
