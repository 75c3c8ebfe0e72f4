"""From what a run of a program has left to a reply for each of its cases."""

from collections.abc import Mapping
from typing import NamedTuple

from avs.dut_adapters.device import Diverged, Mishap, MishapKind, Reply, Unsupported
from avs.dut_adapters.elf.listing import Listing, Placement
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.raising import as_shown, read_outcome
from avs.dut_adapters.trace.verdict import Agreement, Aspect, Divergence
from avs.model import Commit, Outcome, disassemble


class Remains(NamedTuple):
    """What a device has left of one run."""

    result: bytes | None = None
    trace: Agreement | Divergence | None = None
    mishap: Mishap | None = None


class Findings(NamedTuple):
    replies: dict[str, Reply]
    """A case that has none was not judged, and must run again to be."""
    mishap: Mishap | None = None
    """What went wrong that cannot yet be laid to one case."""
    culprit: tuple[str, str] | None = None
    """An instruction of the code around the cases that the device got wrong, and a sentence on that."""


def read_replies(listing: Listing, plans: Mapping[str, CasePlan], platform: Platform, remains: Remains) -> Findings:
    """`plans` may hold only some of the program's cases."""
    if isinstance(remains.trace, Divergence):
        return _from_divergence(listing, plans, platform, remains.trace, remains.mishap)
    if remains.mishap:
        return Findings({}, remains.mishap)
    if remains.result is not None:
        return _from_result(listing, plans, platform, remains.result)
    assert remains.trace
    return Findings({key: _qualified(as_shown(plan.outcome), platform) for key, plan in plans.items()})


def spelt(commit: Commit) -> str:
    operation = commit.tiles and commit.tiles.header.operation
    return f"`{operation.name if operation else disassemble(commit.word)}` at {commit.address:#x}"


def _from_divergence(
    listing: Listing, plans: Mapping[str, CasePlan], platform: Platform, divergence: Divergence, mishap: Mishap | None
) -> Findings:
    """The cases before it did as the model does. An epilogue only shows what its case left, so is part of it."""
    commit, aspect = _to_blame(divergence, listing), divergence.difference.aspect
    why = f"{spelt(commit)}: {divergence.difference} (line {divergence.line} of the trace)"
    done = {key for key, placement in listing.placements.items() if placement.end <= commit.address}
    replies = {key: _qualified(as_shown(plan.outcome), platform) for key, plan in plans.items() if key in done}
    key = next((key for key in listing.placements if key not in done), None)
    if aspect is Aspect.ENDED:
        ending = mishap or Mishap(MishapKind.BAD_ANSWER, "")
        return Findings(replies if key else {}, ending._replace(why="; ".join(filter(None, [why, ending.why]))))
    if key and commit.address >= listing.placements[key].words:
        if key in plans:
            last_result = _last_result(divergence, plans[key], listing.placements[key])
            replies[key] = Diverged(why, aspect.name.lower(), last_result)
        return Findings(replies)
    operation = commit.tiles and commit.tiles.header.operation
    name = operation.name if operation else commit.instruction.form.mnemonic if commit.instruction else "a trap"
    if key and key in plans and not done:
        replies[key] = Unsupported(f"its prologue needs {name}, which the device got wrong")
    return Findings(replies, culprit=(name, f"The code around the cases needs {name}, which failed: {why}."))


def _to_blame(divergence: Divergence, listing: Listing) -> Commit:
    """Where a row is missing, anything since the last row that agreed may have led the device away."""
    commit, before = divergence.commit, divergence.before
    if divergence.row and divergence.row.pc == commit.address:
        return commit
    last_shown = max((index for index, each in enumerate(before) if each.line), default=0)
    doubtful = [commit, *(each.commit for each in reversed(before[last_shown:]))]
    cases = [range(placement.words, placement.end) for placement in listing.placements.values()]
    went_to = divergence.row and divergence.row.pc
    ignored_jumps = (each for each in doubtful[1:] if went_to == each.address + each.word.size != each.next_address)
    in_a_case = (each for each in doubtful if any(each.address in case for case in cases))
    return next(ignored_jumps, None) or next(in_a_case, commit)


def _last_result(divergence: Divergence, plan: CasePlan, placement: Placement) -> int | None:
    """Only where the case would end with that very value in a register."""
    commit, row, addresses = divergence.commit, divergence.row, plan.rehearsal.addresses
    address = commit.address - placement.shifts.code
    is_last = addresses[-1:] == [address] and addresses.count(address) == 1
    is_result = divergence.difference.aspect is Aspect.RESULT and len(commit.writes) == 1
    return row.wb_data if row and row.wb_valid and is_last and is_result and not plan.relocation.outputs else None


def _from_result(listing: Listing, plans: Mapping[str, CasePlan], platform: Platform, result: bytes) -> Findings:
    if flaw := listing.flaw(result):
        return Findings({}, Mishap(MishapKind.BAD_ANSWER, flaw))
    strays, unsure = listing.strays(result), listing.after_a_swerve(result)
    replies = {}
    for key, plan in plans.items():
        outcome = read_outcome(plan, listing.placements[key], platform, result, strays)
        if not (key in unsure and plan.leans_on_earlier_cases and outcome != as_shown(plan.outcome)):
            replies[key] = _qualified(outcome, platform)
    return Findings(replies)


def _qualified(reply: Reply, platform: Platform) -> Reply:
    if isinstance(reply, Outcome) and not platform.has(Aid.DOUBLEWORDS):
        return Unsupported(f"the device lacks {Aid.DOUBLEWORDS}; what could be seen agrees", reply)
    return reply
