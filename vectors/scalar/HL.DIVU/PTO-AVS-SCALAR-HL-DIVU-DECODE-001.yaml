id: PTO-AVS-SCALAR-HL-DIVU-DECODE-001
summary: The fixed bits and the fields of HL.DIVU
instruction: HL.DIVU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: -91, a4: 0x69f6e0eaff234483, s4: -91, s8: 0x5462}
    run: hl.divu a4, s8, ->a2, s4
    expect: {a2: 0x1417956c263ba, s4: 0xf4f}
  - name: pattern 2
    given: {a2: 0x6e6e, s6: -91, x2: 0x1685e262c62dc66f, x3: -91}
    run: hl.divu x2, a2, ->x3, s6
    expect: {s6: 0x1717, x3: 0x34369278a3b4}
  - name: pattern 3
    given: {a4: 0x406e, a7: -91, ra: -91, t: [24, 25, 26, 0xdcde10936e778789]}
    run: hl.divu t#4, a4, ->a7, ra
    expect: {a7: 0x36d93ec0ffe60, ra: 0x3a49}
  - name: pattern 4
    given: {s5: -91, x1: 0xcb9248ad1f0bf532, t: [24, 25, 26, 0x528e]}
    run: hl.divu x1, t#4, ->discard24, s5
    expect: {s5: 0x1602}
  - name: pattern 5
    given: {a5: -91, a7: 0x8faeaa00f8f25551, s2: 0x49b2, s7: -91}
    run: hl.divu a7, s2, ->s7, a5
    expect: {a5: 0x3dbb, s7: 0x1f31e3b8e3f43}
  - name: pattern 6
    given: {a6: 0x8088d090f7327175, s4: -91, t: [0x65a1]}
    run: hl.divu a6, t#1, ->s4, discard28
    expect: {s4: 0x143c62ff7e258}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf4b9cb7f57795a76, a1: 0x655b, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00311257281e
  - name: bit 5
    run: 0x00311257282e
  - name: bit 6
    run: 0x00311257284e
  - name: bit 7
    run: 0x00311257288e
  - name: bit 8
    run: 0x00311257290e
  - name: bit 9
    run: 0x003112572a0e
  - name: bit 10
    run: 0x003112572c0e
  - name: bit 16
    run: 0x00311256280e
  - name: bit 18
    run: 0x00311253280e
  - name: bit 19
    run: 0x0031125f280e
  - name: bit 21
    run: 0x00311277280e
  - name: bit 41
    run: 0x02311257280e
  - name: bit 42
    run: 0x04311257280e
  - name: bit 43
    run: 0x08311257280e
  - name: bit 44
    run: 0x10311257280e
  - name: bit 45
    run: 0x20311257280e
  - name: bit 46
    run: 0x40311257280e
  - name: bit 47
    run: 0x80311257280e
