id: PTO-AVS-FSU-FSUB-TYPE-001
summary: "FSUB: upper halves"
instruction: FSUB
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
given: {a0: 0xffffffffc1a81f05}
cases:
- name: "FP32: noise 1, and 3 more"
  given: {a1: 0x7ff00001bf21cfd9, a2: 0x7ff00001c057d9cf, a3: 0x13f2477bd, a4: 0x1bf395a70, a5: 0x8000000040f521d7, a6: 0x800000003f94163d, a7: 0xffffffffc053d2f6}
  run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t; fsub.fs a6, a7, ->t
  expect: {t: [0x408eef0a, 0xc1062692, 0xc0807bdf, 0xc1a31086], flags: inexact}
- name: "FP32: noise 5, and 4 more"
  given: {a1: 0x7ff00001c1a81f05, a2: 0x7ff000013fc00000, a3: 0x13fc00000, a4: 0x1bfc00000, a5: 0x800000003fc00000, a6: 0x80000000bfc00000, a7: 0xffffffff00000000, ra: 0xffffffffbfc00000, s0: 0x7ff00001ffc00001}
  run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t; fsub.fs a6, a7, ->t; fsub.fs ra, s0, ->u
  expect: {t: [0xbfc00000, 0xc0400000, 0, 0], u: [0x7fc00000]}
