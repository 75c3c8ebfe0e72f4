id: PTO-AVS-SCALAR-HL-SETC-EQI-DECODE-001
summary: "HL.SETC.EQI: encoding"
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setc.eqi a0, -0x1b75b<<16
    given: {a0: 0xfffffffe48a50000}
    run: BSTART COND, 64; hl.setc.eqi a0, -0x1b75b<<16; BSTOP
  - name: the fields of hl.setc.eqi t#4, 0x122655<<9
    given: {tpc: 0xf0, x3: 0x244ca9ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.eqi t#4, 0x122655<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x244caa00]}
  - name: the fields of hl.setc.eqi a7, -0x7d2e40<<23
    given: {a7: 0xffffc168e0000000}
    run: BSTART COND, 64; hl.setc.eqi a7, -0x7d2e40<<23; BSTOP
  - name: the fields of hl.setc.eqi x2, 0x45d078<<12
    given: {x2: 0x45d078000}
    run: BSTART COND, 64; hl.setc.eqi x2, 0x45d078<<12; BSTOP
  - name: the fields of hl.setc.eqi s6, 0x612c0e<<22
    given: {s6: 0x184b03800000}
    run: BSTART COND, 64; hl.setc.eqi s6, 0x612c0e<<22; BSTOP
  - name: the fields of hl.setc.eqi a2, -0x7370e5<<3
    given: {a2: 0xfffffffffc6478d8}
    run: BSTART COND, 64; hl.setc.eqi a2, -0x7370e5<<3; BSTOP
  - name: the fields of hl.setc.eqi s1, 0x3933a2<<8
    given: {s1: 0x3933a200}
    run: BSTART COND, 64; hl.setc.eqi s1, 0x3933a2<<8; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xffffffffff98d973}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x9731007498de
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x9731007798de
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x9731007198de
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x9731007d98de
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x9731006598de
