id: PTO-AVS-FSU-FNES-TYPE-001
summary: "FNES: upper halves"
instruction: FNES
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffffc229097b, a1: 0x7ff00001bf3a2980, a2: 0x7ff0000140cd5253, a3: 0x1c20d5190, a4: 0x14119abb3, a5: 0x80000000bfb5edf3, a6: 0x800000004144a555, a7: 0xffffffffc22089b0, ra: 0xffffffffc229097b, s0: 0x7ff00001c229097b, s1: 0x7ff000017f800000, s2: 0x100000000, s3: 0x180000001, s4: 0x80000000bfc00000, s5: 0x8000000000000000, s6: 0xffffffff80000000}
  run: |
    fnes.fs a0, a1, ->t
    fnes.fs a2, a3, ->t
    fnes.fs a4, a5, ->t
    fnes.fs a6, a7, ->t
    fnes.fs ra, s0, ->u
    fnes.fs s1, s2, ->u
    fnes.fs s3, s4, ->u
    fnes.fs s5, s6, ->u
  expect: {t: [1, 1, 1, 1], u: [0, 1, 1, 0]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffffbfc00000, a1: 0x7ff000017f800000}
  run: fnes.fs a0, a1, ->t
  expect: {t: [1]}
