id: PTO-AVS-SYS-DC-IALL-EXEC-001
summary: "DC.IALL: no trace"
instruction: DC.IALL
origin: avs fill, with the model's results
rule: It retires in any ring and with any operand, and leaves its bundle open and all else as it was
run: BSTART.SYS FALL; dc.iall; lsrget 0, ->s0; BSTOP
expect: {s0: 0x100}
cases:
- name: in ring 0
  given: {flags: divide-by-zero underflow, memory: {0x400: f1d650eb879bd92d}}
- name: in ring 1
  given: {ring: 1, flags: invalid divide-by-zero overflow underflow, memory: {0x400: 6efc888571ee1fc4}}
- name: in ring 2
  given: {ring: 2, flags: invalid divide-by-zero, memory: {0x400: 74854687345b235b}}
- name: in ring 15
  given: {ring: 15, flags: divide-by-zero underflow, memory: {0x400: 607ba021b2e98393}}
- name: between a store and a load
  run: BSTART.SYS FALL; addi zero, 0x400, ->s0; subi zero, 91, ->s1; sdi s1, [s0, 0]; dc.iall; ldi [s0, 0], ->s2
  expect: {s0: 0x400, s1: -91, s2: -91, memory: {0x400: a5ffffffffffffff}}
