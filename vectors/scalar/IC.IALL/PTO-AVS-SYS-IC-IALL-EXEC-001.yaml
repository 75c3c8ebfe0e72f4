id: PTO-AVS-SYS-IC-IALL-EXEC-001
summary: IC.IALL changes no architectural state and never faults on its operand
instruction: IC.IALL
origin: avs fill, with the model's results
rule: IC.IALL retires in any ring, and leaves its bundle open and the state as it was
given: {a0: 0x400}
run: BSTART.SYS FALL; ic.iall; lsrget 0, ->a1; BSTOP
cases:
- name: in ring 0
  given: {flags: overflow inexact, memory: {0x400: fc038b92a27510e1}}
  expect: {a1: 0x100}
- name: in ring 1
  given: {ring: 1, flags: overflow underflow, memory: {0x400: dfeffbdb566ad21d}}
  expect: {a1: 0x100}
- name: in ring 2
  given: {ring: 2, flags: overflow, memory: {0x400: 6fdda36503c116a7}}
  expect: {a1: 0x100}
- name: in ring 15
  given: {ring: 15, flags: invalid overflow inexact, memory: {0x400: 7f23ea7a436b1687}}
  expect: {a1: 0x100}
- name: after a store
  given: {a2: 0x87e55dbb64b368c9}
  run: BSTART.SYS FALL; sdi a2, [a0, 0]; ic.iall; ldi [a0, 0], ->a1
  expect: {a1: 0x87e55dbb64b368c9, memory: {0x400: c968b364bb5de587}}
