"""Puts a device behind the protocol."""

from typing import BinaryIO

from avs.dut_adapters.device import MAX_LINE_BYTES, Device, Mishap, MishapKind, describe_error
from avs.dut_adapters.protocol import wire

_CHUNK_BYTES = 2**16


def serve(device: Device, requests: BinaryIO, responses: BinaryIO) -> None:
    """Answer each request line until the input ends. A line that cannot be read or run is answered with an error."""
    responses.write(wire.encode_hello(device.info))
    responses.flush()
    while line := requests.readline(MAX_LINE_BYTES):
        if len(line) == MAX_LINE_BYTES and not line.endswith(b"\n"):
            while (rest := requests.readline(_CHUNK_BYTES)) and not rest.endswith(b"\n"):
                pass
            responses.write(_refusal(None, f"a line has at most {MAX_LINE_BYTES} bytes"))
        elif not line.isspace():
            responses.write(_answer(device, line))
        responses.flush()


def _answer(device: Device, line: bytes) -> bytes:
    try:
        request = wire.decode_request(line)
    except wire.ProtocolError as error:
        return _refusal(wire.request_id(line), str(error))
    try:
        (reply,) = device.run([request])
    except Exception as error:
        return _refusal(request.id, describe_error(error))
    return wire.encode_reply(request.id, reply)


def _refusal(identifier: str | None, why: str) -> bytes:
    return wire.encode_reply(identifier, Mishap(MishapKind.BAD_ANSWER, why))
