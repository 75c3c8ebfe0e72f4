"""Where in a line its extreme may hide from a tree of comparators."""

from collections.abc import Iterator
from random import Random

import numpy as np

from avs.fill.aspect import aspect
from avs.model.tile.operation import Operation
from avs.stimulus.recipes.elementwise import Role, of_operands, signature, with_stems
from avs.stimulus.tiles import pattern, patterns
from avs.stimulus.trial import Trial

_LENGTH, _PLACES = 259, ((20,), (40,), (100,), (200,), (258,), (3, 130))


@aspect(
    "The extreme is found in any place, and the first of two",
    of=[each for each in with_stems("MAX MIN ARGMAX ARGMIN") if signature(each).reduces],
)
def places(rng: Random, operation: Operation) -> Iterator[Trial]:
    kind = signature(operation)
    for dtype in operation.types:
        long = np.full((len(_PLACES), _LENGTH), pattern(rng, dtype, "5"), dtype.carrier)
        for line, places in zip(long, _PLACES, strict=True):
            line[list(places)] = pattern(rng, dtype, "7" if "MAX" in kind.stem else "3")
        short = patterns(rng, dtype, "0 -0, -0 0, 1 nan" if dtype.is_float else "1, 9")
        for name, lines in ("long", long), ("short", short):
            bundle = of_operands(operation, dtype, [lines if kind.result is Role.PER_ROW else lines.T])
            yield bundle.but(mask=0b1000 if name == "long" else bundle.mask).trial(f"{name} lines of {dtype}")
