id: PTO-AVS-SCALAR-LUI-DECODE-001
summary: "LUI: encoding"
instruction: LUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lui -0x542fa, ->s2
    given: {s2: -91}
    run: lui -0x542fa, ->s2
    expect: {s2: 0xffffffffabd06000}
  - name: the fields of lui -0x31c5c, ->a0
    given: {a0: -91}
    run: lui -0x31c5c, ->a0
    expect: {a0: 0xffffffffce3a4000}
  - name: the fields of lui 0x654cf, ->s5
    given: {s5: -91}
    run: lui 0x654cf, ->s5
    expect: {s5: 0x654cf000}
  - name: the fields of lui 0x52411, ->a6
    given: {a6: -91}
    run: lui 0x52411, ->a6
    expect: {a6: 0x52411000}
  - name: the fields of lui -0x4f788, ->s0
    given: {s0: -91}
    run: lui -0x4f788, ->s0
    expect: {s0: 0xffffffffb0878000}
  - name: the fields of lui 0x18aaa, ->x0
    given: {x0: -91}
    run: lui 0x18aaa, ->x0
    expect: {x0: 0x18aaa000}
  - name: the fields of lui 0x5351, ->x3
    given: {x3: -91}
    run: lui 0x5351, ->x3
    expect: {x3: 0x5351000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 2 inverted
    run: 0xf34e2113
  - name: bit 5 inverted
    run: 0xf34e2137
  - name: bit 6 inverted
    run: 0xf34e2157
