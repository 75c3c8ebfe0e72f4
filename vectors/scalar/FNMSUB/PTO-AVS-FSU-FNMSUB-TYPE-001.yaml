id: PTO-AVS-FSU-FNMSUB-TYPE-001
summary: "FNMSUB: upper halves"
instruction: FNMSUB
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 7"
    given: {a0: 0x180000000, a1: 0x800000003fc00000, a2: 0xffffffff80000000}
    run: fnmsub.fs a0, a1, a2, ->t
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 1, and 4 more"
    given: {a0: 0xffffffffc189195e, a1: 0x7ff00001bf882498, a2: 0x1c10855e8, a3: 0x7ff00001bf5fd0e9, a4: 0x1c0c96083, a5: 0x80000000c018f5a3, a6: 0x13f00e4da, a7: 0x80000000c1f41497, ra: 0xffffffff40785bac, s0: 0x800000004252bd50, s1: 0xffffffffc1f4c9d5, s2: 0x7ff0000140b9615f, s3: 0xffffffffc189195e, s4: 0x7ff00001c189195e, s5: 0x1c189195e}
    run: fnmsub.fs a0, a1, a2, ->t; fnmsub.fs a3, a4, a5, ->t; fnmsub.fs a6, a7, ra, ->t; fnmsub.fs s0, s1, s2, ->t; fnmsub.fs s3, s4, s5, ->u
    expect: {t: [0x44ca3bf8, 0x4199eff3, 0xc0fc8a39, 0xc1d5fd1a], u: [0xc39b69e8], flags: inexact}
  - name: "FP32: noise 6, and 2 more"
    given: {a0: 0x7ff000013fc00000, a1: 0x100000001, a2: 0x800000007f800000, a3: 0x80000000bfc00000, a4: 0xffffffffbfc00000, a5: 0x7ff00001bfc00000, a6: 0xffffffff00000001, a7: 0x7ff0000180000000, ra: 0x17f800000}
    run: fnmsub.fs a0, a1, a2, ->t; fnmsub.fs a3, a4, a5, ->t; fnmsub.fs a6, a7, ra, ->t
    expect: {t: [0x7f800000, 0xc0700000, 0x7f800000]}
