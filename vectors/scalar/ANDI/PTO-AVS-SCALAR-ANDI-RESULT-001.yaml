id: PTO-AVS-SCALAR-ANDI-RESULT-001
summary: "ANDI: limits"
instruction: ANDI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    andi sp, 0, ->a0
    andi sp, 1, ->a1
    andi sp, -1, ->a2
    andi sp, 0x7ff, ->a3
    andi sp, -0x800, ->a4
    andi a5, 0, ->a6
    andi a5, 1, ->a7
    andi a5, -1, ->ra
    andi a5, 0x7ff, ->s0
    andi a5, -0x800, ->s1
    andi s2, 0, ->s3
    andi s2, 1, ->s4
    andi s2, -1, ->s5
    andi s2, 0x7ff, ->s6
    andi s2, -0x800, ->s7
    andi s8, 0, ->x0
    andi s8, 1, ->x1
    andi s8, -1, ->x2
  expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: -1, s6: 0x7ff, s7: 0xfffffffffffff800, x1: 1, x2: 0x7fffffffffffffff}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: andi sp, 0x7ff, ->a0; andi sp, -0x800, ->a1; andi a2, 0, ->a3; andi a2, 1, ->a4; andi a2, -1, ->a5; andi a2, 0x7ff, ->a6; andi a2, -0x800, ->a7
  expect: {a0: 0x7ff, a1: 0x7ffffffffffff800, a5: 0x8000000000000000, a7: 0x8000000000000000}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: andi sp, 1, ->a0; andi a1, 1, ->a2; andi a3, -1, ->a4; andi a5, 1, ->a6
  expect: {a0: 1, a2: 1, a4: 0xffffffff80000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x4b2aa70e67b64ced, a2: 0xb4d558f19849b312}
  run: andi sp, 0x67d, ->a0; andi sp, -0x67e, ->a1; andi a2, 0x67d, ->a3; andi a2, -0x67e, ->a4
  expect: {a0: 0x46d, a1: 0x4b2aa70e67b64880, a3: 0x210, a4: 0xb4d558f19849b102}
