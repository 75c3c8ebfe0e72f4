id: PTO-AVS-SCALAR-SETC-ORI-DECODE-001
summary: The fixed bits and the fields of SETC.ORI
instruction: SETC.ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: BSTART COND, 64; setc.ori a6, -0x726<<26; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    run: BSTART COND, 64; setc.ori x0, -0x1eb<<25; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    run: BSTART COND, 64; setc.ori s8, 0x362<<20; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    run: BSTART COND, 64; setc.ori a0, 0x50e<<6; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    run: BSTART COND, 64; setc.ori a7, 0x449<<13; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    run: BSTART COND, 64; setc.ori s4, -0x55c<<1; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    run: BSTART COND, 64; setc.ori x0, 0x1b1<<2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {u: [0]}
    run: BSTART COND, 64; setc.ori u#1, -0x124<<18; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 9
    given: {t: [0]}
    run: BSTART COND, 64; setc.ori t#1, -0x561<<26; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 10
    run: BSTART COND, 64; setc.ori x0, 128<<19; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0xfa113d77
  - name: bit 2
    run: BSTART COND, 64; 0xfa113d71
  - name: bit 3
    run: BSTART COND, 64; 0xfa113d7d
  - name: bit 4
    run: BSTART COND, 64; 0xfa113d65
