id: PTO-AVS-FSU-FDIV-TYPE-001
summary: "FDIV: upper halves"
instruction: FDIV
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
given: {a0: 0xffffffffc0726c88}
cases:
- name: "FP32: noise 1, and 3 more"
  given: {a1: 0x7ff00001bf5cca65, a2: 0x7ff00001400394a4, a3: 0x14202ff53, a4: 0x1c18cd2c8, a5: 0x800000003f4fc811, a6: 0x800000004268ad92, a7: 0xffffffffc009b623}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t
  expect: {t: [0xc1d844fb, 0xc1ad80d9, 0x3d8091e6, 0x408c8aa7], flags: inexact}
- name: "FP32: noise 5, and 4 more"
  given: {a1: 0x7ff00001c0726c88, a2: 0x7ff00001bfffffff, a3: 0x1bfffffff, a4: 0x100000001, a5: 0x800000007f800000, a6: 0x800000007f800000, a7: 0xffffffffbfc00000, ra: 0xffffffff00000000, s0: 0x7ff0000100000001}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u
  expect: {t: [0xff800000, 0, 0x3f800000, 0x3f800000], u: [0]}
