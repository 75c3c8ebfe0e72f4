"""The systematic bugs of a scalar or command form, worked out from its declaration."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from avs.dut_adapters.faulty.bug import Bug, Kind, common_bugs, left_by_a_fault, stuck_bits
from avs.dut_adapters.faulty.injection import Flaw, around, decoding, executing
from avs.dut_adapters.faulty.mistakes import advance_tpc
from avs.dut_adapters.faulty.sighting import Sighting
from avs.model import PTO, Core, Word
from avs.model.bits import XLEN, signed, unsigned
from avs.model.fields import Field, Signed
from avs.model.forms import Form, Instruction

_Change = Callable[[int], int]


def _extended(extend: Callable[[int, int], int], width: int, value: int) -> int:
    return unsigned(extend(value, width))


_EXTENSIONS: dict[str, _Change] = {
    f"{how} from {width} bits": partial(_extended, extend, width)
    for width in (8, 16, 32)
    for how, extend in (("sign-extended", signed), ("zero-extended", unsigned))
}


def form_bugs(form: Form, sightings: Sequence[Sighting]) -> Iterator[Bug]:
    for field in form.shape.fields:
        yield from stuck_bits(Kind.FIELD_BIT, field.name, field.width, partial(_on_field, form, field))
    for position, field in enumerate(form.inputs):
        change_input = partial(_on_input, form, position)
        if position in form.source_positions:
            yield from stuck_bits(Kind.OPERAND_BIT, field.name, XLEN, change_input)
            yield from (Bug(Kind.WIDTH, f"{field} is {how}", change_input(to)) for how, to in _EXTENSIONS.items())
        elif type(field) in (Field, Signed):
            yield Bug(Kind.WIDTH, f"{field} has the other signedness", change_input(partial(_other_sign, field)))
    for position, field in enumerate(form.outputs):
        change_output = partial(_on_output, form, position)
        yield from stuck_bits(Kind.RESULT_BIT, field.name, XLEN, change_output)
        yield from (Bug(Kind.WIDTH, f"{field} is {how}", change_output(to)) for how, to in _EXTENSIONS.items())
        yield left_by_a_fault(form, f"{field} is written", partial(_write, field))
    for first, second in combinations(form.source_positions, 2):
        what = f"{form.inputs[first]} and {form.inputs[second]}"
        yield Bug(Kind.SWAP, what, executing(form, partial(_swapped, form, first, second)))
    for sibling in _siblings(form):
        yield Bug(Kind.SIBLING, repr(sibling), executing(form, sibling.execute))
    yield Bug(Kind.EFFECT, "nothing happens", around(form, lambda core, word, _: advance_tpc(core, word)))
    yield left_by_a_fault(form, "TPC has advanced", advance_tpc)
    yield from common_bugs(form, sightings)


def _siblings(form: Form) -> list[Form]:
    """The forms of the same unit and size with the same operands."""

    def signature(each: Form) -> object:
        return each.unit, each.shape.size, [(type(field), field.name) for field in each.shape.fields]

    own = signature(form)
    return [other for other in PTO.forms if other is not form and other.unit is form.unit and signature(other) == own]


def _on_field(form: Form, field: Field, change: _Change) -> Flaw:
    def decode(_: Instruction, word: Word) -> Instruction:
        code = change(field.extract(word.bits))
        return form.bind(field.recode(word.bits, code))

    return decoding(form, decode)


def _on_input(form: Form, position: int, change: _Change) -> Flaw:
    def execute(core: Core, *inputs: Any) -> Any:
        return form.execute(core, *inputs[:position], change(inputs[position]), *inputs[position + 1 :])

    return executing(form, execute)


def _on_output(form: Form, position: int, change: _Change) -> Flaw:
    def execute(core: Core, *inputs: Any) -> Any:
        result = form.execute(core, *inputs)
        if len(form.outputs) == 1:
            return change(unsigned(result))
        return *result[:position], change(unsigned(result[position])), *result[position + 1 :]

    return executing(form, execute)


def _other_sign(field: Field, value: int) -> int:
    reread = unsigned if isinstance(field, Signed) else signed
    return reread(value // field.scale, field.width) * field.scale


def _swapped(form: Form, first: int, second: int, core: Core, *inputs: Any) -> Any:
    values = list(inputs)
    values[first], values[second] = values[second], values[first]
    return form.execute(core, *values)


def _write(field: Field, core: Core, word: Word) -> None:
    core.write(field.extract(word.bits), 0)
