id: PTO-AVS-SCALAR-HL-XORI-RESULT-001
summary: "HL.XORI: limits"
instruction: HL.XORI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    hl.xori sp, 0, ->a0
    hl.xori sp, 1, ->a1
    hl.xori sp, -1, ->a2
    hl.xori sp, 0x7fffff, ->a3
    hl.xori sp, -0x800000, ->a4
    hl.xori a5, 0, ->a6
    hl.xori a5, 1, ->a7
    hl.xori a5, -1, ->ra
    hl.xori a5, 0x7fffff, ->s0
    hl.xori a5, -0x800000, ->s1
    hl.xori s2, 0, ->s3
    hl.xori s2, 1, ->s4
    hl.xori s2, -1, ->s5
    hl.xori s2, 0x7fffff, ->s6
    hl.xori s2, -0x800000, ->s7
    hl.xori s8, 0, ->x0
    hl.xori s8, 1, ->x1
    hl.xori s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a6: 1, ra: -2, s0: 0x7ffffe, s1: 0xffffffffff800001, s3: -1, s4: -2, s6: 0xffffffffff800000, s7: 0x7fffff, x0: 0x7fffffffffffffff, x1: 0x7ffffffffffffffe, x2: 0x8000000000000000}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: |
    hl.xori sp, 0x7fffff, ->a0
    hl.xori sp, -0x800000, ->a1
    hl.xori a2, 0, ->a3
    hl.xori a2, 1, ->a4
    hl.xori a2, -1, ->a5
    hl.xori a2, 0x7fffff, ->a6
    hl.xori a2, -0x800000, ->a7
  expect: {a0: 0x7fffffffff800000, a1: 0x80000000007fffff, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: 0x7fffffffffffffff, a6: 0x80000000007fffff, a7: 0x7fffffffff800000}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.xori sp, 1, ->a0; hl.xori a1, 1, ->a2; hl.xori a3, -1, ->a4; hl.xori a5, 1, ->a6
  expect: {a0: 0x7ffffffe, a2: 0xfffffffe, a4: 0x7fffffff, a6: 0x100000001}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x60f87cb0d18ba054, a2: 0x9f07834f2e745fab}
  run: hl.xori sp, 0x404105, ->a0; hl.xori sp, -0x404106, ->a1; hl.xori a2, 0x404105, ->a3; hl.xori a2, -0x404106, ->a4
  expect: {a0: 0x60f87cb0d1cbe151, a1: 0x9f07834f2e341eae, a3: 0x9f07834f2e341eae, a4: 0x60f87cb0d1cbe151}
