"""The verdict on a commit trace, for people."""

from collections.abc import Iterator

from avs.dut_adapters.trace.verdict import Agreed, Agreement, Divergence
from avs.model import Reading
from avs.model.registers import SOURCE_NAMES
from avs.text import trace


def explain(name: str, verdict: Agreement | Divergence) -> Iterator[str]:
    """Lines of text. `name` is the trace's."""
    yield from _agreement(name, verdict) if isinstance(verdict, Agreement) else _divergence(name, verdict)
    yield from _readings(verdict.readings)


def _agreement(name: str, verdict: Agreement) -> Iterator[str]:
    yield f"{name}: agrees with the model on the whole program (instructions: {verdict.executed:,})"
    notes = {
        "Bundle markers that the trace leaves out": verdict.markers_left_out,
        "Instructions with a result or a store that the trace does not show": verdict.partly_shown,
        "Results that the specification leaves open, taken from the device": verdict.open_results,
    }
    yield from (f"{what}: {count:,}" for what, count in notes.items() if count)


def _divergence(name: str, verdict: Divergence) -> Iterator[str]:
    yield f"{name}: line {verdict.line}: {verdict.difference}"
    yield "\nThe model's instruction, marked >, and those before it, each with its line in the trace:"
    yield from (f"  {_listed(agreed)}" for agreed in verdict.before)
    is_shown = verdict.row is not None and verdict.row.pc == verdict.commit.address
    yield f"> {_listed(Agreed(verdict.line if is_shown else None, verdict.commit))}"
    if verdict.sources:
        yield "\nIts sources, each with the instruction that produced it:"
    for (code, value), producer in verdict.sources:
        yield f"  {SOURCE_NAMES[code]} = {value:#x}" + ("" if producer else ", from reset or a return from a trap")
        if producer:
            yield f"  {_listed(producer)}"


def _listed(agreed: Agreed) -> str:
    return f"{agreed.line or '-':>7}  {trace.line(agreed.commit)}"


def _readings(readings: frozenset[Reading]) -> Iterator[str]:
    if readings:
        yield f"Where the specification contradicts itself, the device follows: {', '.join(sorted(readings))}"
