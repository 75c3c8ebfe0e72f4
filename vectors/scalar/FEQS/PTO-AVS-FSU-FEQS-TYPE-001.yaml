id: PTO-AVS-FSU-FEQS-TYPE-001
summary: "FEQS: upper halves"
instruction: FEQS
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff416b7580, a1: 0x7ff0000142290a6d, a2: 0x7ff00001c22e1491, a3: 0x141ece865, a4: 0x142225eec, a5: 0x800000003f95e130, a6: 0x800000003f024e40, a7: 0xffffffffbf5e88c1, ra: 0xffffffff416b7580, s0: 0x7ff00001416b7580, s1: 0x7ff0000100000001, s2: 0x17f7fffff, s3: 0x100800000, s4: 0x8000000080000001, s5: 0x800000007f800000, s6: 0xffffffff7f800000}
  run: |
    feqs.fs a0, a1, ->t
    feqs.fs a2, a3, ->t
    feqs.fs a4, a5, ->t
    feqs.fs a6, a7, ->t
    feqs.fs ra, s0, ->u
    feqs.fs s1, s2, ->u
    feqs.fs s3, s4, ->u
    feqs.fs s5, s6, ->u
  expect: {t: [0, 0, 0, 0], u: [1, 0, 0, 1]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffffbfffffff, a1: 0x7ff00001bfffffff}
  run: feqs.fs a0, a1, ->t
  expect: {t: [1]}
