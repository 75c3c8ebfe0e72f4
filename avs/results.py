"""What a run found. Every report is made from a `Run` and from nothing else."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from operator import attrgetter
from typing import Annotated

from msgspec import Meta, Struct

from avs.compare.mismatch import Mismatch
from avs.dut_adapters.device import DeviceInfo
from avs.model import TileNaming
from avs.options import Options, Shard

USE = "use "
"""Begins each trait that names an instruction of a case's program."""
PIN_DIGITS = 10


class Status(StrEnum):
    """From worst to best. A vector has the worst status of its cases."""

    ERROR = "error"
    FAILED = "failed"
    WAIVED = "waived"
    UNSUPPORTED = "unsupported"
    PASSED = "passed"

    @property
    def bad(self) -> bool:
        return self in _BAD


_WORST_FIRST, _BAD = tuple(Status), (Status.ERROR, Status.FAILED)
_BEST_FIRST = _WORST_FIRST[::-1]
_status_of: "attrgetter[Status]" = attrgetter("status")


class Cause(StrEnum):
    """Why something did not pass. It has every `DifferenceKind` and every `MishapKind`."""

    WRONG_FAULT = "wrong fault"
    WRONG_VALUE = "wrong value"
    STRAY_EFFECT = "stray effect"
    CRASH = "crash"
    TIMEOUT = "timeout"
    BAD_ANSWER = "bad answer"
    DECLINED = "declined"
    STALE_WAIVER = "stale waiver"
    BAD_VECTOR = "bad vector"
    NOT_RUN = "not run"

    @property
    def blames_device(self) -> bool:
        return self not in (Cause.BAD_VECTOR, Cause.NOT_RUN)


class Evidence(Struct, omit_defaults=True):
    """What a reader needs to follow a failure."""

    rule: str
    program: list[tuple[str, str]]
    """Each word, and its disassembly."""
    given: list[str]
    mismatch: Mismatch | None = None
    log: str = ""
    breaks: str = ""
    """The ID of the legality rule that the case breaks."""


class Failure(Struct, omit_defaults=True):
    """What a failing case is and how it fails, in brief. It is published, so it never holds a device's own words."""

    traits: tuple[str, ...] = ()
    """Phrases such as `use TADD` and `read t#3`."""
    size: int = 0
    """The words of its program and the elements of its tiles."""
    symptom: str = ""
    """The place and form of the most telling difference. Without one, this and the rest are empty."""
    bits: Annotated[str, Meta(pattern="^[0-9a-f]*$")] = ""
    """A mask of those that are wrong, where only one number is."""
    digest: Annotated[str, Meta(pattern=r"^[0-9a-f]*\Z")] = ""
    """Of every difference."""


class Alike(Struct, array_like=True):
    """So many passing cases have these traits."""

    traits: tuple[str, ...]
    count: int


class CaseResult(Struct, omit_defaults=True):
    name: str
    status: Status = Status.PASSED
    cause: Cause | None = None
    message: str = ""
    evidence: Evidence | None = None
    """Kept for only the first few failures of a vector."""
    waiver: str = ""
    """The reason that a waiver gives."""
    unobservable: bool = False
    """Whether it is unsupported because no program can set it up or show its point."""
    failure: Failure | None = None

    @property
    def pin(self) -> str:
        """How the device failed it, as in `crash` or `wrong value 5d1c0e7a9b`; empty if it did not."""
        if not (self.cause and self.cause.blames_device) or self.cause is Cause.STALE_WAIVER:
            return ""
        return f"{self.cause} {self.failure.digest if self.failure else ''}".rstrip()

    @property
    def breaks_its_pin(self) -> bool:
        return bool(self.waiver and self.status.bad and self.pin)

    def fails_as(self, pin: str) -> bool:
        """A pin without a digest holds only the cause."""
        return pin in (self.pin, self.cause)


class Sample(Struct, array_like=True):
    """What a vector's passing cases add to the coverage of a target."""

    bins: dict[str, int]
    """By element type, how many the target has for the vector's instruction."""
    hit: dict[str, Annotated[str, Meta(pattern="^[0-9a-f]+$")]]
    """By instruction, a mask of its bins, in the order of their types' names."""
    types: list[str]


class VectorResult(Struct, omit_defaults=True):
    id: str
    surface: str = ""
    instruction: str = ""
    summary: str = ""
    cases: list[CaseResult] = []
    left_out: int = 0
    """Cases that are not in the run's profile."""
    thinned: bool = False
    """Whether a smoke run spared some or all of its cases, which are then counted nowhere."""
    inapplicable: dict[str, int] = {}
    """By reason, how many of the profile's cases cannot be said to such a device."""
    problem: CaseResult | None = None
    """What befell the vector as a whole, in place of its cases."""
    rules: list[str] = []
    """What its cases check, each sentence once."""
    digest: str = ""
    """Of its file."""
    sample: Sample | None = None
    passing: list[Alike] = []
    """Exact where a case failed, and otherwise from a sample."""
    started: float = 0
    seconds: float = 0

    @property
    def findings(self) -> list[CaseResult]:
        if self.problem:
            return [self.problem]
        if self.cases or self.left_out or self.inapplicable or self.thinned:
            return self.cases
        return [CaseResult("the whole vector", Status.ERROR, Cause.NOT_RUN, "it has no results")]

    @property
    def in_profile(self) -> bool:
        return bool(self.findings)

    @property
    def status(self) -> Status:
        return min(set(map(_status_of, self.findings)), key=_WORST_FIRST.index, default=Status.ERROR)

    @property
    def worst(self) -> CaseResult:
        """The first finding that has the vector's status."""
        status = self.status
        return next(finding for finding in self.findings if finding.status is status)

    @property
    def ran(self) -> bool:
        return any(finding.cause is None or finding.cause.blames_device for finding in self.findings)


class Waiver(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A known failure."""

    id: str
    reason: str
    cases: tuple[str, ...] | str = ()
    fails: dict[str, str] = {}
    """By a case's exact name, how it must fail. A waiver that has these is for the one vector with its exact ID."""

    @property
    def case_patterns(self) -> tuple[str, ...]:
        return (self.cases,) if isinstance(self.cases, str) else self.cases


class Suite(Struct, frozen=True):
    version: str
    spec_version: str
    numeric_profile: str
    vectors: int
    """How many are bundled."""
    selection: str
    """A digest of the vectors that were selected, before any split into shards."""


class Run(Struct, kw_only=True, tag_field="format", tag="avs-results-1"):
    suite: Suite
    options: Options
    device: DeviceInfo | None
    """None if it never started."""
    started: datetime
    seconds: float
    hosts: list[str]
    probed_naming: TileNaming | None = None
    """How a device that did not say was found to name its tiles."""
    shards: list[Shard] = []
    resumed: list[datetime] = []
    """Each time that it was taken up again."""
    waivers: list[Waiver] = []
    problems: list[str] = []
    """Why the run could not be made, or not finished."""
    misconduct: list[str] = []
    """What the device did wrong outside any case."""
    vectors: list[VectorResult]

    @property
    def release(self) -> str:
        """That by which the device is judged."""
        return (self.device and self.device.release) or self.suite.spec_version

    @property
    def in_profile(self) -> list[VectorResult]:
        return [vector for vector in self.vectors if vector.in_profile]

    @property
    def digest(self) -> str:
        """Of the vectors that ran."""
        return digest_of_all((vector.id, vector.digest) for vector in self.vectors if vector.ran)


def tally(results: Iterable[VectorResult | CaseResult]) -> dict[Status, int]:
    """How many have each status, best first."""
    counts = Counter(map(_status_of, results))
    return {status: counts[status] for status in _BEST_FIRST}


def digest_of(source: bytes) -> str:
    """Whatever its line ends. A search for one byte is much quicker than one for two."""
    return hashlib.sha256(source.replace(b"\r\n", b"\n") if b"\r" in source else source).hexdigest()


def digest_of_all(files: Iterable[tuple[str, str]]) -> str:
    """One digest for these IDs and their files' digests."""
    return digest_of("".join(f"{digest}  {name}\n" for name, digest in sorted(files)).encode())
