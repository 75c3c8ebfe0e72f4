"""What to say of a name that is not known."""

import difflib
from collections.abc import Iterable


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A complaint about a word that is not one of `known`, with the nearest that is."""
    spellings = {name.lower(): name for name in known}
    completions = [name for name in spellings if name.startswith(word.lower())]
    swaps = [name for name in spellings if len(name) == len(word) and sorted(name) == sorted(word.lower())]
    nearest = difflib.get_close_matches(word[:80].lower(), completions or swaps or spellings, n=1, cutoff=0)
    return f"unknown {what} {word[:80]!r}" + "".join(f"; the nearest is {spellings[name]!r}" for name in nearest)
