"""Holds an adapter to one reply per request, and notices a device that answers nothing."""

from collections.abc import Iterator, Sequence

from avs.dut_adapters.device import Device, Mishap, MishapKind, Reply, Request, describe_error
from avs.model import Outcome, State, assemble

PATIENCE = 3
"""After so many mishaps in a row, the device must answer an easy request."""


class Guard:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._streak = 0
        self._answered: Request | None = None
        self.given_up = ""
        """Why no more is asked of the device."""

    def run(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply to each request, in order; fewer only once the device is given up."""
        replies: list[Reply] = []
        while len(replies) < len(requests) and not self.given_up:
            replies += self._attempt(requests[len(replies) :])
            if self._streak >= PATIENCE:
                self._probe()
        return replies

    def _attempt(self, requests: Sequence[Request]) -> list[Reply]:
        """Replies to at least the first request."""
        replies: list[Reply] = []
        try:
            stream = iter(self._device.run(requests))
            for request in requests:
                replies.append(reply := _next_reply(stream))
                if isinstance(reply, Outcome):
                    self._answered = request
                self._streak = self._streak + 1 if isinstance(reply, Mishap) and self._device.is_live else 0
                if self._streak >= PATIENCE:
                    return replies
            if next(stream, None) is not None:
                # Nothing says which reply is the extra one, so none can be trusted.
                mishap = Mishap(MishapKind.BAD_ANSWER, "the adapter gave more replies than it had requests")
                return [mishap] * len(replies)
        except (Exception, SystemExit) as error:
            self._streak += 1
            return [*replies[: len(requests) - 1], Mishap(MishapKind.CRASH, describe_error(error))]
        return replies

    def _probe(self) -> None:
        """Tell a device that fails on some cases from one that fails on all."""
        easy = self._answered or Request("probe", State(tpc=0x100), assemble("csel a0, a1, a2, ->a3"))
        (reply,) = self._attempt([easy])
        if isinstance(reply, Mishap):
            self.given_up = f"the device failed to answer {PATIENCE} cases in a row, and then an easy one: {reply.why}"


def _next_reply(stream: Iterator[object]) -> Reply:
    reply = next(stream, None)
    if isinstance(reply, Reply):
        return reply
    what = "no reply" if reply is None else f"a {type(reply).__name__}, which is not a reply"
    return Mishap(MishapKind.BAD_ANSWER, f"the adapter gave {what}")
