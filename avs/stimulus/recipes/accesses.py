"""Calls of the scalar loads, stores, prefetches and atomic instructions, aimed at any address."""

from collections.abc import Sequence
from random import Random

from avs.model import PTO, Core, Memory
from avs.model.access import line_of
from avs.model.bits import XLEN, signed, unsigned
from avs.model.fields import Field, Source
from avs.model.forms import Form
from avs.model.registers import GPR_COUNT, GPR_NAMES
from avs.model.scalar import atomics, loads, stores
from avs.model.scalar.addressing import POST_INDEX, Transfer
from avs.model.scalar.operands import SIZES
from avs.stimulus.call import Call, Codes, forms_named, hold, sources, staged
from avs.stimulus.legal import recipe
from avs.stimulus.recipes.integer import any_operands, with_constants
from avs.stimulus.words import positive
from avs.vector_file.schema import DEFAULT_TPC

TRANSFERS = [form for form in (*loads.FORMS, *stores.FORMS) if isinstance(form.execute, Transfer)]
PREFETCHES = [form for form in loads.FORMS if form not in TRANSFERS]
CONDITIONAL_STORES, COPIES = forms_named("SC.B SC.H SC.W SC.D"), forms_named("DMA")
ATOMICS = [form for form in atomics.FORMS if form not in (*CONDITIONAL_STORES, *COPIES)]

CODE_SPACE = 0x100
"""How far data stays from an instruction that has been moved to reach it."""
_FIRST_DATA, _LAST_DATA, _LARGEST_MEMORY = 0x440, 0xB00, 1 << 18

recipe(PREFETCHES)(any_operands)


def transfer_of(form: Form) -> Transfer:
    assert isinstance(form.execute, Transfer)
    return form.execute


def size_of(form: Form) -> int:
    """Of an element. An atomic instruction has it in its name, as in LW.ADD or CASW."""
    if isinstance(form.execute, Transfer):
        return form.execute.size
    return SIZES[form.mnemonic[1 if form.mnemonic[1:3] in ("B.", "H.", "W.", "D.") else -1]]


def span_of(form: Form) -> int:
    return size_of(form) * (form.execute.count if isinstance(form.execute, Transfer) else 1)


def base_of(form: Form) -> Field | None:
    """The source that holds the address, or its base. None where that is TPC."""
    if not isinstance(form.execute, Transfer):
        return sources(form)[form in CONDITIONAL_STORES]
    first = form.execute.addressing.fields[0]
    return first if isinstance(first, Source) else None


def _offset_of(form: Form) -> Field:
    """A transfer's index or displacement."""
    return transfer_of(form).addressing.fields[bool(base_of(form))]


def step_of(form: Form) -> int:
    """The distance between the addresses that the form can use."""
    return max(size_of(form), 1 if base_of(form) else 4)


def data_address(rng: Random, alignment: int) -> int:
    return rng.randrange(_FIRST_DATA, _LAST_DATA, alignment)


def put(rng: Random, call: Call, address: int, size: int, values: Sequence[int], *, guard: int = 0) -> Call:
    """Lay elements in memory, between that many bytes of noise. Nothing is laid far out of any memory's reach."""
    noise = bytes(rng.randrange(1, 255) for _ in range(2 * guard))
    data = b"".join(unsigned(value, 8 * size).to_bytes(size, "little") for value in values)
    if guard <= address < _LARGEST_MEMORY:
        call.given.memory.write(address - guard, noise[:guard] + data + noise[guard:])
    return call


def with_memory_size(call: Call, size: int) -> Call:
    """Whatever was laid past that size is left out."""
    runs = call.given.memory.runs()
    return call.on(memory_size=size, memory=Memory({at: data[: size - at] for at, data in runs if at < size}))


def aimed(
    rng: Random,
    form: Form,
    address: int,
    offset: int | None = None,
    codes: Codes | None = None,
    data: Sequence[int] = (),
) -> Call | None:
    """A transfer with its base, or else TPC, set so as to reach the address. Memory is left empty."""
    base, field, codes = base_of(form), _offset_of(form), dict(codes or {})
    if offset is None and base:
        offset = rng.choice([-1, 1]) * rng.randrange(1, 16)
    elif offset is None:  # The code stays where it usually is, if it can.
        offset = (address - DEFAULT_TPC) // 4 if 0 <= address < 1 << 16 else CODE_SPACE
    stored = [each.name for each in sources(form) if each not in (base, field)]
    values = dict(zip(stored, data or [rng.getrandbits(XLEN) for _ in stored], strict=False))
    (values if isinstance(field, Source) else codes).setdefault(field.name, offset)
    call = staged(form, codes, values | ({base.name: 0} if base else {}))
    missing = address - _address_of(call)
    if base:
        hold(call.given, base.extract(call.word.bits), missing)
    else:
        call.given.tpc = unsigned(call.given.tpc + missing & ~3)
    clear_of_code = base or abs(signed(address - call.given.tpc)) >= CODE_SPACE
    return call if clear_of_code and _address_of(call) == unsigned(address) else None


def transferring(
    rng: Random, form: Form, address: int, offset: int | None = None, codes: Codes | None = None
) -> Call | None:
    """With random data at the address, for a load to find or a store to replace."""
    call = aimed(rng, form, address, offset, codes)
    return call and _with_data(rng, call, address)


@recipe(TRANSFERS)
def reaching(rng: Random, form: Form, codes: Codes) -> Call | None:
    transfer, base, offset = transfer_of(form), base_of(form), _offset_of(form)
    code = codes.get(base.name) if base else None
    if code is None or code != codes.get(offset.name) or not isinstance(offset, Source):
        if code == 0:  # The offset is the whole address, so it must be small.
            address = transfer.size * rng.randrange(1, 16)
            return transferring(rng, form, address, address // transfer.scale, codes)
        return transferring(rng, form, data_address(rng, step_of(form)), None, codes)
    # The base is also the index, so the address cannot be chosen freely.
    value = data_address(rng, 8) // (1 if transfer.mode is POST_INDEX else 1 + transfer.scale) // 8 * 8
    call = staged(form, codes, {field.name: value for field in sources(form)})
    address = _address_of(call)
    return _with_data(rng, call, address) if address in range(_FIRST_DATA, _LAST_DATA, transfer.size) else None


def atomic(
    rng: Random, form: Form, address: int, old: int, *operands: int, codes: Codes | None = None, guard: int = 0
) -> Call:
    """On memory that holds `old`. An SC follows an LR of its line, through a register that it does not name."""
    pointer = sources(form)[form in CONDITIONAL_STORES]
    names = [field.name for field in sources(form) if field is not pointer]
    call = staged(form, codes or {}, {**dict(zip(names, operands, strict=False)), pointer.name: address})
    if form in CONDITIONAL_STORES:
        hold(call.given, spare := max(set(range(GPR_COUNT)) - set(call.codes.values())), line_of(address))
        call = call.but(before=[f"lr.{form.mnemonic[-1].lower()} [{GPR_NAMES[spare]}], ->zero"])
    return put(rng, call, address, size_of(form), [old], guard=guard)


@recipe([*ATOMICS, *CONDITIONAL_STORES, *atomics.RECODED_FORMS])
def updating(rng: Random, form: Form, codes: Codes, address: int | None = None) -> Call | None:
    """Memory changes: a CAS finds what it expects, and the operand wins a comparison. A pointer of `zero` reaches 0."""
    old, operand, size = rng.getrandbits(XLEN), rng.getrandbits(XLEN), size_of(form)
    if form.mnemonic.endswith(("MIN", "MAX")):
        old, operand = sorted((positive(rng, 8 * size) for _ in range(2)), reverse="MIN" in form.mnemonic)
    if address is None:
        address = 0 if codes.get(sources(form)[form in CONDITIONAL_STORES].name) == 0 else data_address(rng, size)
    operands = (old, operand) if "CAS" in form.mnemonic else (operand,)
    return atomic(rng, form, address, old, *operands, codes=with_constants(rng, form, codes))


@recipe(COPIES)
def copying(rng: Random, form: Form, codes: Codes, source: int = 0, destination: int = 0) -> Call | None:
    source, destination = source or rng.randrange(0x400, 0x700), destination or rng.randrange(0x800, 0xB00)
    call = staged(form, codes, {"SrcR": destination, "SrcL": source})
    line = rng.getrandbits(8 * atomics.COPY_SIZE)
    return None if 0 in codes.values() else put(rng, call, source, atomics.COPY_SIZE, [line], guard=2)


def accessing(rng: Random, form: Form, address: int) -> Call | None:
    """Any form that moves elements, at an address. None if it cannot form that one."""
    if isinstance(form.execute, Transfer):  # An offset of 0 at the top of the address space sets every bit of the base.
        return transferring(rng, form, address, 0 if address < 0 and base_of(form) else None)
    return updating(rng, form, {}, address)


def _with_data(rng: Random, call: Call, address: int) -> Call:
    transfer = transfer_of(call.form)
    return put(rng, call, address, transfer.size, [rng.getrandbits(XLEN) | 1 for _ in range(transfer.count)])


def _address_of(call: Call) -> int:
    transfer, codes = transfer_of(call.form), call.codes
    fields = transfer.addressing.fields
    operands = [(call.read if isinstance(each, Source) else each.meaning)(codes[each.name]) for each in fields]
    return unsigned(transfer.aim(Core(PTO, call.given), operands)[0])
