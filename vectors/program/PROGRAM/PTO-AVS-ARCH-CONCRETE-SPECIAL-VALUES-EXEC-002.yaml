id: PTO-AVS-ARCH-CONCRETE-SPECIAL-VALUES-EXEC-002
summary: "PROGRAM: FMIN special values, FMAX special values"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a1: 0x7ff0000000000001}
expect: {t: [0], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  cases:
  - name: "FMIN, FP64: 0 snan"
    run: fmin.fd a0, a1, ->t
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  cases:
  - name: "FMIN, FP64: 0 -nan, and 7 more"
    given: {a1: 0xfff8000000000001, a2: 0x8000000000000000, a4: 0x8000000000000000, a5: 0x8000000000000000, a6: 0x8000000000000000, a7: 1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x8000000000000000, s2: 0x3ff8000000000000, s3: 0x8000000000000000, s4: 0xbff8000000000000, s5: 0x8000000000000000, s6: 0x7ff0000000000000}
    run: |
      fmin.fd a0, a1, ->t
      fmin.fd a2, a3, ->t
      fmin.fd a4, a5, ->t
      fmin.fd a6, a7, ->t
      fmin.fd ra, s0, ->u
      fmin.fd s1, s2, ->u
      fmin.fd s3, s4, ->u
      fmin.fd s5, s6, ->u
    expect: {t: [0x8000000000000000, 0x8000000000000000, 0x8000000000000000, 0], u: [0x8000000000000000, 0xbff8000000000000, 0x8000000000000000, 0x8000000000000001]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  cases:
  - name: "FMIN, FP32: snan -0"
    given: {a0: 0x7f800001, a1: 0x80000000}
    run: fmin.fs a0, a1, ->t
    expect: {t: [0x80000000], flags: invalid}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  cases:
  - name: "FMAX, FP64: 0 snan"
    run: fmax.fd a0, a1, ->t
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  cases:
  - name: "FMAX, FP64: 0 -nan, and 7 more"
    given: {a1: 0xfff8000000000001, a2: 0x8000000000000000, a4: 0x8000000000000000, a5: 0x8000000000000000, a6: 0x8000000000000000, a7: 1, ra: 0x8000000000000000, s0: 0x8000000000000001, s1: 0x8000000000000000, s2: 0x3ff8000000000000, s3: 0x8000000000000000, s4: 0xbff8000000000000, s5: 0x8000000000000000, s6: 0x7ff0000000000000}
    run: |
      fmax.fd a0, a1, ->t
      fmax.fd a2, a3, ->t
      fmax.fd a4, a5, ->t
      fmax.fd a6, a7, ->t
      fmax.fd ra, s0, ->u
      fmax.fd s1, s2, ->u
      fmax.fd s3, s4, ->u
      fmax.fd s5, s6, ->u
    expect: {t: [1, 0x8000000000000000, 0, 0], u: [0x7ff0000000000000, 0x8000000000000000, 0x3ff8000000000000, 0x8000000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  cases:
  - name: "FMAX, FP32: snan -0"
    given: {a0: 0x7f800001, a1: 0x80000000}
    run: fmax.fs a0, a1, ->t
    expect: {t: [0x80000000], flags: invalid}
