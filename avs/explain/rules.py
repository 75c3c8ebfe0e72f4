"""The legality rules that one instruction can break, each with its fault."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

from avs.coverage.rules import rules_of
from avs.coverage.unbreakable import why_unbreakable
from avs.model import FaultCode, Rule
from avs.model.fields import Source
from avs.model.forms import Form
from avs.model.registers import FIRST_T
from avs.model.tile.operation import Operation
from avs.stimulus import breaking
from avs.stimulus.bundle import Bundle


def form_rules(forms: Sequence[Form]) -> Iterator[str]:
    rules = {rule for form in forms for rule in rules_of(form)}
    for field in (field for form in forms for field in form.shape.fields):
        if field.allowed is not None and not all(map(field.is_legal, range(1 << field.width))):
            rules.add(Rule.FIELD_NOT_RESERVED)
        if isinstance(field, Source) and field.is_legal(FIRST_T):
            rules.add(Rule.QUEUE_SOURCE_AVAILABLE)
    return _lines(forms[0].mnemonic, rules, {})


def operation_rules(operation: Operation, bundle: Bundle) -> Iterator[str]:
    """The fault for wrong bindings depends on the operation, so the model is asked."""
    ends = (spoilt.trial(name).watched()[1][-1] for name, spoilt in breaking.bindings(Random(0), bundle))
    return _lines(operation.name, rules_of(operation), {end.trap.rule: end.trap.code for end in ends if end.trap})


def _lines(name: str, rules: Iterable[Rule], faults: Mapping[Rule, FaultCode]) -> Iterator[str]:
    breakable = {rule for rule in rules if not why_unbreakable(name, rule)}
    for code in FaultCode:
        if listed := [rule for rule in Rule if rule in breakable and faults.get(rule, rule.code) is code]:
            yield f"It takes {code} (trap {code.trap}) unless:"
            yield from (f"  - \t{rule.sentence} ({rule})" for rule in listed)
