// From a word to what it does. The core takes no faults, so a reserved code in a field goes unnoticed.
module pto_decoder
  import pto_pkg::*;
(
    input logic [47:0] w,
    input logic [3:0] size,
    output uop_t uop
);
  wire [2:0] f = w[14:12];
  wire [1:0] m = w[26:25];
  wire [4:0] left = w[19:15], right = w[24:20], third = w[31:27], result = w[11:7];
  wire [4:0] short_left = w[10:6], short_right = w[15:11];
  wire [63:0] simm12 = {{52{w[31]}}, w[31:20]}, uimm12 = {52'b0, w[31:20]}, simm20 = {{44{w[31]}}, w[31:12]};
  wire [63:0] store_offset = {{52{w[11]}}, w[11:7], w[31:25]};
  wire [31:0] imm32 = {w[15:4], w[47:28]};
  wire is_shift = f >= 5, is_logical = f >= 2, is_unsigned = f >= 6;

  uop_t u;
  assign uop = u;

  task automatic registers(input kind_t kind, input logic [4:0] a, b, dst);
    {u.kind, u.src_a, u.src_b, u.dst} = {kind, a, b, dst};
  endtask

  task automatic immediate(input kind_t kind, input logic [4:0] a, input logic [63:0] value, input logic [4:0] dst);
    {u.kind, u.src_a, u.b_is_immediate, u.immediate, u.dst} = {kind, a, 1'b1, value, dst};
  endtask

  task automatic from_pc(input kind_t kind, input logic [63:0] offset, input logic [4:0] dst);
    {u.kind, u.a_is_pc, u.b_is_immediate, u.immediate, u.dst} = {kind, 2'b11, offset, dst};
  endtask

  task automatic start(input logic [2:0] transfer, input logic [62:0] halfwords);
    from_pc(START, transfer == FALL ? {60'b0, size} : {halfwords, 1'b0}, 0);
    u.variant = transfer;
    if (transfer == 0) u.kind = STOP;
    if (transfer == 4 || transfer == 6) u.kind = UNKNOWN;
  endtask

  always @* begin
    u = '0;
    u.kind = UNKNOWN;
    u.variant = f;
    if (size == 2) begin
      casez (w[15:0])
        16'b00???_00000_000000: start(w[13:11], 0);  // C.BSTART.STD, C.BSTOP
        16'b????_????_????_0010: start(DIRECT, {{51{w[15]}}, w[15:4]});  // C.BSTART
        16'b????_????_????_0100: start(COND, {{51{w[15]}}, w[15:4]});
        16'b?????_?????_000110: registers(COMPUTE, short_left, 0, short_right);  // C.MOVR
        16'b?????_?????_010110:  // C.SETRET is the C.MOVI that names ra.
        if (short_right == RA) from_pc(SET_RETURN, {58'b0, short_left, 1'b0}, RA);
        else immediate(COMPUTE, 0, {{59{w[10]}}, short_left}, short_right);
        16'b?????_?????_??1000: begin  // C.ADD, C.SUB, C.AND, C.OR
          registers(COMPUTE, short_left, short_right, PUSH_T);
          {u.alu} = {2'b0, w[5:4]};
        end
        16'b?????_?????_001100: immediate(COMPUTE, short_left, {{59{w[15]}}, short_right}, PUSH_T);  // C.ADDI
        16'b00000_?????_011100: registers(SET_TARGET, short_left, 0, 0);  // C.SETC.TGT
        default: ;
      endcase
    end else if (size == 4) begin
      casez (w[6:0])
        7'h01: if (result == 0) start(f, {{46{w[31]}}, w[31:15]});  // BSTART.STD, BSTOP
        7'h11: start(DIRECT, {{38{w[31]}}, w[31:7]});  // BSTART
        7'h21: start(COND, {{38{w[31]}}, w[31:7]});
        7'h37: if (f == 0) from_pc(JUMP, {{41{w[11]}}, w[11:7], w[31:15], 1'b0}, 0);  // J
        7'h17: immediate(COMPUTE, 0, simm20 << 12, result);  // LUI
        7'h07:  // SETRET is the ADDTPC that names ra.
        if (result == RA) from_pc(SET_RETURN, {43'b0, w[31:12], 1'b0}, RA);
        else from_pc(COMPUTE, simm20 << 12, result);
        7'b0??0101: begin  // ADD to SLL, with I in bit 4 and W in bit 5
          if (w[4]) immediate(COMPUTE, left, is_logical ? simm12 : uimm12, result);
          else registers(COMPUTE, left, right, result);
          {u.alu, u.is_word} = {1'b0, f, w[5]};
          if (!w[4] && !is_shift) begin
            u.shift = third;
            if (m == 0) u.modifier = SIGNED_WORD;
            if (m == 1) u.modifier = UNSIGNED_WORD;
            if (m == 2 && is_logical) u.modifier = INVERTED;
            if (m == 2 && !is_logical) u.modifier = NEGATED;
          end
        end
        7'b1??0101: begin  // CMP, with I in bit 4; or SETC, with bit 5
          if (w[4]) immediate(COMPUTE, left, is_unsigned ? uimm12 : simm12, result);
          else registers(COMPUTE, left, right, result);
          u.alu = COMPARE;
          if (w[5]) {u.kind, u.dst} = {SET_CONDITION, 5'd0};
          if (w[5] && w[4]) u.shift = result;
          if (!w[4] && m != 3) {u.modifier} = {1'b0, m};
          if (!w[4] && m == 3 && (f == 2 || f == 3)) u.modifier = INVERTED;
        end
        7'h77:
        if (f == 0) begin  // CSEL
          registers(COMPUTE, left, right, result);
          {u.alu, u.src_c} = {SELECT, third};
          if (m == 3) u.modifier = NEGATED;
        end
        7'h47: if (f < 4) registers(MULTIPLY, left, right, result);  // MUL, MULU, MULW, MULUW
        7'h57: registers(DIVIDE, left, right, result);  // DIV to REMUW
        7'h09:
        if (f != 7) begin  // LB to LWU
          registers(LOAD, left, right, result);
          {u.modifier, u.shift} = {1'b0, m, third};
        end
        7'h19: if (f != 7) immediate(LOAD, left, simm12 << f[1:0], result);  // LBI to LWUI
        7'h59:
        if (f < 4) begin  // SBI to SDI
          immediate(STORE, right, store_offset << f[1:0], 0);
          u.src_c = left;
        end
        default: ;
      endcase
    end else if (size == 6 && w[22:16] == 7'h0d) immediate(COMPUTE, 0, extend_word(imm32), w[27:23]);  // HL.LIS
    else if (size == 6 && w[22:16] == 7'h1d) immediate(COMPUTE, 0, {32'b0, imm32}, w[27:23]);  // HL.LIU
  end
endmodule
