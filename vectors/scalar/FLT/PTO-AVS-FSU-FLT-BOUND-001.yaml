id: PTO-AVS-FSU-FLT-BOUND-001
summary: "FLT: special values"
instruction: FLT
origin: avs fill, with the model's results
run: flt.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  cases:
  - name: "FP64: 0 snan"
    given: {a1: 0x7ff0000000000001}
  - name: "FP64: -0 snan"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: tiny snan"
    given: {a0: 1, a1: 0x7ff0000000000001}
  - name: "FP64: -tiny snan"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: 1.5 snan"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -1.5 snan"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: inf snan"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001}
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
  - name: "FP64: 1 -snan"
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a4, a5, ->t; flt.fd a6, a7, ->t; flt.fd ra, s0, ->u; flt.fd s1, s2, ->u; flt.fd s3, s4, ->u; flt.fd s5, s6, ->u
  cases:
  - name: "FP64: 0 0, and 7 more"
    given: {a3: 0x8000000000000000, a5: 1, a7: 0x8000000000000001, s0: 0x3ff8000000000000, s2: 0xbff8000000000000, s4: 0x7ff0000000000000, s6: 0xfff0000000000000}
    expect: {t: [0, 1, 0, 0], u: [0, 1, 0, 1]}
  - name: "FP64: 0 -nan, and 7 more"
    given: {a1: 0xfff8000000000001, a2: 0x8000000000000000, a4: 0x8000000000000000, a5: 0x8000000000000000, a6: 0x8000000000000000, a7: 1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x8000000000000000, s2: 0x3ff8000000000000, s3: 0x8000000000000000, s4: 0xbff8000000000000, s5: 0x8000000000000000, s6: 0x7ff0000000000000}
    expect: {t: [1, 0, 0, 0], u: [1, 0, 1, 0]}
  - name: "FP64: -0 -inf, and 7 more"
    given: {a0: 0x8000000000000000, a1: 0xfff0000000000000, a2: 0x8000000000000000, a3: 0xfff8000000000001, a4: 1, a6: 1, a7: 0x8000000000000000, ra: 1, s0: 1, s1: 1, s2: 0x8000000000000001, s3: 1, s4: 0x3ff8000000000000, s5: 1, s6: 0xbff8000000000000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 0]}
  - name: "FP64: tiny inf, and 7 more"
    given: {a0: 1, a1: 0x7ff0000000000000, a2: 1, a3: 0xfff0000000000000, a4: 1, a5: 0xfff8000000000001, a6: 0x8000000000000001, ra: 0x8000000000000001, s0: 0x8000000000000000, s1: 0x8000000000000001, s2: 1, s3: 0x8000000000000001, s4: 0x8000000000000001, s5: 0x8000000000000001, s6: 0x3ff8000000000000}
    expect: {t: [1, 0, 0, 1], u: [1, 0, 1, 1]}
  - name: "FP64: -tiny -1.5, and 7 more"
    given: {a0: 0x8000000000000001, a1: 0xbff8000000000000, a2: 0x8000000000000001, a3: 0x7ff0000000000000, a4: 0x8000000000000001, a5: 0xfff0000000000000, a6: 0x8000000000000001, a7: 0xfff8000000000001, ra: 0x3ff8000000000000, s1: 0x3ff8000000000000, s2: 0x8000000000000000, s3: 0x3ff8000000000000, s4: 1, s5: 0x3ff8000000000000, s6: 0x8000000000000001}
    expect: {t: [0, 0, 1, 0], u: [0, 0, 0, 0]}
  - name: "FP64: 1.5 1.5, and 7 more"
    given: {a0: 0x3ff8000000000000, a1: 0x3ff8000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 0x3ff8000000000000, a5: 0x7ff0000000000000, a6: 0x3ff8000000000000, a7: 0xfff0000000000000, ra: 0x3ff8000000000000, s0: 0xfff8000000000001, s1: 0xbff8000000000000, s3: 0xbff8000000000000, s4: 0x8000000000000000, s5: 0xbff8000000000000, s6: 1}
    expect: {t: [0, 1, 0, 0], u: [1, 1, 1, 0]}
  - name: "FP64: -1.5 -tiny, and 7 more"
    given: {a0: 0xbff8000000000000, a1: 0x8000000000000001, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a4: 0xbff8000000000000, a5: 0xbff8000000000000, a6: 0xbff8000000000000, a7: 0x7ff0000000000000, ra: 0xbff8000000000000, s0: 0xfff0000000000000, s1: 0xbff8000000000000, s2: 0xfff8000000000001, s3: 0x7ff0000000000000, s5: 0x7ff0000000000000, s6: 0x8000000000000000}
    expect: {t: [1, 0, 1, 1], u: [0, 0, 0, 0]}
  - name: "FP64: inf tiny, and 7 more"
    given: {a0: 0x7ff0000000000000, a1: 1, a2: 0x7ff0000000000000, a3: 0x8000000000000001, a4: 0x7ff0000000000000, a5: 0x3ff8000000000000, a6: 0x7ff0000000000000, a7: 0xbff8000000000000, ra: 0x7ff0000000000000, s0: 0x7ff0000000000000, s1: 0x7ff0000000000000, s2: 0xfff0000000000000, s3: 0x7ff0000000000000, s4: 0xfff8000000000001, s5: 0xfff0000000000000}
    expect: {t: [0, 0, 0, 0], u: [1, 0, 0, 0]}
  - name: "FP64: -inf -0, and 7 more"
    given: {a0: 0xfff0000000000000, a1: 0x8000000000000000, a2: 0xfff0000000000000, a3: 1, a4: 0xfff0000000000000, a5: 0x8000000000000001, a6: 0xfff0000000000000, a7: 0x3ff8000000000000, ra: 0xfff0000000000000, s0: 0xbff8000000000000, s1: 0xfff0000000000000, s2: 0x7ff0000000000000, s3: 0xfff0000000000000, s4: 0xfff0000000000000, s5: 0xfff0000000000000, s6: 0xfff8000000000001}
    expect: {t: [1, 1, 1, 1], u: [0, 0, 1, 1]}
  - name: "FP64: -nan 0, and 7 more"
    given: {a0: 0xfff8000000000001, a2: 0xfff8000000000001, a3: 0x8000000000000000, a4: 0xfff8000000000001, a5: 1, a6: 0xfff8000000000001, a7: 0x8000000000000001, ra: 0xfff8000000000001, s0: 0x3ff8000000000000, s1: 0xfff8000000000001, s2: 0xbff8000000000000, s3: 0xfff8000000000001, s4: 0x7ff0000000000000, s5: 0xfff8000000000001, s6: 0xfff0000000000000}
    expect: {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: "FP64: -nan -nan, and 7 more"
    given: {a0: 0xfff8000000000001, a1: 0xfff8000000000001, a2: 0x7fefffffffffffff, a3: 0x7ff0000000000000, a4: 0xfff0000000000000, a5: 0xffefffffffffffff, a6: 0x7fefffffffffffff, a7: 0x7fefffffffffffff, ra: 0x7fefffffffffffff, s0: 0xbff0000000000000, s1: 1, s2: 0x7fefffffffffffff, s3: 0x10000000000000, s4: 0x8000000000000001, s5: 0x10000000000000, s6: 0x3fefffffffffffff}
    expect: {t: [0, 1, 1, 0], u: [1, 0, 1, 0]}
  - name: "FP64: min-ulp 1+ulp, and 5 more"
    given: {a0: 0xfffffffffffff, a1: 0x3ff0000000000001, a2: 0x3fffffffffffffff, a3: 0x3fffffffffffffff, a4: 0xbfffffffffffffff, a5: 0xbfffffffffffffff, a6: 0x3ff0000000000000, a7: 0xbfffffffffffffff, ra: 0x7ff8000000000001, s0: 0x7ff8000000000001, s1: 0x3ff0000000000000, s2: 0x7ff8000000000001}
    run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a4, a5, ->t; flt.fd a6, a7, ->t; flt.fd ra, s0, ->u; flt.fd s1, s2, ->u
    expect: {t: [0, 0, 0, 1], u: [0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  run: flt.fs a0, a1, ->t
  cases:
  - name: "FP32: 0 snan"
    given: {a1: 0x7f800001}
  - name: "FP32: -0 snan"
    given: {a0: 0x80000000, a1: 0x7f800001}
  - name: "FP32: tiny snan"
    given: {a0: 1, a1: 0x7f800001}
  - name: "FP32: -tiny snan"
    given: {a0: 0x80000001, a1: 0x7f800001}
  - name: "FP32: 1.5 snan"
    given: {a0: 0x3fc00000, a1: 0x7f800001}
  - name: "FP32: -1.5 snan"
    given: {a0: 0xbfc00000, a1: 0x7f800001}
  - name: "FP32: inf snan"
    given: {a0: 0x7f800000, a1: 0x7f800001}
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
  - name: "FP32: 1 -snan"
    given: {a0: 0x3f800000, a1: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t; flt.fs a6, a7, ->t; flt.fs ra, s0, ->u; flt.fs s1, s2, ->u; flt.fs s3, s4, ->u; flt.fs s5, s6, ->u
  cases:
  - name: "FP32: 0 0, and 7 more"
    given: {a3: 0x80000000, a5: 1, a7: 0x80000001, s0: 0x3fc00000, s2: 0xbfc00000, s4: 0x7f800000, s6: 0xff800000}
    expect: {t: [0, 1, 0, 0], u: [0, 1, 0, 1]}
  - name: "FP32: 0 -nan, and 7 more"
    given: {a1: 0xffc00001, a2: 0x80000000, a4: 0x80000000, a5: 0x80000000, a6: 0x80000000, a7: 1, ra: 0x80000000, s0: 0x80000001, s1: 0x80000000, s2: 0x3fc00000, s3: 0x80000000, s4: 0xbfc00000, s5: 0x80000000, s6: 0x7f800000}
    expect: {t: [1, 0, 0, 0], u: [1, 0, 1, 0]}
  - name: "FP32: -0 -inf, and 7 more"
    given: {a0: 0x80000000, a1: 0xff800000, a2: 0x80000000, a3: 0xffc00001, a4: 1, a6: 1, a7: 0x80000000, ra: 1, s0: 1, s1: 1, s2: 0x80000001, s3: 1, s4: 0x3fc00000, s5: 1, s6: 0xbfc00000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 0]}
  - name: "FP32: tiny inf, and 7 more"
    given: {a0: 1, a1: 0x7f800000, a2: 1, a3: 0xff800000, a4: 1, a5: 0xffc00001, a6: 0x80000001, ra: 0x80000001, s0: 0x80000000, s1: 0x80000001, s2: 1, s3: 0x80000001, s4: 0x80000001, s5: 0x80000001, s6: 0x3fc00000}
    expect: {t: [1, 0, 0, 1], u: [1, 0, 1, 1]}
  - name: "FP32: -tiny -1.5, and 7 more"
    given: {a0: 0x80000001, a1: 0xbfc00000, a2: 0x80000001, a3: 0x7f800000, a4: 0x80000001, a5: 0xff800000, a6: 0x80000001, a7: 0xffc00001, ra: 0x3fc00000, s1: 0x3fc00000, s2: 0x80000000, s3: 0x3fc00000, s4: 1, s5: 0x3fc00000, s6: 0x80000001}
    expect: {t: [0, 0, 1, 0], u: [0, 0, 0, 0]}
  - name: "FP32: 1.5 1.5, and 7 more"
    given: {a0: 0x3fc00000, a1: 0x3fc00000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 0x3fc00000, a5: 0x7f800000, a6: 0x3fc00000, a7: 0xff800000, ra: 0x3fc00000, s0: 0xffc00001, s1: 0xbfc00000, s3: 0xbfc00000, s4: 0x80000000, s5: 0xbfc00000, s6: 1}
    expect: {t: [0, 1, 0, 0], u: [1, 1, 1, 0]}
  - name: "FP32: -1.5 -tiny, and 7 more"
    given: {a0: 0xbfc00000, a1: 0x80000001, a2: 0xbfc00000, a3: 0x3fc00000, a4: 0xbfc00000, a5: 0xbfc00000, a6: 0xbfc00000, a7: 0x7f800000, ra: 0xbfc00000, s0: 0xff800000, s1: 0xbfc00000, s2: 0xffc00001, s3: 0x7f800000, s5: 0x7f800000, s6: 0x80000000}
    expect: {t: [1, 0, 1, 1], u: [0, 0, 0, 0]}
  - name: "FP32: inf tiny, and 7 more"
    given: {a0: 0x7f800000, a1: 1, a2: 0x7f800000, a3: 0x80000001, a4: 0x7f800000, a5: 0x3fc00000, a6: 0x7f800000, a7: 0xbfc00000, ra: 0x7f800000, s0: 0x7f800000, s1: 0x7f800000, s2: 0xff800000, s3: 0x7f800000, s4: 0xffc00001, s5: 0xff800000}
    expect: {t: [0, 0, 0, 0], u: [1, 0, 0, 0]}
  - name: "FP32: -inf -0, and 7 more"
    given: {a0: 0xff800000, a1: 0x80000000, a2: 0xff800000, a3: 1, a4: 0xff800000, a5: 0x80000001, a6: 0xff800000, a7: 0x3fc00000, ra: 0xff800000, s0: 0xbfc00000, s1: 0xff800000, s2: 0x7f800000, s3: 0xff800000, s4: 0xff800000, s5: 0xff800000, s6: 0xffc00001}
    expect: {t: [1, 1, 1, 1], u: [0, 0, 1, 1]}
  - name: "FP32: -nan 0, and 7 more"
    given: {a0: 0xffc00001, a2: 0xffc00001, a3: 0x80000000, a4: 0xffc00001, a5: 1, a6: 0xffc00001, a7: 0x80000001, ra: 0xffc00001, s0: 0x3fc00000, s1: 0xffc00001, s2: 0xbfc00000, s3: 0xffc00001, s4: 0x7f800000, s5: 0xffc00001, s6: 0xff800000}
    expect: {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: "FP32: -nan -nan, and 7 more"
    given: {a0: 0xffc00001, a1: 0xffc00001, a2: 0x7f7fffff, a3: 0x7f800000, a4: 0xff800000, a5: 0xff7fffff, a6: 0x7f7fffff, a7: 0x7f7fffff, ra: 0x7f7fffff, s0: 0xbf800000, s1: 1, s2: 0x7f7fffff, s3: 0x800000, s4: 0x80000001, s5: 0x800000, s6: 0x3f7fffff}
    expect: {t: [0, 1, 1, 0], u: [1, 0, 1, 0]}
  - name: "FP32: min-ulp 1+ulp, and 5 more"
    given: {a0: 0x7fffff, a1: 0x3f800001, a2: 0x3fffffff, a3: 0x3fffffff, a4: 0xbfffffff, a5: 0xbfffffff, a6: 0x3f800000, a7: 0xbfffffff, ra: 0x7fc00001, s0: 0x7fc00001, s1: 0x3f800000, s2: 0x7fc00001}
    run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a4, a5, ->t; flt.fs a6, a7, ->t; flt.fs ra, s0, ->u; flt.fs s1, s2, ->u
    expect: {t: [0, 0, 0, 1], u: [0, 0]}
