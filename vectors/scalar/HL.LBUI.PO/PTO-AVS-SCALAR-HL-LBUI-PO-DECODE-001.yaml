id: PTO-AVS-SCALAR-HL-LBUI-PO-DECODE-001
summary: "HL.LBUI.PO: encoding"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbui.po [a0, -0x88f0], ->s5, ra
    given: {a0: 0x8a5, ra: -91, s5: -91, memory: {0x8a5: e3}}
    run: hl.lbui.po [a0, -0x88f0], ->s5, ra
    expect: {ra: 0xffffffffffff7fb5, s5: 0xe3}
  - name: the fields of hl.lbui.po [s7, 0xe22b], ->a5, s1
    given: {a5: -91, s1: -91, s7: 0x580, memory: {0x580: 8d}}
    run: hl.lbui.po [s7, 0xe22b], ->a5, s1
    expect: {a5: 0x8d, s1: 0xe7ab}
  - name: the fields of hl.lbui.po [a7, 0x305d], ->u, sp
    given: {sp: -91, a7: 0x905, memory: {0x905: 1b}}
    run: hl.lbui.po [a7, 0x305d], ->u, sp
    expect: {sp: 0x3962, u: [27]}
  - name: the fields of hl.lbui.po [a3, 0x13ea], ->a7, s7
    given: {a3: 0x8b0, a7: -91, s7: -91, memory: {0x8b0: 0f}}
    run: hl.lbui.po [a3, 0x13ea], ->a7, s7
    expect: {a7: 15, s7: 0x1c9a}
  - name: the fields of hl.lbui.po [u#3, 0x8c61], ->s5, s8
    given: {s5: -91, s8: -91, u: [28, 29, 0xa87], memory: {0xa87: 0b}}
    run: hl.lbui.po [u#3, 0x8c61], ->s5, s8
    expect: {s5: 11, s8: 0x96e8}
  - name: the fields of hl.lbui.po [u#2, -0xb67c], ->a1, a2
    given: {a1: -91, a2: -91, u: [28, 0x566], memory: {0x566: 41}}
    run: hl.lbui.po [u#2, -0xb67c], ->a1, a2
    expect: {a1: 65, a2: 0xffffffffffff4eea}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x479, a1: -91, a2: -91, memory: {0x479: 8f}}
  cases:
  - name: bit 16 inverted
    run: 0x00314198203e
  - name: bit 17 inverted
    run: 0x0031419b203e
  - name: bit 19 inverted
    run: 0x00314191203e
  - name: bit 22 inverted
    run: 0x003141d9203e
