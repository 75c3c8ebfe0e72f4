id: PTO-AVS-SCALAR-HL-SETC-LTUI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.LTUI
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x3b8e68}
    run: BSTART COND, 64; hl.setc.ltui a1, 0x3b8e68; BSTOP
    expect: {}
  - name: pattern 2
    given: {x0: 0x61a10700000}
    run: BSTART COND, 64; hl.setc.ltui x0, 0xc3420e<<19; BSTOP
    expect: {}
  - name: pattern 3
    given: {t: [0x1b059400000000]}
    run: BSTART COND, 64; hl.setc.ltui t#1, 0x6c1650<<30; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x180, t: [0]}
  - name: pattern 4
    given: {s7: 0x105d9f0}
    run: BSTART COND, 64; hl.setc.ltui s7, 0x105d9f<<4; BSTOP
    expect: {}
  - name: pattern 5
    given: {sp: 0x12be380000000}
    run: BSTART COND, 64; hl.setc.ltui sp, 0x95f1c0<<25; BSTOP
    expect: {}
  - name: pattern 6
    given: {s1: 0xc8a8b500}
    run: BSTART COND, 64; hl.setc.ltui s1, 0xc8a8b5<<8; BSTOP
    expect: {}
  - name: pattern 7
    given: {s4: 0x13109180}
    run: BSTART COND, 64; hl.setc.ltui s4, 0x262123<<7; BSTOP
    expect: {}
  - name: pattern 8
    given: {x0: 0x5dbd3e7ffffff}
    run: BSTART COND, 64; hl.setc.ltui x0, 0xbb7a7d<<27; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 9
    given: {a5: 0x7617eafffffff}
    run: BSTART COND, 64; hl.setc.ltui a5, 0x7617eb<<28; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 10
    given: {u: [28, 0x3eb218ffff]}
    run: BSTART COND, 64; hl.setc.ltui u#2, 0x3eb219<<16; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc21f0a}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0xf0b16074c21e
  - name: bit 17
    run: BSTART COND, 64; 0xf0b16077c21e
  - name: bit 18
    run: BSTART COND, 64; 0xf0b16071c21e
  - name: bit 19
    run: BSTART COND, 64; 0xf0b1607dc21e
  - name: bit 20
    run: BSTART COND, 64; 0xf0b16065c21e
  - name: bit 22
    run: BSTART COND, 64; 0xf0b16035c21e
