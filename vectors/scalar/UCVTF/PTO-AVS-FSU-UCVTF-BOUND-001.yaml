id: PTO-AVS-FSU-UCVTF-BOUND-001
summary: "UCVTF: special values"
instruction: UCVTF
origin: avs fill, with the model's results
run: ucvtf.ud2fd a0, ->t
expect: {t: [0x43f0000000000000], flags: inexact}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U64 to FP64)
  tags: [numeric-profile]
  given: {a0: -1}
  cases:
  - name: "U64 to FP64: -1"
  - name: "U64 to FP64: the greatest"
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP64: 0, and 2 more"
    given: {a1: 1}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t
    expect: {t: [0, 0x3ff0000000000000, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U64 to FP32)
  tags: [numeric-profile]
  given: {a0: -1}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f800000], flags: inexact}
  cases:
  - name: "U64 to FP32: -1"
  - name: "U64 to FP32: the greatest"
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U64 to FP32: 0, and 2 more"
    given: {a1: 1}
    run: ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t; ucvtf.ud2fs a2, ->t
    expect: {t: [0, 0x3f800000, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP64: 0, and 4 more"
    given: {a1: 1, a2: 0xffffffff, a4: 0xffffffff}
    run: ucvtf.uw2fd a0, ->t; ucvtf.uw2fd a1, ->t; ucvtf.uw2fd a2, ->t; ucvtf.uw2fd a3, ->t; ucvtf.uw2fd a4, ->u
    expect: {t: [0, 0x41efffffffe00000, 0x3ff0000000000000, 0], u: [0x41efffffffe00000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U32 to FP32)
  tags: [numeric-profile]
  given: {a0: 0xffffffff}
  run: ucvtf.uw2fs a0, ->t
  expect: {t: [0x4f800000], flags: inexact}
  cases:
  - name: "U32 to FP32: -1"
  - name: "U32 to FP32: the greatest"
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (U32 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "U32 to FP32: 0, and 2 more"
    given: {a1: 1}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
    expect: {t: [0, 0x3f800000, 0]}
