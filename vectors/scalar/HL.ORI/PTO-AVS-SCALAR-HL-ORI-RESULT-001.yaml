id: PTO-AVS-SCALAR-HL-ORI-RESULT-001
summary: "HL.ORI: limits"
instruction: HL.ORI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    hl.ori sp, 0, ->a0
    hl.ori sp, 1, ->a1
    hl.ori sp, -1, ->a2
    hl.ori sp, 0x7fffff, ->a3
    hl.ori sp, -0x800000, ->a4
    hl.ori a5, 0, ->a6
    hl.ori a5, 1, ->a7
    hl.ori a5, -1, ->ra
    hl.ori a5, 0x7fffff, ->s0
    hl.ori a5, -0x800000, ->s1
    hl.ori s2, 0, ->s3
    hl.ori s2, 1, ->s4
    hl.ori s2, -1, ->s5
    hl.ori s2, 0x7fffff, ->s6
    hl.ori s2, -0x800000, ->s7
    hl.ori s8, 0, ->x0
    hl.ori s8, 1, ->x1
    hl.ori s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7fffff, a4: 0xffffffffff800000, a6: 1, a7: 1, ra: -1, s0: 0x7fffff, s1: 0xffffffffff800001, s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff, x2: -1}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: |
    hl.ori sp, 0x7fffff, ->a0
    hl.ori sp, -0x800000, ->a1
    hl.ori a2, 0, ->a3
    hl.ori a2, 1, ->a4
    hl.ori a2, -1, ->a5
    hl.ori a2, 0x7fffff, ->a6
    hl.ori a2, -0x800000, ->a7
  expect: {a0: 0x7fffffffffffffff, a1: -1, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: -1, a6: 0x80000000007fffff, a7: 0xffffffffff800000}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.ori sp, 1, ->a0; hl.ori a1, 1, ->a2; hl.ori a3, -1, ->a4; hl.ori a5, 1, ->a6
  expect: {a0: 0x7fffffff, a2: 0xffffffff, a4: -1, a6: 0x100000001}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x68d929cd3456559c, a2: 0x9726d632cba9aa63}
  run: hl.ori sp, 0x4f6ef5, ->a0; hl.ori sp, -0x4f6ef6, ->a1; hl.ori a2, 0x4f6ef5, ->a3; hl.ori a2, -0x4f6ef6, ->a4
  expect: {a0: 0x68d929cd345f7ffd, a1: 0xfffffffffff6d59e, a3: 0x9726d632cbefeef7, a4: 0xffffffffffb9bb6b}
