"""The plan behind every DECODE ID: the fixed bits select a form, each field is in its place, the rest is illegal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, count
from math import comb
from random import Random

from avs.fill.bystanders import crowded
from avs.fill.plan import Plan, Trial
from avs.fill.scene import Codes, Scene, Stage, any_operands, legal_code, most_telling
from avs.model import PTO, FaultCode, Word
from avs.model.fields import Field, Register
from avs.model.forms import Form, Unit
from avs.model.registers import GPR_COUNT, PUSH_U
from avs.model.word import announced_size

_FIELDS = "Each bit of each field is read from its own place"
_NEIGHBOURS = "A word that differs in one fixed bit, and is no other instruction, is illegal"
_RESERVED = "A reserved code is illegal"
_BYSTANDERS = "What the word does not name stays as it is"
_EXTRA_PATTERNS = 4
_DRAWS = 16


def encoding_plan(mnemonic: str, stage: Stage = any_operands, among_bystanders: bool = False) -> Plan:
    """The DECODE vector of all a mnemonic's forms. `stage` may change any code that it cannot work with."""
    forms = PTO.by_mnemonic[mnemonic]
    surface = "BLOCK" if forms[0].unit is Unit.BLOCK else "SCALAR"
    return Plan(
        f"PTO-AVS-{surface}-{mnemonic.replace('.', '-')}-DECODE-001",
        mnemonic,
        f"The fixed bits and the fields of {mnemonic}",
        partial(encoding_trials, forms=forms, stage=stage, among_bystanders=among_bystanders),
    )


def encoding_trials(
    rng: Random, forms: Sequence[Form], stage: Stage, among_bystanders: bool = False
) -> Iterator[Trial]:
    for number, form in enumerate(forms, 1):
        for trial in _form_trials(rng, form, stage, among_bystanders):
            yield replace(trial, name=f"form {number}, {trial.name}") if len(forms) > 1 else trial


def _form_trials(rng: Random, form: Form, stage: Stage, among_bystanders: bool) -> Iterator[Trial]:
    scenes = _patterns(rng, form, stage)
    for number, scene in enumerate(scenes, 1):
        yield scene.trial(f"pattern {number}", _FIELDS)
    # The word would run but for the one change, so a device that overlooks the change shows it.
    legal = stage(rng, form, {}) or scenes[0]
    if among_bystanders:
        yield crowded(legal.trial("among other values", _BYSTANDERS))
    bits, size = legal.word
    for position in range(8 * size):
        word = Word(bits ^ 1 << position, size)
        if form.shape.mask >> position & 1 and announced_size(word.bits) == size and not PTO.decode(word):
            yield legal.faulting(FaultCode.ILLEGAL_INSTRUCTION, word).trial(f"bit {position}", _NEIGHBOURS)
    for field in form.shape.fields:
        for code in _reserved_codes(field):
            word = Word(field.recode(bits, code), size)
            if _is_form(word, form):
                yield legal.faulting(FaultCode.ILLEGAL_INSTRUCTION, word).trial(f"{field.name} {code}", _RESERVED)


def _patterns(rng: Random, form: Form, stage: Stage) -> list[Scene]:
    """The stripes, then a few words that show the bits which those left without effect, at 0 or at 1."""
    field_bits = (1 << 8 * form.shape.size) - 1 & ~form.shape.mask
    unseen = [field_bits, field_bits]

    def news(scene: Scene) -> int:
        return scene.telling_bits(unseen[0] & ~scene.word.bits | unseen[1] & scene.word.bits)

    def keep(scene: Scene) -> Scene:
        seen = news(scene)
        unseen[:] = unseen[0] & ~(seen & ~scene.word.bits), unseen[1] & ~(seen & scene.word.bits)
        return scene

    stripes = min((_stripes(rng, form) for _ in range(_DRAWS)), key=lambda words: sum(_blind(form, w) for w in words))
    staged = (most_telling(rng, form, stage, _legal(rng, form, bits), field_bits, draws=3) for bits in stripes)
    scenes = list({scene.word: keep(scene) for scene in staged if scene}.values())
    for _ in range(_EXTRA_PATTERNS if any(unseen) or not scenes else 0):
        drawn = (stage(rng, form, _legal(rng, form, rng.getrandbits(64))) for _ in range(_DRAWS))
        best = max(filter(None, drawn), key=lambda scene: news(scene).bit_count(), default=None)
        if not best or (scenes and not news(best)):
            break
        scenes.append(keep(best))
    return scenes


def _stripes(rng: Random, form: Form) -> list[int]:
    """The fewest words such that, for any two field bits, some word has the first at 1 and the second at 0."""
    positions = [n for n in range(8 * form.shape.size) if not form.shape.mask >> n & 1]
    total = next(n for n in count(2) if comb(n, n // 2) >= len(positions))
    ones = rng.sample(list(combinations(range(total), total // 2)), len(positions))
    return [sum(1 << n for n, words in zip(positions, ones, strict=True) if word in words) for word in range(total)]


def _blind(form: Form, bits: int) -> int:
    """How many of a word's register fields hide something: they name `zero`, one register twice, or no destination."""
    codes = [field.extract(bits) for field in form.shape.fields if isinstance(field, Register)]
    discards = sum(GPR_COUNT <= field.extract(bits) < PUSH_U for field in form.outputs)
    return len(codes) - len(set(codes) - {0}) + discards


def _legal(rng: Random, form: Form, bits: int) -> Codes:
    fields = form.shape.fields
    return {f.name: f.extract(bits) if f.is_legal(f.extract(bits)) else legal_code(rng, f) for f in fields if f.width}


def _reserved_codes(field: Field) -> list[int]:
    """All those of a narrow field; of a wide one, each single bit and all ones."""
    codes = (
        range(1 << field.width) if field.width <= 6 else [*(1 << n for n in range(field.width)), (1 << field.width) - 1]
    )
    return [code for code in codes if field.width and not field.is_legal(code)]


def _is_form(word: Word, form: Form) -> bool:
    instruction = PTO.decode(word)
    return instruction is not None and instruction.form is form
