"""Of every form: the fixed bits select it, each field is in its place, and what lies next to it is illegal."""

from collections.abc import Iterator
from itertools import combinations, count
from math import comb
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, Word, disassemble
from avs.model.fields import Field, Register
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT, PUSH_U
from avs.model.word import announced_size
from avs.stimulus.call import Call, Codes, legal_code
from avs.stimulus.legal import legal_call, telling_call
from avs.stimulus.trial import Trial

_EXTRA_WORDS = 4
_DRAWS = 16


@aspect("Each bit of each field is read from its own place", of=PTO.forms)
def encoding(rng: Random, form: Form) -> Iterator[Trial]:
    calls = _telling_words(rng, form)
    yield from (call.trial(f"the fields of {disassemble(call.word)}") for call in calls)
    # The word would run but for the one change, so a device that overlooks the change shows it.
    legal = legal_call(rng, form) or calls[0]
    bits, size = legal.word
    for position in range(8 * size):
        word = Word(bits ^ 1 << position, size)
        if form.shape.mask >> position & 1 and announced_size(word.bits) == size and not PTO.decode(word):
            yield legal.refused_with_bit_inverted(position)
    for field in form.shape.fields:
        for code in _reserved_codes(field):
            if (instruction := PTO.decode(legal.recoded({field.name: code}).word)) and instruction.form is form:
                yield legal.refused_with_code(field, code)


def _telling_words(rng: Random, form: Form) -> list[Call]:
    """The stripes, then a few words that show the bits which those left without effect, at 0 or at 1."""
    field_bits = (1 << 8 * form.shape.size) - 1 & ~form.shape.mask
    unseen = [field_bits, field_bits]

    def news(call: Call) -> int:
        return call.telling_bits(unseen[0] & ~call.word.bits | unseen[1] & call.word.bits)

    def keep(call: Call) -> Call:
        seen = news(call)
        unseen[:] = unseen[0] & ~(seen & ~call.word.bits), unseen[1] & ~(seen & call.word.bits)
        return call

    stripes = min((_stripes(rng, form) for _ in range(_DRAWS)), key=lambda words: sum(_blind(form, w) for w in words))
    staged = (telling_call(rng, form, _legal(rng, form, bits), field_bits, draws=3) for bits in stripes)
    calls = list({call.word: keep(call) for call in staged if call}.values())
    for _ in range(_EXTRA_WORDS if any(unseen) or not calls else 0):
        drawn = (legal_call(rng, form, _legal(rng, form, rng.getrandbits(64))) for _ in range(_DRAWS))
        best = max(filter(None, drawn), key=lambda call: news(call).bit_count(), default=None)
        if not best or (calls and not news(best)):
            break
        calls.append(keep(best))
    return calls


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
    end = 1 << field.width
    codes = range(end) if field.width <= 6 else [*(1 << n for n in range(field.width)), end - 1]
    return [code for code in codes if field.width and not field.is_legal(code)]
