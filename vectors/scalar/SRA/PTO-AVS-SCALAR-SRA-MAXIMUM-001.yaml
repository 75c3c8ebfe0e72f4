id: PTO-AVS-SCALAR-SRA-MAXIMUM-001
summary: "SRA: amounts"
instruction: SRA
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0xb5be5ee827e9ee0b, a0: 1, a2: 2, a4: 3}
run: |
  sra sp, a0, ->a1
  sra sp, a2, ->a3
  sra sp, a4, ->a5
  sra sp, a6, ->a7
  sra sp, ra, ->s0
  sra sp, s1, ->s2
  sra sp, s3, ->s4
  sra sp, s5, ->s6
  sra sp, s7, ->s8
  sra sp, x0, ->x1
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a0: 63, a2: 0x8000000000000000, a4: 0x80000000, a5: 1, ra: 8}
  run: sra sp, a0, ->a1; sra a2, a0, ->a3; sra a4, a5, ->a6; sra a7, ra, ->s0
  expect: {a1: -1, a3: -1, a6: 0x40000000}
- name: negative, by 1 to 10
  given: {a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0xdadf2f7413f4f705, a3: 0xed6f97ba09fa7b82, a5: 0xf6b7cbdd04fd3dc1, a7: 0xfb5be5ee827e9ee0, s0: 0xfdadf2f7413f4f70, s2: 0xfed6f97ba09fa7b8, s4: 0xff6b7cbdd04fd3dc, s6: 0xffb5be5ee827e9ee, s8: 0xffdadf2f7413f4f7, x1: 0xffed6f97ba09fa7b}
- name: negative, by 11 to 20
  given: {a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0xfff6b7cbdd04fd3d, a3: 0xfffb5be5ee827e9e, a5: 0xfffdadf2f7413f4f, a7: 0xfffed6f97ba09fa7, s0: 0xffff6b7cbdd04fd3, s2: 0xffffb5be5ee827e9, s4: 0xffffdadf2f7413f4, s6: 0xffffed6f97ba09fa, s8: 0xfffff6b7cbdd04fd, x1: 0xfffffb5be5ee827e}
- name: negative, by 21 to 30
  given: {a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0xfffffdadf2f7413f, a3: 0xfffffed6f97ba09f, a5: 0xffffff6b7cbdd04f, a7: 0xffffffb5be5ee827, s0: 0xffffffdadf2f7413, s2: 0xffffffed6f97ba09, s4: 0xfffffff6b7cbdd04, s6: 0xfffffffb5be5ee82, s8: 0xfffffffdadf2f741, x1: 0xfffffffed6f97ba0}
- name: negative, by 31 to 40
  given: {a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0xffffffff6b7cbdd0, a3: 0xffffffffb5be5ee8, a5: 0xffffffffdadf2f74, a7: 0xffffffffed6f97ba, s0: 0xfffffffff6b7cbdd, s2: 0xfffffffffb5be5ee, s4: 0xfffffffffdadf2f7, s6: 0xfffffffffed6f97b, s8: 0xffffffffff6b7cbd, x1: 0xffffffffffb5be5e}
- name: negative, by 41 to 50
  given: {a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0xffffffffffdadf2f, a3: 0xffffffffffed6f97, a5: 0xfffffffffff6b7cb, a7: 0xfffffffffffb5be5, s0: 0xfffffffffffdadf2, s2: 0xfffffffffffed6f9, s4: 0xffffffffffff6b7c, s6: 0xffffffffffffb5be, s8: 0xffffffffffffdadf, x1: 0xffffffffffffed6f}
- name: negative, by 51 to 60
  given: {a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0xfffffffffffff6b7, a3: 0xfffffffffffffb5b, a5: 0xfffffffffffffdad, a7: 0xfffffffffffffed6, s0: -149, s2: -75, s4: -38, s6: -19, s8: -10, x1: -5}
- name: negative, by 61 to 63
  given: {a0: 61, a2: 62, a4: 63}
  run: &run1 sra sp, a0, ->a1; sra sp, a2, ->a3; sra sp, a4, ->a5
  expect: {a1: -3, a3: -2, a5: -1}
- name: positive, by 1 to 10
  given: {sp: 0x4a41a117d81611f4, a6: 4, ra: 5, s1: 6, s3: 7, s5: 8, s7: 9, x0: 10}
  expect: {a1: 0x2520d08bec0b08fa, a3: 0x12906845f605847d, a5: 0x9483422fb02c23e, a7: 0x4a41a117d81611f, s0: 0x2520d08bec0b08f, s2: 0x12906845f605847, s4: 0x9483422fb02c23, s6: 0x4a41a117d81611, s8: 0x2520d08bec0b08, x1: 0x12906845f60584}
- name: positive, by 11 to 20
  given: {sp: 0x4a41a117d81611f4, a0: 11, a2: 12, a4: 13, a6: 14, ra: 15, s1: 16, s3: 17, s5: 18, s7: 19, x0: 20}
  expect: {a1: 0x9483422fb02c2, a3: 0x4a41a117d8161, a5: 0x2520d08bec0b0, a7: 0x12906845f6058, s0: 0x9483422fb02c, s2: 0x4a41a117d816, s4: 0x2520d08bec0b, s6: 0x12906845f605, s8: 0x9483422fb02, x1: 0x4a41a117d81}
- name: positive, by 21 to 30
  given: {sp: 0x4a41a117d81611f4, a0: 21, a2: 22, a4: 23, a6: 24, ra: 25, s1: 26, s3: 27, s5: 28, s7: 29, x0: 30}
  expect: {a1: 0x2520d08bec0, a3: 0x12906845f60, a5: 0x9483422fb0, a7: 0x4a41a117d8, s0: 0x2520d08bec, s2: 0x12906845f6, s4: 0x9483422fb, s6: 0x4a41a117d, s8: 0x2520d08be, x1: 0x12906845f}
- name: positive, by 31 to 40
  given: {sp: 0x4a41a117d81611f4, a0: 31, a2: 32, a4: 33, a6: 34, ra: 35, s1: 36, s3: 37, s5: 38, s7: 39, x0: 40}
  expect: {a1: 0x9483422f, a3: 0x4a41a117, a5: 0x2520d08b, a7: 0x12906845, s0: 0x9483422, s2: 0x4a41a11, s4: 0x2520d08, s6: 0x1290684, s8: 0x948342, x1: 0x4a41a1}
- name: positive, by 41 to 50
  given: {sp: 0x4a41a117d81611f4, a0: 41, a2: 42, a4: 43, a6: 44, ra: 45, s1: 46, s3: 47, s5: 48, s7: 49, x0: 50}
  expect: {a1: 0x2520d0, a3: 0x129068, a5: 0x94834, a7: 0x4a41a, s0: 0x2520d, s2: 0x12906, s4: 0x9483, s6: 0x4a41, s8: 0x2520, x1: 0x1290}
- name: positive, by 51 to 60
  given: {sp: 0x4a41a117d81611f4, a0: 51, a2: 52, a4: 53, a6: 54, ra: 55, s1: 56, s3: 57, s5: 58, s7: 59, x0: 60}
  expect: {a1: 0x948, a3: 0x4a4, a5: 0x252, a7: 0x129, s0: 0x94, s2: 74, s4: 37, s6: 18, s8: 9, x1: 4}
- name: positive, by 61 to 63
  given: {sp: 0x4a41a117d81611f4, a0: 61, a2: 62, a4: 63}
  run: *run1
  expect: {a1: 2, a3: 1}
