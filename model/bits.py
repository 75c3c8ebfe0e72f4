"""Arithmetic on fixed-width integers held in Python's unbounded ones."""

XLEN = 64
WORD_MASK = (1 << XLEN) - 1
_LONGEST_INTEGER = 400


def unsigned(value: int, width: int = XLEN) -> int:
    """The low `width` bits of a value."""
    return value & ((1 << width) - 1)


def signed(value: int, width: int = XLEN) -> int:
    """The low `width` bits of a value, read as two's complement."""
    sign = 1 << (width - 1)
    return (value & (sign - 1)) - (value & sign)


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def power_of_two(least: int) -> int:
    """The first that is no less."""
    return 1 << max(least - 1, 0).bit_length()


def parse_integer(text: str) -> int:
    """Read a decimal, `0x` or `0b` integer. Leading zeros are refused: some would mean octal, some binary."""
    if len(text) > _LONGEST_INTEGER:
        raise ValueError(f"{text[:20]!r}... is too long for an integer")
    try:
        return int(text, 0)
    except ValueError:
        hint = "drop its leading zeros, or start it with 0x or 0b" if text.isdigit() else "write one like 42 or 0x2a"
        raise ValueError(f"{text[:40]!r} is not an integer: {hint}") from None
