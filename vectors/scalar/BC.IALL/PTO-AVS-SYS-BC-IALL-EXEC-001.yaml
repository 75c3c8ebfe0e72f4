id: PTO-AVS-SYS-BC-IALL-EXEC-001
summary: BC.IALL changes no architectural state and never faults on its operand
instruction: BC.IALL
origin: avs fill, with the model's results
rule: BC.IALL retires in any ring, and leaves its bundle open and the state as it was
given: {a0: 0x400}
run: BSTART.SYS FALL; bc.iall; lsrget 0, ->a1; BSTOP
cases:
- name: in ring 0
  given: {flags: invalid divide-by-zero underflow, memory: {0x400: 708503adac28e1a9}}
  expect: {a1: 0x100}
- name: in ring 1
  given: {ring: 1, flags: invalid underflow inexact, memory: {0x400: 868396301943da92}}
  expect: {a1: 0x100}
- name: in ring 2
  given: {ring: 2, flags: invalid underflow, memory: {0x400: 4bebd16e0ae364fd}}
  expect: {a1: 0x100}
- name: in ring 15
  given: {ring: 15, flags: divide-by-zero overflow, memory: {0x400: fd2afab077bc8673}}
  expect: {a1: 0x100}
- name: after a store
  given: {a2: 0x4350fa448afc1248}
  run: BSTART.SYS FALL; sdi a2, [a0, 0]; bc.iall; ldi [a0, 0], ->a1
  expect: {a1: 0x4350fa448afc1248, memory: {0x400: 4812fc8a44fa5043}}
