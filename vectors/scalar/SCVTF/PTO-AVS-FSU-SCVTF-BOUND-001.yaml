id: PTO-AVS-FSU-SCVTF-BOUND-001
summary: "SCVTF: special values"
instruction: SCVTF
origin: avs fill, with the model's results
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S64 to FP64)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64: the greatest"
    given: {a0: 0x7fffffffffffffff}
    run: scvtf.sd2fd a0, ->t
    expect: {t: [0x43e0000000000000], flags: inexact}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64: 0, and 3 more"
    given: {a1: 1, a2: -1, a3: 0x8000000000000000}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t; scvtf.sd2fd a2, ->t; scvtf.sd2fd a3, ->t
    expect: {t: [0xc3e0000000000000, 0xbff0000000000000, 0x3ff0000000000000, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S64 to FP32)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32: the greatest"
    given: {a0: 0x7fffffffffffffff}
    run: scvtf.sd2fs a0, ->t
    expect: {t: [0x5f000000], flags: inexact}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32: 0, and 3 more"
    given: {a1: 1, a2: -1, a3: 0x8000000000000000}
    run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t; scvtf.sd2fs a2, ->t; scvtf.sd2fs a3, ->t
    expect: {t: [0xdf000000, 0xbf800000, 0x3f800000, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64: 0, and 4 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x80000000, a4: 0x7fffffff}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t; scvtf.sw2fd a2, ->t; scvtf.sw2fd a3, ->t; scvtf.sw2fd a4, ->u
    expect: {t: [0xc1e0000000000000, 0xbff0000000000000, 0x3ff0000000000000, 0], u: [0x41dfffffffc00000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S32 to FP32)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32: the greatest"
    given: {a0: 0x7fffffff}
    run: scvtf.sw2fs a0, ->t
    expect: {t: [0x4f000000], flags: inexact}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (S32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32: 0, and 3 more"
    given: {a1: 1, a2: 0xffffffff, a3: 0x80000000}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t; scvtf.sw2fs a3, ->t
    expect: {t: [0xcf000000, 0xbf800000, 0x3f800000, 0]}
