"""Chooses which stream comes next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

from avs.dut_adapters.target import Feature, Target
from avs.errors import InputError
from avs.generate import streams
from avs.generate.tile_store import TileStore
from avs.generate.writer import BASICS, Writer
from avs.host.modules import import_all
from avs.model.forms import Form
from avs.runner.support import Support

_Write: TypeAlias = Callable[["Weaver", Sequence[Form]], None]
_DEEPEST = 3
_RESTING_ON = {Feature.FAULTS: "traps", Feature.NUMERICS: "floats"}


class Stream(NamedTuple):
    name: str
    write: _Write
    weight: int
    forms: Sequence[Form]
    needs: Sequence[str]
    outermost: bool
    nests: bool


_STREAMS: dict[str, Stream] = {}


def stream(
    *, weight: int, of: Sequence[Form] = (), needs: str = "", outermost: bool = False, nests: bool = False
) -> Callable[[_Write], _Write]:
    """Declare a stream. It is given those of its forms that the target has, and is left out if a need is missing.

    An `outermost` one stands in no loop, branch or function. One that `nests` holds other streams.
    """

    def register(write: _Write) -> _Write:
        name = write.__name__.replace("_", "-")
        _STREAMS[name] = Stream(name, write, weight, of, needs.split(), outermost, nests)
        return write

    return register


@cache
def all_streams() -> dict[str, Stream]:
    import_all(streams)
    return dict(sorted(_STREAMS.items()))


class Weaver(Writer):
    def __init__(
        self, rng: Random, target: Target, weights: Mapping[str, int], tiles: TileStore, odds: Mapping[str, int] | None
    ) -> None:
        super().__init__(rng, Support(target).has)
        if missing := [name for name in BASICS.split() if not self.has(name)]:
            raise InputError(f"a generated program needs {', '.join(missing)}, which the target does not have")
        self.tiles = tiles
        self.room = 0
        """About how many more instructions the program is to execute."""
        self.loops = self._depth = 0
        """How many loops, and how many streams of any kind, the next word stands in."""
        self._forms = {name: self._usable(each.forms, odds) for name, each in all_streams().items()}
        self.target = target
        weights = {**weights, **{_RESTING_ON[lack]: 0 for lack in target.lacks & _RESTING_ON.keys()}}
        usable = [each for each in all_streams().values() if weights[each.name] and self._can_write(each)]
        if not usable:
            raise InputError("the mix gives no weight to any stream that the target can run")
        # Each program goes without some streams, so that the others meet more densely than they would among all.
        self._streams = [each for each in usable if rng.random() < 0.75] or usable
        self._weights = {each.name: weights[each.name] * rng.choice((1, 1, 3)) for each in self._streams}

    def weave(self) -> None:
        """One stream that may stand here."""
        fitting = [
            each
            for each in self._streams
            if not (each.outermost and self._depth) and not (each.nests and self._depth >= _DEEPEST)
        ]
        if not fitting:
            return self.filler(1)
        (chosen,) = self.rng.choices(fitting, [self._weights[each.name] for each in fitting])
        return chosen.write(self, self._forms[chosen.name])

    @contextmanager
    def nested(self, *, is_loop: bool) -> Iterator[None]:
        outer = self._depth, self.loops
        self._depth, self.loops = self._depth + 1, self.loops + is_loop
        yield
        self._depth, self.loops = outer

    def filler(self, count: int) -> None:
        """Register instructions, in the open bundle if there is one."""
        self.bundle(self._open or "C.BSTART.STD FALL", keep=True)
        for form in self.rng.choices(self._forms["arithmetic"], k=count):
            self.instruction(form)

    def _usable(self, forms: Sequence[Form], odds: Mapping[str, int] | None) -> list[Form]:
        had = [form for form in forms if self.has(form.mnemonic)]
        return had if odds is None else [form for form in had for _ in range(odds.get(form.mnemonic, 0))]

    def _can_write(self, each: Stream) -> bool:
        return all(map(self.has, each.needs)) and bool(self._forms[each.name] or not each.forms)
