// Names a word's instruction. One that the unit lacks, or with a reserved code in a field, is OP_ILLEGAL.
module pto_decoder
  import pto_pkg::*;
(
    input  logic [63:0] word,
    input  logic [3:0]  word_bytes,
    output op_t         op
);
  localparam logic [6:0] TSEL_SELECTOR = 26;

  wire [15:0] half = word[15:0];
  wire [31:0] w = word[31:0];
  wire [3:0] size_code = w[18:15];

  wire csel = (w & 32'h0000_707f) == 32'h0000_0077;
  wire start = w[19:0] == 20'h1_9181 && w[26:20] == TSEL_SELECTOR && has(ASSIGNED_TYPES, w[31:27]);
  wire datr = (w & 32'h000c_707f) == 32'h0000_1023 && w[31:29] <= 5 && has(ASSIGNED_LAYOUTS, w[11:7])
      && (has(ASSIGNED_TYPES, w[24:20]) || w[24:20] == INHERIT);
  wire dim = (w & 32'h0000_407f) == 32'h0000_0043 && w[13:12] != 3 && w[19:15] < 24;
  wire iot = size_code <= 10 && ((w & 32'h0000_707f) == 32'h0000_4013 || (w & 32'hfc00_707f) == 32'h0000_5013
      || ((w & 32'hfff0_707f) == 32'h0000_6013 && size_code != 0));
  wire ios = (w & 32'hf008_71ff) == 32'h0000_1013 && size_code <= 12;
  wire ior = (w & 32'h0600_707f) == 32'h0000_0013 && w[11:7] < 24 && w[19:15] < 24 && w[24:20] < 24 && w[31:27] < 24;
  wire dimi = half[5:0] == 6'h3c && half[15:14] != 3;

  always_comb begin
    op = OP_ILLEGAL;
    if (word_bytes == 2) begin
      if (half == 0) op = OP_STOP;
      if (dimi) op = OP_DIMI;
    end
    if (word_bytes == 4) begin
      if (w == 1) op = OP_STOP;
      if (csel) op = OP_CSEL;
      if (start) op = OP_START;
      if (datr) op = OP_DATR;
      if (dim) op = OP_DIM;
      if (iot) op = OP_IOT;
      if (ios) op = OP_IOS;
      if (ior) op = OP_IOR;
    end
    if (word_bytes == 8 && word == 64'h1_0000_000f) op = OP_STOP;
  end
endmodule
