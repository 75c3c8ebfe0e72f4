id: PTO-AVS-AGU-C-SWI-ALIAS-001
summary: C.SWI takes its operands from any register or queue, even one that it writes
instruction: C.SWI
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
cases:
- name: full queues, T first
  given: {t: [0xa8831231c1cdc9a, 25, 26, 0xa00], u: [28, 29, 30, 31], memory: {0xa1c: d1692c11}}
  run: c.swi t#1, [t#4, 7]
  expect: {memory: {0xa1c: 9adc1c1c}}
- name: full queues, U first
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0x25258b321da6f50b, 25, 26, 27], u: [28, 29, 30, 0x900], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8d8: 81489e3a}}
  run: c.swi t#1, [u#4, -10]
  expect: {memory: {0x8d8: 0bf5a61d}}
