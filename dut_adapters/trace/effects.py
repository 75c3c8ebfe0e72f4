"""Holds the rows of one instruction against what the model did: each result and each stored byte, exactly once."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import attrgetter

from msgspec import UNSET

from avs.dut_adapters.trace.row import DOUBLEWORD, Row, is_kept, kept_writes
from avs.dut_adapters.trace.verdict import Aspect, Difference
from avs.model import Commit
from avs.model.access import Access
from avs.model.forms import Unit
from avs.model.registers import DESTINATION_NAMES

_TRAP_NUMBER = 0xFF
"""Above it, QEMU puts a cause of its own."""
_WIDEST_ACCESS = 64


class _Span:
    """A run of bytes that an instruction reads or writes."""

    def __init__(self, address: int) -> None:
        self.address, self.data, self.shown = address, bytearray(), bytearray()


class _Bytes:
    """All that an instruction loads, or all that it stores. Rows may cut it up in any way, and in any order."""

    def __init__(self, accesses: Iterable[Access]) -> None:
        self.spans: list[_Span] = []
        for address, data, _ in sorted(accesses):
            if not self.spans or self.spans[-1].address + len(self.spans[-1].data) != address:
                self.spans.append(_Span(address))
            self.spans[-1].data += data
            self.spans[-1].shown += bytes(len(data))
        self.size = self.unshown = sum(len(span.data) for span in self.spans)

    def value(self, address: int, size: int) -> int | None:
        """None unless all those bytes are among these, and no row has shown any of them yet."""
        span, at = self._find(address)
        if span is None or not 0 < size <= _WIDEST_ACCESS or span.shown[at : at + size] != bytes(size):
            return None
        return int.from_bytes(span.data[at : at + size], "little")

    def tick_off(self, address: int, size: int) -> None:
        span, at = self._find(address)
        if span:
            span.shown[at : at + size] = b"\1" * size
            self.unshown -= size

    def first_unshown(self) -> tuple[int, int, int] | None:
        """Its address, size and value."""
        for span in self.spans:
            if (at := span.shown.find(0)) >= 0:
                data = span.data[at : at + DOUBLEWORD]
                return span.address + at, len(data), int.from_bytes(data, "little")
        return None

    def _find(self, address: int) -> tuple[_Span | None, int]:
        position = bisect_right(self.spans, address, key=attrgetter("address")) - 1
        return (self.spans[position], address - self.spans[position].address) if position >= 0 else (None, 0)


class Effects:
    """What one instruction's rows have yet to show."""

    def __init__(self, commit: Commit) -> None:
        self._commit = commit
        self.results = kept_writes(commit)
        self.stores = _Bytes(access for access in commit.accesses if access.is_store)
        self._loads = _Bytes(access for access in commit.accesses if not access.is_store)
        self._fault = commit.fault
        self._is_plain_access = bool(commit.instruction and commit.instruction.form.unit is Unit.AGU)

    @property
    def remain(self) -> bool:
        return bool(self.results or self.stores.unshown or self._fault)

    def tick_off(self, row: Row, *, is_only_row: bool) -> Difference | None:
        return (
            self._word(row)
            or self._trap(row)
            or (self._access(row) if row.mem_valid else None)
            or (self._result(row, is_only_row) if row.wb_valid else None)
        )

    def missing(self, *, results: bool, stores: bool) -> Difference | None:
        """What no row has shown, of a trap, a load and the kinds that are asked for."""
        if self._fault:
            return Difference(Aspect.TRAP, self._model_trap(), "takes no trap")
        if results and self.results:
            return Difference(Aspect.RESULT, _writes(*self.results[0]), "shows no such write")
        if stores and (store := self.stores.first_unshown()):
            return Difference(Aspect.STORE, _stores(*store), "shows no such store")
        if self._is_plain_access and self._loads.unshown == self._loads.size and (load := self._loads.first_unshown()):
            return Difference(Aspect.LOAD, _loads(*load), "shows no load")
        return None

    def _word(self, row: Row) -> Difference | None:
        word, shown = self._commit.word, row.word
        if shown == word or not word.size or (row.template_kind and self._is_command()):
            return None
        return Difference(Aspect.WORD, f"fetches {word}", f"commits {shown}")

    def _is_command(self) -> bool:
        return bool(self._commit.instruction and self._commit.instruction.form.unit is Unit.BLOCK)

    def _trap(self, row: Row) -> Difference | None:
        if not row.trap_valid:
            return self.missing(results=False, stores=False) if self._fault and not self._had_effects() else None
        fault, number = self._fault, row.trap_cause & _TRAP_NUMBER
        if fault and number == fault.trap and row.traparg0 in (UNSET, fault.address):
            self._fault = None
            return None
        argument = "" if row.traparg0 is UNSET else f" for {row.traparg0:#x}"
        return Difference(Aspect.TRAP, self._model_trap(), f"takes trap {number}{argument}")

    def _had_effects(self) -> bool:
        """Only then may rows come before that of the trap."""
        return bool(self._commit.writes or self._commit.accesses or self._is_command())

    def _model_trap(self) -> str:
        if not (fault := self._fault):
            return "takes no trap"
        rule = f", by the rule {self._commit.trap.rule}" if self._commit.trap else ""
        return f"takes trap {fault.trap} for {fault.address:#x} ({fault.code}{rule})"

    def _result(self, row: Row, is_only_row: bool) -> Difference | None:
        shown = row.wb_rd, row.wb_data
        if not is_kept(row.wb_rd) and any(code == row.wb_rd for code, _ in self._commit.writes):
            return None
        # Two results with one destination have an order, unless the trace shows just one of them.
        rivals = [result for result in self.results if result.code == row.wb_rd]
        for result in rivals if is_only_row else rivals[:1]:
            if result == shown:
                self.results.remove(result)
                return None
        wanted = rivals or self.results
        model = _writes(*wanted[0]) if wanted else "writes no more" if self._commit.writes else "writes no register"
        return Difference(Aspect.RESULT, model, _writes(*shown))

    def _access(self, row: Row) -> Difference | None:
        if row.mem_is_store is not UNSET:
            return self._store(row) if row.mem_is_store else self._load(row)
        if self.stores.size:
            wrong = self._store(row)
            return wrong if wrong and self._load(row) else None
        return self._load(row)

    def _store(self, row: Row) -> Difference | None:
        if found := self._against(self.stores, row, row.mem_wdata):
            shown, wanted = found
            model = _stores(*wanted) if wanted else "stores no more" if self.stores.size else "stores nothing"
            return Difference(Aspect.STORE, model, _stores(*shown))
        return None

    def _load(self, row: Row) -> Difference | None:
        if not row.trap_valid and (found := self._against(self._loads, row, row.mem_rdata)):
            shown, wanted = found
            if wanted or self._commit.accesses or not self._is_prefetch():
                model = _loads(*wanted) if wanted else "loads no more" if self._loads.size else "loads nothing"
                return Difference(Aspect.LOAD, model, _loads(*shown))
        return None

    def _is_prefetch(self) -> bool:
        """Nothing else of that unit gets by without an access."""
        return self._is_plain_access and not self._commit.fault

    def _against(
        self, wanted: _Bytes, row: Row, data: int
    ) -> tuple[tuple[int, int, int], tuple[int, int, int] | None] | None:
        """If they differ, the row's access and the model's."""
        address, size = row.mem_addr, row.mem_size
        shown, value = (address, size, _low_bytes(data, size)), wanted.value(address, size)
        if value is None or (self._is_plain_access and size < len(self._commit.accesses[0].data)):
            return shown, wanted.first_unshown()
        if value != shown[2]:
            return shown, (address, size, value)
        wanted.tick_off(address, size)
        return None


def _low_bytes(value: int, size: int) -> int:
    return value & (1 << 8 * min(size, _WIDEST_ACCESS)) - 1


def _writes(code: int, value: int) -> str:
    return f"writes {value:#x} to {DESTINATION_NAMES[code] if code < len(DESTINATION_NAMES) else f'register {code}'}"


def _stores(address: int, size: int, value: int) -> str:
    return f"stores {value:#x} in the {size}-byte place at {address:#x}"


def _loads(address: int, size: int, value: int) -> str:
    return f"loads {value:#x} from the {size}-byte place at {address:#x}"
