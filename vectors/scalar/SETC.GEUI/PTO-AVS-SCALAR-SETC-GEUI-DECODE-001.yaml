id: PTO-AVS-SCALAR-SETC-GEUI-DECODE-001
summary: The fixed bits and the fields of SETC.GEUI
instruction: SETC.GEUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x96a000}
    run: BSTART COND, 64; setc.geui a1, 0x96a<<12; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {x2: 0x2e500000}
    run: BSTART COND, 64; setc.geui x2, 0x2e5<<20; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {s6: 0x8e0}
    run: BSTART COND, 64; setc.geui s6, 0x11c<<3; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {a6: 0xda0000000}
    run: BSTART COND, 64; setc.geui a6, 0x6d0<<25; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {s4: 0x904}
    run: BSTART COND, 64; setc.geui s4, 0x482<<1; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {t: [0x2c8c]}
    run: BSTART COND, 64; setc.geui t#1, 0xb23<<2; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: pattern 7
    given: {a2: 0x30740000000}
    run: BSTART COND, 64; setc.geui a2, 0xc1d<<30; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {a0: 0x126dffffff}
    run: BSTART COND, 64; setc.geui a0, 0x937<<25; BSTOP
    expect: {}
  - name: pattern 9
    given: {a2: 0xeedfffff}
    run: BSTART COND, 64; setc.geui a2, 0xeee<<20; BSTOP
    expect: {}
  - name: pattern 10
    given: {t: [0x3e07fffffff]}
    run: BSTART COND, 64; setc.geui t#1, 0x7c1<<31; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: []}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x732000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0xe6417bf7
  - name: bit 2
    run: BSTART COND, 64; 0xe6417bf1
  - name: bit 3
    run: BSTART COND, 64; 0xe6417bfd
  - name: bit 4
    run: BSTART COND, 64; 0xe6417be5
  - name: bit 6
    run: BSTART COND, 64; 0xe6417bb5
