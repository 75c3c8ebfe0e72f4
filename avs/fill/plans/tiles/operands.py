"""The operands that tell a right operation from a nearly right one, in the notation of `stimulus.pattern`.

A table's key is the stem of an operation's name. For two operands, a row is a right one and the left ones to pair it
with, which suits a tile, a scalar and a broadcast alike; the first two rows matter most. For TFMA a row is its three
operands, and for a reduction it is one line.
"""

_NAN_ROW = "-nan: 1 0 inf snan"
_SUMS = f"""eps: 1 1+ulp -(1+2ulp) 3, tiny: tiny -min -tiny -nan, -0: -0 0 1.5 inf, max: max -max -inf snan,
    -inf: inf 1 -inf nan, 0: -0 0 -1.5 -max, {_NAN_ROW}"""
_ORDER = """-0: 0 -0 tiny -tiny, -(1+ulp): -1 -(1+ulp) -inf -snan, 1+ulp: 1 1+2ulp 1+ulp -nan, 0: -0 0 inf snan,
    nan: 1 -nan -inf nan, snan: -1 max inf nan, tiny: 0 1 tiny+ulp -max, inf: max inf -inf nan"""
_SIGNS = "0 -0 1.5 -1.5, tiny -tiny max -max, inf -inf nan -nan, snan -snan -(min+ulp) any"
_RAW = "-snan: -0 tiny any, -0: snan -max any, tiny: inf 0 any, -inf: max -tiny 1, any: -nan 1 any"
_EXTREMES = """-1 -(1+ulp) -3 -2, 1 3 1+ulp 3, -0 0 -0 0, 0 0 -0 -0, nan 2 -2 -nan, tiny -tiny 0 tiny+ulp,
    nan -nan nan -nan, -inf snan max inf, -inf -inf -inf -inf, inf inf inf inf, 1+ulp 1 1+ulp 1, -1 -0 -3 -0,
    nan -2 -1 -nan, -nan min tiny+ulp tiny, -max -inf -1 0"""

FLOATS = {
    "ADD": _SUMS,
    "SUB": _SUMS,  # With the right operand negated.
    "MUL": f"""1.5: 1+ulp -(1+3ulp) tiny max, -0.5: min tiny+2ulp -0 -nan, 1+ulp: 1+ulp 1.5+ulp min-ulp inf,
        inf: 0 -tiny snan -inf, tiny: max -0.25 2 0, -0: 2 -2 -0 inf, 0.5: tiny inf -inf -max, {_NAN_ROW}""",
    "DIV": f"""3: 1 -5 min 2.5, -2: tiny tiny+2ulp 0 -nan, tiny: tiny max -inf 0, -0: 1 -inf 0 snan,
        inf: 1 -max inf nan, 1+ulp: -0 1 inf 1.5, {_NAN_ROW}""",
    # No pair has a zero or rounded result, or an infinite divisor: nothing fixes those.
    "REM": """1.5: 5 -5 1 -0.5 nan, -2: 7 -7 0.5 -1.25 -inf, tiny+2ulp: tiny tiny+3ulp -tiny min tiny+ulp,
        3: -nan inf snan 2^8 1+ulp, 0: 1 inf nan -0 -1, -nan: 1 0 inf snan nan""",
    "MAX": _ORDER,
    "MIN": _ORDER,
    "CMP": _ORDER,
    "SEL": _RAW,
    "COPY": _RAW,
    "EXPDIF": """0.3: 1.7 -2.1 3.3 -0.7, -6.9: -5.6 0.1 -9.2 eps, eps+eps+eps+eps+eps+eps+eps: 10 9 -9 -max,
        -max: max 1 -max -inf""",
    "FMA": """1+ulp 1+ulp -(1+2ulp), 8+ulp 8+ulp -(64+2ulp), max 2 -max, 1+ulp eps-2ulp 1+ulp, 2 0.5 eps,
        -(1+ulp) 1 -eps, 1.5 2 -3, -0 1 -0, 0 1 -0, tiny 2 tiny, -tiny 0.25 0, tiny tiny 1, max 2 0, max max -inf,
        0 inf 1, inf 1 -inf, -nan 1 1, 1 1 nan, 1 snan 1, 3 0.5 -2,
        2 tiny 0, 1 -0 -0, 2 -1.5 1, inf 0.5 -max""",
    "ABS": _SIGNS,
    "NEG": _SIGNS,
    "RELU": _SIGNS,
    "EXP": "1 -1 0.3 5.5, -3.5 eps 1.25+ulp tiny, max -max 2 -{subnormal_exponent}",
    "LOG": "2 0.5 1+ulp 1-ulp, tiny max 10 0.3",
    "RECIP": "3 -10 1+ulp 1-ulp, min-ulp max -tiny -0.25",
    "SQRT": "2 3 2.25 1+ulp, 1-ulp tiny min-ulp max",
    "RSQRT": "2 3 5 1+ulp, tiny+2ulp max min+ulp 0.3",
    "SUM": """1 eps eps eps, 1+ulp eps 1.5 -3, -0 -0 -0 -0, tiny tiny min -tiny, max max -max 1, 1 -nan 2 3,
        inf 1 -inf 2, 2 1 1 snan, -tiny -tiny -0 -tiny""",
    "PROD": """1+ulp 1.5 1+3ulp -1.5, max 2 0.5 0.5, tiny 0.5 4 2, -0 2 -3 -1, min 0.5 1 1.5, 0 1 inf 2,
        2 3 -nan 1, 1 1 1 snan, tiny 2 -1 4""",
    "EXTREME": _EXTREMES,
}

SPECIAL_VALUES = {
    "EXP": "0 -0 inf -inf -nan snan",
    "LOG": "1 0 -0 inf -inf -tiny -nan snan",
    "RECIP": "0 -0 inf -inf -nan snan",
    "SQRT": "0 -0 inf -inf -tiny -4 -nan snan",
    "RSQRT": "0 -0 inf -inf -tiny -4 -nan snan",
    "EXPDIF": "1.5: 1.5 inf -inf -nan, inf: inf 1 snan -inf, nan: 1 0 inf -inf",
}
"""Where the specification itself gives a function's result."""

_WRAPS = """top+half+5: any top 0 -1, top-1: 1 top-1 -2 half-1, -1: top top-1 1 -1, half+1: half-1 half any 3,
    any: any any any any"""
_DIVISIONS = """3: 7 -7 top any, -3: 8 -8 6 -2, -1: top top-1 -1 0, top: top -1 top-1 any,
    half+1: any top-1 -1 half, 1: top top-1 -1 any, top-3: top-4 top-3 top-2 -1"""
_SHIFTS = "W+3: any top+9 -1 top-1, -1: 1 top top-1 any, W: any top 1 -2, top+2: any -8 half 6, 0: any top 1 5"
_INTEGER_ORDER = """top+1: top top+1 top+2 top-1, 1: -1 0 1 half, half: half-1 half+1 1 -half,
    top-2: top-1 top-3 any -1"""
_INTEGER_SIGNS = "0 1 -1 top, top-1 top+1 half -half, any any half-1 -2"
_INTEGER_RAW = "any: top any -1, top+1: half any 1, half-1: any -2 0"
_TOTALS = "top-1 1 1 -1, -1 -1 -1 -1, any any any any, half+1 half-1 3 5, 2 3 5 7, top+1 -2 -1 1"

INTEGERS = {
    **dict.fromkeys(("ADD", "SUB", "MUL", "AND", "OR", "XOR"), _WRAPS),
    **dict.fromkeys(("DIV", "REM"), _DIVISIONS),
    **dict.fromkeys(("SHL", "SHR"), _SHIFTS),
    **dict.fromkeys(("MAX", "MIN", "CMP"), _INTEGER_ORDER),
    **dict.fromkeys(("ABS", "NEG", "RELU", "NOT"), _INTEGER_SIGNS),
    **dict.fromkeys(("SEL", "COPY"), _INTEGER_RAW),
    **dict.fromkeys(("SUM", "PROD"), _TOTALS),
    "FMA": "any any any, top-1 2 3, -1 -1 -1, half half 5, half+1 half-1 1, top 3 top-1, 3 5 -7, any 1 top-1",
    "EXTREME": """top 1 top-1 -1, -2 -1 -3 -1, top+1 top+2 top top, top-2 top-1 top-3 top-1, 3 half 1 1,
        top top top top, top-1 top-1 top-1 top-1, 4 5 6 7, 7 6 5 4, -1 2 -5 3""",
}

_NO_INFINITY = ("With no infinity to give, a zero becomes the canonical NaN and only divides by zero", "E4M3", "0 -0")
_NANS = (
    "A number wins over a NaN, and two NaNs give the canonical one",
    "FP64 FP32 BF16 E4M3",
    "nan: -1 -nan -inf, -max: -nan snan nan, -snan: 1 snan 0",
)
_ZERO_TIES = ("Of the two zeros -0 is the lesser, in either order", "FP64 FP32 FP16 E5M2", "0: -0 0, -0: 0 -0")
_TIES = ("Of equal extremes, the lowest index wins", "U8 S32 FP16", "2 7 7 2, 7 2 2 7, 4 4 4 4, 5 7 2 7, 5 2 7 2")
SUBJECTS: dict[str, tuple[str, str, str]] = {
    "TEXP-ZERO": ("Either zero gives exactly 1", "FP64 FP32 FP16 E4M3", "0 -0"),
    "TLOG-ZERO": ("Either zero gives -inf and divides by zero", "FP64 FP32 BF16 E5M2", "0 -0"),
    "TLOG-E4M3ZERO": _NO_INFINITY,
    "TRECIP-E4M3ZERO": _NO_INFINITY,
    "TRSQRT-E4M3ZERO": _NO_INFINITY,
    "TRECIP-SIGNEDZERO": ("A zero gives the infinity of its sign", "FP64 TF32 FP16 E5M2", "-0 0"),
    "TRECIP-ZERO": ("A floating zero is no fault, and divides by zero", "FP32 BF16", "0"),
    "TRSQRT-INFINITY": ("+inf gives +0 and no flag", "FP64 FP32 FP16 E5M2", "inf"),
    "TSQRT-NEGATIVE": ("A negative number is invalid, and gives the canonical NaN", "FP64 FP32 E4M3", "-1 -tiny -max"),
    "TRELU-NAN": ("A signalling NaN is invalid, and gives the canonical NaN", "FP64 FP32 BF16 E5M2", "snan -snan"),
    "TFMA-INVALID": ("0 times inf is invalid, even if a quiet NaN is added", "FP32 FP16", "0 inf -nan, -inf 0 nan"),
    "TFMA-PROFILE-INVALID": (
        "An invalid operation gives the type's canonical NaN",
        "FP64 TF32 BF16 E5M2",
        "-0 inf 2, inf -2 inf, -snan 1 1, 1 1 snan",
    ),
    "TMAX-NAN": _NANS,
    "TMIN-NAN": _NANS,
    "TMAX-ZERO": _ZERO_TIES,
    "TMIN-ZERO": _ZERO_TIES,
    **{f"T{axis}ARG{end}-TIE": _TIES for axis in ("ROW", "COL") for end in ("MAX", "MIN")},
    "TROWPROD-ONE": ("A product starts from the type's own 1", "FP64 HF32 BF16 E4M3 E5M2 S16", "3, -2, 1"),
}
"""The upstream IDs that are about a few values: their rule, their types and their rows."""
