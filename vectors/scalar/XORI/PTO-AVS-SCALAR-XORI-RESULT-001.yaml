id: PTO-AVS-SCALAR-XORI-RESULT-001
summary: "XORI: limits"
instruction: XORI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    xori sp, 0, ->a0
    xori sp, 1, ->a1
    xori sp, -1, ->a2
    xori sp, 0x7ff, ->a3
    xori sp, -0x800, ->a4
    xori a5, 0, ->a6
    xori a5, 1, ->a7
    xori a5, -1, ->ra
    xori a5, 0x7ff, ->s0
    xori a5, -0x800, ->s1
    xori s2, 0, ->s3
    xori s2, 1, ->s4
    xori s2, -1, ->s5
    xori s2, 0x7ff, ->s6
    xori s2, -0x800, ->s7
    xori s8, 0, ->x0
    xori s8, 1, ->x1
    xori s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a6: 1, ra: -2, s0: 0x7fe, s1: 0xfffffffffffff801, s3: -1, s4: -2, s6: 0xfffffffffffff800, s7: 0x7ff, x0: 0x7fffffffffffffff, x1: 0x7ffffffffffffffe, x2: 0x8000000000000000}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: xori sp, 0x7ff, ->a0; xori sp, -0x800, ->a1; xori a2, 0, ->a3; xori a2, 1, ->a4; xori a2, -1, ->a5; xori a2, 0x7ff, ->a6; xori a2, -0x800, ->a7
  expect: {a0: 0x7ffffffffffff800, a1: 0x80000000000007ff, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: 0x7fffffffffffffff, a6: 0x80000000000007ff, a7: 0x7ffffffffffff800}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: xori sp, 1, ->a0; xori a1, 1, ->a2; xori a3, -1, ->a4; xori a5, 1, ->a6
  expect: {a0: 0x7ffffffe, a2: 0xfffffffe, a4: 0x7fffffff, a6: 0x100000001}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x6a5192a203a6dbfc, a2: 0x95ae6d5dfc592403}
  run: xori sp, 0x607, ->a0; xori sp, -0x608, ->a1; xori a2, 0x607, ->a3; xori a2, -0x608, ->a4
  expect: {a0: 0x6a5192a203a6ddfb, a1: 0x95ae6d5dfc592204, a3: 0x95ae6d5dfc592204, a4: 0x6a5192a203a6ddfb}
