id: PTO-AVS-SCALAR-HL-LHI-PO-DECODE-001
summary: "HL.LHI.PO: encoding"
instruction: HL.LHI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi.po [a6, 0xd452], ->x1, ra
    given: {a6: 0x52e, ra: -91, x1: -91, memory: {0x52e: f3ea}}
    run: hl.lhi.po [a6, 0xd452], ->x1, ra
    expect: {ra: 0x1add2, x1: 0xffffffffffffeaf3}
  - name: the fields of hl.lhi.po [a5, -0x19fc], ->s7, sp
    given: {sp: -91, a5: 0xa5e, s7: -91, memory: {0xa5e: cd9b}}
    run: hl.lhi.po [a5, -0x19fc], ->s7, sp
    expect: {sp: 0xffffffffffffd666, s7: 0xffffffffffff9bcd}
  - name: the fields of hl.lhi.po [a0, 0xa32f], ->sp, discard28
    given: {sp: -91, a0: 0x9a8, memory: {0x9a8: 9908}}
    run: hl.lhi.po [a0, 0xa32f], ->sp, discard28
    expect: {sp: 0x899}
  - name: the fields of hl.lhi.po [u#4, -0xf6b8], ->discard24, s7
    given: {s7: -91, u: [28, 29, 30, 0x8f2], memory: {0x8f2: a164}}
    run: hl.lhi.po [u#4, -0xf6b8], ->discard24, s7
    expect: {s7: 0xfffffffffffe1b82}
  - name: the fields of hl.lhi.po [s5, -0xcb47], ->a6, s0
    given: {a6: -91, s0: -91, s5: 0x560, memory: {0x560: 2b9c}}
    run: hl.lhi.po [s5, -0xcb47], ->a6, s0
    expect: {a6: 0xffffffffffff9c2b, s0: 0xfffffffffffe6ed2}
  - name: the fields of hl.lhi.po [a7, 0x1885], ->s4, x1
    given: {a7: 0x58e, s4: -91, x1: -91, memory: {0x58e: 1d14}}
    run: hl.lhi.po [a7, 0x1885], ->s4, x1
    expect: {s4: 0x141d, x1: 0x3698}
  - name: the fields of hl.lhi.po [x0, 0x4bf2], ->a4, a2
    given: {a2: -91, a4: -91, x0: 0x63c, memory: {0x63c: 7f54}}
    run: hl.lhi.po [x0, 0x4bf2], ->a4, a2
    expect: {a2: 0x9e20, a4: 0x547f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x99c, a1: -91, a2: -91, memory: {0x99c: e3d5}}
  cases:
  - name: bit 16 inverted
    run: 0xffe1119827fe
  - name: bit 17 inverted
    run: 0xffe1119b27fe
  - name: bit 19 inverted
    run: 0xffe1119127fe
  - name: bit 20 inverted
    run: 0xffe1118927fe
