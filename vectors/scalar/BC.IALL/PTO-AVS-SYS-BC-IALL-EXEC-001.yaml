id: PTO-AVS-SYS-BC-IALL-EXEC-001
summary: "BC.IALL: no trace"
instruction: BC.IALL
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; bc.iall; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {flags: invalid divide-by-zero overflow, memory: {0x400: 564125b529a5fdd5}}
- name: in ring 1
  given: {ring: 1, flags: overflow inexact, memory: {0x400: d20f0a8aebc0c0d5}}
- name: in ring 2
  given: {ring: 2, flags: invalid underflow inexact, memory: {0x400: 3063ed133550cb82}}
- name: in ring 15
  given: {ring: 15, flags: underflow inexact, memory: {0x400: e48c0ec092064ece}}
- name: between a store and a load
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; bc.iall; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
