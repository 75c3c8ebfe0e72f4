"""Operations on a run of bits. The run wraps from bit 63 to bit 0."""

from functools import partial

from avs.model.bits import XLEN, signed, unsigned
from avs.model.core import Core
from avs.model.fields import Field
from avs.model.forms import Form, Unit
from avs.model.scalar.operands import LONG_DST, LONG_SRC_L, LONG_SRC_R, REG_DST, SRC_L, Operator, listed, long


class _Width(Field):
    """A number of bits, encoded less one."""

    def meaning(self, code: int) -> int:
        return code + 1

    def spell(self, code: int) -> str:
        return str(code + 1)

    def parse(self, text: str) -> int:
        return unsigned(self._in_range(text, 1, XLEN + 1) - 1, self.width)


_WIDTH = _Width("imml", "25:20")
_RUN = listed(32, SRC_L, Field("imms", "31:26"), _WIDTH, REG_DST)
_REVERSED_RUN = listed(32, SRC_L, Field("immr", "31:26"), _WIDTH, REG_DST)
_INSERTION = listed(48, LONG_SRC_L, LONG_SRC_R, Field("immr", "9:4"), Field("imms", "15:10"), LONG_DST)


def rotate_right(value: int, count: int) -> int:
    return unsigned((value << XLEN | value) >> count % XLEN)


def examine(compute: Operator, core: Core, value: int, first: int, width: int) -> int:
    """Compute something from the run alone."""
    return compute(unsigned(rotate_right(value, first), width), width)


def overwrite(bits: int, core: Core, value: int, first: int, width: int) -> int:
    """Replace the run with the low end of `bits`."""
    return rotate_right(rotate_right(value, first) >> width << width | unsigned(bits, width), -first)


def insert(core: Core, value: int, bits: int, first: int, last: int) -> int:
    return overwrite(bits, core, value, first, (last - first) % XLEN + 1)


def trailing_zeros(run: int, width: int) -> int:
    return (run & -run).bit_length() - 1 if run else width


def reversed_bytes(run: int, width: int) -> int:
    """Zero, unless the run is a whole number of bytes."""
    return 0 if width % 8 else int.from_bytes(run.to_bytes(width // 8, "little"), "big")


FORMS = [
    Form("BXS", Unit.ALU, 0x0067, _RUN, partial(examine, signed)),
    Form("BXU", Unit.ALU, 0x1067, _RUN, partial(examine, unsigned)),
    Form("BIC", Unit.ALU, 0x2067, _RUN, partial(overwrite, 0)),
    Form("BIS", Unit.ALU, 0x3067, _RUN, partial(overwrite, -1)),
    Form("CTZ", Unit.ALU, 0x4067, _RUN, partial(examine, trailing_zeros)),
    Form("CLZ", Unit.ALU, 0x5067, _RUN, partial(examine, lambda run, width: width - run.bit_length())),
    Form("BCNT", Unit.ALU, 0x6067, _RUN, partial(examine, lambda run, width: run.bit_count())),
    Form("REV", Unit.ALU, 0x7067, _REVERSED_RUN, partial(examine, reversed_bytes)),
    Form("HL.BFI", Unit.ALU, long(0x204D), _INSERTION, insert),
]

MEANINGS = {
    "BXS": "Gives a run of the bits of SrcL, sign-extended.",
    "BXU": "Gives a run of the bits of SrcL, zero-extended.",
    "BIC": "Gives SrcL with a run of its bits cleared.",
    "BIS": "Gives SrcL with a run of its bits set.",
    "CTZ": "Counts the zeros at the low end of a run of the bits of SrcL.",
    "CLZ": "Counts the zeros at the high end of a run of the bits of SrcL.",
    "BCNT": "Counts the ones in a run of the bits of SrcL.",
    "B* C*": "The run is imml bits long, from bit imms upward.",
    "REV": (
        "Takes the run of imml bits of SrcL from bit immr upward, and gives it with its bytes reversed, zero- "
        "extended. A run that is not a whole number of bytes gives 0."
    ),
    "HL.BFI": "Gives SrcL with its run of bits from immr up to imms replaced by the low bits of SrcR.",
    "*": "A run wraps from bit 63 to bit 0.",
}
