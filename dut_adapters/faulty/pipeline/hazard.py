"""What a hazard is, the stream in which it is found, and the core that gets it wrong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, count, product
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from avs.model import Commit, Core, Fault, InstructionSet, State, Word
from avs.model.forms import Edge, Unit
from avs.model.step import Step

_Found = TypeVar("_Found")
NEAR = range(1, 9)
"""The distances that are told apart one by one."""
Key: TypeAlias = tuple[int | str, ...]
Mistake: TypeAlias = Callable[[Core], AbstractContextManager[None]]
"""It is entered before a step, and left after it."""


class Moment(Protocol):
    commit: Commit
    before: State
    after: State


class Stream:
    """The steps of one run, and any words that lie behind the trap that ended it."""

    def __init__(self, moments: Sequence[Moment], behind: Sequence[Word], isa: InstructionSet) -> None:
        self.moments, self.behind, self.isa = moments, behind, isa
        self.commits = [each.commit for each in moments]
        self._clock = list(accumulate(map(_works, self.commits), initial=0))
        self._memos: dict[object, Any] = {}

    def distance(self, earlier: int, later: int) -> int:
        """1 if no work lies between. A start, a stop or a header word is none, unless it runs a tile operation."""
        return self._clock[later] - self._clock[earlier]

    def memo(self, find: Callable[["Stream"], _Found]) -> _Found:
        """What several families want to know is worked out once."""
        if find not in self._memos:
            self._memos[find] = find(self)
        found: _Found = self._memos[find]
        return found

    @cached_property
    def completed(self) -> list[tuple[int, Commit]]:
        return [(position, commit) for position, commit in enumerate(self.commits) if not commit.trap]


def _works(commit: Commit) -> bool:
    form = commit.instruction and commit.instruction.form
    return bool(commit.tiles or (form and (form.unit is not Unit.BLOCK or form.edge is Edge.IMPLIED)))


class Hazard(NamedTuple):
    """One occurrence, at which the wrong value differs from the right one."""

    key: Key
    """Its place on each axis of its family."""
    at: int
    """The step that goes wrong."""
    mistake: Mistake


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    text: str
    """With a `{}` for each axis but the last."""
    keys: dict[Key, None]
    """In order."""
    find: Callable[[Stream], Iterable[Hazard]]
    needs_effect: bool
    """Whether a mistake can show only through the result of the step at which it is made."""

    def question(self, key: Key) -> str:
        return self.text.format(*key)

    def hazards(self, run: Stream) -> Iterator[Hazard]:
        return (each for each in self.find(run) if each.key in self.keys)


FAMILIES: list[Family] = []
_Find: TypeAlias = Callable[[Stream], Iterable[Hazard]]


def family(
    text: str, *axes: Iterable[int | str], where: Callable[..., object] | None = None, needs_effect: bool = True
) -> Callable[[_Find], _Find]:
    """Declare that a function finds the hazards of every combination of these, or of those `where` says can be."""

    def register(find: _Find) -> _Find:
        keys = dict.fromkeys(key for key in product(*axes) if not where or where(*key))
        name = find.__name__.replace("_", " ")
        FAMILIES.append(Family(name, text, keys, find, needs_effect))
        return find

    return register


class Place(NamedTuple):
    """A part of the state that carries a dependence."""

    get: Callable[[State], Any]
    put: Callable[[State, Any], object]


def seeing(place: Place, wrong: object, afterwards: Place | None = None) -> Mistake:
    """The step finds another value there. Unless it writes the place, the right one is back after it."""

    @contextmanager
    def mistake(core: Core) -> Iterator[None]:
        right, back = place.get(core.state), afterwards or place
        place.put(core.state, wrong)
        yield
        if back.get(core.state) == wrong:
            back.put(core.state, right)

    return mistake


def leaving(place: Place, wrong: object) -> Mistake:
    @contextmanager
    def mistake(core: Core) -> Iterator[None]:
        yield
        place.put(core.state, wrong)

    return mistake


def reordered(run: Stream, order: str, place: Place, earlier: int, later: int, key: Key) -> Iterator[Hazard]:
    """Two accesses to a place change places. `order` is RAW, WAW or WAR."""
    first, second = run.moments[earlier], run.moments[later]
    if order == "RAW" and (stale := place.get(first.before)) != place.get(second.before):
        yield Hazard(key, later, seeing(place, stale))
    if order == "WAW" and (late := place.get(first.after)) != place.get(second.after):
        yield Hazard(key, later, leaving(place, late))
    if order == "WAR" and (early := place.get(second.after)) != place.get(first.before):
        yield Hazard(key, earlier, seeing(place, early))


class Stumbling(Core):
    """A core that makes some mistakes, each at its step."""

    def __init__(self, isa: InstructionSet, state: State, mistakes: Mapping[int, Mistake]) -> None:
        super().__init__(isa, state)
        self._mistakes = map(mistakes.get, count())

    def issue(self, word: Word, step: Step) -> Fault | None:
        if not (mistake := next(self._mistakes)):
            return super().issue(word, step)
        with mistake(self):
            return super().issue(word, step)
