"""Saves what a hunt found as ordinary vectors."""

from dataclasses import replace
from pathlib import Path

from avs.case import Vector
from avs.fuzz.hunt import Finding, Symptom
from avs.fuzz.lanes import PROGRAMS
from avs.fuzz.sequences import THEN
from avs.results import digest_of
from avs.vector_file.write import write_vector

_ORIGIN = "found by avs fuzz, with the model's result as the expectation"


def save(symptom: Symptom, finding: Finding, folder: Path) -> Path:
    """The ID ends in a digest of the content, so a finding never takes the place of another."""
    # Shrinking may have taken the case away from the rule that it was drawn for.
    case = replace(finding.case, rule="The device does as the model does")
    first = symptom.instruction.split(THEN)[0]
    instruction = "PROGRAM" if first == PROGRAMS else first
    vector = Vector("", f"{symptom.instruction}: {symptom.what}", (case,), instruction, _ORIGIN)
    subject = instruction.replace(".", "-").replace("_", "-")
    vector = replace(vector, id=f"FUZZ-{subject}-{digest_of(write_vector(vector).encode())[:8].upper()}")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{vector.id}.yaml"
    if not path.exists():
        path.write_text(write_vector(vector), encoding="utf-8", newline="\n")
    return path
