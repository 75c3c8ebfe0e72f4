"""Where the specification leaves a result open, the model takes the device's and goes on from there."""

from collections.abc import Sequence

from avs.dut_adapters.trace.open_tiles import OpenTiles
from avs.dut_adapters.trace.row import DOUBLEWORD, Row
from avs.model import Commit, Core
from avs.model.access import Access
from avs.model.commit import Operand
from avs.model.registers import GPR_COUNT, PUSH_T, PUSH_U
from avs.model.state import NUMERIC_FLAGS_SHIFT
from avs.model.system.registers import Ssr, banked


class Leeway:
    """Follows what is open through one run. It must see each commit for which `concerns` is true."""

    def __init__(self, core: Core) -> None:
        self._state = core.state
        self.is_active = False
        """Whether anything but a commit with a latitude can concern it."""
        self._flags = 0
        self._tiles = OpenTiles(core)

    def concerns(self, commit: Commit) -> bool:
        return bool(commit.latitude or (self._tiles and commit.tiles) or (self._flags and _is_system_access(commit)))

    def adopt(self, commit: Commit, rows: Sequence[Row]) -> bool:
        """Change the commit and the state to what its rows show, as far as that is allowed. Says if it did."""
        changed = any([self._adopt_result(commit, row) for row in rows if row.wb_valid])  # noqa: C419 - all must run.
        if commit.tiles:
            changed |= self._adopt_stores(commit, rows)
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
        if commit.latitude:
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
        theirs = [
            bytes(shown.get(address + at, byte) for at, byte in enumerate(ours)) if is_store else ours
            for address, ours, is_store in commit.accesses
        ]
        changed = False
        for position, is_allowed in enumerate(self._tiles.follow(commit, theirs)):
            address, ours, is_store = commit.accesses[position]
            if is_allowed and theirs[position] != ours:
                commit.accesses[position], changed = Access(address, theirs[position], is_store), True
                self._state.memory.write(address, theirs[position])
        return changed


def _is_system_access(commit: Commit) -> bool:
    return bool(commit.instruction and "SSR" in commit.instruction.form.mnemonic)


def _reads_flags(commit: Commit) -> bool:
    holders = Ssr.CORE_STATE, banked(0, Ssr.ECSTATE), banked(1, Ssr.ECSTATE)
    return bool(commit.instruction and _is_system_access(commit) and commit.instruction.arguments[-1] in holders)
