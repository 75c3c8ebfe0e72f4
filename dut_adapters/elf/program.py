"""Cases packed into programs, each of which the model has run and found to mean what its cases do."""

import hashlib
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from avs.dut_adapters.device import Mishap, Request, Unsupported
from avs.dut_adapters.elf.code import Code, patterned
from avs.dut_adapters.elf.image import RESULT, RESULT_SIZE, STOP
from avs.dut_adapters.elf.listing import Listing
from avs.dut_adapters.elf.lowering import Lowering
from avs.dut_adapters.elf.machine import Board, RunawayError, load
from avs.dut_adapters.elf.packing import Residue, pack
from avs.dut_adapters.elf.plan import NOT_UNDER_EVERY_READING, CasePlan, Planner
from avs.dut_adapters.elf.platform import LOW_MEMORY_SIZE, Aid, Platform, UnlowerableError
from avs.dut_adapters.elf.raising import as_shown, read_outcome
from avs.dut_adapters.elf.rehearsal import Rehearsal
from avs.dut_adapters.elf.transfers import NO_SUCH_DESCRIPTOR
from avs.dut_adapters.protocol import wire
from avs.model import Core, LimitError, Outcome, State
from avs.model.tile.storage import Tile

_ENDS_OTHERWISE = "as a program, it does not end on the model as the case does"


def fingerprint(request: Request) -> str:
    """The same for requests that differ only in their IDs."""
    return hashlib.blake2b(wire.encode_request(request._replace(id="")), digest_size=12).hexdigest()


class Draft:
    """A program's cases and its completion mark, after which more code may be put."""

    def __init__(self, plans: Mapping[str, CasePlan], platform: Platform) -> None:
        code = self.code = Code(platform)
        self._cases: dict[str, Lowering] = {}
        self._sweep: int | None = None
        left: Residue | None = Residue()
        for key, plan in plans.items():
            assert left
            self._cases[key], left = Lowering(code, plan, left), left.after(plan)
        if platform.has(Aid.COPIES) and not platform.traced:
            block = code.result.add(patterned(LOW_MEMORY_SIZE))
            code.set_all(block, 0, LOW_MEMORY_SIZE)
            code.emit("MCOPY [a0, a1, a2]")
            code.uses_low_memory, self._sweep = True, block.offset
        self._mark = code.mark_completion("".join(plans))

    def link(self) -> Listing:
        self.code.link()
        placements = {key: case.settle() for key, case in self._cases.items()}
        return Listing(len(self.code.result.data), self._mark.hex(), self._sweep, placements)


class Program:
    """`plans` are keyed by their requests' fingerprints, and are in an order that `pack` has allowed."""

    def __init__(self, plans: Mapping[str, CasePlan], platform: Platform) -> None:
        self.plans, self.platform = plans, platform
        draft = Draft(plans, platform)
        stop = draft.code.stop()
        self.listing = draft.link()
        self.image = draft.code.image(stop)
        self.expected = b""
        """The result area as the model leaves it, once `first_misfit` has run it."""
        self.executed = 0
        """How many instructions that took."""

    def start(self) -> State:
        return replace(load(self.image), tile_capacity=self.platform.tile_capacity)

    def shows_its_rivals(self) -> bool:
        """Whether a program of one case is also read aright from a device that follows another reading."""
        ((key, plan),) = self.plans.items()
        for rival in plan.rivals:
            try:
                result = Board(Core(rival.isa, self.start())).run_image(self.image, self._most_steps)
            except (RunawayError, LimitError):
                return False
            seen = read_outcome(plan, self.listing.placements[key], self.platform, result, self.listing.strays(result))
            is_alike = any(seen == as_shown(each.outcome) for each in _alike(rival, [plan.rehearsal, *plan.rivals]))
            if self.listing.flaw(result) or not (is_alike or self.platform.traced):
                return False
        return True

    @property
    def _most_steps(self) -> int:
        """Only a case's own words loop."""
        words = sum(len(plan.rehearsal.commits) for plan in self.plans.values())
        return words + self.image.symbols[STOP] - self.image.entry

    def first_misfit(self) -> tuple[str, str] | None:
        """The first case that does not end on the model as it does when injected, and why."""
        symbols, core = self.image.symbols, Core(self.platform.target.isa, self.start())
        board, limit = Board(core), self._most_steps
        reached = next(iter(self.plans))
        try:
            for reached, plan in self.plans.items():
                placement, given = self.listing.placements[reached], plan.rehearsal.given
                if given.tiles or given.shared_tiles:
                    board.run_to(given.tpc + placement.shifts.code, limit)
                    if not _holds_tiles(core.state, plan):
                        return reached, NO_SUCH_DESCRIPTOR
                board.run_to(placement.end, limit)
            board.run_to(symbols[STOP], limit)
        except (RunawayError, LimitError):
            return reached, _ENDS_OTHERWISE
        self.expected, self.executed = core.state.memory.read(symbols[RESULT], symbols[RESULT_SIZE]), core.cycle
        for key, plan in self.plans.items():
            outcome = read_outcome(plan, self.listing.placements[key], self.platform, self.expected, {})
            if not (self.platform.traced if isinstance(outcome, Mishap) else _ends_as_planned(outcome, plan)):
                return key, _ENDS_OTHERWISE
        return (reached, _ENDS_OTHERWISE) if self.listing.strays(self.expected) else None


def _ends_as_planned(outcome: Outcome, plan: CasePlan) -> bool:
    """But for a result that is left open, such as the time, which the code before the case has moved on."""
    gpr = outcome.state.gpr.copy()
    for commit in plan.rehearsal.commits:
        for code, _ in commit.writes if commit.latitude and commit.latitude.values else ():
            gpr[code : code + 1] = plan.outcome.state.gpr[code : code + 1]
    return outcome._replace(state=replace(outcome.state, gpr=gpr)) == as_shown(plan.outcome)


def _alike(rival: Rehearsal, others: list[Rehearsal]) -> list[Rehearsal]:
    """Those that end as it does, but for the queues' entries, of which a program does not show the old."""

    def ending(each: Rehearsal) -> object:
        return each.outcome._replace(state=replace(each.outcome.state, t=(), u=()))

    return [each for each in others if ending(each) == ending(rival)]


def _holds_tiles(state: State, plan: CasePlan) -> bool:
    """If its tiles are not as given, a case could end alike for another reason."""

    def outline(tile: Tile) -> object:
        return tile.descriptor, tile.defined[tile.region].tobytes()

    built = [outline(tile) for tile in state.tiles.values()]
    shared = {number: (outline(tile), *rest) for number, (tile, *rest) in state.shared_tiles.items()}
    return all(outline(tile) in built for tile in plan.tiles.given.values()) and all(
        shared.get(number) == (outline(tile), *rest)
        for number, (tile, *rest) in plan.rehearsal.given.shared_tiles.items()
    )


class Batch:
    """Plans for some requests, and by fingerprint the reasons of those that have none."""

    def __init__(self, requests: Mapping[str, Request], platform: Platform) -> None:
        self._platform, planner = platform, Planner(platform)
        self.plans: dict[str, CasePlan] = {}
        self.refusals: dict[str, Unsupported] = {}
        for key, request in requests.items():
            try:
                plan = planner.plan(request)
                if plan.rivals and not Program({key: plan}, platform).shows_its_rivals():
                    raise UnlowerableError(NOT_UNDER_EVERY_READING)
                self.plans[key] = plan
            except UnlowerableError as error:
                self.refusals[key] = Unsupported(str(error))

    def groups(self, unsettled: Container[str] = ()) -> list[dict[str, CasePlan]]:
        return pack(self.plans, self._platform.cases_per_program, unsettled)

    def programs(self, plans: Mapping[str, CasePlan]) -> Iterator[Program]:
        """One, if that holds the meaning of all these cases. A case that fares otherwise there is tried on its own."""
        for group in pack(plans, len(plans)) if not _can_follow(plans) else [dict(plans)]:
            while group:
                program = Program(dict(group), self._platform)
                if not (misfit := program.first_misfit()):
                    yield program
                    break
                key, reason = misfit
                if len(group) == 1:
                    self.refusals[key] = Unsupported(reason)
                    break
                yield from self.programs({key: group.pop(key)})
                if not _can_follow(group):
                    yield from self.programs(group)
                    break


def _can_follow(plans: Mapping[str, CasePlan]) -> bool:
    left: Residue | None = Residue()
    for plan in plans.values():
        left = left and left.after(plan)
    return left is not None
