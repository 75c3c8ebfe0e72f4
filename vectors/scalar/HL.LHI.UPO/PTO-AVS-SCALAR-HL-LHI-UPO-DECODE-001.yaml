id: PTO-AVS-SCALAR-HL-LHI-UPO-DECODE-001
summary: "HL.LHI.UPO: encoding"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi.upo [ra, 0xad50], ->x1, a1
    given: {a1: -91, ra: 0x778, x1: -91, memory: {0x778: 8f29}}
    run: hl.lhi.upo [ra, 0xad50], ->x1, a1
    expect: {a1: 0xb4c8, x1: 0x298f}
  - name: the fields of hl.lhi.upo [a5, 0xd88e], ->s1, a6
    given: {a5: 0x93e, a6: -91, s1: -91, memory: {0x93e: b555}}
    run: hl.lhi.upo [a5, 0xd88e], ->s1, a6
    expect: {a6: 0xe1cc, s1: 0x55b5}
  - name: the fields of hl.lhi.upo [x0, 0x9669], ->s5, ra
    given: {ra: -91, s5: -91, x0: 0xa70, memory: {0xa70: 2725}}
    run: hl.lhi.upo [x0, 0x9669], ->s5, ra
    expect: {ra: 0xa0d9, s5: 0x2527}
  - name: the fields of hl.lhi.upo [s6, -0xea6d], ->zero, x1
    given: {s6: 0xa3c, x1: -91, memory: {0xa3c: 79af}}
    run: hl.lhi.upo [s6, -0xea6d], ->zero, x1
    expect: {x1: 0xffffffffffff1fcf}
  - name: the fields of hl.lhi.upo [a0, 0x616e], ->a1, x0
    given: {a0: 0x732, a1: -91, x0: -91, memory: {0x732: d3}}
    run: hl.lhi.upo [a0, 0x616e], ->a1, x0
    expect: {a1: 0xd3, x0: 0x68a0}
  - name: the fields of hl.lhi.upo [s2, -0xb5df], ->s0, s8
    given: {s0: -91, s2: 0x9d6, s8: -91, memory: {0x9d6: 813d}}
    run: hl.lhi.upo [s2, -0xb5df], ->s0, s8
    expect: {s0: 0x3d81, s8: 0xffffffffffff53f7}
  - name: the fields of hl.lhi.upo [t#1, -0xdd6c], ->u, s1
    given: {s1: -91, t: [0x9ca], memory: {0x9ca: cd4d}}
    run: hl.lhi.upo [t#1, -0xdd6c], ->u, s1
    expect: {s1: 0xffffffffffff2c5e, u: [0x4dcd]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x682, a1: -91, a2: -91, memory: {0x682: db6a}}
  cases:
  - name: bit 16 inverted
    run: 0xffa111a827fe
  - name: bit 17 inverted
    run: 0xffa111ab27fe
  - name: bit 18 inverted
    run: 0xffa111ad27fe
  - name: bit 19 inverted
    run: 0xffa111a127fe
  - name: bit 21 inverted
    run: 0xffa1118927fe
  - name: bit 28 inverted
    run: 0xffa101a927fe
