"""The legality rules: everything that must hold for an instruction to run without a fault."""

from enum import Enum, unique
from typing import Self

from avs.model.fault_code import FaultCode

_CONTROL = FaultCode.BUNDLE_CONTROL
_STATE_CHECK = FaultCode.EXECUTION_STATE_CHECK
_ILLEGAL = FaultCode.ILLEGAL_INSTRUCTION
_ALLOCATION = FaultCode.TILE_ALLOCATION
_LEGALITY = FaultCode.TILE_LEGALITY


@unique
class Rule(Enum):
    """A rule's `id` is stable, its `sentence` says what must hold, and its `code` is the usual fault for a breach.

    `serves` is the ID of the upstream requirement that states the rule or, where none does, of the ASL unit that makes
    the check. Where upstream repeats a rule for several instructions, it is the ID for one of them.
    """

    def __init__(self, code: FaultCode, sentence: str, serves: str) -> None:
        self.id = self.name.lower().replace("_", "-")
        self.code = code
        self.sentence = sentence
        self.serves = serves

    def __str__(self) -> str:
        return self.id

    @classmethod
    def named(cls, rule_id: str) -> Self:
        """The rule with an ID such as `source-allocated`."""
        rule = cls.__members__.get(rule_id.upper().replace("-", "_"))
        if rule is None or rule.id != rule_id:
            raise ValueError(f"no rule has the ID {rule_id!r}")
        return rule

    # The formatter would give each rule five lines.
    # fmt: off

    # Decoding
    FETCH_ALIGNED = (FaultCode.INSTRUCTION_PC, "an instruction is fetched from an even address",
        "PTO-ARCH-STATE-PROGRAM-COUNTER")
    FETCH_IN_MEMORY = (FaultCode.INSTRUCTION_PAGE, "an instruction is fetched from within memory",
        "PTO-ARCH-MEMORY-MODEL-ADDRESS-SPACE")
    WORD_DECODES = (_ILLEGAL, "the word encodes an instruction",
        "PTO-SCALAR-MODEL-DISPATCH-TOP-LEVEL")
    FIELD_NOT_RESERVED = (_ILLEGAL, "no field holds a reserved code",
        "PTO-SCALAR-MODEL-DISPATCH-TOP-LEVEL")
    QUEUE_SOURCE_AVAILABLE = (_ILLEGAL, "a queue source is available",
        "PTO-SCALAR-MODEL-TYPES-OPERANDS")
    COMMAND_EXECUTABLE = (_ILLEGAL, "the command is one that PTO executes",
        "PTO-BLOCK-XB-RESERVED-001")
    SELECTOR_ASSIGNED = (_ILLEGAL, "a tile bundle's selector names an operation",
        "PTO-BLOCK-MODEL-DISPATCH-DESCRIPTOR-LEGALITY")

    # Memory
    ACCESS_ALIGNED = (FaultCode.DATA_ALIGNMENT, "an access is aligned to its size",
        "PTO-SCALAR-MODEL-AGU-MEMORY")
    ACCESS_IN_MEMORY = (FaultCode.DATA_PAGE, "an access is within the ring's memory",
        "PTO-SCALAR-MODEL-AGU-MEMORY")
    COPY_DOES_NOT_WRAP = (_ILLEGAL, "neither range of MCOPY reaches the end of the address space",
        "PTO-MCOPY-RESTART-001")
    COPY_RANGES_DISJOINT = (_ILLEGAL, "the two ranges of MCOPY do not overlap",
        "PTO-MCOPY-RESTART-001")
    ONE_COPY_AT_A_TIME = (_ILLEGAL, "an interrupted copy ends before another starts",
        "PTO-BLOCK-MODEL-COMMIT-EFFECTS")
    FILL_WITHIN_LIMIT = (_ILLEGAL, "MSET fills 63 bytes at most, or from 0.59.0 any range that does not wrap",
        "PTO-BLOCK-MSET-FILL-001")
    FRAME_HOLDS_REGISTERS = (_ILLEGAL, "a frame has a slot for each register",
        "PTO-BLOCK-MODEL-LIFECYCLE-LIFETIME")
    ONE_FRAME_COMMAND_AT_A_TIME = (_ILLEGAL, "an interrupted frame command ends before another starts",
        "PTO-BLOCK-MODEL-LIFECYCLE-LIFETIME")
    QUEUE_SUSPENDED_OR_RESUMED = (_ILLEGAL, "a queue is not both suspended and resumed",
        "PTO-HL-QMT-GQM-001")

    # Bundles and control flow
    ACRC_ENDS_BUNDLE = (_CONTROL, "only the bundle's end follows ACRC",
        "PTO-BLOCK-MODEL-DISPATCH-TOP-LEVEL")
    HEADER_IN_BUNDLE = (_CONTROL, "a header command is inside a bundle",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    HEADER_BEFORE_BODY = (_CONTROL, "a header command comes before the bundle's body",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    INSTRUCTION_IN_BUNDLE = (_CONTROL, "the instruction is inside a bundle",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    IN_SYSTEM_BUNDLE = (_CONTROL, "a system instruction is in a system bundle",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    SYNC_FOLLOWS_START = (_CONTROL, "SYNC.CORE comes straight after a BSTART.SYS of 32 bits",
        "PTO-SYNC-CORE-DECISION-BINDING-001")
    BUNDLE_HAS_TARGET = (_CONTROL, "only a standard or a floating bundle has a target",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    TARGET_EVEN = (FaultCode.INSTRUCTION_PC, "control goes to an even address",
        "PTO-BLOCK-MODEL-DISPATCH-START")
    BUNDLE_OPEN = (_CONTROL, "a bundle is open when one is to be committed",
        "PTO-BLOCK-MODEL-COMMIT-VALIDATION")
    SUCCESSOR_EVEN = (FaultCode.INSTRUCTION_PC, "a bundle ends at even addresses",
        "PTO-BLOCK-MODEL-COMMIT-VALIDATION")
    REDUCTION_APPLIES = (_CONTROL, "only an element or a memory tile bundle asks for dimension reduction",
        "PTO-B-CATR-CONTROL-001")
    NO_POST_COMMIT_TRAP = (FaultCode.BUNDLE_POST_COMMIT, "the bundle asks for no trap once committed",
        "PTO-B-CATR-CONTROL-001")
    BUNDLE_CONDITIONAL = (_CONTROL, "a condition is for a conditional bundle",
        "PTO-SETC-EQ-CONDITIONAL-SETTER-001")
    CONDITION_SET_ONCE = (_CONTROL, "a bundle's condition is set only once",
        "PTO-SETC-EQ-CONDITIONAL-SETTER-001")
    TARGET_SET_ONCE = (_CONTROL, "a bundle has one C.SETC.TGT at most",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")

    # Header commands
    ONE_CATR = (_CONTROL, "a bundle has one B.CATR at most",
        "PTO-B-CATR-CONTROL-001")
    ONE_DATR = (_CONTROL, "a bundle has one B.DATR at most",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    DIMENSION_SET_ONCE = (_CONTROL, "a dimension is written once",
        "PTO-B-DIM-WRITE-001")
    ONE_HINT = (_CONTROL, "a bundle has one B.HINT at most",
        "PTO-B-HINT-LIFECYCLE-001")
    IOT_MASKS_AGREE = (_LEGALITY, "a binding has the PE mask of every earlier B.IOT",
        "PTO-B-IOT-STREAM-001")
    NO_IOT_AFTER_LAST = (_CONTROL, "no B.IOT follows the one marked last",
        "PTO-B-IOT-STREAM-001")
    SHARED_MOVE_NO_LOCAL_DESTINATION = (_LEGALITY, "a move to a Shared tile has no local destination",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    IOT_WITHIN_LIMIT = (_LEGALITY, "a bundle has sixteen B.IOT at most",
        "PTO-BLOCK-MODEL-OPERANDS-TILE-BINDINGS")
    IOS_MASKS_AGREE = (_LEGALITY, "every B.IOS has the same PE mask",
        "PTO-BLOCK-MODEL-OPERANDS-SHARED-BINDINGS")
    SHARED_BOUND_ONCE = (_CONTROL, "a Shared tile is bound once",
        "PTO-BLOCK-MODEL-OPERANDS-SHARED-BINDINGS")
    IOS_WITHIN_LIMIT = (_CONTROL, "a bundle has four B.IOS at most",
        "PTO-BLOCK-MODEL-OPERANDS-SHARED-BINDINGS")
    ONE_IOR = (_CONTROL, "a bundle has one B.IOR at most",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    FPATR_IN_MATRIX_BUNDLE = (_CONTROL, "only a matrix bundle has a B.FPATR",
        "PTO-BLOCK-MODEL-DISPATCH-COMMANDS")
    ONE_FPATR = (_CONTROL, "a bundle has one B.FPATR at most",
        "PTO-B-FPATR-MATRIX-POSTPROCESS-001")
    FPATR_BEFORE_BINDINGS = (_CONTROL, "B.FPATR comes before every binding",
        "PTO-B-FPATR-MATRIX-POSTPROCESS-001")
    ROW_MAX_INIT_ENABLED = (_LEGALITY, "RowMaxInit comes with RowMaxEn",
        "PTO-BLOCK-B-FPATR")
    GROUP_MAX_HAS_WIDTH = (_LEGALITY, "GroupMaxEn and a group width come together",
        "PTO-BLOCK-B-FPATR")
    MAX_ABS_HAS_MAXIMUM = (_LEGALITY, "MaxAbsEn comes with a maximum",
        "PTO-BLOCK-B-FPATR")

    # System instructions and registers
    REQUEST_ASSIGNED = (_ILLEGAL, "the request type of ACRC or ACRE is an assigned one",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    REQUEST_GOES_INWARD = (_ILLEGAL, "a request goes to a more privileged ring",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    NO_SERVICE_REQUEST = (FaultCode.SERVICE_REQUEST, "no service is asked for, as every legal ACRC does",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    ASSERTION_HOLDS = (FaultCode.ASSERT, "an asserted value is not zero",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    NO_BREAKPOINT = (FaultCode.SOFTWARE_BREAKPOINT, "no breakpoint is reached, as it is at every EBREAK",
        "PTO-C-EBREAK-CAUSE-001")
    TLB_FROM_RING_0 = (_ILLEGAL, "only ring 0 maintains the TLB",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    ASID_FITS = (_ILLEGAL, "an address space has a 16-bit number",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    ADDRESS_CANONICAL = (FaultCode.DATA_PAGE, "a virtual address is sign-extended from 48 bits",
        "PTO-SCALAR-MODEL-SYS-SEMANTICS")
    LOCAL_REGISTER_ASSIGNED = (_CONTROL, "the identifier of LSRGET names a register of the bundle",
        "PTO-LSRGET-BARG-001")
    SYSTEM_REGISTER_EXISTS = (_ILLEGAL, "the system register exists",
        "PTO-SCALAR-MODEL-SYS-REGISTERS")
    BANK_FROM_RING_0 = (_ILLEGAL, "only ring 0 reaches the banked system registers",
        "PTO-SCALAR-MODEL-SYS-REGISTERS")
    SYSTEM_REGISTER_READABLE = (_ILLEGAL, "the system register can be read",
        "PTO-SCALAR-MODEL-SYS-REGISTERS")
    SYSTEM_REGISTER_WRITABLE = (_ILLEGAL, "the system register can be written",
        "PTO-SCALAR-MODEL-SYS-REGISTERS")

    # Return from a trap
    CONTEXT_SAVED = (_STATE_CHECK, "a ring that returns has taken a trap and not yet returned from it",
        "PTO-ARCH-PROFILE-TRAP-CONTEXT-RECOVERY")
    CONTEXT_VALID = (_STATE_CHECK, "EBARG0 is marked valid",
        "PTO-ARCH-PROFILE-TRAP-CONTEXT-RECOVERY")
    CONTEXT_RESERVED_ZERO = (_STATE_CHECK, "the reserved bits of EBARG0 are zero",
        "PTO-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING")
    CONTEXT_KIND_ASSIGNED = (_STATE_CHECK, "EBARG0 names a kind of bundle",
        "PTO-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING")
    CONTEXT_TRANSFER_ASSIGNED = (_STATE_CHECK, "EBARG0 names a transfer",
        "PTO-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING")
    CONTEXT_BODY_OPEN = (_STATE_CHECK, "only an open bundle is in its body",
        "PTO-BLOCK-MODEL-SCHEMA-PROFILE-ENCODING")
    CONTEXT_RINGS_AGREE = (_STATE_CHECK, "EBARG0 and ECSTATE name one ring",
        "PTO-ARCH-PROFILE-TRAP-CONTEXT-RECOVERY")
    CONTEXT_BPC_EVEN = (_STATE_CHECK, "the saved bundle address is even",
        "PTO-ARCH-PROFILE-TRAP-CONTEXT-RECOVERY")
    CONTEXT_TPC_EVEN = (_STATE_CHECK, "the saved TPC is even",
        "PTO-ARCH-PROFILE-TRAP-CONTEXT-RECOVERY")

    # Tile operations: what the bundle binds
    NO_SHARED_BINDING = (_LEGALITY, "the operation binds no Shared tile",
        "PTO-BLOCK-MODEL-DISPATCH-TILE-EXECUTION")
    CUBE_SELECTOR_ASSIGNED = (_ILLEGAL, "with a CUBE layout, the selector is a memory operation's",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-LAYOUT-CONVERSION")
    CUBE_CONVERSION_IN_TRANSFER = (_LEGALITY, "only a load or a store converts a CUBE layout",
        "PTO-CUBE-CELL-TRANSPORT-001")
    SOURCE_COUNT = (_CONTROL, "as many sources are bound as the operation reads",
        "PTO-BLOCK-MODEL-DISPATCH-DESCRIPTOR-LEGALITY")
    DESTINATION_COUNT = (_CONTROL, "as many destinations are bound as the operation writes",
        "PTO-BLOCK-MODEL-DISPATCH-DESCRIPTOR-LEGALITY")
    FINAL_IOT_LAST = (_CONTROL, "the final B.IOT is marked last",
        "PTO-B-IOT-STREAM-001")
    NO_SPARE_GPR = (_CONTROL, "B.IOR names no GPR that is not read",
        "PTO-BLOCK-MODEL-DISPATCH-SCALAR-SCHEMA")
    NO_GPR_DESTINATION = (_CONTROL, "B.IOR names no destination",
        "PTO-BLOCK-MODEL-DISPATCH-SCALAR-SCHEMA")
    ATTRIBUTES_APPLY = (_LEGALITY, "every B.DATR field that is set applies",
        "PTO-B-DATR-FIELDS-001")

    # Tile operations: sources and destinations
    SOURCE_DEFINED = (_LEGALITY, "every valid element of a source is defined",
        "PTO-TADD-CONTRACT-001")
    SOURCE_ALLOCATED = (_LEGALITY, "a source tile is allocated",
        "PTO-TILE-MODEL-LEGALITY-DESCRIPTOR-SHAPE")
    SOURCE_FITS_CAPACITY = (_LEGALITY, "a source's shape agrees with its capacity",
        "PTO-TILE-MODEL-LEGALITY-DESCRIPTOR-SHAPE")
    SOURCE_INDEXABLE = (_LEGALITY, "a source's layout can be indexed by row and column",
        "PTO-TILE-MODEL-LEGALITY-DESCRIPTOR-SHAPE")
    LB0_GIVEN = (_LEGALITY, "LB0 is given",
        "PTO-TADD-CONTRACT-001")
    DIMENSIONS_NONZERO = (_LEGALITY, "no dimension is zero",
        "PTO-BLOCK-MODEL-DISPATCH-TILE-SCHEMA")
    DESTINATION_WHOLE_ROWS = (_ALLOCATION, "a destination's capacity holds whole rows of its columns",
        "PTO-BLOCK-MODEL-DISPATCH-DESTINATION-SHAPE")
    DESTINATION_HOLDS_REGION = (_ALLOCATION, "a destination holds its valid region",
        "PTO-BLOCK-MODEL-DISPATCH-DESTINATION-SHAPE")
    HAND_HAS_FREE_REGISTER = (_ALLOCATION, "a destination's hand has a free register",
        "PTO-BLOCK-MODEL-DISPATCH-DESTINATION-SHAPE")
    CORE_HAS_CAPACITY = (_ALLOCATION, "the core has the tile capacity for the destinations",
        "PTO-BLOCK-MODEL-DISPATCH-DESTINATION-SHAPE")
    BINDINGS_PACKED = (_LEGALITY, "the operands fill as few B.IOT as they can, the destination in the last",
        "PTO-BLOCK-MODEL-DISPATCH-TILE-SCHEMA")
    NO_IOR = (_LEGALITY, "the bundle has no B.IOR, not even an empty one",
        "PTO-TROWEXPAND-CONTRACT-001")
    NO_DIMENSIONS = (_LEGALITY, "the bundle gives no dimension",
        "PTO-BLOCK-MODEL-DISPATCH-HISTOGRAM-SCHEMA")
    COLUMNS_HOLD_REGION = (_LEGALITY, "the physical columns hold the valid ones",
        "PTO-BLOCK-MODEL-DISPATCH-GENERATION-SCHEMA")
    TYPE_ACCEPTED = (_LEGALITY, "the operation accepts the data type",
        "PTO-TADD-CONTRACT-001")
    DESTINATION_SUITS_LAYOUT = (_LEGALITY, "the destination's shape suits its layout",
        "PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS")
    SOURCE_ROW_MAJOR = (_LEGALITY, "a source is row-major",
        "PTO-TADD-CONTRACT-001")
    SOURCE_TYPE = (_LEGALITY, "a source has the bundle's data type",
        "PTO-BLOCK-MODEL-DISPATCH-COMPARISON-SCHEMA")
    SOURCE_REGION = (_LEGALITY, "a source has the valid region that the dimensions give",
        "PTO-TROWSUM-CONTRACT-001")
    SOURCE_COLUMNS = (_LEGALITY, "a source has the physical columns that the dimensions give",
        "PTO-TROWSUM-CONTRACT-001")
    SOURCE_HAS_DESTINATION_REGION = (_LEGALITY, "a source has the destination's valid region",
        "PTO-TADD-CONTRACT-001")
    MASK_IS_PREDICATE = (_LEGALITY, "a mask is a packed predicate",
        "PTO-TSEL-CONTRACT-001")
    PREDICATE_REGION = (_LEGALITY, "a predicate has its data's valid region",
        "PTO-BLOCK-MODEL-DISPATCH-COMPARISON-SCHEMA")
    PREDICATE_SHAPE = (_LEGALITY, "a predicate has its data's physical shape",
        "PTO-BLOCK-MODEL-DISPATCH-COMPARISON-SCHEMA")
    PREDICATE_LAYOUT = (_LEGALITY, "a predicate has its data's layout",
        "PTO-BLOCK-MODEL-DISPATCH-COMPARISON-SCHEMA")
    SOURCE_NOT_EMPTY = (_LEGALITY, "a source's valid region is not empty",
        "PTO-BLOCK-MODEL-DISPATCH-PARTIAL-SCHEMA")
    SOURCE_ROWS_AGREE = (_LEGALITY, "the sources have the same physical rows",
        "PTO-TSEL-CONTRACT-001")
    DESTINATION_KEEPS_TYPE = (_LEGALITY, "the destination has its source's data type",
        "PTO-TADD-CONTRACT-001")
    DESTINATION_KEEPS_SHAPE = (_LEGALITY, "the destination has its source's physical shape",
        "PTO-TADD-CONTRACT-001")
    SOURCE_ENCODINGS_VALID = (_LEGALITY, "every valid element of a source is a valid encoding",
        "PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS")
    SCALAR_ENCODING_VALID = (_LEGALITY, "the scalar is a valid encoding",
        "PTO-TILE-MODEL-LEGALITY-OPERAND-SCHEMA")
    DIRECTION_BOOLEAN = (_LEGALITY, "a GPR that chooses a direction holds 0 or 1",
        "PTO-BLOCK-MODEL-DISPATCH-SCALAR-SCHEMA")
    DIVISOR_NONZERO = (_LEGALITY, "no integer divisor is zero",
        "PTO-TDIV-CONTRACT-001")

    # Conversion and quantisation
    E8M0_SOURCE_TYPE = (_LEGALITY, "E8M0 can be made from the source's type",
        "PTO-TCVT-E8M0-PROFILE-001")
    CANONICALIZE_CLEAR = (_LEGALITY, "Canonicalize is clear for a source outside the CUBE",
        "PTO-TCVT-CONTRACT-001")
    SOURCE_HAS_CONVERTED_LAYOUT = (_LEGALITY, "the source has the layout that B.DATR converts from",
        "PTO-BLOCK-MODEL-DISPATCH-TCVT-SCHEMA")
    DESTINATION_TYPE_NAMED = (_LEGALITY, "B.DATR names the destination's type",
        "PTO-BLOCK-MODEL-DISPATCH-QUANTIZATION-SCHEMA")
    DESTINATION_TYPE_ACCEPTED = (_LEGALITY, "the operation accepts the destination's type",
        "PTO-TQUANT-CONTRACT-001")
    MULTIPLIER_POSITIVE = (_LEGALITY, "a quantisation's multiplier is positive and finite",
        "PTO-TQUANT-CONTRACT-001")
    ZERO_POINT_IN_RANGE = (_LEGALITY, "a quantisation's zero point is a value of the integer type",
        "PTO-TQUANT-CONTRACT-001")

    # Expanding, generating and partial operations
    EXPANSION_RESULT_TYPE = (_LEGALITY, "an expansion's result has its sources' type, or FP32",
        "PTO-TROWEXPANDEXPDIF-CONTRACT-001")
    SEQUENCE_ONE_ROW = (_LEGALITY, "the sequence of TCI is one row",
        "PTO-TCI-CONTRACT-001")
    DIAGONAL_IN_RANGE = (_LEGALITY, "the diagonal of TTRI is within 65535 of the main one",
        "PTO-BLOCK-MODEL-DISPATCH-SCALAR-SCHEMA")
    NO_DATR = (_LEGALITY, "the bundle has no B.DATR, not even an empty one",
        "PTO-TPARTADD-CONTRACT-001")
    PARTIAL_ROWS_FIT = (_LEGALITY, "a partial source has no more valid rows than the result",
        "PTO-BLOCK-MODEL-DISPATCH-PARTIAL-SCHEMA")
    PARTIAL_COLUMNS_FIT = (_LEGALITY, "a partial source has no more valid columns than the result",
        "PTO-BLOCK-MODEL-DISPATCH-PARTIAL-SCHEMA")
    PARTIAL_SOURCE_COVERS = (_LEGALITY, "one source of a partial operation covers the result",
        "PTO-BLOCK-MODEL-DISPATCH-PARTIAL-SCHEMA")

    # Rearranging
    WINDOW_ROWS_FIT = (_LEGALITY, "the window's rows lie within the valid region",
        "PTO-TEXTRACT-CONTRACT-001")
    WINDOW_COLUMNS_FIT = (_LEGALITY, "the window's columns lie within the valid region",
        "PTO-TEXTRACT-CONTRACT-001")
    CONCAT_LEFT_ROWS = (_LEGALITY, "the left source of TCONCAT has the destination's valid rows",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    CONCAT_RIGHT_ROWS = (_LEGALITY, "the right source of TCONCAT has the destination's valid rows",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    CONCAT_COLUMNS = (_LEGALITY, "the valid columns of TCONCAT are those of both sources together",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    INSERT_KEEPS_REGION = (_LEGALITY, "the destination of TINSERT has the old tile's valid region",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    INSERT_KEEPS_LAYOUT = (_LEGALITY, "the destination of TINSERT has the old tile's layout",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    REGION_TRANSPOSED = (_LEGALITY, "the valid region of TTRANS is the source's, transposed",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    PADDED_SHAPE_HOLDS_SOURCE = (_LEGALITY, "the physical shape of TFILLPAD holds the source's",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    PADDED_REGION_HOLDS_SOURCE = (_LEGALITY, "the valid region of TFILLPAD holds the source's",
        "PTO-TILE-MODEL-LEGALITY-LAYOUT-REARRANGEMENT")
    FEATURE_MAP_GIVEN = (_LEGALITY, "the source of TIMG2COL has a feature map",
        "PTO-TIMG2COL-CONTRACT-001")
    FEATURE_MAP_ROW_MAJOR = (_LEGALITY, "the feature map is row-major",
        "PTO-TILE-MODEL-LEGALITY-IMAGE-TO-COLUMN")
    FEATURE_MAP_NOT_TRANSPOSED = (_LEGALITY, "the feature map is not transposed",
        "PTO-TILE-MODEL-STATE-FEATURE-MAP-DESCRIPTORS")
    FEATURE_MAP_DEPTH = (_LEGALITY, "only an NDC1HWC0 feature map has a depth",
        "PTO-TILE-MODEL-STATE-FEATURE-MAP-DESCRIPTORS")
    FEATURE_MAP_HOLDS_CHANNELS = (_LEGALITY, "the channel groups hold the logical channels",
        "PTO-TILE-MODEL-STATE-FEATURE-MAP-DESCRIPTORS")
    FEATURE_MAP_FITS = (_LEGALITY, "the tile holds its feature map",
        "PTO-TILE-MODEL-STATE-FEATURE-MAP-DESCRIPTORS")
    IMAGE_WINDOW_FITS = (_LEGALITY, "the window of TIMG2COL lies within the unfolded matrix",
        "PTO-TILE-MODEL-LEGALITY-IMAGE-TO-COLUMN")
    IMAGE_WINDOW_DEFINED = (_LEGALITY, "every element that the window of TIMG2COL refers to is defined",
        "PTO-TILE-MODEL-LEGALITY-IMAGE-TO-COLUMN")

    # Indexing, sorting and counting
    ROW_INDEX_TYPE = (_LEGALITY, "row indices are integers of 16 bits or more",
        "PTO-TGATHER-CONTRACT-001")
    INDEX_PER_ELEMENT = (_LEGALITY, "there is one index for each element that moves",
        "PTO-TILE-MODEL-LEGALITY-INDEXED-REARRANGEMENT")
    INDEX_NOT_NEGATIVE = (_LEGALITY, "no index is negative",
        "PTO-TGATHER-CONTRACT-001")
    INDEX_IN_RANGE = (_LEGALITY, "every index names a valid row",
        "PTO-TGATHER-CONTRACT-001")
    GATHER_COLUMNS = (_LEGALITY, "the source of TGATHER has the destination's valid columns, or more",
        "PTO-TILE-MODEL-LEGALITY-INDEXED-REARRANGEMENT")
    GATHERED_DEFINED = (_LEGALITY, "every element that an index names is defined",
        "PTO-TGATHER-CONTRACT-001")
    SCATTER_COLUMNS = (_LEGALITY, "the destination of TSCATTER has the source's valid columns",
        "PTO-TILE-MODEL-LEGALITY-INDEXED-REARRANGEMENT")
    SCATTER_ROWS_DISTINCT = (_LEGALITY, "no column of TSCATTER's indices names a row twice",
        "PTO-TSCATTER-CONTRACT-001")
    SORT_ONLY_LB0 = (_LEGALITY, "a sort gives no dimension but LB0",
        "PTO-BLOCK-MODEL-DISPATCH-SORTING-SCHEMA")
    SORT_GROUP_WITHIN_LIMIT = (_LEGALITY, "a sorted group has 64 elements at most",
        "PTO-BLOCK-MODEL-DISPATCH-SORTING-SCHEMA")
    MERGE_WITHIN_LIMIT = (_LEGALITY, "the merged row has 32768 elements at most",
        "PTO-BLOCK-MODEL-DISPATCH-SORTING-SCHEMA")
    STREAM_ONE_ROW = (_LEGALITY, "a stream to be merged is one row",
        "PTO-BLOCK-MODEL-DISPATCH-SORTING-SCHEMA")
    STREAM_SORTED = (_LEGALITY, "a stream to be merged is already sorted",
        "PTO-TMRGSORT-CONTRACT-001")
    FILTER_TYPE = (_LEGALITY, "a histogram's filter is U8",
        "PTO-THISTOGRAM-CONTRACT-001")
    HISTOGRAM_BYTE_EXISTS = (_LEGALITY, "the type of a histogram's source has the chosen byte",
        "PTO-THISTOGRAM-CONTRACT-001")
    FILTER_HAS_ROWS = (_LEGALITY, "a histogram's filter has the rows that are read",
        "PTO-TILE-MODEL-LEGALITY-INDEXED-LAYOUT")
    FILTER_DEFINED = (_LEGALITY, "the elements that are read of a histogram's filter are defined",
        "PTO-TILE-MODEL-LEGALITY-INDEXED-LAYOUT")
    COUNTS_TYPE = (_LEGALITY, "B.DATR names U32 for a histogram's counts",
        "PTO-THISTOGRAM-CONTRACT-001")

    # Shared tiles
    SHARED_DIMENSIONS_FIT = (_LEGALITY, "the dimensions fit a Shared tile's capacity",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_SOURCE_FITS_CAPACITY = (_LEGALITY, "a Shared source's shape agrees with its capacity",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_SOURCE_TYPE = (_LEGALITY, "a Shared source has the bundle's data type",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_SOURCE_LAYOUT = (_LEGALITY, "a Shared source has the bundle's layout",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_SOURCE_SHAPE = (_LEGALITY, "a Shared source has the bundle's columns and capacity",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_SOURCE_REGION = (_LEGALITY, "a Shared source's valid region holds the bundle's",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_DESTINATION_FITS = (_LEGALITY, "a Shared destination's capacity holds its shape",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_WRITE_WITHIN_MASK = (_LEGALITY, "a write stays within a Shared tile's first mask",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    SHARED_WRITE_KEEPS_DESCRIPTOR = (_LEGALITY, "a write keeps a Shared tile's descriptor",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")
    CORE_HAS_SHARED_CAPACITY = (_LEGALITY, "the core has the tile capacity for a Shared destination",
        "PTO-TILE-MODEL-STATE-SHARED-REGISTERS")

    # Tile loads and stores
    SHARED_NOT_CONVERTED = (_LEGALITY, "no Shared tile is converted to or from CUBE",
        "PTO-BSTART-TLOAD-CUBE-001")
    ONE_SHARED_TILE = (_LEGALITY, "a transfer binds one Shared tile",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    SHARED_NO_SPARE_GPR = (_CONTROL, "B.IOR names only the GPRs that a Shared transfer reads",
        "PTO-BLOCK-MODEL-DISPATCH-SCALAR-SCHEMA")
    IOS_SIZE_MARKS_DESTINATION = (_LEGALITY, "B.IOS has a size just where it is a destination",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    COLUMNS_POWER_OF_TWO = (_LEGALITY, "the physical columns are a power of two",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-MGATHER")
    CUBE_TRANSFER_LOCAL = (_LEGALITY, "a CUBE transfer binds no Shared tile",
        "PTO-BSTART-TLOAD-CUBE-001")
    PARTIAL_STORE_NOT_CUBE = (_LEGALITY, "a partial store converts no CUBE layout",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-LAYOUT-CONVERSION")
    CUBE_TRANSFER_ATTRIBUTES = (_LEGALITY, "a CUBE transfer's B.DATR sets only layout and padding, and no type",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-LAYOUT-CONVERSION")
    CUBE_HOLDS_TYPE = (_LEGALITY, "the CUBE layouts hold the data type",
        "PTO-CUBE-CELL-STATE-001")
    CUBE_TRANSFER_DIMENSIONS = (_LEGALITY, "a CUBE transfer has LB0 and LB1, and neither is zero",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-LAYOUT-CONVERSION")
    CUBE_TRANSFER_NO_LB2 = (_LEGALITY, "a CUBE transfer has no LB2",
        "PTO-BSTART-TLOAD-CUBE-001")
    SHARED_LOAD_NO_IOT = (_LEGALITY, "a Shared load has no B.IOT",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    SHARED_LOAD_DIMENSIONS = (_LEGALITY, "a Shared load has all three dimensions, and none is zero",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    LOAD_CONVERTS_TO_CUBE = (_LEGALITY, "a load converts to a CUBE layout, not from one",
        "PTO-CUBE-CELL-TRANSPORT-001")
    SHARED_STORE_NO_IOT = (_LEGALITY, "a Shared store has no B.IOT",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    SHARED_STORE_ALL_PES = (_LEGALITY, "only SPART stores for fewer PEs",
        "PTO-TSTORE-MEMORY-001")
    STORE_CONVERTS_FROM_SOURCE = (_LEGALITY, "a store converts from its source's layout",
        "PTO-TSTORE-CUBE-001")
    CUBE_STORE_TYPE = (_LEGALITY, "a CUBE source has the bundle's data type",
        "PTO-TSTORE-CUBE-001")
    CUBE_STORE_REGION = (_LEGALITY, "a CUBE source has the valid region of the dimensions",
        "PTO-TSTORE-CUBE-001")
    CUBE_STORE_ALLOCATED = (_LEGALITY, "every PE that stores a CUBE tile has allocated it",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-LAYOUT-CONVERSION")
    PREFETCH_WITHIN_LIMIT = (_LEGALITY, "a prefetch has 32,768 elements at most",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-PREFETCH")
    BASE_GIVEN = (_LEGALITY, "a B.IOR gives the base address of a gather or a scatter",
        "PTO-BSTART-MGATHER-SCHEMA-001")
    SOURCE_LAYOUT = (_LEGALITY, "a source has the bundle's layout",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-MSCATTER")
    INDEX_INTEGER = (_LEGALITY, "an index tile holds integers",
        "PTO-MGATHER-BYTE-DISPLACEMENT-001")
    VALUES_TYPE = (_LEGALITY, "a source of values has the bundle's data type",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-MSCATTER")
    VALUES_COLUMNS = (_LEGALITY, "the values have the columns that the dimensions give",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-MSCATTER")

    # Tile moves
    LOCAL_MOVE_NOT_SHARED = (_LEGALITY, "a local move binds no Shared tile",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    MOVE_TYPE_KNOWN = (_LEGALITY, "a move that names no type has a source to take it from",
        "PTO-BLOCK-MODEL-DISPATCH-DESCRIPTOR-LEGALITY")
    MOVE_KEEPS_REGION = (_LEGALITY, "a move's destination has its source's valid region",
        "PTO-TMOV-CONTRACT-001")
    MOVE_KEEPS_LAYOUT = (_LEGALITY, "a move's destination has its source's layout",
        "PTO-TILE-MODEL-LEGALITY-MEMORY-SCHEMA")
    SHARED_MOVE_ONE_IOT = (_LEGALITY, "one B.IOT, marked last, binds the local tile of a Shared move",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    SHARED_MOVE_MASKS_AGREE = (_LEGALITY, "B.IOS and B.IOT of a Shared move have the same PE mask",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    SHARED_MOVE_KEEPS_CAPACITY = (_LEGALITY, "a Shared destination has its source's capacity",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    PUBLISHED_FULLY_WRITTEN = (_LEGALITY, "every PE has written what is published",
        "PTO-BSTART-TMOV-SHARED-001")
    BROADCAST_ALL_PES = (_LEGALITY, "a broadcast is for all four PEs",
        "PTO-BLOCK-MODEL-DISPATCH-SHARED-TLSU")
    BROADCAST_SOURCE_PUBLISHED = (_LEGALITY, "all four PEs have published the source of a broadcast",
        "PTO-BSTART-TMOV-SHARED-001")
    PEER_EXISTS = (_LEGALITY, "the peer of GMOV is one of the four PEs",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-GMOV")
    PEER_SOURCE_ALLOCATED = (_LEGALITY, "all four PEs have allocated the source of GMOV",
        "PTO-GMOV-CORE4-PEER-001")
    MOVE_KEEPS_CAPACITY = (_LEGALITY, "a move's destination has its source's capacity",
        "PTO-BLOCK-MODEL-DISPATCH-TLSU-GMOV")

    # Matrix products
    CUBE_SOURCE_LAYOUT = (_LEGALITY, "a CUBE source has a CUBE layout",
        "PTO-TILE-MODEL-LEGALITY-DESCRIPTOR-SHAPE")
    CUBE_SOURCE_CELLS = (_LEGALITY, "a CUBE source has just the cells that its valid region needs",
        "PTO-TILE-MODEL-LEGALITY-DESCRIPTOR-SHAPE")
    FPATR_GIVEN = (_CONTROL, "a matrix bundle has a B.FPATR",
        "PTO-B-FPATR-MATRIX-POSTPROCESS-001")
    INPUT_CLASSES_AGREE = (_LEGALITY, "a product's inputs are both floating, both signed or both unsigned",
        "PTO-TMATMUL-CONTRACT-001")
    CONVERSION_TAKES_ACCUMULATOR = (_LEGALITY, "the conversion takes the accumulator's type",
        "PTO-TILE-MODEL-LEGALITY-MATRIX-POSTPROCESS")
    RESULT_HAS_ACCUMULATOR_CAPACITY = (_LEGALITY, "an unconverted result has C's capacity",
        "PTO-TILE-MODEL-LEGALITY-MATRIX-CUBE-PRIMARY")
    ACCUMULATOR_NOT_RESULT_HAND = (_LEGALITY, "C's register number is not the code of the result's hand",
        "PTO-CUBE-ACCUMULATOR-OUTPUT-001")
    VECTOR_PRODUCT_LOCAL = (_LEGALITY, "a matrix-vector product binds no Shared tile",
        "PTO-TGEMV-CONTRACT-001")
    SHARED_INPUT_COUNT = (_LEGALITY, "B.IOS binds the right input or both, each with its scales",
        "PTO-TMATMUL-CONTRACT-001")
    SHARED_INPUT_MASK = (_LEGALITY, "a product's B.IOS has the PE mask of its B.IOT",
        "PTO-BLOCK-MODEL-DISPATCH-CUBE-TMATMUL")
    TRANSPOSED_LEFT_SHARED = (_LEGALITY, "only a Shared left input is transposed",
        "PTO-CUBE-SHARED-TRANSPOSE-001")
    TRANSPOSED_RIGHT_SHARED = (_LEGALITY, "only a Shared right input is transposed",
        "PTO-CUBE-SHARED-TRANSPOSE-001")
    VECTOR_PRODUCT_ONE_ROW = (_LEGALITY, "a matrix-vector product has one row",
        "PTO-TGEMV-CONTRACT-001")
    SHARED_PRODUCT_POWERS_OF_TWO = (_LEGALITY, "with a Shared input, each dimension is a power of two",
        "PTO-TILE-MODEL-LEGALITY-MATRIX-SHAPE")
    ACCUMULATOR_LAYOUT = (_LEGALITY, "the accumulator C has the layout of the left input",
        "PTO-CUBE-LOCAL-MATRIX-001")
    RESULT_LAYOUT = (_LEGALITY, "the result's layout is M16 or M32, and holds M rows",
        "PTO-CUBE-LOCAL-MATRIX-001")
    RIGHT_INPUT_LAYOUT = (_LEGALITY, "a local right input has the N8 layout",
        "PTO-CUBE-LOCAL-MATRIX-001")
    NO_SHARED_RESULT = (_LEGALITY, "a product's B.IOS binds no destination",
        "PTO-TMATMUL-CONTRACT-001")
    SHARED_INPUT_ALLOCATED = (_LEGALITY, "a Shared input is allocated",
        "PTO-TMATMUL-CONTRACT-001")
    SHARED_INPUT_PUBLISHED = (_LEGALITY, "all four PEs have written and published a Shared input",
        "PTO-TMATMUL-CONTRACT-001")
    ROLE_TYPE = (_LEGALITY, "a product's source has the data type of its role",
        "PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS")
    ROLE_REGION = (_LEGALITY, "a source has the valid region that M, N and K give its role",
        "PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS")
    PARAMETER_RESERVED_ZERO = (_LEGALITY, "a post-processing parameter sets only its own fields",
        "PTO-BLOCK-B-FPATR")
    SCALE_POSITIVE = (_LEGALITY, "a post-processing scale is positive and normal",
        "PTO-FP19-PARAMETER-CARRIER-001")
    SLOPE_FITS = (_LEGALITY, "a ReLU slope has 19 bits",
        "PTO-BLOCK-B-FPATR")
    SLOPE_NOT_NEGATIVE = (_LEGALITY, "a ReLU slope is +0, or positive and normal",
        "PTO-FP19-PARAMETER-CARRIER-001")
    # fmt: on
