id: PTO-AVS-SCALAR-HL-LHUI-DECODE-001
summary: "HL.LHUI: encoding"
instruction: HL.LHUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui [a1, 0x10ee18], ->s1
    given: {a1: 0xffffffffffde2c3e, s1: -91, memory: {0x86e: c318}}
    run: hl.lhui [a1, 0x10ee18], ->s1
    expect: {s1: 0x18c3}
  - name: the fields of hl.lhui [u#2, -0x14ddfa], ->a7
    given: {a7: -91, u: [28, 0x29c334], memory: {0x740: c3b3}}
    run: hl.lhui [u#2, -0x14ddfa], ->a7
    expect: {a7: 0xb3c3}
  - name: the fields of hl.lhui [s1, 0x163483], ->x0
    given: {s1: 0xffffffffffd39e96, x0: -91, memory: {0x79c: 75bc}}
    run: hl.lhui [s1, 0x163483], ->x0
    expect: {x0: 0xbc75}
  - name: the fields of hl.lhui [s7, -0x12ee0], ->a0
    given: {a0: -91, s7: 0x26670, memory: {0x8b0: 6108}}
    run: hl.lhui [s7, -0x12ee0], ->a0
    expect: {a0: 0x861}
  - name: the fields of hl.lhui [a4, 0x818ed], ->s4
    given: {a4: 0xffffffffffefd812, s4: -91, memory: {0x9ec: ad60}}
    run: hl.lhui [a4, 0x818ed], ->s4
    expect: {s4: 0x60ad}
  - name: the fields of hl.lhui [a7, -0x1a728b], ->s5
    given: {a7: 0x34efca, s5: -91, memory: {0xab4: 43fe}}
    run: hl.lhui [a7, -0x1a728b], ->s5
    expect: {s5: 0xfe43}
  - name: the fields of hl.lhui [s5, 0x143da], ->s8
    given: {s5: 0xfffffffffffd7dda, s8: -91, memory: {0x58e: c1ae}}
    run: hl.lhui [s5, 0x143da], ->s8
    expect: {s8: 0xaec1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x81a, a1: -91, memory: {0x814: d77d}}
  cases:
  - name: bit 16 inverted
    run: 0xffd15198ffce
  - name: bit 17 inverted
    run: 0xffd1519bffce
  - name: bit 19 inverted
    run: 0xffd15191ffce
  - name: bit 20 inverted
    run: 0xffd15189ffce
  - name: bit 29 inverted
    run: 0xffd17199ffce
