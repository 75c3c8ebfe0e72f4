id: PTO-AVS-FSU-FLTS-BOUND-001
summary: "FLTS: special values"
instruction: FLTS
origin: avs fill, with the model's results
run: flts.fd a0, a1, ->t
expect: {t: [0], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  cases:
  - name: "FP64: 0 -nan"
    given: {a1: 0xfff8000000000001}
  - name: "FP64: 0 snan"
    given: {a1: 0x7ff0000000000001}
  - name: "FP64: -0 -nan"
    given: {a0: 0x8000000000000000, a1: 0xfff8000000000001}
  - name: "FP64: -0 snan"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: tiny -nan"
    given: {a0: 1, a1: 0xfff8000000000001}
  - name: "FP64: tiny snan"
    given: {a0: 1, a1: 0x7ff0000000000001}
  - name: "FP64: -tiny -nan"
    given: {a0: 0x8000000000000001, a1: 0xfff8000000000001}
  - name: "FP64: -tiny snan"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: 1.5 -nan"
    given: {a0: 0x3ff8000000000000, a1: 0xfff8000000000001}
  - name: "FP64: 1.5 snan"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -1.5 -nan"
    given: {a0: 0xbff8000000000000, a1: 0xfff8000000000001}
  - name: "FP64: -1.5 snan"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: inf -nan"
    given: {a0: 0x7ff0000000000000, a1: 0xfff8000000000001}
  - name: "FP64: inf snan"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -inf -nan"
    given: {a0: 0xfff0000000000000, a1: 0xfff8000000000001}
  - name: "FP64: -inf snan"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -nan 0"
    given: {a0: 0xfff8000000000001}
  - name: "FP64: -nan -0"
    given: {a0: 0xfff8000000000001, a1: 0x8000000000000000}
  - name: "FP64: -nan tiny"
    given: {a0: 0xfff8000000000001, a1: 1}
  - name: "FP64: -nan -tiny"
    given: {a0: 0xfff8000000000001, a1: 0x8000000000000001}
  - name: "FP64: -nan 1.5"
    given: {a0: 0xfff8000000000001, a1: 0x3ff8000000000000}
  - name: "FP64: -nan -1.5"
    given: {a0: 0xfff8000000000001, a1: 0xbff8000000000000}
  - name: "FP64: -nan inf"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000000}
  - name: "FP64: -nan -inf"
    given: {a0: 0xfff8000000000001, a1: 0xfff0000000000000}
  - name: "FP64: -nan -nan"
    given: {a0: 0xfff8000000000001, a1: 0xfff8000000000001}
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
  - name: "FP64: nan nan"
    given: {a0: 0x7ff8000000000001, a1: 0x7ff8000000000001}
  - name: "FP64: 1 nan"
    given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001}
  - name: "FP64: 1 -snan"
    given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  given: {a3: 0x8000000000000000, a5: 1}
  run: |
    flts.fd a0, a1, ->t
    flts.fd a2, a3, ->t
    flts.fd a4, a5, ->t
    flts.fd a6, a7, ->t
    flts.fd ra, s0, ->u
    flts.fd s1, s2, ->u
    flts.fd s3, s4, ->u
    flts.fd s5, s6, ->u
  expect: {t: [0, 1, 0, 0], u: [0, 1, 0, 1]}
  cases:
  - name: "FP64: 0 0, and 7 more"
    given: {a7: 0x8000000000000001, s0: 0x3ff8000000000000, s2: 0xbff8000000000000, s4: 0x7ff0000000000000, s6: 0xfff0000000000000}
  - name: "FP64: -0 0, and 7 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000000, a6: 0x8000000000000000, a7: 0x8000000000000001, ra: 0x8000000000000000, s0: 0x3ff8000000000000, s1: 0x8000000000000000, s2: 0xbff8000000000000, s3: 0x8000000000000000, s4: 0x7ff0000000000000, s5: 0x8000000000000000, s6: 0xfff0000000000000}
  - name: "FP64: tiny 0, and 7 more"
    given: {a0: 1, a2: 1, a4: 1, a6: 1, a7: 0x8000000000000001, ra: 1, s0: 0x3ff8000000000000, s1: 1, s2: 0xbff8000000000000, s3: 1, s4: 0x7ff0000000000000, s5: 1, s6: 0xfff0000000000000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 1]}
  - name: "FP64: -tiny 0, and 7 more"
    given: {a0: 0x8000000000000001, a2: 0x8000000000000001, a4: 0x8000000000000001, a6: 0x8000000000000001, a7: 0x8000000000000001, ra: 0x8000000000000001, s0: 0x3ff8000000000000, s1: 0x8000000000000001, s2: 0xbff8000000000000, s3: 0x8000000000000001, s4: 0x7ff0000000000000, s5: 0x8000000000000001, s6: 0xfff0000000000000}
    expect: {t: [0, 1, 1, 1], u: [0, 1, 0, 1]}
  - name: "FP64: 1.5 0, and 7 more"
    given: {a0: 0x3ff8000000000000, a2: 0x3ff8000000000000, a4: 0x3ff8000000000000, a6: 0x3ff8000000000000, a7: 0x8000000000000001, ra: 0x3ff8000000000000, s0: 0x3ff8000000000000, s1: 0x3ff8000000000000, s2: 0xbff8000000000000, s3: 0x3ff8000000000000, s4: 0x7ff0000000000000, s5: 0x3ff8000000000000, s6: 0xfff0000000000000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 0]}
  - name: "FP64: -1.5 0, and 7 more"
    given: {a0: 0xbff8000000000000, a2: 0xbff8000000000000, a4: 0xbff8000000000000, a6: 0xbff8000000000000, a7: 0x8000000000000001, ra: 0xbff8000000000000, s0: 0x3ff8000000000000, s1: 0xbff8000000000000, s2: 0xbff8000000000000, s3: 0xbff8000000000000, s4: 0x7ff0000000000000, s5: 0xbff8000000000000, s6: 0xfff0000000000000}
    expect: {t: [1, 1, 1, 1], u: [0, 1, 0, 1]}
  - name: "FP64: inf 0, and 7 more"
    given: {a0: 0x7ff0000000000000, a2: 0x7ff0000000000000, a4: 0x7ff0000000000000, a6: 0x7ff0000000000000, a7: 0x8000000000000001, ra: 0x7ff0000000000000, s0: 0x3ff8000000000000, s1: 0x7ff0000000000000, s2: 0xbff8000000000000, s3: 0x7ff0000000000000, s4: 0x7ff0000000000000, s5: 0x7ff0000000000000, s6: 0xfff0000000000000}
    expect: {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: "FP64: -inf 0, and 7 more"
    given: {a0: 0xfff0000000000000, a2: 0xfff0000000000000, a4: 0xfff0000000000000, a6: 0xfff0000000000000, a7: 0x8000000000000001, ra: 0xfff0000000000000, s0: 0x3ff8000000000000, s1: 0xfff0000000000000, s2: 0xbff8000000000000, s3: 0xfff0000000000000, s4: 0x7ff0000000000000, s5: 0xfff0000000000000, s6: 0xfff0000000000000}
    expect: {t: [1, 1, 1, 1], u: [0, 1, 1, 1]}
  - name: "FP64: max inf, and 7 more"
    given: {a0: 0x7fefffffffffffff, a1: 0x7ff0000000000000, a2: 0xfff0000000000000, a3: 0xffefffffffffffff, a4: 0x7fefffffffffffff, a5: 0x7fefffffffffffff, a6: 0x7fefffffffffffff, a7: 0xbff0000000000000, ra: 1, s0: 0x7fefffffffffffff, s1: 0x10000000000000, s2: 0x8000000000000001, s3: 0x10000000000000, s4: 0x3fefffffffffffff, s5: 0xfffffffffffff, s6: 0x3ff0000000000001}
    expect: {t: [0, 0, 1, 1], u: [1, 1, 0, 1]}
  - name: "FP64: 2-ulp 2-ulp, and 2 more"
    given: {a0: 0x3fffffffffffffff, a1: 0x3fffffffffffffff, a2: 0xbfffffffffffffff, a3: 0xbfffffffffffffff, a4: 0x3ff0000000000000, a5: 0xbfffffffffffffff}
    run: flts.fd a0, a1, ->t; flts.fd a2, a3, ->t; flts.fd a4, a5, ->t
    expect: {t: [0, 0, 0]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  run: flts.fs a0, a1, ->t
  cases:
  - name: "FP32: 0 -nan"
    given: {a1: 0xffc00001}
  - name: "FP32: 0 snan"
    given: {a1: 0x7f800001}
  - name: "FP32: -0 -nan"
    given: {a0: 0x80000000, a1: 0xffc00001}
  - name: "FP32: -0 snan"
    given: {a0: 0x80000000, a1: 0x7f800001}
  - name: "FP32: tiny -nan"
    given: {a0: 1, a1: 0xffc00001}
  - name: "FP32: tiny snan"
    given: {a0: 1, a1: 0x7f800001}
  - name: "FP32: -tiny -nan"
    given: {a0: 0x80000001, a1: 0xffc00001}
  - name: "FP32: -tiny snan"
    given: {a0: 0x80000001, a1: 0x7f800001}
  - name: "FP32: 1.5 -nan"
    given: {a0: 0x3fc00000, a1: 0xffc00001}
  - name: "FP32: 1.5 snan"
    given: {a0: 0x3fc00000, a1: 0x7f800001}
  - name: "FP32: -1.5 -nan"
    given: {a0: 0xbfc00000, a1: 0xffc00001}
  - name: "FP32: -1.5 snan"
    given: {a0: 0xbfc00000, a1: 0x7f800001}
  - name: "FP32: inf -nan"
    given: {a0: 0x7f800000, a1: 0xffc00001}
  - name: "FP32: inf snan"
    given: {a0: 0x7f800000, a1: 0x7f800001}
  - name: "FP32: -inf -nan"
    given: {a0: 0xff800000, a1: 0xffc00001}
  - name: "FP32: -inf snan"
    given: {a0: 0xff800000, a1: 0x7f800001}
  - name: "FP32: -nan 0"
    given: {a0: 0xffc00001}
  - name: "FP32: -nan -0"
    given: {a0: 0xffc00001, a1: 0x80000000}
  - name: "FP32: -nan tiny"
    given: {a0: 0xffc00001, a1: 1}
  - name: "FP32: -nan -tiny"
    given: {a0: 0xffc00001, a1: 0x80000001}
  - name: "FP32: -nan 1.5"
    given: {a0: 0xffc00001, a1: 0x3fc00000}
  - name: "FP32: -nan -1.5"
    given: {a0: 0xffc00001, a1: 0xbfc00000}
  - name: "FP32: -nan inf"
    given: {a0: 0xffc00001, a1: 0x7f800000}
  - name: "FP32: -nan -inf"
    given: {a0: 0xffc00001, a1: 0xff800000}
  - name: "FP32: -nan -nan"
    given: {a0: 0xffc00001, a1: 0xffc00001}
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
  - name: "FP32: nan nan"
    given: {a0: 0x7fc00001, a1: 0x7fc00001}
  - name: "FP32: 1 nan"
    given: {a0: 0x3f800000, a1: 0x7fc00001}
  - name: "FP32: 1 -snan"
    given: {a0: 0x3f800000, a1: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  given: {a3: 0x80000000, a5: 1}
  run: |
    flts.fs a0, a1, ->t
    flts.fs a2, a3, ->t
    flts.fs a4, a5, ->t
    flts.fs a6, a7, ->t
    flts.fs ra, s0, ->u
    flts.fs s1, s2, ->u
    flts.fs s3, s4, ->u
    flts.fs s5, s6, ->u
  expect: {t: [0, 1, 0, 0], u: [0, 1, 0, 1]}
  cases:
  - name: "FP32: 0 0, and 7 more"
    given: {a7: 0x80000001, s0: 0x3fc00000, s2: 0xbfc00000, s4: 0x7f800000, s6: 0xff800000}
  - name: "FP32: -0 0, and 7 more"
    given: {a0: 0x80000000, a2: 0x80000000, a4: 0x80000000, a6: 0x80000000, a7: 0x80000001, ra: 0x80000000, s0: 0x3fc00000, s1: 0x80000000, s2: 0xbfc00000, s3: 0x80000000, s4: 0x7f800000, s5: 0x80000000, s6: 0xff800000}
  - name: "FP32: tiny 0, and 7 more"
    given: {a0: 1, a2: 1, a4: 1, a6: 1, a7: 0x80000001, ra: 1, s0: 0x3fc00000, s1: 1, s2: 0xbfc00000, s3: 1, s4: 0x7f800000, s5: 1, s6: 0xff800000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 1]}
  - name: "FP32: -tiny 0, and 7 more"
    given: {a0: 0x80000001, a2: 0x80000001, a4: 0x80000001, a6: 0x80000001, a7: 0x80000001, ra: 0x80000001, s0: 0x3fc00000, s1: 0x80000001, s2: 0xbfc00000, s3: 0x80000001, s4: 0x7f800000, s5: 0x80000001, s6: 0xff800000}
    expect: {t: [0, 1, 1, 1], u: [0, 1, 0, 1]}
  - name: "FP32: 1.5 0, and 7 more"
    given: {a0: 0x3fc00000, a2: 0x3fc00000, a4: 0x3fc00000, a6: 0x3fc00000, a7: 0x80000001, ra: 0x3fc00000, s0: 0x3fc00000, s1: 0x3fc00000, s2: 0xbfc00000, s3: 0x3fc00000, s4: 0x7f800000, s5: 0x3fc00000, s6: 0xff800000}
    expect: {t: [0, 0, 0, 0], u: [0, 1, 0, 0]}
  - name: "FP32: -1.5 0, and 7 more"
    given: {a0: 0xbfc00000, a2: 0xbfc00000, a4: 0xbfc00000, a6: 0xbfc00000, a7: 0x80000001, ra: 0xbfc00000, s0: 0x3fc00000, s1: 0xbfc00000, s2: 0xbfc00000, s3: 0xbfc00000, s4: 0x7f800000, s5: 0xbfc00000, s6: 0xff800000}
    expect: {t: [1, 1, 1, 1], u: [0, 1, 0, 1]}
  - name: "FP32: inf 0, and 7 more"
    given: {a0: 0x7f800000, a2: 0x7f800000, a4: 0x7f800000, a6: 0x7f800000, a7: 0x80000001, ra: 0x7f800000, s0: 0x3fc00000, s1: 0x7f800000, s2: 0xbfc00000, s3: 0x7f800000, s4: 0x7f800000, s5: 0x7f800000, s6: 0xff800000}
    expect: {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: "FP32: -inf 0, and 7 more"
    given: {a0: 0xff800000, a2: 0xff800000, a4: 0xff800000, a6: 0xff800000, a7: 0x80000001, ra: 0xff800000, s0: 0x3fc00000, s1: 0xff800000, s2: 0xbfc00000, s3: 0xff800000, s4: 0x7f800000, s5: 0xff800000, s6: 0xff800000}
    expect: {t: [1, 1, 1, 1], u: [0, 1, 1, 1]}
  - name: "FP32: max inf, and 7 more"
    given: {a0: 0x7f7fffff, a1: 0x7f800000, a2: 0xff800000, a3: 0xff7fffff, a4: 0x7f7fffff, a5: 0x7f7fffff, a6: 0x7f7fffff, a7: 0xbf800000, ra: 1, s0: 0x7f7fffff, s1: 0x800000, s2: 0x80000001, s3: 0x800000, s4: 0x3f7fffff, s5: 0x7fffff, s6: 0x3f800001}
    expect: {t: [0, 0, 1, 1], u: [1, 1, 0, 1]}
  - name: "FP32: 2-ulp 2-ulp, and 2 more"
    given: {a0: 0x3fffffff, a1: 0x3fffffff, a2: 0xbfffffff, a3: 0xbfffffff, a4: 0x3f800000, a5: 0xbfffffff}
    run: flts.fs a0, a1, ->t; flts.fs a2, a3, ->t; flts.fs a4, a5, ->t
    expect: {t: [0, 0, 0]}
