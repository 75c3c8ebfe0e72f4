"""From a word to its form."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache

from avs.model.forms import Form, Instruction
from avs.model.tile.operation import Operation
from avs.model.word import Word

_OPCODE_MASK = 0xF


class InstructionSet:
    """A collection of forms that can be decoded, and the tile operations, by name, that their bundles run."""

    def __init__(self, forms: Iterable[Form], operations: Mapping[str, Operation]) -> None:
        self.forms = tuple(forms)
        self.operations = operations
        self.decode: Callable[[Word], Instruction | None] = lru_cache(maxsize=4096)(self._decode)

    @cached_property
    def by_mnemonic(self) -> dict[str, list[Form]]:
        groups: dict[str, list[Form]] = {}
        for form in self.forms:
            groups.setdefault(form.mnemonic, []).append(form)
        return groups

    @cached_property
    def _tables(self) -> dict[tuple[int, int], dict[int, dict[int, Form]]]:
        """Forms by size and opcode, mask and match. Where encodings nest, the one that fixes more bits comes first."""
        tables: dict[tuple[int, int], dict[int, dict[int, Form]]] = defaultdict(dict)
        for form in sorted(self.forms, key=lambda form: -form.shape.mask.bit_count()):
            tables[form.shape.size, form.match & _OPCODE_MASK].setdefault(form.shape.mask, {})[form.match] = form
        return dict(tables)

    def _decode(self, word: Word) -> Instruction | None:
        bits = word.bits
        for mask, forms in self._tables.get((word.size, bits & _OPCODE_MASK), {}).items():
            if form := forms.get(bits & mask):
                return form.bind(bits)
        return None
