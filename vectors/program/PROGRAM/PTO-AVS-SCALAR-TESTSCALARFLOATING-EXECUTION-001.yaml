id: PTO-AVS-SCALAR-TESTSCALARFLOATING-EXECUTION-001
summary: "PROGRAM: FADD datapath, FMADD datapath, FLT special values, FCVTZ destinations"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  given: {a0: 0xbffa3665ee7331b4, a1: 0x3ff3ec1ce2eda30f}
  cases:
  - name: "FADD, FP64: drawn 1, and 7 more"
    given: {a2: 0xbff57ff4128dab43, a3: 0x4009270eb6d6ddf7, a4: 0x400356dd4167a90f, a5: 0x400ce5ce322338b1, a6: 0xbfeeacff309869ab, a7: 0x3fe00a12fdb4f967, ra: 0x400d06aa9599c91d, s0: 0xbffe7127cb346f5b, s1: 0x3ff8623cc8d332f3, s2: 0xbff20fdeb029eb8c, s3: 0xbff32cd1556be205, s4: 0x3ff03375d2fb4ef5, s5: 0x401f5a88cff701cf, s6: 0xc01d7231b65e2060}
    run: |
      fadd.fd a0, a1, ->t
      fadd.fd a2, a3, ->t
      fadd.fd a4, a5, ->t
      fadd.fd a6, a7, ->t
      fadd.fd ra, s0, ->u
      fadd.fd s1, s2, ->u
      fadd.fd s3, s4, ->u
      fadd.fd s5, s6, ->u
    expect: {t: [0xbfdd45d865c6e088, 0x40181e55b9c570e0, 0x3ffcce295b2010ab, 0xbfd929242e163a94], u: [0x3fde8571998e16f0, 0xbfc7cadc13849880, 0x3fd9497862a51d9c, 0x3ffb9c2d5fff22df]}
  - name: "FMADD, FP64: drawn 1, and 6 more"
    given: {a2: 0x403847f621dde49e, a3: 0x4033ad49d60ba447, a4: 0x403c3f08a352f9ff, a5: 0xbff59294e6771bc3, a6: 0xc01e91814a04b207, a7: 0x3fe6ecc28c91566b, ra: 0x40320847dc40e225, s0: 0x400bc0fc55ffe149, s1: 0xc04d4f12a8ebc5e7, s2: 0xc004f77ad2b777ed, s3: 0x3e208138ab299ec3, s4: 0x3e2d2e1de7ea131f, s5: 0x439c1814b83f3a9b, s6: 0x3e2110cf11fdb797, s7: 0x3e39ef1b52769799, s8: 0xc3a6f551af31b659, x0: 0x3f0a4ed6083fd379, x1: 0x3f13308e1b17c9d5, x2: 0x41afe11091a2196b}
    run: |
      fmadd.fd a0, a1, a2, ->t
      fmadd.fd a3, a4, a5, ->t
      fmadd.fd a6, a7, ra, ->t
      fmadd.fd s0, s1, s2, ->t
      fmadd.fd s3, s4, s5, ->u
      fmadd.fd s6, s7, s8, ->u
      fmadd.fd x0, x1, x2, ->u
    expect: {t: [0xc069bf57373eabc3, 0x40291d75ce1b97a7, 0x40815399c9f4867f, 0x40363dbf7604049c], u: [0x41afe11091a2196b, 0xc3a6f551af31b659, 0x439c1814b83f3a9b], flags: inexact}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  cases:
  - name: "FLT, FP64: 0 snan"
    given: {a1: 0x7ff0000000000001}
    run: flt.fd a0, a1, ->t
    expect: {t: [0], flags: invalid}
- rule: DstType gives the result's range, width and extension (FP64 to ud)
  tags: [numeric-profile]
  cases:
  - name: "FCVTZ, FP64 to ud: zero and under half"
    given: {a0: 0x3fdfffffffffffff}
    run: fcvtz.fd2ud a0, ->t
    expect: {t: [0], flags: inexact}
