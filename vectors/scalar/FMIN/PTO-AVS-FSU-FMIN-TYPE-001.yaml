id: PTO-AVS-FSU-FMIN-TYPE-001
summary: "FMIN: upper halves"
instruction: FMIN
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffffc1d38f5d, a1: 0x7ff00001c070f53a, a2: 0x7ff000013f9468bb, a3: 0x1c06bfddd, a4: 0x141998f27, a5: 0x800000003fd8072b, a6: 0x80000000c26ab3b3, a7: 0xffffffffbfed0919, ra: 0xffffffffc1d38f5d, s0: 0x7ff00001c1d38f5d, s1: 0x7ff000017f800000, s2: 0x1ffc00001, s3: 0x17f800000, s4: 0x8000000080000000, s5: 0x8000000000000000, s6: 0xffffffffbfc00000}
  run: |
    fmin.fs a0, a1, ->t
    fmin.fs a2, a3, ->t
    fmin.fs a4, a5, ->t
    fmin.fs a6, a7, ->t
    fmin.fs ra, s0, ->u
    fmin.fs s1, s2, ->u
    fmin.fs s3, s4, ->u
    fmin.fs s5, s6, ->u
  expect: {t: [0xc26ab3b3, 0x3fd8072b, 0xc06bfddd, 0xc1d38f5d], u: [0xbfc00000, 0x80000000, 0x7f800000, 0xc1d38f5d]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff00000001, a1: 0x7ff0000180000001}
  run: fmin.fs a0, a1, ->t
  expect: {t: [0x80000001]}
