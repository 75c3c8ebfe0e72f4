id: PTO-AVS-BLOCK-ERCOV-RSVD-001
summary: ERCOV is never executed
instruction: ERCOV
origin: avs fill, with the model's results
rule: It is illegal with any operands, in any place and ring, and has no effect
breaks: command-executable
given: {a0: 0x400, a1: 64, a2: 1, t: [1, 1, 1, 1], u: [2, 2, 2, 2]}
run: ERCOV [a0, a1, a2]
cases:
- name: ERCOV [zero, zero, zero]
  run: ERCOV [zero, zero, zero]
  expect: {fault: IllegalInstruction}
- name: ERCOV [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: ERCOV [u#4, u#4, u#4]
  run: ERCOV [u#4, u#4, u#4]
  expect: {fault: IllegalInstruction}
- name: in a header
  run: BSTART.STD FALL; ERCOV [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: in a system bundle's body
  run: BSTART.SYS FALL; fence.i; ERCOV [a0, a1, a2]
  expect: {fault: IllegalInstruction}
- name: in ring 2
  given: {ring: 2}
  expect: {fault: IllegalInstruction, ring: 1}
