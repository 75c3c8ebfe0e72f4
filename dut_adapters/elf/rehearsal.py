"""A case run on the model, to learn where its words must lie and what they touch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from avs.dut_adapters.device import Request
from avs.model import Commit, InstructionSet, Outcome, Reading, Rule, State, WatchedCore
from avs.model.access import Access
from avs.model.block.memory_commands import MOST_COPIED
from avs.model.block.sequencer import Bundle, BundleKind
from avs.model.forms import Edge, Form
from avs.model.registers import FIRST_T, FIRST_U, PUSH_T, PUSH_U, QUEUE_DEPTH
from avs.model.system.registers import Ssr, banked, held

BUNDLE_KINDS = {"STD": BundleKind.STANDARD, "FP": BundleKind.FLOATING, "SYS": BundleKind.SYSTEM}
_ABOUT_QUEUES = {reading for reading in Reading if "queues" in reading}
"""No program lets an entry cross an edge, unless its case does."""


@dataclass(frozen=True)
class Rehearsal:
    isa: InstructionSet
    request: Request
    outcome: Outcome
    commits: list[Commit]
    addresses: list[int]
    """Of each word. Those after the last fault follow it."""
    bundle: Bundle | None
    """The one that was open at the end, or at the fault."""
    resume: int | None
    """The TPC that the trap saved."""
    rings: set[int]

    @property
    def given(self) -> State:
        return self.request.state

    @cached_property
    def accesses(self) -> list[Access]:
        return [access for commit in self.commits for access in commit.accesses]

    @cached_property
    def forms(self) -> list[Form]:
        return [commit.instruction.form for commit in self.commits if commit.instruction]

    @property
    def broken_rules(self) -> list[Rule]:
        return [commit.trap.rule for commit in self.commits if commit.trap]

    @property
    def system_writes(self) -> set[int]:
        return {address for commit in self.commits for address in commit.system_writes}

    def system_reads(self) -> Iterator[int]:
        for commit in self.commits:
            instruction = commit.instruction
            if instruction and not commit.fault and instruction.form.mnemonic.endswith(("SSRGET", "SSRSWAP")):
                yield instruction.arguments[-1]

    @cached_property
    def crosses_edge(self) -> bool:
        """Whether it reads an entry of a queue from before an edge of a bundle, which a device may have lost (E35)."""
        fresh = dict.fromkeys((PUSH_T, PUSH_U), QUEUE_DEPTH)
        for commit in self.commits:
            for code, _ in commit.reads:
                if code >= FIRST_T and code % QUEUE_DEPTH >= fresh[PUSH_T if code < FIRST_U else PUSH_U]:
                    return True
            if commit.fault or (commit.instruction and commit.instruction.form.edge):
                is_restored = commit.instruction and commit.instruction.form.edge is Edge.RESUME
                fresh = dict.fromkeys(fresh, QUEUE_DEPTH if is_restored else 0)
            for code, _ in commit.writes:
                if code in fresh:
                    fresh[code] += 1
        return False

    def rivals(self) -> list["Rehearsal"]:
        """Under each other reading of the specification by which the case ends otherwise."""
        rivals: list[Rehearsal] = []
        waiting = [self]
        while waiting:
            known = waiting.pop()
            consulted = {reading for commit in known.commits for reading in commit.readings}
            for reading in sorted(consulted - known.isa.readings - (set() if self.crosses_edge else _ABOUT_QUEUES)):
                rival = rehearse(known.isa.variant(readings=[reading]), self.request)
                if all(rival.outcome != each.outcome for each in (self, *rivals)):
                    rivals.append(rival)
                    waiting.append(rival)
        return rivals


def rehearse(
    isa: InstructionSet,
    request: Request,
    within: str | None = None,
    most_copied: int = MOST_COPIED,
    check: Callable[[Commit], None] | None = None,
) -> Rehearsal:
    """`within` is the kind of a bundle in whose body the words begin. A `LimitError` enforces `most_copied`.

    `check` is shown each commit, and may end the rehearsal by raising.
    """
    given, program, commits = request.state, request.program, list[Commit]()
    state, rings = given.copy(), {given.ring}

    def note(commit: Commit) -> None:
        if check:
            check(commit)
        commits.append(commit)
        rings.add(state.ring)

    core = WatchedCore(isa, state, note)
    core.bytes_copied = MOST_COPIED - most_copied
    if within:
        core.sequencer.bundle = Bundle(BUNDLE_KINDS[within], in_body=True)
    outcome = core.run(program, request.handled_traps)
    addresses = [commit.address for commit in commits]
    for word in program[len(commits) - 1 : -1] if commits else ():
        addresses.append(addresses[-1] + word.size)
    bundle = (core.saved_contexts[state.ring].sequencer if outcome.fault else core.sequencer).bundle
    resume = held(state, banked(state.ring, Ssr.EBARG_TPC)) if outcome.fault else None
    state.system_registers, state.reservation = {}, None
    return Rehearsal(isa, request, outcome, commits, addresses, bundle, resume, rings)
