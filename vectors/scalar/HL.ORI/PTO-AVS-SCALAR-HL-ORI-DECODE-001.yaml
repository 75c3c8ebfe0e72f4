id: PTO-AVS-SCALAR-HL-ORI-DECODE-001
summary: The fixed bits and the fields of HL.ORI
instruction: HL.ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0x466c1a595c173993, s1: -91}
    run: hl.ori s0, -0x1f2f79, ->s1
    expect: {s1: 0xfffffffffff7f997}
  - name: pattern 2
    given: {a6: 0x70adec3ce72e601e, s8: -91}
    run: hl.ori a6, -0x36ce96, ->s8
    expect: {s8: 0xffffffffffef717e}
  - name: pattern 3
    given: {a2: 0xca5fdfdac1380d9e, a7: -91}
    run: hl.ori a2, 0x1e430f, ->a7
    expect: {a7: 0xca5fdfdac13e4f9f}
  - name: pattern 4
    given: {a5: -91, s8: 0xf8b512e70630c70a}
    run: hl.ori s8, -0x7c99f0, ->a5
    expect: {a5: 0xffffffffffb3e71a}
  - name: pattern 5
    given: {s7: -91, x1: 0xfbb4e3c774819647}
    run: hl.ori x1, 0x249934, ->s7
    expect: {s7: 0xfbb4e3c774a59f77}
  - name: pattern 6
    given: {a2: 0xcdb7aa6b80aa6027, s1: -91}
    run: hl.ori a2, 0x710ef8, ->s1
    expect: {s1: 0xcdb7aa6b80fb6eff}
  - name: pattern 7
    given: {s5: -91, t: [24, 25, 0x7adb3ea9516c541a]}
    run: hl.ori t#3, 0x1eacc1, ->s5
    expect: {s5: 0x7adb3ea9517efcdb}
  - name: pattern 8
    given: {a2: 0x799c513892d8dd6c, a5: -91}
    run: hl.ori a2, 0x53a320, ->a5
    expect: {a5: 0x799c513892dbff6c}
  - name: pattern 9
    given: {x2: -91}
    run: hl.ori zero, 0x5ac297, ->x2
    expect: {x2: 0x5ac297}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1741e25d1c7424a5, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xb2e13194dc6e
  - name: bit 18
    run: 0xb2e13191dc6e
  - name: bit 20
    run: 0xb2e13185dc6e
  - name: bit 30
    run: 0xb2e17195dc6e
