id: PTO-AVS-SCALAR-SETC-LTI-DECODE-001
summary: The fixed bits and the fields of SETC.LTI
instruction: SETC.LTI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xfffffffffeb60000}
    run: BSTART COND, 64; setc.lti a2, -0x14a<<16; BSTOP
    expect: {}
  - name: pattern 2
    given: {s0: 0xffffffffffc677ff}
    run: BSTART COND, 64; setc.lti s0, -0x731<<11; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {s6: 0x2e80000}
    run: BSTART COND, 64; setc.lti s6, 0x2e8<<16; BSTOP
    expect: {}
  - name: pattern 4
    given: {x3: 0x8000}
    run: BSTART COND, 64; setc.lti x3, 0x100<<7; BSTOP
    expect: {}
  - name: pattern 5
    given: {s1: 0x1450000000}
    run: BSTART COND, 64; setc.lti s1, 0x514<<26; BSTOP
    expect: {}
  - name: pattern 6
    given: {s5: 0xffffffffff631fff}
    run: BSTART COND, 64; setc.lti s5, -0x4e7<<13; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {ra: 0x4630}
    run: BSTART COND, 64; setc.lti ra, 0x463<<4; BSTOP
    expect: {}
  - name: pattern 8
    given: {t: [0x373ff]}
    run: BSTART COND, 64; setc.lti t#1, 0x6e8<<7; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
  - name: pattern 9
    given: {sp: 0x3147ff}
    run: BSTART COND, 64; setc.lti sp, 0x629<<11; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffe04c0000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0x81314977
  - name: bit 2
    run: BSTART COND, 64; 0x81314971
  - name: bit 3
    run: BSTART COND, 64; 0x8131497d
  - name: bit 4
    run: BSTART COND, 64; 0x81314965
