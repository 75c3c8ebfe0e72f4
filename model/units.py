"""The units of a core, by which a target or a pattern can name many instructions at once."""

from functools import cache

from avs.model.forms import Unit
from avs.model.isa import instruction_set
from avs.model.spec import SPEC_VERSION
from avs.model.tile.operation import Engine

CONTROL, SCALAR = "control", "scalar"


@cache
def unit_by_instruction(release: str = SPEC_VERSION) -> dict[str, str]:
    isa = instruction_set(release=release)
    forms = {
        name: CONTROL if each[0].unit is Unit.BLOCK else each[0].unit.value for name, each in isa.by_mnemonic.items()
    }
    return forms | {name: each.engine.value for name, each in isa.operations.items()}


def instructions_of(unit: str, release: str = SPEC_VERSION) -> list[str]:
    """In either case. A name that is no unit's has none."""
    units = _UNITS.get(unit.strip().upper(), ())
    return [name for name, each in unit_by_instruction(release).items() if each in units] if units else []


_SCALAR_UNITS = [unit.value for unit in Unit if unit is not Unit.BLOCK]
UNIT_NAMES = SCALAR, *_SCALAR_UNITS, CONTROL, *(engine.value for engine in Engine)
_UNITS = {name.upper(): _SCALAR_UNITS if name == SCALAR else [name] for name in UNIT_NAMES}
