"""Keeps a folder of vectors in step with the plans."""

from collections.abc import Iterator
from pathlib import Path

from avs.catalog import BUNDLED, INDEX, current_index
from avs.fill.gather import all_plans
from avs.fill.plan import Plan
from avs.fill.settle import ORIGIN, fill
from avs.model import PTO
from avs.model.forms import Unit
from avs.vector_file.write import write_vector


def path_of(plan: Plan, root: Path) -> Path:
    """`surface/MNEMONIC/ID.yaml`. A plan about no one instruction is a program."""
    if plan.instruction in PTO.operations:
        surface = "tile"
    elif plan.instruction.startswith("BSTART"):  # BSTART.VEC and BSTART.SFU have no forms of their own.
        surface = "block"
    elif forms := PTO.by_mnemonic.get(plan.instruction):
        surface = "block" if forms[0].unit is Unit.BLOCK else "scalar"
    else:
        surface = "program"
    return root / surface / plan.instruction / f"{plan.id}.yaml"


def refresh(identifier: str, root: Path, write: bool) -> Path | None:
    """The path of a plan's file, if it was not current."""
    plan = all_plans()[identifier]
    path, text = path_of(plan, root), write_vector(fill(plan))
    if path.exists() and not _was_filled(path):
        raise FileExistsError(f"{path} was not written by avs fill, so it is left as it is")
    return _update(path, text, write)


def refresh_index(write: bool) -> Path | None:
    """The path of the bundled vectors' index, if it was not current."""
    return _update(BUNDLED / INDEX, current_index(), write)


def orphans(root: Path) -> Iterator[Path]:
    """The files that a plan wrote, and that none would write now."""
    planned = {path_of(plan, root) for plan in all_plans().values()}
    return (path for path in sorted(root.glob("*/*/*.yaml")) if path not in planned and _was_filled(path))


def _update(path: Path, text: str, write: bool) -> Path | None:
    if path.exists() and path.read_text(encoding="utf-8") == text:
        return None
    if write:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    return path


def _was_filled(path: Path) -> bool:
    return f"origin: {ORIGIN}".encode() in path.read_bytes().splitlines()
