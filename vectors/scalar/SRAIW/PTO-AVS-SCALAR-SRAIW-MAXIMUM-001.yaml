id: PTO-AVS-SCALAR-SRAIW-MAXIMUM-001
summary: "SRAIW: amounts"
instruction: SRAIW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x7445d3a1a588aeb5}
run: |
  sraiw sp, 1, ->a0
  sraiw sp, 2, ->a1
  sraiw sp, 3, ->a2
  sraiw sp, 4, ->a3
  sraiw sp, 5, ->a4
  sraiw sp, 6, ->a5
  sraiw sp, 7, ->a6
  sraiw sp, 8, ->a7
  sraiw sp, 9, ->ra
  sraiw sp, 10, ->s0
  sraiw sp, 11, ->s1
  sraiw sp, 12, ->s2
  sraiw sp, 13, ->s3
  sraiw sp, 14, ->s4
  sraiw sp, 15, ->s5
  sraiw sp, 16, ->s6
  sraiw sp, 17, ->s7
  sraiw sp, 18, ->s8
  sraiw sp, 19, ->x0
  sraiw sp, 20, ->x1
  sraiw sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0xffffffff80000000, a3: 0x80000000}
  run: sraiw sp, 31, ->a0; sraiw a1, 31, ->a2; sraiw a3, 1, ->a4; sraiw a5, 8, ->a6
  expect: {a0: -1, a2: -1, a4: 0xffffffffc0000000}
- name: negative, by 1 to 21
  expect: {a0: 0xffffffffd2c4575a, a1: 0xffffffffe9622bad, a2: 0xfffffffff4b115d6, a3: 0xfffffffffa588aeb, a4: 0xfffffffffd2c4575, a5: 0xfffffffffe9622ba, a6: 0xffffffffff4b115d, a7: 0xffffffffffa588ae, ra: 0xffffffffffd2c457, s0: 0xffffffffffe9622b, s1: 0xfffffffffff4b115, s2: 0xfffffffffffa588a, s3: 0xfffffffffffd2c45, s4: 0xfffffffffffe9622, s5: 0xffffffffffff4b11, s6: 0xffffffffffffa588, s7: 0xffffffffffffd2c4, s8: 0xffffffffffffe962, x0: 0xfffffffffffff4b1, x1: 0xfffffffffffffa58, x2: 0xfffffffffffffd2c}
- name: negative, by 22 to 31
  run: &run1 |
    sraiw sp, 22, ->a0
    sraiw sp, 23, ->a1
    sraiw sp, 24, ->a2
    sraiw sp, 25, ->a3
    sraiw sp, 26, ->a4
    sraiw sp, 27, ->a5
    sraiw sp, 28, ->a6
    sraiw sp, 29, ->a7
    sraiw sp, 30, ->ra
    sraiw sp, 31, ->s0
  expect: {a0: 0xfffffffffffffe96, a1: -181, a2: -91, a3: -46, a4: -23, a5: -12, a6: -6, a7: -3, ra: -2, s0: -1}
- name: positive, by 1 to 21
  given: {sp: 0xd293e53d5a77514a}
  expect: {a0: 0x2d3ba8a5, a1: 0x169dd452, a2: 0xb4eea29, a3: 0x5a77514, a4: 0x2d3ba8a, a5: 0x169dd45, a6: 0xb4eea2, a7: 0x5a7751, ra: 0x2d3ba8, s0: 0x169dd4, s1: 0xb4eea, s2: 0x5a775, s3: 0x2d3ba, s4: 0x169dd, s5: 0xb4ee, s6: 0x5a77, s7: 0x2d3b, s8: 0x169d, x0: 0xb4e, x1: 0x5a7, x2: 0x2d3}
- name: positive, by 22 to 31
  given: {sp: 0xd293e53d5a77514a}
  run: *run1
  expect: {a0: 0x169, a1: 0xb4, a2: 90, a3: 45, a4: 22, a5: 11, a6: 5, a7: 2, ra: 1}
