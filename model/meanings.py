"""What each instruction does, in words.

A family's module has `MEANINGS` beside its table. Each key is one or more globs on that family's mnemonics, and an
instruction's meaning is every sentence whose key it matches, in order.
"""

import pkgutil
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module

from avs import model


@cache
def _sentences_by_instruction() -> dict[str, dict[str, str]]:
    modules = (import_module(each.name) for each in pkgutil.walk_packages(model.__path__, f"{model.__name__}."))
    families: dict[str, dict[str, str]] = {}
    for members in map(vars, modules):
        if "MEANINGS" in members:
            names = [form.mnemonic for key, forms in members.items() if key.endswith("FORMS") for form in forms]
            names += [operation.name for operation in members.get("OPERATIONS", ()) if not names]
            families |= dict.fromkeys(names, members["MEANINGS"])
    return families


def meaning_of(name: str) -> str:
    """Of a mnemonic or a tile operation."""
    sentences = _sentences_by_instruction().get(name, {})
    return " ".join(text for globs, text in sentences.items() if any(fnmatchcase(name, each) for each in globs.split()))
