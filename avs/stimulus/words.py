"""Boundary values for registers and fields, with the names that cases give them."""

from random import Random

from avs.model.bits import XLEN, signed, unsigned
from avs.model.forms import Form


def largest(width: int = XLEN) -> int:
    return (1 << width - 1) - 1


def smallest(width: int = XLEN) -> int:
    return -(1 << width - 1)


def positive(rng: Random, width: int = XLEN) -> int:
    """A random value that needs all the width to be positive."""
    return rng.getrandbits(width - 2) | 1 << width - 2


def negative(rng: Random, width: int = XLEN) -> int:
    return ~positive(rng, width)


def under_noise(rng: Random, value: int, width: int) -> int:
    """A value's low bits, under others that are neither its sign extension nor its zero extension."""
    if width >= XLEN:
        return value
    noise = rng.getrandbits(XLEN) & largest()
    if signed(value, width) >= 0:
        noise |= smallest()
    return unsigned((noise >> width | 1) << width | unsigned(value, width))


WORD_EDGES = {
    "a carry into bit 31": (largest(32), 1),
    "a carry out of bit 31": (2**32 - 1, 1),
    "bit 31 twice": (2**31, 2**31),
    "the smallest word and -1": (smallest(32), -1),
    "bit 32 and 1": (2**32, 1),
    "1 and bit 32": (1, 2**32),
    "the smallest doubleword twice": (smallest(), smallest()),
    "0 and the smallest doubleword": (0, smallest()),
}
"""Operands as programs hold them, with no noise above: where the halves of a register meet, and at its top."""


def width_of(form: Form) -> int:
    """How many bits of its sources an ALU form works on."""
    return 32 if form.mnemonic.endswith("W") else XLEN


def near_bit(rng: Random, bit: int | None = None, width: int = XLEN) -> int:
    """A value that is special at one bit, or at none."""
    edge = rng.choice([width - 1, width // 2 - 1, width // 2, *rng.choices(range(width), k=3)])
    power = 1 << (edge if bit is None else bit) % width
    noise = rng.getrandbits(width)
    return unsigned(rng.choice([0, 0, 1, -1, power, power, ~power, power - 1, -power, noise, noise % 64]), width)
