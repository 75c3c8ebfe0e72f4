id: PTO-AVS-FSU-FRECIP-TYPE-001
summary: "FRECIP: upper halves"
instruction: FRECIP
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
cases:
- name: "FP32: noise 1, and 4 more"
  given: {a0: 0xffffffff425f91c0, a1: 0x7ff000013f000d79, a2: 0x141b761eb, a3: 0x80000000c090d49a, a4: 0xffffffff425f91c0}
  run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t; frecip.fs a4, ->u
  expect: {t: [0xbe624030, 0x3d32afc7, 0x3fffe511, 0x3c929148], u: [0x3c929148], flags: inexact}
- name: "FP32: noise 6, and 3 more"
  given: {a0: 0x7ff0000100800000, a1: 0x1ffc00001, a2: 0x800000003f800000, a3: 0xffffffff7fc00001}
  run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
  expect: {t: [0x7fc00000, 0x3f800000, 0x7fc00000, 0x7e800000]}
