id: PTO-AVS-FSU-FNMADD-BOUND-001
summary: "FNMADD: special values"
instruction: FNMADD
origin: avs fill, with the model's results
run: fnmadd.fd a0, a1, a2, ->t
expect: {t: [0x7ff8000000000000], flags: invalid}
cases:
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 0 0 -0"
    given: {a2: 0x8000000000000000}
    expect:
    - {t: [0]}
    - {t: [0x8000000000000000]}
  - name: "FP64: -0 0 snan"
    given: {a0: 0x8000000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: 0 -0 0"
    given: {a1: 0x8000000000000000}
    expect:
    - {t: [0]}
    - {t: [0x8000000000000000]}
  - name: "FP64: -0 tiny snan"
    given: {a0: 0x8000000000000000, a1: 1, a2: 0x7ff0000000000001}
  - name: "FP64: 0 1.5 snan"
    given: {a1: 0x3ff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -0 -inf -0"
    given: {a0: 0x8000000000000000, a1: 0xfff0000000000000, a2: 0x8000000000000000}
  - name: "FP64: 0 -inf tiny"
    given: {a1: 0xfff0000000000000, a2: 1}
  - name: "FP64: -0 inf -1.5"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000000, a2: 0xbff8000000000000}
  - name: "FP64: 0 inf inf"
    given: {a1: 0x7ff0000000000000, a2: 0x7ff0000000000000}
  - name: "FP64: -0 -inf -nan"
    given: {a0: 0x8000000000000000, a1: 0xfff0000000000000, a2: 0xfff8000000000001}
    expect:
    - {t: [0x7ff8000000000000], flags: invalid}
    - {t: [0x7ff8000000000000]}
  - name: "FP64: -0 inf snan"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: 0 -nan snan"
    given: {a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -0 snan -0"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001, a2: 0x8000000000000000}
  - name: "FP64: -0 snan tiny"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001, a2: 1}
  - name: "FP64: 0 snan -1.5"
    given: {a1: 0x7ff0000000000001, a2: 0xbff8000000000000}
  - name: "FP64: 0 snan inf"
    given: {a1: 0x7ff0000000000001, a2: 0x7ff0000000000000}
  - name: "FP64: -0 snan -nan"
    given: {a0: 0x8000000000000000, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: 0 snan snan"
    given: {a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -0 0 0"
    given: {a0: 0x8000000000000000}
    expect:
    - {t: [0]}
    - {t: [0x8000000000000000]}
  - name: "FP64: -0 -0 -0"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000, a2: 0x8000000000000000}
    expect:
    - {t: [0]}
    - {t: [0x8000000000000000]}
  - name: "FP64: tiny 0 -0"
    given: {a0: 1, a2: 0x8000000000000000}
    expect:
    - {t: [0]}
    - {t: [0x8000000000000000]}
  - name: "FP64: tiny 0 snan"
    given: {a0: 1, a2: 0x7ff0000000000001}
  - name: "FP64: tiny -tiny -0"
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x8000000000000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: -tiny -tiny tiny"
    given: {a0: 0x8000000000000001, a1: 0x8000000000000001, a2: 1}
    expect: {t: [0x8000000000000001], flags: underflow inexact}
  - name: "FP64: tiny tiny -1.5"
    given: {a0: 1, a1: 1, a2: 0xbff8000000000000}
    expect: {t: [0x3ff8000000000000], flags: inexact}
  - name: "FP64: -tiny tiny snan"
    given: {a0: 0x8000000000000001, a1: 1, a2: 0x7ff0000000000001}
  - name: "FP64: -tiny 1.5 -0"
    given: {a0: 0x8000000000000001, a1: 0x3ff8000000000000, a2: 0x8000000000000000}
    expect: {t: [2], flags: underflow inexact}
  - name: "FP64: tiny 1.5 tiny"
    given: {a0: 1, a1: 0x3ff8000000000000, a2: 1}
    expect: {t: [0x8000000000000002], flags: underflow inexact}
  - name: "FP64: tiny -1.5 -1.5"
    given: {a0: 1, a1: 0xbff8000000000000, a2: 0xbff8000000000000}
    expect: {t: [0x3ff8000000000000], flags: inexact}
  - name: "FP64: tiny 1.5 snan"
    given: {a0: 1, a1: 0x3ff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -tiny inf snan"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: tiny -nan snan"
    given: {a0: 1, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -tiny snan -0"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001, a2: 0x8000000000000000}
  - name: "FP64: -tiny snan tiny"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001, a2: 1}
  - name: "FP64: tiny snan -1.5"
    given: {a0: 1, a1: 0x7ff0000000000001, a2: 0xbff8000000000000}
  - name: "FP64: tiny snan inf"
    given: {a0: 1, a1: 0x7ff0000000000001, a2: 0x7ff0000000000000}
  - name: "FP64: -tiny snan -nan"
    given: {a0: 0x8000000000000001, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: tiny snan snan"
    given: {a0: 1, a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: 1.5 0 snan"
    given: {a0: 0x3ff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -1.5 -tiny -0"
    given: {a0: 0xbff8000000000000, a1: 0x8000000000000001, a2: 0x8000000000000000}
    expect: {t: [0x8000000000000002], flags: underflow inexact}
  - name: "FP64: 1.5 -tiny tiny"
    given: {a0: 0x3ff8000000000000, a1: 0x8000000000000001, a2: 1}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: -1.5 tiny -1.5"
    given: {a0: 0xbff8000000000000, a1: 1, a2: 0xbff8000000000000}
    expect: {t: [0x3ff8000000000000], flags: inexact}
  - name: "FP64: -1.5 tiny snan"
    given: {a0: 0xbff8000000000000, a1: 1, a2: 0x7ff0000000000001}
  - name: "FP64: -1.5 1.5 tiny"
    given: {a0: 0xbff8000000000000, a1: 0x3ff8000000000000, a2: 1}
    expect: {t: [0x4002000000000000], flags: inexact}
  - name: "FP64: 1.5 1.5 snan"
    given: {a0: 0x3ff8000000000000, a1: 0x3ff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -1.5 inf inf"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000000, a2: 0x7ff0000000000000}
  - name: "FP64: -1.5 inf snan"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: 1.5 -nan snan"
    given: {a0: 0x3ff8000000000000, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -1.5 snan -0"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001, a2: 0x8000000000000000}
  - name: "FP64: -1.5 snan tiny"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001, a2: 1}
  - name: "FP64: 1.5 snan -1.5"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001, a2: 0xbff8000000000000}
  - name: "FP64: 1.5 snan inf"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001, a2: 0x7ff0000000000000}
  - name: "FP64: -1.5 snan -nan"
    given: {a0: 0xbff8000000000000, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: 1.5 snan snan"
    given: {a0: 0x3ff8000000000000, a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: inf 0 -0"
    given: {a0: 0x7ff0000000000000, a2: 0x8000000000000000}
  - name: "FP64: -inf 0 tiny"
    given: {a0: 0xfff0000000000000, a2: 1}
  - name: "FP64: -inf -0 -1.5"
    given: {a0: 0xfff0000000000000, a1: 0x8000000000000000, a2: 0xbff8000000000000}
  - name: "FP64: inf -0 inf"
    given: {a0: 0x7ff0000000000000, a1: 0x8000000000000000, a2: 0x7ff0000000000000}
  - name: "FP64: inf -0 -nan"
    given: {a0: 0x7ff0000000000000, a1: 0x8000000000000000, a2: 0xfff8000000000001}
    expect:
    - {t: [0x7ff8000000000000], flags: invalid}
    - {t: [0x7ff8000000000000]}
  - name: "FP64: inf 0 snan"
    given: {a0: 0x7ff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -inf tiny inf"
    given: {a0: 0xfff0000000000000, a1: 1, a2: 0x7ff0000000000000}
  - name: "FP64: -inf tiny snan"
    given: {a0: 0xfff0000000000000, a1: 1, a2: 0x7ff0000000000001}
  - name: "FP64: inf 1.5 snan"
    given: {a0: 0x7ff0000000000000, a1: 0x3ff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: inf inf -inf"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000000, a2: 0xfff0000000000000}
  - name: "FP64: inf -inf snan"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: inf -inf inf"
    given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0x7ff0000000000000}
  - name: "FP64: -inf -nan snan"
    given: {a0: 0xfff0000000000000, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: inf snan 0"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001}
  - name: "FP64: -inf snan -tiny"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000001, a2: 0x8000000000000001}
  - name: "FP64: -inf snan 1.5"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: inf snan -inf"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001, a2: 0xfff0000000000000}
  - name: "FP64: inf snan -nan"
    given: {a0: 0x7ff0000000000000, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: -inf snan snan"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -inf inf inf"
    given: {a0: 0xfff0000000000000, a1: 0x7ff0000000000000, a2: 0x7ff0000000000000}
  - name: "FP64: -inf -inf -inf"
    given: {a0: 0xfff0000000000000, a1: 0xfff0000000000000, a2: 0xfff0000000000000}
  - name: "FP64: -nan -0 snan"
    given: {a0: 0xfff8000000000001, a1: 0x8000000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -nan -tiny snan"
    given: {a0: 0xfff8000000000001, a1: 0x8000000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -nan -1.5 snan"
    given: {a0: 0xfff8000000000001, a1: 0xbff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -nan -inf snan"
    given: {a0: 0xfff8000000000001, a1: 0xfff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: -nan -nan snan"
    given: {a0: 0xfff8000000000001, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: -nan snan 0"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: -nan snan -tiny"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0x8000000000000001}
  - name: "FP64: -nan snan 1.5"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: -nan snan -inf"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0xfff0000000000000}
  - name: "FP64: -nan snan -nan"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: -nan snan snan"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: snan -0 0"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000}
  - name: "FP64: snan 0 -tiny"
    given: {a0: 0x7ff0000000000001, a2: 0x8000000000000001}
  - name: "FP64: snan 0 1.5"
    given: {a0: 0x7ff0000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: snan -0 -inf"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000, a2: 0xfff0000000000000}
  - name: "FP64: snan 0 -nan"
    given: {a0: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: snan -0 snan"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: snan tiny 0"
    given: {a0: 0x7ff0000000000001, a1: 1}
  - name: "FP64: snan -tiny -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000001, a2: 0x8000000000000001}
  - name: "FP64: snan -tiny 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: snan tiny -inf"
    given: {a0: 0x7ff0000000000001, a1: 1, a2: 0xfff0000000000000}
  - name: "FP64: snan tiny -nan"
    given: {a0: 0x7ff0000000000001, a1: 1, a2: 0xfff8000000000001}
  - name: "FP64: snan -tiny snan"
    given: {a0: 0x7ff0000000000001, a1: 0x8000000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: snan -1.5 0"
    given: {a0: 0x7ff0000000000001, a1: 0xbff8000000000000}
  - name: "FP64: snan 1.5 -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0x3ff8000000000000, a2: 0x8000000000000001}
  - name: "FP64: snan 1.5 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0x3ff8000000000000, a2: 0x3ff8000000000000}
  - name: "FP64: snan -1.5 -inf"
    given: {a0: 0x7ff0000000000001, a1: 0xbff8000000000000, a2: 0xfff0000000000000}
  - name: "FP64: snan 1.5 -nan"
    given: {a0: 0x7ff0000000000001, a1: 0x3ff8000000000000, a2: 0xfff8000000000001}
  - name: "FP64: snan -1.5 snan"
    given: {a0: 0x7ff0000000000001, a1: 0xbff8000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: snan inf 0"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000000}
  - name: "FP64: snan -inf -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0xfff0000000000000, a2: 0x8000000000000001}
  - name: "FP64: snan -inf 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0xfff0000000000000, a2: 0x3ff8000000000000}
  - name: "FP64: snan inf -inf"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000000, a2: 0xfff0000000000000}
  - name: "FP64: snan inf -nan"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000000, a2: 0xfff8000000000001}
  - name: "FP64: snan -inf snan"
    given: {a0: 0x7ff0000000000001, a1: 0xfff0000000000000, a2: 0x7ff0000000000001}
  - name: "FP64: snan -nan 0"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001}
  - name: "FP64: snan -nan -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001, a2: 0x8000000000000001}
  - name: "FP64: snan -nan 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: snan -nan -inf"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001, a2: 0xfff0000000000000}
  - name: "FP64: snan -nan -nan"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001, a2: 0xfff8000000000001}
  - name: "FP64: snan -nan snan"
    given: {a0: 0x7ff0000000000001, a1: 0xfff8000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: snan snan 0"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001}
  - name: "FP64: snan snan -tiny"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001, a2: 0x8000000000000001}
  - name: "FP64: snan snan 1.5"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001, a2: 0x3ff8000000000000}
  - name: "FP64: snan snan -inf"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001, a2: 0xfff0000000000000}
  - name: "FP64: snan snan -nan"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001, a2: 0xfff8000000000001}
  - name: "FP64: snan snan snan"
    given: {a0: 0x7ff0000000000001, a1: 0x7ff0000000000001, a2: 0x7ff0000000000001}
  - name: "FP64: max 2 0"
    given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: 1 1 -snan"
    given: {a0: 0x3ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP64, several at once)
  tags: [numeric-profile]
  given: {s3: 0x8000000000000000, s4: 0xfff8000000000001, s7: 0xfff8000000000001}
  run: |
    fnmadd.fd a0, a1, a2, ->t
    fnmadd.fd a3, a4, a5, ->t
    fnmadd.fd a6, a7, ra, ->t
    fnmadd.fd s0, s1, s2, ->t
    fnmadd.fd s3, s4, s5, ->u
    fnmadd.fd s6, s7, s8, ->u
    fnmadd.fd x0, x1, x2, ->u
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000]}
  cases:
  - name: "FP64: 0 0 0, and 6 more"
    given: {a3: 0x8000000000000000, a4: 0x8000000000000000, a5: 1, ra: 0xbff8000000000000, s0: 0x8000000000000000, s2: 0x7ff0000000000000, s4: 0x8000000000000000, s5: 0xfff8000000000001, s7: 0x8000000000000000, s8: 0x8000000000000000, x1: 0x8000000000000001, x2: 0x8000000000000000}
    expect: {t: [0xfff0000000000000, 0x3ff8000000000000, 0x8000000000000001, 0x8000000000000000], u: [0, 0, 0x7ff8000000000000]}
  - name: "FP64: -0 -tiny tiny, and 6 more"
    given: {a0: 0x8000000000000000, a1: 0x8000000000000001, a2: 1, a4: 1, a5: 0xbff8000000000000, a6: 0x8000000000000000, a7: 1, ra: 0x7ff0000000000000, s0: 0x8000000000000000, s1: 0x8000000000000001, s2: 0xfff8000000000001, s4: 0x3ff8000000000000, s5: 0x8000000000000000, s7: 0x3ff8000000000000, s8: 1, x1: 0xbff8000000000000, x2: 0xbff8000000000000}
    expect: {t: [0x7ff8000000000000, 0xfff0000000000000, 0x3ff8000000000000, 0x8000000000000001], u: [0x3ff8000000000000, 0x8000000000000001, 0]}
  - name: "FP64: -0 -1.5 inf, and 6 more"
    given: {a0: 0x8000000000000000, a1: 0xbff8000000000000, a2: 0x7ff0000000000000, a4: 0xbff8000000000000, a5: 0xfff8000000000001, a7: 0xfff8000000000001, ra: 0x8000000000000000, s1: 0xfff8000000000001, s2: 1, s5: 0xbff8000000000000, s6: 0x8000000000000000, s8: 0x7ff0000000000000, x0: 0x8000000000000000, x1: 0xfff8000000000001, x2: 0xfff8000000000001}
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0xfff0000000000000], u: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000]}
  - name: "FP64: -0 0 -0, and 6 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a3: 0x8000000000000000, a4: 0x8000000000000000, a6: 0x8000000000000001, ra: 1, s0: 0x8000000000000001, s1: 0x8000000000000000, s2: 0xbff8000000000000, s3: 1, s4: 0x8000000000000000, s5: 0x7ff0000000000000, s6: 1, s7: 0x8000000000000000, s8: 0xfff8000000000001, x0: 0x8000000000000001, x1: 1, x2: 0x7ff0000000000000}
    expect: {t: [0x3ff8000000000000, 0x8000000000000001, 0x8000000000000000, 0], u: [0xfff0000000000000, 0x7ff8000000000000, 0xfff0000000000000]}
  - name: "FP64: -tiny -tiny -nan, and 6 more"
    given: {a0: 0x8000000000000001, a1: 0x8000000000000001, a2: 0xfff8000000000001, a3: 0x8000000000000001, a4: 0xbff8000000000000, a5: 0x7ff0000000000000, a6: 1, a7: 0xbff8000000000000, ra: 0xfff8000000000001, s0: 0x8000000000000001, s1: 0xfff0000000000000, s2: 0x8000000000000000, s3: 1, s4: 0xfff0000000000000, s5: 1, s6: 0x8000000000000001, s7: 0x7ff0000000000000, s8: 0xbff8000000000000, x0: 1, x1: 0x7ff0000000000000, x2: 0x7ff0000000000000}
    expect: {t: [0xfff0000000000000, 0x7ff8000000000000, 0xfff0000000000000, 0x7ff8000000000000], u: [0xfff0000000000000, 0x7ff0000000000000, 0x7ff0000000000000]}
  - name: "FP64: -tiny -inf -nan, and 6 more"
    given: {a0: 0x8000000000000001, a1: 0xfff0000000000000, a2: 0xfff8000000000001, a3: 1, a4: 0xfff8000000000001, a5: 0x8000000000000000, a6: 1, a7: 0xfff8000000000001, ra: 1, s0: 0x8000000000000001, s1: 0xfff8000000000001, s2: 0xbff8000000000000, s3: 0x8000000000000001, s5: 0x7ff0000000000000, s6: 0x8000000000000001, s8: 0xfff8000000000001, x0: 0xbff8000000000000, x2: 0x8000000000000000}
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0, 0x7ff8000000000000, 0x7ff8000000000000]}
  - name: "FP64: 1.5 0 tiny, and 6 more"
    given: {a0: 0x3ff8000000000000, a2: 1, a3: 0x3ff8000000000000, a4: 0x8000000000000000, a5: 0xbff8000000000000, a6: 0xbff8000000000000, a7: 0x8000000000000000, ra: 0x7ff0000000000000, s0: 0x3ff8000000000000, s1: 0x8000000000000000, s2: 0xfff8000000000001, s3: 0x3ff8000000000000, s4: 1, s5: 0x7ff0000000000000, s6: 0xbff8000000000000, s7: 0x8000000000000001, s8: 0xfff8000000000001, x0: 0x3ff8000000000000, x1: 0x3ff8000000000000, x2: 0x8000000000000000}
    expect: {t: [0x7ff8000000000000, 0xfff0000000000000, 0x3ff8000000000000, 0x8000000000000001], u: [0xc002000000000000, 0x7ff8000000000000, 0xfff0000000000000]}
  - name: "FP64: -1.5 -1.5 -1.5, and 6 more"
    given: {a0: 0xbff8000000000000, a1: 0xbff8000000000000, a2: 0xbff8000000000000, a3: 0x3ff8000000000000, a4: 0xbff8000000000000, a5: 0x7ff0000000000000, a6: 0x3ff8000000000000, a7: 0xbff8000000000000, ra: 0xfff8000000000001, s0: 0x3ff8000000000000, s1: 0xfff0000000000000, s2: 0x8000000000000000, s3: 0xbff8000000000000, s4: 0xfff0000000000000, s5: 1, s6: 0x3ff8000000000000, s7: 0x7ff0000000000000, s8: 0xbff8000000000000, x0: 0xbff8000000000000, x1: 0xfff0000000000000, x2: 0xfff8000000000001}
    expect: {t: [0x7ff0000000000000, 0x7ff8000000000000, 0xfff0000000000000, 0xbfe8000000000000], u: [0x7ff8000000000000, 0xfff0000000000000, 0xfff0000000000000]}
  - name: "FP64: 1.5 -nan -0, and 6 more"
    given: {a0: 0x3ff8000000000000, a1: 0xfff8000000000001, a2: 0x8000000000000000, a3: 0x3ff8000000000000, a4: 0xfff8000000000001, a5: 1, a6: 0xbff8000000000000, a7: 0xfff8000000000001, ra: 0xbff8000000000000, s0: 0xbff8000000000000, s1: 0xfff8000000000001, s2: 0x7ff0000000000000, s3: 0xbff8000000000000, s5: 0xfff8000000000001, s6: 0x7ff0000000000000, s7: 0x8000000000000001, s8: 0x8000000000000000, x0: 0xfff0000000000000, x1: 0x8000000000000001, x2: 1}
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0xfff0000000000000, 0x7ff0000000000000, 0x7ff8000000000000]}
  - name: "FP64: inf tiny -1.5, and 6 more"
    given: {a0: 0x7ff0000000000000, a1: 1, a2: 0xbff8000000000000, a3: 0xfff0000000000000, a4: 0x8000000000000001, a5: 0xfff8000000000001, a6: 0xfff0000000000000, a7: 0x3ff8000000000000, ra: 0x8000000000000000, s0: 0x7ff0000000000000, s1: 0x3ff8000000000000, s2: 1, s3: 0x7ff0000000000000, s4: 0xbff8000000000000, s5: 0xbff8000000000000, s6: 0xfff0000000000000, s7: 0xbff8000000000000, s8: 0x7ff0000000000000, x0: 0x7ff0000000000000, x1: 0xbff8000000000000, x2: 0xfff8000000000001}
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x7ff8000000000000, 0xfff0000000000000], u: [0x7ff8000000000000, 0xfff0000000000000, 0x7ff0000000000000]}
  - name: "FP64: -inf -inf -0, and 6 more"
    given: {a0: 0xfff0000000000000, a1: 0xfff0000000000000, a2: 0x8000000000000000, a3: 0x7ff0000000000000, a4: 0xfff0000000000000, a5: 1, a6: 0xfff0000000000000, a7: 0x7ff0000000000000, ra: 0xbff8000000000000, s0: 0x7ff0000000000000, s1: 0x7ff0000000000000, s2: 0x7ff0000000000000, s3: 0xfff0000000000000, s4: 0x7ff0000000000000, s5: 0xfff8000000000001, s6: 0x7ff0000000000000, s7: 0xfff0000000000000, s8: 0xfff0000000000000, x0: 0xfff0000000000000, x1: 0xfff8000000000001}
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x7ff0000000000000, 0xfff0000000000000], u: [0x7ff8000000000000, 0x7ff0000000000000, 0x7ff8000000000000]}
  - name: "FP64: inf -nan -tiny, and 6 more"
    given: {a0: 0x7ff0000000000000, a1: 0xfff8000000000001, a2: 0x8000000000000001, a3: 0x7ff0000000000000, a4: 0xfff8000000000001, a5: 0x3ff8000000000000, a6: 0xfff0000000000000, a7: 0xfff8000000000001, ra: 0xfff0000000000000, s0: 0x7ff0000000000000, s1: 0xfff8000000000001, s2: 0xfff8000000000001, s3: 0xfff0000000000000, s4: 0x7ff0000000000000, s5: 0xfff0000000000000, s6: 0xfff0000000000000, s7: 0xfff0000000000000, s8: 0x7ff0000000000000, x0: 0xfff8000000000001, x1: 0x8000000000000000}
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0x7ff8000000000000, 0xfff0000000000000, 0x7ff0000000000000]}
  - name: "FP64: -nan 0 -tiny, and 6 more"
    given: {a0: 0xfff8000000000001, a2: 0x8000000000000001, a3: 0xfff8000000000001, a5: 0x3ff8000000000000, a6: 0xfff8000000000001, a7: 0x8000000000000000, ra: 0xfff0000000000000, s0: 0xfff8000000000001, s2: 0xfff8000000000001, s3: 0xfff8000000000001, s4: 1, s6: 0xfff8000000000001, s7: 0x8000000000000001, s8: 0x8000000000000001, x0: 0xfff8000000000001, x1: 0x8000000000000001, x2: 0x3ff8000000000000}
  - name: "FP64: -nan tiny -inf, and 6 more"
    given: {a0: 0xfff8000000000001, a1: 1, a2: 0xfff0000000000000, a3: 0xfff8000000000001, a4: 1, a5: 0xfff8000000000001, a6: 0xfff8000000000001, a7: 0xbff8000000000000, s0: 0xfff8000000000001, s1: 0x3ff8000000000000, s2: 0x8000000000000001, s3: 0xfff8000000000001, s4: 0x3ff8000000000000, s5: 0x3ff8000000000000, s6: 0xfff8000000000001, s7: 0xbff8000000000000, s8: 0xfff0000000000000, x0: 0xfff8000000000001, x1: 0x3ff8000000000000, x2: 0xfff8000000000001}
  - name: "FP64: -nan inf 0, and 6 more"
    given: {a0: 0xfff8000000000001, a1: 0x7ff0000000000000, a3: 0xfff8000000000001, a4: 0xfff0000000000000, a5: 0x8000000000000001, a6: 0xfff8000000000001, a7: 0xfff0000000000000, ra: 0x3ff8000000000000, s0: 0xfff8000000000001, s1: 0x7ff0000000000000, s2: 0xfff0000000000000, s3: 0xfff8000000000001, s4: 0x7ff0000000000000, s5: 0xfff8000000000001, s6: 0xfff8000000000001, x0: 0xfff8000000000001, x1: 0xfff8000000000001, x2: 0x8000000000000001}
  - name: "FP64: -nan -nan 1.5, and 5 more"
    given: {a0: 0xfff8000000000001, a1: 0xfff8000000000001, a2: 0x3ff8000000000000, a3: 0xfff8000000000001, a4: 0xfff8000000000001, a5: 0xfff0000000000000, a6: 0xfff8000000000001, a7: 0xfff8000000000001, ra: 0xfff8000000000001, s0: 0x3ff0000000000000, s1: 0x3fffffffffffffff, s3: 0x7ff8000000000001, s4: 0x3ff0000000000000, s5: 0x3ff0000000000000, s6: 0x3ff0000000000000, s7: 0x3ff0000000000000, s8: 0x7ff8000000000001}
    run: fnmadd.fd a0, a1, a2, ->t; fnmadd.fd a3, a4, a5, ->t; fnmadd.fd a6, a7, ra, ->t; fnmadd.fd s0, s1, s2, ->t; fnmadd.fd s3, s4, s5, ->u; fnmadd.fd s6, s7, s8, ->u
    expect: {t: [0xbfffffffffffffff, 0x7ff8000000000000, 0x7ff8000000000000, 0x7ff8000000000000], u: [0x7ff8000000000000, 0x7ff8000000000000]}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32)
  tags: [numeric-profile]
  run: fnmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
  cases:
  - name: "FP32: 0 0 -0"
    given: {a2: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32: -0 0 snan"
    given: {a0: 0x80000000, a2: 0x7f800001}
  - name: "FP32: 0 -0 0"
    given: {a1: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32: -0 tiny snan"
    given: {a0: 0x80000000, a1: 1, a2: 0x7f800001}
  - name: "FP32: 0 1.5 snan"
    given: {a1: 0x3fc00000, a2: 0x7f800001}
  - name: "FP32: -0 -inf -0"
    given: {a0: 0x80000000, a1: 0xff800000, a2: 0x80000000}
  - name: "FP32: 0 -inf tiny"
    given: {a1: 0xff800000, a2: 1}
  - name: "FP32: -0 inf -1.5"
    given: {a0: 0x80000000, a1: 0x7f800000, a2: 0xbfc00000}
  - name: "FP32: 0 inf inf"
    given: {a1: 0x7f800000, a2: 0x7f800000}
  - name: "FP32: -0 -inf -nan"
    given: {a0: 0x80000000, a1: 0xff800000, a2: 0xffc00001}
    expect:
    - {t: [0x7fc00000], flags: invalid}
    - {t: [0x7fc00000]}
  - name: "FP32: -0 inf snan"
    given: {a0: 0x80000000, a1: 0x7f800000, a2: 0x7f800001}
  - name: "FP32: 0 -nan snan"
    given: {a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: -0 snan -0"
    given: {a0: 0x80000000, a1: 0x7f800001, a2: 0x80000000}
  - name: "FP32: -0 snan tiny"
    given: {a0: 0x80000000, a1: 0x7f800001, a2: 1}
  - name: "FP32: 0 snan -1.5"
    given: {a1: 0x7f800001, a2: 0xbfc00000}
  - name: "FP32: 0 snan inf"
    given: {a1: 0x7f800001, a2: 0x7f800000}
  - name: "FP32: -0 snan -nan"
    given: {a0: 0x80000000, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: 0 snan snan"
    given: {a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: -0 0 0"
    given: {a0: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32: -0 -0 -0"
    given: {a0: 0x80000000, a1: 0x80000000, a2: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32: tiny 0 -0"
    given: {a0: 1, a2: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32: tiny 0 snan"
    given: {a0: 1, a2: 0x7f800001}
  - name: "FP32: tiny -tiny -0"
    given: {a0: 1, a1: 0x80000001, a2: 0x80000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: -tiny -tiny tiny"
    given: {a0: 0x80000001, a1: 0x80000001, a2: 1}
    expect: {t: [0x80000001], flags: underflow inexact}
  - name: "FP32: tiny tiny -1.5"
    given: {a0: 1, a1: 1, a2: 0xbfc00000}
    expect: {t: [0x3fc00000], flags: inexact}
  - name: "FP32: -tiny tiny snan"
    given: {a0: 0x80000001, a1: 1, a2: 0x7f800001}
  - name: "FP32: -tiny 1.5 -0"
    given: {a0: 0x80000001, a1: 0x3fc00000, a2: 0x80000000}
    expect: {t: [2], flags: underflow inexact}
  - name: "FP32: tiny 1.5 tiny"
    given: {a0: 1, a1: 0x3fc00000, a2: 1}
    expect: {t: [0x80000002], flags: underflow inexact}
  - name: "FP32: tiny -1.5 -1.5"
    given: {a0: 1, a1: 0xbfc00000, a2: 0xbfc00000}
    expect: {t: [0x3fc00000], flags: inexact}
  - name: "FP32: tiny 1.5 snan"
    given: {a0: 1, a1: 0x3fc00000, a2: 0x7f800001}
  - name: "FP32: -tiny inf snan"
    given: {a0: 0x80000001, a1: 0x7f800000, a2: 0x7f800001}
  - name: "FP32: tiny -nan snan"
    given: {a0: 1, a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: -tiny snan -0"
    given: {a0: 0x80000001, a1: 0x7f800001, a2: 0x80000000}
  - name: "FP32: -tiny snan tiny"
    given: {a0: 0x80000001, a1: 0x7f800001, a2: 1}
  - name: "FP32: tiny snan -1.5"
    given: {a0: 1, a1: 0x7f800001, a2: 0xbfc00000}
  - name: "FP32: tiny snan inf"
    given: {a0: 1, a1: 0x7f800001, a2: 0x7f800000}
  - name: "FP32: -tiny snan -nan"
    given: {a0: 0x80000001, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: tiny snan snan"
    given: {a0: 1, a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: 1.5 0 snan"
    given: {a0: 0x3fc00000, a2: 0x7f800001}
  - name: "FP32: -1.5 -tiny -0"
    given: {a0: 0xbfc00000, a1: 0x80000001, a2: 0x80000000}
    expect: {t: [0x80000002], flags: underflow inexact}
  - name: "FP32: 1.5 -tiny tiny"
    given: {a0: 0x3fc00000, a1: 0x80000001, a2: 1}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: -1.5 tiny -1.5"
    given: {a0: 0xbfc00000, a1: 1, a2: 0xbfc00000}
    expect: {t: [0x3fc00000], flags: inexact}
  - name: "FP32: -1.5 tiny snan"
    given: {a0: 0xbfc00000, a1: 1, a2: 0x7f800001}
  - name: "FP32: -1.5 1.5 tiny"
    given: {a0: 0xbfc00000, a1: 0x3fc00000, a2: 1}
    expect: {t: [0x40100000], flags: inexact}
  - name: "FP32: 1.5 1.5 snan"
    given: {a0: 0x3fc00000, a1: 0x3fc00000, a2: 0x7f800001}
  - name: "FP32: -1.5 inf inf"
    given: {a0: 0xbfc00000, a1: 0x7f800000, a2: 0x7f800000}
  - name: "FP32: -1.5 inf snan"
    given: {a0: 0xbfc00000, a1: 0x7f800000, a2: 0x7f800001}
  - name: "FP32: 1.5 -nan snan"
    given: {a0: 0x3fc00000, a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: -1.5 snan -0"
    given: {a0: 0xbfc00000, a1: 0x7f800001, a2: 0x80000000}
  - name: "FP32: -1.5 snan tiny"
    given: {a0: 0xbfc00000, a1: 0x7f800001, a2: 1}
  - name: "FP32: 1.5 snan -1.5"
    given: {a0: 0x3fc00000, a1: 0x7f800001, a2: 0xbfc00000}
  - name: "FP32: 1.5 snan inf"
    given: {a0: 0x3fc00000, a1: 0x7f800001, a2: 0x7f800000}
  - name: "FP32: -1.5 snan -nan"
    given: {a0: 0xbfc00000, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: 1.5 snan snan"
    given: {a0: 0x3fc00000, a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: inf 0 -0"
    given: {a0: 0x7f800000, a2: 0x80000000}
  - name: "FP32: -inf 0 tiny"
    given: {a0: 0xff800000, a2: 1}
  - name: "FP32: -inf -0 -1.5"
    given: {a0: 0xff800000, a1: 0x80000000, a2: 0xbfc00000}
  - name: "FP32: inf -0 inf"
    given: {a0: 0x7f800000, a1: 0x80000000, a2: 0x7f800000}
  - name: "FP32: inf -0 -nan"
    given: {a0: 0x7f800000, a1: 0x80000000, a2: 0xffc00001}
    expect:
    - {t: [0x7fc00000], flags: invalid}
    - {t: [0x7fc00000]}
  - name: "FP32: inf 0 snan"
    given: {a0: 0x7f800000, a2: 0x7f800001}
  - name: "FP32: -inf tiny inf"
    given: {a0: 0xff800000, a1: 1, a2: 0x7f800000}
  - name: "FP32: -inf tiny snan"
    given: {a0: 0xff800000, a1: 1, a2: 0x7f800001}
  - name: "FP32: inf 1.5 snan"
    given: {a0: 0x7f800000, a1: 0x3fc00000, a2: 0x7f800001}
  - name: "FP32: inf inf -inf"
    given: {a0: 0x7f800000, a1: 0x7f800000, a2: 0xff800000}
  - name: "FP32: inf -inf snan"
    given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x7f800001}
  - name: "FP32: inf -inf inf"
    given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x7f800000}
  - name: "FP32: -inf -nan snan"
    given: {a0: 0xff800000, a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: inf snan 0"
    given: {a0: 0x7f800000, a1: 0x7f800001}
  - name: "FP32: -inf snan -tiny"
    given: {a0: 0xff800000, a1: 0x7f800001, a2: 0x80000001}
  - name: "FP32: -inf snan 1.5"
    given: {a0: 0xff800000, a1: 0x7f800001, a2: 0x3fc00000}
  - name: "FP32: inf snan -inf"
    given: {a0: 0x7f800000, a1: 0x7f800001, a2: 0xff800000}
  - name: "FP32: inf snan -nan"
    given: {a0: 0x7f800000, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: -inf snan snan"
    given: {a0: 0xff800000, a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: -inf inf inf"
    given: {a0: 0xff800000, a1: 0x7f800000, a2: 0x7f800000}
  - name: "FP32: -inf -inf -inf"
    given: {a0: 0xff800000, a1: 0xff800000, a2: 0xff800000}
  - name: "FP32: -nan -0 snan"
    given: {a0: 0xffc00001, a1: 0x80000000, a2: 0x7f800001}
  - name: "FP32: -nan -tiny snan"
    given: {a0: 0xffc00001, a1: 0x80000001, a2: 0x7f800001}
  - name: "FP32: -nan -1.5 snan"
    given: {a0: 0xffc00001, a1: 0xbfc00000, a2: 0x7f800001}
  - name: "FP32: -nan -inf snan"
    given: {a0: 0xffc00001, a1: 0xff800000, a2: 0x7f800001}
  - name: "FP32: -nan -nan snan"
    given: {a0: 0xffc00001, a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: -nan snan 0"
    given: {a0: 0xffc00001, a1: 0x7f800001}
  - name: "FP32: -nan snan -tiny"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0x80000001}
  - name: "FP32: -nan snan 1.5"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0x3fc00000}
  - name: "FP32: -nan snan -inf"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0xff800000}
  - name: "FP32: -nan snan -nan"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: -nan snan snan"
    given: {a0: 0xffc00001, a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: snan -0 0"
    given: {a0: 0x7f800001, a1: 0x80000000}
  - name: "FP32: snan 0 -tiny"
    given: {a0: 0x7f800001, a2: 0x80000001}
  - name: "FP32: snan 0 1.5"
    given: {a0: 0x7f800001, a2: 0x3fc00000}
  - name: "FP32: snan -0 -inf"
    given: {a0: 0x7f800001, a1: 0x80000000, a2: 0xff800000}
  - name: "FP32: snan 0 -nan"
    given: {a0: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: snan -0 snan"
    given: {a0: 0x7f800001, a1: 0x80000000, a2: 0x7f800001}
  - name: "FP32: snan tiny 0"
    given: {a0: 0x7f800001, a1: 1}
  - name: "FP32: snan -tiny -tiny"
    given: {a0: 0x7f800001, a1: 0x80000001, a2: 0x80000001}
  - name: "FP32: snan -tiny 1.5"
    given: {a0: 0x7f800001, a1: 0x80000001, a2: 0x3fc00000}
  - name: "FP32: snan tiny -inf"
    given: {a0: 0x7f800001, a1: 1, a2: 0xff800000}
  - name: "FP32: snan tiny -nan"
    given: {a0: 0x7f800001, a1: 1, a2: 0xffc00001}
  - name: "FP32: snan -tiny snan"
    given: {a0: 0x7f800001, a1: 0x80000001, a2: 0x7f800001}
  - name: "FP32: snan -1.5 0"
    given: {a0: 0x7f800001, a1: 0xbfc00000}
  - name: "FP32: snan 1.5 -tiny"
    given: {a0: 0x7f800001, a1: 0x3fc00000, a2: 0x80000001}
  - name: "FP32: snan 1.5 1.5"
    given: {a0: 0x7f800001, a1: 0x3fc00000, a2: 0x3fc00000}
  - name: "FP32: snan -1.5 -inf"
    given: {a0: 0x7f800001, a1: 0xbfc00000, a2: 0xff800000}
  - name: "FP32: snan 1.5 -nan"
    given: {a0: 0x7f800001, a1: 0x3fc00000, a2: 0xffc00001}
  - name: "FP32: snan -1.5 snan"
    given: {a0: 0x7f800001, a1: 0xbfc00000, a2: 0x7f800001}
  - name: "FP32: snan inf 0"
    given: {a0: 0x7f800001, a1: 0x7f800000}
  - name: "FP32: snan -inf -tiny"
    given: {a0: 0x7f800001, a1: 0xff800000, a2: 0x80000001}
  - name: "FP32: snan -inf 1.5"
    given: {a0: 0x7f800001, a1: 0xff800000, a2: 0x3fc00000}
  - name: "FP32: snan inf -inf"
    given: {a0: 0x7f800001, a1: 0x7f800000, a2: 0xff800000}
  - name: "FP32: snan inf -nan"
    given: {a0: 0x7f800001, a1: 0x7f800000, a2: 0xffc00001}
  - name: "FP32: snan -inf snan"
    given: {a0: 0x7f800001, a1: 0xff800000, a2: 0x7f800001}
  - name: "FP32: snan -nan 0"
    given: {a0: 0x7f800001, a1: 0xffc00001}
  - name: "FP32: snan -nan -tiny"
    given: {a0: 0x7f800001, a1: 0xffc00001, a2: 0x80000001}
  - name: "FP32: snan -nan 1.5"
    given: {a0: 0x7f800001, a1: 0xffc00001, a2: 0x3fc00000}
  - name: "FP32: snan -nan -inf"
    given: {a0: 0x7f800001, a1: 0xffc00001, a2: 0xff800000}
  - name: "FP32: snan -nan -nan"
    given: {a0: 0x7f800001, a1: 0xffc00001, a2: 0xffc00001}
  - name: "FP32: snan -nan snan"
    given: {a0: 0x7f800001, a1: 0xffc00001, a2: 0x7f800001}
  - name: "FP32: snan snan 0"
    given: {a0: 0x7f800001, a1: 0x7f800001}
  - name: "FP32: snan snan -tiny"
    given: {a0: 0x7f800001, a1: 0x7f800001, a2: 0x80000001}
  - name: "FP32: snan snan 1.5"
    given: {a0: 0x7f800001, a1: 0x7f800001, a2: 0x3fc00000}
  - name: "FP32: snan snan -inf"
    given: {a0: 0x7f800001, a1: 0x7f800001, a2: 0xff800000}
  - name: "FP32: snan snan -nan"
    given: {a0: 0x7f800001, a1: 0x7f800001, a2: 0xffc00001}
  - name: "FP32: snan snan snan"
    given: {a0: 0x7f800001, a1: 0x7f800001, a2: 0x7f800001}
  - name: "FP32: max 2 0"
    given: {a0: 0x7f7fffff, a1: 0x40000000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: 1 1 -snan"
    given: {a0: 0x3f800000, a1: 0x3f800000, a2: 0xff800001}
- rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags (FP32, several at once)
  tags: [numeric-profile]
  given: {s3: 0x80000000, s4: 0xffc00001, s7: 0xffc00001}
  run: |
    fnmadd.fs a0, a1, a2, ->t
    fnmadd.fs a3, a4, a5, ->t
    fnmadd.fs a6, a7, ra, ->t
    fnmadd.fs s0, s1, s2, ->t
    fnmadd.fs s3, s4, s5, ->u
    fnmadd.fs s6, s7, s8, ->u
    fnmadd.fs x0, x1, x2, ->u
  expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0x7fc00000, 0x7fc00000, 0x7fc00000]}
  cases:
  - name: "FP32: 0 0 0, and 6 more"
    given: {a3: 0x80000000, a4: 0x80000000, a5: 1, ra: 0xbfc00000, s0: 0x80000000, s2: 0x7f800000, s4: 0x80000000, s5: 0xffc00001, s7: 0x80000000, s8: 0x80000000, x1: 0x80000001, x2: 0x80000000}
    expect: {t: [0xff800000, 0x3fc00000, 0x80000001, 0x80000000], u: [0, 0, 0x7fc00000]}
  - name: "FP32: -0 -tiny tiny, and 6 more"
    given: {a0: 0x80000000, a1: 0x80000001, a2: 1, a4: 1, a5: 0xbfc00000, a6: 0x80000000, a7: 1, ra: 0x7f800000, s0: 0x80000000, s1: 0x80000001, s2: 0xffc00001, s4: 0x3fc00000, s5: 0x80000000, s7: 0x3fc00000, s8: 1, x1: 0xbfc00000, x2: 0xbfc00000}
    expect: {t: [0x7fc00000, 0xff800000, 0x3fc00000, 0x80000001], u: [0x3fc00000, 0x80000001, 0]}
  - name: "FP32: -0 -1.5 inf, and 6 more"
    given: {a0: 0x80000000, a1: 0xbfc00000, a2: 0x7f800000, a4: 0xbfc00000, a5: 0xffc00001, a7: 0xffc00001, ra: 0x80000000, s1: 0xffc00001, s2: 1, s5: 0xbfc00000, s6: 0x80000000, s8: 0x7f800000, x0: 0x80000000, x1: 0xffc00001, x2: 0xffc00001}
    expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0xff800000], u: [0x7fc00000, 0x7fc00000, 0x7fc00000]}
  - name: "FP32: -0 0 -0, and 6 more"
    given: {a0: 0x80000000, a2: 0x80000000, a3: 0x80000000, a4: 0x80000000, a6: 0x80000001, ra: 1, s0: 0x80000001, s1: 0x80000000, s2: 0xbfc00000, s3: 1, s4: 0x80000000, s5: 0x7f800000, s6: 1, s7: 0x80000000, s8: 0xffc00001, x0: 0x80000001, x1: 1, x2: 0x7f800000}
    expect: {t: [0x3fc00000, 0x80000001, 0x80000000, 0], u: [0xff800000, 0x7fc00000, 0xff800000]}
  - name: "FP32: -tiny -tiny -nan, and 6 more"
    given: {a0: 0x80000001, a1: 0x80000001, a2: 0xffc00001, a3: 0x80000001, a4: 0xbfc00000, a5: 0x7f800000, a6: 1, a7: 0xbfc00000, ra: 0xffc00001, s0: 0x80000001, s1: 0xff800000, s2: 0x80000000, s3: 1, s4: 0xff800000, s5: 1, s6: 0x80000001, s7: 0x7f800000, s8: 0xbfc00000, x0: 1, x1: 0x7f800000, x2: 0x7f800000}
    expect: {t: [0xff800000, 0x7fc00000, 0xff800000, 0x7fc00000], u: [0xff800000, 0x7f800000, 0x7f800000]}
  - name: "FP32: -tiny -inf -nan, and 6 more"
    given: {a0: 0x80000001, a1: 0xff800000, a2: 0xffc00001, a3: 1, a4: 0xffc00001, a5: 0x80000000, a6: 1, a7: 0xffc00001, ra: 1, s0: 0x80000001, s1: 0xffc00001, s2: 0xbfc00000, s3: 0x80000001, s5: 0x7f800000, s6: 0x80000001, s8: 0xffc00001, x0: 0xbfc00000, x2: 0x80000000}
    expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0, 0x7fc00000, 0x7fc00000]}
  - name: "FP32: 1.5 0 tiny, and 6 more"
    given: {a0: 0x3fc00000, a2: 1, a3: 0x3fc00000, a4: 0x80000000, a5: 0xbfc00000, a6: 0xbfc00000, a7: 0x80000000, ra: 0x7f800000, s0: 0x3fc00000, s1: 0x80000000, s2: 0xffc00001, s3: 0x3fc00000, s4: 1, s5: 0x7f800000, s6: 0xbfc00000, s7: 0x80000001, s8: 0xffc00001, x0: 0x3fc00000, x1: 0x3fc00000, x2: 0x80000000}
    expect: {t: [0x7fc00000, 0xff800000, 0x3fc00000, 0x80000001], u: [0xc0100000, 0x7fc00000, 0xff800000]}
  - name: "FP32: -1.5 -1.5 -1.5, and 6 more"
    given: {a0: 0xbfc00000, a1: 0xbfc00000, a2: 0xbfc00000, a3: 0x3fc00000, a4: 0xbfc00000, a5: 0x7f800000, a6: 0x3fc00000, a7: 0xbfc00000, ra: 0xffc00001, s0: 0x3fc00000, s1: 0xff800000, s2: 0x80000000, s3: 0xbfc00000, s4: 0xff800000, s5: 1, s6: 0x3fc00000, s7: 0x7f800000, s8: 0xbfc00000, x0: 0xbfc00000, x1: 0xff800000, x2: 0xffc00001}
    expect: {t: [0x7f800000, 0x7fc00000, 0xff800000, 0xbf400000], u: [0x7fc00000, 0xff800000, 0xff800000]}
  - name: "FP32: 1.5 -nan -0, and 6 more"
    given: {a0: 0x3fc00000, a1: 0xffc00001, a2: 0x80000000, a3: 0x3fc00000, a4: 0xffc00001, a5: 1, a6: 0xbfc00000, a7: 0xffc00001, ra: 0xbfc00000, s0: 0xbfc00000, s1: 0xffc00001, s2: 0x7f800000, s3: 0xbfc00000, s5: 0xffc00001, s6: 0x7f800000, s7: 0x80000001, s8: 0x80000000, x0: 0xff800000, x1: 0x80000001, x2: 1}
    expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0xff800000, 0x7f800000, 0x7fc00000]}
  - name: "FP32: inf tiny -1.5, and 6 more"
    given: {a0: 0x7f800000, a1: 1, a2: 0xbfc00000, a3: 0xff800000, a4: 0x80000001, a5: 0xffc00001, a6: 0xff800000, a7: 0x3fc00000, ra: 0x80000000, s0: 0x7f800000, s1: 0x3fc00000, s2: 1, s3: 0x7f800000, s4: 0xbfc00000, s5: 0xbfc00000, s6: 0xff800000, s7: 0xbfc00000, s8: 0x7f800000, x0: 0x7f800000, x1: 0xbfc00000, x2: 0xffc00001}
    expect: {t: [0xff800000, 0x7f800000, 0x7fc00000, 0xff800000], u: [0x7fc00000, 0xff800000, 0x7f800000]}
  - name: "FP32: -inf -inf -0, and 6 more"
    given: {a0: 0xff800000, a1: 0xff800000, a2: 0x80000000, a3: 0x7f800000, a4: 0xff800000, a5: 1, a6: 0xff800000, a7: 0x7f800000, ra: 0xbfc00000, s0: 0x7f800000, s1: 0x7f800000, s2: 0x7f800000, s3: 0xff800000, s4: 0x7f800000, s5: 0xffc00001, s6: 0x7f800000, s7: 0xff800000, s8: 0xff800000, x0: 0xff800000, x1: 0xffc00001}
    expect: {t: [0xff800000, 0x7f800000, 0x7f800000, 0xff800000], u: [0x7fc00000, 0x7f800000, 0x7fc00000]}
  - name: "FP32: inf -nan -tiny, and 6 more"
    given: {a0: 0x7f800000, a1: 0xffc00001, a2: 0x80000001, a3: 0x7f800000, a4: 0xffc00001, a5: 0x3fc00000, a6: 0xff800000, a7: 0xffc00001, ra: 0xff800000, s0: 0x7f800000, s1: 0xffc00001, s2: 0xffc00001, s3: 0xff800000, s4: 0x7f800000, s5: 0xff800000, s6: 0xff800000, s7: 0xff800000, s8: 0x7f800000, x0: 0xffc00001, x1: 0x80000000}
    expect: {t: [0x7fc00000, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0x7fc00000, 0xff800000, 0x7f800000]}
  - name: "FP32: -nan 0 -tiny, and 6 more"
    given: {a0: 0xffc00001, a2: 0x80000001, a3: 0xffc00001, a5: 0x3fc00000, a6: 0xffc00001, a7: 0x80000000, ra: 0xff800000, s0: 0xffc00001, s2: 0xffc00001, s3: 0xffc00001, s4: 1, s6: 0xffc00001, s7: 0x80000001, s8: 0x80000001, x0: 0xffc00001, x1: 0x80000001, x2: 0x3fc00000}
  - name: "FP32: -nan tiny -inf, and 6 more"
    given: {a0: 0xffc00001, a1: 1, a2: 0xff800000, a3: 0xffc00001, a4: 1, a5: 0xffc00001, a6: 0xffc00001, a7: 0xbfc00000, s0: 0xffc00001, s1: 0x3fc00000, s2: 0x80000001, s3: 0xffc00001, s4: 0x3fc00000, s5: 0x3fc00000, s6: 0xffc00001, s7: 0xbfc00000, s8: 0xff800000, x0: 0xffc00001, x1: 0x3fc00000, x2: 0xffc00001}
  - name: "FP32: -nan inf 0, and 6 more"
    given: {a0: 0xffc00001, a1: 0x7f800000, a3: 0xffc00001, a4: 0xff800000, a5: 0x80000001, a6: 0xffc00001, a7: 0xff800000, ra: 0x3fc00000, s0: 0xffc00001, s1: 0x7f800000, s2: 0xff800000, s3: 0xffc00001, s4: 0x7f800000, s5: 0xffc00001, s6: 0xffc00001, x0: 0xffc00001, x1: 0xffc00001, x2: 0x80000001}
  - name: "FP32: -nan -nan 1.5, and 5 more"
    given: {a0: 0xffc00001, a1: 0xffc00001, a2: 0x3fc00000, a3: 0xffc00001, a4: 0xffc00001, a5: 0xff800000, a6: 0xffc00001, a7: 0xffc00001, ra: 0xffc00001, s0: 0x3f800000, s1: 0x3fffffff, s3: 0x7fc00001, s4: 0x3f800000, s5: 0x3f800000, s6: 0x3f800000, s7: 0x3f800000, s8: 0x7fc00001}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t; fnmadd.fs s0, s1, s2, ->t; fnmadd.fs s3, s4, s5, ->u; fnmadd.fs s6, s7, s8, ->u
    expect: {t: [0xbfffffff, 0x7fc00000, 0x7fc00000, 0x7fc00000], u: [0x7fc00000, 0x7fc00000]}
