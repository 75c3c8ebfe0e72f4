id: PTO-AVS-SYS-BWE-EXEC-001
summary: "BWE: no trace"
instruction: BWE
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; bwe a0; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {a0: 0x400, flags: invalid overflow, memory: {0x400: c5b7df3bc60ac4c0}}
- name: in ring 1
  given: {a0: 0x400, ring: 1, flags: invalid, memory: {0x400: fa4c2a6eef13ce98}}
- name: in ring 2
  given: {a0: 0x400, ring: 2, flags: invalid overflow underflow inexact, memory: {0x400: d33d0780e7a3568f}}
- name: in ring 15
  given: {a0: 0x400, ring: 15, flags: divide-by-zero inexact, memory: {0x400: 8ca6024909e83111}}
- name: between a store and a load
  given: {a0: 0x400}
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; bwe a0; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
- name: zero
  run: BSTART.SYS FALL; bwe a0
  expect: {}
- name: odd
  given: {a0: 0x401}
  run: BSTART.SYS FALL; bwe a0
  expect: {}
- name: not canonical
  given: {a0: 0x800000000000}
  run: BSTART.SYS FALL; bwe a0
  expect: {}
- name: all ones
  given: {a0: -1}
  run: BSTART.SYS FALL; bwe a0
  expect: {}
