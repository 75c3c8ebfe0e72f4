id: PTO-AVS-FSU-FMADD-TYPE-001
summary: "FMADD: upper halves"
instruction: FMADD
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
tags: [numeric-profile]
cases:
- name: "FP32: noise 1, and 4 more"
  given: {a0: 0xffffffff41a7a18d, a1: 0x7ff000014079e032, a2: 0x1c244613b, a3: 0x7ff00001c1ae82dc, a4: 0x1c04cc71f, a5: 0x80000000c22aae84, a6: 0x141836810, a7: 0x80000000c1785caf, ra: 0xffffffff3f2a737a, s0: 0x800000003f4e9822, s1: 0xffffffffc0414ecd, s2: 0x7ff0000141759f17, s3: 0xffffffff41a7a18d, s4: 0x7ff0000141a7a18d, s5: 0x141a7a18d}
  run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a4, a5, ->t; fmadd.fs a6, a7, ra, ->t; fmadd.fs s0, s1, s2, ->t; fmadd.fs s3, s4, s5, ->u
  expect: {t: [0x414e9f05, 0xc37e4e52, 0x41d90309, 0x4202dca5], u: [0x43e60271], flags: inexact}
- name: "FP32: noise 6, and 3 more"
  given: {a0: 0x7ff0000100000001, a1: 0x100000000, a2: 0x8000000080000000, a3: 0x100000001, a4: 0x80000000ffc00001, a5: 0xffffffff80000000, a6: 0x80000000ffc00001, a7: 0xffffffff80000001, ra: 0x7ff0000180000001, s0: 0xffffffffbfc00000, s1: 0x7ff00001ff800000, s2: 0x100000001}
  run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a4, a5, ->t; fmadd.fs a6, a7, ra, ->t; fmadd.fs s0, s1, s2, ->t
  expect: {t: [0x7f800000, 0x7fc00000, 0x7fc00000, 0]}
