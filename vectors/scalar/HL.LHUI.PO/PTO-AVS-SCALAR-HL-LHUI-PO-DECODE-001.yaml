id: PTO-AVS-SCALAR-HL-LHUI-PO-DECODE-001
summary: "HL.LHUI.PO: encoding"
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhui.po [a3, 0x3773], ->a2, s6
    given: {a2: -91, a3: 0x98e, s6: -91, memory: {0x98e: d1e6}}
    run: hl.lhui.po [a3, 0x3773], ->a2, s6
    expect: {a2: 0xe6d1, s6: 0x7874}
  - name: the fields of hl.lhui.po [t#1, -0xd34f], ->a6, s3
    given: {a6: -91, s3: -91, t: [0x636], memory: {0x636: c1b6}}
    run: hl.lhui.po [t#1, -0xd34f], ->a6, s3
    expect: {a6: 0xb6c1, s3: 0xfffffffffffe5f98}
  - name: the fields of hl.lhui.po [ra, -0xf9b2], ->s0, discard24
    given: {ra: 0x9c8, s0: -91, memory: {0x9c8: d309}}
    run: hl.lhui.po [ra, -0xf9b2], ->s0, discard24
    expect: {s0: 0x9d3}
  - name: the fields of hl.lhui.po [x3, 0xc11e], ->s5, ra
    given: {ra: -91, s5: -91, x3: 0x96e, memory: {0x96e: 79b2}}
    run: hl.lhui.po [x3, 0xc11e], ->s5, ra
    expect: {ra: 0x18baa, s5: 0xb279}
  - name: the fields of hl.lhui.po [t#1, 0x8ba4], ->x2, sp
    given: {sp: -91, x2: -91, t: [0x65a], memory: {0x65a: 671f}}
    run: hl.lhui.po [t#1, 0x8ba4], ->x2, sp
    expect: {sp: 0x11da2, x2: 0x1f67}
  - name: the fields of hl.lhui.po [sp, 0x5809], ->t, x0
    given: {sp: 0x70c, x0: -91, memory: {0x70c: b731}}
    run: hl.lhui.po [sp, 0x5809], ->t, x0
    expect: {x0: 0xb71e, t: [0x31b7]}
  - name: the fields of hl.lhui.po [a4, -0xf40], ->sp, a5
    given: {sp: -91, a4: 0xa94, a5: -91, memory: {0xa94: 1786}}
    run: hl.lhui.po [a4, -0xf40], ->sp, a5
    expect: {sp: 0x8617, a5: 0xffffffffffffec14}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5a0, a1: -91, a2: -91, memory: {0x5a0: eba9}}
  cases:
  - name: bit 16 inverted
    run: 0x00515198203e
  - name: bit 17 inverted
    run: 0x0051519b203e
  - name: bit 19 inverted
    run: 0x00515191203e
  - name: bit 29 inverted
    run: 0x00517199203e
