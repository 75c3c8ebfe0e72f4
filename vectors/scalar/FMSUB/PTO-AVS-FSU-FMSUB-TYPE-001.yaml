id: PTO-AVS-FSU-FMSUB-TYPE-001
summary: "FMSUB: upper halves"
instruction: FMSUB
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
cases:
- name: "FP32: noise 1, and 4 more"
  given: {a0: 0xffffffffbfd27315, a1: 0x7ff000014277822b, a2: 0x1c1d1b752, a3: 0x7ff00001c1054a81, a4: 0x140a6ff9d, a5: 0x80000000c2269ba9, a6: 0x13fd14fe4, a7: 0x80000000c1ba98df, ra: 0xffffffffc218d870, s0: 0x80000000bfb22c17, s1: 0xffffffff418d9d38, s2: 0x7ff00001bf1489b4, s3: 0xffffffffbfd27315, s4: 0x7ff00001bfd27315, s5: 0x1bfd27315}
  run: fmsub.fs a0, a1, a2, ->t; fmsub.fs a3, a4, a5, ->t; fmsub.fs a6, a7, ra, ->t; fmsub.fs s0, s1, s2, ->t; fmsub.fs s3, s4, s5, ->u
  expect: {t: [0xc1c07b1c, 0x3d8ecd28, 0xbfe96487, 0xc2970a37], u: [0x408b1d46], flags: inexact}
- name: "FP32: noise 6, and 3 more"
  given: {a0: 0x7ff0000100000001, a1: 0x180000000, a2: 0x80000000ffc00001, a3: 0x1bfc00000, a4: 0x8000000000000000, a5: 0xffffffff80000000, a6: 0x80000000bfc00000, a7: 0xffffffffff800000, ra: 0x7ff00001ffc00001, s0: 0xffffffff00000001, s1: 0x7ff00001ffc00001, s2: 0x100000001}
  run: fmsub.fs a0, a1, a2, ->t; fmsub.fs a3, a4, a5, ->t; fmsub.fs a6, a7, ra, ->t; fmsub.fs s0, s1, s2, ->t
  expect: {t: [0x7fc00000, 0x7fc00000, 0, 0x7fc00000]}
