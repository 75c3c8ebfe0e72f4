id: PTO-AVS-SCALAR-HL-ANDIW-RESULT-001
summary: "HL.ANDIW: limits"
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0xa51bd31d00000000, a5: 0xee15b7cd00000001, s2: 0xd565fafffffffff, s8: 0x9edec91b7fffffff}
  run: |
    hl.andiw sp, 0, ->a0
    hl.andiw sp, 1, ->a1
    hl.andiw sp, -1, ->a2
    hl.andiw sp, 0x7fffff, ->a3
    hl.andiw sp, -0x800000, ->a4
    hl.andiw a5, 0, ->a6
    hl.andiw a5, 1, ->a7
    hl.andiw a5, -1, ->ra
    hl.andiw a5, 0x7fffff, ->s0
    hl.andiw a5, -0x800000, ->s1
    hl.andiw s2, 0, ->s3
    hl.andiw s2, 1, ->s4
    hl.andiw s2, -1, ->s5
    hl.andiw s2, 0x7fffff, ->s6
    hl.andiw s2, -0x800000, ->s7
    hl.andiw s8, 0, ->x0
    hl.andiw s8, 1, ->x1
    hl.andiw s8, -1, ->x2
  expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: -1, s6: 0x7fffff, s7: 0xffffffffff800000, x1: 1, x2: 0x7fffffff}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x9edec91b7fffffff, a2: 0x6a2f5b6b80000000}
  run: |
    hl.andiw sp, 0x7fffff, ->a0
    hl.andiw sp, -0x800000, ->a1
    hl.andiw a2, 0, ->a3
    hl.andiw a2, 1, ->a4
    hl.andiw a2, -1, ->a5
    hl.andiw a2, 0x7fffff, ->a6
    hl.andiw a2, -0x800000, ->a7
  expect: {a0: 0x7fffff, a1: 0x7f800000, a5: 0xffffffff80000000, a7: 0xffffffff80000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0xd5d081e16cc56f51, a2: 0x2b5ba1d3933a90ae}
  run: hl.andiw sp, 0x4464bb, ->a0; hl.andiw sp, -0x4464bc, ->a1; hl.andiw a2, 0x4464bb, ->a3; hl.andiw a2, -0x4464bc, ->a4
  expect: {a0: 0x446411, a1: 0x6c810b40, a3: 0xaa, a4: 0xffffffff933a9004}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: hl.andiw sp, 1, ->a0; hl.andiw a1, 1, ->a2; hl.andiw a3, -1, ->a4; hl.andiw a5, 1, ->a6
  expect: {a0: 1, a2: 1, a4: 0xffffffff80000000}
