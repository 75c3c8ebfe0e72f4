"""Which specification this is a model of, and the later releases of it that the model knows."""

from typing import NamedTuple

SPEC_VERSION = "0.58.3"
NUMERIC_PROFILE = "pto-hardware-numeric-0.58.3-ieee-v1"


class Identity(NamedTuple):
    """What a release's programs say of themselves."""

    architecture: str
    encoding_projection_sha256: str

    @property
    def encoding_abi(self) -> str:
        return f"pto-isa-{self.architecture}-mode-function-v1"


RELEASES = {
    SPEC_VERSION: Identity(SPEC_VERSION, "8a48b80e04484c70870f155bf9efc79d2a805cf99e809f4e4e8a7e6a7eb34172"),
    "0.58.4.1": Identity("0.58.4", "6555adeeed2adb75327c53f5280560ec9505d334b46d1626b847440265e79e7d"),
    "0.59.0": Identity("0.59.0", "91509080ca656eb124f47830dcb09c50389dc177266b3b8df9d2d11dc37d5697"),
}
"""Oldest first."""
NEWEST = list(RELEASES)[-1]
_POSITIONS = {release: position for position, release in enumerate(RELEASES)}


class Span(NamedTuple):
    """The releases in which something holds. Both ends are among them."""

    first: str = SPEC_VERSION
    last: str = NEWEST

    def has(self, release: str) -> bool:
        return _POSITIONS[self.first] <= _POSITIONS[release] <= _POSITIONS[self.last]


ALWAYS = Span()
BEFORE_0_59, FROM_0_59 = Span(last="0.58.4.1"), Span(first="0.59.0")


def known_release(name: str) -> str:
    if name not in RELEASES:
        raise ValueError(f"the release {name[:40]!r} is not known; the known ones are {', '.join(RELEASES)}")
    return name
