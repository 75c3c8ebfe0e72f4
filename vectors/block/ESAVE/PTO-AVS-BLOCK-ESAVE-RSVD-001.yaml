id: PTO-AVS-BLOCK-ESAVE-RSVD-001
summary: ESAVE is never executed
instruction: ESAVE
origin: avs fill, with the model's results
rule: It is illegal with any operands, in any place and ring, and has no effect
breaks: command-executable
given: {a0: 0x400, a1: 64, a2: 1, t: [1, 1, 1, 1], u: [2, 2, 2, 2]}
run: ESAVE [a0, a1, a2]
cases:
- name: ESAVE [zero, zero, zero]
  run: ESAVE [zero, zero, zero]
  expect: {fault: IllegalInstruction}
- name: ESAVE [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: ESAVE [u#4, u#4, u#4]
  run: ESAVE [u#4, u#4, u#4]
  expect: {fault: IllegalInstruction}
- name: in a header
  run: BSTART.STD FALL; ESAVE [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: in a system bundle's body
  run: BSTART.SYS FALL; fence.i; ESAVE [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
