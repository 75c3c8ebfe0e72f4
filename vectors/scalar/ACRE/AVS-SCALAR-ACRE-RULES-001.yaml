id: AVS-SCALAR-ACRE-RULES-001
summary: "ACRE: bystanders"
instruction: ACRE
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
cases:
- name: among other values
  breaks: context-saved
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: BSTART.SYS FALL; acre 1
  expect: {fault: ExecutionStateCheck, ring: 1}
