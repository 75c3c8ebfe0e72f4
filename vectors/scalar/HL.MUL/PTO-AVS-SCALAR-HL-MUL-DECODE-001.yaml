id: PTO-AVS-SCALAR-HL-MUL-DECODE-001
summary: The fixed bits and the fields of HL.MUL
instruction: HL.MUL
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: -91, s6: 0xce02edbf6acfedfc, x0: 0xd45f29a4b6647dd6, x1: -91}
    run: hl.mul s6, x0, ->x1, s0
    expect: {s0: 0x884ea17a2035296, x1: 0x54149304ef74fca8}
  - name: pattern 2
    given: {a2: -91, s8: 0x57374da4d25643b5, x0: -91, u: [28, 0x99c283ff7ac30db2]}
    run: hl.mul u#2, s8, ->a2, x0
    expect: {a2: 0x48ebbf8d764a44da, x0: 0xdd2b04a3dceb2dbc}
  - name: pattern 3
    given: {a0: -91, a7: -91, s2: 0x9c5ee8d629d43398, s4: 0x21b54959aeffc23c}
    run: hl.mul s4, s2, ->a0, a7
    expect: {a0: 0x30670b2d513d47a0, a7: 0xf2e1ae926418eb45}
  - name: pattern 4
    given: {a2: 0xba50e20025c3e7b7, s0: -91, x2: -91, t: [24, 25, 0x19c02afc82918cc4]}
    run: hl.mul t#3, a2, ->s0, x2
    expect: {s0: 0xefe41a89395c7c1c, x2: 0xf8fd97080cf46728}
  - name: pattern 5
    given: {a0: 0x276a7d63b33332e3, s8: -91, t: [24, 25, 26, 0x198d1ef63bdf1668]}
    run: hl.mul a0, t#4, ->discard24, s8
    expect: {s8: 0x3ef20aa30a7c415}
  - name: pattern 6
    given: {a2: 0x18b86ca4bee6b3a8, ra: 0x1cee5fd65479e491, s1: -91}
    run: hl.mul a2, ra, ->t, s1
    expect: {s1: 0x2cb309828aef394, t: [0x416fb7c3a3156228]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x14cd62a2f6481c5e, a1: 0x55ef68b726a60462, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00310247281e
  - name: bit 5
    run: 0x00310247282e
  - name: bit 6
    run: 0x00310247284e
  - name: bit 7
    run: 0x00310247288e
  - name: bit 8
    run: 0x00310247290e
  - name: bit 9
    run: 0x003102472a0e
  - name: bit 10
    run: 0x003102472c0e
  - name: bit 16
    run: 0x00310246280e
  - name: bit 17
    run: 0x00310245280e
  - name: bit 18
    run: 0x00310243280e
  - name: bit 19
    run: 0x0031024f280e
  - name: bit 21
    run: 0x00310267280e
  - name: bit 29
    run: 0x00312247280e
  - name: bit 30
    run: 0x00314247280e
  - name: bit 41
    run: 0x02310247280e
  - name: bit 42
    run: 0x04310247280e
  - name: bit 43
    run: 0x08310247280e
  - name: bit 44
    run: 0x10310247280e
  - name: bit 45
    run: 0x20310247280e
  - name: bit 46
    run: 0x40310247280e
  - name: bit 47
    run: 0x80310247280e
