"""A request as calls of driver.asl, and the driver's lines as an outcome."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from avs.dut_adapters.device import Request, Unsupported
from avs.model import DATA_TYPES, Fault, FaultCode, Layout, LimitError, Outcome, State, Tile, run
from avs.model.access import line_of
from avs.model.numerics.formats import PRED
from avs.model.state import DEFAULT_TILE_CAPACITY
from avs.model.system.registers import hold, system_registers
from avs.model.tile.descriptors import is_indexable
from avs.model.tile.shared import confined
from avs.model.tile.storage import FeatureMap, SharedTile, pack

MAX_MEMORY_BYTES = 65536
MAX_ELEMENTS = 16384
LOADED, END = "loaded", "end"
_RUN = 64
"""Elements or bytes in one call: few enough that taking one from the integer is quick."""


class Ending(NamedTuple):
    """Of one run, as one PE."""

    outcome: Outcome
    stores: dict[int, bytes]
    """By address, each byte that it stored, even over the same value."""
    wrote_gprs: bool


def obstacle(request: Request) -> Unsupported | None:
    """Which of the ASL's own limits a case is past (E11). The model says how large its results are."""
    state = request.state
    if state.memory_size > MAX_MEMORY_BYTES or memory_needed(state) > MAX_MEMORY_BYTES:
        return Unsupported(f"the ASL has at most {MAX_MEMORY_BYTES} bytes of memory")
    if state.tile_capacity > DEFAULT_TILE_CAPACITY:
        return Unsupported(f"the ASL's tile capacity is at most {DEFAULT_TILE_CAPACITY} bytes")
    tiles = list(state.tiles.values())
    with suppress(LimitError):
        tiles += run(state, request.program, request.handled_traps).state.tiles.values()
    if any((tile.dtype is PRED or tile.layout.is_cube) and tile.data.size > MAX_ELEMENTS for tile in tiles):
        return Unsupported(f"a predicate or a CUBE tile of the ASL has at most {MAX_ELEMENTS} elements")
    return None


def memory_needed(state: State) -> int:
    return max([state.memory_size, *(start + len(data) for start, data in state.memory.runs())])


def write_case(request: Request, pe: int) -> str:
    return "\n".join(_statements(request, pe))


def _statements(request: Request, pe: int) -> Iterator[str]:
    state = request.state
    yield "AvsRestore();"
    yield f"AvsLoadCore({pe}, {state.tpc}, {state.core_state}, {state.memory_size}, {state.tile_capacity});"
    yield f"AvsHandledTraps = {request.handled_traps};"
    yield from (f"AvsLoadRegister({number}, {value});" for number, value in enumerate(state.gpr) if value)
    yield from (f"AvsLoadOwn({owner}, {number}, {value});" for (owner, number), value in state.pe_gprs.items())
    yield from (f"AvsLoadSystemRegister({address}, {value});" for address, value in state.system_registers.items())
    if state.reservation is not None:
        yield f"AvsLoadReservation({state.reservation});"
    yield from (f"AvsLoadT({place}, {value});" for place, value in enumerate(state.t))
    yield from (f"AvsLoadU({place}, {value});" for place, value in enumerate(state.u))
    for start, data in state.memory.runs():
        yield f"AvsLoadMemory({start}, {len(data)}, {_integer(data)});"
    for number, tile in state.tiles.items():
        yield from _load_tile(tile)
        yield f"AvsPutLocal({number}, '{tile.pe_mask:04b}');"
        if tile.feature_map:
            layout, *numbers, padding, transposed = tile.feature_map
            arguments = number, f"TileFeatureMapLayout_{layout}", *numbers, f"'{padding:064b}'", _truth(transposed)
            yield f"ConfigureTileFeatureMapDescriptor({', '.join(map(str, arguments))});"
    for number, (tile, initialized, published) in state.shared_tiles.items():
        yield from _load_tile(tile)
        yield f"AvsPutShared({number}, '{tile.pe_mask:04b}', '{initialized:04b}', {_truth(published)});"
    yield f'println "{LOADED}";'
    yield from (f"AvsIssue({word.bits}, {8 * word.size});" for word in request.program)
    yield "AvsPrintOutcome();"


def _load_tile(tile: Tile) -> Iterator[str]:
    predicate, width = tile.dtype is PRED, tile.dtype.bits
    names = _truth(predicate), f"TileDataType_{'U8' if predicate else tile.dtype.name}", f"TileLayout_{tile.layout}"
    numbers = tile.capacity, *tile.shape, *tile.valid, tile.defined[tile.region].sum()
    yield f"AvsDescribe({', '.join(map(str, names + numbers))});"
    for first in range(0, tile.data.size, _RUN):
        data, defined = tile.data.flat[first : first + _RUN], tile.defined.flat[first : first + _RUN]
        yield f"AvsFill({first}, {data.size}, {width}, {_integer(pack(data, width))}, {_integer(pack(defined, 1))});"


def _integer(data: bytes) -> str:
    return "0x" + data[::-1].hex()


def _truth(value: object) -> str:
    return "TRUE" if value else "FALSE"


def read_ending(lines: Sequence[str], given: State) -> Ending:
    """What the lines between `LOADED` and `END`, the last included, describe."""
    state = replace(given.copy(), tiles={}, shared_tiles={}, reservation=None)
    stores: dict[int, bytes] = {}
    wrote_gprs = False
    for line in lines[:-1]:
        match line.split():
            case ["store", address, byte]:
                stores[int(address, 16)] = bytes([int(byte, 16)])
                state.memory.write(int(address, 16), bytes([int(byte, 16)]))
            case ["own", pe, number, value]:
                wrote_gprs = True
                if int(pe):
                    state.pe_gprs = {**state.pe_gprs, (int(pe), int(number)): int(value, 16)}
            case ["system", address, value]:
                if system_registers()[int(address)].stored:
                    hold(state, int(address), int(value, 16))
            case ["reserved", address]:
                state.reservation = line_of(int(address, 16))
            case ["gpr", *values]:
                state.gpr = [int(value, 16) for value in values]
            case ["t" | "u" as queue, *values]:
                setattr(state, queue, tuple(int(value, 16) for value in values))
            case _:
                _read_tile_line(line, state, given)
    _, retired, fault, address, tpc, core_state = lines[-1].split()
    state.tpc, state.core_state = int(tpc, 16), int(core_state, 16)
    code = _label(fault)
    outcome = Outcome(int(retired), None if code == "None" else Fault(FaultCode(code), int(address, 16)), state)
    return Ending(outcome, stores, wrote_gprs)


def _read_tile_line(line: str, state: State, given: State) -> None:
    match line.split():
        case ["tile", number, *words]:
            state.tiles[int(number)] = _read_tile(words)
        case ["map", number, *words]:
            state.tiles[int(number)] = replace(state.tiles[int(number)], feature_map=_read_feature_map(words))
        case ["shared", number, mask, published, *words]:
            tile, initialized = _read_tile(words), int(mask, 16)
            if int(number) not in given.shared_tiles and is_indexable(tile):
                # A first move copies the ASL's whole record, with quarters that no instruction can ever read.
                tile = confined(tile, initialized)
            state.shared_tiles[int(number)] = SharedTile(tile, initialized, published == "TRUE")
        case _:
            raise ValueError(f"the driver printed {line[:80]!r}")


def _read_tile(words: Sequence[str]) -> Tile:
    predicate, dtype_name, layout, mask = words[:4]
    capacity, rows, columns, valid_rows, valid_columns = map(int, words[4:9])
    dtype = PRED if predicate == "TRUE" else DATA_TYPES[_label(dtype_name)]
    elements = words[9:]
    data = np.array([0 if word == "-" else int(word, 16) % 2**dtype.bits for word in elements], dtype.carrier)
    defined = np.array([word != "-" for word in elements], bool)
    shape, valid = (rows, columns), (valid_rows, valid_columns)
    return Tile(
        dtype, data.reshape(shape), defined.reshape(shape), valid, capacity, Layout(_label(layout)), int(mask, 16)
    )


def _read_feature_map(words: Sequence[str]) -> FeatureMap:
    values = _label(words[0]), *(int(word, 0) for word in words[1:-1]), words[-1] == "TRUE"
    return FeatureMap._make(values)


def _label(word: str) -> str:
    """An enumeration's label, without the name of its type."""
    return word.partition("_")[2]
