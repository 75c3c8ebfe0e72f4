"""Whether a case holds in a release, from the case alone, and its words in that release's encodings."""

from collections.abc import Callable
from dataclasses import replace

from avs.case import RESERVATION, Case
from avs.dut_adapters.releases import SURVEYS, Survey
from avs.fit.inapplicable import OTHER_RELEASE
from avs.model import Commit, InstructionSet, LimitError, Word, instruction_set, mnemonics_used
from avs.model.spec import Span
from avs.model.units import unit_by_instruction


def barrier(case: Case, release: str, instruction: str = "") -> str | None:
    """Why a case, of a vector about this instruction, is not one for the release."""
    if release == case.releases.first:
        return None
    if not case.releases.has(release):
        return OTHER_RELEASE
    unread = _unread(case, SURVEYS[release], instruction)
    return unread and f"{unread} is not covered in {release}"


def in_release(case: Case, release: str) -> Case:
    """A case that meets no `barrier`, in the release's encodings."""
    if release == case.releases.first:
        return case
    old, new = case.isa, instruction_set(case.tile_naming, release)
    program = tuple(_recoded(word, old, new) for word in case.program)
    return replace(case, program=program, releases=Span(release, release))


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
    if not survey.whole_state and (case.hidden - {RESERVATION} or case.given.pes_differ or case.handled_traps):
        return "some of their state"
    later = instruction_set(release=survey.release)
    for word in case.program:
        if not case.isa.decode(word) and (later.decode(word) or not survey.stays_illegal(word)):
            return "their illegal word"
    if survey.changed_step and ("B.IOT" in used or not used.isdisjoint(later.operations)):
        return _changed(case, survey.changed_step)
    return None


def _changed(case: Case, changed_step: Callable[[Commit], str | None]) -> str | None:
    """Only running a program shows which tiles its bundles meet, and how much room is left."""
    try:
        return next(filter(None, map(changed_step, case.watched()[1])), None)
    except LimitError:
        return "what is too large for the model"


def _recoded(word: Word, old: InstructionSet, new: InstructionSet) -> Word:
    """The same mnemonic and codes. A field that the new form lacks is a hint, which changes no outcome."""
    instruction = old.decode(word)
    if not instruction or instruction.form.releases.has(new.release):
        return word
    (form,) = new.by_mnemonic[instruction.form.mnemonic]
    return form.encode(instruction.form.codes(word.bits))
