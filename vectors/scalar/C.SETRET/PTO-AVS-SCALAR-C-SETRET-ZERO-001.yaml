id: PTO-AVS-SCALAR-C-SETRET-ZERO-001
summary: C.SETRET gives its own address for an offset of 0
instruction: C.SETRET
origin: avs fill, with the model's results
rule: ra gets the instruction's own address plus an unsigned number of halfwords
given: {ra: -91}
run: c.setret 0, ->ra
cases:
- name: 0
  expect: {ra: 0x100}
- name: 0, from an odd halfword
  given: {tpc: 0x102, sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {ra: 0x102}
