"""An instruction set: from a word to its form and its step. A variant of the machine is another such set."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Self, TypeAlias

from avs.model.spec import SPEC_VERSION
from avs.model.step import Step, make_step, refuse_word
from avs.model.tile import pipeline
from avs.model.tile.naming import TileNaming

if TYPE_CHECKING:
    from avs.model.core import Core
    from avs.model.forms import Form, Instruction
    from avs.model.readings import Reading
    from avs.model.tile.header import Header
    from avs.model.tile.operation import Operation
    from avs.model.word import Word

Decode: TypeAlias = Callable[["Word"], "Instruction | None"]
RunOperation: TypeAlias = Callable[["Core", "Header"], None]
_OPCODE_MASK = 0xF
_WORDS_KEPT = 2**15


class InstructionSet:
    """A collection of forms that can be decoded, and the tile operations, by name, that their bundles run."""

    def __init__(self, forms: Iterable[Form], operations: Mapping[str, Operation], release: str = SPEC_VERSION) -> None:
        self.release = release
        self.forms = tuple(form.in_release(release) for form in forms if form.releases.has(release))
        self.operations = operations
        self.tile_naming = TileNaming.ABSOLUTE
        self.readings: frozenset[Reading] = frozenset()
        self.decode: Decode = lru_cache(_WORDS_KEPT)(self._decode)
        self.step_of: Callable[..., Step] = lru_cache(_WORDS_KEPT)(self._step_of)
        self.run_operation: RunOperation = pipeline.execute
        self._wrappers: tuple[Callable[[Word, Step], Step], ...] = ()

    def variant(
        self,
        *,
        tile_naming: TileNaming | None = None,
        readings: Iterable[Reading] = (),
        decode: Callable[[Decode, Word], Instruction | None] | None = None,
        step: Callable[[Word, Step], Step] | None = None,
        operation: Callable[[RunOperation, Core, Header], None] | None = None,
    ) -> Self:
        """This set with some changes. Each hook is given what it replaces, so variants can be stacked.

        `decode` says what a word is taken for, `step` what is done in place of a word's step, and `operation` what is
        done when a bundle with a tile operation commits.
        """
        changed = copy(self)
        changed.tile_naming = tile_naming or self.tile_naming
        changed.readings = self.readings.union(readings)
        if decode:
            changed.decode = partial(decode, self.decode)
        if step:
            changed._wrappers += (step,)
        if decode or step:
            changed.step_of = changed._step_of  # A hook may answer differently each time.
        if operation:
            changed.run_operation = partial(operation, self.run_operation)
        return changed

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

    def _step_of(self, word: Word, watched: bool = False) -> Step:
        instruction = self.decode(word)
        if instruction is None:
            step: Step = refuse_word
        elif watched:
            step = instruction.watched_step = instruction.watched_step or make_step(instruction, shortcuts=False)
        else:
            step = instruction.step = instruction.step or make_step(instruction, shortcuts=True)
        for wrap in self._wrappers:
            step = wrap(word, step)
        return step

    def _decode(self, word: Word) -> Instruction | None:
        bits = word.bits
        for mask, forms in self._tables.get((word.size, bits & _OPCODE_MASK), {}).items():
            if form := forms.get(bits & mask):
                return form.bind(bits)
        return None
