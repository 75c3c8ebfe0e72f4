"""The few ways in which a bug gets into the model."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

from avs.dut_adapters.device import Mishap, MishapKind
from avs.model import PTO, Core, Outcome, Rule, State, Tile, Word, run
from avs.model.bits import unsigned
from avs.model.decoder import InstructionSet
from avs.model.faults import Trap
from avs.model.forms import Form, Instruction
from avs.model.hooks import CHECK, ROUNDING, hooked
from avs.model.numerics.control import Rounding
from avs.model.tile import pipeline
from avs.model.tile.header import Header
from avs.model.tile.operation import Operation

_Result = TypeVar("_Result")
_commit = pipeline.execute
"""The real one, for while `swapped` has put another in its place."""
Runner: TypeAlias = Callable[[State, Sequence[Word]], Outcome]
"""Stands in for `avs.model.run`."""
Site: TypeAlias = Form | Operation
"""Where a bug is: in the execution of a form's word, or in the commit of a tile operation's bundle."""
Proceed: TypeAlias = Callable[[], None]
Advice: TypeAlias = Callable[[Core, Any, Proceed], None]
"""Runs in place of a site. It gets the core, the site's `Word` or `Header`, and a way to run the real thing."""


class _Misdecoding(InstructionSet):
    def __init__(self, form: Form, decode: Callable[[Instruction, Word], Instruction]) -> None:
        def tampered(word: Word) -> Instruction | None:
            instruction = PTO.decode(word)
            return decode(instruction, word) if instruction and instruction.form is form else instruction

        self.forms, self.operations = PTO.forms, PTO.operations
        self.decode = tampered


class _AdvisedCore(Core):
    def __init__(self, state: State, form: Form, advice: Advice) -> None:
        super().__init__(PTO, state)
        self._form, self._advice = form, advice

    def execute(self, word: Word) -> None:
        instruction = PTO.decode(word)
        if instruction and instruction.form is self._form:
            self._advice(self, word, partial(super().execute, word))
        else:
            super().execute(word)


def decoding(form: Form, decode: Callable[[Instruction, Word], Instruction]) -> Runner:
    """A model that takes a form's words for other instructions."""
    isa = _Misdecoding(form, decode)
    return lambda state, program: Core(isa, state.copy()).run(program)


def executing(form: Form, execute: Callable[..., Any]) -> Runner:
    """A model with other semantics for a form."""
    changed = replace(form, execute=execute)
    return decoding(form, lambda instruction, _: instruction._replace(form=changed))


def around(site: Site, advice: Advice) -> Runner:
    """A model that runs `advice` in place of a site."""
    if isinstance(site, Form):
        return lambda state, program: _AdvisedCore(state.copy(), site, advice).run(program)

    def commit(core: Core, header: Header) -> None:
        if header.operation is site:
            advice(core, header, partial(_commit, core, header))
        else:
            _commit(core, header)

    def run_with_operation(state: State, program: Sequence[Word]) -> Outcome:
        with swapped(_commit, commit):
            return run(state, program)

    return run_with_operation


def after_fault(site: Site, effect: Callable[[Core, Any], object]) -> Runner:
    """A model in which a site that faults has an effect all the same."""

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        try:
            proceed()
        except Trap:
            effect(core, subject)
            raise

    return around(site, advice)


def rounding(site: Site, choose: Callable[[Rounding], Rounding]) -> Runner:
    """A model in which a site rounds in the mode that `choose` gives for the right one."""

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        with hooked(ROUNDING, choose):
            proceed()

    return around(site, advice)


def checking(site: Site, applies: Callable[[Rule, int], bool]) -> Runner:
    """A model in which a site makes a check only if `applies` to its rule and to the number of times it has come up."""

    def commit(core: Core, header: Header) -> None:
        """A tile operation's checks are its own, not those of the word that commits it."""
        with hooked(CHECK, None):
            _commit(core, header)

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        seen: list[Rule] = []

        def gate(rule: Rule, holds: bool) -> bool:
            seen.append(rule)
            return not applies(rule, seen.count(rule)) or holds

        with hooked(CHECK, gate), swapped(_commit, commit):
            proceed()

    return around(site, advice)


def on_sources(operation: Operation, change: Callable[[int, Tile], Tile]) -> Runner:
    """A model in which a tile operation sees each source, by its position, as `change` makes it."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        with sources_changed(core, header, change):
            proceed()

    return around(operation, advice)


def on_results(operation: Operation, change: Callable[[Tile], Tile]) -> Runner:
    """A model in which a tile operation publishes each destination as `change` makes it."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        with results_changed(core, change):
            proceed()

    return around(operation, advice)


def on_scalars(operation: Operation, change: Callable[[Header, int, int], int]) -> Runner:
    """A model in which a tile operation sees each GPR of its B.IOR, by position, as `change` makes it."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        gpr = core.state.gpr
        core.state.gpr = gpr.copy()
        for position, number in enumerate(header.scalars.sources if header.scalars else ()):
            if number and (value := unsigned(change(header, position, gpr[number]))) != gpr[number]:
                core.state.gpr[number] = value
        try:
            proceed()
        finally:
            core.state.gpr = gpr

    return around(operation, advice)


def attempt(runner: Runner, state: State, program: Sequence[Word]) -> Outcome | Mishap:
    """A bug may take the model where it was never meant to go, and then it crashes, as a device would."""
    try:
        with np.errstate(all="ignore"):
            return runner(state, program)
    except Exception as error:
        return Mishap(MishapKind.CRASH, f"the faulty model crashed: {error!r:.200}")


def driving(runner: Runner, state: State, drive: Callable[[Core], _Result]) -> _Result:
    """Hand a faulty model's core to `drive`, in place of its run of a list of words."""
    from unittest.mock import patch

    with patch.object(Core, "run", lambda core, _: drive(core)):
        return cast("_Result", runner(state, ()))


def source_numbers(header: Header) -> list[int]:
    return [number for binding in header.tiles for number in binding.sources]


@contextmanager
def sources_changed(core: Core, header: Header, change: Callable[[int, Tile], Tile]) -> Iterator[None]:
    tiles = core.state.tiles
    originals: dict[int, Tile] = {}
    for position, number in enumerate(source_numbers(header)):
        if number in tiles:
            originals.setdefault(number, tiles[number])
            tiles[number] = change(position, tiles[number])
    try:
        yield
    finally:
        tiles.update(originals)


@contextmanager
def results_changed(core: Core, change: Callable[[Tile], Tile]) -> Iterator[None]:
    before = set(core.state.tiles)
    yield
    for number in core.state.tiles.keys() - before:
        core.state.tiles[number] = change(core.state.tiles[number])


@contextmanager
def swapped(function: Callable[..., Any], replacement: Callable[..., Any]) -> Iterator[None]:
    """Make every module of the model call `replacement` for a function."""
    name, modules = function.__name__, _modules_with(function)
    previous = getattr(modules[0], name)
    for module in modules:
        setattr(module, name, replacement)
    try:
        yield
    finally:
        for module in modules:
            setattr(module, name, previous)


@cache
def _modules_with(function: Callable[..., Any]) -> list[ModuleType]:
    modules = [module for name, module in sys.modules.items() if name.startswith("avs.model.")]
    return [module for module in modules if getattr(module, function.__name__, None) is function]
