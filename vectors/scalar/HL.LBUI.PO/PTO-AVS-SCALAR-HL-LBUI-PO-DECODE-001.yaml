id: PTO-AVS-SCALAR-HL-LBUI-PO-DECODE-001
summary: The fixed bits and the fields of HL.LBUI.PO
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: -91, x2: 0x808, memory: {0x808: 77}}
    run: hl.lbui.po [x2, -0xe0fd], ->a6, discard24
    expect: {a6: 119}
  - name: pattern 2
    given: {a3: -91, a4: 0x90e, x1: -91, memory: {0x90e: 67}}
    run: hl.lbui.po [a4, 0xc5c0], ->x1, a3
    expect: {a3: 0xcece, x1: 103}
  - name: pattern 3
    given: {sp: 0x68d, s5: -91, x1: -91, memory: {0x68d: 5d}}
    run: hl.lbui.po [sp, -0x8cc4], ->x1, s5
    expect: {s5: 0xffffffffffff79c9, x1: 93}
  - name: pattern 4
    given: {a1: -91, ra: -91, s0: 0x5a9, memory: {0x5a9: 75}}
    run: hl.lbui.po [s0, -0x579e], ->a1, ra
    expect: {a1: 117, ra: 0xffffffffffffae0b}
  - name: pattern 5
    given: {s5: -91, s8: -91, u: [0x8a1], memory: {0x8a1: 45}}
    run: hl.lbui.po [u#1, 0xa097], ->s5, s8
    expect: {s5: 69, s8: 0xa938}
  - name: pattern 6
    given: {ra: -91, s2: -91, t: [0xaf3], memory: {0xaf3: ab}}
    run: hl.lbui.po [t#1, 0x5478], ->ra, s2
    expect: {ra: 0xab, s2: 0x5f6b}
  - name: pattern 7
    given: {sp: 0x523, a4: -91, s3: -91, memory: {0x523: a9}}
    run: hl.lbui.po [sp, 0xa8d], ->s3, a4
    expect: {a4: 0xfb0, s3: 0xa9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x991, a1: -91, a2: -91, memory: {0x991: 2d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00614198203e
  - name: bit 17
    run: 0x0061419b203e
  - name: bit 19
    run: 0x00614191203e
  - name: bit 22
    run: 0x006141d9203e
