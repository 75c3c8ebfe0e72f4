// One multiplication, 8 bits a cycle, or one division, a bit a cycle. Later instructions go past it meanwhile.
module pto_muldiv
  import pto_pkg::*;
(
    input logic clk, reset, start, divide,
    input logic [2:0] variant,  // From the top bit: the remainder, of words, unsigned.
    input logic [63:0] a, b,
    output logic busy, done,  // `done` is the last cycle of `busy`, in which `result` holds.
    output logic [63:0] result
);
  wire of_words = variant[1], is_signed = !variant[0];
  wire [63:0] left = of_words ? {{32{is_signed && a[31]}}, a[31:0]} : a;
  wire [63:0] right = of_words ? {{32{is_signed && b[31]}}, b[31:0]} : b;
  wire left_negative = divide && is_signed && left[63], right_negative = divide && is_signed && right[63];

  logic [63:0] x, y, sum;  // In a division, `x` turns from the dividend into the quotient, and `sum` is the remainder.
  logic [6:0] steps;
  logic dividing, wants_quotient, negates, is_word;

  wire [64:0] trial = {sum, x[63]} - {1'b0, y};
  wire [63:0] magnitude = !wants_quotient ? sum : y == 0 ? 0 : x;
  wire [63:0] whole = negates ? -magnitude : magnitude;
  assign result = is_word ? extend_word(whole[31:0]) : whole;
  assign done = busy && steps == 0;

  always_ff @(posedge clk)
    if (reset) busy <= 0;
    else if (start) begin
      {busy, dividing, is_word, wants_quotient} <= {1'b1, divide, of_words, divide && !variant[2]};
      x <= left_negative ? -left : left;
      y <= right_negative ? -right : right;
      sum <= 0;
      negates <= variant[2] ? left_negative : left_negative != right_negative;
      steps <= divide ? 64 : 8;
    end else if (done) busy <= 0;
    else if (busy) begin
      steps <= steps - 1;
      if (dividing) {sum, x} <= trial[64] ? {sum[62:0], x, 1'b0} : {trial[63:0], x[62:0], 1'b1};
      else {sum, x, y} <= {sum + x * y[7:0], x << 8, y >> 8};
    end
endmodule
