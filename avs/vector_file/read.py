"""From a vector file to its cases."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET

from avs.case import Case, Expectation, Tag, Vector
from avs.inputs.document import Document, Misfit, at
from avs.model import (
    AssemblyError,
    Fault,
    FaultCode,
    InstructionSet,
    LimitError,
    Outcome,
    Rule,
    State,
    TileNaming,
    Word,
    assemble,
    instruction_set,
    run,
)
from avs.model.bits import WORD_MASK, parse_integer
from avs.model.nearest import unknown
from avs.model.spec import ALWAYS, NEWEST, Span, known_release
from avs.vector_file.budget import Budget
from avs.vector_file.labelled import Route, has_label, route_through
from avs.vector_file.read_state import hidden_names, read_changes, read_given, read_word
from avs.vector_file.read_tile import look_up
from avs.vector_file.schema import DEFAULT_TPC, CaseText, ExpectText, GroupText, VectorText
from avs.vector_file.shorthands import lengthened

_OTHER_SUBJECTS = "BSTART.VEC", "BSTART.SFU", "PROGRAM"
_FAULT_CODES = {code.lower(): code for code in FaultCode}
_RULES = {rule.id: rule for rule in Rule}


class _Inherited(NamedTuple):
    budget: Budget
    given: State
    rule: str = ""
    tags: frozenset[Tag] = frozenset()
    program: tuple[Word, ...] | str = ()
    """Text, while it has labels and the state that it starts from is not yet known."""
    expect: ExpectText | list[ExpectText] | None = None
    prefix: str = ""
    handled_traps: int = 0
    hidden: frozenset[str] = frozenset()
    tile_naming: TileNaming = TileNaming.ABSOLUTE
    breaks: Rule | None = None
    blanks: bool = False
    releases: Span = ALWAYS

    @property
    def isa(self) -> InstructionSet:
        return instruction_set(self.tile_naming, self.releases.first)


def read_vector(path: Path, source: bytes | None = None, *, blanks: bool = False) -> Vector:
    """The vector in a file, or an `InputError` that names the line and the cause.

    With `blanks`, a case may have no `expect`, and then allows nothing.
    """
    document = Document(path, source)
    text = document.typed(VectorText)
    cases: dict[str, Case] = {}
    with document.located():
        outermost = _Inherited(Budget(), State(tpc=DEFAULT_TPC), blanks=blanks, releases=_read_releases(text))
        instruction = at("instruction", _read_instruction, text.instruction, outermost.isa)
        _read_group(text, _inherit(outermost, text), cases)
    return Vector(text.id, _one_line(text.summary), tuple(cases.values()), instruction, text.origin)


def address_after(given: State, words: Sequence[Word]) -> int:
    """Where TPC stands after these words, if none of them jumps."""
    return given.tpc + sum([word.size for word in words]) & WORD_MASK


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _read_releases(text: VectorText) -> Span:
    span = Span(at("from", known_release, text.first), at("until", known_release, text.until or NEWEST))
    if not span.has(span.first):
        raise Misfit(f"{span.last} comes before {span.first}, so the cases hold in no release", "until")
    return span


def _read_instruction(text: str, isa: InstructionSet) -> str:
    """A misspelt one would keep its vector out of a run of that mnemonic."""
    name = text.upper()
    if name and name not in isa.by_mnemonic and name not in isa.operations and name not in _OTHER_SUBJECTS:
        raise ValueError(unknown("mnemonic", text, [*isa.by_mnemonic, *isa.operations]))
    return name


def _inherit(outer: _Inherited, text: GroupText) -> _Inherited:
    given, handled_traps, hidden = outer.given, outer.handled_traps, outer.hidden
    if text.given:
        given = at("given", read_given, given, text.given, outer.budget)
        hidden |= hidden_names(text.given)
        if text.given.handled_traps is not UNSET:
            handled_traps = at("given", at, "handled_traps", read_word, text.given.handled_traps)
    return _Inherited(
        outer.budget,
        given,
        (text.rule and _one_line(text.rule)) or outer.rule,
        outer.tags.union(text.tags) if text.tags else outer.tags,
        at("run", _read_program, text.run, outer.isa) if text.run else outer.program,
        outer.expect if text.expect is UNSET else text.expect,
        outer.prefix,
        handled_traps,
        hidden,
        text.tile_naming or outer.tile_naming,
        at("breaks", look_up, "rule", text.breaks, _RULES) if text.breaks else outer.breaks,
        outer.blanks,
        outer.releases,
    )


def _read_group(text: GroupText, inherited: _Inherited, cases: dict[str, Case]) -> None:
    if not text.cases:
        raise Misfit("no cases: a vector, or a group in it, needs at least one under 'cases'", "cases")
    for index, entry in enumerate(text.cases):
        at("cases", at, index, _read_entry, entry, inherited, cases)


def _read_entry(text: CaseText, outer: _Inherited, cases: dict[str, Case]) -> None:
    inherited, name = _inherit(outer, text), _one_line(text.name)
    if text.cases is not None:
        _read_group(text, inherited._replace(prefix=f"{outer.prefix}{name}: ") if name else inherited, cases)
        return
    _, given, rule, tags, program, expect, prefix, handled_traps, hidden, tile_naming, breaks, blanks, span = inherited
    if not name:
        raise Misfit("the case has no 'name'")
    if not program:
        raise Misfit("the case has no 'run'")
    if expect is None and not blanks:
        raise Misfit("the case has no 'expect'; write {} if only TPC changes, or let `avs fill FILE` write it")
    name = prefix + name
    if name in cases:
        raise Misfit(f"two cases are named {name!r}", "name")
    route = at("run", _read_route, program, inherited) if isinstance(program, str) else Route(program, ())
    program, allowed = route.words, () if expect is None else at("expect", _read_allowed, expect, inherited, route)
    for each in expect if isinstance(expect, list) else [expect] if expect else []:
        hidden |= hidden_names(each)
    cases[name] = Case(name, given, program, allowed, rule, tags, handled_traps, tile_naming, hidden, breaks, span)


def _read_route(source: str, case: _Inherited) -> Route:
    try:
        return route_through(source, case.given, case.handled_traps, case.isa)
    except AssemblyError as error:
        raise Misfit(error.cause, error.line - 1) from None


def _read_program(text: str | list[str], isa: InstructionSet) -> tuple[Word, ...] | str:
    source = lengthened(text if isinstance(text, str) else "\n".join(text))
    try:
        return source if has_label(source) else tuple(assemble(source, isa))
    except AssemblyError as error:
        if isinstance(text, str):
            raise Misfit(error.cause, error.line - 1) from None
        lines = [(index, line) for index, item in enumerate(text) for line in range(item.count("\n") + 1)]
        raise Misfit(error.cause, *lines[min(error.line, len(lines)) - 1]) from None


def _read_allowed(text: ExpectText | list[ExpectText], case: _Inherited, route: Route) -> tuple[Expectation, ...]:
    if isinstance(text, ExpectText):
        return tuple(_read_expect(text, case, route))
    if not text:
        raise ValueError("the list of allowed outcomes is empty")
    return tuple(one for index, each in enumerate(text) for one in at(index, _read_expect, each, case, route))


def _read_expect(text: ExpectText, case: _Inherited, route: Route) -> list[Expectation]:
    """One expectation for each pair of an allowed code and an allowed position."""
    given, (program, addresses) = case.given, route
    state, leeway = read_changes(given, text, case.budget, partial(_final_state, case, program))
    case.budget.spend_on_state(given, state, len(program) + 2 * len(leeway.memory))
    if text.fault is None or str(text.fault).lower() == "none":
        if text.retired or text.address:
            raise Misfit("retired and address describe a fault, and none is named", "retired", "address")
        if text.tpc is UNSET:
            state.tpc = addresses[-1] if addresses else address_after(given, program)
        return [Expectation(Outcome(len(program), None, state), leeway)]
    codes = at("fault", _read_codes, text.fault)
    allowed = []
    for retired in at("retired", _read_positions, text.retired, len(program)):
        usual = addresses[retired] if addresses else address_after(given, program[:retired])
        address = at("address", read_word, text.address) if text.address else usual
        trapped = state.copy()
        case.budget.spend_on_state(state, trapped, retired)
        if text.tpc is UNSET:
            trapped.tpc = address
        allowed += [Expectation(Outcome(retired, Fault(code, address), trapped), leeway) for code in codes]
    return allowed


def _final_state(case: _Inherited, program: Sequence[Word]) -> State:
    try:
        return run(case.given, program, case.handled_traps, case.isa).state
    except LimitError as error:
        raise ValueError(str(error)) from None


def _read_codes(text: str | list[str]) -> list[FaultCode]:
    if not text:
        raise ValueError("no fault code is named")
    names = [text] if isinstance(text, str) else text
    return list(dict.fromkeys(map(_read_code, names)))


@lru_cache
def _read_code(name: str) -> FaultCode:
    return look_up("fault", re.sub("(?i)^fault_", "", name), _FAULT_CODES)


def _read_positions(text: str | list[str], length: int) -> list[int]:
    positions = [parse_integer(each) for each in ([text] if isinstance(text, str) else text)] if text else [length - 1]
    if not all(0 <= position < length for position in positions):
        raise ValueError(f"0 to {length - 1} words of this program can retire before a fault")
    return list(dict.fromkeys(positions))
