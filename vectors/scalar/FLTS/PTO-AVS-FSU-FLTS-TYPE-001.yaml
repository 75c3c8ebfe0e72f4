id: PTO-AVS-FSU-FLTS-TYPE-001
summary: "FLTS: upper halves"
instruction: FLTS
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffffc1195856, a1: 0x7ff000013fb7cf88, a2: 0x7ff00001bf964237, a3: 0x1c2165ee9, a4: 0x141f0364c, a5: 0x80000000c1406d9d, a6: 0x800000003f429318, a7: 0xffffffff3f9a0244, ra: 0xffffffffc1195856, s0: 0x7ff00001c1195856, s1: 0x7ff00001bfc00000, s2: 0x1bfc00000, s3: 0x180000001, s4: 0x80000000bfc00000, s5: 0x80000000ff800000, s6: 0xffffffffff7fffff}
  run: |
    flts.fs a0, a1, ->t
    flts.fs a2, a3, ->t
    flts.fs a4, a5, ->t
    flts.fs a6, a7, ->t
    flts.fs ra, s0, ->u
    flts.fs s1, s2, ->u
    flts.fs s3, s4, ->u
    flts.fs s5, s6, ->u
  expect: {t: [1, 0, 0, 1], u: [1, 0, 0, 0]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff00000001, a1: 0x7ff0000180000000}
  run: flts.fs a0, a1, ->t
  expect: {t: [0]}
