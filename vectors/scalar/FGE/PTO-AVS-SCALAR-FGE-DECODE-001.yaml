id: PTO-AVS-SCALAR-FGE-DECODE-001
summary: The fixed bits and the fields of FGE
instruction: FGE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x404557890528317a, s0: -91, s3: 0x402402a46f38c0fb}
    run: fge.fd a2, s3, ->s0
    expect: {s0: 1}
  - name: pattern 2
    given: {s6: 0x3fee8e65afba08e2, s7: 0x3fee8e65afba08e2, s8: -91}
    run: fge.fd s7, s6, ->s8
    expect: {s8: 1}
  - name: pattern 3
    given: {s0: 0xc063124f, x1: 0xbf5b3bf8, x2: -91}
    run: fge.fs x1, s0, ->x2
    expect: {x2: 1}
  - name: pattern 4
    given: {s1: -91, t: [24, 25, 0xbfe3b0d681519640], u: [0xc043670ae909ce7a]}
    run: fge.fd t#3, u#1, ->s1
    expect: {s1: 1}
  - name: pattern 5
    given: {a2: 0xc0eecb66, s4: 0xc0eecb66, s6: -91}
    run: fge.fs s4, a2, ->s6
    expect: {s6: 1}
  - name: pattern 6
    given: {a7: 0x40344147bdd35e89, s1: -91, s8: 0x40344147bdd35e89}
    run: fge.fd a7, s8, ->s1
    expect: {s1: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbfea236cdb0a9deb, a1: 0xbfea236cdb0a9deb, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x00313253
  - name: bit 5
    run: 0x0031327b
  - name: bit 28
    run: 0x1031325b
  - name: bit 29
    run: 0x2031325b
  - name: bit 30
    run: 0x4031325b
  - name: bit 31
    run: 0x8031325b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0xbfea236cdb0a9deb, a1: 0xbfea236cdb0a9deb, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431325b
  - name: SrcType 3
    run: 0x0631325b
