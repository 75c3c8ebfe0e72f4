// The GPRs, the T and U queues, and CSEL.
module pto_scalar (
    input  logic        clk,
    input  logic        reset,
    input  logic [31:0] word,
    input  logic        retire_csel,
    output logic        sources_ready,
    output logic [63:0] left            // The register in bits 19:15, which B.DIM reads too.
);
  localparam int T1 = 24, U1 = 28;
  localparam logic [4:0] PUSH_U = 30, PUSH_T = 31;

  // Indexed by source code: 24 GPRs, then each queue from its newest entry.
  logic [63:0] registers[32];
  logic [3:0] t_available, u_available;

  wire [4:0] src_p = word[31:27], src_r = word[24:20], src_l = word[19:15], destination = word[11:7];
  wire negate = word[26:25] == 2'b11;

  wire [31:0] available = {u_available, t_available, 24'hff_ffff};
  assign sources_ready = available[src_p] && available[src_l] && available[src_r];

  assign left = registers[src_l];
  wire [63:0] right = negate ? -registers[src_r] : registers[src_r];
  wire [63:0] result = registers[src_p] != 0 ? left : right;

  always_ff @(posedge clk)
    if (reset) begin
      for (int n = 0; n < 24; n++) registers[n] <= '0;
      t_available <= '0;
      u_available <= '0;
    end else if (retire_csel) begin
      if (destination != 0 && destination < 24) registers[destination] <= result;
      if (destination == PUSH_T) begin
        for (int n = T1; n < T1 + 3; n++) registers[n+1] <= registers[n];
        registers[T1] <= result;
        t_available   <= {t_available[2:0], 1'b1};
      end
      if (destination == PUSH_U) begin
        for (int n = U1; n < U1 + 3; n++) registers[n+1] <= registers[n];
        registers[U1] <= result;
        u_available   <= {u_available[2:0], 1'b1};
      end
    end
endmodule
