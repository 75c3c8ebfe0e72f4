"""Which cases can share a program, and in what order."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.registers import QUEUES
from avs.dut_adapters.elf.tiles import Hands
from avs.model.registers import QUEUE_DEPTH
from avs.model.tile.storage import HANDS

Key = TypeVar("Key")
_MOST_BYTES = 2**16
"""Of islands and records. Only a single case makes a larger program."""
_OPEN_GROUPS = 12


class Residue(NamedTuple):
    """What earlier cases leave that no instruction takes away."""

    queues: Mapping[str, int] = dict.fromkeys(QUEUES, 0)
    hands: Hands = Hands()

    def after(self, plan: CasePlan) -> "Residue | None":
        """None if the case cannot follow."""
        queues = {}
        for name, queue in plan.registers.queues.items():
            if (left := self.queues[name]) > queue.most_left:
                return None
            pushes = queue.pushes_after(left) + queue.growth + (plan.registers.spill == name)
            queues[name] = min(left + pushes, QUEUE_DEPTH)
        placed = plan.tiles.place(self.hands)
        return Residue(queues, placed.leaves) if placed else None


@dataclass
class _Group(Generic[Key]):
    has_tiles: bool
    plans: dict[Key, CasePlan] = field(default_factory=dict)
    residue: Residue = field(default_factory=Residue)
    size: int = 0

    def take(self, key: Key, plan: CasePlan) -> bool:
        size = self.size + len(plan.island.span) + len(plan.record.blank)
        if self.has_tiles != plan.tiles.matters or (self.plans and size > _MOST_BYTES):
            return False
        if residue := self.residue.after(plan):
            self.plans[key], self.residue, self.size = plan, residue, size
        return bool(residue)


def pack(plans: Mapping[Key, CasePlan], most: int, unsettled: Container[Key] = ()) -> list[dict[Key, CasePlan]]:
    """Cases with tiles stay apart from the rest, whose programs then suit either naming.

    An `unsettled` case may rightly leave other tiles than it does on the model, so nothing follows it.
    """
    groups: list[_Group[Key]] = []
    roomy: list[_Group[Key]] = []
    for key in sorted(plans, key=lambda key: (plans[key].tiles.matters, *_urgency(plans[key]))):
        group = next((each for each in roomy[-_OPEN_GROUPS:] if each.take(key, plans[key])), None)
        if group is None:
            group = _Group(plans[key].tiles.matters)
            group.take(key, plans[key])
            groups.append(group)
            roomy.append(group)
        if len(group.plans) >= most or key in unsettled:
            roomy = [each for each in roomy if each is not group]
    return [group.plans for group in groups]


def _urgency(plan: CasePlan) -> tuple[int, bool]:
    """Those that can follow the least come first."""
    is_pinned = plan.tiles.matters and any(map(plan.tiles.is_pinned, range(len(HANDS))))
    return min(queue.most_left for queue in plan.registers.queues.values()), not is_pinned
