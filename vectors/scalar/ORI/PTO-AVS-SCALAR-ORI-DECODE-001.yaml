id: PTO-AVS-SCALAR-ORI-DECODE-001
summary: The fixed bits and the fields of ORI
instruction: ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x7dd3a66d930a1cd6, x3: -91}
    run: ori a4, 150, ->x3
    expect: {x3: 0x7dd3a66d930a1cd6}
  - name: pattern 2
    given: {s6: 0x38d62c4643de3048, s7: -91}
    run: ori s6, -0x4f7, ->s7
    expect: {s7: 0xfffffffffffffb49}
  - name: pattern 3
    given: {a0: -91, a6: 0x6ee4ccdb6d152a52}
    run: ori a6, 0x5fc, ->a0
    expect: {a0: 0x6ee4ccdb6d152ffe}
  - name: pattern 4
    given: {s1: -91, s7: 0x66d089a85cfe7400}
    run: ori s7, -0x35d, ->s1
    expect: {s1: 0xfffffffffffffca3}
  - name: pattern 5
    given: {a6: -91, s4: 0x4d0614c2b4ba905b}
    run: ori s4, 0x121, ->a6
    expect: {a6: 0x4d0614c2b4ba917b}
  - name: pattern 6
    given: {a7: -91, s5: 0xdc79332d6ace88ac}
    run: ori s5, 0x64e, ->a7
    expect: {a7: 0xdc79332d6ace8eee}
  - name: pattern 7
    given: {s2: 0x2fdea56415eb5e88, x1: -91}
    run: ori s2, -0x5b0, ->x1
    expect: {x1: 0xfffffffffffffed8}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4a60963d9cadb292, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x48d1319d
  - name: bit 14
    run: 0x48d17195
