"""Other values for the operands of a program."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from avs.model import PTO, DataType, State, Tile, Word
from avs.model.bits import unsigned
from avs.model.fields import Destination, Register
from avs.model.numerics.control import FLAG_COUNT
from avs.model.numerics.formats import Bits
from avs.model.registers import FIRST_T, FIRST_U, GPR_COUNT
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.stimulus.words import near_bit


def registers_read(program: Sequence[Word]) -> set[int]:
    """The codes of the GPRs and queue entries that a program names as inputs."""
    codes: set[int] = set()
    for word in program:
        if instruction := PTO.decode(word):
            fields = instruction.form.shape.fields
            inputs = (field for field in fields if isinstance(field, Register) and not isinstance(field, Destination))
            codes.update(field.extract(word.bits) for field in inputs)
    return codes - {0}


def with_drawn_operands(state: State, codes: set[int], draw: Callable[[], int]) -> State:
    """The state with drawn values in these registers, where they are available."""
    state = state.copy()
    for code in sorted(codes):
        if code < GPR_COUNT:
            state.gpr[code] = unsigned(draw())
    state.t = tuple(unsigned(draw()) if FIRST_T + age in codes else value for age, value in enumerate(state.t))
    state.u = tuple(unsigned(draw()) if FIRST_U + age in codes else value for age, value in enumerate(state.u))
    return state


def random_flags(rng: Random) -> int:
    """A `core_state` in ring 0, as often without flags as with."""
    return rng.choice([0, rng.getrandbits(FLAG_COUNT)]) << NUMERIC_FLAGS_SHIFT


def random_elements(rng: Random, dtype: DataType, shape: tuple[int, int], bit: int | None = None) -> Bits:
    """Valid encodings: the type's extremes and their neighbours among patterns of any kind."""
    limits = [dtype.max_bits, dtype.max_bits + 1, dtype.min_bits, dtype.sign_bit]
    pool = [
        rng.choice([near_bit(rng, bit, dtype.bits)] * 3 + limits[: rng.randrange(5)]) & dtype.mask for _ in range(24)
    ]
    # A prime length, so that the rows of a large tile differ.
    cycle = np.array(rng.choices(pool, k=min(shape[0] * shape[1], 251)), dtype.carrier)
    return np.resize(cycle, shape)


def with_elements(rng: Random, tile: Tile, bit: int | None = None) -> Tile:
    data = tile.data.copy()
    data[tile.region] = random_elements(rng, tile.dtype, tile.valid, bit)
    return replace(tile, data=data)
