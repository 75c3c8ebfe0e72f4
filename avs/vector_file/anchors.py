"""Long text that a file would hold several times is written once, with a YAML anchor."""

import re
from collections import Counter

_SHORTEST = 48
_VALUE = re.compile(
    r"(?m)(?P<key>\b(?:[TUMN]#|S)\d+: )(?P<tile>[^,}\n]*(?:\n +[|(].*)*)"
    r"|^(?P<head>(?P<indent> *)run: )(?P<run>\|(?:\n(?P=indent)  .*)+|.*)"
    r"|^ *(?:- )?(?:name|rule|summary|origin): .*"
)
"""A tile, a run, or free text, which is matched only so that nothing is found inside it."""


def with_anchors(text: str) -> str:
    counts = Counter(map(_content, _VALUE.finditer(text)))
    names: dict[str, str] = {}

    def anchored(match: re.Match[str]) -> str:
        content, key = _content(match), match["key"] or match["head"]
        if len(content) < _SHORTEST or counts[content] == 1:
            return match[0]
        if content in names:
            return f"{key}*{names[content]}"
        names[content] = f"{'tile' if match['key'] else 'run'}{len(names) + 1}"
        return f"{key}&{names[content]} {match['tile'] or match['run']}"

    return _VALUE.sub(anchored, text)


def _content(match: re.Match[str]) -> str:
    text = match["tile"] or match["run"] or ""
    return "" if text.startswith("{") else " ".join(text.split())
