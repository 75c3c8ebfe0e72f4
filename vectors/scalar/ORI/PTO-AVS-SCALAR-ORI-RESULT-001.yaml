id: PTO-AVS-SCALAR-ORI-RESULT-001
summary: "ORI: limits"
instruction: ORI
origin: avs fill, with the model's results
rule: A result wraps at its width; a word form takes low words, and sign-extends
cases:
- name: the limits, 0 and 0 to the largest and -1
  given: {a5: 1, s2: -1, s8: 0x7fffffffffffffff}
  run: |
    ori sp, 0, ->a0
    ori sp, 1, ->a1
    ori sp, -1, ->a2
    ori sp, 0x7ff, ->a3
    ori sp, -0x800, ->a4
    ori a5, 0, ->a6
    ori a5, 1, ->a7
    ori a5, -1, ->ra
    ori a5, 0x7ff, ->s0
    ori a5, -0x800, ->s1
    ori s2, 0, ->s3
    ori s2, 1, ->s4
    ori s2, -1, ->s5
    ori s2, 0x7ff, ->s6
    ori s2, -0x800, ->s7
    ori s8, 0, ->x0
    ori s8, 1, ->x1
    ori s8, -1, ->x2
  expect: {a1: 1, a2: -1, a3: 0x7ff, a4: 0xfffffffffffff800, a6: 1, a7: 1, ra: -1, s0: 0x7ff, s1: 0xfffffffffffff801, s3: -1, s4: -1, s5: -1, s6: -1, s7: -1, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff, x2: -1}
- name: the limits, the largest and the largest to the smallest and the smallest
  given: {sp: 0x7fffffffffffffff, a2: 0x8000000000000000}
  run: ori sp, 0x7ff, ->a0; ori sp, -0x800, ->a1; ori a2, 0, ->a3; ori a2, 1, ->a4; ori a2, -1, ->a5; ori a2, 0x7ff, ->a6; ori a2, -0x800, ->a7
  expect: {a0: 0x7fffffffffffffff, a1: -1, a3: 0x8000000000000000, a4: 0x8000000000000001, a5: -1, a6: 0x80000000000007ff, a7: 0xfffffffffffff800}
- name: where the halves meet, a carry into bit 31 to bit 32 and 1
  given: {sp: 0x7fffffff, a1: 0xffffffff, a3: 0xffffffff80000000, a5: 0x100000000}
  run: ori sp, 1, ->a0; ori a1, 1, ->a2; ori a3, -1, ->a4; ori a5, 1, ->a6
  expect: {a0: 0x7fffffff, a2: 0xffffffff, a4: -1, a6: 0x100000001}
- name: mixed bits, positive and one value to negative and its complement
  given: {sp: 0x50ef588aa037a092, a2: 0xaf10a7755fc85f6d}
  run: ori sp, 0x76b, ->a0; ori sp, -0x76c, ->a1; ori a2, 0x76b, ->a3; ori a2, -0x76c, ->a4
  expect: {a0: 0x50ef588aa037a7fb, a1: 0xfffffffffffff896, a3: 0xaf10a7755fc85f6f, a4: -3}
