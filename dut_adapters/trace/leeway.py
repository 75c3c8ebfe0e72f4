"""Where the specification leaves a result open, the model takes the device's and goes on from there."""

from collections.abc import Sequence

from avs.dut_adapters.trace.open_flags import OpenFlags
from avs.dut_adapters.trace.open_tiles import OpenTiles
from avs.dut_adapters.trace.row import DOUBLEWORD, Row, kept_writes
from avs.model import Commit, Core, Latitude
from avs.model.access import Access
from avs.model.commit import Operand
from avs.model.latitude import Formats
from avs.model.registers import PUSH_T, PUSH_U
from avs.model.system.registers import BANK_SIZE, Ssr


class Leeway:
    """Follows what is open through one run. It must see each commit for which `concerns` is true."""

    def __init__(self, core: Core) -> None:
        self._state = core.state
        self.is_active = False
        """Whether anything but a commit with a latitude can concern it."""
        self._flags = OpenFlags(core.state)
        self._tiles = OpenTiles(core)
        self._formats: dict[str, set[str]] = {}
        """By destination type, those that the device's results so far leave possible."""
        self._time = 0
        """What the device's clock is known to have reached."""

    def concerns(self, commit: Commit) -> bool:
        return bool(commit.latitude or (self._tiles and commit.tiles) or self._flags.concerns(commit))

    def adopt(self, commit: Commit, rows: Sequence[Row]) -> bool:
        """Change the commit and the state to what its rows show, as far as that is allowed. Says if it did."""
        latitude = commit.latitude or Latitude()
        changed = len(commit.writes) == len(kept_writes(commit)) == 1 and self._adopt_result(commit, latitude, rows)
        if commit.tiles:
            changed |= self._adopt_stores(commit, rows)
        if latitude.formats:
            self._flags.follow(commit, [flags for _, flags in self._results(latitude.formats)])
        else:
            self._flags.follow(commit, [commit.flags | latitude.flags, commit.flags & ~latitude.waived_flags])
        self.is_active = bool(self._flags or self._tiles)
        return changed

    def _adopt_result(self, commit: Commit, latitude: Latitude, rows: Sequence[Row]) -> bool:
        """The model's own result may be one that the device has ruled out, by what it showed before."""
        (code, ours), register = commit.writes[0], commit.system_read
        theirs = next((row.wb_data for row in rows if row.wb_valid and row.wb_rd == code), ours)
        if formats := latitude.formats:
            values = [value for value, _ in self._results(formats)]
            value = next(each for each in (theirs, ours, *values) if each in values)
            fitting = {name for name, (each, _) in formats.results.items() if each == value}
            self._formats[formats.destination] = fitting & self._formats.get(formats.destination, fitting)
        elif 0 < latitude.deadline <= self._time:
            value = latitude.others[-1]
        elif commit.latitude:
            value = theirs if theirs >> 64 == 0 and latitude.allows(theirs) else ours
        else:
            value = self._flags.settle(commit, theirs)
        if register is not None and register % BANK_SIZE in (Ssr.TIME, Ssr.TIMER_TIME):
            self._time = value
        elif latitude.deadline and value:
            self._time = max(self._time, latitude.deadline)
        if value != ours:
            self._overwrite(commit, Operand(code, value))
        return value != ours

    def _results(self, formats: Formats) -> list[tuple[int, int]]:
        possible = self._formats.get(formats.destination, formats.results)
        return [result for name, result in formats.results.items() if name in possible]

    def _overwrite(self, commit: Commit, result: Operand) -> None:
        state, (code, value) = self._state, result
        commit.writes[0] = result
        if code == PUSH_T:
            state.t = (value, *state.t[1:])
        elif code == PUSH_U:
            state.u = (value, *state.u[1:])
        else:
            state.gpr[code] = value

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
