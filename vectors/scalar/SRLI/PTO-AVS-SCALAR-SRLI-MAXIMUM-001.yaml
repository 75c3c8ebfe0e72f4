id: PTO-AVS-SCALAR-SRLI-MAXIMUM-001
summary: "SRLI: amounts"
instruction: SRLI
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0xa3f1b2cdb2df3457}
run: |
  srli sp, 1, ->a0
  srli sp, 2, ->a1
  srli sp, 3, ->a2
  srli sp, 4, ->a3
  srli sp, 5, ->a4
  srli sp, 6, ->a5
  srli sp, 7, ->a6
  srli sp, 8, ->a7
  srli sp, 9, ->ra
  srli sp, 10, ->s0
  srli sp, 11, ->s1
  srli sp, 12, ->s2
  srli sp, 13, ->s3
  srli sp, 14, ->s4
  srli sp, 15, ->s5
  srli sp, 16, ->s6
  srli sp, 17, ->s7
  srli sp, 18, ->s8
  srli sp, 19, ->x0
  srli sp, 20, ->x1
  srli sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0x8000000000000000, a3: 0x80000000}
  run: srli sp, 63, ->a0; srli a1, 63, ->a2; srli a3, 1, ->a4; srli a5, 8, ->a6
  expect: {a0: 1, a2: 1, a4: 0x40000000}
- name: negative, by 1 to 21
  expect: {a0: 0x51f8d966d96f9a2b, a1: 0x28fc6cb36cb7cd15, a2: 0x147e3659b65be68a, a3: 0xa3f1b2cdb2df345, a4: 0x51f8d966d96f9a2, a5: 0x28fc6cb36cb7cd1, a6: 0x147e3659b65be68, a7: 0xa3f1b2cdb2df34, ra: 0x51f8d966d96f9a, s0: 0x28fc6cb36cb7cd, s1: 0x147e3659b65be6, s2: 0xa3f1b2cdb2df3, s3: 0x51f8d966d96f9, s4: 0x28fc6cb36cb7c, s5: 0x147e3659b65be, s6: 0xa3f1b2cdb2df, s7: 0x51f8d966d96f, s8: 0x28fc6cb36cb7, x0: 0x147e3659b65b, x1: 0xa3f1b2cdb2d, x2: 0x51f8d966d96}
- name: negative, by 22 to 42
  run: &run1 |
    srli sp, 22, ->a0
    srli sp, 23, ->a1
    srli sp, 24, ->a2
    srli sp, 25, ->a3
    srli sp, 26, ->a4
    srli sp, 27, ->a5
    srli sp, 28, ->a6
    srli sp, 29, ->a7
    srli sp, 30, ->ra
    srli sp, 31, ->s0
    srli sp, 32, ->s1
    srli sp, 33, ->s2
    srli sp, 34, ->s3
    srli sp, 35, ->s4
    srli sp, 36, ->s5
    srli sp, 37, ->s6
    srli sp, 38, ->s7
    srli sp, 39, ->s8
    srli sp, 40, ->x0
    srli sp, 41, ->x1
    srli sp, 42, ->x2
  expect: {a0: 0x28fc6cb36cb, a1: 0x147e3659b65, a2: 0xa3f1b2cdb2, a3: 0x51f8d966d9, a4: 0x28fc6cb36c, a5: 0x147e3659b6, a6: 0xa3f1b2cdb, a7: 0x51f8d966d, ra: 0x28fc6cb36, s0: 0x147e3659b, s1: 0xa3f1b2cd, s2: 0x51f8d966, s3: 0x28fc6cb3, s4: 0x147e3659, s5: 0xa3f1b2c, s6: 0x51f8d96, s7: 0x28fc6cb, s8: 0x147e365, x0: 0xa3f1b2, x1: 0x51f8d9, x2: 0x28fc6c}
- name: negative, by 43 to 63
  run: &run2 |
    srli sp, 43, ->a0
    srli sp, 44, ->a1
    srli sp, 45, ->a2
    srli sp, 46, ->a3
    srli sp, 47, ->a4
    srli sp, 48, ->a5
    srli sp, 49, ->a6
    srli sp, 50, ->a7
    srli sp, 51, ->ra
    srli sp, 52, ->s0
    srli sp, 53, ->s1
    srli sp, 54, ->s2
    srli sp, 55, ->s3
    srli sp, 56, ->s4
    srli sp, 57, ->s5
    srli sp, 58, ->s6
    srli sp, 59, ->s7
    srli sp, 60, ->s8
    srli sp, 61, ->x0
    srli sp, 62, ->x1
    srli sp, 63, ->x2
  expect: {a0: 0x147e36, a1: 0xa3f1b, a2: 0x51f8d, a3: 0x28fc6, a4: 0x147e3, a5: 0xa3f1, a6: 0x51f8, a7: 0x28fc, ra: 0x147e, s0: 0xa3f, s1: 0x51f, s2: 0x28f, s3: 0x147, s4: 0xa3, s5: 81, s6: 40, s7: 20, s8: 10, x0: 5, x1: 2, x2: 1}
- name: positive, by 1 to 21
  given: {sp: 0x5c0e4d324d20cba8}
  expect: {a0: 0x2e072699269065d4, a1: 0x1703934c934832ea, a2: 0xb81c9a649a41975, a3: 0x5c0e4d324d20cba, a4: 0x2e072699269065d, a5: 0x1703934c934832e, a6: 0xb81c9a649a4197, a7: 0x5c0e4d324d20cb, ra: 0x2e072699269065, s0: 0x1703934c934832, s1: 0xb81c9a649a419, s2: 0x5c0e4d324d20c, s3: 0x2e07269926906, s4: 0x1703934c93483, s5: 0xb81c9a649a41, s6: 0x5c0e4d324d20, s7: 0x2e0726992690, s8: 0x1703934c9348, x0: 0xb81c9a649a4, x1: 0x5c0e4d324d2, x2: 0x2e072699269}
- name: positive, by 22 to 42
  given: {sp: 0x5c0e4d324d20cba8}
  run: *run1
  expect: {a0: 0x1703934c934, a1: 0xb81c9a649a, a2: 0x5c0e4d324d, a3: 0x2e07269926, a4: 0x1703934c93, a5: 0xb81c9a649, a6: 0x5c0e4d324, a7: 0x2e0726992, ra: 0x1703934c9, s0: 0xb81c9a64, s1: 0x5c0e4d32, s2: 0x2e072699, s3: 0x1703934c, s4: 0xb81c9a6, s5: 0x5c0e4d3, s6: 0x2e07269, s7: 0x1703934, s8: 0xb81c9a, x0: 0x5c0e4d, x1: 0x2e0726, x2: 0x170393}
- name: positive, by 43 to 63
  given: {sp: 0x5c0e4d324d20cba8}
  run: *run2
  expect: {a0: 0xb81c9, a1: 0x5c0e4, a2: 0x2e072, a3: 0x17039, a4: 0xb81c, a5: 0x5c0e, a6: 0x2e07, a7: 0x1703, ra: 0xb81, s0: 0x5c0, s1: 0x2e0, s2: 0x170, s3: 0xb8, s4: 92, s5: 46, s6: 23, s7: 11, s8: 5, x0: 2, x1: 1}
