"""Whether a case holds in a release, from the case alone, and its words in that release's encodings."""

from dataclasses import replace

from avs.case import Case, Expectation
from avs.compare.hidden import as_spoken
from avs.compare.outcomes import compare
from avs.dut_adapters.releases import SURVEYS, Survey
from avs.fit.inapplicable import OTHER_RELEASE
from avs.fit.readings import other_readings
from avs.model import InstructionSet, LimitError, Word, instruction_set, mnemonics_used
from avs.model.spec import Span
from avs.model.units import unit_by_instruction


def barrier(case: Case, release: str, instruction: str = "") -> str | None:
    """Why a case, of a vector about this instruction, is not one for the release."""
    if release == case.releases.first:
        return None
    if not case.releases.has(release) or not (moved := _moved(case, release)):
        return OTHER_RELEASE
    survey = SURVEYS[release]
    try:
        unread = _unread(case, survey, instruction)
        return f"{unread} is not covered in {release}" if unread else _altered(case, moved, survey)
    except LimitError:
        return f"what is too large for the model is not covered in {release}"


def in_release(case: Case, release: str) -> Case:
    """A case that meets no `barrier`, in the release's encodings."""
    moved = case if release == case.releases.first else _moved(case, release)
    assert moved
    return moved


def fitted_to_release(case: Case, release: str) -> Case:
    """As `in_release`, and also allowing what the readings that are new in the release lead to."""
    moved = in_release(case, release)
    if moved is case or case.tags.isdisjoint(SURVEYS[release].disputed_tags.split()):
        return moved
    for outcome, _ in other_readings(moved, moved.watched()[1]):
        if compare(moved, outcome):
            other = Expectation(as_spoken(moved, outcome), moved.allowed[0].leeway)
            moved = replace(moved, allowed=(*moved.allowed, other))
    return moved


def _unread(case: Case, survey: Survey, instruction: str) -> str | None:
    units, (named, usable) = unit_by_instruction(survey.release), survey.repertoire
    subject = {instruction} & units.keys()
    used = mnemonics_used(case.program, case.isa)
    if "B.IOS" not in usable and ("B.IOS" in used or case.given.shared_tiles):
        return "a Shared tile"
    if (subject - named) or (used - usable):
        return "one of their instructions"
    if tags := case.tags.intersection(survey.unread_tags.split()):
        return f"what their tag {min(tags)} stands for"
    if case.given.pes_differ and not survey.pes_may_differ:
        return "some of their state"
    for word in case.program:
        if not case.isa.decode(word) and not survey.stays_illegal(word):
            return "their illegal word"
    if survey.changed_step and ("B.IOT" in used or not used.isdisjoint(case.isa.operations)):
        # Only running a program shows which tiles its bundles meet, and how much room is left.
        return next(filter(None, map(survey.changed_step, case.watched()[1])), None)
    return None


def _altered(case: Case, moved: Case, survey: Survey) -> str | None:
    names = survey.altered.split()
    if not names or mnemonics_used(case.program, case.isa).isdisjoint(names):
        return None
    outcome, commits = moved.watched()
    unfixed = (each for each in commits if each.latitude and each.latitude.values)
    for name in (each.instruction.form.mnemonic for each in unfixed if each.instruction):
        if name in names:
            return f"their result of {name} is left open in {survey.release}"
    return None if outcome == case.on_model() else OTHER_RELEASE


def _moved(case: Case, release: str) -> Case | None:
    old, new = case.isa, instruction_set(case.tile_naming, release)
    program = tuple(filter(None, (_recoded(word, old, new) for word in case.program)))
    is_whole = len(program) == len(case.program)
    return replace(case, program=program, releases=Span(release, release)) if is_whole else None


def _recoded(word: Word, old: InstructionSet, new: InstructionSet) -> Word | None:
    """The word that says the same, if there is one. A field that the new form lacks is a hint."""
    instruction, later = old.decode(word), new.decode(word)
    if not instruction:
        return None if later else word
    if later and later.form is instruction.form:
        return word
    if instruction.reserved:
        return word if later and later.reserved else None
    codes = instruction.form.codes(word.bits)
    try:
        (form,) = new.by_mnemonic[instruction.form.mnemonic]
        for field in instruction.form.inputs:
            if field.revision:
                codes[field.name] = field.revision[1].parse(field.spell(codes[field.name]))
    except (KeyError, ValueError):  # The release has retired the mnemonic, or the code.
        return None
    return form.encode(codes)
