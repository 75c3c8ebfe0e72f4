id: PTO-AVS-AGU-C-SDI-ALIAS-001
summary: C.SDI takes its operands from any register or queue, even one that it writes
instruction: C.SDI
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
cases:
- name: full queues, T first
  given: {t: [0x3893bcf0a1d330b5, 25, 26, 0x568], u: [28, 29, 30, 31], memory: {0x5a0: 3daefc0ffb9d4968}}
  run: c.sdi t#1, [t#4, 7]
  expect: {memory: {0x5a0: b530d3a1f0bc9338}}
- name: full queues, U first
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0xa62cf515fb923fd5, 25, 26, 27], u: [28, 29, 30, 0x4b0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x528: e7591479b98df7ea}}
  run: c.sdi t#1, [u#4, 15]
  expect: {memory: {0x528: d53f92fb15f52ca6}}
