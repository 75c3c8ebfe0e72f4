id: PTO-AVS-FSU-FCVT-BOUND-001
summary: "FCVT: special values"
instruction: FCVT
origin: avs fill, with the model's results
run: fcvt.fd2fs a0, ->t
expect: {t: [0x7ff8000000000000], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to FP64)
  tags: [numeric-profile]
  run: fcvt.fd2fd a0, ->t
  cases:
  - name: "FP64 to FP64: snan"
    given: {a0: 0x7ff0000000000001}
  - name: "FP64 to FP64: -snan"
    given: {a0: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to FP64, several at once)
  tags: [numeric-profile]
  run: fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t; fcvt.fd2fd a4, ->u; fcvt.fd2fd a5, ->u; fcvt.fd2fd a6, ->u; fcvt.fd2fd a7, ->u
  cases:
  - name: "FP64 to FP64: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 1, a3: 0x8000000000000001, a4: 0x3ff8000000000000, a5: 0xbff8000000000000, a6: 0x7ff0000000000000, a7: 0xfff0000000000000}
    expect: {t: [0x8000000000000001, 1, 0x8000000000000000, 0], u: [0xfff0000000000000, 0x7ff0000000000000, 0xbff8000000000000, 0x3ff8000000000000]}
  - name: "FP64 to FP64: -nan, and 7 more"
    given: {a0: 0xfff8000000000001, a1: 0x7fefffffffffffff, a2: 0xffefffffffffffff, a3: 0x10000000000000, a4: 0x800fffffffffffff, a5: 2, a6: 0x3ff0000000000000, a7: 0x3fefffffffffffff}
    expect: {t: [0x10000000000000, 0xffefffffffffffff, 0x7fefffffffffffff, 0x7ff8000000000000], u: [0x3fefffffffffffff, 0x3ff0000000000000, 2, 0x800fffffffffffff]}
  - name: "FP64 to FP64: 1+ulp, and 2 more"
    given: {a0: 0x3ff0000000000001, a1: 0x4002000000000000, a2: 0x7ff8000000000001}
    run: fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t
    expect: {t: [0x7ff8000000000000, 0x4002000000000000, 0x3ff0000000000001]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to FP32)
  tags: [numeric-profile]
  expect: {t: [0], flags: underflow inexact}
  cases:
  - name: "FP64 to FP32: tiny"
    given: {a0: 1}
  - name: "FP64 to FP32: -tiny"
    given: {a0: 0x8000000000000001}
    expect: {t: [0x80000000], flags: underflow inexact}
  - name: "FP64 to FP32: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x7fc00000], flags: invalid}
  - name: "FP64 to FP32: max"
    given: {a0: 0x7fefffffffffffff}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP64 to FP32: -max"
    given: {a0: 0xffefffffffffffff}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP64 to FP32: min"
    given: {a0: 0x10000000000000}
  - name: "FP64 to FP32: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
    expect: {t: [0x80000000], flags: underflow inexact}
  - name: "FP64 to FP32: tiny+ulp"
    given: {a0: 2}
  - name: "FP64 to FP32: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [0x3f800000], flags: inexact}
  - name: "FP64 to FP32: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [0x3f800000], flags: inexact}
  - name: "FP64 to FP32: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [0x7fc00000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to FP32: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x7ff0000000000000, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0x3ff0000000000000}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u; fcvt.fd2fs a5, ->u; fcvt.fd2fs a6, ->u; fcvt.fd2fs a7, ->u
    expect: {t: [0xbfc00000, 0x3fc00000, 0x80000000, 0], u: [0x3f800000, 0x7fc00000, 0xff800000, 0x7f800000]}
  - name: "FP64 to FP32: 2.25, and 1 more"
    given: {a0: 0x4002000000000000, a1: 0x7ff8000000000001}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t
    expect: {t: [0x7fc00000, 0x40100000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to FP64)
  tags: [numeric-profile]
  run: fcvt.fs2fd a0, ->t
  cases:
  - name: "FP32 to FP64: snan"
    given: {a0: 0x7f800001}
  - name: "FP32 to FP64: -snan"
    given: {a0: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to FP64, several at once)
  tags: [numeric-profile]
  run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t; fcvt.fs2fd a3, ->t; fcvt.fs2fd a4, ->u; fcvt.fs2fd a5, ->u; fcvt.fs2fd a6, ->u; fcvt.fs2fd a7, ->u
  cases:
  - name: "FP32 to FP64: 0, and 7 more"
    given: {a1: 0x80000000, a2: 1, a3: 0x80000001, a4: 0x3fc00000, a5: 0xbfc00000, a6: 0x7f800000, a7: 0xff800000}
    expect: {t: [0xb6a0000000000000, 0x36a0000000000000, 0x8000000000000000, 0], u: [0xfff0000000000000, 0x7ff0000000000000, 0xbff8000000000000, 0x3ff8000000000000]}
  - name: "FP32 to FP64: -nan, and 7 more"
    given: {a0: 0xffc00001, a1: 0x7f7fffff, a2: 0xff7fffff, a3: 0x800000, a4: 0x807fffff, a5: 2, a6: 0x3f800000, a7: 0x3f7fffff}
    expect: {t: [0x3810000000000000, 0xc7efffffe0000000, 0x47efffffe0000000, 0x7ff8000000000000], u: [0x3fefffffe0000000, 0x3ff0000000000000, 0x36b0000000000000, 0xb80fffffc0000000]}
  - name: "FP32 to FP64: 1+ulp, and 2 more"
    given: {a0: 0x3f800001, a1: 0x40100000, a2: 0x7fc00001}
    run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t
    expect: {t: [0x7ff8000000000000, 0x4002000000000000, 0x3ff0000020000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to FP32)
  tags: [numeric-profile]
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
  cases:
  - name: "FP32 to FP32: snan"
    given: {a0: 0x7f800001}
  - name: "FP32 to FP32: -snan"
    given: {a0: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to FP32, several at once)
  tags: [numeric-profile]
  run: fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t; fcvt.fs2fs a4, ->u; fcvt.fs2fs a5, ->u; fcvt.fs2fs a6, ->u; fcvt.fs2fs a7, ->u
  cases:
  - name: "FP32 to FP32: 0, and 7 more"
    given: {a1: 0x80000000, a2: 1, a3: 0x80000001, a4: 0x3fc00000, a5: 0xbfc00000, a6: 0x7f800000, a7: 0xff800000}
    expect: {t: [0x80000001, 1, 0x80000000, 0], u: [0xff800000, 0x7f800000, 0xbfc00000, 0x3fc00000]}
  - name: "FP32 to FP32: -nan, and 7 more"
    given: {a0: 0xffc00001, a1: 0x7f7fffff, a2: 0xff7fffff, a3: 0x800000, a4: 0x807fffff, a5: 2, a6: 0x3f800000, a7: 0x3f7fffff}
    expect: {t: [0x800000, 0xff7fffff, 0x7f7fffff, 0x7fc00000], u: [0x3f7fffff, 0x3f800000, 2, 0x807fffff]}
  - name: "FP32 to FP32: 1+ulp, and 2 more"
    given: {a0: 0x3f800001, a1: 0x40100000, a2: 0x7fc00001}
    run: fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t
    expect: {t: [0x7fc00000, 0x40100000, 0x3f800001]}
