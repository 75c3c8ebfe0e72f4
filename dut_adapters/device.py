"""The one interface behind which every kind of device stands."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from avs.dut_adapters.target import Feature as Feature
from avs.dut_adapters.target import Target
from avs.model import Outcome, State, Word

PROTOCOL_VERSION = 1
MAX_LINE_BYTES = 64 * 2**20
LEAST_PATIENCE = 10.0


class DeviceInfo(Target, frozen=True):
    """What a device says of itself."""

    name: str
    version: str = ""
    notes: tuple[str, ...] = ()
    """What a reader of the report should know about how the device was run."""


class Request(NamedTuple):
    id: str
    state: State
    program: Sequence[Word]
    handled_traps: int = 0
    """So many faults do not end the program: its next words play the handler."""


class Unsupported(NamedTuple):
    """The case cannot be run. That is an excuse only from the suite's own adapters: see `Declined`."""

    why: str
    seen: Outcome | None = None
    """For a case that ran but whose point cannot be seen. It can still fail by the rest."""


class Declined(NamedTuple):
    """A device's own refusal of a case, which is all that the protocol can carry. Only its hello excuses it."""

    why: str


class MishapKind(StrEnum):
    CRASH = "crash"
    TIMEOUT = "timeout"
    BAD_ANSWER = "bad answer"


class Mishap(NamedTuple):
    """The device gave no outcome that can be compared. That is never a pass, and never a fault."""

    kind: MishapKind
    why: str
    log: str = ""
    """The tail of what the device logged."""

    def with_log(self) -> str:
        log = self.log.strip()
        return f"{self.why}; its log ends:\n{log}" if log else self.why


class Diverged(NamedTuple):
    """The device's commits parted from the model's within the case, so that it was stopped with no outcome."""

    why: str
    aspect: str
    """What they differ in: `path`, `word`, `result`, `load`, `store`, `trap`, or a value that is `unknown`."""
    last_result: int | None = None
    """What the device wrote, if they differ in the result of the case's last instruction."""


Reply: TypeAlias = Outcome | Unsupported | Declined | Mishap | Diverged


class DeviceError(Exception):
    """A problem outside any one case, in words that need no traceback."""


class DeviceUnavailableError(DeviceError):
    """The device cannot be started, so the run cannot be made."""


class DeviceFailedError(DeviceError):
    """The device misbehaved as it was closed, so it has not passed."""


def describe_error(error: BaseException) -> str:
    """An adapter's exception in one line."""
    if isinstance(error, DeviceError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} (at {Path(frame.filename).name}:{frame.lineno})"


@dataclass(frozen=True)
class Settings:
    """What a run tells every adapter."""

    timeout: float = 60.0
    """Seconds allowed for one case."""
    out: Path | None = None
    """Where the run writes, for an adapter that leaves files of its own."""
    options: Mapping[str, str] = field(default_factory=dict)
    """From `--dut-option KEY=VALUE`, with keys in lower case. An adapter refuses a key that it does not know."""
    run_id: str = ""
    """The same in every worker of one run, for work that they share."""
    target: Target = field(default_factory=Target)
    """What the user claims for the device, over what it says of itself. A model takes on that shape."""

    @property
    def patience(self) -> float:
        """Seconds allowed for a device to start, and to exit."""
        return max(self.timeout, LEAST_PATIENCE)

    def allow_options(self, *known: str) -> None:
        """Refuse every other option."""
        if unknown := sorted(self.options.keys() - known):
            choice = f"its options are {', '.join(known)}" if known else "it has none"
            raise DeviceUnavailableError(f"{unknown[0]!r} is not an option of this kind of device; {choice}")


class Device(ABC):
    """A device under test. Each worker opens one, and sends it one vector's cases at a time."""

    info: DeviceInfo
    is_live = True
    """False if its replies were made beforehand, so that one mishap says nothing of the next request."""

    @abstractmethod
    def run(self, requests: Sequence[Request]) -> Iterator[Reply]:
        """One reply per request, in order, each from a device fresh from reset. The requests' states are read-only.

        After a `Mishap`, the caller may drop the iterator and call again.
        """

    def foresee(self, upcoming: Iterator[Request]) -> None:  # noqa: B027 - most devices start quickly.
        """A guess, made only as far as it is read, at the requests that will follow those of the next `run`.

        It lets a device that must be started anew for each batch make its batches large.
        """

    def record(self, name: str, requests: Sequence[Request]) -> Path | None:
        """Run a failing vector's requests again and return a file, such as a waveform, that shows what happened."""
        return None

    def close(self) -> None:  # noqa: B027 - most devices hold nothing.
        """Release whatever the device holds. Raises `DeviceFailedError` if it ends badly."""
