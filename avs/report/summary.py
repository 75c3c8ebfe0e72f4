"""`summary.json`: a run for programs to read."""

from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from avs.dut_adapters.device import DeviceInfo
from avs.model import TileNaming
from avs.options import Options, Profile
from avs.report.claim import Claim
from avs.report.coverage import Coverage
from avs.report.groups import Group
from avs.report.text import headline
from avs.report.verdict import Assessment, Verdict
from avs.results import Cause, Status, Suite, VectorResult, Waiver, tally


class VectorSummary(Struct, omit_defaults=True):
    status: Annotated[Status, Meta(description="The worst status of its cases.")]
    cases: Annotated[int, Meta(description="How many cases it has in the profile; 0 if it was never read.")]
    counts: Annotated[dict[Status, int], Meta(description="Its cases by status, without the zeros.")]
    instruction: str
    cause: Cause | None = None
    message: str = ""


class SimplestCase(Struct):
    vector: str
    case: str
    message: str


class GroupSummary(Struct):
    sentence: Annotated[str, Meta(description="What its cases share, and how they fail. Its wording may change.")]
    cases: int
    passing: Annotated[int, Meta(description="About how many of the cases that the sentence describes have passed.")]
    simplest: SimplestCase
    vectors: list[str]


class Counts(Struct):
    vectors: dict[Status, int]
    cases: dict[Status, int]
    vectors_not_selected: int
    cases_outside_profile: int
    cases_inapplicable: Annotated[int, Meta(description="Those that cannot be said to such a device.")] = 0


class Summary(Struct):
    """The result of a run of the PTO architectural validation suite. Keys may be added within a format."""

    format: Literal[1]
    verdict: Verdict
    statement: Annotated[str, Meta(description="The verdict in plain words.")]
    caveats: Annotated[list[str], Meta(description="Why the run is partial, or could not be made.")]
    profile: Profile
    self_check: Annotated[bool, Meta(description="Whether the device was the suite's own model.")]
    exit_status: int
    counts: Counts
    device: DeviceInfo | None
    suite: Suite
    digest: Annotated[str, Meta(description="SHA-256, of the vectors that ran.")]
    started: datetime
    seconds: float
    hosts: list[str]
    options: Options
    waivers: list[Waiver]
    vectors: dict[str, VectorSummary]
    tile_naming: Annotated[TileNaming | None, Meta(description="As the device claimed, or as a probe found.")] = None
    coverage: Annotated[Coverage | None, Meta(description="None unless the vectors are this release's.")] = None
    claim: Annotated[Claim | None, Meta(description="None if the verdict is about the whole of PTO.")] = None
    groups: Annotated[list[GroupSummary], Meta(description="Of the cases that the device failed, largest first.")] = []
    resumed: Annotated[list[datetime], Meta(description="Each time that the run was taken up again.")] = []


def render_summary(assessment: Assessment) -> str:
    run = assessment.run
    summary = Summary(
        format=1,
        verdict=assessment.verdict,
        statement=f"{assessment.title}. {assessment.sentence}",
        caveats=assessment.caveats,
        profile=run.options.profile,
        self_check=assessment.self_check,
        exit_status=assessment.exit_status,
        counts=Counts(
            assessment.vector_counts,
            assessment.case_counts,
            assessment.unselected,
            assessment.left_out,
            assessment.inapplicable.total(),
        ),
        device=run.device,
        suite=replace(run.suite, spec_version=run.release, vectors=assessment.standing.vectors),
        digest=run.digest,
        started=run.started,
        seconds=round(run.seconds, 3),
        resumed=run.resumed,
        hosts=run.hosts,
        options=run.options,
        waivers=run.waivers,
        tile_naming=(run.device and run.device.tile_naming) or run.probed_naming,
        coverage=assessment.coverage,
        claim=assessment.claim,
        groups=list(map(_summarise_group, assessment.groups)),
        vectors={vector.id: _summarise(vector) for vector in assessment.vectors},
    )
    return msgspec.json.format(msgspec.json.encode(summary, order="deterministic")).decode() + "\n"


def summary_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Summary)}


def _summarise_group(group: Group) -> GroupSummary:
    vector, case = group.simplest.vector, group.simplest.case
    simplest = SimplestCase(vector.id, case.name, case.message)
    return GroupSummary(group.sentence, len(group.members), group.passing, simplest, group.vector_ids)


def _summarise(vector: VectorResult) -> VectorSummary:
    counts = {status: count for status, count in tally(vector.cases).items() if count}
    message = "" if vector.status is Status.PASSED else headline(vector)
    return VectorSummary(vector.status, len(vector.cases), counts, vector.instruction, vector.worst.cause, message)
