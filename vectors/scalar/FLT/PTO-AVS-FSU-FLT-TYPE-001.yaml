id: PTO-AVS-FSU-FLT-TYPE-001
summary: "FLT: upper halves"
instruction: FLT
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff3f1525ae, a1: 0x7ff00001bf5c5394, a2: 0x7ff0000140444968, a3: 0x1bf2c28b0, a4: 0x1bf8fea44, a5: 0x800000003ff44f8d, a6: 0x80000000421b76ac, a7: 0xffffffffc1f572fe, ra: 0xffffffff3f1525ae, s0: 0x7ff000013f1525ae, s1: 0x7ff000013f800000, s2: 0x17fc00001, s3: 0x100000000, s4: 0x80000000ff800000, s5: 0x8000000080000001, s6: 0xffffffffff800000}
  run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t; flt.fs a6, a7, ->t; flt.fs ra, s0, ->u; flt.fs s1, s2, ->u; flt.fs s3, s4, ->u; flt.fs s5, s6, ->u
  expect: {t: [0, 1, 0, 0], u: [0, 0, 0, 0]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffffffc00001, a1: 0x7ff000013fc00000}
  run: flt.fs a0, a1, ->t
  expect: {t: [0]}
