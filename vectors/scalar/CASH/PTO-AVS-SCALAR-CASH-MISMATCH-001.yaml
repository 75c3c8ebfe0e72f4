id: PTO-AVS-SCALAR-CASH-MISMATCH-001
summary: "CASH: mismatches"
instruction: CASH
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0xf1dea45ae4bd5808, a1: 0x5993a439d4a3a7f7, a3: 0x802}
cases:
- name: a difference only in bit 0 to 8
  given: {a5: 0x804, a7: 0x806, s0: 0x808, s2: 0x80a, s4: 0x80c, s6: 0x80e, s8: 0x810, memory: {0x800: 09580a580c580058 1858285848588858 0859}}
  run: |
    cash [sp], a0, a1, ->a2
    cash [a3], a0, a1, ->a4
    cash [a5], a0, a1, ->a6
    cash [a7], a0, a1, ->ra
    cash [s0], a0, a1, ->s1
    cash [s2], a0, a1, ->s3
    cash [s4], a0, a1, ->s5
    cash [s6], a0, a1, ->s7
    cash [s8], a0, a1, ->x0
  expect: {a2: 0x5809, a4: 0x580a, a6: 0x580c, ra: 0x5800, s1: 0x5818, s3: 0x5828, s5: 0x5848, s7: 0x5888, x0: 0x5908}
- name: a difference only in bit 9 to 15
  given: {sp: 0x812, a3: 0x814, a5: 0x816, a7: 0x818, s0: 0x81a, s2: 0x81c, s4: 0x81e, memory: {0x812: 085a085c08500848 0878081808d8}}
  run: |
    cash [sp], a0, a1, ->a2
    cash [a3], a0, a1, ->a4
    cash [a5], a0, a1, ->a6
    cash [a7], a0, a1, ->ra
    cash [s0], a0, a1, ->s1
    cash [s2], a0, a1, ->s3
    cash [s4], a0, a1, ->s5
  expect: {a2: 0x5a08, a4: 0x5c08, a6: 0x5008, ra: 0x4808, s1: 0x7808, s3: 0x1808, s5: 0xd808}
- name: differences that would cancel, bits 0 and 8 to bits 7 and 15
  given: {a0: 0x5993a439d4a3a7f7, a1: 0xf1dea45ae4bd5808, memory: {0x800: f6a67727}}
  run: cash [sp], a0, a1, ->a2; cash [a3], a0, a1, ->a4
  expect: {a2: 0xa6f6, a4: 0x2777}
- name: equal operands, one value to its complement
  given: {memory: {0x800: 0858f7a7}}
  run: cash [sp], a0, a1, ->a2; cash [a3], a1, a0, ->a4
  expect: {a2: 0x5808, a4: 0xa7f7, memory: {0x800: f7a70858}}
