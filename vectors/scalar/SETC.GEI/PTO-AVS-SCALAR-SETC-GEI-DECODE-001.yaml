id: PTO-AVS-SCALAR-SETC-GEI-DECODE-001
summary: The fixed bits and the fields of SETC.GEI
instruction: SETC.GEI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0x1e50}
    run: BSTART COND, 64; setc.gei ra, 0x794<<2; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 2
    given: {s6: 0xffffffffffe12000}
    run: BSTART COND, 64; setc.gei s6, -0x7b8<<10; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 3
    given: {s0: 0xffffffffc4400000}
    run: BSTART COND, 64; setc.gei s0, -0x1de<<21; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {s7: 0x2a60}
    run: BSTART COND, 64; setc.gei s7, 0x153<<5; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {a2: 0x1360000000}
    run: BSTART COND, 64; setc.gei a2, 0x26c<<27; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {s2: 0xb1000}
    run: BSTART COND, 64; setc.gei s2, 177<<12; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {x0: 0xfffffffffd8f0000}
    run: BSTART COND, 64; setc.gei x0, -0x271<<16; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 8
    given: {x0: 0xec9fff}
    run: BSTART COND, 64; setc.gei x0, 0x765<<13; BSTOP
    expect: {}
  - name: pattern 9
    given: {s6: 0xf4ffff}
    run: BSTART COND, 64; setc.gei s6, 0x1ea<<15; BSTOP
    expect: {}
  - name: pattern 10
    given: {a4: 0xffffffffff2f9fff}
    run: BSTART COND, 64; setc.gei a4, -0x683<<13; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf97fffffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: BSTART COND, 64; 0x7cc15ef7
  - name: bit 2
    run: BSTART COND, 64; 0x7cc15ef1
  - name: bit 3
    run: BSTART COND, 64; 0x7cc15efd
  - name: bit 4
    run: BSTART COND, 64; 0x7cc15ee5
  - name: bit 6
    run: BSTART COND, 64; 0x7cc15eb5
