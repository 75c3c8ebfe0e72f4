id: PTO-AVS-SCALAR-HL-LUI-DECODE-001
summary: The fixed bits and the fields of HL.LUI
instruction: HL.LUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: -91}
    run: hl.lui 0x597e2114, ->a1
    expect: {a1: 0x597e211400000000}
  - name: pattern 2
    run: hl.lui 0x2ec7627c, ->u
    expect: {u: [0x2ec7627c00000000]}
  - name: pattern 3
    given: {s2: -91}
    run: hl.lui 0xb05458a3, ->s2
    expect: {s2: 0xb05458a300000000}
  - name: pattern 4
    given: {s6: -91}
    run: hl.lui 0xe47b87d3, ->s6
    expect: {s6: 0xe47b87d300000000}
  - name: pattern 5
    given: {ra: -91}
    run: hl.lui 0x3fad5c9e, ->ra
    expect: {ra: 0x3fad5c9e00000000}
  - name: pattern 6
    given: {s5: -91}
    run: hl.lui 0x4e88aa21, ->s5
    expect: {s5: 0x4e88aa2100000000}
  - name: pattern 7
    given: {a2: -91}
    run: hl.lui 0x8331dfed, ->a2
    expect: {a2: 0x8331dfed00000000}
  - name: pattern 8
    run: hl.lui 0xd182b54a, ->t
    expect: {t: [0xd182b54a00000000]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x29cb61169e3e
  - name: bit 17
    run: 0x29cb61159e3e
  - name: bit 18
    run: 0x29cb61139e3e
  - name: bit 19
    run: 0x29cb611f9e3e
  - name: bit 21
    run: 0x29cb61379e3e
  - name: bit 22
    run: 0x29cb61579e3e
