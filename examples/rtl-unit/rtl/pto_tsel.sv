// The 64 tile registers, and TSEL at one element a cycle.
//
// The result is written to a register that is still unallocated, which no instruction can see. Allocating it in the
// last cycle publishes it whole, so an undefined element found on the way leaves no effect.
module pto_tsel
  import pto_pkg::*;
(
    input  logic        clk,
    input  logic        reset,
    input  logic [31:0] tile_capacity,
    input  logic        run,            // Held, with `job`, until `finished`.
    input  job_t        job,
    output logic        finished,
    output fault_t      fault
);
  // A register has 512 lines of 128 bytes, at {register, line}. All of a tile's PEs hold the same, so one copy serves.
  logic [1023:0] data[64 * 512];
  logic [1023:0] defined[64 * 512];  // One bit for each element, packed as a predicate is.
  logic [$bits(descriptor_t)-1:0] descriptors[64];
  logic [63:0] allocated;

  // The sources

  descriptor_t predicate, if_true, if_false;
  assign predicate = descriptors[job.predicate];
  assign if_true = descriptors[job.if_true];
  assign if_false = descriptors[job.if_false];

  logic [2:0] legal;
  pto_source_check #(1) check_predicate (.*, .allocated(allocated[job.predicate]), .tile(predicate), .legal(legal[0]));
  pto_source_check #(0) check_true (.*, .allocated(allocated[job.if_true]), .tile(if_true), .legal(legal[1]));
  pto_source_check #(0) check_false (.*, .allocated(allocated[job.if_false]), .tile(if_false), .legal(legal[2]));
  wire sources_legal = &legal && predicate.rows == if_true.rows && if_false.rows == if_true.rows;

  // The destination

  wire [64*32-1:0] footprints;
  for (genvar n = 0; n < 64; n++) begin : each_register
    descriptor_t tile;
    assign tile = descriptors[n];
    assign footprints[32*n+:32] = allocated[n] ? footprint(tile.capacity, tile.pe_mask) : 0;
  end
  logic [31:0] in_use;
  always_comb begin
    in_use = 0;
    for (int n = 0; n < 64; n++) in_use += footprints[32*n+:32];
  end

  wire [15:0] hand_taken = allocated[16*job.hand+:16];
  logic [3:0] lowest_free, log2_columns;
  always_comb begin
    lowest_free = 0;
    for (int n = 15; n >= 0; n--) if (!hand_taken[n]) lowest_free = 4'(n);
  end
  wire [15:0] columns = job.columns;
  always_comb begin
    log2_columns = 0;
    for (int n = 0; n < 16; n++) if (columns[n]) log2_columns = 4'(n);
  end

  wire [5:0] destination = {job.hand, lowest_free};
  wire [19:0] capacity = 20'd64 << job.size_code;
  wire [19:0] rows = capacity >> log2_bytes(job.result_dtype) >> log2_columns;
  wire has_room = rows >= 20'(job.valid_rows) && rows <= 65535 && hand_taken != '1
      && in_use + footprint(capacity, job.pe_mask) <= tile_capacity;
  wire like_sources = job.result_dtype == job.dtype && rows == if_true.rows;

  // The elements, by row and then column over the physical shape

  logic [15:0] index;
  wire [15:0] row = index >> log2_columns, column = index & (columns - 16'd1);
  wire is_valid = row < job.valid_rows && column < job.valid_columns;
  wire is_last = 20'(row) == if_true.rows - 20'd1 && column == columns - 16'd1;

  wire [8:0] bit_line = 9'(index[15:10]);
  wire [9:0] bit_place = index[9:0];
  wire [1023:0] predicate_bits = data[{job.predicate, bit_line}];
  wire [1023:0] all_defined =
      defined[{job.predicate, bit_line}] & defined[{job.if_true, bit_line}] & defined[{job.if_false, bit_line}];
  wire is_undefined = is_valid && !all_defined[bit_place];

  wire [1:0] log2_width = log2_bytes(job.dtype);
  wire [15:0] address = index << log2_width;
  wire [8:0] line = address[15:7];
  wire [9:0] place = {address[6:0], 3'b0};
  wire [1023:0] true_line = data[{job.if_true, line}], false_line = data[{job.if_false, line}];
  wire [1023:0] chosen_line = predicate_bits[bit_place] ? true_line : false_line;
  wire [63:0] element = is_valid ? chosen_line[place+:64] : padding(job.dtype, job.pad);

  always_comb
    if (!sources_legal || is_undefined) fault = TILE_LEGALITY;
    else if (!has_room) fault = TILE_ALLOCATION;
    else if (!like_sources) fault = TILE_LEGALITY;
    else fault = NO_FAULT;

  // An undefined element outranks a want of room, so the sources are read through even when nothing can be written.
  assign finished = !sources_legal || is_undefined || is_last;

  always_ff @(posedge clk) begin
    index <= run && !finished ? index + 1 : 0;
    if (reset) allocated <= '0;
    else if (run && fault == NO_FAULT) begin
      case (log2_width)
        0: data[{destination, line}][place+:8] <= element[7:0];
        1: data[{destination, line}][place+:16] <= element[15:0];
        2: data[{destination, line}][place+:32] <= element[31:0];
        3: data[{destination, line}][place+:64] <= element;
      endcase
      defined[{destination, bit_line}][bit_place] <= is_valid || job.pad != PAD_NULL;
      if (is_last) begin
        allocated[destination] <= 1;
        descriptors[destination] <= {
          1'b0, job.dtype, ROW_MAJOR, job.pe_mask, capacity, rows, 20'(columns), 20'(job.valid_rows),
          20'(job.valid_columns)
        };
      end
    end
  end
endmodule
