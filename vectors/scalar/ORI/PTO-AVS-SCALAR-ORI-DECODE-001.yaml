id: PTO-AVS-SCALAR-ORI-DECODE-001
summary: "ORI: encoding"
instruction: ORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ori a3, 0x63a, ->x0
    given: {a3: 0xd3e68b361c3b488d, x0: -91}
    run: ori a3, 0x63a, ->x0
    expect: {x0: 0xd3e68b361c3b4ebf}
  - name: the fields of ori ra, 0x10a, ->t
    given: {ra: 0xe9e8390d4f069981}
    run: ori ra, 0x10a, ->t
    expect: {t: [0xe9e8390d4f06998b]}
  - name: the fields of ori a2, 0x297, ->a1
    given: {a1: -91, a2: 0xc80516704f8e1a29}
    run: ori a2, 0x297, ->a1
    expect: {a1: 0xc80516704f8e1abf}
  - name: the fields of ori s7, -0x6db, ->ra
    given: {ra: -91, s7: 0xa4caec008d999390}
    run: ori s7, -0x6db, ->ra
    expect: {ra: 0xfffffffffffffbb5}
  - name: the fields of ori x2, 0x4e4, ->s5
    given: {s5: -91, x2: 0xcf4ad318132bbb0b}
    run: ori x2, 0x4e4, ->s5
    expect: {s5: 0xcf4ad318132bbfef}
  - name: the fields of ori t#2, -0x5b7, ->a7
    given: {a7: -91, t: [24, 0x5931d70ec69bf530]}
    run: ori t#2, -0x5b7, ->a7
    expect: {a7: -135}
  - name: the fields of ori a7, -0x230, ->a2
    given: {a2: -91, a7: 0x224d7c2a8aacc116}
    run: ori a7, -0x230, ->a2
    expect: {a2: 0xfffffffffffffdd6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6ae54345530505c0, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0xdc91319d
  - name: bit 14 inverted
    run: 0xdc917195
