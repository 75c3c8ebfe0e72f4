// What the stages of the core hand to one another.
package pto_pkg;
  typedef enum logic [3:0] {
    COMPUTE, LOAD, STORE, MULTIPLY, DIVIDE, START, STOP, SET_CONDITION, SET_TARGET, SET_RETURN, JUMP, UNKNOWN
  } kind_t;

  // The first eight are numbered as in bits 14:12 of a word.
  typedef enum logic [3:0] {ADD = 0, SUB = 1, AND = 2, OR = 3, XOR = 4, SRL = 5, SRA = 6, SLL = 7, COMPARE, SELECT} alu_t;

  // What is done to the second operand before it is shifted and used.
  typedef enum logic [2:0] {PLAIN, SIGNED_WORD, UNSIGNED_WORD, NEGATED, INVERTED} modifier_t;

  // How a bundle is left, numbered as in a BSTART.
  localparam logic [2:0] FALL = 1, DIRECT = 2, COND = 3, IND = 5, RET = 7;

  // Past the 24 GPRs, a source code names an entry of T or U, and a destination code discards or pushes.
  localparam logic [4:0] RA = 10, FIRST_T = 24, FIRST_U = 28, PUSH_U = 30, PUSH_T = 31;

  typedef struct packed {
    kind_t kind;
    alu_t alu;
    logic [2:0] variant;  // A condition, the size of an access, a transfer, or a kind of division.
    logic is_word;  // The result is 32 bits, sign-extended.
    logic [4:0] src_a, src_b, src_c, dst;  // Zero where there is none.
    logic a_is_pc, b_is_immediate;
    logic [63:0] immediate;
    modifier_t modifier;
    logic [4:0] shift;
  } uop_t;

  function automatic logic [63:0] extend_word(input logic [31:0] value);
    return {{32{value[31]}}, value};
  endfunction
endpackage
