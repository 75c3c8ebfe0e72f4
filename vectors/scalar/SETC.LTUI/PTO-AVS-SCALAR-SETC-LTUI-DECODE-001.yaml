id: PTO-AVS-SCALAR-SETC-LTUI-DECODE-001
summary: The fixed bits and the fields of SETC.LTUI
instruction: SETC.LTUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: 0x6960}
    run: BSTART COND, 64; setc.ltui s5, 0xd2c<<3; BSTOP
    expect: {}
  - name: pattern 2
    given: {a0: 0x2cc8000000}
    run: BSTART COND, 64; setc.ltui a0, 0x599<<27; BSTOP
    expect: {}
  - name: pattern 3
    given: {s6: 0x3b200}
    run: BSTART COND, 64; setc.ltui s6, 0x3b2<<8; BSTOP
    expect: {}
  - name: pattern 4
    given: {a5: 0x158a0}
    run: BSTART COND, 64; setc.ltui a5, 0xac5<<5; BSTOP
    expect: {}
  - name: pattern 5
    given: {s1: 0xa3b00000}
    run: BSTART COND, 64; setc.ltui s1, 0xa3b<<20; BSTOP
    expect: {}
  - name: pattern 6
    given: {s4: 0x440}
    run: BSTART COND, 64; setc.ltui s4, 0x440; BSTOP
    expect: {}
  - name: pattern 7
    given: {t: [0x1180000000]}
    run: BSTART COND, 64; setc.ltui t#1, 70<<30; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {tpc: 0x180, t: [0]}
  - name: pattern 8
    given: {u: [28, 0x68f7fffff]}
    run: BSTART COND, 64; setc.ltui u#2, 0xd1f<<23; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
  - name: pattern 9
    given: {s4: 0x9f5fffffff}
    run: BSTART COND, 64; setc.ltui s4, 0x4fb<<29; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 10
    given: {s4: 0xe8ffff}
    run: BSTART COND, 64; setc.ltui s4, 0xe90<<12; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x88af}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0x88b16277
  - name: bit 2
    run: BSTART COND, 64; 0x88b16271
  - name: bit 3
    run: BSTART COND, 64; 0x88b1627d
  - name: bit 4
    run: BSTART COND, 64; 0x88b16265
  - name: bit 6
    run: BSTART COND, 64; 0x88b16235
