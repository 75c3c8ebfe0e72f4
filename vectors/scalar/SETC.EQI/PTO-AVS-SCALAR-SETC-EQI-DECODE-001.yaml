id: PTO-AVS-SCALAR-SETC-EQI-DECODE-001
summary: The fixed bits and the fields of SETC.EQI
instruction: SETC.EQI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0xfffffffffffff959}
    run: BSTART COND, 64; setc.eqi a4, -0x6a7; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {s6: 0xffffffffc6000000}
    run: BSTART COND, 64; setc.eqi s6, -0x1d0<<21; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {t: [0x96000]}
    run: BSTART COND, 64; setc.eqi t#1, 150<<12; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: pattern 4
    given: {a1: 0x111c0000}
    run: BSTART COND, 64; setc.eqi a1, 0x447<<18; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {u: [0x1d9000]}
    run: BSTART COND, 64; setc.eqi u#1, 0x764<<10; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, u: []}
    - {u: [0]}
  - name: pattern 6
    given: {sp: 0x716000}
    run: BSTART COND, 64; setc.eqi sp, 0x38b<<13; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {s3: 0xffffffffc5400000}
    run: BSTART COND, 64; setc.eqi s3, -0x758<<19; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffdebffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART COND, 64; 0xbd8107f1
  - name: bit 3
    run: BSTART COND, 64; 0xbd8107fd
  - name: bit 4
    run: BSTART COND, 64; 0xbd8107e5
