id: PTO-AVS-SCALAR-FRECIP-DECODE-001
summary: The fixed bits and the fields of FRECIP
instruction: FRECIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a7: -91, t: [0x41ed82e1]}
    run: frecip.fs t#1, ->a7
    expect: {a7: 0x3d09f6c8, flags: inexact}
  - name: pattern 2
    given: {s0: -91, x3: 0x402bc9add8d42a57}
    run: frecip.fd x3, ->s0
    expect: {s0: 0x3fb26ce37d1b6f67, flags: inexact}
  - name: pattern 3
    given: {a2: 0x3ff37f2152d67ac9, s6: -91}
    run: frecip.fd a2, ->s6
    expect: {s6: 0x3fea42cffc174202, flags: inexact}
  - name: pattern 4
    given: {ra: 0x3f875227}
    run: frecip.fs ra, ->u
    expect: {u: [0x3f72267b], flags: inexact}
  - name: pattern 5
    given: {s6: 0x405a1701, x2: -91}
    run: frecip.fs s6, ->x2
    expect: {x2: 0x3e964000, flags: inexact}
  - name: pattern 6
    given: {a2: -91, s4: 0xc027df7907ce0228}
    run: frecip.fd s4, ->a2
    expect: {a2: 0xbfb572667a7fa57f, flags: inexact}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x405f661a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x020121f9
  - name: bit 3
    run: 0x020121f3
  - name: bit 14
    run: 0x020161fb
  - name: bit 20
    run: 0x021121fb
  - name: bit 21
    run: 0x022121fb
  - name: bit 22
    run: 0x024121fb
  - name: bit 23
    run: 0x028121fb
  - name: bit 24
    run: 0x030121fb
  - name: bit 27
    run: 0x0a0121fb
  - name: bit 28
    run: 0x120121fb
  - name: bit 29
    run: 0x220121fb
  - name: bit 30
    run: 0x420121fb
  - name: bit 31
    run: 0x820121fb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x405f661a, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040121fb
  - name: SrcType 3
    run: 0x060121fb
