id: PTO-AVS-SCALAR-FCVTA-DECODE-001
summary: The fixed bits and the fields of FCVTA
instruction: FCVTA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {sp: 0xc04d84b4abec4025}
    run: fcvta.fd2sh sp, ->u
    expect: {u: [-59], flags: inexact}
  - name: pattern 2
    given: {s8: -91, x0: 0x40185681bb50c230}
    run: fcvta.fd2s2 x0, ->s8
    expect:
    - {s8: 0xfffffffffffffffe ignoring 0x1, flags: invalid}
    - {s8: 0x0 ignoring 0x1, flags: invalid}
    - {s8: 0xfffffffffffffffe ignoring 0x1, flags: overflow inexact}
    - {s8: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 3
    given: {a1: 0x401fa8f5, x1: -91}
    run: fcvta.fs2s2 a1, ->x1
    expect:
    - {x1: 0xfffffffffffffffe ignoring 0x1, flags: invalid}
    - {x1: 0x0 ignoring 0x1, flags: invalid}
    - {x1: 0xfffffffffffffffe ignoring 0x1, flags: overflow inexact}
    - {x1: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 4
    given: {s1: -91, u: [28, 29, 0x404e1e8cb8ade4a8]}
    run: fcvta.fd2u1 u#3, ->s1
    expect:
    - {s1: 0x0 ignoring 0x1, flags: invalid}
    - {s1: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 5
    given: {a7: -91, t: [24, 0xc024a6f503934141]}
    run: fcvta.fd2uw t#2, ->a7
    expect:
    - {a7: 0x0 ignoring 0xffffffff, flags: invalid}
    - {a7: 0x0 ignoring 0xffffffff, flags: overflow inexact}
  - name: pattern 6
    given: {a0: -91, s3: 0xc037d656dbea56f8}
    run: fcvta.fd2u2 s3, ->a0
    expect:
    - {a0: 0x0 ignoring 0x3, flags: invalid}
    - {a0: 0x0 ignoring 0x3, flags: overflow inexact}
  - name: pattern 7
    given: {a0: -91, s7: 0xc1166f31}
    run: fcvta.fs2u4 s7, ->a0
    expect:
    - {a0: 0x0 ignoring 0xf, flags: invalid}
    - {a0: 0x0 ignoring 0xf, flags: overflow inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf48a6ee, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0a0111e3
  - name: bit 4
    run: 0x0a0111fb
  - name: bit 5
    run: 0x0a0111cb
  - name: bit 6
    run: 0x0a0111ab
  - name: bit 20
    run: 0x0a1111eb
  - name: bit 21
    run: 0x0a2111eb
  - name: bit 22
    run: 0x0a4111eb
  - name: bit 23
    run: 0x0a8111eb
  - name: bit 24
    run: 0x0b0111eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbf48a6ee, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0c0111eb
  - name: SrcType 3
    run: 0x0e0111eb
  - name: DstType 15
    run: 0x7a0111eb
  - name: DstType 16
    run: 0x820111eb
  - name: DstType 17
    run: 0x8a0111eb
  - name: DstType 18
    run: 0x920111eb
  - name: DstType 19
    run: 0x9a0111eb
  - name: DstType 20
    run: 0xa20111eb
  - name: DstType 21
    run: 0xaa0111eb
  - name: DstType 22
    run: 0xb20111eb
  - name: DstType 23
    run: 0xba0111eb
  - name: DstType 24
    run: 0xc20111eb
  - name: DstType 25
    run: 0xca0111eb
  - name: DstType 26
    run: 0xd20111eb
  - name: DstType 27
    run: 0xda0111eb
  - name: DstType 28
    run: 0xe20111eb
  - name: DstType 29
    run: 0xea0111eb
  - name: DstType 30
    run: 0xf20111eb
  - name: DstType 31
    run: 0xfa0111eb
