id: PTO-AVS-FSU-FCVTN-BOUND-001
summary: "FCVTN: special values"
instruction: FCVTN
origin: avs fill, with the model's results
run: fcvtn.fd2ud a0, ->t
expect: {t: [0], flags: inexact}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to ud)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to ud: tiny"
    given: {a0: 1}
  - name: "FP64 to ud: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64 to ud: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to ud: -1.5"
    given: {a0: 0xbff8000000000000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to ud: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to ud: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to ud: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to ud: max"
    given: {a0: 0x7fefffffffffffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: -max"
    given: {a0: 0xffefffffffffffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to ud: min"
    given: {a0: 0x10000000000000}
  - name: "FP64 to ud: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64 to ud: tiny+ulp"
    given: {a0: 2}
  - name: "FP64 to ud: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to ud: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to ud: 2.25"
    given: {a0: 0x4002000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to ud: nan"
    given: {a0: 0x7ff8000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to ud: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [any], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to ud, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to ud: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000}
    run: fcvtn.fd2ud a0, ->t; fcvtn.fd2ud a1, ->t; fcvtn.fd2ud a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to uw)
  tags: [numeric-profile]
  run: fcvtn.fd2uw a0, ->t
  cases:
  - name: "FP64 to uw: tiny"
    given: {a0: 1}
  - name: "FP64 to uw: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64 to uw: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to uw: -1.5"
    given: {a0: 0xbff8000000000000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP64 to uw: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP64 to uw: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP64 to uw: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP64 to uw: max"
    given: {a0: 0x7fefffffffffffff}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: -max"
    given: {a0: 0xffefffffffffffff}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP64 to uw: min"
    given: {a0: 0x10000000000000}
  - name: "FP64 to uw: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64 to uw: tiny+ulp"
    given: {a0: 2}
  - name: "FP64 to uw: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to uw: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to uw: 2.25"
    given: {a0: 0x4002000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to uw: nan"
    given: {a0: 0x7ff8000000000001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP64 to uw: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to uw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to uw: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000}
    run: fcvtn.fd2uw a0, ->t; fcvtn.fd2uw a1, ->t; fcvtn.fd2uw a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to sd)
  tags: [numeric-profile]
  run: fcvtn.fd2sd a0, ->t
  cases:
  - name: "FP64 to sd: tiny"
    given: {a0: 1}
  - name: "FP64 to sd: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64 to sd: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to sd: -1.5"
    given: {a0: 0xbff8000000000000}
    expect: {t: [-2], flags: inexact}
  - name: "FP64 to sd: inf"
    given: {a0: 0x7ff0000000000000}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to sd: -inf"
    given: {a0: 0xfff0000000000000}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to sd: -nan"
    given: {a0: 0xfff8000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to sd: snan"
    given: {a0: 0x7ff0000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to sd: max"
    given: {a0: 0x7fefffffffffffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to sd: -max"
    given: {a0: 0xffefffffffffffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP64 to sd: min"
    given: {a0: 0x10000000000000}
  - name: "FP64 to sd: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64 to sd: tiny+ulp"
    given: {a0: 2}
  - name: "FP64 to sd: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sd: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sd: 2.25"
    given: {a0: 0x4002000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to sd: nan"
    given: {a0: 0x7ff8000000000001}
    expect: {t: [any], flags: invalid}
  - name: "FP64 to sd: -snan"
    given: {a0: 0xfff0000000000001}
    expect: {t: [any], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to sd, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sd: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000}
    run: fcvtn.fd2sd a0, ->t; fcvtn.fd2sd a1, ->t; fcvtn.fd2sd a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to sw)
  tags: [numeric-profile]
  run: fcvtn.fd2sw a0, ->t
  cases:
  - name: "FP64 to sw: tiny"
    given: {a0: 1}
  - name: "FP64 to sw: -tiny"
    given: {a0: 0x8000000000000001}
  - name: "FP64 to sw: 1.5"
    given: {a0: 0x3ff8000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to sw: -1.5"
    given: {a0: 0xbff8000000000000}
    expect: {t: [-2], flags: inexact}
  - name: "FP64 to sw: inf"
    given: {a0: 0x7ff0000000000000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP64 to sw: -inf"
    given: {a0: 0xfff0000000000000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP64 to sw: -nan"
    given: {a0: 0xfff8000000000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP64 to sw: snan"
    given: {a0: 0x7ff0000000000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP64 to sw: max"
    given: {a0: 0x7fefffffffffffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: -max"
    given: {a0: 0xffefffffffffffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP64 to sw: min"
    given: {a0: 0x10000000000000}
  - name: "FP64 to sw: -(min-ulp)"
    given: {a0: 0x800fffffffffffff}
  - name: "FP64 to sw: tiny+ulp"
    given: {a0: 2}
  - name: "FP64 to sw: 1-ulp"
    given: {a0: 0x3fefffffffffffff}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sw: 1+ulp"
    given: {a0: 0x3ff0000000000001}
    expect: {t: [1], flags: inexact}
  - name: "FP64 to sw: 2.25"
    given: {a0: 0x4002000000000000}
    expect: {t: [2], flags: inexact}
  - name: "FP64 to sw: nan"
    given: {a0: 0x7ff8000000000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP64 to sw: -snan"
    given: {a0: 0xfff0000000000001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64 to sw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64 to sw: 0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x3ff0000000000000}
    run: fcvtn.fd2sw a0, ->t; fcvtn.fd2sw a1, ->t; fcvtn.fd2sw a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to ud)
  tags: [numeric-profile]
  run: fcvtn.fs2ud a0, ->t
  cases:
  - name: "FP32 to ud: tiny"
    given: {a0: 1}
  - name: "FP32 to ud: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32 to ud: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to ud: -1.5"
    given: {a0: 0xbfc00000}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: inf"
    given: {a0: 0x7f800000}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to ud: -inf"
    given: {a0: 0xff800000}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to ud: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to ud: snan"
    given: {a0: 0x7f800001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to ud: max"
    given: {a0: 0x7f7fffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: -max"
    given: {a0: 0xff7fffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to ud: min"
    given: {a0: 0x800000}
  - name: "FP32 to ud: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32 to ud: tiny+ulp"
    given: {a0: 2}
  - name: "FP32 to ud: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to ud: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to ud: 2.25"
    given: {a0: 0x40100000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to ud: nan"
    given: {a0: 0x7fc00001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to ud: -snan"
    given: {a0: 0xff800001}
    expect: {t: [any], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to ud, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to ud: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0x3f800000}
    run: fcvtn.fs2ud a0, ->t; fcvtn.fs2ud a1, ->t; fcvtn.fs2ud a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to uw)
  tags: [numeric-profile]
  run: fcvtn.fs2uw a0, ->t
  cases:
  - name: "FP32 to uw: tiny"
    given: {a0: 1}
  - name: "FP32 to uw: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32 to uw: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to uw: -1.5"
    given: {a0: 0xbfc00000}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: inf"
    given: {a0: 0x7f800000}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP32 to uw: -inf"
    given: {a0: 0xff800000}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP32 to uw: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP32 to uw: snan"
    given: {a0: 0x7f800001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP32 to uw: max"
    given: {a0: 0x7f7fffff}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: -max"
    given: {a0: 0xff7fffff}
    expect:
    - {t: [0x0 ignoring 0xffffffff], flags: invalid}
    - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
  - name: "FP32 to uw: min"
    given: {a0: 0x800000}
  - name: "FP32 to uw: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32 to uw: tiny+ulp"
    given: {a0: 2}
  - name: "FP32 to uw: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to uw: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to uw: 2.25"
    given: {a0: 0x40100000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to uw: nan"
    given: {a0: 0x7fc00001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - name: "FP32 to uw: -snan"
    given: {a0: 0xff800001}
    expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to uw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to uw: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0x3f800000}
    run: fcvtn.fs2uw a0, ->t; fcvtn.fs2uw a1, ->t; fcvtn.fs2uw a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to sd)
  tags: [numeric-profile]
  run: fcvtn.fs2sd a0, ->t
  cases:
  - name: "FP32 to sd: tiny"
    given: {a0: 1}
  - name: "FP32 to sd: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32 to sd: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to sd: -1.5"
    given: {a0: 0xbfc00000}
    expect: {t: [-2], flags: inexact}
  - name: "FP32 to sd: inf"
    given: {a0: 0x7f800000}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to sd: -inf"
    given: {a0: 0xff800000}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to sd: -nan"
    given: {a0: 0xffc00001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to sd: snan"
    given: {a0: 0x7f800001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to sd: max"
    given: {a0: 0x7f7fffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to sd: -max"
    given: {a0: 0xff7fffff}
    expect:
    - {t: [any], flags: invalid}
    - {t: [any], flags: overflow inexact}
  - name: "FP32 to sd: min"
    given: {a0: 0x800000}
  - name: "FP32 to sd: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32 to sd: tiny+ulp"
    given: {a0: 2}
  - name: "FP32 to sd: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sd: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sd: 2.25"
    given: {a0: 0x40100000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to sd: nan"
    given: {a0: 0x7fc00001}
    expect: {t: [any], flags: invalid}
  - name: "FP32 to sd: -snan"
    given: {a0: 0xff800001}
    expect: {t: [any], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to sd, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sd: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0x3f800000}
    run: fcvtn.fs2sd a0, ->t; fcvtn.fs2sd a1, ->t; fcvtn.fs2sd a2, ->t
    expect: {t: [1, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to sw)
  tags: [numeric-profile]
  run: fcvtn.fs2sw a0, ->t
  cases:
  - name: "FP32 to sw: tiny"
    given: {a0: 1}
  - name: "FP32 to sw: -tiny"
    given: {a0: 0x80000001}
  - name: "FP32 to sw: 1.5"
    given: {a0: 0x3fc00000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to sw: -1.5"
    given: {a0: 0xbfc00000}
    expect: {t: [-2], flags: inexact}
  - name: "FP32 to sw: inf"
    given: {a0: 0x7f800000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP32 to sw: -inf"
    given: {a0: 0xff800000}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP32 to sw: -nan"
    given: {a0: 0xffc00001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP32 to sw: snan"
    given: {a0: 0x7f800001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP32 to sw: max"
    given: {a0: 0x7f7fffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP32 to sw: -max"
    given: {a0: 0xff7fffff}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
    - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
  - name: "FP32 to sw: min"
    given: {a0: 0x800000}
  - name: "FP32 to sw: -(min-ulp)"
    given: {a0: 0x807fffff}
  - name: "FP32 to sw: tiny+ulp"
    given: {a0: 2}
  - name: "FP32 to sw: 1-ulp"
    given: {a0: 0x3f7fffff}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sw: 1+ulp"
    given: {a0: 0x3f800001}
    expect: {t: [1], flags: inexact}
  - name: "FP32 to sw: 2.25"
    given: {a0: 0x40100000}
    expect: {t: [2], flags: inexact}
  - name: "FP32 to sw: nan"
    given: {a0: 0x7fc00001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - name: "FP32 to sw: -snan"
    given: {a0: 0xff800001}
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32 to sw, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32 to sw: 0, and 2 more"
    given: {a1: 0x80000000, a2: 0x3f800000}
    run: fcvtn.fs2sw a0, ->t; fcvtn.fs2sw a1, ->t; fcvtn.fs2sw a2, ->t
    expect: {t: [1, 0, 0]}
