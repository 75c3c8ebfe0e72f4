id: PTO-AVS-SYS-DC-CSW-EXEC-001
summary: "DC.CSW: no trace"
instruction: DC.CSW
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; dc.csw a0; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {a0: 0x400, flags: divide-by-zero overflow underflow, memory: {0x400: db51b05163d469bd}}
- name: in ring 1
  given: {a0: 0x400, ring: 1, flags: invalid underflow inexact, memory: {0x400: ade36896b6a2a99b}}
- name: in ring 2
  given: {a0: 0x400, ring: 2, flags: overflow inexact, memory: {0x400: 7c741b29fe3b01aa}}
- name: in ring 15
  given: {a0: 0x400, ring: 15, flags: invalid divide-by-zero overflow underflow, memory: {0x400: 53bcca3db9b82bf5}}
- name: between a store and a load
  given: {a0: 0x400}
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; dc.csw a0; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
- name: zero
  run: BSTART.SYS FALL; dc.csw a0
  expect: {}
- name: odd
  given: {a0: 0x401}
  run: BSTART.SYS FALL; dc.csw a0
  expect: {}
- name: not canonical
  given: {a0: 0x800000000000}
  run: BSTART.SYS FALL; dc.csw a0
  expect: {}
- name: all ones
  given: {a0: -1}
  run: BSTART.SYS FALL; dc.csw a0
  expect: {}
