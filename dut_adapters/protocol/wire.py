"""The device protocol's JSON lines, in both directions. Reading is strict: a doubtful line is never an outcome."""

import json
from collections import Counter
from typing import Annotated, Any

import msgspec

from avs.dut_adapters.device import (
    PROTOCOL_VERSION,
    DeviceInfo,
    Feature,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Unsupported,
)
from avs.dut_adapters.protocol.wire_state import WireState, decode_state, decode_word, encode_state
from avs.model import Fault, FaultCode, Outcome, Word


class ProtocolError(ValueError):
    """A line is not what the protocol allows there."""


class _Request(msgspec.Struct):
    id: str
    program: list[str]
    state: WireState = msgspec.field(default_factory=WireState)


class WireFault(msgspec.Struct, omit_defaults=True, kw_only=True):
    code: FaultCode | None = None
    trap: Annotated[int, msgspec.Meta(ge=0)] | None = None
    address: str


class _Response(msgspec.Struct):
    id: str | None
    retired: Annotated[int, msgspec.Meta(ge=0)] | msgspec.UnsetType = msgspec.UNSET
    fault: WireFault | msgspec.UnsetType | None = msgspec.UNSET
    state: WireState | msgspec.UnsetType = msgspec.UNSET
    unsupported: str | msgspec.UnsetType | None = msgspec.UNSET
    error: str | msgspec.UnsetType | None = msgspec.UNSET


class _Versioned(msgspec.Struct):
    protocol: int


class _Identified(msgspec.Struct):
    id: str


_encode = msgspec.json.Encoder().encode
_read_request = msgspec.json.Decoder(_Request).decode
_read_response = msgspec.json.Decoder(_Response).decode
# msgspec's own errors are ValueErrors; nesting past the interpreter's limit is not.
_MALFORMED = (ValueError, RecursionError)


def _line(message: Any) -> bytes:
    return _encode(message) + b"\n"


def _refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    if len(dict(pairs)) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r:.80} is repeated")


# msgspec keeps the last of two equal keys, which would let a right value hide a wrong one.
_check_keys = json.JSONDecoder(object_pairs_hook=_refuse_repeats).decode


def encode_hello(info: DeviceInfo) -> bytes:
    return _line({"protocol": PROTOCOL_VERSION, **msgspec.to_builtins(info)})


def decode_hello(line: bytes) -> DeviceInfo:
    try:
        version = msgspec.json.decode(line, type=_Versioned).protocol
        if version == PROTOCOL_VERSION:
            _check_keys(line.decode())
            return msgspec.json.decode(line, type=DeviceInfo)
    except _MALFORMED as error:
        choice = f"; a device may lack {', '.join(Feature)}" if "$.lacks[" in str(error) else ""
        raise ProtocolError(f"its first line is not a hello ({error}): {excerpt(line)}{choice}") from None
    raise ProtocolError(f"it speaks protocol {version}, and the suite speaks protocol {PROTOCOL_VERSION}")


def encode_request(request: Request) -> bytes:
    return _line(_Request(request.id, [str(word) for word in request.program], encode_state(request.state)))


def decode_request(line: bytes) -> Request:
    try:
        request = _read_request(line)
        return Request(request.id, decode_state(request.state), [Word.parse(word) for word in request.program])
    except _MALFORMED as error:
        raise ProtocolError(str(error)) from None


def request_id(line: bytes) -> str | None:
    """The ID of a request that may be wrong in any other way."""
    try:
        return msgspec.json.decode(line, type=_Identified).id
    except _MALFORMED:
        return None


def encode_reply(identifier: str | None, reply: Reply) -> bytes:
    if isinstance(reply, Unsupported):
        return _line(_Response(identifier, unsupported=reply.why))
    if isinstance(reply, Mishap):
        return _line(_Response(identifier, error=reply.why))
    return _line(_Response(identifier, reply.retired, encode_fault(reply.fault), encode_state(reply.state)))


def decode_reply(line: bytes, identifier: str) -> Reply:
    """The reply to the request with this ID. After a `ProtocolError`, the next line may belong to any request."""
    try:
        response = _read_response(line)
        _check_keys(line.decode())
    except _MALFORMED as error:
        what = f"({error}): {excerpt(line)}" if line.strip() else "but an empty line"
        raise ProtocolError(f"its answer is not a response {what}") from None
    if response.id != identifier:
        raise ProtocolError(f"it answered for ID {response.id!r:.200}, not for {identifier!r}: {excerpt(line)}")
    if isinstance(response.error, str):
        return Mishap(MishapKind.BAD_ANSWER, f"the device answered with an error: {response.error:.2000}")
    if isinstance(response.unsupported, str):
        return Unsupported(response.unsupported[:2000])
    if response.retired is msgspec.UNSET or response.fault is msgspec.UNSET or response.state is msgspec.UNSET:
        missing = [key for key in ("retired", "fault", "state") if getattr(response, key) is msgspec.UNSET]
        raise ProtocolError(f"its answer has no {' or '.join(map(repr, missing))}: {excerpt(line)}")
    try:
        return Outcome(response.retired, _decode_fault(response.fault), decode_state(response.state))
    except ValueError as error:
        raise ProtocolError(f"its answer is malformed: {error}") from None


def encode_fault(fault: Fault | None) -> WireFault | None:
    if fault is None:
        return None
    if isinstance(fault.code, FaultCode):
        return WireFault(code=fault.code, address=hex(fault.address))
    return WireFault(trap=fault.code, address=hex(fault.address))


def _decode_fault(fault: WireFault | None) -> Fault | None:
    if fault is None:
        return None
    code = fault.code or fault.trap
    if code is None:
        raise ValueError("the fault has neither a code nor a trap number")
    decoded = Fault(code, decode_word(fault.address))
    if fault.trap not in (None, decoded.trap):
        raise ValueError(f"{fault.code} is trap {decoded.trap}, not trap {fault.trap}")
    return decoded


def excerpt(line: bytes) -> str:
    return repr(line[:160].decode(errors="replace").rstrip())
