"""The keys of a vector file. Values are still text here; their types depend on where they stand."""

from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from avs.case import Tag
from avs.model import TileNaming
from avs.model.registers import GPR_NUMBERS, QUEUE_DEPTH
from avs.model.spec import SPEC_VERSION

FORMAT = 1
DEFAULT_TPC = 0x100
ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,149}$"
REGISTER_KEYS = {name: number for name, number in GPR_NUMBERS.items() if number}


def _doc(description: str, **limits: Any) -> Meta:
    return Meta(description=description, **limits)


Pair = Annotated[list[str], _doc("[rows, columns]", min_length=2, max_length=2)]
Queue = Annotated[list[str], _doc("The available entries, newest first.", max_length=QUEUE_DEPTH)]


class TileText(Struct, forbid_unknown_fields=True):
    """A tile register."""

    dtype: Annotated[str, _doc("FP32, S8 and so on, or PRED.")]
    rows: Annotated[list[str | list[str]] | str, _doc("Values or 0x bit patterns; _ is undefined.")] = ""
    cycle: Annotated[list[str] | str, _doc("Elements that repeat, row after row, over the valid region.")] = ""
    step: Annotated[str, _doc("What is added to the integers of a cycle each time that it repeats.")] = ""
    repeat: Annotated[
        bool, _doc("Whether the rows are a block that repeats, across and down, over the valid region.")
    ] = False
    pad: Annotated[str, _doc("Every element that is not written.")] = "_"
    shape: Pair | UnsetType = UNSET
    valid: Pair | UnsetType = UNSET
    capacity: Annotated[str, _doc("Bytes per PE.")] = ""
    layout: str = "RowMajor"
    pe_mask: str = "1111"
    feature_map: dict[str, str] | UnsetType = UNSET
    initialized: Annotated[str, _doc("Shared tiles only: the PEs that have written their part.")] = ""
    published: Annotated[bool | UnsetType, _doc("Shared tiles only.")] = UNSET
    ulps: Annotated[str, _doc("Under expect only: the tolerance, in representable values.")] = ""


if TYPE_CHECKING:

    class _Registers(Struct, forbid_unknown_fields=True): ...
else:
    _Registers = msgspec.defstruct(
        "_Registers",
        [(name, str | UnsetType, UNSET) for name in REGISTER_KEYS],
        forbid_unknown_fields=True,
        omit_defaults=True,
        gc=False,
    )


class PeText(_Registers):
    """What a PE holds of its own. Its first fields are `REGISTER_KEYS`."""

    tiles: Annotated[
        dict[str, TileText | str], _doc("Its copies, where their elements differ from the first PE's.")
    ] = {}


class StateText(_Registers):
    """Part of a state. Its first fields are `REGISTER_KEYS`."""

    tpc: str | UnsetType = UNSET
    core_state: str | UnsetType = UNSET
    flags: Annotated[
        list[str] | str | UnsetType, _doc("The numeric flags that are set, or none; inexact? is left open.")
    ] = UNSET
    ring: str | UnsetType = UNSET
    rounding: Annotated[str | UnsetType, _doc("The scalar rounding mode: RNE, RDN, RUP or RTZ.")] = UNSET
    t: Queue | str | UnsetType = UNSET
    u: Queue | str | UnsetType = UNSET
    tiles: Annotated[dict[str, TileText | str], _doc("By name, T#1 to N#16 and S0 to S255; none is unallocated.")] = {}
    memory: Annotated[dict[str, str], _doc("Start address to hex bytes; (00 ff)*8 repeats.")] = {}
    system_registers: Annotated[dict[str, str], _doc("By name, such as THREAD_PTR or EVBASE_ACR0.")] = {}
    reservation: Annotated[str | UnsetType, _doc("An address in the line that is reserved, or none.")] = UNSET
    pes: Annotated[
        dict[str, PeText], _doc("By PE, 1 to 3. The other keys are for the first PE, and these if silent.")
    ] = {}


class GivenText(StateText):
    """The state before the program. What is not named has its reset value, but TPC is 0x100."""

    memory_size: str | UnsetType = UNSET
    tile_capacity: str | UnsetType = UNSET
    handled_traps: Annotated[str | UnsetType, _doc("How many faults the program goes on after.")] = UNSET


class ExpectText(StateText):
    """What the program changes. All else must stay as it was, and TPC must have advanced."""

    fault: Annotated[str | list[str] | None, _doc("The fault's code, or each code that is allowed.")] = None
    retired: Annotated[str | list[str], _doc("Words completed before the fault; by default all but the last.")] = ""
    address: Annotated[str, _doc("The fault's address; by default that of the word that faults.")] = ""


class GroupText(Struct, forbid_unknown_fields=True, kw_only=True):
    """What the cases below inherit."""

    rule: Annotated[str, _doc("The rule of the specification that is checked.")] = ""
    breaks: Annotated[str, _doc("The ID of the legality rule behind the expected fault.")] = ""
    tags: list[Tag] = []
    tile_naming: Annotated[TileNaming | None, _doc("The naming that the cases are written in.")] = None
    given: GivenText | None = None
    run: Annotated[str | list[str], _doc("Assembly, or raw 0x words.")] = ""
    expect: Annotated[ExpectText | list[ExpectText] | UnsetType, _doc("The outcome, or each allowed one.")] = UNSET
    cases: "list[CaseText] | None" = None


class CaseText(GroupText, kw_only=True):
    """A case; or, with `cases`, a group of them."""

    name: str = ""


class VectorText(GroupText, kw_only=True):
    """A PTO AVS vector."""

    id: Annotated[str, _doc("Unique in a run.", pattern=ID_PATTERN)]
    summary: str = ""
    instruction: Annotated[str, _doc("The mnemonic that the vector is about.")] = ""
    origin: Annotated[str, _doc("Where the expectations come from.")] = ""
    first: Annotated[str, _doc("The first release that the cases hold in, whose encodings they use.")] = msgspec.field(
        default=SPEC_VERSION, name="from"
    )
    until: Annotated[str, _doc("The last release that they hold in.")] = ""
    format: Annotated[int, _doc("The version of this format.", ge=1, le=FORMAT)] = FORMAT
    define: Annotated[Any, _doc("A place for YAML anchors; not read otherwise.")] = None


def json_schema() -> dict[str, Any]:
    """The schema for editors."""
    schema: dict[str, Any] = _as_editors_read(msgspec.json.schema(VectorText))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_editors_read(node: Any) -> Any:
    """An editor's YAML parser types `0x10` and `true` itself, where the loader sees text."""
    if isinstance(node, list):
        return [_as_editors_read(item) for item in node]
    if not isinstance(node, dict):
        return node
    widened = {"type": ["string", "number", "boolean"]} if node.get("type") == "string" else {}
    return {key: _as_editors_read(value) for key, value in node.items()} | widened
