id: PTO-AVS-SCALAR-ANDIW-RESULT-001
summary: "ANDIW: limits"
instruction: ANDIW
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {sp: 0xca681c5700000000, a5: 0xa2ba3dab00000001, s2: 0x129c875dffffffff, s8: 0xb007b82b7fffffff}
  run: |
    andiw sp, 0, ->a0
    andiw sp, 1, ->a1
    andiw sp, -1, ->a2
    andiw sp, 0x7ff, ->a3
    andiw sp, -0x800, ->a4
    andiw a5, 0, ->a6
    andiw a5, 1, ->a7
    andiw a5, -1, ->ra
    andiw a5, 0x7ff, ->s0
    andiw a5, -0x800, ->s1
    andiw s2, 0, ->s3
    andiw s2, 1, ->s4
    andiw s2, -1, ->s5
    andiw s2, 0x7ff, ->s6
    andiw s2, -0x800, ->s7
    andiw s8, 0, ->x0
    andiw s8, 1, ->x1
    andiw s8, -1, ->x2
  expect: {a7: 1, ra: 1, s0: 1, s4: 1, s5: -1, s6: 0x7ff, s7: 0xfffffffffffff800, x1: 1, x2: 0x7fffffff}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0xb007b82b7fffffff, a2: 0x31a8aa6f80000000}
  run: andiw sp, 0x7ff, ->a0; andiw sp, -0x800, ->a1; andiw a2, 0, ->a3; andiw a2, 1, ->a4; andiw a2, -1, ->a5; andiw a2, 0x7ff, ->a6; andiw a2, -0x800, ->a7
  expect: {a0: 0x7ff, a1: 0x7ffff800, a5: 0xffffffff80000000, a7: 0xffffffff80000000}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0xf96b271359e85b9c, a2: 0x2b50cc15a617a463}
  run: andiw sp, 0x44d, ->a0; andiw sp, -0x44e, ->a1; andiw a2, 0x44d, ->a3; andiw a2, -0x44e, ->a4
  expect: {a0: 12, a1: 0x59e85b90, a3: 0x441, a4: 0xffffffffa617a022}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: andiw sp, 1, ->a0; andiw a1, 1, ->a2; andiw a3, -1, ->a4; andiw a5, 1, ->a6
  expect: {a0: 1, a2: 1, a4: 0xffffffff80000000}
