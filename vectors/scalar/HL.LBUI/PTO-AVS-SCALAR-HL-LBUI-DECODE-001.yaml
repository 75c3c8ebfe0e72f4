id: PTO-AVS-SCALAR-HL-LBUI-DECODE-001
summary: The fixed bits and the fields of HL.LBUI
instruction: HL.LBUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: -91, t: [0xfffffffffff1888b], memory: {0x96c: 63}}
    run: hl.lbui [t#1, 0xe80e1], ->a5
    expect: {a5: 99}
  - name: pattern 2
    given: {s5: -91, t: [24, 25, 26, 0x4c8bd], memory: {0xaff: 59}}
    run: hl.lbui [t#4, -0x4bdbe], ->s5
    expect: {s5: 89}
  - name: pattern 3
    given: {a6: -91, s5: 0xfffffffffffaa185, memory: {0x71c: c5}}
    run: hl.lbui [s5, 0x56597], ->a6
    expect: {a6: 0xc5}
  - name: pattern 4
    given: {a5: 0x1bec8f, s0: -91, memory: {0x9f1: 01}}
    run: hl.lbui [a5, -0x1be29e], ->s0
    expect: {s0: 1}
  - name: pattern 5
    given: {s2: 0xffffffffffff7d87, s6: -91, memory: {0x8a4: 9b}}
    run: hl.lbui [s2, 0x8b1d], ->s6
    expect: {s6: 0x9b}
  - name: pattern 6
    given: {a4: 0xffffffffffed1662, s3: -91, memory: {0x87a: d1}}
    run: hl.lbui [a4, 0x12f218], ->s3
    expect: {s3: 0xd1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9d1, a1: -91, memory: {0x9c9: 03}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff814198ffce
  - name: bit 17
    run: 0xff81419bffce
  - name: bit 19
    run: 0xff814191ffce
  - name: bit 20
    run: 0xff814189ffce
  - name: bit 22
    run: 0xff8141d9ffce
