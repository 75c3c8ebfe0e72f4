id: PTO-AVS-FSU-FADD-TYPE-001
summary: "FADD: upper halves"
instruction: FADD
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
given: {a0: 0xffffffffc070d84a}
cases:
- name: "FP32: noise 1, and 3 more"
  given: {a1: 0x7ff000013f8510c9, a2: 0x7ff00001c069fb48, a3: 0x1c039d0e1, a4: 0x1423d2d3c, a5: 0x80000000c0931bb4, a6: 0x80000000c24f187e, a7: 0xffffffff3fbc0f3c}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t; fadd.fs a6, a7, ->t
  expect: {t: [0xc2493804, 0x422ac9c6, 0xc0d1e614, 0xc02e4fe6], flags: inexact}
- name: "FP32: noise 5, and 4 more"
  given: {a1: 0x7ff00001c070d84a, a2: 0x7ff00001bfc00000, a3: 0x17f800000, a4: 0x1ff800000, a5: 0x8000000080000001, a6: 0x8000000080000001, a7: 0xffffffffff800000, ra: 0xffffffff7f800000, s0: 0x7ff0000180000001}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t; fadd.fs a6, a7, ->t; fadd.fs ra, s0, ->u
  expect: {t: [0xff800000, 0xff800000, 0x7f800000, 0xc0f0d84a], u: [0x7f800000]}
