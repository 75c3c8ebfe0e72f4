"""The headers that each kind of transfer takes and refuses, its defaults, and what a fault undoes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, permutations, product
from random import Random

from avs.case import Tag
from avs.fill.aspect import aspect
from avs.fill.aspects.tlsu.kinds import CUBE, LOCAL, MOVERS, SHARED, TLSU, any_tile, kinds_of, transfer, trials
from avs.model import Layout, Rule, Tile
from avs.model.block.bindings import PE_MASKS
from avs.model.numerics.formats import FP16, FP64, PRED, U8, U16, U32
from avs.model.registers import GPR_NUMBERS
from avs.model.tile.cube_layout import CUBE_LAYOUTS, CUBE_TYPES, cell_shape
from avs.model.tile.header import Conversion, Pad
from avs.model.tile.operation import Operation
from avs.model.tile.storage import ALL_PES, CELL_BYTES, PE_BITS
from avs.model.tile.tlsu.regular import PARTIAL_STORE
from avs.stimulus import breaking
from avs.stimulus.breaking import refusal, refusals
from avs.stimulus.bundle import Binding, Bundle, Shared
from avs.stimulus.control import DATA
from avs.stimulus.recipes.gathers import CAS, INDEXED, SCATTERS
from avs.stimulus.recipes.transfers import GMOV, TLOAD, TMOV, TSTORE
from avs.stimulus.tiles import make_tile, padded, remade, with_element
from avs.stimulus.trial import Trial, state

_ND = Layout.ROW_MAJOR
_NO_DIMENSIONS = None, None, None


def _misfits(rng: Random, bundle: Bundle) -> breaking.Spoilt:
    """What the general ways of spoiling a bundle leave out."""
    for pad in Pad.MAX, Pad.MIN, Pad.NULL:
        yield f"padding with {pad.name.title()}", bundle.with_attributes(pad=pad)
    for pair in (_ND, Layout.CUBE_M16), (Layout.CUBE_M32, _ND), (Layout.CUBE_N8, _ND):
        yield f"from {pair[0]} to {pair[1]}", bundle.with_attributes(conversion=Conversion(*pair))
    yield "a column-major result", bundle.with_attributes(conversion=Conversion(_ND, Layout.COLUMN_MAJOR))
    yield from ((f"LB{n} of {value}", bundle.with_dimension(n, value)) for n, value in ((0, 2), (1, 1), (2, 2), (2, 6)))
    yield "more rows than the size holds", bundle.with_dimension(1, 33)
    yield "a row longer than the size", bundle.with_dimension(2, 128)
    yield "a Shared destination too many", bundle.but(shared=(*bundle.shared, Shared(1, capacity=CELL_BYTES)))
    yield "a local source", bundle.but(sources=(*bundle.sources, any_tile(rng, U16, (2, 3))))
    for first in bundle.shared[:1]:
        yield "no B.IOS", bundle.but(shared=())
        yield "B.IOS the other way", bundle.but(shared=(first._replace(capacity=CELL_BYTES - first.capacity),))
        yield "B.IOS of twice the size", bundle.but(shared=(first._replace(capacity=2 * first.capacity),))
        yield "B.IOS with another mask", bundle.but(shared=(first._replace(mask=0b1100),))
        yield "the local selector", bundle.but(selector=None)
        return
    if bundle.operation is TSTORE:
        yield "the partial selector", bundle.but(selector=PARTIAL_STORE)
    for position in range(len(bundle.sources)):
        tile, which = bundle.source(position), f"source {position + 1}"
        if tile.dtype is not PRED and not tile.layout.is_cube:
            yield f"{which} narrower than a fractal", bundle.with_source(position, replace(tile, layout=Layout.NZ))
            other = remade(tile, layout=Layout.CUBE_M16, capacity=None)
        else:
            other = make_tile(U16, tile.data[tile.region])
        yield f"{which} held in another way", bundle.with_source(position, other)
    if bundle.operation in INDEXED or bundle.operation is GMOV:
        singles = [*(Binding((n,)) for n in range(len(bundle.sources))), *[Binding((), 0)] * len(bundle.capacities)]
        yield "one operand to a B.IOT", bundle.but(bindings=(*singles[:-1], singles[-1]._replace(last=True)))
    if bundle.capacities and not (bundle.attributes and bundle.attributes.conversion.involves_cube):
        yield "a result narrower than a fractal", bundle.with_attributes(conversion=Conversion(_ND, Layout.NZ))


@aspect("Each kind of transfer has its own operands, attributes and dimensions", of=TLSU)
def misfits(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in kinds_of(operation):
        bundle = transfer(rng, operation, kind, layout=Layout.CUBE_M16 if kind == CUBE else _ND)
        spoilers = [_misfits, *(breaking.SPOILERS if kind != LOCAL else ())]
        for trial in refusals(each for spoil in spoilers for each in spoil(rng, bundle)):
            if trial.name != "B.DATR with a layout":  # It may give a Shared tile part of a fractal (E34).
                tags = [Tag.DEFAULT_DIMENSIONS] * trial.name.startswith("no LB")
                yield trial.but(name=f"{kind}, {trial.name}", tags=tags)


@aspect("A move's source, and a source of values, has just the bundle's type", of=[TMOV, GMOV, *SCATTERS, CAS])
def lookalikes(rng: Random, operation: Operation) -> Iterator[Trial]:
    """Each pair of types of one width, which a device that moves only bits could confuse."""
    for (dtype, other), turn in zip(permutations(operation.types, 2), cycle((1, 2)), strict=False):
        if dtype.bits == other.bits:
            bundle = transfer(rng, operation, LOCAL, dtype, (1, 1))
            spoilt = bundle.with_source(turn * (operation is CAS), make_tile(other, [[0]]))
            yield from refusal(f"{other} for {dtype}", spoilt)


@aspect("Each selector and storage is its own transfer, for any PEs that it allows", of=MOVERS)
def kinds(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind, mask in product(kinds_of(operation), PE_MASKS[1:]):
        bundle = transfer(rng, operation, kind, U32, (4, 2), columns=8).but(mask=mask)
        partial_store = Rule.SHARED_STORE_ALL_PES if operation is TSTORE and kind == SHARED else None
        rule = Rule.BROADCAST_ALL_PES if kind == "BROADCAST" else partial_store
        if bundle.mask == mask:
            yield bundle.trial(f"{kind}, mask {mask:04b}", breaks=None if mask == ALL_PES else rule)


@aspect("A bundle for no PE does nothing and checks nothing, and the next one runs", of=MOVERS)
def cancelled(rng: Random, operation: Operation) -> Iterator[Trial]:
    for kind in kinds_of(operation):
        bundle = transfer(rng, operation, kind)
        idle = bundle.but(mask=0)
        bundles = {
            "for no PE": idle,
            "for no PE, with a bad GPR and dimension": idle.but(scalars=(-3,)).with_dimension(2, 3),
            "for no PE, with operands too many": idle.but(
                sources=(*idle.sources, None), shared=(Shared(1, None, 128),)
            ),
        }
        yield from trials(bundles, lead=f"{kind}, ")
        yield bundle.trial(f"{kind}, after a bundle for no PE").but(run=[*idle.program, *bundle.program])


@aspect(
    "An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0",
    of=[TLOAD, TSTORE, TMOV, *INDEXED],
)
def default_dimensions(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundles = {"only LB0": transfer(rng, operation, valid=(1, 4)).but(dimensions=(4, None, None))}
    if operation is TLOAD:
        bundles |= {f"no LB{n}": transfer(rng, operation, valid=(2, 2)).with_dimension(n, None) for n in range(3)}
    if operation in (TSTORE, TMOV):
        for kind in sorted(set(kinds_of(operation)) - {CUBE}):
            bundles[f"{kind}, no dimensions"] = transfer(rng, operation, kind).but(dimensions=_NO_DIMENSIONS)
    if operation is TSTORE:
        dense = transfer(rng, operation, base=0, stride=8)
        bundles["no dimensions and no B.IOR"] = dense.but(dimensions=_NO_DIMENSIONS, scalars=None)
    return trials(bundles, None, Tag.DEFAULT_DIMENSIONS)


@aspect("A bundle that faults in memory takes nothing, and undoes no other", of=[TLOAD, TSTORE, *INDEXED])
def rollback(rng: Random, operation: Operation) -> Iterator[Trial]:
    """On a core with room for just one result. The second attempt starts from the state that the first must leave."""
    for kind in kinds_of(operation):
        bundle = transfer(rng, operation, kind, valid=(1, 1))
        base, tight = bundle.scalar(0), bundle.on(tile_capacity=bundle.storage_needed)
        yield tight.with_scalar(0, base + 1).trial(f"{kind}, a misaligned base", breaks=Rule.ACCESS_ALIGNED)
        yield tight.trial(f"{kind}, again with the base mended", tags=[Tag.TILE_CAPACITY])
        broken = bundle.with_scalar(0, base + 1).on(gpr=state(a4=base).gpr)
        program = [*bundle.but(registers=("a4", "a1")).program, *broken.program]
        yield Trial(f"{kind}, a fault after a bundle that ran", broken.given, program, breaks=Rule.ACCESS_ALIGNED)


@aspect("A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size", of=[TLOAD, TSTORE])
def cells(rng: Random, operation: Operation) -> Iterator[Trial]:
    """One element past a cell along the side that the type sets, which pins that side."""
    pads = cycle(Pad)
    for dtype, layout in product(CUBE_TYPES, CUBE_LAYOUTS):
        rows, columns = cell_shape(layout, dtype)
        ragged = (rows + 1, 2) if layout is Layout.CUBE_N8 else (2, columns + 1)
        for name, valid in {"ragged": ragged, "whole": (rows, 3 * columns)}.items():
            bundle = transfer(rng, operation, CUBE, dtype, valid, layout=layout).with_sources(padded)
            pad = next(pads) if name == "ragged" else Pad.ZERO
            yield bundle.with_attributes(pad=pad).trial(f"{name} cells of {dtype}, {layout}")
        if operation is TLOAD and layout is Layout.CUBE_N8:
            yield transfer(rng, operation, CUBE, dtype).with_attributes(pad=next(pads)).trial(f"one cell of {dtype}")
            next(pads)
    for dtype in (each for each in operation.types if each not in CUBE_TYPES):
        bundle = transfer(rng, operation, CUBE, U8, (1, 1), base=DATA).but(dtype=dtype)
        yield bundle.trial(f"{dtype} is refused", breaks=Rule.CUBE_HOLDS_TYPE)
    typed = transfer(rng, operation, CUBE).with_attributes(dtype=FP64)
    yield typed.trial("a B.DATR that names FP64", breaks=Rule.CUBE_TRANSFER_ATTRIBUTES)


@aspect("The size of a CUBE destination is only a limit, and an M layout is one cell high", of=[TLOAD])
def cube_sizes(rng: Random, operation: Operation) -> Iterator[Trial]:
    for layout, valid in zip(CUBE_LAYOUTS, [(2, 5), (1, 3), (9, 9)], strict=True):
        bundle = transfer(rng, operation, CUBE, FP16, valid, layout=layout)
        (size,), (height, _) = bundle.capacities, cell_shape(layout, FP16)
        yield from trials({f"{layout} in {size * n} bytes": bundle.but(capacities=(size * n,)) for n in (1, 8)})
        yield bundle.but(capacities=(size // 2,)).trial(f"{layout} in half", breaks=Rule.DESTINATION_WHOLE_ROWS)
        if layout is not Layout.CUBE_N8:
            high = bundle.with_dimension(1, height + 1).but(capacities=(8 * size,))
            yield high.trial(f"{layout} with a row too many", breaks=Rule.DESTINATION_HOLDS_REGION)


@aspect("A store writes only the valid region, from a tile that each of its PEs holds", of=[TSTORE])
def stored_sources(rng: Random, operation: Operation) -> Iterator[Trial]:
    local, cube = transfer(rng, operation), transfer(rng, operation, CUBE)
    yield local.with_sources(padded, 0xBAD).trial("local, defined padding")
    yield cube.with_sources(replace, capacity=512).trial("CUBE, a larger capacity")
    yield cube.but(held_by=0b1100, mask=0b0100).trial("CUBE, fewer PEs than hold it")
    yield cube.but(held_by=0b1100, mask=0b1110).trial("CUBE, a PE without it", breaks=Rule.CUBE_STORE_ALLOCATED)
    bits = make_tile(PRED, [[1, 0, 0, 1, 1, 1, 0, 1], [0, 1, 1, 0, 0, 0, 1, 1]], rows=2)
    packed = transfer(rng, operation, LOCAL, U8, (1, 2), columns=8).with_source(0, replace(bits, valid=(1, 2)))
    refused = packed.with_attributes(saturate=True).outcome()
    yield packed.with_attributes().trial(
        "local, a predicate",
        rule="A predicate is refused, or stored as its packed bytes (E33)",
        also=lambda _: [refused],
        tags=[Tag.VERSION_SPECIFIC],
    )


@aspect("A move copies every element with its definedness, and its source stays", of=[TMOV, GMOV])
def copies(rng: Random, operation: Operation) -> Iterator[Trial]:
    for dtype in {each.bits: each for each in operation.types}.values():
        whole = transfer(rng, operation, LOCAL, dtype).with_sources(padded)
        yield whole.with_attributes().trial(f"{dtype}, defined padding")
        yield whole.with_sources(with_element, None, (0, 3)).trial(f"{dtype}, patchy padding")
    if operation is TMOV:
        untyped = transfer(rng, operation, LOCAL, U8).but(dtype=None)
        yield untyped.trial("no type, which is then the source's")
        yield untyped.with_source(0, None).trial("no type and no source", breaks=Rule.MOVE_TYPE_KNOWN)
        predicate = untyped.but(dtype=U8).with_source(0, make_tile(PRED, [[1, 0, 1], [0, 0, 1]], rows=32))
        yield from refusal("a predicate", predicate)


@aspect("The peer is 0 to 3 in all 64 bits and in every PE, and is PE 0 by default", of=[GMOV])
def peers(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = transfer(rng, operation)
    own = bundle.with_source(0, Tile.of_copies({pe: any_tile(rng, U16, (2, 3)) for pe in range(len(PE_BITS))}))
    for lead, each in ("", bundle), ("tiles that differ, ", own):
        named = {f"peer {peer}": each.but(scalars=(peer,)) for peer in range(len(PE_BITS))}
        named["no B.IOR"] = each.but(scalars=None).on(gpr=state(a0=4).gpr)
        yield from trials(named | {"another register": each.but(registers=("x2",), scalars=(3,))}, lead=lead)
    wrong = {f"peer {1 << bit:#x}": bundle.but(scalars=(1 << bit,)) for bit in range(2, 64)}
    wrong["peer 4 under one PE's mask"] = bundle.but(scalars=(4,), mask=PE_BITS[3])
    for pe in 1, 2, 3:
        wrong[f"peer 4 in PE {pe} alone"] = bundle.but(mask=PE_BITS[0]).on(pe_gprs={(pe, GPR_NUMBERS["a0"]): 4})
    yield from trials(wrong, Rule.PEER_EXISTS)


@aspect("All four PEs hold the source, however few the mask selects", of=[GMOV])
def peer_readiness(rng: Random, operation: Operation) -> Iterator[Trial]:
    bundle = transfer(rng, operation).but(scalars=(0,))
    yield bundle.but(mask=PE_BITS[0]).trial("a source in all four")
    for held, mask in (0b1000, 0b1000), (0b1100, 0b1100), (0b1110, 0b1000), (0b1110, 0b1111), (0b0001, 0b0001):
        some = bundle.but(held_by=held, mask=mask)
        yield some.trial(f"source {held:04b}, mask {mask:04b}", breaks=Rule.PEER_SOURCE_ALLOCATED)
