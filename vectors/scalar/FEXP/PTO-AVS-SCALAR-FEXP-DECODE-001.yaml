id: PTO-AVS-SCALAR-FEXP-DECODE-001
summary: The fixed bits and the fields of FEXP
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: pattern 1
    given: {a6: -91, s4: 0x447a0000}
    run: fexp.fs s4, ->a6
    expect: {a6: 0x7f800000, flags: overflow inexact}
  - name: pattern 2
    given: {a0: 0x447a0000, s1: -91}
    run: fexp.fs a0, ->s1
    expect: {s1: 0x7f800000, flags: overflow inexact}
  - name: pattern 3
    given: {s6: -91, u: [28, 0x7f800000]}
    run: fexp.fs u#2, ->s6
    expect: {s6: 0x7f800000}
  - name: pattern 4
    given: {s4: -91, s6: 0x7ff8000000000001}
    run: fexp.fd s6, ->s4
    expect: {s4: 0x7ff8000000000000}
  - name: pattern 5
    given: {ra: 0x408f400000000000, x3: -91}
    run: fexp.fd ra, ->x3
    expect: {x3: 0x7ff0000000000000, flags: overflow inexact}
  - name: pattern 6
    given: {s7: -91, x0: 0xff800000}
    run: fexp.fs x0, ->s7
    expect: {s7: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7ff0000000000000, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x000131f9
  - name: bit 3
    run: 0x000131f3
  - name: bit 6
    run: 0x000131bb
  - name: bit 14
    run: 0x000171fb
  - name: bit 20
    run: 0x001131fb
  - name: bit 21
    run: 0x002131fb
  - name: bit 22
    run: 0x004131fb
  - name: bit 23
    run: 0x008131fb
  - name: bit 24
    run: 0x010131fb
  - name: bit 27
    run: 0x080131fb
  - name: bit 28
    run: 0x100131fb
  - name: bit 29
    run: 0x200131fb
  - name: bit 30
    run: 0x400131fb
  - name: bit 31
    run: 0x800131fb
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x7ff0000000000000, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x040131fb
  - name: SrcType 3
    run: 0x060131fb
