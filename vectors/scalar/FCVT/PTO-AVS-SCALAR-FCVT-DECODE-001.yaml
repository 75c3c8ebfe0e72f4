id: PTO-AVS-SCALAR-FCVT-DECODE-001
summary: The fixed bits and the fields of FCVT
instruction: FCVT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a4: -91, s4: 0xc0152106a95c97ba}
    run: fcvt.fd2fd s4, ->a4
    expect: {a4: 0xc0152106a95c97ba}
  - name: pattern 2
    given: {s0: 0xc244c089, s6: -91}
    run: fcvt.fs2fs s0, ->s6
    expect: {s6: 0xc244c089}
  - name: pattern 3
    given: {a2: 0xc0078c60a6433726}
    run: fcvt.fd2fs a2, ->discard28
    expect: {flags: inexact}
  - name: pattern 4
    given: {s0: -91, x1: 0x4215ec63}
    run: fcvt.fs2fd x1, ->s0
    expect: {s0: 0x4042bd8c60000000}
  - name: pattern 5
    given: {s6: -91, s7: 0xc03f4dbc5b9752bd}
    run: fcvt.fd2fs s7, ->s6
    expect: {s6: 0xc1fa6de3, flags: inexact}
  - name: pattern 6
    given: {s3: -91, t: [0xbfa01f42]}
    run: fcvt.fs2fd t#1, ->s3
    expect: {s3: 0xbff403e840000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf12534e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x020101e3
  - name: bit 6
    run: 0x020101ab
  - name: bit 20
    run: 0x021101eb
  - name: bit 21
    run: 0x022101eb
  - name: bit 22
    run: 0x024101eb
  - name: bit 23
    run: 0x028101eb
  - name: bit 24
    run: 0x030101eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbf12534e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040101eb
  - name: SrcType 3
    run: 0x060101eb
  - name: DstType 15
    run: 0x7a0101eb
  - name: DstType 16
    run: 0x820101eb
  - name: DstType 17
    run: 0x8a0101eb
  - name: DstType 18
    run: 0x920101eb
  - name: DstType 19
    run: 0x9a0101eb
  - name: DstType 20
    run: 0xa20101eb
  - name: DstType 21
    run: 0xaa0101eb
  - name: DstType 22
    run: 0xb20101eb
  - name: DstType 23
    run: 0xba0101eb
  - name: DstType 24
    run: 0xc20101eb
  - name: DstType 25
    run: 0xca0101eb
  - name: DstType 26
    run: 0xd20101eb
  - name: DstType 27
    run: 0xda0101eb
  - name: DstType 28
    run: 0xe20101eb
  - name: DstType 29
    run: 0xea0101eb
  - name: DstType 30
    run: 0xf20101eb
  - name: DstType 31
    run: 0xfa0101eb
