id: PTO-AVS-AGU-C-LDI-ALIAS-001
summary: C.LDI takes its operands from any register or queue, even one that it writes
instruction: C.LDI
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
cases:
- name: full queues, T first
  given: {t: [24, 25, 26, 0x998], u: [28, 29, 30, 31], memory: {0x968: 518f85247bc4ae2d}}
  run: c.ldi [t#4, -6], ->t
  expect: {t: [0x2daec47b24858f51, 24, 25, 26]}
- name: full queues, U first
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x760], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x748: 9daa58ad3e649021}}
  run: c.ldi [u#4, -3], ->t
  expect: {t: [0x2190643ead58aa9d, 24, 25, 26]}
