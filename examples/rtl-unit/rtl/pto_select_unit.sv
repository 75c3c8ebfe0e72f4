// A PTO execution unit for CSEL and the TSEL bundle.
//
// Hold `valid` and the word until `done`, which is high for the cycle after the word retires or traps. A word takes
// one cycle, and one that commits a TSEL takes a cycle for each element.
module pto_select_unit
  import pto_pkg::*;
(
    input  logic        clk,
    input  logic        reset,
    input  logic [31:0] tile_capacity,  // The bytes that the tiles of all four PEs may take.
    input  logic        valid,
    input  logic [63:0] word,
    input  logic [3:0]  word_bytes,
    output logic        done,
    output fault_t      fault,          // These two go with `done`.
    output logic [63:0] fault_address
);
  logic [63:0] tpc, core_state;
  assign fault_address = tpc;

  op_t op;
  job_t job;
  fault_t bundle_fault, tsel_fault, word_fault;
  logic [63:0] left;
  logic sources_ready, run_tsel, tsel_finished;

  wire misaligned = op == OP_START && tpc[0];
  wire runs = valid && !reset && run_tsel && !misaligned;
  wire completes = valid && !reset && (!runs || tsel_finished);
  wire retire = completes && word_fault == NO_FAULT;
  wire retire_csel = retire && op == OP_CSEL;

  pto_decoder decoder (.*);
  pto_scalar scalar (.*, .word(word[31:0]));
  pto_bundle bundle (.*, .word(word[31:0]), .dimension_base(left[15:0]), .fault(bundle_fault));
  pto_tsel tsel (.*, .run(runs), .finished(tsel_finished), .fault(tsel_fault));

  always_comb
    if (op == OP_ILLEGAL || (op == OP_CSEL && !sources_ready)) word_fault = ILLEGAL_INSTRUCTION;
    else if (misaligned) word_fault = INSTRUCTION_PC;
    else if (run_tsel) word_fault = tsel_fault;
    else word_fault = bundle_fault;

  always_ff @(posedge clk) begin
    done  <= completes;
    fault <= word_fault;
    if (reset) {tpc, core_state} <= '0;
    else if (completes) begin
      // No trap vector is set, so a trap goes to the fault's address. Ring 1 takes the traps of all but ring 0.
      if (retire || misaligned) tpc <= tpc + 64'(word_bytes);
      if (!retire && core_state[3:0] != 0) core_state[3:0] <= 1;
    end
  end
endmodule
