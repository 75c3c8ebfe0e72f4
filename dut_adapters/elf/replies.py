"""From what a run of a program has left to a reply for each of its cases."""

from collections.abc import Mapping
from typing import NamedTuple

from avs.dut_adapters.device import Mishap, MishapKind, Reply, Unsupported
from avs.dut_adapters.elf.listing import Listing
from avs.dut_adapters.elf.plan import CasePlan
from avs.dut_adapters.elf.platform import Aid, Platform
from avs.dut_adapters.elf.raising import model_outcome, read_outcome
from avs.model import Outcome


class Remains(NamedTuple):
    """What a device has left of one run."""

    result: bytes | None = None
    mishap: Mishap | None = None


class Findings(NamedTuple):
    replies: dict[str, Reply]
    """A case that has none was not judged, and must run again to be."""
    mishap: Mishap | None = None
    """What went wrong that cannot yet be laid to one case."""


def read_replies(listing: Listing, plans: Mapping[str, CasePlan], platform: Platform, remains: Remains) -> Findings:
    """`plans` may hold only some of the program's cases."""
    if remains.mishap:
        return Findings({}, remains.mishap)
    assert remains.result is not None
    return _from_result(listing, plans, platform, remains.result)


def _from_result(listing: Listing, plans: Mapping[str, CasePlan], platform: Platform, result: bytes) -> Findings:
    if flaw := listing.flaw(result):
        return Findings({}, Mishap(MishapKind.BAD_ANSWER, flaw))
    strays, unsure = listing.strays(result), listing.after_a_swerve(result)
    replies = {}
    for key, plan in plans.items():
        outcome = read_outcome(plan, listing.placements[key], platform, result, strays)
        if not (key in unsure and plan.leans_on_earlier_cases and outcome != model_outcome(plan)):
            replies[key] = _qualified(outcome, platform)
    return Findings(replies)


def _qualified(reply: Reply, platform: Platform) -> Reply:
    if isinstance(reply, Outcome) and not platform.has(Aid.DOUBLEWORDS):
        return Unsupported(f"the device lacks {Aid.DOUBLEWORDS}; what could be seen agrees", reply)
    return reply
