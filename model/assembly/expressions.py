"""Expressions, and the labels and constants that they name. One is read where it stands, and evaluated later."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from avs.model.assembly.sections import Layout
from avs.model.assembly.source import NAME, Span
from avs.model.assembly.values import INFIX, PREFIX, Operator, Value
from avs.model.bits import XLEN, parse_integer, signed
from avs.model.registers import GPR_NUMBERS
from avs.model.syntax import CHARACTER

MAX_EXPRESSION = 4096
_TOKEN = re.compile(
    rf"(?P<local>[0-9]+[bf]\b)|(?P<number>[0-9]\w*)|(?P<name>{NAME})|(?P<character>{CHARACTER})"
    r"|<<|>>|[<>=!]=|&&|\|\||\S"
)


@dataclass(eq=False, slots=True)
class Binding:
    """One definition of a name. With neither part, it has been used and is yet to come."""

    value: Value | None = None
    expression: "Expression | None" = None


class Reference(NamedTuple):
    binding: Binding
    name: Span


class Expression(NamedTuple):
    steps: list[Value | Reference | Operator]
    """In postfix order."""
    span: Span

    def evaluate(self, *, early: bool = False) -> Value:
        """`early` is for a value that is needed before the rest of the source is read."""
        waiting: dict[Binding, Expression] = {}  # Not recursion, since constants may form a long chain.
        while True:
            current = next(reversed(waiting.values()), self)
            unknown = next((step for step in current.steps if type(step) is Reference and not step.binding.value), None)
            if unknown is None:
                value = current._compute()
                if not waiting:
                    return value
                waiting.popitem()[0].value = value
            elif unknown.binding.expression is None:
                raise unknown.name.error(_undefined(unknown.name, early=early))
            elif unknown.binding in waiting:
                raise unknown.name.error(f"{unknown.name} is defined in terms of itself")
            else:
                waiting[unknown.binding] = unknown.binding.expression

    def _compute(self) -> Value:
        stack: list[Value] = []
        for step in self.steps:
            if isinstance(step, Operator):
                try:
                    stack[-step.arity :] = [step.apply(stack[-step.arity :])]
                except ValueError as error:
                    raise self.span.error(str(error)) from None
            elif value := step.binding.value if isinstance(step, Reference) else step:
                stack.append(value)
        return stack[0]


def _undefined(name: Span, *, early: bool) -> str:
    if name.text.lower() in GPR_NUMBERS:
        return f"{name} is a register, where a number or a label belongs"
    if early:
        return f"{name} is not defined above, and the size of what follows depends on it"
    if name.text[0].isdigit():
        return f"there is no label {name.text[:-1]:.60}: below"
    return f"{name} is not defined"


class Names:
    """What each name means at the point that the assembler has reached."""

    def __init__(self, layout: Layout) -> None:
        self.bindings: dict[str, Binding] = {}
        self.exported: set[str] = set()
        self._layout = layout
        self._numbered: dict[str, Binding] = {}

    @property
    def here(self) -> Value:
        return Value(self._layout.offset, self._layout.current)

    def label(self, name: Span) -> None:
        if name.text.isdigit():
            binding = self._numbered[name.text + "b"] = self._numbered.pop(name.text + "f", Binding())
        else:
            binding = self._fresh(name, again=False)
        binding.value = self.here

    def constant(self, name: Span, expression: Expression, *, again: bool = True) -> None:
        """With `again`, it may replace an earlier constant. Those that used that one keep it."""
        self._fresh(name, again=again).expression = expression

    def _fresh(self, name: Span, *, again: bool) -> Binding:
        if name.text == "." or not re.fullmatch(NAME, name.text):
            raise name.error(f"{name} is not a name: use letters, digits, _, . and $, and start with no digit")
        binding = self.bindings.setdefault(name.text, Binding())
        if binding.expression and again:
            binding = self.bindings[name.text] = Binding()
        elif binding.expression or binding.value:
            raise name.error(f"{name} is already defined")
        return binding

    def expression(self, span: Span) -> Expression:
        if len(span.text) > MAX_EXPRESSION:
            raise span.error(f"an expression has at most {MAX_EXPRESSION:,} characters")
        steps: list[Value | Reference | Operator] = []
        held: list[Operator | None] = []  # None is an open parenthesis.
        wants_value = True
        for match in _TOKEN.finditer(span.text):
            token = Span(match[0], span.start + match.start())
            if wants_value and (token.text in PREFIX or token.text == "("):
                held.append(PREFIX.get(token.text))
            elif wants_value:
                steps.append(self._operand(match.lastgroup, token))
                wants_value = False
            elif operator := INFIX.get(token.text):
                steps += _release(held, operator.precedence)
                held.append(operator)
                wants_value = True
            else:
                steps += _release(held)
                if token.text != ")" or not held:
                    raise token.error(f"expected an operator or a comma, not {token}")
                held.pop()
        steps += _release(held)
        if wants_value or held:
            raise span.part(len(span.text)).error("expected a number or a name" if wants_value else "expected )")
        return Expression(steps, span)

    def _operand(self, kind: str | None, token: Span) -> Value | Reference:
        match kind:
            case "name" if token.text == ".":
                return self.here
            case "name":
                return Reference(self.bindings.setdefault(token.text, Binding()), token)
            case "local" if token.text.endswith("b") and token.text not in self._numbered:
                raise token.error(f"there is no label {token.text[:-1]:.60}: above")
            case "local":
                return Reference(self._numbered.setdefault(token.text, Binding()), token)
            case "number":
                return Value(_integer(token))
            case "character" if len(character := token.unquoted()) == 1:
                return Value(character[0])
        raise token.error(f"expected a number or a name, not {token}")


def _release(held: list[Operator | None], precedence: int = 0) -> list[Operator]:
    """Take off the operators since the last parenthesis that bind at least so tightly."""
    released = []
    while held and (operator := held[-1]) and operator.precedence >= precedence:
        released.append(operator)
        held.pop()
    return released


def _integer(token: Span) -> int:
    try:
        number = parse_integer(token.text)
    except ValueError as error:
        raise token.error(str(error)) from None
    if number >> XLEN:
        raise token.error(f"{token} has more than {XLEN} bits")
    return signed(number)
