"""Jumps, addresses relative to TPC, return addresses and bundle targets."""

from collections.abc import Iterator, Mapping
from random import Random

from avs.fill.aspect import aspect
from avs.model import Rule
from avs.model.bits import XLEN, unsigned
from avs.model.forms import Form
from avs.model.registers import FIRST_T, FIRST_U
from avs.stimulus.call import call_with, forms_named, staged
from avs.stimulus.control import STANDARD, SYSTEM
from avs.stimulus.pairs import corners_of, range_of
from avs.stimulus.recipes.integer import RETURN_SETTERS, any_operands, poisoned_ra
from avs.stimulus.surroundings import reissued
from avs.stimulus.trial import Answer, Trial
from avs.stimulus.words import largest, smallest
from avs.vector_file.schema import DEFAULT_TPC

_PAGES, _JR, _SET_TARGET = forms_named("ADDTPC HL.ADDTPC"), forms_named("JR"), forms_named("C.SETC.TGT")
_RELATIVE = [*forms_named("J"), *_PAGES, *RETURN_SETTERS]
_DIRECT, _CONDITIONAL, _STOP = "BSTART DIRECT, 64", "BSTART COND, 64", "BSTOP"
_TARGET = 0x240


def _from(rng: Random, form: Form, rows: Mapping[str, tuple[int, int]]) -> Iterator[Trial]:
    """Rows of TPC and offset, but for those whose offset the form cannot hold."""
    field, stage = form.inputs[0], poisoned_ra if form in RETURN_SETTERS else any_operands
    place, unit = ("a0", 4096) if form in _PAGES else ("ra" if form in RETURN_SETTERS else "tpc", 2)
    for name, (tpc, offset) in rows.items():
        if offset in range_of(field):
            call = stage(rng, form, {field.name: offset}).on(tpc=unsigned(tpc))
            yield call.trial(name, answer=Answer(words={place: tpc + unit * offset}))


@aspect("The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages", of=_RELATIVE)
def offsets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"ahead": (DEFAULT_TPC, 21), "back": (DEFAULT_TPC, -9), "from an odd halfword": (DEFAULT_TPC + 2, 10)}
    return _from(rng, form, rows)


@aspect("The offset has its whole width, and a sign unless it is for a return", of=_RELATIVE)
def limits(rng: Random, form: Form) -> Iterator[Trial]:
    return _from(rng, form, {f"by {k}": (DEFAULT_TPC, v) for k, v in corners_of(range_of(form.inputs[0])).items()})


@aspect("An offset of 0 gives the instruction's own address", of=RETURN_SETTERS)
def no_offset(rng: Random, form: Form) -> Iterator[Trial]:
    return _from(rng, form, {"0": (DEFAULT_TPC, 0), "0, from an odd halfword": (DEFAULT_TPC + 2, 0)})


@aspect("The sum carries through all 64 bits, and wraps", of=_RELATIVE)
def wrapping(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"below zero": (2, -3), "the smallest, below the sign bit": (smallest(), smallest(form.inputs[0].width))}
    for bit in 12, 16, 24, 31, 32, 40, 48, 63, XLEN:
        rows |= {f"up past bit {bit}": ((1 << bit) - 2, 3), f"down past bit {bit}": (1 << bit, -1)}
    return _from(rng, form, rows)


@aspect("TPC keeps its place within the page", of=_PAGES)
def pages(rng: Random, form: Form) -> Iterator[Trial]:
    offsets = {f"bit {bit}": 1 << bit for bit in (0, 18, 19, 20)} | {"the sign": smallest(form.inputs[0].width)}
    return _from(rng, form, {name: (rng.randrange(0x1002, 0x2000, 2), offset) for name, offset in offsets.items()})


@aspect("A return goes to the address that was set", of=RETURN_SETTERS)
def returning(rng: Random, form: Form) -> Iterator[Trial]:
    call = poisoned_ra(rng, form, {form.inputs[0].name: 31}).but(after=["BSTART.STD RET", _STOP])
    yield call.trial("then a return", answer=Answer(words={"tpc": DEFAULT_TPC + 62}))


@aspect("TPC becomes SrcL plus a signed number of halfwords, and SrcZero names no register", of=_JR)
def targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {"to the register": (0x200, 0, 0), "ahead of it": (0x200, 21, 0), "behind it": (0x202, -9, 0)}
    rows |= {"SrcZero as SrcL": (0x200, 3, 2), "SrcZero as a missing entry": (0x200, 3, FIRST_U)}
    for name, (base, offset, unused) in rows.items():
        yield call_with(form, base, offset, unused).trial(name, answer=Answer(words={"tpc": base + 2 * offset}))


@aspect("The target wraps at 64 bits; an odd one faults, and is the fault's address", of=_JR)
def far_targets(rng: Random, form: Form) -> Iterator[Trial]:
    rows = {f"by {name}": (0x2000, offset) for name, offset in corners_of(range_of(form.inputs[1])).items()}
    rows |= {"to the top": (-2, 0), "past the top": (-2, 0x101), "below zero": (0, -1)}
    rows |= {"past 32 bits": (2**32 - 2, 3), "past the sign bit": (largest() - 1, 3)}
    yield from (call_with(form, *operands).trial(name) for name, operands in rows.items())
    for name, operands in {"an odd register": (0x201, 0), "an odd sum": (-1, 0x181)}.items():
        yield call_with(form, *operands).refused(name, Rule.TARGET_EVEN)


def _targeting(
    form: Form, name: str, before: str, after: str, target: int = _TARGET, breaks: Rule | None = None
) -> Trial:
    return call_with(form, target).but(before=[before], after=[after]).trial(name, breaks=breaks)


@aspect("The register's value replaces the target of the open bundle", of=_SET_TARGET)
def new_target(rng: Random, form: Form) -> Iterator[Trial]:
    for name, around in {
        "a direct bundle": (_DIRECT, _STOP),
        "a floating bundle": ("BSTART.FP DIRECT, 64", _STOP),
        "a condition that holds": (_CONDITIONAL, "c.setc.eq zero, zero; BSTOP"),
        "a condition that fails": (_CONDITIONAL, "c.setc.ne zero, zero; BSTOP"),
        "a bundle that falls through": (STANDARD, _STOP),
        "the register changes afterwards": (_DIRECT, "c.movi 2, ->a0; BSTOP"),
    }.items():
        yield _targeting(form, name, *around)
    yield _targeting(form, "the highest target", _DIRECT, _STOP, target=-2)
    yield _targeting(form, "a target of zero", _DIRECT, _STOP, target=0)


@aspect("Only a standard or a floating bundle has a target, and that is checked before the source", of=_SET_TARGET)
def misplaced(rng: Random, form: Form) -> Iterator[Trial]:
    yield call_with(form, _TARGET).refused("no bundle", Rule.INSTRUCTION_IN_BUNDLE)
    for name, start in {"a system bundle": SYSTEM, "a tile bundle": "BSTART.VEC TSEL, U8"}.items():
        yield _targeting(form, name, start, "", breaks=Rule.BUNDLE_HAS_TARGET)
    unready = staged(form, {"SrcL": FIRST_T}, {}).but(before=[SYSTEM])
    yield unready.refused("a system bundle and no source", Rule.BUNDLE_HAS_TARGET)


@aspect("An odd target faults only when the bundle's end takes it", of=_SET_TARGET)
def odd_target(rng: Random, form: Form) -> Iterator[Trial]:
    yield _targeting(form, "before the end", _DIRECT, "c.movi 2, ->a1", target=_TARGET + 1)
    yield _targeting(form, "taken", _DIRECT, _STOP, target=_TARGET + 1, breaks=Rule.SUCCESSOR_EVEN)
    yield _targeting(form, "not taken", _CONDITIONAL, _STOP, target=_TARGET + 1)


@aspect("A bundle has one C.SETC.TGT at most, and that is checked before its source", of=_SET_TARGET)
def repeated(rng: Random, form: Form) -> Iterator[Trial]:
    first = "c.setc.tgt zero"
    yield _targeting(form, "a second", f"{_DIRECT}; {first}", "", breaks=Rule.TARGET_SET_ONCE)
    yield _targeting(form, "in the next bundle", f"BSTART.STD FALL; {first}; BSTOP; {_DIRECT}", _STOP)
    yield _targeting(form, "after SETC.TGT", f"{_DIRECT}; setc.tgt zero", _STOP)
    unready = staged(form, {"SrcL": FIRST_T}, {}).but(before=[_DIRECT, first])
    yield unready.refused("a second, with no source", Rule.TARGET_SET_ONCE)


@aspect("A C.SETC.TGT that finds no source does not use up the bundle's one", of=_SET_TARGET)
def reissue(rng: Random, form: Form) -> Iterator[Trial]:
    """The bundle is conditional, so that it falls through if the handler's start ends it (E15)."""
    mended = call_with(form, _TARGET).but(after=["setc.eq zero, zero", _STOP])
    for name, code in {"no t#1": FIRST_T, "no u#2": FIRST_U + 1}.items():
        broken = mended.recoded({"SrcL": code}).but(before=[_CONDITIONAL])
        yield reissued(name, broken, mended, Rule.QUEUE_SOURCE_AVAILABLE)
