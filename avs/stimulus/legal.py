"""A legal call of any form, and a legal bundle of any tile operation. Each family has a recipe under `recipes/`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, TypeAlias, TypeVar

from avs.host.modules import import_all
from avs.model import DataType, Layout
from avs.model.forms import Form
from avs.model.numerics.formats import FP16, S16
from avs.model.tile.operation import Operation
from avs.stimulus import recipes
from avs.stimulus.bundle import Bundle
from avs.stimulus.call import Call, Codes
from avs.stimulus.tiles import Elements, Shape, ordinary


@dataclass(frozen=True, kw_only=True)
class Wish:
    """What is asked of a bundle. A recipe comes as near to it as its operation allows."""

    dtype: DataType
    """A type that the operation refuses still gets a bundle that is otherwise legal."""
    valid: Shape = (2, 3)
    """Of its main operand."""
    columns: int = 0
    """The physical ones; by default, the fewest."""
    layout: Layout = Layout.ROW_MAJOR
    elements: Elements = ordinary
    pe: int = 0
    """Whose operands these are to be. Each PE is given memory of its own."""


CallRecipe: TypeAlias = Callable[[Random, Form, Codes], Call | None]
"""Makes a form run so that its effect shows, drawing whatever the codes leave open. None if it cannot with those."""
BundleRecipe: TypeAlias = Callable[[Random, Operation, Wish], Bundle]
_Recipe = TypeVar("_Recipe", bound=CallRecipe | BundleRecipe)
_RECIPES: dict[Form | Operation, Callable[..., Any]] = {}


def recipe(subjects: Iterable[Form] | Iterable[Operation]) -> Callable[[_Recipe], _Recipe]:
    def register(function: _Recipe) -> _Recipe:
        for subject in subjects:
            if _RECIPES.setdefault(subject, function) is not function:
                raise ValueError(f"{subject} has two recipes")
        return function

    return register


@cache
def _recipes() -> dict[Form | Operation, Callable[..., Any]]:
    import_all(recipes)
    return _RECIPES


def legal_call(rng: Random, form: Form, codes: Codes | None = None) -> Call | None:
    call: Call | None = _recipes()[form.original or form](rng, form, codes or {})
    return call


def a_call(rng: Random, form: Form, codes: Codes | None = None) -> Call:
    """For codes with which the form is known to run."""
    if (call := legal_call(rng, form, codes)) is None:
        raise ValueError(f"{form} cannot run with {codes}")
    return call


def telling_call(rng: Random, form: Form, codes: Codes, among: int, draws: int = 6) -> Call | None:
    """Of a few legal calls, the one in which most of these bits of the word matter."""
    best, most = None, -1
    for _ in range(draws):
        if (call := legal_call(rng, form, codes)) and (count := call.telling_bits(among).bit_count()) > most:
            best, most = call, count
            if most == among.bit_count():
                break
    return best


def legal_bundle(rng: Random, operation: Operation, dtype: DataType | None = None, **wishes: Any) -> Bundle:
    """By default of small integers, where the operation takes them, so that the ASL can judge the values."""
    dtype = dtype or next(each for each in (S16, FP16, *operation.types) if each in operation.types)
    bundle: Bundle = _recipes()[operation](rng, operation, Wish(dtype=dtype, **wishes))
    return bundle
