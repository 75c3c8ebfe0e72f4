id: PTO-AVS-BLOCK-XB-RSVD-001
summary: XB is never executed
instruction: XB
origin: avs fill, with the model's results
rule: It is illegal with any operands, in any place and ring, and has no effect
breaks: command-executable
given: {a0: 0x400, a1: 64, a2: 1, t: [1, 1, 1, 1], u: [2, 2, 2, 2]}
run: XB 1, 1
cases:
- name: XB 0, 0
  run: XB 0, 0
  expect: {fault: IllegalInstruction}
- name: XB 1, 1
  expect: {fault: IllegalInstruction}
- name: XB 1023, 127
  run: XB 0x3ff, 127
  expect: {fault: IllegalInstruction}
- name: in a header
  run: BSTART.STD FALL; XB 1, 1
  expect: {fault: IllegalInstruction}
- name: in a system bundle's body
  run: BSTART.SYS FALL; fence.i; XB 1, 1
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
