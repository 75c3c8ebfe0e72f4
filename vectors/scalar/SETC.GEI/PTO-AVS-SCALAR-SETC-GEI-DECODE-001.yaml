id: PTO-AVS-SCALAR-SETC-GEI-DECODE-001
summary: "SETC.GEI: encoding"
instruction: SETC.GEI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.gei s7, 0x480<<4
    given: {s7: 0x4800}
    run: BSTART COND, 64; setc.gei s7, 0x480<<4; BSTOP
  - name: the fields of setc.gei a7, 0x2c7<<8
    given: {a7: 0x2c700}
    run: BSTART COND, 64; setc.gei a7, 0x2c7<<8; BSTOP
  - name: the fields of setc.gei s5, -0x1e7<<3
    given: {s5: 0xfffffffffffff0c7}
    run: BSTART COND, 64; setc.gei s5, -0x1e7<<3; BSTOP
    expect: {}
  - name: the fields of setc.gei a4, 0x536<<11
    given: {a4: 0x29b000}
    run: BSTART COND, 64; setc.gei a4, 0x536<<11; BSTOP
  - name: the fields of setc.gei x1, -0x59c<<17
    given: {x1: 0xfffffffff4c80000}
    run: BSTART COND, 64; setc.gei x1, -0x59c<<17; BSTOP
  - name: the fields of setc.gei s1, -0x6a7<<28
    given: {s1: 0xffffff9590000000}
    run: BSTART COND, 64; setc.gei s1, -0x6a7<<28; BSTOP
  - name: the fields of setc.gei s0, 0x1aa<<22
    given: {s0: 0x6a800000}
    run: BSTART COND, 64; setc.gei s0, 0x1aa<<22; BSTOP
  - name: the fields of setc.gei sp, 0x1cf<<7
    given: {sp: 0xe77f}
    run: BSTART COND, 64; setc.gei sp, 0x1cf<<7; BSTOP
    expect: {}
  - name: the fields of setc.gei x0, -0x702<<9
    given: {x0: 0xfffffffffff1fbff}
    run: BSTART COND, 64; setc.gei x0, -0x702<<9; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1ffffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0x08015977
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x08015971
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0801597d
  - name: bit 4 inverted
    run: BSTART COND, 64; 0x08015965
  - name: bit 6 inverted
    run: BSTART COND, 64; 0x08015935
