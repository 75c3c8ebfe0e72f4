"""The starts of tile bundles, and BSTART.VEC and BSTART.SFU, which are spellings of BSTART.TEPL."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.fill.aspects.control.starts import succeeding
from avs.model import Rule
from avs.model.block.tile_start import FORMS, start_word
from avs.model.forms import Form
from avs.model.numerics.formats import TYPES_BY_CODE, U32
from avs.stimulus.bundle import BY_SELECTOR
from avs.stimulus.call import Call
from avs.stimulus.control import FOR_NO_PE, SHOW_CONTROL_WORD, STANDARD
from avs.stimulus.legal import a_call
from avs.stimulus.trial import Trial, state

_TEPL = FORMS[0]
_SPELLINGS = "BSTART.VEC", "BSTART.SFU"


def _selectors(spelling: str) -> list[int]:
    return sorted(code for code, each in BY_SELECTOR.items() if spelling.endswith(each.engine))


def _selecting(rng: Random, selector: int) -> Call:
    return a_call(rng, _TEPL, {"Mode": selector >> 5, "Function": selector & 31})


@aspect("Each selector of the engine opens an element bundle", of=_SPELLINGS)
def selectors(rng: Random, spelling: str) -> Iterator[Trial]:
    for operation in map(BY_SELECTOR.__getitem__, _selectors(spelling)):
        yield Trial(operation.name, state(), [start_word(operation, U32), SHOW_CONTROL_WORD])


@aspect("It is BSTART.TEPL's encoding, with Mode and Function as the selector", of=_SPELLINGS)
def operations(rng: Random, spelling: str) -> Iterator[Trial]:
    return (_selecting(rng, code).trial(BY_SELECTOR[code].name) for code in _selectors(spelling)[::3])


@aspect("One encoding runs the operations of both engines", of=[_TEPL])
def both_engines(rng: Random, form: Form) -> Iterator[Trial]:
    codes = (code for spelling in _SPELLINGS for code in _selectors(spelling)[1::6])
    return (_selecting(rng, code).trial(BY_SELECTOR[code].name) for code in codes)


@aspect("A start commits the open bundle, and inherits nothing of its header", of=FORMS)
def successions(rng: Random, form: Form) -> Iterator[Trial]:
    fresh, *failing = succeeding(Call(form, a_call(rng, form).word, state()))
    yield fresh.but(run=[*fresh.program[:4], FOR_NO_PE, "lsrget 0, ->s0; BSTOP"]) if "MOV" in form.mnemonic else fresh
    yield from failing


@aspect(
    "Each form of a move or a store takes each of its types",
    of=[form for form in FORMS if form.mnemonic in ("BSTART.TMOV", "BSTART.TSTORE")],
)
def type_codes(rng: Random, form: Form) -> Iterator[Trial]:
    calls = {dtype: a_call(rng, form, {"DataType": code}) for code, dtype in TYPES_BY_CODE.items()}
    return (call.trial(dtype.name) for dtype, call in calls.items() if call.codes["DataType"] == dtype.code)


@aspect("A selector or a type code that names nothing is illegal, before the open bundle commits", of=[_TEPL])
def holes(rng: Random, form: Form) -> Iterator[Trial]:
    call = Call(form, start_word(BY_SELECTOR[0], U32), state(), before=[STANDARD, "B.CATR trap"])
    for code in sorted(set(range(128)) - BY_SELECTOR.keys()):
        yield call.recoded({"Mode": code >> 5, "Function": code & 31}).refused(
            f"selector {code:#04x}", Rule.SELECTOR_ASSIGNED
        )
    for code in sorted(set(range(32)) - TYPES_BY_CODE.keys()):
        yield call.recoded({"DataType": code}).refused(f"type {code}", Rule.FIELD_NOT_RESERVED)
