id: PTO-AVS-SCALAR-TESTSCALARFPDISPATCHEFFECTS-EXECUTION-001
summary: "PROGRAM: FADD datapath, FMADD datapath, FLT special values, FCVTZ destinations"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  given: {a0: 0x3ff6254ae83d599b, a1: 0x4047d184e3e824cf}
  cases:
  - name: "FADD, FP64: drawn 1, and 7 more"
    given: {a2: 0x4046e3fdd37628cf, a3: 0xbff8d65be59e8fc4, a4: 0x3c5c7c3a2bd1e479, a5: 0x439ca1256defeab9, a6: 0x3c4726f114ec8695, a7: 0xc38331484a310507, ra: 0xbe378d076d2e4931, s0: 0xc1ba76d84eda9f0d, s1: 0x3e2665b80270a357, s2: 0xc1ae44a20d8bfa3b, s3: 0xbe2ae5e869d7341b, s4: 0xc198a212327a1677, s5: 0x3e2c3858c0ba1f63, s6: 0xc19f38e4a13bcf7d}
    run: |
      fadd.fd a0, a1, ->t
      fadd.fd a2, a3, ->t
      fadd.fd a4, a5, ->t
      fadd.fd a6, a7, ->t
      fadd.fd ra, s0, ->u
      fadd.fd s1, s2, ->u
      fadd.fd s3, s4, ->u
      fadd.fd s5, s6, ->u
    expect: {t: [0xc38331484a310507, 0x439ca1256defeab9, 0x40461d4af4493451, 0x404882af3b2a0f9c], u: [0xc19f38e4a13bcf7d, 0xc198a212327a1677, 0xc1ae44a20d8bfa3b, 0xc1ba76d84eda9f0d], flags: inexact}
  - name: "FMADD, FP64: drawn 1, and 6 more"
    given: {a2: 0x3fede8fd2826467f, a3: 0xbff29e329ffcca16, a4: 0x4046e3fdd37628cf, a5: 0xbff8d65be59e8fc4, a6: 0xc03f639226f6a05f, a7: 0x403e4b29b0ca87d7, ra: 0x3fe1f5184f64e948, s0: 0xc04c9dfb3535fd8b, s1: 0xbfea942733312e2e, s2: 0x40064bce1b5b4520, s3: 0x3e208138ab299ec3, s4: 0x3e2d2e1de7ea131f, s5: 0x439c1814b83f3a9b, s6: 0x3e2110cf11fdb797, s7: 0x3e39ef1b52769799, s8: 0xc3a6f551af31b659, x0: 0x3f0a4ed6083fd379, x1: 0x3f13308e1b17c9d5, x2: 0x41afe11091a2196b}
    run: |
      fmadd.fd a0, a1, a2, ->t
      fmadd.fd a3, a4, a5, ->t
      fmadd.fd a6, a7, ra, ->t
      fmadd.fd s0, s1, s2, ->t
      fmadd.fd s3, s4, s5, ->u
      fmadd.fd s6, s7, s8, ->u
      fmadd.fd x0, x1, x2, ->u
    expect: {t: [0x40492996b5199873, 0xc08db29601fc3eb2, 0xc04b698444f6986c, 0x4050b79f5a0766da], u: [0x41afe11091a2196b, 0xc3a6f551af31b659, 0x439c1814b83f3a9b], flags: inexact}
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
