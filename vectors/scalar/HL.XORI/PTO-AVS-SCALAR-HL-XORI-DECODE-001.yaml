id: PTO-AVS-SCALAR-HL-XORI-DECODE-001
summary: "HL.XORI: encoding"
instruction: HL.XORI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.xori a0, -0x5e7f93, ->s4
    given: {a0: 0x160995c01ce78d77, s4: -91}
    run: hl.xori a0, -0x5e7f93, ->s4
    expect: {s4: 0xe9f66a3fe3460d1a}
  - name: the fields of hl.xori x1, 0x2f6422, ->a7
    given: {a7: -91, x1: 0x57601250d28284e8}
    run: hl.xori x1, 0x2f6422, ->a7
    expect: {a7: 0x57601250d2ade0ca}
  - name: the fields of hl.xori t#2, 0x121d01, ->u
    given: {t: [24, 0xeb8a5780d2eb1efb]}
    run: hl.xori t#2, 0x121d01, ->u
    expect: {u: [0xeb8a5780d2f903fa]}
  - name: the fields of hl.xori a1, -0x73cee, ->x0
    given: {a1: 0x662c81daeca7b4c3, x0: -91}
    run: hl.xori a1, -0x73cee, ->x0
    expect: {x0: 0x99d37e25135f77d1}
  - name: the fields of hl.xori a4, 0x433b8f, ->zero
    given: {a4: 0x2686fb0993a84d23}
    run: hl.xori a4, 0x433b8f, ->zero
    expect: {}
  - name: the fields of hl.xori s1, -0x3bab08, ->s5
    given: {s1: 0xabc15d83cbbcaffb, s5: -91}
    run: hl.xori s1, -0x3bab08, ->s5
    expect: {s5: 0x543ea27c3478fb03}
  - name: the fields of hl.xori t#1, 0x1caad4, ->a1
    given: {a1: -91, t: [0x994f4ddb42798d25]}
    run: hl.xori t#1, 0x1caad4, ->a1
    expect: {a1: 0x994f4ddb426527f1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xed035e76af5786a8, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x7dd14194e39e
  - name: bit 18 inverted
    run: 0x7dd14191e39e
  - name: bit 20 inverted
    run: 0x7dd14185e39e
  - name: bit 28 inverted
    run: 0x7dd15195e39e
  - name: bit 29 inverted
    run: 0x7dd16195e39e
