id: PTO-AVS-FSU-FMAX-TYPE-001
summary: "FMAX: upper halves"
instruction: FMAX
origin: avs fill, with the model's results
rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
cases:
- name: "FP32: noise 1, and 7 more"
  given: {a0: 0xffffffff41354ebc, a1: 0x7ff00001bf861863, a2: 0x7ff00001c275fb0a, a3: 0x1c21b7c99, a4: 0x142638740, a5: 0x80000000bf7aaa68, a6: 0x8000000041e2dae3, a7: 0xffffffff41eea764, ra: 0xffffffff41354ebc, s0: 0x7ff0000141354ebc, s1: 0x7ff00001bfc00000, s2: 0x17f800000, s3: 0x1ffc00001, s4: 0x8000000000000000, s5: 0x800000003fffffff, s6: 0xffffffff3fffffff}
  run: |
    fmax.fs a0, a1, ->t
    fmax.fs a2, a3, ->t
    fmax.fs a4, a5, ->t
    fmax.fs a6, a7, ->t
    fmax.fs ra, s0, ->u
    fmax.fs s1, s2, ->u
    fmax.fs s3, s4, ->u
    fmax.fs s5, s6, ->u
  expect: {t: [0x41eea764, 0x42638740, 0xc21b7c99, 0x41354ebc], u: [0x3fffffff, 0, 0x7f800000, 0x41354ebc]}
- name: "FP32: noise 9"
  given: {a0: 0xffffffffff800000, a1: 0x7ff00001ff800000}
  run: fmax.fs a0, a1, ->t
  expect: {t: [0xff800000]}
