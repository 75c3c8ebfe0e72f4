id: PTO-AVS-SCALAR-SUB-DECODE-001
summary: The fixed bits and the fields of SUB
instruction: SUB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xca4717c93bfdc497, s5: -91, x3: 0x5d76439f147976a}
    run: sub a0, x3.neg<<22, ->s5
    expect: {s5: 0xd8c369af167dc497}
  - name: pattern 2
    given: {x3: 0xf0499395864b5b91, u: [0x6cf26e75bb724c17]}
    run: sub x3, u#1.uw<<9, ->zero
    expect: {}
  - name: pattern 3
    given: {a0: 0x62185adfaede3a4a, a1: 0x6046e75056b89318, x3: -91}
    run: sub a0, a1<<8, ->x3
    expect: {x3: 0x1b310a88f64b224a}
  - name: pattern 4
    given: {a4: 0x13b21d23a3450bee, s2: -91, s5: 0x422da4003c03e4ef}
    run: sub s5, a4.sw<<1, ->s2
    expect: {s2: 0x422da400f579cd13}
  - name: pattern 5
    given: {a1: -91, a7: 0x82d7753e3e3afb74, t: [0xc8858201569c71f8]}
    run: sub a7, t#1.neg<<14, ->a1
    expect: {a1: 0xe357cae55ab8fb74}
  - name: pattern 6
    given: {sp: 0xe684fa9b82fcd211, a6: -91, s2: 0x9e4e32d466582322}
    run: sub s2, sp.sw<<21, ->a6
    expect: {a6: 0x9e5dd33a24382322}
  - name: pattern 7
    given: {a6: 0x403891c4870a547b, u: [0xb807cc236866acb]}
    run: sub u#1, a6.uw<<18, ->u
    expect: {u: [0xb7e6098e49a6acb, 0xb807cc236866acb]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3a817fb556a68395, a1: 0x9511e9a24008ebb7, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x6c311201
  - name: bit 3
    run: 0x6c31120d
  - name: bit 6
    run: 0x6c311245
  - name: bit 14
    run: 0x6c315205
