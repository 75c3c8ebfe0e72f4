// Collects a bundle's header, and makes the checks that need no tile.
// The contract lets a device choose among fault codes. These are the ASL's, at the words where it raises them.
module pto_bundle
  import pto_pkg::*;
(
    input  logic        clk,
    input  logic        reset,
    input  op_t         op,
    input  logic [31:0] word,
    input  logic [15:0] dimension_base,  // The GPR that B.DIM names.
    input  logic        retire,
    output fault_t      fault,
    output logic        run_tsel,        // The word commits a legal header, which `job` describes.
    output job_t        job
);
  logic open, in_body, saw_zero_mask;
  dtype_t dtype;

  logic has_datr, datr_is_fp64, datr_converts_cube, datr_sets_other;
  pad_t pad;

  logic [2:0] has_dimension;
  logic [15:0] lb0, lb1, lb2;

  logic [4:0] bindings, destinations;
  logic [5:0] sources;
  logic saw_last, first_has_predicate_and_true;
  logic [3:0] pe_mask, size_code;
  logic [5:0] predicate, if_true, if_false;
  logic [1:0] hand;

  logic [255:0] shared_bound;
  logic [2:0] shared_bindings;
  logic [3:0] shared_mask;

  logic has_ior, ior_names_gpr;

  // The current word's fields.
  wire [3:0] word_mask = pe_mask_of(word[11:9]);
  wire [1:0] word_sources = 2'd2 - word[13:12];
  wire word_has_destination = word[18:15] != 0;
  wire [7:0] shared_tile = word[27:20];
  wire [1:0] dimension = op == OP_DIM ? word[13:12] : word[15:14];
  wire [15:0] dimension_value = op == OP_DIM ? dimension_base + {word[10:7], word[31:20]} : {8'b0, word[13:6]};

  wire in_header = open && !in_body;
  wire for_no_pe = (op == OP_IOT || op == OP_IOS) && word_mask == 0;
  wire mask_differs = bindings != 0 && word_mask != pe_mask;
  wire shared_mask_differs = shared_bindings != 0 && word_mask != shared_mask;
  wire commits = open && (op == OP_STOP || op == OP_START);
  wire does_nothing = saw_zero_mask && bindings == 0 && shared_bindings == 0;

  wire operands_complete = sources == 3 && destinations == 1 && saw_last && !ior_names_gpr;
  wire schema_legal = bindings == 2 && first_has_predicate_and_true && !has_ior;
  wire dimensions_legal = has_dimension[0] && job.valid_columns != 0 && job.valid_rows != 0 && job.columns != 0;

  fault_t commit_fault;
  always_comb
    if (does_nothing) commit_fault = NO_FAULT;
    else if (datr_converts_cube) commit_fault = ILLEGAL_INSTRUCTION;
    else if (shared_bindings != 0) commit_fault = TILE_LEGALITY;
    else if (!operands_complete) commit_fault = BUNDLE_CONTROL;
    else if (!schema_legal || !dimensions_legal) commit_fault = TILE_LEGALITY;
    else if (datr_sets_other || !has(SELECTABLE_TYPES, dtype)) commit_fault = TILE_LEGALITY;
    else commit_fault = NO_FAULT;

  wire repeated = (op == OP_DATR && has_datr) || (op == OP_IOR && has_ior) || (op == OP_IOT && saw_last)
      || ((op == OP_DIM || op == OP_DIMI) && has_dimension[dimension]);
  wire shared_repeated = shared_bound[shared_tile] || shared_bindings == 4;

  always_comb
    if (commits) fault = commit_fault;
    else if (op == OP_START || op == OP_CSEL || for_no_pe) fault = NO_FAULT;
    else if (!in_header || repeated) fault = BUNDLE_CONTROL;
    else if (op == OP_IOT && (mask_differs || bindings == 16)) fault = TILE_LEGALITY;
    else if (op == OP_IOS && (mask_differs || shared_mask_differs)) fault = TILE_LEGALITY;
    else if (op == OP_IOS && shared_repeated) fault = BUNDLE_CONTROL;
    else fault = NO_FAULT;

  assign run_tsel = commits && !does_nothing && commit_fault == NO_FAULT;

  wire [15:0] valid_rows = has_dimension[1] ? lb1 : 16'd1;
  wire [15:0] columns = has_dimension[2] ? lb2 : lb0;
  wire [4:0] result_dtype = datr_is_fp64 ? FP64 : dtype;
  assign job = {
    dtype, result_dtype, pad, pe_mask, lb0, valid_rows, columns, predicate, if_true, if_false, hand, size_code
  };

  always_ff @(posedge clk)
    if (reset || (retire && (op == OP_START || op == OP_STOP))) begin
      open <= !reset && op == OP_START;
      dtype <= word[31:27];
      pad <= PAD_NULL;
      {in_body, saw_zero_mask, has_ior, ior_names_gpr} <= '0;
      {has_datr, datr_is_fp64, datr_converts_cube, datr_sets_other} <= '0;
      {has_dimension, lb0, lb1, lb2} <= '0;
      {bindings, sources, destinations, saw_last, first_has_predicate_and_true} <= '0;
      {pe_mask, predicate, if_true, if_false, hand, size_code} <= '0;
      {shared_bound, shared_bindings, shared_mask} <= '0;
    end else if (retire && for_no_pe) begin
      if (in_header) saw_zero_mask <= 1;
    end else if (retire)
      case (op)
        OP_CSEL: in_body <= open;
        OP_DATR: begin
          has_datr <= 1;
          pad <= word[28:27];
          datr_is_fp64 <= word[24:20] == FP64;  // Its code is zero, so it does not count as a field that is set.
          datr_converts_cube <= has(CUBE_LAYOUTS, word[11:7]);
          datr_sets_other <= {word[31:29], word[26:25], word[17:15], word[11:7]} != 0
              || (word[24:20] != FP64 && word[24:20] != INHERIT);
        end
        OP_DIM, OP_DIMI: begin
          has_dimension[dimension] <= 1;
          if (dimension == 0) lb0 <= dimension_value;
          if (dimension == 1) lb1 <= dimension_value;
          if (dimension == 2) lb2 <= dimension_value;
        end
        OP_IOT: begin
          bindings <= bindings + 1;
          sources <= sources + 6'(word_sources);
          destinations <= destinations + 5'(word_has_destination);
          saw_last <= word[19];
          pe_mask <= word_mask;
          if (bindings == 0) begin
            first_has_predicate_and_true <= word_sources == 2 && !word_has_destination;
            {if_true, predicate} <= word[31:20];
          end else {if_false, size_code, hand} <= {word[25:20], word[18:15], word[8:7]};
        end
        OP_IOS: begin
          shared_bound[shared_tile] <= 1;
          shared_bindings <= shared_bindings + 1;
          shared_mask <= word_mask;
        end
        OP_IOR: begin
          has_ior <= 1;
          ior_names_gpr <= {word[31:27], word[24:15], word[11:7]} != 0;
        end
        default: ;
      endcase
endmodule
