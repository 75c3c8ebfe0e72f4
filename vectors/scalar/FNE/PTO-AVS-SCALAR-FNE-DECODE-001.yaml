id: PTO-AVS-SCALAR-FNE-DECODE-001
summary: The fixed bits and the fields of FNE
instruction: FNE
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xc034700ae93de6cc, s1: 0xc034700ae93de6cc, x2: -91}
    run: fne.fd a1, s1, ->x2
    expect: {x2: 0}
  - name: pattern 2
    given: {a5: 0xc0157b91adbdeed7, s4: -91, s6: 0xc0157b91adbdeed7}
    run: fne.fd a5, s6, ->s4
    expect: {s4: 0}
  - name: pattern 3
    given: {a6: -91, s0: 0xbfebcb083e8c56e7, s7: 0xbfe8799511961b3e}
    run: fne.fd s7, s0, ->a6
    expect: {a6: 1}
  - name: pattern 4
    given: {a6: 0x40704866, x1: -91, u: [0xc201c1cb]}
    run: fne.fs u#1, a6, ->x1
    expect: {x1: 1}
  - name: pattern 5
    given: {x2: 0xc02e283cca6e676a, u: [28, 0xc035332fc287bceb]}
    run: fne.fd u#2, x2, ->discard24
    expect: {}
  - name: pattern 6
    given: {a1: -91, a6: 0xc0edc553, x3: 0x3fda9ed1}
    run: fne.fs a6, x3, ->a1
    expect: {a1: 1}
  - name: pattern 7
    given: {a6: 0x400396b72f5e59c0, s0: 0x400396b72f5e59c0, s3: -91}
    run: fne.fd a6, s0, ->s3
    expect: {s3: 0}
  - name: pattern 8
    given: {s2: -91, s5: 0xc02dfcf2e7808163, u: [28, 0xc02dfcf2e7808163]}
    run: fne.fd s5, u#2, ->s2
    expect: {s2: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4008831f, a1: 0x3f141d1f, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x02311253
  - name: bit 5
    run: 0x0231127b
  - name: bit 14
    run: 0x0231525b
  - name: bit 28
    run: 0x1231125b
  - name: bit 29
    run: 0x2231125b
  - name: bit 30
    run: 0x4231125b
  - name: bit 31
    run: 0x8231125b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x4008831f, a1: 0x3f141d1f, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcType 2
    run: 0x0431125b
  - name: SrcType 3
    run: 0x0631125b
