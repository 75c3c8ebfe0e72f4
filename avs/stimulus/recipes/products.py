"""Bundles of the matrix operations, and calls of B.FPATR."""

from random import Random

import numpy as np

from avs.model import PTO, DataType
from avs.model.forms import Form
from avs.model.numerics.encoding import decode, encode, largest_value
from avs.model.numerics.formats import BF16, FP16, FP32, S8, S16, S32, U8, U16, Bits
from avs.model.tile.cube.modes import GROUP_WIDTHS, MODES, Activation
from avs.model.tile.cube.operands import M_LAYOUTS, Addend
from avs.model.tile.cube.product import OPERATIONS, VARIANTS
from avs.model.tile.cube_layout import CUBE_TYPES
from avs.model.tile.operation import Operation
from avs.stimulus.call import Call, Codes
from avs.stimulus.legal import Wish, recipe
from avs.stimulus.product import Product, exact, product
from avs.stimulus.tiles import ordinary, patterns


@recipe(OPERATIONS)
def local_product(rng: Random, operation: Operation, wish: Wish) -> Product:
    """The main operand is the result. A type that no CUBE tile has is named over tiles of FP16."""
    m = 1 if VARIANTS[operation.selector].one_row else min(wish.valid[0], max(M_LAYOUTS.values()))
    layout = next(each for each in (wish.layout, *M_LAYOUTS) if m <= M_LAYOUTS.get(each, 0))
    dtype = wish.dtype if wish.dtype in CUBE_TYPES else FP16
    elements = exact if wish.elements is ordinary else wish.elements
    bundle = product(rng, operation, dtype, size=(m, wish.valid[1], 2), elements=elements, layout=layout)
    return bundle.but(dtype=wish.dtype)


def holding(
    rng: Random,
    dtype: DataType,
    sums: Bits | str,
    operation: Operation = PTO.operations["TMATMUL_ACC"],
    transposed: str = "",
) -> Product:
    """A bundle whose sums are just these. Only C can give more than one row, a -0, or an integer of over 29 bits.

    An addend is added to a zero product, which even the ASL's arithmetic gets right.
    """
    bits = patterns(rng, dtype, sums) if isinstance(sums, str) else sums
    values: dict[str, Bits | str]
    if VARIANTS[operation.selector].addend is not Addend.NONE:
        inputs, k = FP16 if dtype is FP32 else S8 if dtype.is_signed else U8, 1
        values = {"C": bits, "the bias": bits, "A": "-1" if dtype is FP32 else "1", "B": "0"}  # -0 changes no zero.
    elif dtype is FP32:
        inputs, k, rest, pieces = BF16, 3, bits, []
        for _ in range(k):
            pieces.append((rest >> 16).astype(np.uint16))
            rest = (decode(FP32, rest) - decode(BF16, pieces[-1])).astype(np.float32).view(np.uint32)
        values = {"A": "1", "B": np.vstack(pieces)}
        if abs(decode(FP32, bits)).max() > largest_value(FP16):  # So that the same factors would do in FP16.
            values = {"A": "4096 1 1", "B": np.vstack([encode(BF16, decode(BF16, pieces[0]) / 4096), *pieces[1:]])}
    elif dtype.is_signed and abs(decode(dtype, bits)).max() < 2**13:
        inputs, k = S8, 2
        values = {"A": "1 64", "B": np.vstack([bits % 64, bits >> 6]).astype(np.uint8)}
    else:
        inputs, k = S16 if dtype.is_signed else U16, 2
        values = {"A": f"1 {2**14}", "B": np.vstack([bits % 2**14, bits >> 14]).astype(np.uint16)}
    size = len(bits), len(bits[0]), k
    return product(rng, operation, inputs, size=size, values=values, shared=transposed and "AB", transposed=transposed)


@recipe(PTO.by_mnemonic["B.FPATR"])
def exact_post_processing(rng: Random, form: Form, codes: Codes) -> Call:
    """Sums and parameters on which every mode is exact, so that the order of its steps does not matter."""
    mode, group = MODES[codes.get("PreQuantMode", 0)], GROUP_WIDTHS[codes.get("GroupNCode", 0)]
    dtype, transposed = mode.source or S32, "".join(side for side in "AB" if codes.get(f"Trans{side}"))
    earlier = patterns(rng, dtype, "3, 5") if codes.get("RowMaxInit") else None
    row = earlier is not None or bool(codes.get("RowMaxEn"))
    bundle = holding(rng, dtype, "-6 2, 4 -2", transposed=transposed).with_maxima(row=row, earlier=earlier, group=group)
    bundle = bundle.converted(mode).activated(Activation(0 if mode.shifts else codes.get("ReluMode", 0)))
    bundle = bundle.asking(max_abs=bool(codes.get("MaxAbsEn") and (row or group)))
    start, word, *rest = bundle.program
    return Call(form, word, bundle.given, before=[start], after=rest, tags=bundle.tags)
