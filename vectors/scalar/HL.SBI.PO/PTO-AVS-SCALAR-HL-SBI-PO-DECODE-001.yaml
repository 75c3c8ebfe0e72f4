id: PTO-AVS-SCALAR-HL-SBI-PO-DECODE-001
summary: "HL.SBI.PO: encoding"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sbi.po x1, [sp, 0x6f4c], ->a4
    given: {sp: 0x65a, a4: -91, x1: 0x422e6f98ed6933dd, memory: {0x65a: d3}}
    run: hl.sbi.po x1, [sp, 0x6f4c], ->a4
    expect: {a4: 0x75a6, memory: {0x65a: dd}}
  - name: the fields of hl.sbi.po ra, [t#1, -0xb250], ->s0
    given: {ra: 0x22b059a8075cde3f, s0: -91, t: [0x585], memory: {0x585: af}}
    run: hl.sbi.po ra, [t#1, -0xb250], ->s0
    expect: {s0: 0xffffffffffff5335, memory: {0x585: 3f}}
  - name: the fields of hl.sbi.po a6, [a0, -0xfde1], ->x3
    given: {a0: 0x5f6, a6: 0xb71a568de2b4418a, x3: -91, memory: {0x5f6: b5}}
    run: hl.sbi.po a6, [a0, -0xfde1], ->x3
    expect: {x3: 0xffffffffffff0815, memory: {0x5f6: 8a}}
  - name: the fields of hl.sbi.po a5, [x2, 0x5048], ->a7
    given: {a5: 0x86fa6007fb3b4d23, a7: -91, x2: 0x828, memory: {0x828: b7}}
    run: hl.sbi.po a5, [x2, 0x5048], ->a7
    expect: {a7: 0x5870, memory: {0x828: 23}}
  - name: the fields of hl.sbi.po x0, [u#2, 0x9a92], ->s5
    given: {s5: -91, x0: 0xf47eb27518cb75a4, u: [28, 0x825], memory: {0x825: 4b}}
    run: hl.sbi.po x0, [u#2, 0x9a92], ->s5
    expect: {s5: 0xa2b7, memory: {0x825: a4}}
  - name: the fields of hl.sbi.po sp, [s0, -0x4edd], ->s1
    given: {sp: 0x5815c9b49b08bd78, s0: 0x791, s1: -91, memory: {0x791: c5}}
    run: hl.sbi.po sp, [s0, -0x4edd], ->s1
    expect: {s1: 0xffffffffffffb8b4, memory: {0x791: 78}}
  - name: the fields of hl.sbi.po t#3, [a2, 0xa4e5], ->s5
    given: {a2: 0x690, s5: -91, t: [24, 25, 0x1a8171b4c9eaa5ee], memory: {0x690: 4b}}
    run: hl.sbi.po t#3, [a2, 0xa4e5], ->s5
    expect: {s5: 0xab75, memory: {0x690: ee}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9646bb7af3133d3a, a1: 0x5b8, a2: -91, memory: {0x5b8: 75}}
  cases:
  - name: bit 16 inverted
    run: 0xec310fd827fe
  - name: bit 17 inverted
    run: 0xec310fdb27fe
  - name: bit 18 inverted
    run: 0xec310fdd27fe
  - name: bit 19 inverted
    run: 0xec310fd127fe
  - name: bit 20 inverted
    run: 0xec310fc927fe
  - name: bit 21 inverted
    run: 0xec310ff927fe
  - name: bit 30 inverted
    run: 0xec314fd927fe
