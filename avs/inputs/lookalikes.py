"""Names the characters that word processors and web pages put in place of plain ones."""

import re
import unicodedata

_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_BREAKS = "\u0085\u2028\u2029"
_PLAIN = {
    _SPACES: "a plain space",
    _INVISIBLE: "nothing",
    _BREAKS: "a plain space or a new line",
    "\u2010-\u2015\u2212": "-",
    "\u2018-\u201f": "a straight quote",
    "\u00d7": "*",
    "\u2192": "->",
    "\uff01-\uff5e": "its ASCII form",
}
_BLANK = f"[{_SPACES}{_INVISIBLE}]"
_IN_LAYOUT = re.compile(rf"(?m)(?:^[ -]*+|^[^#\n]*?: *+){_BLANK}|^[ -]*+\t|[{_BREAKS}]")
_AT_AN_END = re.compile(rf"^(?:{_BLANK}| )++|(?<!{_BLANK}| )(?:{_BLANK}| )++$")


def lookalike_hint(text: str) -> str:
    """An addition to a complaint about this text, which may spell the character as `repr` does."""
    text = re.sub(r"\\(?:x(a0|ad)|u([0-9a-f]{4}))", lambda escape: chr(int(escape[1] or escape[2], 16)), text)
    for characters, plain in _PLAIN.items():
        if found := re.search(f"[{characters}]", text):
            name = unicodedata.name(found[0], "NEXT LINE")
            return f"; in place of U+{ord(found[0]):04X} {name}, write {plain}"
    return ""


def layout_slip(source: bytes, last_line: int) -> tuple[int, str] | None:
    """The line and the cure of the first blank in a file's layout that YAML does not take for a space.

    The parser may read past such a character, and stumble on a later line.
    """
    text = source.decode("utf-8-sig", errors="replace")
    found = _IN_LAYOUT.search(text)
    if not found or (line := text.count("\n", 0, found.end()) + 1) > last_line:
        return None
    blank = found[0][-1]
    return line, "indent with spaces, not tabs" if blank == "\t" else lookalike_hint(blank).removeprefix("; ")


def without_blank_ends(text: str) -> str:
    """An unquoted value as it looks: YAML itself drops only the plain spaces around one."""
    return _AT_AN_END.sub("", text)
