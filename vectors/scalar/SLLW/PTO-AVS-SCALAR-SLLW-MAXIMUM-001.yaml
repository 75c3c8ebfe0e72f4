id: PTO-AVS-SCALAR-SLLW-MAXIMUM-001
summary: "SLLW: amounts"
instruction: SLLW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x4963c8c1b0bcb7cd, a0: 31}
run: |
  sllw sp, a0, ->a1
  sllw sp, a2, ->a3
  sllw sp, a4, ->a5
  sllw sp, a6, ->a7
  sllw sp, ra, ->s0
  sllw sp, s1, ->s2
  sllw sp, s3, ->s4
  sllw sp, s5, ->s6
  sllw sp, s7, ->s8
  sllw sp, x0, ->x1
expect: {a1: 0xffffffff80000000}
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a2: 0xffffffff80000000, a4: 0x80000000, a5: 1, ra: 8}
  run: sllw sp, a0, ->a1; sllw a2, a0, ->a3; sllw a4, a5, ->a6; sllw a7, ra, ->s0
- name: negative, by 1 to 10
  given: {a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x61796f9a, a3: 0xffffffffc2f2df34, a5: 0xffffffff85e5be68, a7: 0xbcb7cd0, s0: 0x1796f9a0, s2: 0x2f2df340, s4: 0x5e5be680, s6: 0xffffffffbcb7cd00, s8: 0x796f9a00, x1: 0xfffffffff2df3400}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xffffffffe5be6800, a3: 0xffffffffcb7cd000, a5: 0xffffffff96f9a000, a7: 0x2df34000, s0: 0x5be68000, s2: 0xffffffffb7cd0000, s4: 0x6f9a0000, s6: 0xffffffffdf340000, s8: 0xffffffffbe680000, x1: 0x7cd00000}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0xfffffffff9a00000, a3: 0xfffffffff3400000, a5: 0xffffffffe6800000, a7: 0xffffffffcd000000, s0: 0xffffffff9a000000, s2: 0x34000000, s4: 0x68000000, s6: 0xffffffffd0000000, s8: 0xffffffffa0000000, x1: 0x40000000}
- name: negative, by 31
  run: sllw sp, a0, ->a1
- name: positive, by 1 to 10
  given: {sp: 0xdf7ca9894f434832, a0: 1, a2: 2, a4: 3, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0xffffffff9e869064, a3: 0x3d0d20c8, a5: 0x7a1a4190, a7: 0xfffffffff4348320, s0: 0xffffffffe8690640, s2: 0xffffffffd0d20c80, s4: 0xffffffffa1a41900, s6: 0x43483200, s8: 0xffffffff86906400, x1: 0xd20c800}
- name: positive, by 11 to 20
  given: {sp: 0xdf7ca9894f434832, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x1a419000, a3: 0x34832000, a5: 0x69064000, a7: 0xffffffffd20c8000, s0: 0xffffffffa4190000, s2: 0x48320000, s4: 0xffffffff90640000, s6: 0x20c80000, s8: 0x41900000, x1: 0xffffffff83200000}
- name: positive, by 21 to 30
  given: {sp: 0xdf7ca9894f434832, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x6400000, a3: 0xc800000, a5: 0x19000000, a7: 0x32000000, s0: 0x64000000, s2: 0xffffffffc8000000, s4: 0xffffffff90000000, s6: 0x20000000, s8: 0x40000000, x1: 0xffffffff80000000}
- name: positive, by 31
  given: {sp: 0xdf7ca9894f434832}
  run: sllw sp, a0, ->a1
  expect: {}
