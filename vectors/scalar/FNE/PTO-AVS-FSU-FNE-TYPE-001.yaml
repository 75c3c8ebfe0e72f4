id: PTO-AVS-FSU-FNE-TYPE-001
summary: "FNE: upper halves"
instruction: FNE
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff40116346, a1: 0x7ff00001c23aa98d, a2: 0x7ff0000141fdf633, a3: 0x1c200d301, a4: 0x14189793f, a5: 0x800000003fc0f736, a6: 0x80000000c15a8687, a7: 0xffffffff4216355c, ra: 0xffffffff40116346, s0: 0x7ff0000140116346, s1: 0x7ff0000100000001, s2: 0x1ff800000, s3: 0x180000000, s4: 0x800000007f800000, s5: 0x80000000bfc00000, s6: 0xffffffff00000000}
  run: fne.fs a0, a1, ->t; fne.fs a2, a3, ->t; fne.fs a4, a5, ->t; fne.fs a6, a7, ->t; fne.fs ra, s0, ->u; fne.fs s1, s2, ->u; fne.fs s3, s4, ->u; fne.fs s5, s6, ->u
  expect: {t: [1, 1, 1, 1], u: [1, 1, 1, 0]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffff7f800000, a1: 0x7ff000013fc00000}
  run: fne.fs a0, a1, ->t
  expect: {t: [1]}
