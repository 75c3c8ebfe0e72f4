"""Names the characters that word processors and web pages put in place of plain ones."""

import re
import unicodedata

_PLAIN = {
    "\u00a0\u2000-\u200a\u202f\u3000": "a plain space",
    "\u00ad\u200b\u2060\ufeff": "nothing",
    "\u2010-\u2015\u2212": "-",
    "\u2018-\u201f": "a straight quote",
    "\u00d7": "*",
    "\u2192": "->",
    "\uff01-\uff5e": "its ASCII form",
}


def lookalike_hint(text: str) -> str:
    """An addition to a complaint about this text, which may spell the character as `repr` does."""
    text = re.sub(r"\\(?:x(a0|ad)|u([0-9a-f]{4}))", lambda escape: chr(int(escape[1] or escape[2], 16)), text)
    for characters, plain in _PLAIN.items():
        if found := re.search(f"[{characters}]", text):
            return f"; in place of U+{ord(found[0]):04X} {unicodedata.name(found[0])}, write {plain}"
    return ""
