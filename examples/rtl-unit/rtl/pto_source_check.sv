// Whether a tile's descriptor makes it a legal source of a job.
module pto_source_check
  import pto_pkg::*;
#(
    parameter bit PREDICATE = 0
) (
    input  job_t        job,
    input  logic [31:0] tile_capacity,
    input  logic        allocated,
    input  descriptor_t tile,
    output logic        legal
);
  wire [42:0] elements = 43'(tile.rows) * 43'(tile.columns);
  wire [42:0] capacity = 43'(tile.capacity);

  wire capacity_legal = capacity[6:0] == 0 && capacity <= 65536 && capacity <= 43'(tile_capacity);
  wire holds_bits = tile.is_predicate && elements <= capacity << 3;
  wire holds_numbers = !tile.is_predicate && tile.dtype == job.dtype && (job.columns & (job.columns - 16'd1)) == 0
      && tile.rows <= 65535 && elements << log2_bytes(job.dtype) == capacity;
  wire shape_matches = tile.columns == 20'(job.columns)
      && tile.valid_rows == 20'(job.valid_rows) && tile.valid_columns == 20'(job.valid_columns);

  assign legal = allocated && capacity_legal && tile.layout == ROW_MAJOR && shape_matches
      && (PREDICATE ? holds_bits : holds_numbers);
endmodule
