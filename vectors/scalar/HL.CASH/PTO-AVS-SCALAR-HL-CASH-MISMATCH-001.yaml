id: PTO-AVS-SCALAR-HL-CASH-MISMATCH-001
summary: "HL.CASH: mismatches"
instruction: HL.CASH
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0xc5a5d55fa1c1764e, a1: 0x3684eeeb487989b1, a3: 0x802}
cases:
- name: a difference only in bit 0 to 8
  given: {a5: 0x804, a7: 0x806, s0: 0x808, s2: 0x80a, s4: 0x80c, s6: 0x80e, s8: 0x810, memory: {0x800: 4f764c764a764676 5e766e760e76ce76 4e77}}
  run: |
    hl.cash [sp], a0, a1, ->a2
    hl.cash [a3], a0, a1, ->a4
    hl.cash [a5], a0, a1, ->a6
    hl.cash [a7], a0, a1, ->ra
    hl.cash [s0], a0, a1, ->s1
    hl.cash [s2], a0, a1, ->s3
    hl.cash [s4], a0, a1, ->s5
    hl.cash [s6], a0, a1, ->s7
    hl.cash [s8], a0, a1, ->x0
  expect: {a2: 0x764f, a4: 0x764c, a6: 0x764a, ra: 0x7646, s1: 0x765e, s3: 0x766e, s5: 0x760e, s7: 0x76ce, x0: 0x774e}
- name: a difference only in bit 9 to 15
  given: {sp: 0x812, a3: 0x814, a5: 0x816, a7: 0x818, s0: 0x81a, s2: 0x81c, s4: 0x81e, memory: {0x812: 4e744e724e7e4e66 4e564e364ef6}}
  run: |
    hl.cash [sp], a0, a1, ->a2
    hl.cash [a3], a0, a1, ->a4
    hl.cash [a5], a0, a1, ->a6
    hl.cash [a7], a0, a1, ->ra
    hl.cash [s0], a0, a1, ->s1
    hl.cash [s2], a0, a1, ->s3
    hl.cash [s4], a0, a1, ->s5
  expect: {a2: 0x744e, a4: 0x724e, a6: 0x7e4e, ra: 0x664e, s1: 0x564e, s3: 0x364e, s5: 0xf64e}
- name: differences that would cancel, bits 0 and 8 to bits 7 and 15
  given: {a0: 0x3684eeeb487989b1, a1: 0xc5a5d55fa1c1764e, memory: {0x800: b0883109}}
  run: hl.cash [sp], a0, a1, ->a2; hl.cash [a3], a0, a1, ->a4
  expect: {a2: 0x88b0, a4: 0x931}
- name: equal operands, one value to its complement
  given: {memory: {0x800: 4e76b189}}
  run: hl.cash [sp], a0, a1, ->a2; hl.cash [a3], a1, a0, ->a4
  expect: {a2: 0x764e, a4: 0x89b1, memory: {0x800: b1894e76}}
