id: PTO-AVS-FSU-FRECIP-BOUND-001
summary: "FRECIP: special values"
instruction: FRECIP
origin: avs fill, with the model's results
run: frecip.fd a0, ->t
expect: {t: [0x7ff0000000000000], flags: overflow inexact}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 0"
    expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
  - name: "FP64: -0"
    given: {a0: 0x8000000000000000}
    expect: {t: [0xfff0000000000000], flags: divide-by-zero}
  - name: "FP64: tiny"
    given: {a0: 1}
  - name: "FP64: -tiny"
    given: {a0: 0x8000000000000001}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [0x3fe5555555555555], flags: inexact}
  - name: "FP64: -1.5"
    given: {a0: 0xbff8000000000000}
    expect: {t: [0xbfe5555555555555], flags: inexact}
  - name: "FP64: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x7ff8000000000000], flags: invalid}
  - name: "FP64: max"
    given: {a0: 0x7fefffffffffffff}
    expect: {t: [0x4000000000000], flags: underflow inexact}
  - name: "FP64: -max"
    given: {a0: 0xffefffffffffffff}
    expect: {t: [0x8004000000000000], flags: underflow inexact}
  - name: "FP64: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
    expect: {t: [0xffd0000000000001], flags: inexact}
  - name: "FP64: tiny+ulp"
    given: {a0: 2}
  - name: "FP64: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [0x3ff0000000000001], flags: inexact}
  - name: "FP64: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [0x3feffffffffffffe], flags: inexact}
  - name: "FP64: 2.25"
    given: {a0: 0x4002000000000000}
    expect: {t: [0x3fdc71c71c71c71c], flags: inexact}
  - name: "FP64: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [0x7ff8000000000000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: inf, and 5 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0xfff8000000000001, a3: 0x10000000000000, a4: 0x3ff0000000000000, a5: 0x7ff8000000000001}
    run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t; frecip.fd a4, ->u; frecip.fd a5, ->u
    expect: {t: [0x7fd0000000000000, 0x7ff8000000000000, 0x8000000000000000, 0], u: [0x7ff8000000000000, 0x3ff0000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  tags: [numeric-profile]
  run: frecip.fs a0, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
  cases:
  - name: "FP32: 0"
    expect: {t: [0x7f800000], flags: divide-by-zero}
  - name: "FP32: -0"
    given: {a0: 0x80000000}
    expect: {t: [0xff800000], flags: divide-by-zero}
  - name: "FP32: tiny"
    given: {a0: 1}
  - name: "FP32: -tiny"
    given: {a0: 0x80000001}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [0x3f2aaaab], flags: inexact}
  - name: "FP32: -1.5"
    given: {a0: 0xbfc00000}
    expect: {t: [0xbf2aaaab], flags: inexact}
  - name: "FP32: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x7fc00000], flags: invalid}
  - name: "FP32: max"
    given: {a0: 0x7f7fffff}
    expect: {t: [0x200000], flags: underflow inexact}
  - name: "FP32: -max"
    given: {a0: 0xff7fffff}
    expect: {t: [0x80200000], flags: underflow inexact}
  - name: "FP32: -(min-ulp)"
    given: {a0: 0x807fffff}
    expect: {t: [0xfe800001], flags: inexact}
  - name: "FP32: tiny+ulp"
    given: {a0: 2}
  - name: "FP32: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [0x3f800001], flags: inexact}
  - name: "FP32: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [0x3f7ffffe], flags: inexact}
  - name: "FP32: 2.25"
    given: {a0: 0x40100000}
    expect: {t: [0x3ee38e39], flags: inexact}
  - name: "FP32: -snan"
    given: {a0: 0xff800001}
    expect: {t: [0x7fc00000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: inf, and 5 more"
    given: {a0: 0x7f800000, a1: 0xff800000, a2: 0xffc00001, a3: 0x800000, a4: 0x3f800000, a5: 0x7fc00001}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t; frecip.fs a4, ->u; frecip.fs a5, ->u
    expect: {t: [0x7e800000, 0x7fc00000, 0x80000000, 0], u: [0x7fc00000, 0x3f800000]}
