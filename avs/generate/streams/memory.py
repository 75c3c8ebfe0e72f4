"""Scalar accesses. Those of one stream crowd into a few doublewords, so that they overlap in every way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from avs.generate.layout import BASE, INDEX, POINTER, SCALAR_BYTES, SCRATCH
from avs.generate.weaver import Weaver, stream
from avs.model import PTO, Core
from avs.model.access import LINE_SIZE
from avs.model.bits import signed, unsigned
from avs.model.fields import Source
from avs.model.forms import Form
from avs.model.registers import GPR_NUMBERS, SOURCE_NAMES
from avs.model.scalar.addressing import POST_INDEX, PRE_INDEX, Transfer
from avs.model.scalar.stores import Store
from avs.stimulus.recipes.accesses import ATOMICS, CONDITIONAL_STORES, TRANSFERS, base_of, size_of, transfer_of
from avs.stimulus.trial import state

_REGION = 32
_ANY_CORE = Core(PTO, state())
_TRANSFERS = [form for form in TRANSFERS if base_of(form)]
_UPDATES = [form for form in ATOMICS if not form.mnemonic.startswith("LR.")]


@contextmanager
def region(w: Weaver) -> Iterator[set[int]]:
    """Aims POINTER at a place that a value chooses. The offsets that are put in the set are folded afterwards."""
    w.bundle()
    w.emit(f"andi {SOURCE_NAMES[w.any_register()]}, {SCALAR_BYTES - 16}, ->{POINTER}")
    w.emit(f"add {POINTER}, {BASE}, ->{POINTER}")
    written: set[int] = set()
    yield written
    for doubleword in sorted({offset // 8 for offset in written}):
        w.emit(f"ldi [{POINTER}, {doubleword}], ->{SCRATCH}")
        w.fold(SCRATCH)


@stream(weight=8, of=_TRANSFERS, needs="LDI")
def loads_and_stores(w: Weaver, forms: Sequence[Form]) -> None:
    with region(w) as written:
        for form in w.rng.choices(forms, k=w.rng.randint(2, 6)):
            _transfer(w, form, written)
            w.filler(w.rng.choice((0, 0, 0, 1, 2)))


def _transfer(w: Weaver, form: Form, written: set[int]) -> None:
    transfer = transfer_of(form)
    offset = w.rng.randrange(0, _REGION - transfer.size * transfer.count + 1, transfer.size)
    codes = _address(w, transfer, offset)
    moves = transfer.mode in (PRE_INDEX, POST_INDEX)
    w.instruction(form, codes | ({form.outputs[-1].name: GPR_NUMBERS[SCRATCH]} if moves else {}))
    if moves:
        w.emit(f"sub {SCRATCH}, {POINTER}, ->{SCRATCH}")
        w.fold(SCRATCH)
    if isinstance(transfer, Store):
        written |= {offset, offset + transfer.size * (transfer.count - 1)}


def _address(w: Weaver, transfer: Transfer, offset: int) -> dict[str, int]:
    """Sets up an access at an offset from POINTER, and returns the codes of the fields between its brackets."""
    base, *terms = transfer.addressing.fields
    index = terms.pop(0) if isinstance(terms[0], Source) else None
    if not index and transfer.mode is not POST_INDEX and w.rng.random() < 0.7:
        # With nothing to set up, one access can follow another at once.
        return {base.name: GPR_NUMBERS[POINTER], terms[0].name: offset // transfer.scale}
    codes, count = {each.name: w.constant(each) for each in terms}, unsigned(w.rng.randrange(-64, 64))
    meanings = [each.meaning(codes[each.name]) for each in terms]
    reach, _ = transfer.aim(_ANY_CORE, [0, count, *meanings] if index else [0, *meanings])
    w.set(INDEX, offset - reach)
    w.emit(f"add {POINTER}, {INDEX}, ->{SCRATCH}")
    if index:
        w.set(INDEX, signed(count, 32))
        codes[index.name] = GPR_NUMBERS[INDEX]
    return codes | {base.name: GPR_NUMBERS[SCRATCH]}


@stream(weight=2, of=_UPDATES, needs="LDI")
def atomics(w: Weaver, forms: Sequence[Form]) -> None:
    with region(w) as written:
        for form in w.rng.choices(forms, k=w.rng.randint(1, 3)):
            codes = {"SrcL": _aim(w, form, written)}
            if "CAS" in form.mnemonic and w.rng.getrandbits(1) and max(written) % 8 == 0:
                w.emit(f"ldi [{POINTER}, {max(written) // 8}], ->{INDEX}")
                codes["SrcR"] = GPR_NUMBERS[INDEX]
            w.instruction(form, codes)


@stream(weight=1, of=CONDITIONAL_STORES, needs="LDI SBI LR.D")
def reservations(w: Weaver, forms: Sequence[Form]) -> None:
    """A store between the two may fall on the reserved line, or on another."""
    with region(w) as written:
        w.emit(f"lr.d [{POINTER}], ->{w.claim()}")
        w.filler(w.rng.randrange(3))
        if w.rng.getrandbits(1):
            written.add(offset := w.rng.choice((0, 7, LINE_SIZE)))
            w.emit(f"sbi {SOURCE_NAMES[w.any_register()]}, [{POINTER}, {offset}]")
        for form in w.rng.choices(forms, k=w.rng.randint(1, 2)):
            w.instruction(form, {"SrcR": _aim(w, form, written)})


def _aim(w: Weaver, form: Form, written: set[int]) -> int:
    """The code of a register that holds an address for an atomic form."""
    written.add(offset := w.rng.choice((0, w.rng.randrange(0, 16, size_of(form)))))
    if not offset:
        return GPR_NUMBERS[POINTER]
    w.emit(f"addi {POINTER}, {offset}, ->{SCRATCH}")
    return GPR_NUMBERS[SCRATCH]


@stream(weight=1, needs="MCOPY MSET LDI")
def copies(w: Weaver, forms: Sequence[Form]) -> None:
    with region(w) as written:
        start, count = w.rng.randrange(8), w.rng.randint(1, _REGION)
        w.emit(f"addi {POINTER}, {_REGION + start}, ->{SCRATCH}", f"addi zero, {count}, ->{INDEX}")
        w.end_bundle()
        value = SOURCE_NAMES[w.any_register()]
        w.emit(w.rng.choice([f"MCOPY [{SCRATCH}, {POINTER}, {INDEX}]", f"MSET [{SCRATCH}, {value}, {INDEX}]"]))
        w.bundle()
        written |= {*range(_REGION + start, _REGION + start + count + 1)}
