id: PTO-AVS-SCALAR-HL-LBUI-DECODE-001
summary: "HL.LBUI: encoding"
instruction: HL.LBUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbui [t#2, 0x95576], ->a6
    given: {a6: -91, t: [24, 0xfffffffffff6b34b], memory: {0x8c1: a3}}
    run: hl.lbui [t#2, 0x95576], ->a6
    expect: {a6: 0xa3}
  - name: the fields of hl.lbui [s7, -0x1f69cf], ->x2
    given: {s7: 0x1f6feb, x2: -91, memory: {0x61c: 89}}
    run: hl.lbui [s7, -0x1f69cf], ->x2
    expect: {x2: 0x89}
  - name: the fields of hl.lbui [s3, 0xcad85], ->a3
    given: {a3: -91, s3: 0xfffffffffff358b0, memory: {0x635: eb}}
    run: hl.lbui [s3, 0xcad85], ->a3
    expect: {a3: 0xeb}
  - name: the fields of hl.lbui [a2, 0x17032a], ->t
    given: {a2: 0xffffffffffe9053f, memory: {0x869: ad}}
    run: hl.lbui [a2, 0x17032a], ->t
    expect: {t: [0xad]}
  - name: the fields of hl.lbui [s6, 0x64a8d], ->a6
    given: {a6: -91, s6: 0xfffffffffff9bebb, memory: {0x948: 41}}
    run: hl.lbui [s6, 0x64a8d], ->a6
    expect: {a6: 65}
  - name: the fields of hl.lbui [s0, -0xcc7c0], ->a1
    given: {a1: -91, s0: 0xccecb, memory: {0x70b: bf}}
    run: hl.lbui [s0, -0xcc7c0], ->a1
    expect: {a1: 0xbf}
  - name: the fields of hl.lbui [a2, -0x71f26], ->s5
    given: {a2: 0x72380, s5: -91, memory: {0x45a: 65}}
    run: hl.lbui [a2, -0x71f26], ->s5
    expect: {s5: 101}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x86a, a1: -91, memory: {0x85d: f5}}
  cases:
  - name: bit 16 inverted
    run: 0xff314198ffce
  - name: bit 17 inverted
    run: 0xff31419bffce
  - name: bit 19 inverted
    run: 0xff314191ffce
  - name: bit 20 inverted
    run: 0xff314189ffce
  - name: bit 22 inverted
    run: 0xff3141d9ffce
