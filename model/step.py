"""The one step that every instruction takes: admission, operand reads, execution and write-back.

It is written once, as a template, and compiled for each way in which operands can be reached. An instruction then pays
for no loop over its operands, and for no call to reach a GPR.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, TypeAlias

from avs.model.bits import WORD_MASK
from avs.model.block.placement import admit
from avs.model.faults import Trap
from avs.model.registers import GPR_COUNT
from avs.model.rule import Rule

if TYPE_CHECKING:
    from avs.model.core import Core
    from avs.model.forms import Instruction

Step: TypeAlias = Callable[["Core"], None]
"""Executes one word on a core, or raises a `Trap`."""

_TEMPLATE = """
def bind(form, execute, placement, size, {operands}):
    def step(core):
        state, bundle = core.state, core.sequencer.bundle
        if bundle is not None and (bundle.closing or not bundle.in_body):
            admit(bundle, form)
        if placement is not None:
            placement(core)
        {field_check}
        core.next_tpc = state.tpc + size
        {results}execute(core, {arguments})
        {writes}
        state.tpc = core.next_tpc & WORD_MASK
    return step
"""
_CONSTANT, _FROM_GPR, _READ = "in{n}", "state.gpr[in{n}]", "core.read(in{n})"
_TO_GPR, _WRITE = "state.gpr[out{n}] = result{n} & WORD_MASK", "core.write(out{n}, result{n})"
_REFUSAL = "raise Trap(Rule.FIELD_NOT_RESERVED)"


def make_step(instruction: Instruction, *, shortcuts: bool) -> Step:
    """Without `shortcuts`, every operand goes through `Core.read` or `Core.write`, where it can be watched."""
    form, arguments, destinations = instruction.form, instruction.arguments, instruction.destinations
    reads = [_CONSTANT] * len(arguments)
    for position in () if instruction.reserved else form.source_positions:
        reads[position] = _FROM_GPR if shortcuts and arguments[position] < GPR_COUNT else _READ
    writes = [_TO_GPR if shortcuts and 0 < code < GPR_COUNT else _WRITE for code in destinations]
    bind = _compiled(tuple(reads), tuple(writes), legal=instruction.reserved is None)
    step = bind(form, _directly(form.execute), form.placement, form.shape.size, *arguments, *destinations)
    if not instruction.rival:
        return step
    reading, rival = instruction.rival
    other = make_step(rival, shortcuts=shortcuts)
    return lambda core: (other if core.follows(reading) else step)(core)


def refuse_word(core: Core) -> None:
    """The step of a word that is no instruction."""
    raise Trap(Rule.WORD_DECODES)


def _directly(execute: Callable[..., object]) -> Callable[..., object]:
    """Python calls a bound method much faster than an object that has one."""
    method = getattr(type(execute), "__call__", None)  # noqa: B004
    return MethodType(method, execute) if isinstance(method, FunctionType) else execute


@cache
def _compiled(reads: tuple[str, ...], writes: tuple[str, ...], legal: bool) -> Callable[..., Step]:
    def numbered(texts: tuple[str, ...], separator: str = ", ") -> str:
        return separator.join(text.format(n=n) for n, text in enumerate(texts))

    source = _TEMPLATE.format(
        operands=", ".join([*(f"in{n}" for n in range(len(reads))), *(f"out{n}" for n in range(len(writes)))]),
        field_check="" if legal else _REFUSAL,
        results=numbered(("result{n}",) * len(writes)) + " = " if writes else "",
        arguments=numbered(reads),
        writes=numbered(writes, "; "),
    )
    scope = {"admit": admit, "Trap": Trap, "Rule": Rule, "WORD_MASK": WORD_MASK}
    exec(compile(source, "<step>", "exec"), scope)
    return scope["bind"]  # type: ignore[return-value]
