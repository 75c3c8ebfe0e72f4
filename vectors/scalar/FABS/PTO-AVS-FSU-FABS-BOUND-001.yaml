id: PTO-AVS-FSU-FABS-BOUND-001
summary: "FABS: special values"
instruction: FABS
origin: avs fill, with the model's results
given: {a2: 1}
run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t; fabs.fd a3, ->t; fabs.fd a4, ->u; fabs.fd a5, ->u; fabs.fd a6, ->u; fabs.fd a7, ->u
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  cases:
  - name: "FP64: 0, and 7 more"
    given: {a1: 0x8000000000000000, a3: 0x8000000000000001, a4: 0x3ff8000000000000, a5: 0xbff8000000000000, a6: 0x7ff0000000000000, a7: 0xfff0000000000000}
    expect: {t: [1, 1, 0, 0], u: [0x7ff0000000000000, 0x7ff0000000000000, 0x3ff8000000000000, 0x3ff8000000000000]}
  - name: "FP64: -nan, and 7 more"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, a4: 0x10000000000000, a5: 0x800fffffffffffff, a6: 2, a7: 0x3ff0000000000000}
    expect: {t: [0x7fefffffffffffff, 0x7fefffffffffffff, 0x7ff0000000000001, 0x7ff8000000000001], u: [0x3ff0000000000000, 2, 0xfffffffffffff, 0x10000000000000]}
  - name: "FP64: 1-ulp, and 4 more"
    given: {a0: 0x3fefffffffffffff, a1: 0x3ff0000000000001, a2: 0x4002000000000000, a3: 0x7ff8000000000001, a4: 0xfff0000000000001}
    run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t; fabs.fd a3, ->t; fabs.fd a4, ->u
    expect: {t: [0x7ff8000000000001, 0x4002000000000000, 0x3ff0000000000001, 0x3fefffffffffffff], u: [0x7ff0000000000001]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t; fabs.fs a4, ->u; fabs.fs a5, ->u; fabs.fs a6, ->u; fabs.fs a7, ->u
  cases:
  - name: "FP32: 0, and 7 more"
    given: {a1: 0x80000000, a3: 0x80000001, a4: 0x3fc00000, a5: 0xbfc00000, a6: 0x7f800000, a7: 0xff800000}
    expect: {t: [1, 1, 0, 0], u: [0x7f800000, 0x7f800000, 0x3fc00000, 0x3fc00000]}
  - name: "FP32: -nan, and 7 more"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0x7f7fffff, a3: 0xff7fffff, a4: 0x800000, a5: 0x807fffff, a6: 2, a7: 0x3f800000}
    expect: {t: [0x7f7fffff, 0x7f7fffff, 0x7f800001, 0x7fc00001], u: [0x3f800000, 2, 0x7fffff, 0x800000]}
  - name: "FP32: 1-ulp, and 4 more"
    given: {a0: 0x3f7fffff, a1: 0x3f800001, a2: 0x40100000, a3: 0x7fc00001, a4: 0xff800001}
    run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t; fabs.fs a4, ->u
    expect: {t: [0x7fc00001, 0x40100000, 0x3f800001, 0x3f7fffff], u: [0x7f800001]}
