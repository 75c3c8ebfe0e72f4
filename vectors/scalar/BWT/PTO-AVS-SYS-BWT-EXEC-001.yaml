id: PTO-AVS-SYS-BWT-EXEC-001
summary: "BWT: no trace"
instruction: BWT
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; bwt a0; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {a0: 0x400, flags: invalid inexact, memory: {0x400: 8e508da92384bab8}}
- name: in ring 1
  given: {a0: 0x400, ring: 1, flags: invalid divide-by-zero underflow, memory: {0x400: 4ee8fec970a73f5f}}
- name: in ring 2
  given: {a0: 0x400, ring: 2, flags: invalid inexact, memory: {0x400: cd986b8a40d8013d}}
- name: in ring 15
  given: {a0: 0x400, ring: 15, flags: divide-by-zero overflow, memory: {0x400: f28aeac12b1bb473}}
- name: between a store and a load
  given: {a0: 0x400}
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; bwt a0; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
- name: zero
  run: BSTART.SYS FALL; bwt a0
  expect: {}
- name: odd
  given: {a0: 0x401}
  run: BSTART.SYS FALL; bwt a0
  expect: {}
- name: not canonical
  given: {a0: 0x800000000000}
  run: BSTART.SYS FALL; bwt a0
  expect: {}
- name: all ones
  given: {a0: -1}
  run: BSTART.SYS FALL; bwt a0
  expect: {}
