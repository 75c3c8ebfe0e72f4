"""The operands that tell a right floating-point unit from a nearly right one, in the notation of `notation.py`.

Rows are apart by commas. A table's key is a suffix of the mnemonic, or `*` for both `fd` and `fs`.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

Table: TypeAlias = Mapping[str, str]

COMPARISONS = ("FEQ", "FNE", "FLT", "FGE", "FEQS", "FNES", "FLTS", "FGES")
FUSED = ("FMADD", "FMSUB", "FNMADD", "FNMSUB")
TO_INTEGER = ("FCVTA", "FCVTM", "FCVTN", "FCVTP", "FCVTZ")
TO_FLOAT = ("FCVT", "SCVTF", "UCVTF")
SUBTRACTING = ("FSUB", "FMSUB", "FNMSUB")
"""These share the rows of an addition, with the last operand negated."""

_NANS = "-nan 1, 1 nan, snan 1, 1 -snan"
_ORDER = f"""0 -0, -0 0, 1.5 1.5, 1 1+ulp, 1+ulp 1, -1 -(1+ulp), -(1+ulp) -1, -1 1, tiny 0, -tiny tiny, max inf,
    inf inf, -inf -max, 2-ulp 2-ulp, -(2-ulp) -(2-ulp), nan nan, {_NANS}"""
_SUMS = f"""0 -0, -0 -0, 1.5 -1.5, tiny tiny, min -tiny, 1 -(1-ulp), inf -max, -inf -inf, 1 -(eps+ulp), 1+ulp eps-ulp,
    max 1, max max, inf -inf, {_NANS}"""
_FUSED = """0 1 -0, -0 1 -0, 0 1 0, 1.5 2 -3, 1+ulp 1+ulp -(1+2ulp), max 2 -max, tiny 2 tiny, max max -inf,
    1+ulp eps-2ulp 1+ulp, tiny tiny 1, -tiny tiny min, -tiny 0.25 0, max 2 0, 0 inf 1, inf 1 -inf, 0 inf nan,
    1 2-ulp 0, -nan 1 1, 1 1 nan, snan 1 1, 1 snan 1, 1 1 -snan"""


def _each(mnemonics: Iterable[str], table: Table) -> dict[str, Table]:
    return dict.fromkeys(mnemonics, table)


BOUNDARIES: dict[str, Table] = {
    **_each(COMPARISONS, {"*": _ORDER}),
    **_each(("FMIN", "FMAX"), {"*": f"{_ORDER}, -0 -0, 0 0, 0 tiny, 1 -(2-ulp), 2-ulp 1, -nan snan"}),
    **_each(("FADD", "FSUB"), {"*": _SUMS}),
    **_each(FUSED, {"*": _FUSED}),
    "FMUL": {
        "*": f"""-0 2, -0 -0, tiny max, min 0.5, -inf tiny, max -1, 1+ulp 1+ulp, min-ulp 1+ulp, min 1-ulp, -tiny 0.25,
        max 1+ulp, 0 inf, -inf 0, {_NANS}"""
    },
    "FDIV": {
        "*": f"""-0 2, 1 -inf, inf -0, tiny tiny, min 2, max max, 1 1-ulp, 1-ulp 1+ulp, min 3, -tiny max, max 0.5,
        1 0, tiny -0, 0 0, inf -inf, nan 0, {_NANS}"""
    },
    "FABS": {"*": "-0, 0, -tiny, -1.5, -max, max, -inf, -nan, -snan, snan"},
    "FSQRT": {"*": "0, -0, inf, 2.25, tiny, tiny+ulp, min-ulp, max, 1+ulp, -tiny, -inf, -nan, snan"},
    "FRECIP": {"*": "inf, -inf, min, -0.25, min-ulp, 1-ulp, max, -tiny, 0, -0, -nan, snan"},
    "FEXP": {"*": "0, -0, inf, -inf, tiny, 1, max, -max, -nan, snan", "fs": "88.5, 89, -95", "fd": "709.5, 710, -720"},
    "FCVT": {
        "fd2fs": """-0, -inf, 2^-149, -(2^128-2^104), 2^128-2^103-ulp, 2^128-2^103, -max, 2^-126-2^-151,
        2^-126-2^-150, 2^-150, -(2^-150+ulp), tiny, -nan, snan""",
        "fs2fd": "-0, inf, tiny, -(min-ulp), max, -nan, snan",
        "fd2fd": "-0, tiny, max, -nan, snan",
        "fs2fs": "-0, tiny, max, -nan, snan",
    },
    **_each(
        TO_INTEGER,
        {
            "fd2sd": "-0, 2^52+1, 2^63-ulp, -2^63, 0.5-ulp, -(0.5-ulp), 2.5+ulp, -tiny, 2^63, -(2^63+ulp), inf, nan",
            "fs2sw": "0, 2^23+1, 2^31-ulp, -2^31, 0.5-ulp, tiny, -0.5, 1.5, -inf, max, -nan, snan",
            "fd2sw": "2^31-0.5, 2^31-0.75, -(2^31+0.5), -(2^31+0.75)",
            "fd2ud": "-0, 2^63, 2^64-ulp, -0.25, -0.5, 2^64, -inf",
            "fs2uw": "2^32-ulp, -0.75, nan",
        },
    ),
    "SCVTF": {
        "sd2fd": "0, -1, -2^63, 2^53, 2^63-1, -(2^53+1), 2^53+3",
        "sd2fs": "0, 2^32, 2^62+2^38+1, -(2^62+2^39+2^38-1), 2^63-1",
        "sw2fd": "0, -1, -2^31, 2^31-1",
        "sw2fs": "0, -2^31, 2^24, 2^31-1, -(2^24+1)",
    },
    "UCVTF": {
        "ud2fd": "0, 1, 2^63, 2^64-1, 2^63+2^10+1, 2^53+1",
        "ud2fs": "0, 2^32, 2^63+2^39+1, 2^63+2^40+2^39-1, 2^64-1",
        "uw2fd": "0, 2^31, 2^32-1",
        "uw2fs": "0, 2^31, 2^24, 2^32-1, 2^31+2^7+1",
    },
}


def _between(power: int, precision: int, sign: str) -> str:
    """Whole numbers that need rounding: a tie above an even value, one above an odd, and either side of a tie."""
    half = f"2^{power}+2^{power - precision}"
    return f"{half}, {sign}({half}+2^{power - precision + 1}), {half}+1, 2^{power}+1" + f", -(2^{power}+1)" * bool(sign)


ROUNDINGS: dict[str, Table] = {
    **_each(("FADD", "FSUB"), {"*": "1 eps, -(1+ulp) -eps, 1 eps+ulp, -1 -tiny, 1 tiny"}),
    **_each(("FMADD", "FMSUB"), {"*": "2 0.5 eps, -(1+ulp) 1 -eps, 1+ulp eps 1, -tiny tiny -1, tiny tiny 1"}),
    **_each(("FNMADD", "FNMSUB"), {"*": "-2 0.5 -eps, 1+ulp 1 eps, 1+ulp -eps -1, tiny tiny 1, -tiny tiny -1"}),
    "FMUL": {"*": "1+3ulp 1.5, -(1+ulp) 1.5, 1.5+ulp 1+ulp, -(1+ulp) 1+ulp, 1+ulp 1+ulp"},
    "FDIV": {"*": "1 3, -1 3, 5 3, 5 -3"},
    "FSQRT": {"*": "2, 3, 5, 1-ulp"},
    "FRECIP": {"*": "1+ulp, -(1+ulp), 10, -10"},
    "FEXP": {"*": "1000, -1000"},  # Wherever else the mode shows, so does the accuracy, which is left open.
    "FCVT": {"fd2fs": "1+2^-24, -(1+2^-23+2^-24), 1+2^-24+ulp, -(1+ulp), 1+ulp"},
    **_each(TO_INTEGER, dict.fromkeys(("fd2sd", "fs2sw"), "2.5, -2.5, 3.5, -1.25")),
    "SCVTF": {"sd2fd": _between(62, 53, "-"), "sd2fs": _between(62, 24, "-"), "sw2fs": _between(30, 24, "-")},
    "UCVTF": {"ud2fd": _between(63, 53, ""), "ud2fs": _between(63, 24, ""), "uw2fs": _between(31, 24, "")},
}
"""Each row set tells all four modes apart, and nearest-even from the other ways to break a tie."""

ROUNDED_EXTREMES: dict[str, Table] = {
    **_each(("FADD", "FSUB"), {"*": "1 -1, 0 -0, max max, -max -max"}),
    **_each(("FMADD", "FMSUB"), {"*": "1 1 -1, -tiny tiny 0, max 2 1, -max 2 1"}),
    **_each(("FNMADD", "FNMSUB"), {"*": "tiny tiny 0, -tiny tiny 0, max 2 1, -max 2 1"}),
    "FMUL": {"*": "tiny 0.5, -tiny 1.5, max 2, max -2"},
    "FDIV": {"*": "tiny 2, -(tiny+2ulp) 2, max 0.5, max -0.5"},
    "FRECIP": {"*": "max, -max, tiny, -tiny"},
    "FCVT": {"fd2fs": "tiny, -tiny, max, -max"},
}
"""Where the mode also decides a zero's sign, an underflow or an overflow."""
