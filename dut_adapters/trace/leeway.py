"""Where the specification leaves a result open, the model takes the device's and goes on from there."""

from collections.abc import Sequence

from avs.dut_adapters.trace.row import DOUBLEWORD, Row
from avs.model import Commit, State, Tile
from avs.model.access import Access
from avs.model.commit import Operand
from avs.model.registers import GPR_COUNT, PUSH_T, PUSH_U
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.system.registers import Ssr, banked


class Leeway:
    """Follows what is open through one run. It must see each commit for which `concerns` is true."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.is_active = False
        """Whether anything but a commit with a latitude can concern it."""
        self._flags = 0
        self._tiles: dict[int, tuple[Tile, int | None]] = {}
        """By `id`, those with open elements, and how far these may be from the model's. None is any distance."""

    def concerns(self, commit: Commit) -> bool:
        return bool(commit.latitude or (self._tiles and commit.tiles) or (self._flags and _is_system_access(commit)))

    def adopt(self, commit: Commit, rows: Sequence[Row]) -> bool:
        """Change the commit and the state to what its rows show, as far as that is allowed. Says if it did."""
        changed = any([self._adopt_result(commit, row) for row in rows if row.wb_valid])  # noqa: C419 - all must run.
        if commit.tiles:
            changed |= self._adopt_stores(commit, rows)
            self._follow_tiles(commit)
        if Ssr.CORE_STATE in commit.system_writes:
            self._flags = 0
        if commit.latitude:
            self._flags |= commit.latitude.flags << NUMERIC_FLAGS_SHIFT & ~self._state.core_state
        self.is_active = bool(self._flags or self._tiles)
        return changed

    def _adopt_result(self, commit: Commit, row: Row) -> bool:
        if len(commit.writes) != 1 or commit.writes[0].code != row.wb_rd or commit.writes[0].value == row.wb_data:
            return False
        state, code, value = self._state, row.wb_rd, row.wb_data
        if commit.latitude and commit.latitude.values:
            allowed = value >> 64 == 0 and commit.latitude.allows(value)
        else:
            allowed = _reads_flags(commit) and not (value ^ commit.writes[0].value) & ~self._flags
        if not allowed:
            return False
        commit.writes[0] = Operand(code, value)
        if code == PUSH_T:
            state.t = (value, *state.t[1:])
        elif code == PUSH_U:
            state.u = (value, *state.u[1:])
        elif 0 < code < GPR_COUNT:
            state.gpr[code] = value
        return True

    def _adopt_stores(self, commit: Commit, rows: Sequence[Row]) -> bool:
        shown = {
            row.mem_addr + at: row.mem_wdata >> 8 * at & 0xFF
            for row in rows
            if row.mem_valid and row.mem_is_store != 0
            for at in range(min(row.mem_size, DOUBLEWORD))
        }
        changed = False
        for position, (address, ours, is_store) in enumerate(commit.accesses):
            theirs = bytes(shown.get(address + at, byte) for at, byte in enumerate(ours)) if is_store else ours
            if theirs != ours and self._may_store(commit, address, ours, theirs):
                commit.accesses[position], changed = Access(address, theirs, is_store), True
                self._state.memory.write(address, theirs)
        return changed

    def _may_store(self, commit: Commit, address: int, ours: bytes, theirs: bytes) -> bool:
        if sources := self._open_sources(commit):
            tile, ulps = sources[0]
            size = tile.data.itemsize
            return ulps is None or all(
                abs(_number(ours[at : at + size]) - _number(theirs[at : at + size])) <= ulps
                for at in range(0, len(ours), size)
            )
        allowed = bytearray(ours)
        for place, rivals in commit.latitude.contested.items() if commit.latitude else ():
            at, size = place - address, len(min(rivals))
            if 0 <= at < len(ours) and theirs[at : at + size] in rivals:
                allowed[at : at + size] = theirs[at : at + size]
        return allowed == theirs

    def _open_sources(self, commit: Commit) -> list[tuple[Tile, int | None]]:
        sources = commit.tiles.sources if commit.tiles else []
        return [self._tiles[id(tile)] for tile in sources if id(tile) in self._tiles]

    def _follow_tiles(self, commit: Commit) -> None:
        """A trace shows no tile, so what is computed from an open one can only be taken as it is stored."""
        latitude, is_derived = commit.latitude, bool(self._open_sources(commit))
        held = set(map(id, self._state.tiles.values()))
        self._tiles = {key: entry for key, entry in self._tiles.items() if key in held}
        for _, tile in commit.tiles.results if commit.tiles else ():
            if is_derived or (latitude and latitude.elements is not None and latitude.elements.any()):
                self._tiles[id(tile)] = tile, None
            elif latitude and latitude.ulps:
                self._tiles[id(tile)] = tile, latitude.ulps


def _is_system_access(commit: Commit) -> bool:
    return bool(commit.instruction and "SSR" in commit.instruction.form.mnemonic)


def _reads_flags(commit: Commit) -> bool:
    holders = Ssr.CORE_STATE, banked(0, Ssr.ECSTATE), banked(1, Ssr.ECSTATE)
    return bool(commit.instruction and _is_system_access(commit) and commit.instruction.arguments[-1] in holders)


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
