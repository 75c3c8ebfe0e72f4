"""Short programs, in which each bundle works on what the ones before it left."""

from collections.abc import Iterator
from functools import partial
from random import Random

from avs.case import Leeway, Tag
from avs.fill.aspect import aspect
from avs.model.numerics.formats import FP16, FP32, S16, S32, U8, U16, U32
from avs.model.state import NUMERIC_FLAGS_MASK
from avs.stimulus.script import Script
from avs.stimulus.tiles import ordinary, patterns
from avs.stimulus.trial import Trial

_SHAPE, _DIMENSIONS = (2, 4), (4, 2, 4)


@aspect("Each bundle sees the tiles that the ones before it made, and a fault undoes only its own", of=["PROGRAM"])
def smaller_of_two(rng: Random, _: str) -> Iterator[Trial]:
    for name, dtype, selected in ("S32", S32, S32), ("FP16, without stops", FP16, FP16), ("the wrong type", S16, U16):
        s, stride = Script(rng), dtype.bits // 2
        run = partial(s.operate, dimensions=_DIMENSIONS, dtype=dtype, stop=dtype is not FP16)
        left, right = (
            run("TLOAD", to=to, scalars=s.holding(s.array(ordinary(rng, dtype, _SHAPE)), stride)) for to in "TU"
        )
        is_less = run("VEC TCMP,", left, right, to="M", header=["B.DATR LT"])
        smaller = run("VEC TSEL,", is_less, left, right, to="N", dtype=selected)
        run("TSTORE", smaller, scalars=s.holding(s.line(), stride), stop=True)
        trial = s.trial(name)
        yield trial if selected is dtype else trial.meaning_what_it_meets()


@aspect("Each row becomes exp(x - max) over the sum of those", of=["PROGRAM"])
def approximate_softmax(rng: Random, _: str) -> Iterator[Trial]:
    s = Script(rng)
    run = partial(s.operate, dimensions=_DIMENSIONS, dtype=FP32)
    scores = run("TLOAD", to="T", scalars=s.holding(s.array(ordinary(rng, FP32, _SHAPE)), 16))
    powers = run("SFU TROWEXPANDEXPDIF,", scores, run("SFU TROWMAX,", scores, to="U"), to="M")
    shares = run("SFU TROWEXPANDDIV,", powers, sums := run("SFU TROWSUM,", powers, to="N"), to="T")
    s.tags.add(Tag.NUMERIC_PROFILE)
    # One ulp in each exponential, and a rounding in each addition and in the division, bound the later errors.
    leeway = Leeway(bits={"core_state": NUMERIC_FLAGS_MASK}, ulps={powers: 1, sums: 8, shares: 12})
    yield s.trial("ordinary scores", leeway=leeway)


@aspect("Loaded indices steer a gather and a scatter", of=["PROGRAM"])
def table_update(rng: Random, _: str) -> Iterator[Trial]:
    for name, masked in ("add to some entries of a table", False), ("add to the large ones alone", True):
        s, entries = Script(rng), ordinary(rng, U32, (3, 4))
        run, table = partial(s.operate, dimensions=_DIMENSIONS), s.holding(s.array(entries))
        slots = patterns(rng, U32, " ".join(str(4 * slot) for slot in rng.sample(range(12), 8)))
        offsets = run("TLOAD", to="T", scalars=s.holding(s.array(slots), 16))
        found = run("MGATHER", offsets, to="U", header=["B.DATR Zero"], scalars=table)
        sums = run("VEC TADDS,", found, to="M", scalars=s.holding(rng.randrange(100, 200)))
        if masked:
            median = s.holding(int(sorted(entries.ravel())[6]))
            large = run("VEC TCMPS,", found, to="N", header=["B.DATR GE"], scalars=median)
            run("MSCATTER.MASK", sums, offsets, large, scalars=table)
        else:
            run("MSCATTER", sums, offsets, scalars=table)
        yield s.trial(name)


@aspect("What one bundle leaves in a Shared register, the next can read", of=["PROGRAM"])
def hand_over(rng: Random, _: str) -> Iterator[Trial]:
    for name, whole in ("load, broadcast, invert, publish and store", True), ("one PE replaces its quarter", False):
        s = Script(rng)
        run, read = partial(s.operate, dimensions=(8, 4, 8)), ["B.IOS S1, mask=1111"]
        first, second = (s.holding(s.array(ordinary(rng, U32, (4, 8))), 32) for _ in range(2))
        run("TLOAD", header=["B.IOS mask=1111, ->S1<128B>"], scalars=first)
        if whole:
            inverse = run("VEC TNOT,", run("TMOV.S2L.BROADCAST", to="T", header=read), to="U")
            run("TMOV.L2S.PUBLISH", inverse, header=["B.IOS mask=1111, ->S2<128B>"])
            run("TSTORE", header=["B.IOS S2, mask=1111"], scalars=second)
        else:
            part = run("TLOAD", to="T", scalars=second, mask="0010")
            run("TMOV.L2S.INSERT", part, header=["B.IOS mask=0010, ->S1<128B>"], mask="0010")
            run("TMOV.S2L.BROADCAST", to="U", header=read)
        yield s.trial(name)


@aspect("A store undoes a load's conversion", of=["PROGRAM"])
def there_and_back(rng: Random, _: str) -> Iterator[Trial]:
    s = Script(rng)
    run = partial(s.operate, dimensions=(4, 2), dtype=U8)
    tile = run("TLOAD", to="T", header=["B.DATR ND2N8, Max"], scalars=s.holding(s.array(ordinary(rng, U8, _SHAPE)), 4))
    run("TSTORE", tile, header=["B.DATR N82ND"], scalars=s.holding(s.line(), 4))
    yield s.trial("into a CUBE layout and back")
