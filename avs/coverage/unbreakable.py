"""The rules that an instruction's code names, and that the instruction cannot break, or cannot break alone."""

import re
from typing import NamedTuple

from avs.model import Rule


class _Row(NamedTuple):
    rules: str
    instructions: str
    """A regular expression for mnemonics, each followed by a space and its operands if it has several forms."""
    reason: str = ""


_INTEGER_ONLY = r"T(AND|OR|XOR|SHL|SHR)S?|TNOT"
_MEMORY_SELECTOR = r"T(ADD|SUB|MUL|DIV|REM|AND|OR|XOR|CMP)"
_SHARED_INPUT = (
    "shared-dimensions-fit shared-source-fits-capacity shared-source-type shared-source-layout shared-source-shape"
    " shared-source-region shared-input-mask shared-input-count shared-product-powers-of-two no-shared-result"
    " shared-input-allocated shared-input-published"
)

# fmt: off
_NEVER = [
    _Row("access-aligned", r"(HL\.)?([LS]B(U|I|UI)?P?(\..*)?|CASB|[LS][HW]U?\.PCR)|LR\.B|SC\.B|SWAPB|DMA|MCOPY|MSET",
         "every address that it can form is aligned"),
    _Row("bundle-open", r"(?!(C\.|L\.)?BSTOP).*", "it ends a bundle only if one is open"),
    _Row("target-even instruction-in-bundle bundle-has-target", r"(?!C\.BSTART\.(STD|FP)|.*(RET|IND|ICALL)).*BSTART.*",
         "its target is an even distance from its own address"),
    _Row("instruction-in-bundle bundle-has-target", r"BSTART.* RET", "a return takes no target from the open bundle"),
    _Row("target-even", r"FENTRY|FEXIT|ACRE|B\.HINT.*", "it takes no target that could be odd"),
    _Row("no-spare-gpr no-gpr-destination", r".*BST(ART|OP).*|ACRE|B\..*|F.*|MCOPY|MSET",
         "outside a tile operation, only one reading of the specification checks it"),
    _Row("successor-even reduction-applies no-post-commit-trap", r"FENTRY|FEXIT|FRET.*|MCOPY|MSET",
         "it commits the open bundle only on one reading of the specification"),
    _Row("successor-even", r"BSTART.* IND|BSTART\.ICALL.*", "that bundle's odd target breaks target-even first"),
    _Row("system-register-exists bank-from-ring-0 system-register-readable", r"C\.SSRGET",
         "its field names only registers that any ring can read"),
    _Row("source-encodings-valid scalar-encoding-valid", _INTEGER_ONLY + r"|T(ROW|COL)(ARG...|EXPANDEXPDIF)",
         "every pattern is valid in the types that it accepts"),
    _Row("type-accepted", r"TCVT|TLOAD", "it accepts every type"),
    _Row("divisor-nonzero", r"(?!.*(DIV|REM)).*", "it does not divide"),
    _Row("mask-is-predicate", r"MGATHER|MSCATTER", "it has no mask"),
    _Row("source-layout", r"MGATHER|MGATHER_CAS", "its sources may have any layout"),
    _Row("no-shared-binding", r"TLOAD|TSTORE|TMOV", "a B.IOS selects its Shared form"),
    _Row("cube-selector-assigned", r"[MG].*|TLOAD|TSTORE|TMOV|TPREFETCH|TMATMUL.*|" + _MEMORY_SELECTOR,
         "its selector is also that of a memory operation"),
    _Row("cube-conversion-in-transfer", rf"(?![MG]|TMOV|TPREFETCH|TMATMUL|{_MEMORY_SELECTOR}$).*",
         "a CUBE conversion selects its CUBE form, or breaks cube-selector-assigned first"),
    _Row("shared-not-converted", r"TLOAD|TSTORE", "a CUBE conversion selects its CUBE form"),
    _Row("partial-store-not-cube lb0-given dimensions-nonzero", r"TLOAD", "each form of a load has a rule of its own"),
    _Row("destination-suits-layout", r"TIMG2COL", "it takes no layout from B.DATR"),
    _Row("attributes-apply", r"TPART.*", "it refuses any B.DATR"),
    _Row("result-has-accumulator-capacity accumulator-not-result-hand accumulator-layout", r"(?!.*_ACC).*",
         "it has no accumulator"),
    _Row("vector-product-local vector-product-one-row", r"TMATMUL.*", "it is no matrix-vector product"),
    _Row(_SHARED_INPUT, r"TGEMV.*", "it refuses any Shared tile first"),
    _Row("input-classes-agree", r".*_MX.*", "it accepts only floating types"),
    _Row("destination-holds-region", r"TCOL(ARG...|SUM|PROD|MAX|MIN)|TGEMV.*|TCI|TCMPS?|TMRGSORT|GMOV",
         "a destination with whole rows always holds its region"),
    _Row("destination-keeps-shape move-keeps-region move-keeps-layout", r"GMOV",
         "the destination is made like the source"),
    _Row("source-fits-capacity shared-source-fits-capacity cube-source-cells", r".*",
         "neither an instruction nor a vector can make a tile whose shape disagrees with its capacity"),
    _Row("cube-selector-assigned", r".*", "only the ASL decodes the selector again, and the contracts do not (E4)"),
    _Row("final-iot-last", r"TPREFETCH", "any B.IOT breaks the count of its tiles first"),
]
_NEVER_ALONE = [
    _Row("in-system-bundle request-assigned request-goes-inward", r"ACR[CE]|(C\.)?EBREAK"),
    _Row("cube-conversion-in-transfer", _MEMORY_SELECTOR),
    _Row("source-indexable", r"(?!MGATHER$|T(CONCAT|CVT|EXTRACT|FILLPAD|GATHER|SCATTER|STORE|TRANS)).*"),
    _Row("destination-whole-rows destination-holds-region destination-suits-layout", r".*"),
    _Row("source-type source-columns", r"T[A-Z]+S|T(ROW|COL)EXPAND|GMOV"),
    _Row("source-count", r"T(ROW|COL)EXPAND.+"),
    _Row("destination-count bindings-packed", r"TCI|TEXPANDS|TTRI"),
    _Row("dimensions-nonzero columns-hold-region columns-power-of-two", r"M.*|TGEMV.*|TMATMUL.*|TCI|TTRI|TPART.*"),
    _Row("destination-keeps-type move-keeps-capacity", r"GMOV"),
    _Row("no-spare-gpr no-gpr-destination", r"TCMP|TCVT|TFMA|TSEL|T(ROW|COL|PART).*"),
    _Row("shared-dimensions-fit shared-destination-fits shared-move-keeps-capacity", r"TMOV|TMATMUL.*"),
    _Row("shared-input-count accumulator-layout result-layout ios-size-marks-destination", r"TMATMUL.*|TGEMV.*|TLOAD"),
    _Row("cube-holds-type cube-transfer-dimensions", r"TSTORE"),
    _Row("shared-move-no-local-destination iot-within-limit copy-does-not-wrap merge-within-limit", r".*"),
    _Row("one-copy-at-a-time one-frame-command-at-a-time", r".*"),
]
"""Breaking one of these brings a later rule down with it, in the usual ways to do so."""
# fmt: on


def _row_for(rows: list[_Row], instruction: str, rule: Rule) -> _Row | None:
    fitting = (row for row in rows if rule.id in row.rules.split() and re.fullmatch(row.instructions, instruction))
    return next(fitting, None)


def why_unbreakable(instruction: str, rule: Rule) -> str | None:
    row = _row_for(_NEVER, instruction, rule)
    return row.reason if row else None


def breaks_with_another(instruction: str, rule: Rule) -> bool:
    return _row_for(_NEVER_ALONE, instruction, rule) is not None
