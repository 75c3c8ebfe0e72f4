id: PTO-AVS-SCALAR-HL-SETC-NEI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.NEI
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x0: 0xd0ee40}
    run: BSTART COND, 64; hl.setc.nei x0, 0x68772<<5; BSTOP
    expect: {}
  - name: pattern 2
    given: {s5: 0xffffffffa2cc1000}
    run: BSTART COND, 64; hl.setc.nei s5, -0x5d33f<<12; BSTOP
    expect: {}
  - name: pattern 3
    given: {a0: 0xffffffffda28d600}
    run: BSTART COND, 64; hl.setc.nei a0, -0x4bae54<<7; BSTOP
    expect: {}
  - name: pattern 4
    given: {s4: 0xffffffff13980800}
    run: BSTART COND, 64; hl.setc.nei s4, -0x7633fc<<9; BSTOP
    expect: {}
  - name: pattern 5
    given: {s2: 0x1808578000000}
    run: BSTART COND, 64; hl.setc.nei s2, 0x60215e<<26; BSTOP
    expect: {}
  - name: pattern 6
    given: {sp: 0x3dca0c0000}
    run: BSTART COND, 64; hl.setc.nei sp, 0xf7283<<18; BSTOP
    expect: {}
  - name: pattern 7
    given: {t: [24, 25, 0x519a390000]}
    run: BSTART COND, 64; hl.setc.nei t#3, 0x519a39<<16; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x180, t: [0, 0, 0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdeb4f60000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0xa7b11ef46f5e
  - name: bit 17
    run: BSTART COND, 64; 0xa7b11ef76f5e
  - name: bit 18
    run: BSTART COND, 64; 0xa7b11ef16f5e
  - name: bit 19
    run: BSTART COND, 64; 0xa7b11efd6f5e
  - name: bit 20
    run: BSTART COND, 64; 0xa7b11ee56f5e
