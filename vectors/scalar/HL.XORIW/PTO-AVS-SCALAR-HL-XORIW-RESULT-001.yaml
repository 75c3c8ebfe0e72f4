id: PTO-AVS-SCALAR-HL-XORIW-RESULT-001
summary: "HL.XORIW: limits"
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0xf8c987dd00000000, a5: 0xbf3d5da500000001, s2: 0x7e310ee3ffffffff, s8: 0xaa3d73e57fffffff}
  run: |
    hl.xoriw sp, 0, ->a0
    hl.xoriw sp, 1, ->a1
    hl.xoriw sp, -1, ->a2
    hl.xoriw sp, 0x7fffff, ->a3
    hl.xoriw sp, -0x800000, ->a4
    hl.xoriw a5, 0, ->a6
    hl.xoriw a5, 1, ->a7
    hl.xoriw a5, -1, ->ra
    hl.xoriw a5, 0x7fffff, ->s0
    hl.xoriw a5, -0x800000, ->s1
    hl.xoriw s2, 0, ->s3
    hl.xoriw s2, 1, ->s4
    hl.xoriw s2, -1, ->s5
    hl.xoriw s2, 0x7fffff, ->s6
    hl.xoriw s2, -0x800000, ->s7
    hl.xoriw s8, 0, ->x0
    hl.xoriw s8, 1, ->x1
    hl.xoriw s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a6: 1, ra: -2, s0: 0x7ffffe, s1: 0xffffffffff800001, s3: -1, s4: -2, s6: 0xffffffffff800000, s7: 0x7fffff, x0: 0x7fffffff, x1: 0x7ffffffe, x2: 0xffffffff80000000}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0xaa3d73e57fffffff, a2: 0x225c2b2b80000000}
  run: |
    hl.xoriw sp, 0x7fffff, ->a0
    hl.xoriw sp, -0x800000, ->a1
    hl.xoriw a2, 0, ->a3
    hl.xoriw a2, 1, ->a4
    hl.xoriw a2, -1, ->a5
    hl.xoriw a2, 0x7fffff, ->a6
    hl.xoriw a2, -0x800000, ->a7
  expect: {a0: 0x7f800000, a1: 0xffffffff807fffff, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: 0x7fffffff, a6: 0xffffffff807fffff, a7: 0x7f800000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0xa7eb6cd96be98353, a2: 0x5b85796b94167cac}
  run: hl.xoriw sp, 0x41095f, ->a0; hl.xoriw sp, -0x410960, ->a1; hl.xoriw a2, 0x41095f, ->a3; hl.xoriw a2, -0x410960, ->a4
  expect: {a0: 0x6ba88a0c, a1: 0xffffffff945775f3, a3: 0xffffffff945775f3, a4: 0x6ba88a0c}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.xoriw sp, 1, ->a0; hl.xoriw a1, 1, ->a2; hl.xoriw a3, -1, ->a4; hl.xoriw a5, 1, ->a6
  expect: {a0: 0x7ffffffe, a2: -2, a4: 0x7fffffff, a6: 1}
