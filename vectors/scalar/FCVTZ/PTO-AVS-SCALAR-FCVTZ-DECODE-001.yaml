id: PTO-AVS-SCALAR-FCVTZ-DECODE-001
summary: The fixed bits and the fields of FCVTZ
instruction: FCVTZ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {s5: 0xc24f1f68, s7: -91}
    run: fcvtz.fs2u1 s5, ->s7
    expect:
    - {s7: 0x0 ignoring 0x1, flags: invalid}
    - {s7: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 2
    given: {s3: 0xbf965f99, x1: -91}
    run: fcvtz.fs2sw s3, ->x1
    expect: {x1: -1, flags: inexact}
  - name: pattern 3
    given: {s2: 0xc040b88e, s6: -91}
    run: fcvtz.fs2sh s2, ->s6
    expect: {s6: -3, flags: inexact}
  - name: pattern 4
    given: {ra: -91, x3: 0xc02101a49243d618}
    run: fcvtz.fd2s2 x3, ->ra
    expect:
    - {ra: 0xfffffffffffffffe ignoring 0x1, flags: invalid}
    - {ra: 0x0 ignoring 0x1, flags: invalid}
    - {ra: 0xfffffffffffffffe ignoring 0x1, flags: overflow inexact}
    - {ra: 0x0 ignoring 0x1, flags: overflow inexact}
  - name: pattern 5
    given: {a7: 0xc0152c6a43bc8af1, s3: -91}
    run: fcvtz.fd2sh a7, ->s3
    expect: {s3: -5, flags: inexact}
  - name: pattern 6
    given: {s2: -91, s7: 0xc044f1d5}
    run: fcvtz.fs2sh s7, ->s2
    expect: {s2: -3, flags: inexact}
  - name: pattern 7
    given: {a4: -91, t: [0xc01423ae01510c23]}
    run: fcvtz.fd2s1 t#1, ->a4
    expect:
    - {a4: -1, flags: invalid}
    - {a4: 0, flags: invalid}
    - {a4: -1, flags: overflow inexact}
    - {a4: 0, flags: overflow inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3fe99c9da4c6d4c5, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x580151e9
  - name: bit 3
    run: 0x580151e3
  - name: bit 4
    run: 0x580151fb
  - name: bit 6
    run: 0x580151ab
  - name: bit 20
    run: 0x581151eb
  - name: bit 21
    run: 0x582151eb
  - name: bit 22
    run: 0x584151eb
  - name: bit 23
    run: 0x588151eb
  - name: bit 24
    run: 0x590151eb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x3fe99c9da4c6d4c5, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x5c0151eb
  - name: SrcType 3
    run: 0x5e0151eb
  - name: DstType 15
    run: 0x780151eb
  - name: DstType 16
    run: 0x800151eb
  - name: DstType 17
    run: 0x880151eb
  - name: DstType 18
    run: 0x900151eb
  - name: DstType 19
    run: 0x980151eb
  - name: DstType 20
    run: 0xa00151eb
  - name: DstType 21
    run: 0xa80151eb
  - name: DstType 22
    run: 0xb00151eb
  - name: DstType 23
    run: 0xb80151eb
  - name: DstType 24
    run: 0xc00151eb
  - name: DstType 25
    run: 0xc80151eb
  - name: DstType 26
    run: 0xd00151eb
  - name: DstType 27
    run: 0xd80151eb
  - name: DstType 28
    run: 0xe00151eb
  - name: DstType 29
    run: 0xe80151eb
  - name: DstType 30
    run: 0xf00151eb
  - name: DstType 31
    run: 0xf80151eb
