"""The few ways in which a bug gets into the model. Each makes a variant of an instruction set, through its hooks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from avs.dut_adapters.device import Mishap, MishapKind, Request
from avs.model import Core, InstructionSet, Outcome, Rule, Tile, Word, run
from avs.model.bits import unsigned
from avs.model.decoder import Decode, RunOperation
from avs.model.faults import Trap
from avs.model.forms import Form, Instruction
from avs.model.hooks import CHECK, ROUNDING, hooked
from avs.model.numerics.control import Rounding
from avs.model.registers import GPR_COUNT
from avs.model.step import Step
from avs.model.tile.header import Header
from avs.model.tile.operation import Operation

Flaw: TypeAlias = Callable[[InstructionSet], InstructionSet]
"""Puts a bug into an instruction set, which may have others already."""
Site: TypeAlias = Form | Operation
"""Where a bug is: in the execution of a form's word, or in the commit of a tile operation's bundle."""
Proceed: TypeAlias = Callable[[], None]
Advice: TypeAlias = Callable[[Core, Any, Proceed], None]
"""Runs in place of a site. It gets the core, the site's `Word` or `Header`, and a way to run the real thing."""


def decoding(form: Form, mistake: Callable[[Instruction, Word], Instruction]) -> Flaw:
    """A form's words are taken for other instructions."""

    def decode(earlier: Decode, word: Word) -> Instruction | None:
        instruction = earlier(word)
        return mistake(instruction, word) if instruction and _is_of(form, instruction) else instruction

    return lambda isa: isa.variant(decode=decode)


def executing(form: Form, execute: Callable[..., Any]) -> Flaw:
    """A form has other semantics."""
    changed = replace(form, execute=execute)
    return decoding(form, lambda instruction, _: replace(instruction, form=changed))


def around(site: Site, advice: Advice) -> Flaw:
    """`advice` runs in place of a site."""

    def operation(earlier: RunOperation, core: Core, header: Header) -> None:
        if header.operation is site:
            advice(core, header, partial(earlier, core, header))
        else:
            earlier(core, header)

    def step(isa: InstructionSet, form: Form, word: Word, earlier: Step) -> Step:
        instruction = isa.decode(word)
        if instruction and _is_of(form, instruction):
            return lambda core: advice(core, word, partial(earlier, core))
        return earlier

    if isinstance(site, Form):
        return lambda isa: isa.variant(step=partial(step, isa, site))
    return lambda isa: isa.variant(operation=operation)


def _is_of(form: Form, instruction: Instruction) -> bool:
    """By its encoding, since an earlier bug may have given the form other semantics."""
    return instruction.form.match == form.match and instruction.form.shape is form.shape


def after_fault(site: Site, effect: Callable[[Core, Any], object]) -> Flaw:
    """A site that faults has an effect all the same."""

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        try:
            proceed()
        except Trap:
            effect(core, subject)
            raise

    return around(site, advice)


def late_result(*mnemonics: str) -> Flaw:
    """These write their GPRs again once the next instruction is over."""
    pending: WeakKeyDictionary[Core, dict[int, int]] = WeakKeyDictionary()

    def wrap(isa: InstructionSet, word: Word, earlier: Step) -> Step:
        instruction = isa.decode(word)
        slow = instruction.destinations if instruction and instruction.form.mnemonic in mnemonics else ()

        def step(core: Core) -> None:
            late = pending.pop(core, {})
            earlier(core)
            for code, value in late.items():
                core.write(code, value)
            pending[core] = {code: core.state.gpr[code] for code in slow if code < GPR_COUNT}

        return step

    return lambda isa: isa.variant(step=partial(wrap, isa))


def rounding(site: Site, choose: Callable[[Rounding], Rounding]) -> Flaw:
    """A site rounds in the mode that `choose` gives for the right one."""

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        with hooked(ROUNDING, choose):
            proceed()

    return around(site, advice)


def checking(site: Site, applies: Callable[[Rule, int], bool]) -> Flaw:
    """A site makes a check only if `applies` to its rule and to the number of times that it has come up."""
    return hearing_checks(site, lambda rule, turn, holds: holds or not applies(rule, turn))


def hearing_checks(site: Site, passes: Callable[[Rule, int, bool], bool]) -> Flaw:
    """`passes` is given each check's rule, its turn and whether it holds."""

    def unhooked(earlier: RunOperation, core: Core, header: Header) -> None:
        with hooked(CHECK, None):
            earlier(core, header)

    def advice(core: Core, subject: object, proceed: Proceed) -> None:
        turns: dict[Rule, int] = {}

        def gate(rule: Rule, holds: bool) -> bool:
            turn = turns[rule] = turns.get(rule, 0) + 1
            return passes(rule, turn, holds)

        with hooked(CHECK, gate):
            proceed()

    if isinstance(site, Operation):
        return around(site, advice)
    # A tile operation's checks are its own, not those of the word that commits it.
    return lambda isa: around(site, advice)(isa).variant(operation=unhooked)


def on_sources(operation: Operation, change: Callable[[int, Tile], Tile]) -> Flaw:
    """A tile operation sees each source, by its position, as `change` makes it."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        with sources_changed(core, header, change):
            proceed()

    return around(operation, advice)


def on_results(operation: Operation, change: Callable[[Tile], Tile]) -> Flaw:
    """A tile operation publishes each destination as `change` makes it."""

    def advice(core: Core, header: Header, proceed: Proceed) -> None:
        with results_changed(core, change):
            proceed()

    return around(operation, advice)


def on_scalars(operation: Operation, change: Callable[[Header, int, int], int]) -> Flaw:
    """A tile operation sees each GPR of its B.IOR, by position, as `change` makes it."""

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


def attempt(isa: InstructionSet, request: Request) -> Outcome | Mishap:
    """A bug may take the model where it was never meant to go. That crash says nothing of a vector."""
    try:
        with np.errstate(all="ignore"):
            return run(request.state, request.program, request.handled_traps, isa)
    except Exception as error:
        return Mishap(MishapKind.CRASH, f"the faulty model crashed: {error!r:.200}")


@contextmanager
def sources_changed(core: Core, header: Header, change: Callable[[int, Tile], Tile]) -> Iterator[None]:
    """Tiles are told apart by identity here and below, since a result may move the others to new names."""
    tiles = core.state.tiles
    originals: dict[int, tuple[Tile, Tile]] = {}
    for position, number in enumerate(header.sources):
        if number in tiles:
            original = originals.get(id(tiles[number]), (None, tiles[number]))[1]
            changed = tiles[number] = replace(change(position, tiles[number]))
            originals[id(changed)] = changed, original
    try:
        yield
    finally:
        tiles.update({number: originals[id(tile)][1] for number, tile in tiles.items() if id(tile) in originals})


@contextmanager
def results_changed(core: Core, change: Callable[[Tile], Tile]) -> Iterator[None]:
    tiles = core.state.tiles
    before = {id(tile): tile for tile in tiles.values()}
    yield
    tiles.update({number: change(tile) for number, tile in tiles.items() if id(tile) not in before})
