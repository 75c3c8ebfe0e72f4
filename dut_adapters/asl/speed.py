"""Rewritings of ASL that keep its meaning, and avoid what ASLRef does slowly."""

import re
from collections.abc import Iterable
from itertools import groupby

_GUARDED = r"(?ms)^    if form == (\d+) (?:&&|then)(?:[^\n]* end;\n|.*?^    end;\n)"
_PAGED_NAMES = (
    "payload|(?:original|translated)_addresses|(?:expected|replacement)_values|(?:lane|commit)_order"
    "|_ExtendedSystemRegisters|_Memory"
)
_PAGED_ELEMENT = rf"({_PAGED_NAMES})\[\[(?!agent\])((?:[^][]|\[\[\w+\]\])*)\]\]"
"""An array of one of those names that is by `agent` holds arrays, which stay as they are."""
_SUPPORT = """
let AvsNoElements = Zeros{PTO_MODEL_TILE_ELEMENTS};
let AvsNoPackedElements = Zeros{524288};
type AvsPagedPayload of array [[PTO_MODEL_TILE_ELEMENTS DIV 128]] of array [[128]] of Word;
type AvsPagedRegisters of array [[512]] of array [[128]] of Word;
type AvsPagedMemory of array [[PTO_MODEL_MEMORY_BYTES DIVRM 128 + 1]] of array [[128]] of Byte;
pure func AvsPage(index: integer) => integer begin return index DIVRM 128; end;
pure func AvsSlot(index: integer) => integer begin return index MOD 128; end;
"""


def quicken(declarations: Iterable[str]) -> str:
    text = "".join(map(_with_binary_search, declarations))
    return _with_paged_arrays(_with_constant_zeros(text)) + _SUPPORT


def _with_constant_zeros(text: str) -> str:
    """A wide zero is built bit by bit each time that it is named."""
    text = text.replace("Zeros{PTO_MODEL_TILE_ELEMENTS}", "AvsNoElements")
    return text.replace("Zeros{524288}", "AvsNoPackedElements")


def _with_paged_arrays(text: str) -> str:
    """An array is a linked list that is walked whole for each access, and a tile's has 32,768 elements."""
    text = re.sub(r": (TilePayload|ScatterLaneOrder)\b", ": AvsPagedPayload", text)
    text = text.replace("Registers : array [[65536]] of Word", "Registers : AvsPagedRegisters")
    text = text.replace("_Memory : array [[PTO_MODEL_MEMORY_BYTES]] of Byte", "_Memory : AvsPagedMemory")
    return re.sub(_PAGED_ELEMENT, r"\1[[AvsPage(\2)]][[AvsSlot(\2)]]", text)


def _with_binary_search(declaration: str) -> str:
    """The generated decoder's functions try hundreds of forms in turn. At most one form's statements can apply."""

    def search(groups: list[tuple[int, str]]) -> str:
        if len(groups) == 1:
            return groups[0][1]
        half = len(groups) // 2
        return f"if form < {groups[half][0]} then\n{search(groups[:half])}else\n{search(groups[half:])}end;\n"

    guarded = list(re.finditer(_GUARDED, declaration))
    if not guarded or "".join(each[0] for each in guarded) != declaration[guarded[0].start() : guarded[-1].end()]:
        return declaration
    by_form = groupby(sorted(guarded, key=lambda each: int(each[1])), key=lambda each: int(each[1]))
    groups = [(form, "".join(each[0] for each in statements)) for form, statements in by_form]
    return declaration[: guarded[0].start()] + search(groups) + declaration[guarded[-1].end() :]
