id: PTO-AVS-SCALAR-BIS-DECODE-001
summary: The fixed bits and the fields of BIS
instruction: BIS
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, t: [24, 25, 0xc0d508a83331b08f]}
    run: bis t#3, 53, 45, ->s5
    expect: {s5: 0xfff508abffffffff}
  - name: pattern 2
    given: {a3: 0xf18b830f62f9650, a6: -91}
    run: bis a3, 46, 21, ->a6
    expect: {a6: 0xfffff830f62f9657}
  - name: pattern 3
    given: {s5: 0x30c268a65832f6ab, s8: -91}
    run: bis s5, 8, 42, ->s8
    expect: {s8: 0x30c3ffffffffffab}
  - name: pattern 4
    given: {a3: -91, x2: 0x2b5587aeb9b19f36}
    run: bis x2, 18, 20, ->a3
    expect: {a3: 0x2b5587bffffd9f36}
  - name: pattern 5
    given: {a7: 0xca3a6d938c98066, s1: -91}
    run: bis a7, 51, 10, ->s1
    expect: {s1: 0x1ffba6d938c98066}
  - name: pattern 6
    given: {a5: 0x6863b0572ad7b6bc, x3: -91}
    run: bis a5, 1, 7, ->x3
    expect: {x3: 0x6863b0572ad7b6fe}
  - name: pattern 7
    given: {a6: 0x346f3b601471b5dd, ra: -91}
    run: bis a6, 12, 51, ->ra
    expect: {ra: 0x7ffffffffffff5dd}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe6da8a5634e6e088, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xf6a131e5
  - name: bit 2
    run: 0xf6a131e3
  - name: bit 4
    run: 0xf6a131f7
  - name: bit 5
    run: 0xf6a131c7
  - name: bit 6
    run: 0xf6a131a7
