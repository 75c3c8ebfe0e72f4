// Everything that takes one cycle: results, conditions, addresses and targets.
module pto_alu
  import pto_pkg::*;
(
    input uop_t uop,
    input logic [63:0] pc, src_a, src_b, src_c,
    output logic [63:0] result
);
  logic [63:0] a, b, whole;
  logic [5:0] count;
  logic holds;

  always @* begin
    a = uop.a_is_pc ? pc : src_a;
    b = uop.b_is_immediate ? uop.immediate : src_b;
    case (uop.modifier)
      SIGNED_WORD: b = extend_word(b[31:0]);
      UNSIGNED_WORD: b = {32'b0, b[31:0]};
      NEGATED: b = -b;
      INVERTED: b = ~b;
      default: ;
    endcase
    b = b << uop.shift;
    count = {b[5] && !uop.is_word, b[4:0]};

    case (uop.variant)
      0: holds = a == b;
      1: holds = a != b;
      2: holds = |(a & b);
      3: holds = |(a | b);
      4: holds = $signed(a) < $signed(b);
      5: holds = $signed(a) >= $signed(b);
      6: holds = a < b;
      default: holds = a >= b;
    endcase

    case (uop.alu)
      ADD: whole = a + b;
      SUB: whole = a - b;
      AND: whole = a & b;
      OR: whole = a | b;
      XOR: whole = a ^ b;
      SRL: whole = (uop.is_word ? {32'b0, a[31:0]} : a) >> count;
      SRA: whole = $signed(uop.is_word ? extend_word(a[31:0]) : a) >>> count;
      SLL: whole = a << count;
      COMPARE: whole = {63'b0, holds};
      default: whole = src_c != 0 ? a : b;
    endcase
    result = uop.is_word ? extend_word(whole[31:0]) : whole;
  end
endmodule
