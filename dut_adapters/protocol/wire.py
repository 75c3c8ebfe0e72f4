"""The device protocol's JSON lines, in both directions. Reading is strict: a doubtful line is never an outcome."""

from typing import Any

import msgspec

from avs.dut_adapters.device import (
    PROTOCOL_VERSION,
    Declined,
    DeviceInfo,
    Feature,
    Mishap,
    MishapKind,
    Reply,
    Request,
    Unsupported,
)
from avs.dut_adapters.protocol.device_lines import read_object
from avs.dut_adapters.protocol.wire_state import Count, WireState, decode_state, decode_word, encode_state
from avs.model import Fault, FaultCode, Outcome, Word
from avs.model.bits import WORD_MASK

MAX_HELLO_BYTES = 2**16
"""Of the keys that the suite knows. Every report holds them."""
MAX_NAME = 500


class ProtocolError(ValueError):
    """A line is not what the protocol allows there."""


class _Request(msgspec.Struct):
    id: str
    program: list[str]
    state: WireState = msgspec.field(default_factory=WireState)


class WireFault(msgspec.Struct, omit_defaults=True, kw_only=True):
    code: FaultCode | None = None
    trap: Count | None = None
    address: str


class _Response(msgspec.Struct):
    id: str | None
    retired: Count | msgspec.UnsetType = msgspec.UNSET
    fault: WireFault | msgspec.UnsetType | None = msgspec.UNSET
    state: WireState | msgspec.UnsetType = msgspec.UNSET
    unsupported: str | msgspec.UnsetType = msgspec.UNSET
    error: str | msgspec.UnsetType = msgspec.UNSET


class _Versioned(msgspec.Struct):
    protocol: int


class _Identified(msgspec.Struct):
    id: str


_encode = msgspec.json.Encoder().encode
_read_request = msgspec.json.Decoder(_Request).decode
# msgspec's own errors are ValueErrors; nesting past the interpreter's limit is not.
_MALFORMED = (ValueError, RecursionError)


def _line(message: Any) -> bytes:
    return _encode(message) + b"\n"


def encode_hello(info: DeviceInfo) -> bytes:
    return _line({"protocol": PROTOCOL_VERSION, **msgspec.to_builtins(info, order="deterministic")})


def decode_hello(line: bytes) -> DeviceInfo:
    try:
        hello = read_object(line)
        version = msgspec.convert(hello, _Versioned).protocol
        if version == PROTOCOL_VERSION:
            # How a device is seen follows from its kind, and would excuse the cases that it declines.
            return _within_limits(msgspec.convert({**hello, "seen_through": ""}, DeviceInfo))
    except _MALFORMED as error:
        choice = f"; a device may lack {', '.join(Feature)}" if "$.lacks[" in str(error) else ""
        raise ProtocolError(f"its first object is not a hello ({error!s:.300}): {excerpt(line)}{choice}") from None
    raise ProtocolError(f"it speaks protocol {version!s:.20}, and the suite speaks protocol {PROTOCOL_VERSION}")


def _within_limits(info: DeviceInfo) -> DeviceInfo:
    for key, size in ("memory_size", info.memory_size), ("tile_capacity", info.tile_capacity):
        if not 0 <= (size or 0) <= WORD_MASK:
            raise ValueError(f"{key} must be from 0 to 2**64 - 1; leave it out if the device has no fixed size")
    if max(len(info.name), len(info.version)) > MAX_NAME:
        raise ValueError(f"a name or a version has at most {MAX_NAME} characters")
    if len(_encode(info)) > MAX_HELLO_BYTES:
        raise ValueError(f"a hello has at most {MAX_HELLO_BYTES >> 10} KiB")
    return info


def encode_request(request: Request) -> bytes:
    return _line(
        _Request(
            request.id, [str(word) for word in request.program], encode_state(request.state, request.handled_traps)
        )
    )


def decode_request(line: bytes) -> Request:
    try:
        request = _read_request(line)
        program = [Word.parse(word) for word in request.program]
        return Request(request.id, decode_state(request.state), program, request.state.handled_traps)
    except _MALFORMED as error:
        raise ProtocolError(str(error)) from None


def request_id(line: bytes) -> str | None:
    """The ID of a request that may be wrong in any other way."""
    try:
        return msgspec.json.decode(line, type=_Identified).id
    except _MALFORMED:
        return None


def encode_reply(identifier: str | None, reply: Reply) -> bytes:
    if isinstance(reply, Unsupported | Declined):
        return _line(_Response(identifier, unsupported=reply.why))
    if not isinstance(reply, Outcome):
        return _line(_Response(identifier, error=reply.why))
    return _line(_Response(identifier, reply.retired, encode_fault(reply.fault), encode_state(reply.state)))


def decode_reply(line: bytes, identifier: str) -> Reply:
    """The reply to the request with this ID. After a `ProtocolError`, the next line may belong to any request."""
    try:
        response = msgspec.convert(_without_blank_parts(read_object(line)), _Response, str_keys=True)
    except _MALFORMED as error:
        raise ProtocolError(f"its answer is not a response ({error!s:.300}): {excerpt(line)}") from None
    if response.id != identifier:
        raise ProtocolError(f"it answered for ID {response.id!r:.200}, not for {identifier!r}: {excerpt(line)}")
    if isinstance(response.error, str):
        return Mishap(MishapKind.BAD_ANSWER, f"the device answered with an error: {_sayable(response.error)}")
    if isinstance(response.unsupported, str):
        return Declined(_sayable(response.unsupported))
    if response.retired is msgspec.UNSET or response.fault is msgspec.UNSET or response.state is msgspec.UNSET:
        missing = [key for key in ("retired", "fault", "state") if getattr(response, key) is msgspec.UNSET]
        raise ProtocolError(f"its answer has no {' or '.join(map(repr, missing))}: {excerpt(line)}")
    try:
        return Outcome(response.retired, _decode_fault(response.fault), decode_state(response.state))
    except ValueError as error:
        raise ProtocolError(f"its answer is malformed: {error}") from None


def _without_blank_parts(response: dict[str, Any]) -> dict[str, Any]:
    """A blank fault is no fault. An empty object is the reset state, and any other blank state is no state."""
    if "fault" in response:
        fault = response["fault"]
        response["fault"] = fault if (any(fault.values()) if isinstance(fault, dict) else fault) else None
    if response.get("state") in (None, "", False, []):
        response.pop("state", None)
    return response


def _sayable(text: str) -> str:
    """JSON can spell half a surrogate pair, which no report can hold."""
    return text[:2000].encode(errors="replace").decode()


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
