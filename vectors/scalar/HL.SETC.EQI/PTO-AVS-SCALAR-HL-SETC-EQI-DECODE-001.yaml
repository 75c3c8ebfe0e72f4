id: PTO-AVS-SCALAR-HL-SETC-EQI-DECODE-001
summary: The fixed bits and the fields of HL.SETC.EQI
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [0xfffe1a90c4000000]}
    run: BSTART COND, 64; hl.setc.eqi t#1, -0x795bcf<<26; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0]}
  - name: pattern 2
    given: {s0: 0xffffffffff9825dd}
    run: BSTART COND, 64; hl.setc.eqi s0, -0x67da22; BSTOP
    expect: {}
  - name: pattern 3
    given: {s6: 0x25a88a80}
    run: BSTART COND, 64; hl.setc.eqi s6, 0x4b5115<<7; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 4
    given: {a2: 0xce744000}
    run: BSTART COND, 64; hl.setc.eqi a2, 0x19ce88<<11; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 5
    given: {s4: 0xe924c2}
    run: BSTART COND, 64; hl.setc.eqi s4, 0x749261<<1; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 6
    given: {a0: 0x227ba20000000}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x227ba2<<28; BSTOP
    expect: {tpc: 0x180}
  - name: pattern 7
    given: {x0: 0xfffffe5084e00000}
    run: BSTART COND, 64; hl.setc.eqi x0, -0x1af7b2<<20; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x35b798ffffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART COND, 64; 0xf3210bf46b6e
  - name: bit 17
    run: BSTART COND, 64; 0xf3210bf76b6e
  - name: bit 18
    run: BSTART COND, 64; 0xf3210bf16b6e
  - name: bit 19
    run: BSTART COND, 64; 0xf3210bfd6b6e
  - name: bit 20
    run: BSTART COND, 64; 0xf3210be56b6e
