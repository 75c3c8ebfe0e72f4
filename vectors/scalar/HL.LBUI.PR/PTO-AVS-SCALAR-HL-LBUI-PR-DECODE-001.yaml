id: PTO-AVS-SCALAR-HL-LBUI-PR-DECODE-001
summary: "HL.LBUI.PR: encoding"
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbui.pr [a2, 0x884e], ->u, x2
    given: {a2: 0xffffffffffff824d, x2: -91, memory: {0xa9b: 97}}
    run: hl.lbui.pr [a2, 0x884e], ->u, x2
    expect: {x2: 0xa9b, u: [0x97]}
  - name: the fields of hl.lbui.pr [a5, -0xe630], ->s0, a7
    given: {a5: 0xeeb8, a7: -91, s0: -91, memory: {0x888: 39}}
    run: hl.lbui.pr [a5, -0xe630], ->s0, a7
    expect: {a7: 0x888, s0: 57}
  - name: the fields of hl.lbui.pr [s0, 0x7620], ->s1, s8
    given: {s0: 0xffffffffffff8f46, s1: -91, s8: -91, memory: {0x566: 77}}
    run: hl.lbui.pr [s0, 0x7620], ->s1, s8
    expect: {s1: 119, s8: 0x566}
  - name: the fields of hl.lbui.pr [s5, -0x9b35], ->sp, x1
    given: {sp: -91, s5: 0xa621, x1: -91, memory: {0xaec: 4b}}
    run: hl.lbui.pr [s5, -0x9b35], ->sp, x1
    expect: {sp: 75, x1: 0xaec}
  - name: the fields of hl.lbui.pr [t#3, -0xdcf4], ->s7, ra
    given: {ra: -91, s7: -91, t: [24, 25, 0xe519], memory: {0x825: 9f}}
    run: hl.lbui.pr [t#3, -0xdcf4], ->s7, ra
    expect: {ra: 0x825, s7: 0x9f}
  - name: the fields of hl.lbui.pr [a3, 0x87b3], ->x0, zero
    given: {a3: 0xffffffffffff7c99, x0: -91, memory: {0x44c: 95}}
    run: hl.lbui.pr [a3, 0x87b3], ->x0, zero
    expect: {x0: 0x95}
  - name: the fields of hl.lbui.pr [t#1, 0xd835], ->sp, s1
    given: {sp: -91, s1: -91, t: [0xffffffffffff3011], memory: {0x846: bb}}
    run: hl.lbui.pr [t#1, 0xd835], ->sp, s1
    expect: {sp: 0xbb, s1: 0x846}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6fd, a1: -91, a2: -91, memory: {0x708: 49}}
  cases:
  - name: bit 16 inverted
    run: 0x00b14198202e
  - name: bit 17 inverted
    run: 0x00b1419b202e
  - name: bit 19 inverted
    run: 0x00b14191202e
  - name: bit 22 inverted
    run: 0x00b141d9202e
