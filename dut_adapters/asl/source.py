"""The copy of the specification that is run: corrected, open to the driver, and quicker to interpret."""

import hashlib
import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from avs.dut_adapters.asl.speed import quicken
from avs.dut_adapters.device import DeviceUnavailableError
from avs.model.spec import SPEC_VERSION
from avs.model.tile.storage import FeatureMap

_KNOWN_DIGEST = "5c962343691f5b34"
_DECLARATION = r"(?m)^(?=(?:[a-z]+ )*(?:func|type|constant|config|var) \w)"
_NAME = r"(?:[a-z]+ )*?(func|type|constant|config|var) (\w+)"


class _Patch(NamedTuple):
    declaration: str
    pattern: str
    replacement: str


_PATCHES = (
    # E1, E2, E3, E12 and E23.
    _Patch("ExecuteScalarInstruction", r"\nbegin\n", r"\g<0>if _BundleActive then EnterBundleBody(); end;\n"),
    _Patch(
        "SelectedBundleTileDataAttributesLegal",
        r"explicit_data_type = if ",
        r"\g<0>_BundleDataAttributes.data_type != DTYPE_NONE && ",
    ),
    _Patch("PTO_FRAME_SP_INDEX", r"= 2;", "= 1;"),
    _Patch(
        "ExecuteBundleTMATMULOperation",
        r"\nbegin\n",
        r"\g<0>if _BundleDataAttributes.data_type == DTYPE_NONE then"
        r" _BundleDataAttributes.data_type = _BundleOperation.data_type; end;\n",
    ),
    _Patch("TileOperandsLegal_TIMG2COL", r"(\s*\|\|\s*\w+\.location != \w+){2}", ""),
    # Each case has its own memory size, and stores are reported since reading all of memory back is slow.
    _Patch("DataAccessPermitted", r"> PTO_MODEL_MEMORY_BYTES", "> AvsMemoryBytes"),
    _Patch("WriteMemoryByte", r"\nend;", r'\nprintln "store ", address, " ", value;\g<0>'),
    # So are writes to the banks of system registers, and to any PE's GPRs.
    *(
        _Patch(name, r"_ExtendedSystemRegisters\[\[([^;\]]*)\]\] =([^;]*);", r"AvsWriteBanked(\1,\2);")
        for name in ("PTOv0WriteContextRegister", "RaiseServiceRequest", "WriteSystemRegisterAddress")
    ),
    _Patch("WritePEGPR", r"= value;", r'\g<0> println "own ", pe, " ", index, " ", value;'),
    # It multiplies by 64 shifts and sums, which is most of the time that a matrix product takes.
    _Patch("MultiplyWord", r"(?s)\nbegin\n.*", r"\nbegin return (UInt(left) * UInt(right))[63:0]; end;\n"),
    # It counts up to the number, so a transfer takes the square of its length.
    _Patch("NaturalToWord", r"(?s)\nbegin\n.*", r"\nbegin return value[63:0]; end;\n"),
    # Each lane offers its turn to every later one, by an ARBITRARY that ASLRef always makes FALSE.
    *(
        _Patch(name, r"(for candidate_position = position to) lane_count - 1", r"\1 position")
        for name in ("CommitScatterLanes", "MGATHER_CAS")
    ),
    # For each element of a CUBE tile it asserts the whole descriptor again, and works out one of its fields.
    _Patch("TileStorageIndex", r"(?s)assert .*;(?=\s*return)", r"if row + column == 0 then \g<0> end;"),
    _Patch("TileCubePayloadIndex", r"TileCubeKRepeat\([^;]*", "tile.cube_k_repeat"),
    # The interpreter starts with zeros, and would spend most of a minute on writing them again.
    _Patch("ResetProfileState", r"_ExtendedSystemRegisters\[\[index\]\] = [^;]*;", ""),
)


class Specification(NamedTuple):
    version: str
    text: str
    """With the driver. It lacks `main`, and the size of its memory."""


def prepare(path: Path) -> Specification:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise DeviceUnavailableError(f"cannot read the specification {path}: {error}") from None
    text = "".join(line + "\n" for line in text.splitlines() if line.strip() and not line.lstrip().startswith("//"))
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    declarations = _declarations(text)
    for name, pattern, replacement in _PATCHES:
        declarations[name], count = re.subn(pattern, replacement, declarations.get(name, ""))
        if count != 1:
            raise DeviceUnavailableError(
                f"{path} is not an assembled pto-spec {SPEC_VERSION}: the adapter's patch to {name} does not fit it"
            )
    driver = files(__package__).joinpath("driver.asl").read_text(encoding="utf-8") + _feature_map_printer()
    used = _reachable(declarations, driver + "ResetProfileState ConfigureTileFeatureMapDescriptor")
    del used["PTO_MODEL_MEMORY_BYTES"]
    variables = [name for name, declaration in used.items() if declaration.startswith("var ")]
    text = quicken([*used.values(), driver]) + _snapshot([*variables, "AvsRetired"])
    return Specification(SPEC_VERSION if digest == _KNOWN_DIGEST else f"unknown, with digest {digest}", text)


def _declarations(text: str) -> dict[str, str]:
    """The text of each top-level name, with its overloads and its implementation."""
    declarations: dict[str, str] = {}
    for piece in re.split(_DECLARATION, text):
        if named := re.match(_NAME, piece):
            declarations[named[2]] = declarations.get(named[2], "") + piece
    return declarations


def _reachable(declarations: dict[str, str], root: str) -> dict[str, str]:
    """What the root can come to use; most functions serve only the specification's own tests."""
    unused = {name for name, text in declarations.items() if not text.startswith("type ")}
    pending = [root, *(text for name, text in declarations.items() if name not in unused)]
    while pending:
        found = unused.intersection(re.findall(r"\w+", pending.pop()))
        unused -= found
        pending += [declarations[name] for name in found]
    return {name: text for name, text in declarations.items() if name not in unused}


def _snapshot(variables: Iterable[str]) -> str:
    """Functions that save and restore every variable. The interpreter shares values, so they cost next to nothing."""
    twins = {name: f"AvsSaved{name}" for name in variables}
    return "\n".join(
        [
            *(f"var {twin} = {name};" for name, twin in twins.items()),
            "func AvsSave() begin",
            *(f"{twin} = {name};" for name, twin in twins.items()),
            "end;\nfunc AvsRestore() begin",
            *(f"{name} = {twin};" for name, twin in twins.items()),
            "end;\n",
        ]
    )


def _feature_map_printer() -> str:
    fields = "".join(f', " ", _TileFeatureMapDescriptors[[number]].{field}' for field in FeatureMap._fields)
    return f'func AvsPrintFeatureMap(number: TileIndex) begin println "map ", number{fields}; end;\n'
