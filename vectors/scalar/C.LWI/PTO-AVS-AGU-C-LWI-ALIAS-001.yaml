id: PTO-AVS-AGU-C-LWI-ALIAS-001
summary: C.LWI takes its operands from any register or queue, even one that it writes
instruction: C.LWI
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
cases:
- name: full queues, T first
  given: {t: [24, 25, 26, 0x7c4], u: [28, 29, 30, 31], memory: {0x7a4: 35f8b6b7}}
  run: c.lwi [t#4, -8], ->t
  expect: {t: [0xffffffffb7b6f835, 24, 25, 26]}
- name: full queues, U first
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x68c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x668: 27c2fe2c}}
  run: c.lwi [u#4, -9], ->t
  expect: {t: [0x2cfec227, 24, 25, 26]}
