"""Scalar instructions next to one another: what a pipeline forwards, and the state that only a later word shows.

Forms of one unit with the same fields share their paths through a core, so each trial draws one of such a family.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from avs.case import Tag
from avs.fill.plan import Plan, Trial, state
from avs.fill.plans.floating import decode
from avs.fill.plans.integer.addresses import data_address, put
from avs.fill.plans.integer.aiming import reaching
from avs.fill.plans.integer.atomics import copying, updating
from avs.fill.plans.integer.conditions import on_the_edge
from avs.fill.plans.integer.reservations import reserved
from avs.fill.plans.tiles.stimulus import make_tile
from avs.fill.scene import POISON, Codes, Scene, Stage, any_operands, hold, most_telling, recoded, sources
from avs.model import PTO, assemble
from avs.model.forms import Form, Unit
from avs.model.numerics.formats import U8
from avs.model.registers import FIRST_T, GPR_NAMES, GPR_NUMBERS, PUSH_T
from avs.model.scalar import conditions
from avs.model.scalar.addressing import Transfer
from avs.model.scalar.floating import ROUNDING_SHIFT
from avs.model.scalar.operands import SIZES

_SPARE_LINE = 0x380


def _stage_of(form: Form) -> Stage:
    if isinstance(form.execute, Transfer):
        return reaching
    if form.unit is Unit.AMO:
        return copying if form.mnemonic == "DMA" else reserved if form.mnemonic.startswith("SC.") else updating
    if form.unit is Unit.FSU:
        return decode.stage
    return on_the_edge if form in conditions.FORMS else any_operands


def _families() -> list[list[Form]]:
    families: dict[object, list[Form]] = defaultdict(list)
    for form in PTO.forms:
        registers = tuple((field.name, field.mask) for field in (*sources(form), *form.outputs))
        goes_on = form.outputs or form.unit in (Unit.AGU, Unit.AMO) or form in conditions.FORMS
        if goes_on and form.unit not in (Unit.SYS, Unit.BLOCK):
            families[form.unit, form.shape.size, _stage_of(form), registers].append(form)
    return list(families.values())


def _scene(rng: Random, form: Form, codes: Codes) -> Scene | None:
    return most_telling(rng, form, _stage_of(form), codes, sum(field.insert(1) for field in sources(form)))


def _between(scene: Scene, before: Sequence[str], after: Sequence[str]) -> Scene:
    """The program starts earlier, so that an address counted from the subject's stays as it is."""
    scene.given.tpc -= sum(word.size for line in before for word in assemble(line))
    return replace(scene, before=[*scene.before, *before], after=[*after, *scene.after])


def _forwarding(rng: Random, family: Sequence[Form]) -> Iterator[Trial]:
    rule = "A source has what the instruction before it wrote, and the next instruction sees the result"
    for position, through_t in product(range(max(1, len(sources(family[0])))), (False, True)):
        form = rng.choice(family)
        fresh = [field for field in sources(form)[position : position + 1] if field.width]
        if (through_t and position) or not (scene := _scene(rng, form, {})):
            continue
        codes, before = form.codes(scene.word.bits), []
        for field in fresh:
            code = codes[field.name]
            hold(scene.given, GPR_NUMBERS["x0"], scene.given.gpr[code])
            hold(scene.given, code, POISON)
            before.append(f"c.movr x0, ->{'t' if through_t else GPR_NAMES[code]}")
            codes |= {field.name: FIRST_T} if through_t else {}
        codes |= {field.name: PUSH_T for field in form.outputs if through_t}
        results = [codes[field.name] for field in reversed(form.outputs)]
        after = [f"c.movr {f't#{n}' if code == PUSH_T else GPR_NAMES[code]}, ->u" for n, code in enumerate(results, 1)]
        scene = _between(replace(scene, word=recoded(scene.word, codes)), before, after)
        yield scene.trial(f"{form.mnemonic}, {'through T' if through_t else f'source {position + 1}'}", rule)


def _lost_results(rng: Random, family: Sequence[Form]) -> Iterator[Trial]:
    form = rng.choice(family)
    outputs = {field.name: 0 for field in form.outputs if field.width}
    if outputs and (scene := _scene(rng, form, {})):
        scene = _between(replace(scene, word=recoded(scene.word, outputs)), [], ["c.movr zero, ->u"] * 2)
        yield scene.trial(form.mnemonic, "The zero register still reads as 0 after a result is sent to it")


def _hidden_state(rng: Random, family: Sequence[Form]) -> Iterator[Trial]:
    form = rng.choice(family)
    if (scene := _scene(rng, form, {})) and not scene.before and not form.mnemonic.startswith("LR."):
        hold(scene.given, GPR_NUMBERS["x0"], _SPARE_LINE)
        scene.given.tiles[0] = make_tile(U8, [[1, 2]])
        scene = _between(scene, ["C.BSTART DIRECT, 64", "lr.d [x0], ->zero"], ["sc.d x0, [x0], ->u", "C.BSTOP"])
        yield scene.trial(form.mnemonic, "The open bundle, a reservation of another line and the tiles stay")


def _of_each_family(trials: Callable[[Random, Sequence[Form]], Iterator[Trial]], rng: Random) -> Iterator[Trial]:
    return (trial for family in _families() for trial in trials(rng, family))


def _stores_then_loads(rng: Random) -> Iterator[Trial]:
    rule = "A load has each byte from the last write of it"
    for (stored, store_size), (loaded, load_size) in product(SIZES.items(), repeat=2):
        address = data_address(rng, 8)
        store_at, load_at = (8 - size for size in (store_size, load_size))
        load = f"l{loaded}i [a0, {load_at // load_size}], ->"
        for name, write in ("store", f"s{stored}i a1, [a2, 0]"), ("swap", f"swap{stored} [a2], a1, ->a3"):
            given = state(a0=address, a1=rng.getrandbits(64), a2=address + store_at)
            put(rng, given, address, 8, rng.getrandbits(64))
            yield Trial(
                f"{load_size} bytes after a {name} of {store_size}", given, [load + "t", write, load + "u"], rule
            )


def _numeric_status(rng: Random) -> Iterator[Trial]:
    rule = "The next instruction rounds as CORE_STATE was just set, and its flags can be read at once"
    run = "BSTART.SYS FALL; fdiv.fs a0, a1, ->t; ssrset a2, CORE_STATE; fdiv.fs a0, a1, ->t; ssrget CORE_STATE, ->a3"
    for old, new in (0, 1), (1, 2), (2, 3), (3, 0):
        given = state(a0=0x3F80_0000, a1=0x4040_0000, a2=new << ROUNDING_SHIFT)
        given.core_state = old << ROUNDING_SHIFT
        yield Trial(f"from mode {old} to {new}", given, run, rule, tags=[Tag.NUMERIC_PROFILE])


def plans() -> Iterator[Plan]:
    for name, summary, trials in [
        ("FORWARDING", "Scalar results used by the very next instruction", partial(_of_each_family, _forwarding)),
        ("ZERO-REGISTER", "No unit can write the zero register", partial(_of_each_family, _lost_results)),
        (
            "HIDDEN-STATE",
            "Scalar instructions inside a bundle and a reservation",
            partial(_of_each_family, _hidden_state),
        ),
    ]:
        yield Plan(f"AVS-PROGRAM-{name}-001", "PROGRAM", summary, trials)
    yield Plan("AVS-PROGRAM-STORE-LOAD-001", "PROGRAM", "Loads just after writes of each size", _stores_then_loads)
    yield Plan("AVS-PROGRAM-NUMERIC-STATUS-001", "PROGRAM", "CORE_STATE around a division", _numeric_status)
