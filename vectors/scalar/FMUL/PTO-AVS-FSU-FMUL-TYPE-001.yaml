id: PTO-AVS-FSU-FMUL-TYPE-001
summary: "FMUL: upper halves"
instruction: FMUL
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
cases:
- name: "FP32: noise 1, and 4 more"
  given: {a0: 0xffffffff427b6452, a1: 0x7ff00001423d46bc, a2: 0x7ff0000140a79c9a, a3: 0x1c0770f48, a4: 0x1bf8d79c3, a5: 0x8000000040213b32, a6: 0x8000000041b5611c, a7: 0xffffffff41aad60c, ra: 0xffffffff427b6452, s0: 0x7ff00001427b6452}
  run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u
  expect: {t: [0x43f21449, 0xc0323495, 0xc1a1c21a, 0x4539de87], u: [0x4576dde0], flags: inexact}
- name: "FP32: noise 6, and 3 more"
  given: {a0: 0x7ff0000180000001, a1: 0x180000000, a2: 0x17f7fffff, a3: 0x800000007f800000, a4: 0x80000000ff800000, a5: 0xffffffff7f800000, a6: 0xffffffff3fc00000, a7: 0x7ff000013fc00000}
  run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t
  expect: {t: [0x40100000, 0xff800000, 0x7f800000, 0]}
