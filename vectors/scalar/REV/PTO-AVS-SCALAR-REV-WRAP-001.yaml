id: PTO-AVS-SCALAR-REV-WRAP-001
summary: "REV: runs"
instruction: REV
origin: avs fill, with the model's results
rule: A run goes up from its first bit, and wraps to bit 0
expect: {}
cases:
- name: 64 from bit 0, mixed to only the top
  given: {sp: 0x9dde2af7343d9c19, a1: 0x6221d508cbc263e6, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  run: rev sp, 0, 64, ->a0; rev a1, 0, 64, ->a2; rev a3, 0, 64, ->a4; rev a5, 0, 64, ->a6; rev a7, 0, 64, ->ra; rev s0, 0, 64, ->s1
  expect: {a0: 0x199c3d34f72ade9d, a2: 0xe663c2cb08d52162, a4: -1, ra: -129, s1: 0x80}
- name: 1 from bit 0, mixed to only the top
  given: {sp: 0x2dae630d73e3a65b, a1: 0xd2519cf28c1c59a4, a3: 1, a5: -2, s0: -1}
  run: rev sp, 0, 1, ->a0; rev a1, 0, 1, ->a2; rev a3, 0, 1, ->a4; rev a5, 0, 1, ->a6; rev a7, 0, 1, ->ra; rev s0, 0, 1, ->s1
- name: 1 from bit 63, mixed to only the top
  given: {sp: 0x8d7fdef2f9ddb8df, a1: 0x7280210d06224720, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
  run: rev sp, 63, 1, ->a0; rev a1, 63, 1, ->a2; rev a3, 63, 1, ->a4; rev a5, 63, 1, ->a6; rev a7, 63, 1, ->ra; rev s0, 63, 1, ->s1
- name: 16 from bit 8, mixed to only the top
  given: {sp: 0x6dc8767e53a25e59, a1: 0x92378981ac5da1a6, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
  run: rev sp, 8, 16, ->a0; rev a1, 8, 16, ->a2; rev a3, 8, 16, ->a4; rev a5, 8, 16, ->a6; rev a7, 8, 16, ->ra; rev s0, 8, 16, ->s1
  expect: {a0: 0x5ea2, a2: 0xa15d, a4: 0xffff, ra: 0xff7f, s1: 0x80}
- name: 16 from bit 24, mixed to only the top
  given: {sp: 0x542623bf28275ad5, a1: 0xabd9dc40d7d8a52a, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
  run: rev sp, 24, 16, ->a0; rev a1, 24, 16, ->a2; rev a3, 24, 16, ->a4; rev a5, 24, 16, ->a6; rev a7, 24, 16, ->ra; rev s0, 24, 16, ->s1
  expect: {a0: 0x28bf, a2: 0xd740, a4: 0xffff, ra: 0xff7f, s1: 0x80}
- name: 32 from bit 32, mixed to only the top
  given: {sp: 0xb54786df276eef6d, a1: 0x4ab87920d8911092, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
  run: rev sp, 32, 32, ->a0; rev a1, 32, 32, ->a2; rev a3, 32, 32, ->a4; rev a5, 32, 32, ->a6; rev a7, 32, 32, ->ra; rev s0, 32, 32, ->s1
  expect: {a0: 0xdf8647b5, a2: 0x2079b84a, a4: 0xffffffff, ra: 0xffffff7f, s1: 0x80}
- name: 2 from bit 63, mixed to only the top
  given: {sp: 0x2ae588487eddbe33, a1: 0xd51a77b7812241cc, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
  run: rev sp, 63, 2, ->a0; rev a1, 63, 2, ->a2; rev a3, 63, 2, ->a4; rev a5, 63, 2, ->a6; rev a7, 63, 2, ->ra; rev s0, 63, 2, ->s1
- name: 8 from bit 60, mixed to only the top
  given: {sp: 0x6309c8d26a1492ba, a1: 0x9cf6372d95eb6d45, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
  run: rev sp, 60, 8, ->a0; rev a1, 60, 8, ->a2; rev a3, 60, 8, ->a4; rev a5, 60, 8, ->a6; rev a7, 60, 8, ->ra; rev s0, 60, 8, ->s1
  expect: {a0: 0xa6, a2: 89, a4: 0xff, ra: 127, s1: 0x80}
- name: 56 from bit 40, mixed to only the top
  given: {sp: 0xfc5bb96bb0ec5721, a1: 0x3a446944f13a8de, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
  run: rev sp, 40, 56, ->a0; rev a1, 40, 56, ->a2; rev a3, 40, 56, ->a4; rev a5, 40, 56, ->a6; rev a7, 40, 56, ->ra; rev s0, 40, 56, ->s1
  expect: {a0: 0xb95bfc2157ecb0, a2: 0x46a403dea8134f, a4: 0xffffffffffffff, ra: 0xffffffffffff7f, s1: 0x80}
- name: 63 from bit 33, mixed to only the top
  given: {sp: 0x206a81b198d52d3f, a1: 0xdf957e4e672ad2c0, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
  run: rev sp, 33, 63, ->a0; rev a1, 33, 63, ->a2; rev a3, 33, 63, ->a4; rev a5, 33, 63, ->a6; rev a7, 33, 63, ->ra; rev s0, 33, 63, ->s1
- name: 64 from bit 1, mixed to only the top
  given: {sp: 0x35e676a02659aa7f, a1: 0xca19895fd9a65580, a3: -1, a7: -2, s0: 1}
  run: rev sp, 1, 64, ->a0; rev a1, 1, 64, ->a2; rev a3, 1, 64, ->a4; rev a5, 1, 64, ->a6; rev a7, 1, 64, ->ra; rev s0, 1, 64, ->s1
  expect: {a0: 0x3fd52c13503bf39a, a2: 0xc02ad3ecafc40c65, a4: -1, ra: -129, s1: 0x80}
- name: 24 from bit 56, mixed to only the top
  given: {sp: 0x8328714a9e299b1a, a1: 0x7cd78eb561d664e5, a3: 0xff0000000000ffff, a5: 0xffffffffff0000, a7: 0xff00000000007fff, s0: 0xffffffffff8000}
  run: rev sp, 56, 24, ->a0; rev a1, 56, 24, ->a2; rev a3, 56, 24, ->a4; rev a5, 56, 24, ->a6; rev a7, 56, 24, ->ra; rev s0, 56, 24, ->s1
  expect: {a0: 0x831a9b, a2: 0x7ce564, a4: 0xffffff, ra: 0xffff7f, s1: 0x80}
- name: 40 from bit 16, mixed to only the top
  given: {sp: 0x1f87c77d338271f0, a1: 0xe0783882cc7d8e0f, a3: 0xffffffffff0000, a5: 0xff0000000000ffff, a7: 0x7fffffffff0000, s0: 0xff8000000000ffff}
  run: rev sp, 16, 40, ->a0; rev a1, 16, 40, ->a2; rev a3, 16, 40, ->a4; rev a5, 16, 40, ->a6; rev a7, 16, 40, ->ra; rev s0, 16, 40, ->s1
  expect: {a0: 0x82337dc787, a2: 0x7dcc823878, a4: 0xffffffffff, ra: 0xffffffff7f, s1: 0x80}
- name: 48 from bit 48, mixed to only the top
  given: {sp: 0x3efc6dd9b3f224dd, a1: 0xc10392264c0ddb22, a3: 0xffff0000ffffffff, a5: 0xffff00000000, a7: 0xffff00007fffffff, s0: 0xffff80000000}
  run: rev sp, 48, 48, ->a0; rev a1, 48, 48, ->a2; rev a3, 48, 48, ->a4; rev a5, 48, 48, ->a6; rev a7, 48, 48, ->ra; rev s0, 48, 48, ->s1
  expect: {a0: 0xfc3edd24f2b3, a2: 0x3c122db0d4c, a4: 0xffffffffffff, ra: 0xffffffffff7f, s1: 0x80}
- name: 12 from bit 0, mixed to only the top
  given: {sp: 0x48b9716518d31a70, a1: 0xb7468e9ae72ce58f, a3: 0xfff, a5: 0xfffffffffffff000, a7: 0x7ff, s0: 0xfffffffffffff800}
  run: rev sp, 0, 12, ->a0; rev a1, 0, 12, ->a2; rev a3, 0, 12, ->a4; rev a5, 0, 12, ->a6; rev a7, 0, 12, ->ra; rev s0, 0, 12, ->s1
- name: 14 from bit 8, mixed to only the top
  given: {sp: 0xd7bc039a6664bf40, a1: 0x2843fc65999b40bf, a3: 0x3fff00, a5: 0xffffffffffc000ff, a7: 0x1fff00, s0: 0xffffffffffe000ff}
  run: rev sp, 8, 14, ->a0; rev a1, 8, 14, ->a2; rev a3, 8, 14, ->a4; rev a5, 8, 14, ->a6; rev a7, 8, 14, ->ra; rev s0, 8, 14, ->s1
- name: 15 from bit 0, mixed to only the top
  given: {sp: 0x365f52c7b3d5dec8, a1: 0xc9a0ad384c2a2137, a3: 0x7fff, a5: 0xffffffffffff8000, a7: 0x3fff, s0: 0xffffffffffffc000}
  run: rev sp, 0, 15, ->a0; rev a1, 0, 15, ->a2; rev a3, 0, 15, ->a4; rev a5, 0, 15, ->a6; rev a7, 0, 15, ->ra; rev s0, 0, 15, ->s1
- name: a low word, zeros to negative
  given: {sp: 0xffffffff00000000, a1: 0x91c7dada}
  run: rev sp, 0, 32, ->a0; rev a1, 0, 32, ->a2
  expect: {a2: 0xdadac791}
