"""The legality rules: everything that must hold for an instruction to run without a fault."""

from enum import Enum, unique
from typing import Self

from avs.model.fault_code import FaultCode

_ASSERT = FaultCode.ASSERT
_BUNDLE_CONTROL = FaultCode.BUNDLE_CONTROL
_BUNDLE_POST_COMMIT = FaultCode.BUNDLE_POST_COMMIT
_DATA_ALIGNMENT = FaultCode.DATA_ALIGNMENT
_DATA_PAGE = FaultCode.DATA_PAGE
_EXECUTION_STATE_CHECK = FaultCode.EXECUTION_STATE_CHECK
_ILLEGAL_INSTRUCTION = FaultCode.ILLEGAL_INSTRUCTION
_INSTRUCTION_PC = FaultCode.INSTRUCTION_PC
_SERVICE_REQUEST = FaultCode.SERVICE_REQUEST
_SOFTWARE_BREAKPOINT = FaultCode.SOFTWARE_BREAKPOINT
_TILE_ALLOCATION = FaultCode.TILE_ALLOCATION
_TILE_LEGALITY = FaultCode.TILE_LEGALITY


@unique
class Rule(Enum):
    """A rule's `id` is stable, its `sentence` says what must hold, and its `code` is the usual fault for a breach."""

    def __init__(self, code: FaultCode, sentence: str) -> None:
        self.id = self.name.lower().replace("_", "-")
        self.code = code
        self.sentence = sentence

    def __str__(self) -> str:
        return self.id

    @classmethod
    def named(cls, rule_id: str) -> Self:
        """The rule with an ID such as `source-allocated`."""
        rule = cls.__members__.get(rule_id.upper().replace("-", "_"))
        if rule is None or rule.id != rule_id:
            raise ValueError(f"no rule has the ID {rule_id!r}")
        return rule

    # Decoding
    WORD_DECODES = _ILLEGAL_INSTRUCTION, "the word encodes an instruction"
    FIELD_NOT_RESERVED = _ILLEGAL_INSTRUCTION, "no field holds a reserved code"
    QUEUE_SOURCE_AVAILABLE = _ILLEGAL_INSTRUCTION, "a queue source is available"
    COMMAND_EXECUTABLE = _ILLEGAL_INSTRUCTION, "the command is one that PTO executes"
    SELECTOR_ASSIGNED = _ILLEGAL_INSTRUCTION, "a tile bundle's selector names an operation"

    # Memory
    ACCESS_ALIGNED = _DATA_ALIGNMENT, "an access is aligned to its size"
    ACCESS_IN_MEMORY = _DATA_PAGE, "an access is within the ring's memory"
    COPY_DOES_NOT_WRAP = _ILLEGAL_INSTRUCTION, "neither range of MCOPY reaches the end of the address space"
    COPY_RANGES_DISJOINT = _ILLEGAL_INSTRUCTION, "the two ranges of MCOPY do not overlap"
    ONE_COPY_AT_A_TIME = _ILLEGAL_INSTRUCTION, "an interrupted copy ends before another starts"
    FILL_WITHIN_LIMIT = _ILLEGAL_INSTRUCTION, "MSET fills 63 bytes at most"
    FRAME_HOLDS_REGISTERS = _ILLEGAL_INSTRUCTION, "a frame has a slot for each register"
    ONE_FRAME_COMMAND_AT_A_TIME = _ILLEGAL_INSTRUCTION, "an interrupted frame command ends before another starts"
    QUEUE_SUSPENDED_OR_RESUMED = _ILLEGAL_INSTRUCTION, "a queue is not both suspended and resumed"

    # Bundles and control flow
    ACRC_ENDS_BUNDLE = _BUNDLE_CONTROL, "only the bundle's end follows ACRC"
    HEADER_IN_BUNDLE = _BUNDLE_CONTROL, "a header command is inside a bundle"
    HEADER_BEFORE_BODY = _BUNDLE_CONTROL, "a header command comes before the bundle's body"
    INSTRUCTION_IN_BUNDLE = _BUNDLE_CONTROL, "the instruction is inside a bundle"
    IN_SYSTEM_BUNDLE = _BUNDLE_CONTROL, "a system instruction is in a system bundle"
    BUNDLE_HAS_TARGET = _BUNDLE_CONTROL, "only a standard or a floating bundle has a target"
    TARGET_EVEN = _INSTRUCTION_PC, "control goes to an even address"
    BUNDLE_OPEN = _BUNDLE_CONTROL, "a bundle is open when one is to be committed"
    SUCCESSOR_EVEN = _INSTRUCTION_PC, "a bundle ends at even addresses"
    REDUCTION_APPLIES = _BUNDLE_CONTROL, "only an element or a memory tile bundle asks for dimension reduction"
    NO_POST_COMMIT_TRAP = _BUNDLE_POST_COMMIT, "the bundle asks for no trap once committed"
    BUNDLE_CONDITIONAL = _BUNDLE_CONTROL, "a condition is for a conditional bundle"
    CONDITION_SET_ONCE = _BUNDLE_CONTROL, "a bundle's condition is set only once"
    TARGET_SET_ONCE = _BUNDLE_CONTROL, "a bundle has one C.SETC.TGT at most"

    # Header commands
    ONE_CATR = _BUNDLE_CONTROL, "a bundle has one B.CATR at most"
    ONE_DATR = _BUNDLE_CONTROL, "a bundle has one B.DATR at most"
    DIMENSION_SET_ONCE = _BUNDLE_CONTROL, "a dimension is written once"
    ONE_HINT = _BUNDLE_CONTROL, "a bundle has one B.HINT at most"
    IOT_MASKS_AGREE = _TILE_LEGALITY, "a binding has the PE mask of every earlier B.IOT"
    NO_IOT_AFTER_LAST = _BUNDLE_CONTROL, "no B.IOT follows the one marked last"
    SHARED_MOVE_NO_LOCAL_DESTINATION = _TILE_LEGALITY, "a move to a Shared tile has no local destination"
    IOT_WITHIN_LIMIT = _TILE_LEGALITY, "a bundle has sixteen B.IOT at most"
    IOS_MASKS_AGREE = _TILE_LEGALITY, "every B.IOS has the same PE mask"
    SHARED_BOUND_ONCE = _BUNDLE_CONTROL, "a Shared tile is bound once"
    IOS_WITHIN_LIMIT = _BUNDLE_CONTROL, "a bundle has four B.IOS at most"
    ONE_IOR = _BUNDLE_CONTROL, "a bundle has one B.IOR at most"
    FPATR_IN_MATRIX_BUNDLE = _BUNDLE_CONTROL, "only a matrix bundle has a B.FPATR"
    ONE_FPATR = _BUNDLE_CONTROL, "a bundle has one B.FPATR at most"
    FPATR_BEFORE_BINDINGS = _BUNDLE_CONTROL, "B.FPATR comes before every binding"
    ROW_MAX_INIT_ENABLED = _TILE_LEGALITY, "RowMaxInit comes with RowMaxEn"
    GROUP_MAX_HAS_WIDTH = _TILE_LEGALITY, "GroupMaxEn and a group width come together"
    MAX_ABS_HAS_MAXIMUM = _TILE_LEGALITY, "MaxAbsEn comes with a maximum"

    # System instructions and registers
    REQUEST_ASSIGNED = _ILLEGAL_INSTRUCTION, "the request type of ACRC or ACRE is an assigned one"
    REQUEST_GOES_INWARD = _ILLEGAL_INSTRUCTION, "a request goes to a more privileged ring"
    NO_SERVICE_REQUEST = _SERVICE_REQUEST, "no service is asked for, as every legal ACRC does"
    ASSERTION_HOLDS = _ASSERT, "an asserted value is not zero"
    NO_BREAKPOINT = _SOFTWARE_BREAKPOINT, "no breakpoint is reached, as it is at every EBREAK"
    TLB_FROM_RING_0 = _ILLEGAL_INSTRUCTION, "only ring 0 maintains the TLB"
    ASID_FITS = _ILLEGAL_INSTRUCTION, "an address space has a 16-bit number"
    ADDRESS_CANONICAL = _DATA_PAGE, "a virtual address is sign-extended from 48 bits"
    LOCAL_REGISTER_ASSIGNED = _BUNDLE_CONTROL, "the identifier of LSRGET names a register of the bundle"
    SYSTEM_REGISTER_EXISTS = _ILLEGAL_INSTRUCTION, "the system register exists"
    BANK_FROM_RING_0 = _ILLEGAL_INSTRUCTION, "only ring 0 reaches the banked system registers"
    SYSTEM_REGISTER_READABLE = _ILLEGAL_INSTRUCTION, "the system register can be read"
    SYSTEM_REGISTER_WRITABLE = _ILLEGAL_INSTRUCTION, "the system register can be written"

    # Return from a trap
    CONTEXT_SAVED = _EXECUTION_STATE_CHECK, "a ring that returns has taken a trap and not yet returned from it"
    CONTEXT_VALID = _EXECUTION_STATE_CHECK, "EBARG0 is marked valid"
    CONTEXT_RESERVED_ZERO = _EXECUTION_STATE_CHECK, "the reserved bits of EBARG0 are zero"
    CONTEXT_KIND_ASSIGNED = _EXECUTION_STATE_CHECK, "EBARG0 names a kind of bundle"
    CONTEXT_TRANSFER_ASSIGNED = _EXECUTION_STATE_CHECK, "EBARG0 names a transfer"
    CONTEXT_BODY_OPEN = _EXECUTION_STATE_CHECK, "only an open bundle is in its body"
    CONTEXT_RINGS_AGREE = _EXECUTION_STATE_CHECK, "EBARG0 and ECSTATE name one ring"
    CONTEXT_BPC_EVEN = _EXECUTION_STATE_CHECK, "the saved bundle address is even"
    CONTEXT_TPC_EVEN = _EXECUTION_STATE_CHECK, "the saved TPC is even"

    # Tile operations: what the bundle binds
    NO_SHARED_BINDING = _TILE_LEGALITY, "the operation binds no Shared tile"
    CUBE_SELECTOR_ASSIGNED = _ILLEGAL_INSTRUCTION, "with a CUBE layout, the selector is a memory operation's"
    CUBE_CONVERSION_IN_TRANSFER = _TILE_LEGALITY, "only a load or a store converts a CUBE layout"
    SOURCE_COUNT = _BUNDLE_CONTROL, "as many sources are bound as the operation reads"
    DESTINATION_COUNT = _BUNDLE_CONTROL, "as many destinations are bound as the operation writes"
    FINAL_IOT_LAST = _BUNDLE_CONTROL, "the final B.IOT is marked last"
    NO_SPARE_GPR = _BUNDLE_CONTROL, "B.IOR names no GPR that is not read"
    NO_GPR_DESTINATION = _BUNDLE_CONTROL, "B.IOR names no destination"
    ATTRIBUTES_APPLY = _TILE_LEGALITY, "every B.DATR field that is set applies"

    # Tile operations: sources and destinations
    SOURCE_DEFINED = _TILE_LEGALITY, "every valid element of a source is defined"
    SOURCE_ALLOCATED = _TILE_LEGALITY, "a source tile is allocated"
    SOURCE_FITS_CAPACITY = _TILE_LEGALITY, "a source's shape agrees with its capacity"
    SOURCE_INDEXABLE = _TILE_LEGALITY, "a source's layout can be indexed by row and column"
    LB0_GIVEN = _TILE_LEGALITY, "LB0 is given"
    DIMENSIONS_NONZERO = _TILE_LEGALITY, "no dimension is zero"
    DESTINATION_WHOLE_ROWS = _TILE_ALLOCATION, "a destination's capacity holds whole rows of its columns"
    DESTINATION_HOLDS_REGION = _TILE_ALLOCATION, "a destination holds its valid region"
    HAND_HAS_FREE_REGISTER = _TILE_ALLOCATION, "a destination's hand has a free register"
    CORE_HAS_CAPACITY = _TILE_ALLOCATION, "the core has the tile capacity for the destinations"
    BINDINGS_PACKED = (
        _TILE_LEGALITY,
        "the operands fill as few B.IOT as they can, the destination in the last",
    )
    NO_IOR = _TILE_LEGALITY, "the bundle has no B.IOR, not even an empty one"
    NO_DIMENSIONS = _TILE_LEGALITY, "the bundle gives no dimension"
    COLUMNS_HOLD_REGION = _TILE_LEGALITY, "the physical columns hold the valid ones"
    TYPE_ACCEPTED = _TILE_LEGALITY, "the operation accepts the data type"
    DESTINATION_SUITS_LAYOUT = _TILE_LEGALITY, "the destination's shape suits its layout"
    SOURCE_ROW_MAJOR = _TILE_LEGALITY, "a source is row-major"
    SOURCE_TYPE = _TILE_LEGALITY, "a source has the bundle's data type"
    SOURCE_REGION = _TILE_LEGALITY, "a source has the valid region that the dimensions give"
    SOURCE_COLUMNS = _TILE_LEGALITY, "a source has the physical columns that the dimensions give"
    SOURCE_HAS_DESTINATION_REGION = _TILE_LEGALITY, "a source has the destination's valid region"
    MASK_IS_PREDICATE = _TILE_LEGALITY, "a mask is a packed predicate"
    PREDICATE_REGION = _TILE_LEGALITY, "a predicate has its data's valid region"
    PREDICATE_SHAPE = _TILE_LEGALITY, "a predicate has its data's physical shape"
    PREDICATE_LAYOUT = _TILE_LEGALITY, "a predicate has its data's layout"
    SOURCE_NOT_EMPTY = _TILE_LEGALITY, "a source's valid region is not empty"
    SOURCE_ROWS_AGREE = _TILE_LEGALITY, "the sources have the same physical rows"
    DESTINATION_KEEPS_TYPE = _TILE_LEGALITY, "the destination has its source's data type"
    DESTINATION_KEEPS_SHAPE = _TILE_LEGALITY, "the destination has its source's physical shape"
    SOURCE_ENCODINGS_VALID = _TILE_LEGALITY, "every valid element of a source is a valid encoding"
    SCALAR_ENCODING_VALID = _TILE_LEGALITY, "the scalar is a valid encoding"
    DIRECTION_BOOLEAN = _TILE_LEGALITY, "a GPR that chooses a direction holds 0 or 1"
    DIVISOR_NONZERO = _TILE_LEGALITY, "no integer divisor is zero"

    # Conversion and quantisation
    E8M0_SOURCE_TYPE = _TILE_LEGALITY, "E8M0 can be made from the source's type"
    CANONICALIZE_CLEAR = _TILE_LEGALITY, "Canonicalize is clear for a source outside the CUBE"
    SOURCE_HAS_CONVERTED_LAYOUT = _TILE_LEGALITY, "the source has the layout that B.DATR converts from"
    DESTINATION_INDEXABLE = _TILE_LEGALITY, "a destination's layout can be indexed by row and column"
    DESTINATION_TYPE_NAMED = _TILE_LEGALITY, "B.DATR names the destination's type"
    DESTINATION_TYPE_ACCEPTED = _TILE_LEGALITY, "the operation accepts the destination's type"
    MULTIPLIER_POSITIVE = _TILE_LEGALITY, "a quantisation's multiplier is positive and finite"
    ZERO_POINT_IN_RANGE = _TILE_LEGALITY, "a quantisation's zero point is a value of the integer type"

    # Expanding, generating and partial operations
    EXPANSION_RESULT_TYPE = _TILE_LEGALITY, "an expansion's result has its sources' type, or FP32"
    SEQUENCE_ONE_ROW = _TILE_LEGALITY, "the sequence of TCI is one row"
    DIAGONAL_IN_RANGE = _TILE_LEGALITY, "the diagonal of TTRI is within 65535 of the main one"
    NO_DATR = _TILE_LEGALITY, "the bundle has no B.DATR, not even an empty one"
    PARTIAL_ROWS_FIT = _TILE_LEGALITY, "a partial source has no more valid rows than the result"
    PARTIAL_COLUMNS_FIT = _TILE_LEGALITY, "a partial source has no more valid columns than the result"
    PARTIAL_SOURCE_COVERS = _TILE_LEGALITY, "one source of a partial operation covers the result"

    # Rearranging
    WINDOW_ROWS_FIT = _TILE_LEGALITY, "the window's rows lie within the valid region"
    WINDOW_COLUMNS_FIT = _TILE_LEGALITY, "the window's columns lie within the valid region"
    CONCAT_LEFT_ROWS = _TILE_LEGALITY, "the left source of TCONCAT has the destination's valid rows"
    CONCAT_RIGHT_ROWS = _TILE_LEGALITY, "the right source of TCONCAT has the destination's valid rows"
    CONCAT_COLUMNS = _TILE_LEGALITY, "the valid columns of TCONCAT are those of both sources together"
    INSERT_KEEPS_REGION = _TILE_LEGALITY, "the destination of TINSERT has the old tile's valid region"
    INSERT_KEEPS_LAYOUT = _TILE_LEGALITY, "the destination of TINSERT has the old tile's layout"
    REGION_TRANSPOSED = _TILE_LEGALITY, "the valid region of TTRANS is the source's, transposed"
    PADDED_SHAPE_HOLDS_SOURCE = _TILE_LEGALITY, "the physical shape of TFILLPAD holds the source's"
    PADDED_REGION_HOLDS_SOURCE = _TILE_LEGALITY, "the valid region of TFILLPAD holds the source's"
    FEATURE_MAP_GIVEN = _TILE_LEGALITY, "the source of TIMG2COL has a feature map"
    FEATURE_MAP_ROW_MAJOR = _TILE_LEGALITY, "the feature map is row-major"
    FEATURE_MAP_NOT_TRANSPOSED = _TILE_LEGALITY, "the feature map is not transposed"
    FEATURE_MAP_DEPTH = _TILE_LEGALITY, "only an NDC1HWC0 feature map has a depth"
    FEATURE_MAP_HOLDS_CHANNELS = _TILE_LEGALITY, "the channel groups hold the logical channels"
    FEATURE_MAP_FITS = _TILE_LEGALITY, "the tile holds its feature map"
    IMAGE_WINDOW_FITS = _TILE_LEGALITY, "the window of TIMG2COL lies within the unfolded matrix"
    IMAGE_WINDOW_DEFINED = _TILE_LEGALITY, "every element that the window of TIMG2COL refers to is defined"

    # Indexing, sorting and counting
    ROW_INDEX_TYPE = _TILE_LEGALITY, "row indices are integers of 16 bits or more"
    INDEX_PER_ELEMENT = _TILE_LEGALITY, "there is one index for each element that moves"
    INDEX_NOT_NEGATIVE = _TILE_LEGALITY, "no index is negative"
    INDEX_IN_RANGE = _TILE_LEGALITY, "every index names a valid row"
    GATHER_COLUMNS = _TILE_LEGALITY, "the source of TGATHER has the destination's valid columns, or more"
    GATHERED_DEFINED = _TILE_LEGALITY, "every element that an index names is defined"
    SCATTER_COLUMNS = _TILE_LEGALITY, "the destination of TSCATTER has the source's valid columns"
    SCATTER_ROWS_DISTINCT = _TILE_LEGALITY, "no column of TSCATTER's indices names a row twice"
    SORT_ONLY_LB0 = _TILE_LEGALITY, "a sort gives no dimension but LB0"
    SORT_GROUP_WITHIN_LIMIT = _TILE_LEGALITY, "a sorted group has 64 elements at most"
    MERGE_WITHIN_LIMIT = _TILE_LEGALITY, "the merged row has 32768 elements at most"
    STREAM_ONE_ROW = _TILE_LEGALITY, "a stream to be merged is one row"
    STREAM_SORTED = _TILE_LEGALITY, "a stream to be merged is already sorted"
    FILTER_TYPE = _TILE_LEGALITY, "a histogram's filter is U8"
    HISTOGRAM_BYTE_EXISTS = _TILE_LEGALITY, "the type of a histogram's source has the chosen byte"
    FILTER_HAS_ROWS = _TILE_LEGALITY, "a histogram's filter has the rows that are read"
    FILTER_DEFINED = _TILE_LEGALITY, "the elements that are read of a histogram's filter are defined"
    COUNTS_TYPE = _TILE_LEGALITY, "B.DATR names U32 for a histogram's counts"

    # Shared tiles
    SHARED_DIMENSIONS_FIT = _TILE_LEGALITY, "the dimensions fit a Shared tile's capacity"
    SHARED_SOURCE_FITS_CAPACITY = _TILE_LEGALITY, "a Shared source's shape agrees with its capacity"
    SHARED_SOURCE_TYPE = _TILE_LEGALITY, "a Shared source has the bundle's data type"
    SHARED_SOURCE_LAYOUT = _TILE_LEGALITY, "a Shared source has the bundle's layout"
    SHARED_SOURCE_SHAPE = _TILE_LEGALITY, "a Shared source has the bundle's columns and capacity"
    SHARED_SOURCE_REGION = _TILE_LEGALITY, "a Shared source's valid region holds the bundle's"
    SHARED_DESTINATION_FITS = _TILE_LEGALITY, "a Shared destination's capacity holds its shape"
    SHARED_WRITE_WITHIN_MASK = _TILE_LEGALITY, "a write stays within a Shared tile's first mask"
    SHARED_WRITE_KEEPS_DESCRIPTOR = _TILE_LEGALITY, "a write keeps a Shared tile's descriptor"
    CORE_HAS_SHARED_CAPACITY = _TILE_LEGALITY, "the core has the tile capacity for a Shared destination"

    # Tile loads and stores
    SHARED_NOT_CONVERTED = _TILE_LEGALITY, "no Shared tile is converted to or from CUBE"
    ONE_SHARED_TILE = _TILE_LEGALITY, "a transfer binds one Shared tile"
    SHARED_NO_SPARE_GPR = _BUNDLE_CONTROL, "B.IOR names only the GPRs that a Shared transfer reads"
    IOS_SIZE_MARKS_DESTINATION = _TILE_LEGALITY, "B.IOS has a size just where it is a destination"
    COLUMNS_POWER_OF_TWO = _TILE_LEGALITY, "the physical columns are a power of two"
    CUBE_TRANSFER_LOCAL = _TILE_LEGALITY, "a CUBE transfer binds no Shared tile"
    PARTIAL_STORE_NOT_CUBE = _TILE_LEGALITY, "a partial store converts no CUBE layout"
    CUBE_TRANSFER_ATTRIBUTES = (
        _TILE_LEGALITY,
        "a CUBE transfer's B.DATR sets only layout and padding, and no type",
    )
    CUBE_HOLDS_TYPE = _TILE_LEGALITY, "the CUBE layouts hold the data type"
    CUBE_TRANSFER_DIMENSIONS = _TILE_LEGALITY, "a CUBE transfer has LB0 and LB1, and neither is zero"
    CUBE_TRANSFER_NO_LB2 = _TILE_LEGALITY, "a CUBE transfer has no LB2"
    SHARED_LOAD_NO_IOT = _TILE_LEGALITY, "a Shared load has no B.IOT"
    SHARED_LOAD_DIMENSIONS = _TILE_LEGALITY, "a Shared load has all three dimensions, and none is zero"
    LOAD_CONVERTS_TO_CUBE = _TILE_LEGALITY, "a load converts to a CUBE layout, not from one"
    SHARED_STORE_NO_IOT = _TILE_LEGALITY, "a Shared store has no B.IOT"
    SHARED_STORE_ALL_PES = _TILE_LEGALITY, "only SPART stores for fewer PEs"
    STORE_CONVERTS_FROM_SOURCE = _TILE_LEGALITY, "a store converts from its source's layout"
    CUBE_STORE_TYPE = _TILE_LEGALITY, "a CUBE source has the bundle's data type"
    CUBE_STORE_REGION = _TILE_LEGALITY, "a CUBE source has the valid region of the dimensions"
    CUBE_STORE_ALLOCATED = _TILE_LEGALITY, "every PE that stores a CUBE tile has allocated it"
    PREFETCH_WITHIN_LIMIT = _TILE_LEGALITY, "a prefetch has 32,768 elements at most"
    BASE_GIVEN = _TILE_LEGALITY, "a B.IOR gives the base address of a gather or a scatter"
    SOURCE_LAYOUT = _TILE_LEGALITY, "a source has the bundle's layout"
    INDEX_INTEGER = _TILE_LEGALITY, "an index tile holds integers"
    VALUES_TYPE = _TILE_LEGALITY, "a source of values has the bundle's data type"
    VALUES_COLUMNS = _TILE_LEGALITY, "the values have the columns that the dimensions give"

    # Tile moves
    LOCAL_MOVE_NOT_SHARED = _TILE_LEGALITY, "a local move binds no Shared tile"
    MOVE_TYPE_KNOWN = _TILE_LEGALITY, "a move that names no type has a source to take it from"
    MOVE_KEEPS_REGION = _TILE_LEGALITY, "a move's destination has its source's valid region"
    MOVE_KEEPS_LAYOUT = _TILE_LEGALITY, "a move's destination has its source's layout"
    SHARED_MOVE_ONE_IOT = _TILE_LEGALITY, "one B.IOT, marked last, binds the local tile of a Shared move"
    SHARED_MOVE_MASKS_AGREE = _TILE_LEGALITY, "B.IOS and B.IOT of a Shared move have the same PE mask"
    SHARED_MOVE_KEEPS_CAPACITY = _TILE_LEGALITY, "a Shared destination has its source's capacity"
    PUBLISHED_FULLY_WRITTEN = _TILE_LEGALITY, "every PE has written what is published"
    BROADCAST_ALL_PES = _TILE_LEGALITY, "a broadcast is for all four PEs"
    BROADCAST_SOURCE_PUBLISHED = _TILE_LEGALITY, "all four PEs have published the source of a broadcast"
    PEER_EXISTS = _TILE_LEGALITY, "the peer of GMOV is one of the four PEs"
    PEER_SOURCE_ALLOCATED = _TILE_LEGALITY, "all four PEs have allocated the source of GMOV"
    MOVE_KEEPS_CAPACITY = _TILE_LEGALITY, "a move's destination has its source's capacity"

    # Matrix products
    CUBE_SOURCE_LAYOUT = _TILE_LEGALITY, "a CUBE source has a CUBE layout"
    CUBE_SOURCE_CELLS = _TILE_LEGALITY, "a CUBE source has just the cells that its valid region needs"
    FPATR_GIVEN = _BUNDLE_CONTROL, "a matrix bundle has a B.FPATR"
    INPUT_CLASSES_AGREE = _TILE_LEGALITY, "a product's inputs are both floating, both signed or both unsigned"
    CONVERSION_TAKES_ACCUMULATOR = _TILE_LEGALITY, "the conversion takes the accumulator's type"
    RESULT_HAS_ACCUMULATOR_CAPACITY = _TILE_LEGALITY, "an unconverted result has C's capacity"
    ACCUMULATOR_NOT_RESULT_HAND = _TILE_LEGALITY, "C's register number is not the code of the result's hand"
    VECTOR_PRODUCT_LOCAL = _TILE_LEGALITY, "a matrix-vector product binds no Shared tile"
    SHARED_INPUT_COUNT = _TILE_LEGALITY, "B.IOS binds the right input or both, each with its scales"
    SHARED_INPUT_MASK = _TILE_LEGALITY, "a product's B.IOS has the PE mask of its B.IOT"
    TRANSPOSED_LEFT_SHARED = _TILE_LEGALITY, "only a Shared left input is transposed"
    TRANSPOSED_RIGHT_SHARED = _TILE_LEGALITY, "only a Shared right input is transposed"
    VECTOR_PRODUCT_ONE_ROW = _TILE_LEGALITY, "a matrix-vector product has one row"
    SHARED_PRODUCT_POWERS_OF_TWO = _TILE_LEGALITY, "with a Shared input, each dimension is a power of two"
    ACCUMULATOR_LAYOUT = _TILE_LEGALITY, "the accumulator C has the layout of the left input"
    RESULT_LAYOUT = _TILE_LEGALITY, "the result's layout is M16 or M32, and holds M rows"
    RIGHT_INPUT_LAYOUT = _TILE_LEGALITY, "a local right input has the N8 layout"
    NO_SHARED_RESULT = _TILE_LEGALITY, "a product's B.IOS binds no destination"
    SHARED_INPUT_ALLOCATED = _TILE_LEGALITY, "a Shared input is allocated"
    SHARED_INPUT_PUBLISHED = _TILE_LEGALITY, "all four PEs have written and published a Shared input"
    ROLE_TYPE = _TILE_LEGALITY, "a product's source has the data type of its role"
    ROLE_REGION = _TILE_LEGALITY, "a source has the valid region that M, N and K give its role"
    PARAMETER_RESERVED_ZERO = _TILE_LEGALITY, "a post-processing parameter sets only its own fields"
    SCALE_POSITIVE = _TILE_LEGALITY, "a post-processing scale is positive and normal"
    SLOPE_FITS = _TILE_LEGALITY, "a ReLU slope has 19 bits"
    SLOPE_NOT_NEGATIVE = _TILE_LEGALITY, "a ReLU slope is +0, or positive and normal"
