id: PTO-AVS-SCALAR-FNMADD-DECODE-001
summary: The fixed bits and the fields of FNMADD
instruction: FNMADD
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a0: 0xbfffe89acad0a288, a7: 0xc00e7997bfea9f85, s5: 0x3fe8268cbf19edfa, s8: -91}
    run: fnmadd.fd a7, s5, a0, ->s8
    expect: {s8: 0x40137a1ad1c14545, flags: inexact}
  - name: pattern 2
    given: {a1: 0xc04d914da2487add, a6: 0xc020109a75b12d0f, x0: -91, x1: 0x4010ede744a2fe3f}
    run: fnmadd.fd x1, a1, a6, ->x0
    expect: {x0: 0x407024fd7c1f7a9e, flags: inexact}
  - name: pattern 3
    given: {a2: 0xbf7cc509, a6: -91, x2: 0xbf9509c0, u: [28, 29, 30, 0x402b929b]}
    run: fnmadd.fs a2, u#4, x2, ->a6
    expect: {a6: 0x4073ed3e, flags: inexact}
  - name: pattern 4
    given: {a0: -91, a7: 0xbf79790e, s2: 0x40bd74ef, s3: 0x406925a4}
    run: fnmadd.fs a7, s3, s2, ->a0
    expect: {a0: 0xc017b602, flags: inexact}
  - name: pattern 5
    given: {a6: -91, s6: 0x3fb2c67c, t: [24, 25, 0x40a14af3], u: [28, 0x40bc6084]}
    run: fnmadd.fs t#3, s6, u#2, ->a6
    expect: {a6: 0xc14ed36d, flags: inexact}
  - name: pattern 6
    given: {a4: 0x403ba603a53e2e82, a6: 0xc03dc81497c6c328, s7: 0x3feaf14395e796d5, x3: -91}
    run: fnmadd.fd a4, a6, s7, ->x3
    expect: {x3: 0x4089b4965e890932, flags: inexact}
  - name: pattern 7
    given: {sp: 0xbfe94f366fd745a4, a2: 0x403c90678e824383, s2: -91, s7: 0x4027656bbe76b192}
    run: fnmadd.fd s7, a2, sp, ->s2
    expect: {s2: 0xc074d5aac6ed1e69, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbff22fbe10e1af65, a1: 0x3ff4d62f09d40274, a2: 0xc020730494746e02, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x203162c9
  - name: bit 3
    run: 0x203162c3
  - name: bit 4
    run: 0x203162db
  - name: bit 5
    run: 0x203162eb
  - name: bit 14
    run: 0x203122cb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbff22fbe10e1af65, a1: 0x3ff4d62f09d40274, a2: 0xc020730494746e02, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x243162cb
  - name: SrcType 3
    run: 0x263162cb
