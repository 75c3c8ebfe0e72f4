// Codes and record layouts that the unit's modules share.
package pto_pkg;

  typedef logic [2:0] fault_t;
  localparam fault_t NO_FAULT = 0, ILLEGAL_INSTRUCTION = 1, BUNDLE_CONTROL = 2;
  localparam fault_t TILE_LEGALITY = 3, TILE_ALLOCATION = 4, INSTRUCTION_PC = 5;

  typedef logic [3:0] op_t;
  localparam op_t OP_ILLEGAL = 0, OP_CSEL = 1, OP_START = 2, OP_STOP = 3, OP_DATR = 4;
  localparam op_t OP_DIM = 5, OP_DIMI = 6, OP_IOT = 7, OP_IOS = 8, OP_IOR = 9;

  typedef logic [1:0] pad_t;
  localparam pad_t PAD_ZERO = 0, PAD_MAX = 1, PAD_MIN = 2, PAD_NULL = 3;

  // Bits 4:3 of a type's code are 10 for a signed integer and 11 for an unsigned one.
  typedef logic [4:0] dtype_t;
  localparam dtype_t FP64 = 0, FP32 = 1, TF32 = 2, HF32 = 3, FP16 = 4, BF16 = 5, E4M3 = 7, E5M2 = 8;
  localparam dtype_t INHERIT = 31;

  // Bit n of a set says whether it has code n.
  localparam logic [31:0] ASSIGNED_TYPES = 32'h1f1f_7fff, SELECTABLE_TYPES = 32'h0f0f_01bf;
  localparam logic [31:0] ASSIGNED_LAYOUTS = 32'h5ff6_035b, CUBE_LAYOUTS = 32'h07e0_0000;

  localparam logic [2:0] ROW_MAJOR = 0;

  typedef struct packed {
    logic        is_predicate;
    logic [4:0]  dtype;
    logic [2:0]  layout;
    logic [3:0]  pe_mask;
    logic [19:0] capacity;  // Bytes in each PE.
    logic [19:0] rows;
    logic [19:0] columns;
    logic [19:0] valid_rows;
    logic [19:0] valid_columns;
  } descriptor_t;

  // What a bundle's header asks of TSEL.
  typedef struct packed {
    logic [4:0]  dtype;
    logic [4:0]  result_dtype;
    logic [1:0]  pad;
    logic [3:0]  pe_mask;
    logic [15:0] valid_columns;
    logic [15:0] valid_rows;
    logic [15:0] columns;
    logic [5:0]  predicate;
    logic [5:0]  if_true;
    logic [5:0]  if_false;
    logic [1:0]  hand;
    logic [3:0]  size_code;
  } job_t;

  function automatic logic has(input logic [31:0] set, input logic [4:0] code);
    return set[code];
  endfunction

  function automatic logic [3:0] pe_mask_of(input logic [2:0] mode);
    case (mode)
      0: return 4'b0000;
      1: return 4'b1000;
      2: return 4'b0100;
      3: return 4'b0010;
      4: return 4'b0001;
      5: return 4'b1100;
      6: return 4'b1110;
      default: return 4'b1111;
    endcase
  endfunction

  // The bytes that a tile takes in all of its PEs.
  function automatic logic [31:0] footprint(input logic [19:0] capacity, input logic [3:0] pe_mask);
    return 32'(capacity) * (32'(pe_mask[0]) + 32'(pe_mask[1]) + 32'(pe_mask[2]) + 32'(pe_mask[3]));
  endfunction

  // The two functions below are for the selectable types only.
  function automatic logic [1:0] log2_bytes(input logic [4:0] dtype);
    case (dtype)
      FP64: return 3;
      FP32, TF32, HF32: return 2;
      FP16, BF16: return 1;
      E4M3, E5M2: return 0;
      default: return ~dtype[1:0];
    endcase
  endfunction

  function automatic logic [63:0] padding(input logic [4:0] dtype, input logic [1:0] pad);
    logic [63:0] sign, largest;
    sign = 64'd1 << ((8 << log2_bytes(dtype)) - 1);
    case (dtype)
      FP64: largest = 64'h7fef_ffff_ffff_ffff;
      FP32: largest = 64'h7f7f_ffff;
      TF32: largest = 64'h7f7f_e000;
      HF32: largest = 64'h7f7f_f000;
      FP16: largest = 64'h7bff;
      BF16: largest = 64'h7f7f;
      E4M3: largest = 64'h7e;
      E5M2: largest = 64'h7b;
      default: largest = dtype[3] ? '1 : sign - 1;
    endcase
    if (pad == PAD_MAX) return largest;
    if (pad == PAD_MIN && !dtype[4]) return sign | largest;
    if (pad == PAD_MIN && !dtype[3]) return sign;
    return '0;
  endfunction

endpackage
