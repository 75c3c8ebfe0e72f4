"""From text to statements and their parts, each of which knows its place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from avs.model.assembly.errors import SourceError
from avs.model.syntax import CHARACTER, OperandError

NAME = r"(?:[^\W\d]|[.$])[\w.$]*+"
_BREAKS = "\n\r\v\f\x1c-\x1e\x85\u2028\u2029"
_QUOTED = rf'"(?:\\.|[^"\\\n\r])*+"?|{CHARACTER}'
_QUEUE_ENTRY_OR_TILE = r"\b[tumnTUMN]#[0-9]"
_COMMENT = re.compile(rf"({_QUOTED}|{_QUEUE_ENTRY_OR_TILE})|(?://|#)[^\n\r]*|/\*(?s:.*?\*/)?")
_FOR_THE_PREPROCESSOR = re.compile(r"#(?:if|ifn?def|define|include)\b")
_STATEMENT = re.compile(rf"""(?=[^\s;])(?:[^;"'{_BREAKS}]++|{_QUOTED}|')++""")
_ARGUMENT = re.compile(rf"""(?:[^,"']++|{_QUOTED}|')*+""")
_SPECIAL = re.compile(r"""["'/#](?!(?<=[ ,\[][tumnTUMN]#)[0-9])""")
"""Without any of these, a text has no comment and no quote."""

_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|[xX]([0-9a-fA-F]+)|(.))")
_ESCAPED = dict(zip(b"abfnrtv\"'\\", b"\a\b\f\n\r\t\v\"'\\", strict=True))


class Span(NamedTuple):
    """Some text, and its index in the source."""

    text: str
    start: int

    def part(self, start: int, stop: int | None = None) -> "Span":
        """A slice, without the space around it."""
        text = self.text[start:stop]
        bare = text.lstrip()
        return Span(bare.rstrip(), self.start + start + len(text) - len(bare))

    def arguments(self) -> Iterator["Span"]:
        """What stands between the commas."""
        start = 0
        while self.text and start <= len(self.text) and (match := _ARGUMENT.match(self.text, start)):
            yield self.part(start, match.end())
            start = match.end() + 1

    def find(self, operand: str, before: str = "") -> "Span":
        """Where an operand stands, given what precedes it; or else the whole. Letter case and spacing may differ."""
        pattern = re.compile(r"(?<![\w#$])" + r"\s*".join(map(re.escape, operand.split())) + r"(?![\w#$])", re.I)
        if operand.startswith((".", "<")):
            pattern = re.compile(re.escape(operand), re.I)
        matches = list(pattern.finditer(self.text))[len(pattern.findall(before)) :] if operand.strip() else []
        return self.part(*matches[0].span()) if matches else self

    def blamed_for(self, error: ValueError) -> "Span":
        return self.find(error.operand, error.before) if isinstance(error, OperandError) else self

    def error(self, cause: str) -> SourceError:
        return SourceError(cause, self.start)

    def unquoted(self) -> bytes:
        """The bytes between the quotes, with C's escapes."""
        return _ESCAPE.sub(self._unescape, self.text[1:-1].encode(errors="surrogateescape"))

    def _unescape(self, escape: re.Match[bytes]) -> bytes:
        octal, hexadecimal, letter = escape.groups()
        code = _ESCAPED.get(letter[0]) if letter else int(octal, 8) if octal else int(hexadecimal, 16)
        if code is None or code > 0xFF:
            raise self.error(f"{escape[0].decode(errors='replace'):.20} is not the escape of a byte")
        return bytes([code])

    def __str__(self) -> str:
        """As a message quotes it."""
        return repr(self.text if len(self.text) <= 60 else self.text[:60] + "...")


def statements(source: str) -> Iterator[Span]:
    for match in _STATEMENT.finditer(without_comments(source)):
        yield Span(match[0].rstrip(), match.start())


def statement_texts(source: str) -> list[str]:
    """The same without their places, which is quicker for what vectors hold."""
    if _SPECIAL.search(source):
        return [statement.text for statement in statements(source)]
    return list(filter(None, map(str.strip, source.replace(";", "\n").splitlines())))


def without_comments(source: str) -> str:
    """With spaces in their place, so that the rest stays where it is."""
    return _COMMENT.sub(_blanked, source) if _SPECIAL.search(source) else source


def _blanked(match: re.Match[str]) -> str:
    if match[0] == "/*":
        raise SourceError("this comment has no */", match.start())
    if _FOR_THE_PREPROCESSOR.match(match[0]) and match.string[match.start() - 1 : match.start()] in "\r\n":
        raise SourceError("this is for the C preprocessor, so run cpp first; or put a space after the #", match.start())
    return match[1] or " " * len(match[0])
