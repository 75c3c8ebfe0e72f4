// Loads states into the specification, issues words, and prints what cases.py reads.
// A run of elements or bytes is passed as one integer, lowest first.

var AvsMemoryBytes : integer;
var AvsRetired : integer;
var AvsHandledTraps : integer;
var AvsTile : TileInfo;

func AvsLoadCore(pe: MemoryAgentId, tpc: integer, core_state: integer, memory_bytes: integer, tile_capacity: integer)
begin
    _CurrentMemoryAgent = pe;
    WriteTPC(tpc[63:0]);
    _SystemRegisters.core_state = core_state[63:0];
    _CurrentACR = UInt(core_state[3:0]);
    _SystemRegisters.tile_capacity = tile_capacity[63:0];
    AvsMemoryBytes = memory_bytes;
end;

func AvsLoadRegister(number: GPRIndex, value: integer)
begin
    for pe = 0 to 3 do _PEGPRs[[pe]][[number]] = value[63:0]; end;
end;

func AvsLoadOwn(pe: MemoryAgentId, number: GPRIndex, value: integer)
begin
    _PEGPRs[[pe]][[number]] = value[63:0];
end;

func AvsLoadSystemRegister(address: SystemRegisterFileIndex, value: integer)
begin
    let ring = (address DIVRM 4096) as AccessControlRing;
    if IsBaseSystemRegisterAddress(address[23:0]) then
        WriteSystemRegister(BaseSystemRegisterOfAddress(address[23:0]), value[63:0]);
    elsif address MOD 4096 == 0xf02 then UnpackTrapStatus(ring, value[63:0]);
    elsif address MOD 4096 == 0xf03 then _ACRTrapArgument0[[ring]] = value[63:0];
    else _ExtendedSystemRegisters[[address]] = value[63:0];
    end;
end;

func AvsLoadReservation(address: integer)
begin
    _ReservationValid = TRUE;
    _ReservationAddress = address[63:0];
end;

func AvsLoadT(place: integer, value: integer)
begin
    _TQueue[[place]] = value[63:0];
    _TQueueValid[[place]] = TRUE;
end;

func AvsLoadU(place: integer, value: integer)
begin
    _UQueue[[place]] = value[63:0];
    _UQueueValid[[place]] = TRUE;
end;

func AvsLoadMemory(address: integer, count: integer, bytes: integer)
begin
    for at = 0 to count - 1 do _Memory[[address + at]] = (bytes >> (8 * at))[7:0]; end;
end;

// Where the specification keeps the element that the protocol numbers so.
// It gives no order to a tile that no operation can address, so any will do.
readonly func AvsPlace(tile: TileInfo, element: integer) => PackedTileElementIndex
begin
    if tile.layout == TileLayout_RowMajor then return element as PackedTileElementIndex; end;
    let row = (element DIVRM tile.columns) as integer {0..65535};
    let column = (element MOD tile.columns) as integer {0..65535};
    if TileLayoutIsCube(tile.layout) then
        return TileCubePayloadIndex(tile, row, column) as PackedTileElementIndex;
    end;
    if !TileGenericIndexingPermitted(tile) then return element as PackedTileElementIndex; end;
    return TileLogicalLinearIndex(tile, row, column);
end;

// Starts AvsTile, which is filled and then put in a Local or a Shared register.
func AvsDescribe(predicate: boolean, dtype: TileDataType, layout: TileLayout, capacity: integer {0..262144},
    rows: integer {0..65535}, columns: integer {0..65535},
    valid_rows: integer {0..65535}, valid_columns: integer {0..65535}, defined_and_valid: integer {0..524288})
begin
    AvsTile = AvsSaved_Tiles[[0]];
    AvsTile.allocated = TRUE;
    AvsTile.storage_kind = if predicate then TileStorage_Predicate else TileStorage_Numeric;
    AvsTile.data_type = dtype;
    AvsTile.layout = layout;
    AvsTile.capacity_bytes = capacity;
    AvsTile.rows = rows;
    AvsTile.columns = columns;
    AvsTile.valid_rows = valid_rows;
    AvsTile.valid_columns = valid_columns;
    AvsTile.defined_valid_elements = defined_and_valid;
    AvsTile.contents_defined = defined_and_valid == valid_rows * valid_columns;
    if TileLayoutIsCube(layout) then
        AvsTile.location = TileLocation_Matrix;
        AvsTile.cube_k_repeat = TileCubeKRepeat(layout, valid_rows, valid_columns, dtype);
        AvsTile.cube_n_repeat = TileCubeNRepeat(layout, valid_columns, dtype);
        AvsTile.cube_cell_count = TileCubeCellCount(layout, valid_rows, valid_columns, dtype);
        AvsTile.cube_storage_bytes = TileCubeRequiredBytes(layout, valid_rows, valid_columns, dtype);
    end;
end;

func AvsFill(first: integer, count: integer, width: integer, data: integer, defined: integer)
begin
    for at = 0 to count - 1 do
        let value = (data >> (width * at)) MOD (1 << width);
        let known = (defined >> at)[0];
        let element = first + at;
        if width == 1 then
            AvsTile.payload[[element DIVRM 8]][element MOD 8] = value[0];
            AvsTile.defined_elements[element] = known;
        elsif value != 0 || known == '1' then
            AvsTile = TileInfoWithLogicalElementAndDefined(
                AvsTile, AvsPlace(AvsTile, element), value[63:0], known == '1');
        end;
    end;
end;

func AvsPutLocal(number: TileIndex, mask: bits(4))
begin
    _Tiles[[number]] = AvsTile;
    _TileAllocationMasks[[number]] = mask;
end;

func AvsPutShared(number: integer, mask: bits(4), initialized: bits(4), published: boolean)
begin
    AvsTile.contents_defined = initialized == mask;
    _SharedTiles[[number]] = SharedTileInfo {
        descriptor_valid = TRUE, allocation_mask = mask, initialized_mask = initialized, published = published,
        tile = AvsTile
    };
end;

func AvsIssue(word: integer, length: integer {16,32,48,64})
begin
    if _LastFault != Fault_None then return; end;
    let status = ExecutePTOInstruction(word[63:0], length);
    if _LastFault == Fault_None then
        assert status == PTOInstruction_Executed;
        AvsRetired = AvsRetired + 1;
    elsif AvsHandledTraps > 0 then
        AvsHandledTraps = AvsHandledTraps - 1;
        _LastFault = Fault_None;
        AvsRetired = AvsRetired + 1;
    end;
end;

func AvsPrintTile(tile: TileInfo, mask: bits(4))
begin
    let predicate = tile.storage_kind == TileStorage_Predicate;
    print " ", predicate, " ", tile.data_type, " ", tile.layout, " ", mask, " ", tile.capacity_bytes;
    print " ", tile.rows, " ", tile.columns, " ", tile.valid_rows, " ", tile.valid_columns;
    for element = 0 to tile.rows * tile.columns - 1 do
        let place = if predicate then element as PackedTileElementIndex else AvsPlace(tile, element);
        if predicate && tile.defined_elements[place] == '1' then
            print " ", tile.payload[[place DIVRM 8]][place MOD 8];
        elsif !predicate && TileLogicalElementDefined(tile, place) then
            print " ", TileReadLogicalElement(tile, place);
        else
            print " -";
        end;
    end;
    println;
end;

func AvsWriteBanked(address: SystemRegisterFileIndex, value: Word)
begin
    _ExtendedSystemRegisters[[address]] = value;
    println "system ", address, " ", value;
end;

// Those that are kept apart from the banks, whose writes are printed as they are made.
func AvsPrintSystemRegisters()
begin
    println "system 0 ", _SystemRegisters.thread_ptr;
    println "system 1 ", _SystemRegisters.global_ptr;
    println "system 37 ", _SystemRegisters.core_feature_enable;
    for ring = 0 to 15 do
        println "system ", ring * 4096 + 0xf02, " ", PackTrapStatus(ring);
        println "system ", ring * 4096 + 0xf03, " ", _ACRTrapArgument0[[ring]];
    end;
end;

func AvsPrintOutcome()
begin
    AvsPrintSystemRegisters();
    if _ReservationValid then println "reserved ", _ReservationAddress; end;
    print "gpr";
    for number = 0 to 23 do print " ", _PEGPRs[[0]][[number]]; end;
    print "\nt";
    for place = 0 to 3 do if _TQueueValid[[place]] then print " ", _TQueue[[place]]; end; end;
    print "\nu";
    for place = 0 to 3 do if _UQueueValid[[place]] then print " ", _UQueue[[place]]; end; end;
    print "\n";
    for number = 0 to 63 do
        if _Tiles[[number]].allocated then
            print "tile ", number;
            AvsPrintTile(_Tiles[[number]], _TileAllocationMasks[[number]]);
            if _TileFeatureMapDescriptors[[number]].valid then AvsPrintFeatureMap(number); end;
        end;
    end;
    for number = 0 to 255 do
        if _SharedTiles[[number]].descriptor_valid then
            let shared = _SharedTiles[[number]];
            print "shared ", number, " ", shared.initialized_mask, " ", shared.published;
            AvsPrintTile(shared.tile, shared.allocation_mask);
        end;
    end;
    println "end ", AvsRetired, " ", _LastFault, " ", _FaultAddress, " ", ReadTPC(), " ", _SystemRegisters.core_state;
end;
