"""What the other engines make of a tile that is laid out for the CUBE."""

from collections.abc import Iterator
from random import Random

from avs.fill.aspect import aspect
from avs.model import PTO, Layout
from avs.stimulus.breaking import refusal
from avs.stimulus.legal import legal_bundle
from avs.stimulus.tiles import make_tile
from avs.stimulus.trial import Trial


@aspect("A tile in a CUBE layout is no source for the VEC or the SFU", of=["PROGRAM"])
def cube_sources(rng: Random, subject: str) -> Iterator[Trial]:
    for name in "TABS", "TROWSUM", "TCVT", "TTRANS":
        bundle = legal_bundle(rng, PTO.operations[name])
        source = bundle.source(0)
        for layout in Layout.CUBE_M16, Layout.CUBE_M32, Layout.CUBE_N8:
            tile = make_tile(source.dtype, source.data[source.region], layout=layout)
            yield from refusal(f"{name} of {layout.name}", bundle.with_source(0, tile))
