id: PTO-AVS-SCALAR-SRLI-DECODE-001
summary: "SRLI: encoding"
instruction: SRLI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of srli a7, 28, ->ra
    given: {a7: 0x3cc8b5164b75f1ef, ra: -91}
    run: srli a7, 28, ->ra
    expect: {ra: 0x3cc8b5164}
  - name: the fields of srli a1, 9, ->x1
    given: {a1: 0xfaebf2d168d72b64, x1: -91}
    run: srli a1, 9, ->x1
    expect: {x1: 0x7d75f968b46b95}
  - name: the fields of srli a4, 58, ->a7
    given: {a4: 0x47061cea6031c70c, a7: -91}
    run: srli a4, 58, ->a7
    expect: {a7: 17}
  - name: the fields of srli u#3, 37, ->s1
    given: {s1: -91, u: [28, 29, 0xab18d234f7fe8935]}
    run: srli u#3, 37, ->s1
    expect: {s1: 0x558c691}
  - name: the fields of srli x1, 22, ->x3
    given: {x1: 0x21d75bf5756f231e, x3: -91}
    run: srli x1, 22, ->x3
    expect: {x3: 0x875d6fd5d5}
  - name: the fields of srli t#1, 35, ->s7
    given: {s7: -91, t: [0xb1eb175c0bbd495a]}
    run: srli t#1, 35, ->s7
    expect: {s7: 0x163d62eb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x32f729a0eed90a65, a1: -91}
  cases:
  - name: bit 3 inverted
    run: 0x0171519d
  - name: bit 26 inverted
    run: 0x05715195
  - name: bit 27 inverted
    run: 0x09715195
  - name: bit 28 inverted
    run: 0x11715195
  - name: bit 29 inverted
    run: 0x21715195
  - name: bit 30 inverted
    run: 0x41715195
  - name: bit 31 inverted
    run: 0x81715195
