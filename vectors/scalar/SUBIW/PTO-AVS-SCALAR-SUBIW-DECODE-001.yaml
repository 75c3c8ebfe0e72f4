id: PTO-AVS-SCALAR-SUBIW-DECODE-001
summary: The fixed bits and the fields of SUBIW
instruction: SUBIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x4fd7b98e67d5b2ff, x1: -91}
    run: subiw a1, 0xf10, ->x1
    expect: {x1: 0x67d5a3ef}
  - name: pattern 2
    given: {a6: 0x34f25f45f4013aa3, s7: -91}
    run: subiw a6, 253, ->s7
    expect: {s7: 0xfffffffff40139a6}
  - name: pattern 3
    given: {s1: -91, x0: 0x45fd8865988bfd9d}
    run: subiw x0, 0x19b, ->s1
    expect: {s1: 0xffffffff988bfc02}
  - name: pattern 4
    given: {s7: 0xa63c87407baaeac1, s8: -91}
    run: subiw s7, 0x8c6, ->s8
    expect: {s8: 0x7baae1fb}
  - name: pattern 5
    given: {a2: -91, u: [0xe7a928eecf4dc0f5]}
    run: subiw u#1, 0xe40, ->a2
    expect: {a2: 0xffffffffcf4db2b5}
  - name: pattern 6
    given: {sp: 0x8a9820ac7b38ed55, a7: -91}
    run: subiw sp, 0x225, ->a7
    expect: {a7: 0x7b38eb30}
  - name: pattern 7
    given: {ra: -91, s4: 0xe1b998d105e09a6e}
    run: subiw s4, 0x52a, ->ra
    expect: {ra: 0x5e09544}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41b331b53d1cc867, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x78d111b7
  - name: bit 2
    run: 0x78d111b1
  - name: bit 3
    run: 0x78d111bd
  - name: bit 14
    run: 0x78d151b5
