"""What is wrong with a source, and where."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

_LINE_END = re.compile(r"\r\n?|\n")


class SourceError(ValueError):
    """One mistake, at an index into the source."""

    def __init__(self, cause: str, position: int) -> None:
        super().__init__(cause)
        self.position = position


class Problem(NamedTuple):
    """Lines and columns count from 1, and a tab is one column."""

    line: int
    column: int
    cause: str

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.cause}"


class AssemblyError(ValueError):
    """`problems` are in the order of the source. `line`, `column` and `cause` are those of the first."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems
        self.line, self.column, self.cause = problems[0]

    @classmethod
    def of(cls, source: str, errors: Iterable[SourceError]) -> Self:
        problems, line, line_start = [], 1, 0
        for position, cause in sorted({(error.position, str(error)) for error in errors}):
            for end in _LINE_END.finditer(source, line_start, position):
                line, line_start = line + 1, end.end()
            problems.append(Problem(line, position - line_start + 1, cause))
        return cls(*problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
