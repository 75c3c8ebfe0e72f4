id: PTO-AVS-FSU-FABS-TYPE-001
summary: "FABS: upper halves"
instruction: FABS
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff4124eea9, a1: 0x7ff000013ffb582c, a2: 0x141290173, a3: 0x80000000c11a3b89, a4: 0xffffffff4124eea9, a5: 0x7ff00001ff800000, a6: 0x180000001, a7: 0x80000000ff7fffff}
  run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t; fabs.fs a4, ->u; fabs.fs a5, ->u; fabs.fs a6, ->u; fabs.fs a7, ->u
  expect: {t: [0x411a3b89, 0x41290173, 0x3ffb582c, 0x4124eea9], u: [0x7f7fffff, 1, 0x7f800000, 0x4124eea9]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff7f800000}
  run: fabs.fs a0, ->t
  expect: {t: [0x7f800000]}
