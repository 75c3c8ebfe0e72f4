id: PTO-AVS-SCALAR-HL-LWUI-PO-DECODE-001
summary: "HL.LWUI.PO: encoding"
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwui.po [s3, -0x7e23], ->s6, s5
    given: {s3: 0x8a4, s5: -91, s6: -91, memory: {0x8a4: 5527a12f}}
    run: hl.lwui.po [s3, -0x7e23], ->s6, s5
    expect: {s5: 0xfffffffffffe1018, s6: 0x2fa12755}
  - name: the fields of hl.lwui.po [a0, 0x1c0a], ->discard27, x3
    given: {a0: 0x730, x3: -91, memory: {0x730: 452dde36}}
    run: hl.lwui.po [a0, 0x1c0a], ->discard27, x3
    expect: {x3: 0x7758}
  - name: the fields of hl.lwui.po [x1, -0x3760], ->a3, a4
    given: {a3: -91, a4: -91, x1: 0x764, memory: {0x764: cfd786c3}}
    run: hl.lwui.po [x1, -0x3760], ->a3, a4
    expect: {a3: 0xc386d7cf, a4: 0xffffffffffff29e4}
  - name: the fields of hl.lwui.po [t#1, 0x368d], ->a2, a7
    given: {a2: -91, a7: -91, t: [0x6b4], memory: {0x6b4: f12d73e8}}
    run: hl.lwui.po [t#1, 0x368d], ->a2, a7
    expect: {a2: 0xe8732df1, a7: 0xe0e8}
  - name: the fields of hl.lwui.po [a3, 0x2273], ->s1, s8
    given: {a3: 0xaa8, s1: -91, s8: -91, memory: {0xaa8: 8772ee23}}
    run: hl.lwui.po [a3, 0x2273], ->s1, s8
    expect: {s1: 0x23ee7287, s8: 0x9474}
  - name: the fields of hl.lwui.po [t#1, -0x86a0], ->discard26, a6
    given: {a6: -91, t: [0x458], memory: {0x458: cf639897}}
    run: hl.lwui.po [t#1, -0x86a0], ->discard26, a6
    expect: {a6: 0xfffffffffffde9d8}
  - name: the fields of hl.lwui.po [a1, 0xc716], ->a0, s1
    given: {a0: -91, a1: 0xa58, s1: -91, memory: {0xa58: 43b016f3}}
    run: hl.lwui.po [a1, 0xc716], ->a0, s1
    expect: {a0: 0xf316b043, s1: 0x326b0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7ec, a1: -91, a2: -91, memory: {0x7ec: addf8a2d}}
  cases:
  - name: bit 16 inverted
    run: 0xffa1619827fe
  - name: bit 17 inverted
    run: 0xffa1619b27fe
  - name: bit 19 inverted
    run: 0xffa1619127fe
  - name: bit 20 inverted
    run: 0xffa1618927fe
  - name: bit 28 inverted
    run: 0xffa1719927fe
