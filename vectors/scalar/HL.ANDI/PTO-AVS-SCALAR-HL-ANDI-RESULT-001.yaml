id: PTO-AVS-SCALAR-HL-ANDI-RESULT-001
summary: "HL.ANDI: limits"
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    hl.andi sp, 0, ->a0
    hl.andi sp, 1, ->a1
    hl.andi sp, -1, ->a2
    hl.andi sp, 0x7fffff, ->a3
    hl.andi sp, -0x800000, ->a4
    hl.andi a5, 0, ->a6
    hl.andi a5, 1, ->a7
    hl.andi a5, -1, ->ra
    hl.andi a5, 0x7fffff, ->s0
    hl.andi a5, -0x800000, ->s1
    hl.andi s2, 0, ->s3
    hl.andi s2, 1, ->s4
    hl.andi s2, -1, ->s5
    hl.andi s2, 0x7fffff, ->s6
    hl.andi s2, -0x800000, ->s7
    hl.andi s8, 0, ->x0
    hl.andi s8, 1, ->x1
    hl.andi s8, -1, ->x2
  expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: -1, s6: 0x7fffff, s7: 0xffffffffff800000, x1: 1, x2: 0x7fffffffffffffff}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: |
    hl.andi sp, 0x7fffff, ->a0
    hl.andi sp, -0x800000, ->a1
    hl.andi a2, 0, ->a3
    hl.andi a2, 1, ->a4
    hl.andi a2, -1, ->a5
    hl.andi a2, 0x7fffff, ->a6
    hl.andi a2, -0x800000, ->a7
  expect: {a0: 0x7fffff, a1: 0x7fffffffff800000, a5: 0x8000000000000000, a7: 0x8000000000000000}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.andi sp, 1, ->a0; hl.andi a1, 1, ->a2; hl.andi a3, -1, ->a4; hl.andi a5, 1, ->a6
  expect: {a0: 1, a2: 1, a4: 0xffffffff80000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x5a319d8a2944ef0e, a2: 0xa5ce6275d6bb10f1}
  run: hl.andi sp, 0x457e04, ->a0; hl.andi sp, -0x457e05, ->a1; hl.andi a2, 0x457e04, ->a3; hl.andi a2, -0x457e05, ->a4
  expect: {a0: 0x446e04, a1: 0x5a319d8a2900810a, a3: 0x11000, a4: 0xa5ce6275d6ba00f1}
