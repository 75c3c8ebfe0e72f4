id: PTO-AVS-SCALAR-SRAW-MAXIMUM-001
summary: "SRAW: amounts"
instruction: SRAW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x297ee085b3eb18b5, a0: 31}
run: |
  sraw sp, a0, ->a1
  sraw sp, a2, ->a3
  sraw sp, a4, ->a5
  sraw sp, a6, ->a7
  sraw sp, ra, ->s0
  sraw sp, s1, ->s2
  sraw sp, s3, ->s4
  sraw sp, s5, ->s6
  sraw sp, s7, ->s8
  sraw sp, x0, ->x1
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a2: 0xffffffff80000000, a4: 0x80000000, a5: 1, ra: 8}
  run: sraw sp, a0, ->a1; sraw a2, a0, ->a3; sraw a4, a5, ->a6; sraw a7, ra, ->s0
  expect: {a1: -1, a3: -1, a6: 0xffffffffc0000000}
- name: negative, by 1 to 10
  given: {a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0xffffffffd9f58c5a, a3: 0xffffffffecfac62d, a5: 0xfffffffff67d6316, a7: 0xfffffffffb3eb18b, s0: 0xfffffffffd9f58c5, s2: 0xfffffffffecfac62, s4: 0xffffffffff67d631, s6: 0xffffffffffb3eb18, s8: 0xffffffffffd9f58c, x1: 0xffffffffffecfac6}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xfffffffffff67d63, a3: 0xfffffffffffb3eb1, a5: 0xfffffffffffd9f58, a7: 0xfffffffffffecfac, s0: 0xffffffffffff67d6, s2: 0xffffffffffffb3eb, s4: 0xffffffffffffd9f5, s6: 0xffffffffffffecfa, s8: 0xfffffffffffff67d, x1: 0xfffffffffffffb3e}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0xfffffffffffffd9f, a3: 0xfffffffffffffecf, a5: -153, a7: -77, s0: -39, s2: -20, s4: -10, s6: -5, s8: -3, x1: -2}
- name: negative, by 31
  run: sraw sp, a0, ->a1
  expect: {a1: -1}
- name: positive, by 1 to 10
  given: {sp: 0xc2a7c27b4c14e74a, a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x260a73a5, a3: 0x130539d2, a5: 0x9829ce9, a7: 0x4c14e74, s0: 0x260a73a, s2: 0x130539d, s4: 0x9829ce, s6: 0x4c14e7, s8: 0x260a73, x1: 0x130539}
- name: positive, by 11 to 20
  given: {sp: 0xc2a7c27b4c14e74a, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x9829c, a3: 0x4c14e, a5: 0x260a7, a7: 0x13053, s0: 0x9829, s2: 0x4c14, s4: 0x260a, s6: 0x1305, s8: 0x982, x1: 0x4c1}
- name: positive, by 21 to 30
  given: {sp: 0xc2a7c27b4c14e74a, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x260, a3: 0x130, a5: 0x98, a7: 76, s0: 38, s2: 19, s4: 9, s6: 4, s8: 2, x1: 1}
- name: positive, by 31
  given: {sp: 0xc2a7c27b4c14e74a}
  run: sraw sp, a0, ->a1
  expect: {}
