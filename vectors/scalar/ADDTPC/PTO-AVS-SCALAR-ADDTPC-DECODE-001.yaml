id: PTO-AVS-SCALAR-ADDTPC-DECODE-001
summary: "ADDTPC: encoding"
instruction: ADDTPC
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of addtpc -0x74ede, ->s8
    given: {s8: -91}
    run: addtpc -0x74ede, ->s8
    expect: {s8: 0xffffffff8b122100}
  - name: the fields of addtpc 0x4a49c, ->a2
    given: {a2: -91}
    run: addtpc 0x4a49c, ->a2
    expect: {a2: 0x4a49c100}
  - name: the fields of addtpc 0x45b2d, ->a6
    given: {a6: -91}
    run: addtpc 0x45b2d, ->a6
    expect: {a6: 0x45b2d100}
  - name: the fields of addtpc 0x302a6, ->s0
    given: {s0: -91}
    run: addtpc 0x302a6, ->s0
    expect: {s0: 0x302a6100}
  - name: the fields of addtpc -0x1b9ad, ->s5
    given: {s5: -91}
    run: addtpc -0x1b9ad, ->s5
    expect: {s5: 0xffffffffe4653100}
  - name: the fields of addtpc 0x3cd40, ->u
    run: addtpc 0x3cd40, ->u
    expect: {u: [0x3cd40100]}
  - name: the fields of addtpc -0x6c727, ->a3
    given: {a3: -91}
    run: addtpc -0x6c727, ->a3
    expect: {a3: 0xffffffff938d9100}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 2 inverted
    run: 0xb1e98103
  - name: bit 5 inverted
    run: 0xb1e98127
  - name: bit 6 inverted
    run: 0xb1e98147
