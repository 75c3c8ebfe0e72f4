// Writes the commit trace that `avs check` reads, to the file named by +trace=FILE. Instantiate or `bind` it where
// instructions retire. It needs no package, class or DPI, so it can sit in any bench, a UVM one included.
//
// For a core that retires several instructions in a cycle, set WIDTH, and put the oldest in the lowest slot.
module pto_trace_monitor #(
    parameter int WIDTH = 1,
    parameter int DEPTH = 256  // How many instructions may retire while one still waits for its result.
) (
    input logic clk,

    input logic [WIDTH-1:0] valid,
    input logic [WIDTH-1:0][63:0] pc, insn, next_pc,
    input logic [WIDTH-1:0][3:0] len,  // In bytes.
    input logic [WIDTH-1:0] wb_valid,
    input logic [WIDTH-1:0][4:0] wb_rd,  // As in the word: 31 pushes to T, and 30 to U.
    input logic [WIDTH-1:0][63:0] wb_data,
    input logic [WIDTH-1:0] mem_valid, mem_is_store,
    input logic [WIDTH-1:0][63:0] mem_addr, mem_data,  // The data starts at bit 0, whatever the address.
    input logic [WIDTH-1:0][3:0] mem_size,
    input logic [WIDTH-1:0] trap_valid,
    input logic [WIDTH-1:0][7:0] trap_cause,
    input logic [WIDTH-1:0][63:0] traparg0,

    // An instruction that retires with `wb_is_late` gets its `wb_data` from a later `late_valid`, oldest first.
    input logic [WIDTH-1:0] wb_is_late,
    input logic late_valid,
    input logic [63:0] late_data,
    output logic idle  // No row is waiting, so the bench may finish.
);
  string path, text[DEPTH];  // Each row but for its result.
  logic [63:0] moved, result[DEPTH];
  logic is_owed[DEPTH];
  int file, oldest = 0, next = 0, owed = 0;
  longint cycle = 0;

  initial begin
    idle = 1;
    if (!$value$plusargs("trace=%s", path)) path = "trace.jsonl";
    file = $fopen(path, "w");
    if (file == 0) $fatal(1, "cannot write %s", path);
  end

  always @(posedge clk) begin
    for (int n = 0; n < WIDTH; n++)
      if (valid[n]) begin
        if ((next + 1) % DEPTH == oldest) $fatal(1, "a late result has not come within %0d instructions", DEPTH);
        moved = mem_data[n] & ~({64{1'b1}} << 8 * mem_size[n]);  // Unknown bits above it must not spoil the number.
        text[next] = {
          $sformatf("\"cycle\":%0d,\"pc\":%0d,\"insn\":%0d,\"len\":%0d,", cycle, pc[n], insn[n], len[n]),
          $sformatf("\"mem_valid\":%0d,\"mem_is_store\":%0d,", mem_valid[n], mem_is_store[n]),
          $sformatf("\"mem_addr\":%0d,\"mem_size\":%0d,", mem_addr[n], mem_size[n]),
          $sformatf("\"mem_wdata\":%0d,\"mem_rdata\":%0d,", moved, moved),
          $sformatf("\"trap_valid\":%0d,\"trap_cause\":%0d,\"traparg0\":%0d,", trap_valid[n], trap_cause[n], traparg0[n]),
          $sformatf("\"next_pc\":%0d,\"wb_valid\":%0d,\"wb_rd\":%0d", next_pc[n], wb_valid[n], wb_rd[n])
        };
        result[next] = wb_data[n];
        is_owed[next] = wb_is_late[n];
        next = (next + 1) % DEPTH;
      end

    if (late_valid) begin
      owed = oldest;
      while (owed != next && !is_owed[owed]) owed = (owed + 1) % DEPTH;
      if (owed == next) $fatal(1, "a late result has come, and no instruction waits for one");
      result[owed] = late_data;
      is_owed[owed] = 0;
    end

    while (oldest != next && !is_owed[oldest]) begin
      $fdisplay(file, "{%s,\"wb_data\":%0d}", text[oldest], result[oldest]);
      oldest = (oldest + 1) % DEPTH;
    end
    idle <= oldest == next;
    cycle++;
  end
endmodule
