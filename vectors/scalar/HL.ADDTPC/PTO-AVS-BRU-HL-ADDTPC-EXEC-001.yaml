id: PTO-AVS-BRU-HL-ADDTPC-EXEC-001
summary: HL.ADDTPC at small offsets
instruction: HL.ADDTPC
origin: avs fill, with the model's results
rule: The result is the instruction's own address plus a signed number of 4 KiB pages
given: {a0: -91}
cases:
- name: ahead
  run: hl.addtpc 21, ->a0
  expect: {a0: 0x15100}
- name: from an odd halfword
  given: {tpc: 0x102, sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: hl.addtpc 10, ->a0
  expect: {a0: 0xa102}
- name: back
  run: hl.addtpc -9, ->a0
  expect: {a0: 0xffffffffffff7100}
