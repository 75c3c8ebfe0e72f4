id: PTO-AVS-SCALAR-FMADD-DECODE-001
summary: The fixed bits and the fields of FMADD
instruction: FMADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a1: 0xc00e1f847a887537, s1: -91, s5: 0x4045dff1e1f8dc2c, t: [0xc042d0cabd1b9099]}
    run: fmadd.fd a1, s5, t#1, ->s1
    expect: {s1: 0xc0694bb0f4fbf1d9, flags: inexact}
  - name: pattern 2
    given: {a2: 0xc048144927dbbd17, s6: 0xc0032188a4770ecb, s7: -91, u: [0x4037665b91652861]}
    run: fmadd.fd a2, u#1, s6, ->s7
    expect: {s7: 0xc091a52ae93f4b19, flags: inexact}
  - name: pattern 3
    given: {a0: 0xc0cd4517, a5: 0x3f5cfcf4, s5: 0xc0c86d22, x0: -91}
    run: fmadd.fs s5, a0, a5, ->x0
    expect: {x0: 0x4224296f, flags: inexact}
  - name: pattern 4
    given: {a6: 0xbfbadc21, a7: 0xc203f122, s0: -91, s1: 0xc13ab869}
    run: fmadd.fs a7, a6, s1, ->s0
    expect: {s0: 0x4211ef34, flags: inexact}
  - name: pattern 5
    given: {a1: 0xbfeb782b0ff3a1b8, a7: -91, s3: 0x4027064a478a7f33, s8: 0x4036c6fc97258f6a}
    run: fmadd.fd s3, a1, s8, ->a7
    expect: {a7: 0x4029ca33ef73ed10, flags: inexact}
  - name: pattern 6
    given: {a3: -91, a6: 0x4072b1c5, s4: 0xc100ffde, s5: 0x400d8771}
    run: fmadd.fs s5, s4, a6, ->a3
    expect: {a3: 0xc1609843, flags: inexact}
  - name: pattern 7
    given: {a4: 0x403e977740840f9f, s7: -91, x1: 0x4005339e1178884e, u: [28, 29, 30, 0xbfe07dd83e43e064]}
    run: fmadd.fd u#4, x1, a4, ->s7
    expect: {s7: 0x403d39d142888122, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbff507fe, a1: 0xc04bc26e, a2: 0x411fc810, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x223142c9
  - name: bit 3
    run: 0x223142c3
  - name: bit 4
    run: 0x223142db
  - name: bit 5
    run: 0x223142eb
  - name: bit 14
    run: 0x223102cb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbff507fe, a1: 0xc04bc26e, a2: 0x411fc810, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x243142cb
  - name: SrcType 3
    run: 0x263142cb
