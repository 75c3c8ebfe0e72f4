id: PTO-AVS-SCALAR-ORIW-RESULT-001
summary: "ORIW: limits"
instruction: ORIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0x8bcac79300000000, a5: 0xce17459900000001, s2: 0x33bb4d1bffffffff, s8: 0xd7daa76d7fffffff}
  run: |
    oriw sp, 0, ->a0
    oriw sp, 1, ->a1
    oriw sp, -1, ->a2
    oriw sp, 0x7ff, ->a3
    oriw sp, -0x800, ->a4
    oriw a5, 0, ->a6
    oriw a5, 1, ->a7
    oriw a5, -1, ->ra
    oriw a5, 0x7ff, ->s0
    oriw a5, -0x800, ->s1
    oriw s2, 0, ->s3
    oriw s2, 1, ->s4
    oriw s2, -1, ->s5
    oriw s2, 0x7ff, ->s6
    oriw s2, -0x800, ->s7
    oriw s8, 0, ->x0
    oriw s8, 1, ->x1
    oriw s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a6: 1, a7: 1, ra: -1, s0: 0x7ff, s1: 0xfffffffffffff801, s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, x0: 0x7fffffff, x1: 0x7fffffff, x2: -1}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0xd7daa76d7fffffff, a2: 0x7369e63b80000000}
  run: oriw sp, 0x7ff, ->a0; oriw sp, -0x800, ->a1; oriw a2, 0, ->a3; oriw a2, 1, ->a4; oriw a2, -1, ->a5; oriw a2, 0x7ff, ->a6; oriw a2, -0x800, ->a7
  expect: {a0: 0x7fffffff, a1: -1, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: -1, a6: 0xffffffff800007ff, a7: 0xfffffffffffff800}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0xce4d8a93508255f1, a2: 0x393db73baf7daa0e}
  run: oriw sp, 0x62a, ->a0; oriw sp, -0x62b, ->a1; oriw a2, 0x62a, ->a3; oriw a2, -0x62b, ->a4
  expect: {a0: 0x508257fb, a1: 0xfffffffffffffdf5, a3: 0xffffffffaf7dae2e, a4: 0xfffffffffffffbdf}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: oriw sp, 1, ->a0; oriw a1, 1, ->a2; oriw a3, -1, ->a4; oriw a5, 1, ->a6
  expect: {a0: 0x7fffffff, a2: -1, a4: -1, a6: 1}
