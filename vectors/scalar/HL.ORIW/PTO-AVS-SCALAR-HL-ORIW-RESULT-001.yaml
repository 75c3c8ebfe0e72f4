id: PTO-AVS-SCALAR-HL-ORIW-RESULT-001
summary: "HL.ORIW: limits"
instruction: HL.ORIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0x8d6ced5900000000, a5: 0xd885df6900000001, s2: 0x72f6e8c7ffffffff, s8: 0xe2c1f2db7fffffff}
  run: |
    hl.oriw sp, 0, ->a0
    hl.oriw sp, 1, ->a1
    hl.oriw sp, -1, ->a2
    hl.oriw sp, 0x7fffff, ->a3
    hl.oriw sp, -0x800000, ->a4
    hl.oriw a5, 0, ->a6
    hl.oriw a5, 1, ->a7
    hl.oriw a5, -1, ->ra
    hl.oriw a5, 0x7fffff, ->s0
    hl.oriw a5, -0x800000, ->s1
    hl.oriw s2, 0, ->s3
    hl.oriw s2, 1, ->s4
    hl.oriw s2, -1, ->s5
    hl.oriw s2, 0x7fffff, ->s6
    hl.oriw s2, -0x800000, ->s7
    hl.oriw s8, 0, ->x0
    hl.oriw s8, 1, ->x1
    hl.oriw s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a6: 1, a7: 1, ra: -1, s0: 0x7fffff, s1: 0xffffffffff800001, s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, x0: 0x7fffffff, x1: 0x7fffffff, x2: -1}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0xe2c1f2db7fffffff, a2: 0x7fc1f0db80000000}
  run: |
    hl.oriw sp, 0x7fffff, ->a0
    hl.oriw sp, -0x800000, ->a1
    hl.oriw a2, 0, ->a3
    hl.oriw a2, 1, ->a4
    hl.oriw a2, -1, ->a5
    hl.oriw a2, 0x7fffff, ->a6
    hl.oriw a2, -0x800000, ->a7
  expect: {a0: 0x7fffffff, a1: -1, a3: 0xffffffff80000000, a4: 0xffffffff80000001, a5: -1, a6: 0xffffffff807fffff, a7: 0xffffffffff800000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0xedf9633d64ce058d, a2: 0x22b125c79b31fa72}
  run: hl.oriw sp, 0x430acc, ->a0; hl.oriw sp, -0x430acd, ->a1; hl.oriw a2, 0x430acc, ->a3; hl.oriw a2, -0x430acd, ->a4
  expect: {a0: 0x64cf0fcd, a1: 0xfffffffffffef5bf, a3: 0xffffffff9b73fafe, a4: 0xffffffffffbdff73}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.oriw sp, 1, ->a0; hl.oriw a1, 1, ->a2; hl.oriw a3, -1, ->a4; hl.oriw a5, 1, ->a6
  expect: {a0: 0x7fffffff, a2: -1, a4: -1, a6: 1}
