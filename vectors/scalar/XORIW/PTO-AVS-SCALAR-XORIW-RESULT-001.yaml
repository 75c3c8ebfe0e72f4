id: PTO-AVS-SCALAR-XORIW-RESULT-001
summary: "XORIW: limits"
instruction: XORIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0xe344e8d500000000, a5: 0xc21f25c900000001, s2: 0x7b930c99ffffffff, s8: 0xb8fca43b7fffffff}
  run: |
    xoriw sp, 0, ->a0
    xoriw sp, 1, ->a1
    xoriw sp, -1, ->a2
    xoriw sp, 0x7ff, ->a3
    xoriw sp, -0x800, ->a4
    xoriw a5, 0, ->a6
    xoriw a5, 1, ->a7
    xoriw a5, -1, ->ra
    xoriw a5, 0x7ff, ->s0
    xoriw a5, -0x800, ->s1
    xoriw s2, 0, ->s3
    xoriw s2, 1, ->s4
    xoriw s2, -1, ->s5
    xoriw s2, 0x7ff, ->s6
    xoriw s2, -0x800, ->s7
    xoriw s8, 0, ->x0
    xoriw s8, 1, ->x1
    xoriw s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a6: 1, ra: -2, s0: 0x7fe, s1: 0xfffffffffffff801, s3: -1, s4: -2, s6: 0xfffffffffffff800, s7: 0x7ff, x0: 0x7fffffff, x1: 0x7ffffffe, x2: 0xffffffff80000000}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0xb8fca43b7fffffff, a2: 0x3dfac08980000000}
  run: xoriw sp, 0x7ff, ->a0; xoriw sp, -0x800, ->a1; xoriw a2, 0, ->a3; xoriw a2, 1, ->a4; xoriw a2, -1, ->a5; xoriw a2, 0x7ff, ->a6; xoriw a2, -0x800, ->a7
  expect: {a0: 0x7ffff800, a1: 0xffffffff800007ff, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: 0x7fffffff, a6: 0xffffffff800007ff, a7: 0x7ffff800}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x9ae1c64745739130, a2: 0x5405a3b9ba8c6ecf}
  run: xoriw sp, 0x77e, ->a0; xoriw sp, -0x77f, ->a1; xoriw a2, 0x77e, ->a3; xoriw a2, -0x77f, ->a4
  expect: {a0: 0x4573964e, a1: 0xffffffffba8c69b1, a3: 0xffffffffba8c69b1, a4: 0x4573964e}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: xoriw sp, 1, ->a0; xoriw a1, 1, ->a2; xoriw a3, -1, ->a4; xoriw a5, 1, ->a6
  expect: {a0: 0x7ffffffe, a2: -2, a4: 0x7fffffff, a6: 1}
