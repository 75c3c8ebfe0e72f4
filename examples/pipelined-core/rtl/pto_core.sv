// A five-stage scalar core: fetch (f_), decode (d_), execute (x_), memory (m_) and write-back (w_).
//
// T and U are rings of four registers each, after the GPRs. Decode renames their entries to those registers, so
// the rest of the pipeline sees only 32 registers, of which 0 stands for none.
module pto_core
  import pto_pkg::*;
#(
    parameter logic [63:0] BOOT_PC = 'h10000
) (
    input logic clk, reset,
    output logic halted,  // It has come to a word that it does not know, or to a stop outside a bundle.

    // Both ports of the memory answer in the same cycle, with the bytes from the address up.
    output logic [63:0] fetch_address,
    input logic [47:0] fetch_data,
    output logic [63:0] data_address, store_data,
    output logic [3:0] store_size,  // In bytes; 0 if there is no store.
    input logic [63:0] load_data,

    // What retires, for a monitor.
    output logic w_valid, w_loads, w_stores, w_is_late, late_valid,
    output logic [63:0] w_pc, w_next_pc, w_result, w_address, w_data, late_result,
    output logic [47:0] w_word,
    output logic [3:0] w_size, w_access_size,
    output logic [4:0] w_dst
);
  logic stall, flush;
  logic [63:0] registers[32];

  logic d_valid, x_valid, m_valid;
  logic [63:0] f_pc, d_pc, x_pc, m_pc, x_next_pc, m_next_pc, x_result, m_result, m_data;
  logic [47:0] d_word, x_word, m_word;
  logic [3:0] d_size, x_size, m_size;
  uop_t d_uop, x_uop, m_uop;
  logic [4:0] x_a, x_b, x_c, x_to, m_to, w_to, late_to;  // Registers, after renaming.
  logic [63:0] x_read_a, x_read_b, x_read_c;
  logic late_busy;

  // ---- Fetch. Every bundle is taken to fall through.
  wire [3:0] f_size = (fetch_data[3:1] == 7 ? 4'd6 : 4'd2) + {2'b0, fetch_data[0], 1'b0};
  assign fetch_address = f_pc;

  always_ff @(posedge clk)
    if (reset) {d_valid, f_pc} <= {1'b0, BOOT_PC};
    else if (flush) {d_valid, f_pc} <= {1'b0, x_next_pc};
    else if (!stall) begin
      {d_valid, d_pc, d_size} <= {!halted, f_pc, f_size};
      d_word <= fetch_data & ~({48{1'b1}} << 8 * f_size);
      f_pc <= f_pc + {60'b0, f_size};
    end

  // ---- Decode, rename, and wait for operands.
  pto_decoder decoder (.w(d_word), .size(d_size), .uop(d_uop));

  logic [1:0] t_head, u_head;  // Where the next push goes.

  function automatic logic [4:0] source(input logic [4:0] code, input logic [1:0] t, u);
    return code < FIRST_T ? code : {code[4:2], (code < FIRST_U ? t : u) - 2'd1 - code[1:0]};
  endfunction

  wire pushes_t = d_uop.dst == PUSH_T, pushes_u = d_uop.dst == PUSH_U;
  wire [4:0] d_a = source(d_uop.src_a, t_head, u_head);
  wire [4:0] d_b = source(d_uop.src_b, t_head, u_head);
  wire [4:0] d_c = source(d_uop.src_c, t_head, u_head);
  wire [4:0] d_to = pushes_t ? {3'b110, t_head} : pushes_u ? {3'b111, u_head} : d_uop.dst < FIRST_T ? d_uop.dst : 0;

  // One bit for each register.
  wire [31:0] d_reads = (1 << d_a | 1 << d_b | 1 << d_c) & ~1;
  wire [31:0] d_writes = 1 << d_to & ~1;
  wire d_is_late = d_uop.kind == MULTIPLY || d_uop.kind == DIVIDE;
  wire x_is_late = x_valid && (x_uop.kind == MULTIPLY || x_uop.kind == DIVIDE);
  wire [31:0] loading = x_valid && x_uop.kind == LOAD ? 1 << x_to : 0;
  wire [31:0] owed = x_is_late ? 1 << x_to : late_busy ? 1 << late_to : 0;

  wire waits_for_load = |(d_reads & loading);
  wire waits_for_late_result = |(d_reads & owed);
  wire would_be_overwritten = |(d_writes & owed);
  wire waits_for_unit = d_is_late && (x_is_late || late_busy);
  assign stall = d_valid && (waits_for_load || waits_for_late_result || would_be_overwritten || waits_for_unit);
  wire issues = d_valid && !stall && !flush;

  function automatic logic [63:0] read(input logic [4:0] number);
    return number == 0 ? 0 : number == w_to ? w_result : registers[number];
  endfunction

  always_ff @(posedge clk) begin
    x_valid <= issues && !reset;
    {x_pc, x_word, x_size, x_uop} <= {d_pc, d_word, d_size, d_uop};
    {x_a, x_b, x_c, x_to} <= {d_a, d_b, d_c, d_to};
    {x_read_a, x_read_b, x_read_c} <= {read(d_a), read(d_b), read(d_c)};
    if (issues && pushes_t) t_head <= t_head + 1;
    if (issues && pushes_u) u_head <= u_head + 1;
    if (reset) {t_head, u_head} <= 0;
  end

  // ---- Execute. The newer of two results for a register wins.
  wire [63:0] a = x_a == 0 ? 0 : x_a == m_to ? m_result : x_a == w_to ? w_result : x_read_a;
  wire [63:0] b = x_b == 0 ? 0 : x_b == m_to ? m_result : x_b == w_to ? w_result : x_read_b;
  wire [63:0] c = x_c == 0 ? 0 : x_c == m_to ? m_result : x_c == w_to ? w_result : x_read_c;
  wire x_divides = x_uop.kind == DIVIDE;

  pto_alu alu (.uop(x_uop), .pc(x_pc), .src_a(a), .src_b(b), .src_c(c), .result(x_result));
  pto_muldiv muldiv (
      .clk, .reset, .start(x_is_late), .divide(x_divides), .variant(x_uop.variant), .a, .b,
      .busy(late_busy), .done(late_valid), .result(late_result)
  );

  // A bundle says at its start where it may go, and goes there at its stop or at the next start.
  logic is_open, is_taken;
  logic [63:0] target, return_address;

  wire [63:0] x_after = x_pc + {60'b0, x_size};
  wire x_starts = x_uop.kind == START, x_stops = x_uop.kind == STOP;
  wire leaves = is_open && is_taken && (x_stops || (x_starts && target != x_pc));
  wire x_halts = x_valid && (x_uop.kind == UNKNOWN || (x_stops && !is_open));
  assign x_next_pc = leaves ? target : x_uop.kind == JUMP ? x_result : x_after;
  assign flush = x_halts || (x_valid && x_next_pc != x_after);

  always_ff @(posedge clk)
    if (reset) {halted, is_open, return_address} <= 0;
    else if (x_halts) halted <= 1;
    else if (x_valid) begin
      if (x_stops || leaves) is_open <= 0;
      else if (x_starts) begin
        is_open <= 1;
        is_taken <= x_uop.variant != FALL && x_uop.variant != COND;
        if (x_uop.variant != IND) target <= x_uop.variant == RET ? return_address : x_result;
      end
      if (x_uop.kind == SET_CONDITION) is_taken <= x_result[0];
      if (x_uop.kind == SET_TARGET) target <= x_result;
      if (x_uop.kind == SET_RETURN) return_address <= x_result;
    end

  always_ff @(posedge clk) begin
    m_valid <= x_valid && !x_halts && !reset;
    {m_pc, m_next_pc, m_word, m_size, m_uop} <= {x_pc, x_next_pc, x_word, x_size, x_uop};
    {m_result, m_data} <= {x_result, c};
    m_to <= x_valid && !x_is_late && !reset ? x_to : 0;
    if (x_is_late) late_to <= x_to;
  end

  // ---- Memory.
  wire [2:0] m_variant = m_uop.variant;
  wire [3:0] m_access_size = 4'd1 << m_variant[1:0];
  wire m_loads = m_uop.kind == LOAD, m_stores = m_uop.kind == STORE;
  wire [6:0] spare_bits = 7'd64 - {m_access_size, 3'b0};
  wire signed [63:0] at_top = load_data << spare_bits, sign_extended = at_top >>> spare_bits;
  wire [63:0] loaded = m_variant[2] ? at_top >> spare_bits : sign_extended;
  assign {data_address, store_data} = {m_result, m_data};
  assign store_size = m_valid && m_stores ? m_access_size : 0;

  always_ff @(posedge clk) begin
    w_valid <= m_valid && !reset;
    {w_pc, w_next_pc, w_word, w_size, w_dst} <= {m_pc, m_next_pc, m_word, m_size, m_uop.dst};
    {w_loads, w_stores, w_address, w_access_size} <= {m_loads, m_stores, m_result, m_access_size};
    w_data <= m_loads ? load_data : m_data;
    w_is_late <= m_uop.kind == MULTIPLY || m_uop.kind == DIVIDE;
    w_result <= m_loads ? loaded : m_result;
    w_to <= reset ? 0 : m_to;
  end

  // ---- Write-back. A late result has a port of its own.
  always_ff @(posedge clk)
    if (reset) for (int number = 0; number < 32; number++) registers[number] <= 0;
    else begin
      registers[w_to] <= w_result;
      if (late_valid) registers[late_to] <= late_result;
    end
endmodule
