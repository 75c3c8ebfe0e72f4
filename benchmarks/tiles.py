"""One bundle on the largest tile, from its first word to its commit, against numpy alone."""

from collections.abc import Callable, Iterator
from functools import partial
from timeit import Timer
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from avs.model import DATA_TYPES, DataType, Layout, State, Tile, assemble, run
from avs.model.numerics.formats import FP16, PRED
from avs.model.tile.descriptors import MAX_CAPACITY
from benchmarks.measure import Job, Lab, Row, Timing, compared

_COLUMNS = 128
_CALLS, _ROUNDS = 20, 10
_LAST = f"mask=1000, <last>, ->T<{MAX_CAPACITY >> 10}KB>"
_BINDINGS = {
    1: f"B.IOT T#1, {_LAST}",
    2: f"B.IOT T#1, T#2, {_LAST}",
    3: f"B.IOT T#1, T#2, mask=1000; B.IOT T#3, {_LAST}",
}


class _Subject(NamedTuple):
    start: str
    dtype: str
    host_type: type[np.generic]
    bare: Callable[..., NDArray[Any]]
    sources: int = 2
    at_most: float | None = None


_SUBJECTS = (
    _Subject("VEC TSEL", "U8", np.uint8, np.where, 3, at_most=5),
    _Subject("VEC TSEL", "FP32", np.float32, np.where, 3, at_most=5),
    _Subject("SFU TDIV", "U32", np.uint32, np.floor_divide),
    _Subject("VEC TADD", "FP16", np.float16, np.add),
    _Subject("VEC TADD", "FP32", np.float32, np.add),
    _Subject("VEC TMUL", "FP32", np.float32, np.multiply),
    _Subject("SFU TEXP", "FP32", np.float32, np.exp, 1),
)


def elementwise(lab: Lab) -> Iterator[Row]:
    for subject in _SUBJECTS:
        arrays = _operands(subject)
        ours, bare = _per_call(lab, _bundle(subject, arrays), partial(subject.bare, *arrays))
        what = f"{subject.start.split()[1]} of {subject.dtype}, {MAX_CAPACITY >> 10} KB"
        yield compared(what, ours, f"`np.{subject.bare.__name__}`", bare, subject.at_most)


def product(lab: Lab) -> Iterator[Row]:
    (m, k, n), random = (32, 128, 256), np.random.default_rng(0)
    left, right = (random.uniform(-4, 4, shape).astype(np.float16) for shape in ((m, k), (k, n)))

    def over_k() -> NDArray[np.float32]:
        total = np.zeros((m, n), np.float32)
        for column, row in zip(left.T.astype(np.float32), right.astype(np.float32), strict=True):
            total += column[:, np.newaxis] * row
        return total

    factors = [_tile(FP16, left, Layout.CUBE_M32), _tile(FP16, right, Layout.CUBE_N8)]
    header = f"BSTART.TMATMUL FP16; B.FPATR; B.DIM LB0={m}; B.DIM LB1={n}; B.DIM LB2={k}"
    job = partial(run, State(tiles=dict(enumerate(factors))), assemble(f"{header}; {_BINDINGS[2]}; BSTOP"))
    np.testing.assert_array_equal(job().state.tiles[2].data.view(np.float32), over_k())
    ours, bare = _per_call(lab, job, over_k)
    yield compared(f"TMATMUL of FP16, {m} by {k} by {n}", ours, "numpy's own loop over K", bare)


def _per_call(lab: Lab, *jobs: Job) -> list[Timing]:
    batches = [partial(Timer(job).timeit, _CALLS) for job in jobs]
    return [timing.per(_CALLS) for timing in lab.best(*batches, repeats=_ROUNDS * lab.repeats)]


def _operands(subject: _Subject) -> list[NDArray[Any]]:
    random = np.random.default_rng(0)
    shape = MAX_CAPACITY // np.dtype(subject.host_type).itemsize // _COLUMNS, _COLUMNS
    arrays: list[NDArray[Any]] = [
        random.uniform(1, 80, shape).astype(subject.host_type) for _ in range(subject.sources)
    ]
    if subject.bare is np.where:
        arrays[0] = random.random(shape) < 0.5
    return arrays


def _bundle(subject: _Subject, arrays: list[NDArray[Any]]) -> Job:
    """A job that runs the bundle, once it has been seen to give numpy's result."""
    dtype, (rows, columns) = DATA_TYPES[subject.dtype], arrays[0].shape
    state = State(tiles={n: _tile(PRED if array.dtype == bool else dtype, array) for n, array in enumerate(arrays)})
    header = f"BSTART.{subject.start}, {dtype}; B.DIM LB0={columns}; B.DIM LB1={rows}"
    job = partial(run, state, assemble(f"{header}; {_BINDINGS[subject.sources]}; BSTOP"))
    result = job().state.tiles[len(arrays)].data.view(subject.host_type)
    np.testing.assert_allclose(result, subject.bare(*arrays), rtol=1e-6)
    return job


def _tile(dtype: DataType, array: NDArray[Any], layout: Layout = Layout.ROW_MAJOR) -> Tile:
    rows, columns = array.shape
    defined = np.ones(array.shape, bool)
    return Tile(dtype, array.view(dtype.carrier), defined, (rows, columns), MAX_CAPACITY, layout, pe_mask=8)
