id: PTO-AVS-SCALAR-SRLW-MAXIMUM-001
summary: "SRLW: amounts"
instruction: SRLW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x46bad12598db1e0b, a0: 31}
run: |
  srlw sp, a0, ->a1
  srlw sp, a2, ->a3
  srlw sp, a4, ->a5
  srlw sp, a6, ->a7
  srlw sp, ra, ->s0
  srlw sp, s1, ->s2
  srlw sp, s3, ->s4
  srlw sp, s5, ->s6
  srlw sp, s7, ->s8
  srlw sp, x0, ->x1
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a2: 0xffffffff80000000, a4: 0x80000000, a5: 1, ra: 8}
  run: srlw sp, a0, ->a1; srlw a2, a0, ->a3; srlw a4, a5, ->a6; srlw a7, ra, ->s0
  expect: {a1: 1, a3: 1, a6: 0x40000000}
- name: negative, by 1 to 10
  given: {a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x4c6d8f05, a3: 0x2636c782, a5: 0x131b63c1, a7: 0x98db1e0, s0: 0x4c6d8f0, s2: 0x2636c78, s4: 0x131b63c, s6: 0x98db1e, s8: 0x4c6d8f, x1: 0x2636c7}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x131b63, a3: 0x98db1, a5: 0x4c6d8, a7: 0x2636c, s0: 0x131b6, s2: 0x98db, s4: 0x4c6d, s6: 0x2636, s8: 0x131b, x1: 0x98d}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x4c6, a3: 0x263, a5: 0x131, a7: 0x98, s0: 76, s2: 38, s4: 19, s6: 9, s8: 4, x1: 2}
- name: negative, by 31
  run: srlw sp, a0, ->a1
  expect: {a1: 1}
- name: positive, by 1 to 10
  given: {sp: 0xa95a03cd6724e1f4, a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x339270fa, a3: 0x19c9387d, a5: 0xce49c3e, a7: 0x6724e1f, s0: 0x339270f, s2: 0x19c9387, s4: 0xce49c3, s6: 0x6724e1, s8: 0x339270, x1: 0x19c938}
- name: positive, by 11 to 20
  given: {sp: 0xa95a03cd6724e1f4, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xce49c, a3: 0x6724e, a5: 0x33927, a7: 0x19c93, s0: 0xce49, s2: 0x6724, s4: 0x3392, s6: 0x19c9, s8: 0xce4, x1: 0x672}
- name: positive, by 21 to 30
  given: {sp: 0xa95a03cd6724e1f4, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x339, a3: 0x19c, a5: 0xce, a7: 103, s0: 51, s2: 25, s4: 12, s6: 6, s8: 3, x1: 1}
- name: positive, by 31
  given: {sp: 0xa95a03cd6724e1f4}
  run: srlw sp, a0, ->a1
  expect: {}
