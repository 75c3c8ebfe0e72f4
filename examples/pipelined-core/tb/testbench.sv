// Runs the byte-wide memory image of +memh=FILE, and writes its trace to +trace=FILE.
module testbench;
  localparam int MEMORY_BITS = 20;
  localparam logic [63:0] FINISHER = 'h1000_9000;  // A store here ends the program.

  logic clk = 0, reset = 1, halted, idle, has_finished = 0;
  logic [63:0] fetch_address, data_address, store_data, load_data;
  logic [47:0] fetch_data, w_word;
  logic [3:0] store_size, w_size, w_access_size;
  logic w_valid, w_loads, w_stores, w_is_late, late_valid;
  logic [63:0] w_pc, w_next_pc, w_result, w_address, w_data, late_result;
  logic [4:0] w_dst;

  pto_core core (.*);

  pto_trace_monitor monitor (
      .clk, .idle, .valid(w_valid && !reset), .pc(w_pc), .insn({16'b0, w_word}), .len(w_size), .next_pc(w_next_pc),
      .wb_valid(w_dst != 0), .wb_rd(w_dst), .wb_data(w_result),
      .mem_valid(w_loads || w_stores), .mem_is_store(w_stores), .mem_addr(w_address), .mem_data(w_data),
      .mem_size(w_access_size), .trap_valid(1'b0), .trap_cause(8'b0), .traparg0(64'b0),
      .wb_is_late(w_is_late), .late_valid(late_valid && !reset), .late_data(late_result)
  );

  // Past its end, the memory reads as zero and ignores stores.
  bit [7:0] memory[0:2**MEMORY_BITS-1];

  function automatic logic [63:0] bytes_at(input logic [63:0] address);
    logic [MEMORY_BITS-1:0] at;
    at = address[MEMORY_BITS-1:0];
    if (address >> MEMORY_BITS != 0) return 0;
    return {memory[at+7], memory[at+6], memory[at+5], memory[at+4], memory[at+3], memory[at+2], memory[at+1], memory[at]};
  endfunction

  always @(negedge clk) begin
    if (data_address >> MEMORY_BITS == 0)
      for (int n = 0; n < store_size; n++) memory[data_address[31:0]+n] = store_data[8*n+:8];
    fetch_data <= 48'(bytes_at(fetch_address));
    load_data <= bytes_at(data_address);
  end

  string image;
  int max_cycles;

  initial begin
    if (!$value$plusargs("memh=%s", image)) $fatal(1, "give the program as +memh=FILE");
    if (!$value$plusargs("max_cycles=%d", max_cycles)) max_cycles = 1_000_000;
    $readmemh(image, memory);
    repeat (2) tick();
    reset = 0;
    for (int cycle = 0; !has_finished && !halted; cycle++) begin
      if (cycle == max_cycles) $fatal(1, "the program has not ended after +max_cycles=%0d", max_cycles);
      has_finished = store_size != 0 && data_address == FINISHER;
      tick();
    end
    repeat (2) tick();  // The last instructions retire.
    for (int cycle = 0; !idle && cycle < 100; cycle++) tick();
    $finish;
  end

  task tick;
    #1 clk = 1;
    #1 clk = 0;
  endtask
endmodule
