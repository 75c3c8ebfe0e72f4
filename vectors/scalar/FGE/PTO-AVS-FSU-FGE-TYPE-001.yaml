id: PTO-AVS-FSU-FGE-TYPE-001
summary: "FGE: upper halves"
instruction: FGE
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff411bbeec, a1: 0x7ff000013f7282b5, a2: 0x7ff00001c054a8bf, a3: 0x1bf110eae, a4: 0x14111cf21, a5: 0x80000000c2489895, a6: 0x8000000040969183, a7: 0xffffffff413b90b4, ra: 0xffffffff411bbeec, s0: 0x7ff00001411bbeec, s1: 0x7ff00001ffc00001, s2: 0x180000000, s3: 0x1bfc00000, s4: 0x80000000ffc00001, s5: 0x8000000000000001, s6: 0xffffffff80000000}
  run: fge.fs a0, a1, ->t; fge.fs a2, a3, ->t; fge.fs a4, a5, ->t; fge.fs a6, a7, ->t; fge.fs ra, s0, ->u; fge.fs s1, s2, ->u; fge.fs s3, s4, ->u; fge.fs s5, s6, ->u
  expect: {t: [0, 1, 0, 1], u: [1, 0, 0, 1]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff80000001, a1: 0x7ff00001bfc00000}
  run: fge.fs a0, a1, ->t
  expect: {t: [1]}
