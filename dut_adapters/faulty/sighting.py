"""What a program makes a site do on the right model. It says which bugs the site can have, and which could show."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from avs.dut_adapters.device import Request
from avs.dut_adapters.faulty.injection import Proceed, Site, around, executing, hearing_checks
from avs.model import Core, DataType, InstructionSet, Outcome, Rule, run
from avs.model.bits import XLEN
from avs.model.faults import Trap
from avs.model.forms import Form
from avs.model.hooks import REQUIRED, ROUNDING, hooked
from avs.model.numerics.control import Rounding
from avs.model.tile.header import Header, Pad

RESULT = "result"


def source_name(position: int) -> str:
    return f"source {position}"


def gpr_name(position: int) -> str:
    return f"GPR {position}"


@dataclass(slots=True)
class Sighting:
    reached: bool = False
    faults: bool = False
    raised: int = 0
    """The bits of `core_state` that it sets."""
    checks: dict[tuple[Rule, int], bool] = field(default_factory=dict)
    """By its rule and by how often that has come up, whether each check fails."""
    unwaivable: set[Rule] = field(default_factory=set)
    choices: set[Rounding | Pad | DataType | None] = field(default_factory=set)
    """The rounding modes that it uses, and its header's type and padding."""
    levels: dict[tuple[str, int], int] = field(default_factory=dict)
    """By an operand or a result and a level, its bits that may be at that level."""
    widths: dict[str, int] = field(default_factory=dict)
    """Of each operand and result of a tile operation that succeeds."""

    def note(self, name: str, *, ones: int, zeros: int) -> None:
        for level, bits in enumerate((zeros, ones)):
            self.levels[name, level] = self.levels.get((name, level), 0) | bits


def widest(sightings: Iterable[Sighting]) -> dict[str, int]:
    widths: dict[str, int] = {}
    for sighting in sightings:
        widths |= {name: max(width, widths.get(name, 0)) for name, width in sighting.widths.items()}
    return widths


class Spotter:
    """Runs programs on the right model, and watches one site."""

    def __init__(self, site: Site, isa: InstructionSet) -> None:
        self._seen = Sighting()
        operands = (
            executing(site, partial(self._execute, site)) if isinstance(site, Form) else around(site, self._commit)
        )
        self._isa = hearing_checks(site, self._check)(around(site, self._run)(operands(isa)))

    def watch(self, request: Request) -> tuple[Outcome, Sighting]:
        self._seen = Sighting()
        with hooked(REQUIRED, self._seen.unwaivable.add):
            return run(request.state, request.program, request.handled_traps, self._isa), self._seen

    def _check(self, rule: Rule, turn: int, holds: bool) -> bool:
        checks = self._seen.checks
        checks[rule, turn] = not holds or checks.get((rule, turn), False)
        return holds

    def _round(self, mode: Rounding) -> Rounding:
        self._seen.choices.add(mode)
        return mode

    def _run(self, core: Core, subject: object, proceed: Proceed) -> None:
        self._seen.reached, before = True, core.state.core_state
        try:
            with hooked(ROUNDING, self._round):
                proceed()
        except Trap:
            self._seen.faults = True
            raise
        self._seen.raised |= core.state.core_state & ~before

    def _execute(self, form: Form, core: Core, *inputs: Any) -> Any:
        for position in form.source_positions:
            self._seen.note(form.inputs[position].name, ones=inputs[position], zeros=~inputs[position])
        result = form.execute(core, *inputs)
        for output, value in zip(form.outputs, result if len(form.outputs) > 1 else [result], strict=False):
            self._seen.note(output.name, ones=value, zeros=~value)
        return result

    def _commit(self, core: Core, header: Header, proceed: Proceed) -> None:
        seen, tiles = self._seen, core.state.tiles
        seen.choices |= {header.dtype, header.attributes and header.attributes.pad}
        widths = {
            source_name(at): tiles[each].dtype.bits if each in tiles else 0 for at, each in enumerate(header.sources)
        }
        for name, width in widths.items():
            seen.note(name, ones=(1 << width) - 1, zeros=(1 << width) - 1)
        for position, number in enumerate(header.scalars.sources if header.scalars else ()):
            if number:
                widths[gpr_name(position)] = XLEN
                seen.note(gpr_name(position), ones=core.state.gpr[number], zeros=~core.state.gpr[number])
        before = {id(tile): tile for tile in tiles.values()}
        proceed()
        widths[RESULT] = width = max((tile.dtype.bits for tile in tiles.values() if id(tile) not in before), default=0)
        seen.note(RESULT, ones=(1 << width) - 1, zeros=(1 << width) - 1)
        seen.widths = widest([seen, Sighting(widths=widths)])
