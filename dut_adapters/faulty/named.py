"""The bugs that have names: mistakes that a real design could make."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from avs.dut_adapters.faulty import named_csel, named_tsel
from avs.dut_adapters.faulty.injection import (
    Flaw,
    Proceed,
    around,
    checking,
    executing,
    late_result,
    on_scalars,
    on_sources,
    results_changed,
)
from avs.model import PTO, Core, Rule, Tile, Word
from avs.model.bits import unsigned
from avs.model.block.bindings import PE_MASKS
from avs.model.decoder import Decode, RunOperation
from avs.model.forms import Instruction
from avs.model.numerics.classify import is_nan
from avs.model.numerics.compare import Comparison
from avs.model.numerics.control import UNDERFLOW
from avs.model.numerics.formats import FP32, FloatType
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.tile.header import Attribute, Header

_SIZE_SHIFT, _PE_MODE_SHIFT = 15, 9
"""Of those fields in B.IOT."""
_MODE_SHIFT = 25
"""Of that field in BSTART.TEPL."""


class NamedBug(NamedTuple):
    instructions: tuple[str, ...]
    """Those whose vectors should catch it."""
    story: str
    flaw: Flaw


def _rewriting(mnemonic: str, flips: Callable[[dict[str, int]], int]) -> Flaw:
    """A model that gets the words of a mnemonic with some bits inverted. `flips` picks them by the fields' codes."""

    def decode(earlier: Decode, word: Word) -> Instruction | None:
        instruction = earlier(word)
        if not instruction or instruction.form.mnemonic != mnemonic:
            return instruction
        return earlier(Word(word.bits ^ flips(instruction.form.codes(word.bits)), word.size))

    return lambda isa: isa.variant(decode=decode)


def _older_mask_layout(codes: dict[str, int]) -> int:
    """Before 0.58.3, bits 18:15 were the mask and bits 11:9 the size."""
    mask, size = codes.get("SizeCode", 0), codes["PEMode"]
    mode = PE_MASKS.index(mask) if mask in PE_MASKS else len(PE_MASKS) - 1
    size_flips = mask ^ size if "SizeCode" in codes else 0
    return size_flips << _SIZE_SHIFT | (size ^ mode) << _PE_MODE_SHIFT


def _size_zero_as_one(codes: dict[str, int]) -> int:
    return 1 << _SIZE_SHIFT if codes.get("SizeCode") == 0 or codes.get("Unused") else 0


def _padding_everywhere(earlier: RunOperation, core: Core, header: Header) -> None:
    if operation := header.operation:
        header.operation = replace(operation, attributes=operation.attributes | Attribute.PAD)
    earlier(core, header)


def _stride_in_elements(header: Header, position: int, value: int) -> int:
    return value * max(header.dtype.bits // 8, 1) if position == 1 and header.dtype else value


def _first_kib(position: int, tile: Tile) -> Tile:
    elements, (rows, columns) = 8 * 1024 // tile.dtype.bits, tile.valid
    is_cut = not tile.layout.is_cube and rows * columns > elements
    return replace(tile, valid=(max(elements // columns, 1), min(columns, elements))) if is_cut else tile


def _ordered_not_equal(core: Core, header: Header, proceed: Proceed) -> None:
    sources = [tile for number in header.sources if (tile := core.state.tiles.get(number))]

    def false_on_nan(result: Tile) -> Tile:
        data, region = result.data.copy(), result.region
        for source in sources if header.attributes and header.attributes.comparison is Comparison.NE else ():
            data[region] = np.where(is_nan(source.dtype, source.data[region]), 0, data[region])
        return replace(result, data=data)

    with results_changed(core, false_on_nan):
        proceed()


def _flushing_fp32(core: Core, header: Header, proceed: Proceed) -> None:
    def flushed(result: Tile) -> Tile:
        is_subnormal = (result.data & (FP32.infinity or 0) == 0) if result.dtype is FP32 else False
        return replace(result, data=np.where(is_subnormal, result.data & result.dtype.sign_bit, result.data))

    with results_changed(core, flushed):
        proceed()


def _with_64_fp32_lanes(core: Core, header: Header, proceed: Proceed) -> None:
    def cut_short(result: Tile) -> Tile:
        data = result.data.copy()
        data[: result.valid[0], 64 if result.dtype is FP32 else result.valid[1] : result.valid[1]] = 0
        return replace(result, data=data)

    with results_changed(core, cut_short):
        proceed()


def _selector_bit_ignored(codes: dict[str, int]) -> int:
    return codes["Mode"] << _MODE_SHIFT if codes["Function"] == PTO.operations["TSEL"].selector else 0


def _equal_but_for_one_bit(core: Core, left: int, right: int, modify: Callable[[int], int]) -> int:
    return int(not unsigned(left ^ modify(right)) & ~(1 << 45))


def _no_underflow_at_least_normal(mnemonic: str) -> Flaw:
    """Tininess is judged by the result as it is stored."""
    (form,) = PTO.by_mnemonic[mnemonic]

    def execute(core: Core, dtype: FloatType, *operands: int) -> int:
        before, result = core.state.core_state, int(form.execute(core, dtype, *operands))
        if result & ~dtype.sign_bit == 1 << dtype.fraction_bits:
            core.state.core_state &= before | ~(UNDERFLOW << NUMERIC_FLAGS_SHIFT)
        return result

    return executing(form, execute)


def _shared_product_wrong(when: Callable[[Header], bool]) -> Flaw:
    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        is_wrong = bool(header.shared) and when(header)
        with results_changed(core, lambda result: replace(result, data=result.data ^ is_wrong)):
            proceed()

    return around(PTO.operations["TMATMUL"], advice)


_WITHOUT_PAD = tuple(name for name, operation in PTO.operations.items() if Attribute.PAD not in operation.attributes)
_FALSE_BINDING = next(
    form
    for form in PTO.by_mnemonic["B.IOT"]
    if {"SrcTile0", "SrcTile1", "DstTile"} & form.codes(0).keys() == {"SrcTile0", "DstTile"}
)

NAMED_BUGS: dict[str, NamedBug] = {
    **{name: NamedBug(("CSEL",), *bug) for name, bug in named_csel.BUGS.items()},
    **{name: NamedBug(("TSEL",), *bug) for name, bug in named_tsel.BUGS.items()},
    "tsel-any-mode": NamedBug(
        ("TSEL",), "Function 26 is TSEL in every mode", _rewriting("BSTART.TEPL", _selector_bit_ignored)
    ),
    "tsel-unequal-masks": NamedBug(
        ("TSEL",),
        "The two bindings' masks may differ",
        checking(_FALSE_BINDING, lambda rule, _: rule is not Rule.IOT_MASKS_AGREE),
    ),
    "iot-older-mask": NamedBug(
        ("TSEL",), "B.IOT has its older layout of mask and size", _rewriting("B.IOT", _older_mask_layout)
    ),
    "iot-size-zero": NamedBug(
        ("TSEL", "B.IOT"), "A destination of size 0 is accepted", _rewriting("B.IOT", _size_zero_as_one)
    ),
    "pad-accepted": NamedBug(
        _WITHOUT_PAD,
        "A pad value is accepted where it must be zero",
        lambda isa: isa.variant(operation=_padding_everywhere),
    ),
    "tload-stride-elements": NamedBug(
        ("TLOAD",), "TLOAD's stride is in elements, not bytes", on_scalars(PTO.operations["TLOAD"], _stride_in_elements)
    ),
    "tstore-one-kib": NamedBug(
        ("TSTORE",), "A local TSTORE stops after 1 KiB", on_sources(PTO.operations["TSTORE"], _first_kib)
    ),
    "tstore-stride-elements": NamedBug(
        ("TSTORE",),
        "TSTORE's stride is in elements, not bytes",
        on_scalars(PTO.operations["TSTORE"], _stride_in_elements),
    ),
    "cmp-eq-ignores-bit": NamedBug(
        ("CMP.EQ",), "CMP.EQ ignores bit 45", executing(PTO.by_mnemonic["CMP.EQ"][0], _equal_but_for_one_bit)
    ),
    **{
        f"{mnemonic.lower()}-underflow-lost": NamedBug(
            (mnemonic,),
            "A tiny result that rounds up to the least normal number raises no underflow",
            _no_underflow_at_least_normal(mnemonic),
        )
        for mnemonic in ("FDIV", "FMADD", "FMSUB", "FNMADD", "FNMSUB")
    },
    "tmatmul-shared-wide": NamedBug(
        ("TMATMUL",),
        "A product with a Shared input is wrong when N is over 4",
        _shared_product_wrong(lambda header: (header.dimensions[1] or 1) > 4),
    ),
    "tmatmul-shared-types": NamedBug(
        ("TMATMUL",),
        "A product with a Shared input is wrong in every type but U8",
        _shared_product_wrong(lambda header: str(header.dtype) != "U8"),
    ),
    "tmul-fp32-flushes": NamedBug(
        ("TMUL",), "TMUL flushes subnormal FP32 results to zero", around(PTO.operations["TMUL"], _flushing_fp32)
    ),
    "tadd-fp32-64-lanes": NamedBug(
        ("TADD",), "TADD of FP32 stops after 64 columns", around(PTO.operations["TADD"], _with_64_fp32_lanes)
    ),
    "div-late": NamedBug(("DIV", "PROGRAM"), "A late DIV overwrites the next instruction's result", late_result("DIV")),
    "tcmp-ne-nan": NamedBug(("TCMP",), "TCMP NE is false on a NaN", around(PTO.operations["TCMP"], _ordered_not_equal)),
}
