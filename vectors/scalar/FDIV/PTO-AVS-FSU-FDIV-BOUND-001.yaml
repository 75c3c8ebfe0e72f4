id: PTO-AVS-FSU-FDIV-BOUND-001
summary: "FDIV: special values"
instruction: FDIV
origin: avs fill, with the model's results
run: fdiv.fd a0, a1, ->t
expect: {t: [0x7ff8000000000000], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 0 0"
  - name: "FP64: 0 -0"
    given: {a1: 0x8000000000000000}
  - name: "FP64: 0 snan"
    given: {a1: 0x7ff0000000000001}
  - name: "FP64: -0 0"
    given: {a0: 0x8000000000000000}
  - name: "FP64: -0 -0"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  - name: "FP64: -0 snan"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: tiny 0"
    given: {a0: 1}
    expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
  - name: "FP64: tiny -0"
    given: {a0: 1, a1: 0x8000000000000000}
    expect: {t: [0xfff0000000000000], flags: divide-by-zero}
  - name: "FP64: tiny 1.5"
    given: {a0: 1, a1: 0x3ff8000000000000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64: tiny -1.5"
    given: {a0: 1, a1: 0xbff8000000000000}
    expect: {t: [0x8000000000000001], flags: underflow inexact}
  - name: "FP64: tiny snan"
    given: {a0: 1, a1: 0x7ff0000000000001}
  - name: "FP64: -tiny 0"
    given: {a0: 0x8000000000000001}
    expect: {t: [0xfff0000000000000], flags: divide-by-zero}
  - name: "FP64: -tiny -0"
    given: {a0: 0x8000000000000001, a1: 0x8000000000000000}
    expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
  - name: "FP64: -tiny 1.5"
    given: {a0: 0x8000000000000001, a1: 0x3ff8000000000000}
    expect: {t: [0x8000000000000001], flags: underflow inexact}
  - name: "FP64: -tiny -1.5"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64: -tiny snan"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: 1.5 0"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
  - name: "FP64: 1.5 -0"
    given: {a0: 0x3ff8000000000000, a1: 0x8000000000000000}
    expect: {t: [0xfff0000000000000], flags: divide-by-zero}
  - name: "FP64: 1.5 tiny"
    given: {a0: 0x3ff8000000000000, a1: 1}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: 1.5 -tiny"
    given: {a0: 0x3ff8000000000000, a1: 0x8000000000000001}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: 1.5 snan"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -1.5 0"
    given: {a0: 0xbff8000000000000}
    expect: {t: [0xfff0000000000000], flags: divide-by-zero}
  - name: "FP64: -1.5 -0"
    given: {a0: 0xbff8000000000000, a1: 0x8000000000000000}
    expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
  - name: "FP64: -1.5 tiny"
    given: {a0: 0xbff8000000000000, a1: 1}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: -1.5 -tiny"
    given: {a0: 0xbff8000000000000, a1: 0x8000000000000001}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: -1.5 snan"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: inf inf"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000000}
  - name: "FP64: inf -inf"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
  - name: "FP64: inf snan"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -inf inf"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000000}
  - name: "FP64: -inf -inf"
    given: {a0: 0xfff0000000000000, a1: 0xfff0000000000000}
  - name: "FP64: -inf snan"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -nan snan"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: snan 0"
    given: {a0: 0x7ff0000000000001}
  - name: "FP64: snan -0"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000}
  - name: "FP64: snan tiny"
    given: {a0: 0x7ff0000000000001, a1: 1}
  - name: "FP64: snan -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000001}
  - name: "FP64: snan 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0x3ff8000000000000}
  - name: "FP64: snan -1.5"
    given: {a0: 0x7ff0000000000001, a1: 0xbff8000000000000}
  - name: "FP64: snan inf"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000000}
  - name: "FP64: snan -inf"
    given: {a0: 0x7ff0000000000001, a1: 0xfff0000000000000}
  - name: "FP64: snan -nan"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001}
  - name: "FP64: snan snan"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: tiny max"
    given: {a0: 1, a1: 0x7fefffffffffffff}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: min 1-ulp"
    given: {a0: 0x10000000000000, a1: 0x3fefffffffffffff}
    expect: {t: [0x10000000000001], flags: inexact}
  - name: "FP64: min-ulp 1+ulp"
    given: {a0: 0xfffffffffffff, a1: 0x3ff0000000000001}
    expect: {t: [0xffffffffffffe], flags: underflow inexact}
  - name: "FP64: 1 -(2-ulp)"
    given: {a0: 0x3ff0000000000000, a1: 0xbfffffffffffffff}
    expect: {t: [0xbfe0000000000001], flags: inexact}
  - name: "FP64: 1 -snan"
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  tags: [numeric-profile]
  run: |
    fdiv.fd a0, a1, ->t
    fdiv.fd a2, a3, ->t
    fdiv.fd a4, a5, ->t
    fdiv.fd a6, a7, ->t
    fdiv.fd ra, s0, ->u
    fdiv.fd s1, s2, ->u
    fdiv.fd s3, s4, ->u
    fdiv.fd s5, s6, ->u
  cases:
  - name: "FP64: 0 tiny, and 7 more"
    given: {a1: 1, a3: 0x8000000000000001, a5: 0x3ff8000000000000, a7: 0xbff8000000000000, s0: 0x7ff0000000000000, s2: 0xfff0000000000000, s4: 0xfff8000000000001, s5: 0x8000000000000000, s6: 1}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0], u: [0x8000000000000000, 0x7ff8000000000000, 0x8000000000000000, 0]}
  - name: "FP64: -0 -tiny, and 7 more"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000001, a2: 0x8000000000000000, a3: 0x3ff8000000000000, a4: 0x8000000000000000, a5: 0xbff8000000000000, a6: 0x8000000000000000, a7: 0x7ff0000000000000, ra: 0x8000000000000000, s0: 0xfff0000000000000, s1: 0x8000000000000000, s2: 0xfff8000000000001, s3: 1, s4: 1, s5: 1, s6: 0x8000000000000001}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0], u: [0xbff0000000000000, 0x3ff0000000000000, 0x7ff8000000000000, 0]}
  - name: "FP64: tiny inf, and 7 more"
    given: {a0: 1, a1: 0x7ff0000000000000, a2: 1, a3: 0xfff0000000000000, a4: 1, a5: 0xfff8000000000001, a6: 0x8000000000000001, a7: 1, ra: 0x8000000000000001, s0: 0x8000000000000001, s1: 0x8000000000000001, s2: 0x7ff0000000000000, s3: 0x8000000000000001, s4: 0xfff0000000000000, s5: 0x8000000000000001, s6: 0xfff8000000000001}
    expect: {t: [0xbff0000000000000, 0x7ff8000000000000, 0x8000000000000000, 0], u: [0x7ff8000000000000, 0, 0x8000000000000000, 0x3ff0000000000000]}
  - name: "FP64: 1.5 1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0x3ff8000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3ff8000000000000, a5: 0x7ff0000000000000, a6: 0x3ff8000000000000, a7: 0xfff0000000000000, ra: 0x3ff8000000000000, s0: 0xfff8000000000001, s1: 0xbff8000000000000, s2: 0x3ff8000000000000, s3: 0xbff8000000000000, s4: 0xbff8000000000000, s5: 0xbff8000000000000, s6: 0x7ff0000000000000}
    expect: {t: [0x8000000000000000, 0, 0xbff0000000000000, 0x3ff0000000000000], u: [0x8000000000000000, 0x3ff0000000000000, 0xbff0000000000000, 0x7ff8000000000000]}
  - name: "FP64: -1.5 -inf, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0xfff0000000000000, a2: 0xbff8000000000000, a3: 0xfff8000000000001, a4: 0x7ff0000000000000, a6: 0x7ff0000000000000, a7: 0x8000000000000000, ra: 0x7ff0000000000000, s0: 1, s1: 0x7ff0000000000000, s2: 0x8000000000000001, s3: 0x7ff0000000000000, s4: 0x3ff8000000000000, s5: 0x7ff0000000000000, s6: 0xbff8000000000000}
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x7ff8000000000000, 0], u: [0xfff0000000000000, 0x7ff0000000000000, 0xfff0000000000000, 0x7ff0000000000000]}
  - name: "FP64: inf -nan, and 7 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff8000000000001, a2: 0xfff0000000000000, a4: 0xfff0000000000000, a5: 0x8000000000000000, a6: 0xfff0000000000000, a7: 1, ra: 0xfff0000000000000, s0: 0x8000000000000001, s1: 0xfff0000000000000, s2: 0x3ff8000000000000, s3: 0xfff0000000000000, s4: 0xbff8000000000000, s5: 0xfff0000000000000, s6: 0xfff8000000000001}
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0xfff0000000000000, 0x7ff8000000000000], u: [0x7ff8000000000000, 0x7ff0000000000000, 0xfff0000000000000, 0x7ff0000000000000]}
  - name: "FP64: -nan 0, and 7 more"
    given: {a0: 0xfff8000000000001, a2: 0xfff8000000000001, a3: 0x8000000000000000, a4: 0xfff8000000000001, a5: 1, a6: 0xfff8000000000001, a7: 0x8000000000000001, ra: 0xfff8000000000001, s0: 0x3ff8000000000000, s1: 0xfff8000000000001, s2: 0xbff8000000000000, s3: 0xfff8000000000001, s4: 0x7ff0000000000000, s5: 0xfff8000000000001, s6: 0xfff0000000000000}
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000]}
  - name: "FP64: -nan -nan, and 7 more"
    given: {a0: 0xfff8000000000001, a1: 0xfff8000000000001, a2: 0x7fefffffffffffff, a3: 0x7ff0000000000000, a4: 0xfff0000000000000, a5: 0xffefffffffffffff, a6: 0x7fefffffffffffff, a7: 0x7fefffffffffffff, ra: 0x7fefffffffffffff, s0: 0xbff0000000000000, s1: 0x10000000000000, s2: 0x8000000000000001, s3: 0x3fffffffffffffff, s4: 0x3fffffffffffffff, s5: 0xbfffffffffffffff, s6: 0xbfffffffffffffff}
    expect: {t: [0x3ff0000000000000, 0x7ff0000000000000, 0, 0x7ff8000000000000], u: [0x3ff0000000000000, 0x3ff0000000000000, 0xc330000000000000, 0xffefffffffffffff]}
  - name: "FP64: nan nan, and 1 more"
    given: {a0: 0x7ff8000000000001, a1: 0x7ff8000000000001, a2: 0x3ff0000000000000, a3: 0x7ff8000000000001}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  tags: [numeric-profile]
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
  cases:
  - name: "FP32: 0 0"
  - name: "FP32: 0 -0"
    given: {a1: 0x80000000}
  - name: "FP32: 0 snan"
    given: {a1: 0x7f800001}
  - name: "FP32: -0 0"
    given: {a0: 0x80000000}
  - name: "FP32: -0 -0"
    given: {a0: 0x80000000, a1: 0x80000000}
  - name: "FP32: -0 snan"
    given: {a0: 0x80000000, a1: 0x7f800001}
  - name: "FP32: tiny 0"
    given: {a0: 1}
    expect: {t: [0x7f800000], flags: divide-by-zero}
  - name: "FP32: tiny -0"
    given: {a0: 1, a1: 0x80000000}
    expect: {t: [0xff800000], flags: divide-by-zero}
  - name: "FP32: tiny 1.5"
    given: {a0: 1, a1: 0x3fc00000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP32: tiny -1.5"
    given: {a0: 1, a1: 0xbfc00000}
    expect: {t: [0x80000001], flags: underflow inexact}
  - name: "FP32: tiny snan"
    given: {a0: 1, a1: 0x7f800001}
  - name: "FP32: -tiny 0"
    given: {a0: 0x80000001}
    expect: {t: [0xff800000], flags: divide-by-zero}
  - name: "FP32: -tiny -0"
    given: {a0: 0x80000001, a1: 0x80000000}
    expect: {t: [0x7f800000], flags: divide-by-zero}
  - name: "FP32: -tiny 1.5"
    given: {a0: 0x80000001, a1: 0x3fc00000}
    expect: {t: [0x80000001], flags: underflow inexact}
  - name: "FP32: -tiny -1.5"
    given: {a0: 0x80000001, a1: 0xbfc00000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP32: -tiny snan"
    given: {a0: 0x80000001, a1: 0x7f800001}
  - name: "FP32: 1.5 0"
    given: {a0: 0x3fc00000}
    expect: {t: [0x7f800000], flags: divide-by-zero}
  - name: "FP32: 1.5 -0"
    given: {a0: 0x3fc00000, a1: 0x80000000}
    expect: {t: [0xff800000], flags: divide-by-zero}
  - name: "FP32: 1.5 tiny"
    given: {a0: 0x3fc00000, a1: 1}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: 1.5 -tiny"
    given: {a0: 0x3fc00000, a1: 0x80000001}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: 1.5 snan"
    given: {a0: 0x3fc00000, a1: 0x7f800001}
  - name: "FP32: -1.5 0"
    given: {a0: 0xbfc00000}
    expect: {t: [0xff800000], flags: divide-by-zero}
  - name: "FP32: -1.5 -0"
    given: {a0: 0xbfc00000, a1: 0x80000000}
    expect: {t: [0x7f800000], flags: divide-by-zero}
  - name: "FP32: -1.5 tiny"
    given: {a0: 0xbfc00000, a1: 1}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: -1.5 -tiny"
    given: {a0: 0xbfc00000, a1: 0x80000001}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: -1.5 snan"
    given: {a0: 0xbfc00000, a1: 0x7f800001}
  - name: "FP32: inf inf"
    given: {a0: 0x7f800000, a1: 0x7f800000}
  - name: "FP32: inf -inf"
    given: {a0: 0x7f800000, a1: 0xff800000}
  - name: "FP32: inf snan"
    given: {a0: 0x7f800000, a1: 0x7f800001}
  - name: "FP32: -inf inf"
    given: {a0: 0xff800000, a1: 0x7f800000}
  - name: "FP32: -inf -inf"
    given: {a0: 0xff800000, a1: 0xff800000}
  - name: "FP32: -inf snan"
    given: {a0: 0xff800000, a1: 0x7f800001}
  - name: "FP32: -nan snan"
    given: {a0: 0xffc00001, a1: 0x7f800001}
  - name: "FP32: snan 0"
    given: {a0: 0x7f800001}
  - name: "FP32: snan -0"
    given: {a0: 0x7f800001, a1: 0x80000000}
  - name: "FP32: snan tiny"
    given: {a0: 0x7f800001, a1: 1}
  - name: "FP32: snan -tiny"
    given: {a0: 0x7f800001, a1: 0x80000001}
  - name: "FP32: snan 1.5"
    given: {a0: 0x7f800001, a1: 0x3fc00000}
  - name: "FP32: snan -1.5"
    given: {a0: 0x7f800001, a1: 0xbfc00000}
  - name: "FP32: snan inf"
    given: {a0: 0x7f800001, a1: 0x7f800000}
  - name: "FP32: snan -inf"
    given: {a0: 0x7f800001, a1: 0xff800000}
  - name: "FP32: snan -nan"
    given: {a0: 0x7f800001, a1: 0xffc00001}
  - name: "FP32: snan snan"
    given: {a0: 0x7f800001, a1: 0x7f800001}
  - name: "FP32: tiny max"
    given: {a0: 1, a1: 0x7f7fffff}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: min 1-ulp"
    given: {a0: 0x800000, a1: 0x3f7fffff}
    expect: {t: [0x800001], flags: inexact}
  - name: "FP32: min-ulp 1+ulp"
    given: {a0: 0x7fffff, a1: 0x3f800001}
    expect: {t: [0x7ffffe], flags: underflow inexact}
  - name: "FP32: 1 -(2-ulp)"
    given: {a0: 0x3f800000, a1: 0xbfffffff}
    expect: {t: [0xbf000001], flags: inexact}
  - name: "FP32: 1 -snan"
    given: {a0: 0x3f800000, a1: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  tags: [numeric-profile]
  run: |
    fdiv.fs a0, a1, ->t
    fdiv.fs a2, a3, ->t
    fdiv.fs a4, a5, ->t
    fdiv.fs a6, a7, ->t
    fdiv.fs ra, s0, ->u
    fdiv.fs s1, s2, ->u
    fdiv.fs s3, s4, ->u
    fdiv.fs s5, s6, ->u
  cases:
  - name: "FP32: 0 tiny, and 7 more"
    given: {a1: 1, a3: 0x80000001, a5: 0x3fc00000, a7: 0xbfc00000, s0: 0x7f800000, s2: 0xff800000, s4: 0xffc00001, s5: 0x80000000, s6: 1}
    expect: {t: [0x80000000, 0, 0x80000000, 0], u: [0x80000000, 0x7fc00000, 0x80000000, 0]}
  - name: "FP32: -0 -tiny, and 7 more"
    given: {a0: 0x80000000, a1: 0x80000001, a2: 0x80000000, a3: 0x3fc00000, a4: 0x80000000, a5: 0xbfc00000, a6: 0x80000000, a7: 0x7f800000, ra: 0x80000000, s0: 0xff800000, s1: 0x80000000, s2: 0xffc00001, s3: 1, s4: 1, s5: 1, s6: 0x80000001}
    expect: {t: [0x80000000, 0, 0x80000000, 0], u: [0xbf800000, 0x3f800000, 0x7fc00000, 0]}
  - name: "FP32: tiny inf, and 7 more"
    given: {a0: 1, a1: 0x7f800000, a2: 1, a3: 0xff800000, a4: 1, a5: 0xffc00001, a6: 0x80000001, a7: 1, ra: 0x80000001, s0: 0x80000001, s1: 0x80000001, s2: 0x7f800000, s3: 0x80000001, s4: 0xff800000, s5: 0x80000001, s6: 0xffc00001}
    expect: {t: [0xbf800000, 0x7fc00000, 0x80000000, 0], u: [0x7fc00000, 0, 0x80000000, 0x3f800000]}
  - name: "FP32: 1.5 1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0x3fc00000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3fc00000, a5: 0x7f800000, a6: 0x3fc00000, a7: 0xff800000, ra: 0x3fc00000, s0: 0xffc00001, s1: 0xbfc00000, s2: 0x3fc00000, s3: 0xbfc00000, s4: 0xbfc00000, s5: 0xbfc00000, s6: 0x7f800000}
    expect: {t: [0x80000000, 0, 0xbf800000, 0x3f800000], u: [0x80000000, 0x3f800000, 0xbf800000, 0x7fc00000]}
  - name: "FP32: -1.5 -inf, and 7 more"
    given: {a0: 0xbfc00000, a1: 0xff800000, a2: 0xbfc00000, a3: 0xffc00001, a4: 0x7f800000, a6: 0x7f800000, a7: 0x80000000, ra: 0x7f800000, s0: 1, s1: 0x7f800000, s2: 0x80000001, s3: 0x7f800000, s4: 0x3fc00000, s5: 0x7f800000, s6: 0xbfc00000}
    expect: {t: [0xff800000, 0x7f800000, 0x7fc00000, 0], u: [0xff800000, 0x7f800000, 0xff800000, 0x7f800000]}
  - name: "FP32: inf -nan, and 7 more"
    given: {a0: 0x7f800000, a1: 0xffc00001, a2: 0xff800000, a4: 0xff800000, a5: 0x80000000, a6: 0xff800000, a7: 1, ra: 0xff800000, s0: 0x80000001, s1: 0xff800000, s2: 0x3fc00000, s3: 0xff800000, s4: 0xbfc00000, s5: 0xff800000, s6: 0xffc00001}
    expect: {t: [0xff800000, 0x7f800000, 0xff800000, 0x7fc00000], u: [0x7fc00000, 0x7f800000, 0xff800000, 0x7f800000]}
  - name: "FP32: -nan 0, and 7 more"
    given: {a0: 0xffc00001, a2: 0xffc00001, a3: 0x80000000, a4: 0xffc00001, a5: 1, a6: 0xffc00001, a7: 0x80000001, ra: 0xffc00001, s0: 0x3fc00000, s1: 0xffc00001, s2: 0xbfc00000, s3: 0xffc00001, s4: 0x7f800000, s5: 0xffc00001, s6: 0xff800000}
    expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000]}
  - name: "FP32: -nan -nan, and 7 more"
    given: {a0: 0xffc00001, a1: 0xffc00001, a2: 0x7f7fffff, a3: 0x7f800000, a4: 0xff800000, a5: 0xff7fffff, a6: 0x7f7fffff, a7: 0x7f7fffff, ra: 0x7f7fffff, s0: 0xbf800000, s1: 0x800000, s2: 0x80000001, s3: 0x3fffffff, s4: 0x3fffffff, s5: 0xbfffffff, s6: 0xbfffffff}
    expect: {t: [0x3f800000, 0x7f800000, 0, 0x7fc00000], u: [0x3f800000, 0x3f800000, 0xcb000000, 0xff7fffff]}
  - name: "FP32: nan nan, and 1 more"
    given: {a0: 0x7fc00001, a1: 0x7fc00001, a2: 0x3f800000, a3: 0x7fc00001}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t
    expect: {t: [0x7fc00000, 0x7fc00000]}
