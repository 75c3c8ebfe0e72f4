id: PTO-AVS-FSU-FEXP-BOUND-001
summary: "FEXP: special values"
instruction: FEXP
origin: avs fill, with the model's results
run: fexp.fd a0, ->t
expect:
- {t: [0x3ff0000000000000], flags: inexact}
- {t: [0x3fefffffffffffff], flags: inexact}
- {t: [0x3ff0000000000001], flags: inexact}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: tiny"
    given: {a0: 1}
  - name: "FP64: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect:
    - {t: [0x4011ed3fe64fc541], flags: inexact}
    - {t: [0x4011ed3fe64fc540], flags: inexact}
    - {t: [0x4011ed3fe64fc542], flags: inexact}
  - name: "FP64: -1.5"
    given: {a0: 0xbff8000000000000}
    expect:
    - {t: [0x3fcc8f87724b5c1d], flags: inexact}
    - {t: [0x3fcc8f87724b5c1c], flags: inexact}
    - {t: [0x3fcc8f87724b5c1e], flags: inexact}
  - name: "FP64: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x7ff8000000000000], flags: invalid}
  - name: "FP64: max"
    given: {a0: 0x7fefffffffffffff}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: -max"
    given: {a0: 0xffefffffffffffff}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: min"
    given: {a0: 0x10000000000000}
  - name: "FP64: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64: tiny+ulp"
    given: {a0: 2}
  - name: "FP64: 1"
    given: {a0: 0x3ff0000000000000}
    expect:
    - {t: [0x4005bf0a8b145769], flags: inexact}
    - {t: [0x4005bf0a8b145768], flags: inexact}
    - {t: [0x4005bf0a8b14576a], flags: inexact}
  - name: "FP64: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect:
    - {t: [0x4005bf0a8b145769], flags: inexact}
    - {t: [0x4005bf0a8b145768], flags: inexact}
    - {t: [0x4005bf0a8b14576a], flags: inexact}
  - name: "FP64: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect:
    - {t: [0x4005bf0a8b14576b], flags: inexact}
    - {t: [0x4005bf0a8b14576a], flags: inexact}
    - {t: [0x4005bf0a8b14576c], flags: inexact}
  - name: "FP64: 2.25"
    given: {a0: 0x4002000000000000}
    expect:
    - {t: [0x4022f9b882f47e81], flags: inexact}
    - {t: [0x4022f9b882f47e80], flags: inexact}
    - {t: [0x4022f9b882f47e82], flags: inexact}
  - name: "FP64: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [0x7ff8000000000000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 0, and 5 more"
    given: {a1: 0x8000000000000000, a2: 0x7ff0000000000000, a3: 0xfff0000000000000, a4: 0xfff8000000000001, a5: 0x7ff8000000000001}
    run: fexp.fd a0, ->t; fexp.fd a1, ->t; fexp.fd a2, ->t; fexp.fd a3, ->t; fexp.fd a4, ->u; fexp.fd a5, ->u
    expect: {t: [0, 0x7ff0000000000000, 0x3ff0000000000000, 0x3ff0000000000000], u: [0x7ff8000000000000, 0x7ff8000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  tags: [numeric-profile]
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x3f800000], flags: inexact}
  - {t: [0x3f7fffff], flags: inexact}
  - {t: [0x3f800001], flags: inexact}
  cases:
  - name: "FP32: tiny"
    given: {a0: 1}
  - name: "FP32: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32: 1.5"
    given: {a0: 0x3fc00000}
    expect:
    - {t: [0x408f69ff], flags: inexact}
    - {t: [0x408f69fe], flags: inexact}
    - {t: [0x408f6a00], flags: inexact}
  - name: "FP32: -1.5"
    given: {a0: 0xbfc00000}
    expect:
    - {t: [0x3e647c3c], flags: inexact}
    - {t: [0x3e647c3b], flags: inexact}
    - {t: [0x3e647c3d], flags: inexact}
  - name: "FP32: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x7fc00000], flags: invalid}
  - name: "FP32: max"
    given: {a0: 0x7f7fffff}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: -max"
    given: {a0: 0xff7fffff}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: min"
    given: {a0: 0x800000}
  - name: "FP32: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32: tiny+ulp"
    given: {a0: 2}
  - name: "FP32: 1"
    given: {a0: 0x3f800000}
    expect:
    - {t: [0x402df854], flags: inexact}
    - {t: [0x402df853], flags: inexact}
    - {t: [0x402df855], flags: inexact}
  - name: "FP32: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect:
    - {t: [0x402df854], flags: inexact}
    - {t: [0x402df853], flags: inexact}
    - {t: [0x402df855], flags: inexact}
  - name: "FP32: 1+ulp"
    given: {a0: 0x3f800001}
    expect:
    - {t: [0x402df856], flags: inexact}
    - {t: [0x402df855], flags: inexact}
    - {t: [0x402df857], flags: inexact}
  - name: "FP32: 2.25"
    given: {a0: 0x40100000}
    expect:
    - {t: [0x4117cdc4], flags: inexact}
    - {t: [0x4117cdc3], flags: inexact}
    - {t: [0x4117cdc5], flags: inexact}
  - name: "FP32: -snan"
    given: {a0: 0xff800001}
    expect: {t: [0x7fc00000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: 0, and 5 more"
    given: {a1: 0x80000000, a2: 0x7f800000, a3: 0xff800000, a4: 0xffc00001, a5: 0x7fc00001}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fs a2, ->t; fexp.fs a3, ->t; fexp.fs a4, ->u; fexp.fs a5, ->u
    expect: {t: [0, 0x7f800000, 0x3f800000, 0x3f800000], u: [0x7fc00000, 0x7fc00000]}
