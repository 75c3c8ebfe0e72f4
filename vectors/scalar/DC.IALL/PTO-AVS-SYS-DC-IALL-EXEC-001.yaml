id: PTO-AVS-SYS-DC-IALL-EXEC-001
summary: DC.IALL changes no architectural state and never faults on its operand
instruction: DC.IALL
origin: avs fill, with the model's results
rule: DC.IALL retires in any ring, and leaves its bundle open and the state as it was
given: {a0: 0x400}
run: BSTART.SYS FALL; dc.iall; lsrget 0, ->a1; BSTOP
cases:
- name: in ring 0
  given: {flags: underflow inexact, memory: {0x400: a7074098f3d0a01b}}
  expect: {a1: 0x100}
- name: in ring 1
  given: {ring: 1, flags: underflow, memory: {0x400: 9d09de5dc5bf0fbd}}
  expect: {a1: 0x100}
- name: in ring 2
  given: {ring: 2, flags: divide-by-zero overflow underflow, memory: {0x400: 66a548cbfe3ae539}}
  expect: {a1: 0x100}
- name: in ring 15
  given: {ring: 15, flags: invalid divide-by-zero overflow underflow, memory: {0x400: 9112ca2722ba0784}}
  expect: {a1: 0x100}
- name: after a store
  given: {a2: 0x696fc384beff6824}
  run: BSTART.SYS FALL; sdi a2, [a0, 0]; dc.iall; ldi [a0, 0], ->a1
  expect: {a1: 0x696fc384beff6824, memory: {0x400: 2468ffbe84c36f69}}
