id: PTO-AVS-SYS-BSE-EXEC-001
summary: "BSE: no trace"
instruction: BSE
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; bse a0; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {a0: 0x400, flags: invalid divide-by-zero overflow underflow, memory: {0x400: 11bd871f245a1929}}
- name: in ring 1
  given: {a0: 0x400, ring: 1, flags: invalid underflow, memory: {0x400: 33d31a099cd5ec54}}
- name: in ring 2
  given: {a0: 0x400, ring: 2, flags: invalid overflow inexact, memory: {0x400: 82615c6186733e47}}
- name: in ring 15
  given: {a0: 0x400, ring: 15, flags: overflow underflow, memory: {0x400: 63dfed84fd45ee5f}}
- name: between a store and a load
  given: {a0: 0x400}
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; bse a0; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
- name: zero
  run: BSTART.SYS FALL; bse a0
  expect: {}
- name: odd
  given: {a0: 0x401}
  run: BSTART.SYS FALL; bse a0
  expect: {}
- name: not canonical
  given: {a0: 0x800000000000}
  run: BSTART.SYS FALL; bse a0
  expect: {}
- name: all ones
  given: {a0: -1}
  run: BSTART.SYS FALL; bse a0
  expect: {}
