id: PTO-AVS-FSU-FSQRT-BOUND-001
summary: "FSQRT: special values"
instruction: FSQRT
origin: avs fill, with the model's results
run: fsqrt.fd a0, ->t
expect: {t: [0x7ff8000000000000], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [0x3ff3988e1409212e], flags: inexact}
  - name: "FP64: -1.5"
    given: {a0: 0xbff8000000000000}
  - name: "FP64: -inf"
    given: {a0: 0xfff0000000000000}
  - name: "FP64: snan"
    given: {a0: 0x7ff0000000000001}
  - name: "FP64: max"
    given: {a0: 0x7fefffffffffffff}
    expect: {t: [0x5fefffffffffffff], flags: inexact}
  - name: "FP64: -max"
    given: {a0: 0xffefffffffffffff}
  - name: "FP64: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64: tiny+ulp"
    given: {a0: 2}
    expect: {t: [0x1e66a09e667f3bcd], flags: inexact}
  - name: "FP64: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [0x3fefffffffffffff], flags: inexact}
  - name: "FP64: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [0x3ff0000000000000], flags: inexact}
  - name: "FP64: -snan"
    given: {a0: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 0, and 7 more"
    given: {a1: 0x8000000000000000, a2: 1, a3: 0x7ff0000000000000, a4: 0xfff8000000000001, a5: 0x10000000000000, a6: 0x3ff0000000000000, a7: 0x4002000000000000}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t; fsqrt.fd a3, ->t; fsqrt.fd a4, ->u; fsqrt.fd a5, ->u; fsqrt.fd a6, ->u; fsqrt.fd a7, ->u
    expect: {t: [0x7ff0000000000000, 0x1e60000000000000, 0x8000000000000000, 0], u: [0x3ff8000000000000, 0x3ff0000000000000, 0x2000000000000000, 0x7ff8000000000000]}
  - name: "FP64: nan"
    given: {a0: 0x7ff8000000000001}
    expect: {t: [0x7ff8000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  tags: [numeric-profile]
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
  cases:
  - name: "FP32: tiny"
    given: {a0: 1}
    expect: {t: [0x1a3504f3], flags: inexact}
  - name: "FP32: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [0x3f9cc471], flags: inexact}
  - name: "FP32: -1.5"
    given: {a0: 0xbfc00000}
  - name: "FP32: -inf"
    given: {a0: 0xff800000}
  - name: "FP32: snan"
    given: {a0: 0x7f800001}
  - name: "FP32: max"
    given: {a0: 0x7f7fffff}
    expect: {t: [0x5f7fffff], flags: inexact}
  - name: "FP32: -max"
    given: {a0: 0xff7fffff}
  - name: "FP32: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [0x3f7fffff], flags: inexact}
  - name: "FP32: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [0x3f800000], flags: inexact}
  - name: "FP32: -snan"
    given: {a0: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: 0, and 7 more"
    given: {a1: 0x80000000, a2: 0x7f800000, a3: 0xffc00001, a4: 0x800000, a5: 2, a6: 0x3f800000, a7: 0x40100000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t; fsqrt.fs a4, ->u; fsqrt.fs a5, ->u; fsqrt.fs a6, ->u; fsqrt.fs a7, ->u
    expect: {t: [0x7fc00000, 0x7f800000, 0x80000000, 0], u: [0x3fc00000, 0x3f800000, 0x1a800000, 0x20000000]}
  - name: "FP32: nan"
    given: {a0: 0x7fc00001}
    run: fsqrt.fs a0, ->t
    expect: {t: [0x7fc00000]}
