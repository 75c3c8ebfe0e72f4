"""Pairs the rows of a trace with the model's commits, as each is made."""

import sys
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from msgspec import UNSET
from msgspec.structs import replace

from avs.dut_adapters.elf.image import STOP, Image
from avs.dut_adapters.elf.machine import Board, RunawayError
from avs.dut_adapters.trace.effects import Effects
from avs.dut_adapters.trace.follower import Follower, Journal
from avs.dut_adapters.trace.history import SHOWN_BEFORE, History
from avs.dut_adapters.trace.reader import TraceError, UnknownValueError
from avs.dut_adapters.trace.row import NumberedRow, Row, kept_writes
from avs.dut_adapters.trace.verdict import Agreed, Agreement, Aspect, Difference, Divergence
from avs.model import Commit
from avs.model.forms import Edge, Form, Unit

MOST_MARKERS_LEFT_OUT = 10_000
"""In a row. Without a limit, a loop of empty bundles would never end."""
_MOST_IDLE_ROWS = 4
"""Of one instruction. LinxCore gives a frame command some that show nothing."""
_MARKERS = Edge.START, Edge.STOP


class _Diverged(Exception):
    def __init__(self, divergence: Divergence) -> None:
        self.divergence = divergence


class _Claim(NamedTuple):
    """A `next_pc` that is not the model's. What comes next may yet explain it."""

    rows: list[NumberedRow]
    commit: Commit
    executed: int

    @property
    def next_pc(self) -> int:
        return self.rows[-1][1].next_pc or 0

    @property
    def names_no_target(self) -> bool:
        """The row of a marker or a trap may be written before its target is known. The next row then shows the way."""
        if self.commit.fault:
            return self.next_pc in (self.commit.address, _after(self.commit))
        return _edge(self.commit) in _MARKERS and self.next_pc == _after(self.commit)


class Lockstep:
    _core: Follower

    def __init__(self, image: Image, rows: Iterator[NumberedRow], journal: Journal, *, all_stores: bool) -> None:
        self._image, self._rows, self._journal, self._all_stores = image, rows, journal, all_stores
        self._ahead: deque[NumberedRow] = deque()
        self._taken: list[NumberedRow] = []
        """The rows of the current instruction."""
        self._left_out: list[Commit] = []
        """The markers that the model has executed since the last row that agreed."""
        self._claim: _Claim | None = None
        self._history = History()
        self._leaves_markers_out = False
        self._ever_in_full: set[Form] = set()
        self._partly_shown = 0

    @property
    def settled(self) -> int:
        """How many instructions have agreed for good."""
        return self._claim.executed if self._claim else self._history.executed

    def run(self, core: Follower) -> Agreement | Divergence:
        """After a divergence, this can be called again, with a core that has executed the `settled` instructions."""
        self._ahead.extendleft(reversed((self._claim.rows if self._claim else []) + self._taken))
        self._history.go_back_to(self.settled)
        self._core, self._claim, self._taken, self._left_out = core, None, [], []
        core.report_to(self._watch)
        try:
            Board(core).run_to(self._image.symbols.get(STOP), sys.maxsize)
            self._finish()
        except _Diverged as stop:
            return stop.divergence
        return Agreement(
            line=self._history.line,
            executed=self._history.executed + len(self._left_out),
            state=core.state,
            readings=core.isa.readings,
            markers_left_out=self._history.markers_left_out + len(self._left_out),
            partly_shown=self._partly_shown,
            open_results=self._journal.count,
        )

    def _watch(self, commit: Commit) -> None:
        is_usual = not (self._ahead or self._claim or self._left_out or commit.latitude or self._core.leeway.is_active)
        if is_usual and (numbered := self._read(commit)):
            if _is_plainly(numbered[1], commit):
                return self._history.add(numbered[0], commit)
            self._ahead.append(numbered)
        return self._match(commit)

    def _read(self, commit: Commit) -> NumberedRow | None:
        try:
            return next(self._rows, None)
        except UnknownValueError as error:
            self._diverge(Difference(Aspect.UNKNOWN, "has no unknown value", error.cause), error.line, None, commit)

    def _peek(self, commit: Commit, position: int = 0) -> Row | None:
        if len(self._ahead) <= position and (numbered := self._read(commit)):
            self._ahead.append(numbered)
        return self._ahead[position][1] if len(self._ahead) > position else None

    def _match(self, commit: Commit) -> None:
        self._drop_start_that_shows_a_transfer(commit)
        row = self._peek(commit)
        if row is None or row.pc != commit.address:
            return self._leave_out(commit, row)
        if self._claim and not self._claim.names_no_target:
            self._refuse_claim(self._claim)
        self._claim = None
        self._split_fused_call(row, commit)
        adopted = self._adopt_open_results(commit)
        line, row = self._match_effects(commit)
        for marker in self._left_out:
            self._history.add_left_out(marker)
        if adopted:
            self._journal.add(self._history.executed, (row for _, row in self._taken))
        if row.next_pc not in (UNSET, commit.next_address):
            self._claim = _Claim(self._taken, commit, self._history.executed)
        self._taken, self._left_out = [], []
        return self._history.add(line, commit)

    def _adopt_open_results(self, commit: Commit) -> bool:
        if not self._core.leeway.concerns(commit):
            return False
        rows, stored = [self._ahead[0][1]], sum(len(data) for _, data, is_store in commit.accesses if is_store)
        while len(rows) < stored and (row := self._peek(commit, len(rows))) and row.pc == commit.address:
            rows.append(row)
        return self._core.leeway.adopt(commit, rows)

    def _leave_out(self, commit: Commit, row: Row | None) -> None:
        """A marker needs no row, if it has no effect that a row could show."""
        if not self._is_idle_marker(commit) or len(self._left_out) >= MOST_MARKERS_LEFT_OUT:
            self._lose_the_path(commit, row)
        is_stepped_over = self._claim is not None and self._claim.next_pc == commit.next_address
        if row:
            self._leaves_markers_out = True
        elif not (is_stepped_over or self._leaves_markers_out):  # Then the trace has simply stopped early.
            self._lose_the_path(commit, row)
        if is_stepped_over:
            self._claim = None
        if self._core.leeway.concerns(commit):
            self._core.leeway.adopt(commit, [])
        self._left_out.append(commit)

    def _is_idle_marker(self, commit: Commit) -> bool:
        stores = self._all_stores and any(access.is_store for access in commit.accesses)
        return _edge(commit) in _MARKERS and not (commit.fault or kept_writes(commit) or stores)

    def _lose_the_path(self, commit: Commit, row: Row | None) -> NoReturn:
        if self._claim and (row or not self._claim.names_no_target):
            self._refuse_claim(self._claim)
        model = f"executes the word at {commit.address:#x}"
        if self._left_out:
            model = f"goes to {self._left_out[0].address:#x} and then {model}"
        if row is None:
            device = "commits no more: its trace stops early" if self._history.line else "has no row in its trace"
            self._diverge(Difference(Aspect.ENDED, model, device), self._history.line + 1, None, commit)
        self._diverge(Difference(Aspect.PATH, model, f"commits the one at {row.pc:#x}"), *self._ahead[0], commit)

    def _refuse_claim(self, claim: _Claim) -> NoReturn:
        self._history.go_back_to(claim.executed)
        self._left_out = []
        model, device = f"goes on to {claim.commit.next_address:#x}", f"goes on to {claim.next_pc:#x}"
        self._diverge(Difference(Aspect.PATH, model, device), *claim.rows[-1], claim.commit)

    @property
    def _last(self) -> Commit | None:
        return self._left_out[-1] if self._left_out else self._history.last

    def _drop_start_that_shows_a_transfer(self, commit: Commit) -> None:
        """After a stop, a trace may show the transfer as the `next_pc` of the start that lies next in memory."""
        row, last = self._peek(commit), self._last
        if not (row and last and _edge(last) is Edge.STOP and row.pc == _after(last) != last.next_address):
            return
        start = self._core.isa.decode(row.word)
        if start and start.form.edge is Edge.START and row.next_pc == last.next_address and not row.has_effect:
            if self._claim and self._claim.next_pc == row.pc:
                self._claim = None
            self._history.line = self._ahead.popleft()[0]

    def _split_fused_call(self, row: Row, commit: Commit) -> None:
        """A start and the SETRET after it may share a row."""
        size = commit.word.size
        if _edge(commit) is not Edge.START or row.len <= size:
            return
        rest = replace(row, pc=row.pc + size, insn=row.insn >> 8 * size, len=row.len - size)
        second = self._core.isa.decode(rest.word)
        if second and second.form.mnemonic.endswith("SETRET"):
            line, _ = self._ahead.popleft()
            if commit.next_address == rest.pc:
                self._ahead.appendleft((line, rest))
                row = replace(row, wb_valid=0, next_pc=rest.pc)
            self._ahead.appendleft((line, replace(row, len=size)))

    def _match_effects(self, commit: Commit) -> NumberedRow:
        """Take all the rows of an instruction. Returns the last."""
        effects, idle_rows = Effects(commit), 0
        results, may_have_several = len(effects.results), _may_have_several_rows(commit)
        while True:
            line, row = self._ahead.popleft()
            self._taken.append((line, row))
            says_more = row.next_pc == row.pc != commit.next_address
            if difference := effects.tick_off(row, is_only_row=len(self._taken) == 1 and not says_more):
                self._diverge(difference, line, row, commit)
            idle_rows += not row.has_effect
            if not may_have_several or row.trap_valid or idle_rows > _MOST_IDLE_ROWS:
                break
            following = self._peek(commit) if effects.remain or says_more else None
            if following is None or following.pc != commit.address:
                break
        # A row has room for one result, and QEMU writes no second row for a scalar instruction's other one.
        form = commit.instruction.form if commit.instruction else None
        one_will_do = form and form.unit is not Unit.BLOCK and form not in self._ever_in_full and len(self._taken) == 1
        needs_results = not (one_will_do and len(effects.results) < results)
        if difference := effects.missing(results=needs_results, stores=self._all_stores or not may_have_several):
            self._diverge(difference, line, row, commit)
        if effects.remain:
            self._partly_shown += 1
        elif form and results > 1:
            self._ever_in_full.add(form)
        return line, row

    def _finish(self) -> None:
        """Rows past the end are not judged, unless the first of them shows that the device has gone back."""
        if (last := self._last) is None:
            raise RunawayError("it ends before its first instruction")
        if not self._history.line:
            self._lose_the_path(last, self._peek(last))
        try:
            self._drop_start_that_shows_a_transfer(last)
            row = self._peek(last)
        except (TraceError, _Diverged):
            row = None
        arrives = row is not None and row.pc == last.next_address
        if self._claim and not (arrives and self._claim.names_no_target):
            self._refuse_claim(self._claim)
        if row is None or arrives:
            return
        # Where the last marker has no row, only this one can show which way the device went.
        strays = self._left_out and (row.pc < last.next_address or not self._history.markers_left_out)
        if strays or self._history.has_lately_been_at(row.pc):
            model, device = f"ends the program at {last.next_address:#x}", f"commits the word at {row.pc:#x}"
            self._diverge(Difference(Aspect.PATH, model, device), *self._ahead[0], last, is_past=True)

    def _diverge(
        self, difference: Difference, line: int, row: Row | None, commit: Commit, *, is_past: bool = False
    ) -> NoReturn:
        before = [*self._history.recent, *(Agreed(None, marker) for marker in self._left_out[-SHOWN_BEFORE:])]
        raise _Diverged(
            Divergence(
                difference=difference,
                line=line,
                row=row,
                commit=commit,
                state=self._core.state,
                executed=self._history.executed + len(self._left_out) - is_past,
                before=tuple(before[: len(before) - is_past][-SHOWN_BEFORE:]),
                sources=tuple(self._history.sources_of(commit)),
                readings=self._core.isa.readings,
            )
        )


def _is_plainly(row: Row, commit: Commit) -> bool:
    """Whether this one row shows all of the commit in the usual way. Nearly every row does, so this must be quick."""
    bits, size = commit.word
    if row.pc != commit.address or row.next_pc != commit.next_address or row.insn != bits or row.len != size:
        return False
    if row.trap_valid or commit.fault or commit.writes != ([(row.wb_rd, row.wb_data)] if row.wb_valid else []):
        return False
    accesses = commit.accesses
    if not (accesses and row.mem_valid):
        return not (accesses or row.mem_valid)
    address, data, is_store = accesses[0]
    if len(accesses) > 1 or row.mem_addr != address or row.mem_size != len(data) or row.mem_is_store != is_store:
        return False
    return (row.mem_wdata if is_store else row.mem_rdata) & (1 << 8 * len(data)) - 1 == int.from_bytes(data, "little")


def _edge(commit: Commit) -> Edge | None:
    return commit.instruction.form.edge if commit.instruction else None


def _after(commit: Commit) -> int:
    return commit.address + commit.word.size


def _may_have_several_rows(commit: Commit) -> bool:
    accesses = commit.accesses
    is_command = _edge(commit) in (Edge.START, Edge.IMPLIED)
    return is_command or len(commit.writes) > 1 or len(accesses) > 1 or bool(commit.tiles)
