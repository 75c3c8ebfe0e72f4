id: PTO-AVS-FSU-FSQRT-TYPE-001
summary: "FSQRT: upper halves"
instruction: FSQRT
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
cases:
- name: "FP32: noise 1, and 4 more"
  given: {a0: 0xffffffff42689e18, a1: 0x7ff000013f00eafc, a2: 0x140c57ec6, a3: 0x8000000041e3cecb, a4: 0xffffffff42689e18}
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t; fsqrt.fs a4, ->u
  expect: {t: [0x40aac2e0, 0x401efeb4, 0x3f35aad0, 0x40f40765], u: [0x40f40765], flags: inexact}
- name: "FP32: noise 6, and 3 more"
  given: {a0: 0x7ff000013f800000, a1: 0x17f800000, a2: 0x8000000040100000, a3: 0xffffffffffc00001}
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
  expect: {t: [0x7fc00000, 0x3fc00000, 0x7f800000, 0x3f800000]}
