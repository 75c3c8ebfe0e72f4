"""Takes a device's lines as they come: real simulators are noisy, and real serializers write every field."""

import json
import re
from collections import Counter
from typing import Any

_opens_an_object = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{").match
_has_a_key_of_ours = re.compile(rb"""["'](?:id|protocol|retired|state)["']\s*:""").search
_BLANKS: tuple[object, ...] = None, "", [], {}
_REQUIRED = {"id", "name", "fault", "state", "data", "published"}
"""The keys for which a blank is a value."""


def is_noise(line: bytes) -> bool:
    """Whether a line is no JSON object, nor a hello or an answer that is malformed."""
    if not _opens_an_object(line):
        return True
    if _has_a_key_of_ours(line):
        return False
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return True
    return False


def read_object(line: bytes) -> dict[str, Any]:
    """The object on a line, without the optional keys that hold null, false or something empty, at any depth."""
    message = _decode(line.decode().removeprefix("\ufeff"))
    if not isinstance(message, dict):
        raise ValueError("it is no JSON object")
    return message


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    whole = dict(pairs)
    # To keep the last of two equal keys would let a right value hide a wrong one.
    if len(whole) < len(pairs):
        raise ValueError(f"the key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r:.80} is repeated")
    if all(whole.values()):
        return whole
    return {key: value for key, value in pairs if key in _REQUIRED or not (value is False or value in _BLANKS)}


_decode = json.JSONDecoder(object_pairs_hook=_object).decode
