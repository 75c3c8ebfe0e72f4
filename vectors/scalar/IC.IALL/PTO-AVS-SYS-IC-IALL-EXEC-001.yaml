id: PTO-AVS-SYS-IC-IALL-EXEC-001
summary: "IC.IALL: no trace"
instruction: IC.IALL
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; ic.iall; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {flags: divide-by-zero underflow, memory: {0x400: 215f243be5ad8bda}}
- name: in ring 1
  given: {ring: 1, flags: underflow inexact, memory: {0x400: e732429b3bbf720d}}
- name: in ring 2
  given: {ring: 2, flags: divide-by-zero, memory: {0x400: 1d8f6b20a7e14d6c}}
- name: in ring 15
  given: {ring: 15, flags: invalid overflow underflow inexact, memory: {0x400: 0d99b183465e4aa6}}
- name: between a store and a load
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; ic.iall; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
