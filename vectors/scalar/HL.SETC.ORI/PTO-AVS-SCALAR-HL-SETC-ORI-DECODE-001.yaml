id: PTO-AVS-SCALAR-HL-SETC-ORI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.ORI
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    run: BSTART COND, 64; hl.setc.ori sp, -0x33d18d<<8; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {a2: 1}
    run: BSTART COND, 64; hl.setc.ori a2, 0x1d540d<<14; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    run: BSTART COND, 64; hl.setc.ori s7, 0x139e4<<27; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {t: [24, 25, 0]}
    run: BSTART COND, 64; hl.setc.ori t#3, -0x1cf958<<4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 5
    given: {u: [28, 0]}
    run: BSTART COND, 64; hl.setc.ori u#2, -0x697ebe<<18; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 6
    run: BSTART COND, 64; hl.setc.ori a6, 0x70e097<<21; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {a5: 1}
    run: BSTART COND, 64; hl.setc.ori a5, 0x2adb18<<1; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0xe4113d74294e
  - name: bit 17
    run: BSTART COND, 64; 0xe4113d77294e
  - name: bit 18
    run: BSTART COND, 64; 0xe4113d71294e
  - name: bit 19
    run: BSTART COND, 64; 0xe4113d7d294e
  - name: bit 20
    run: BSTART COND, 64; 0xe4113d65294e
