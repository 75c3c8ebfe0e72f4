id: PTO-AVS-SCALAR-HL-SETC-GEI-DECODE-001
summary: "HL.SETC.GEI: encoding"
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tpc: 0x180}
  cases:
  - name: the fields of hl.setc.gei s6, 0x23087b<<9
    given: {s6: 0x4610f600}
    run: BSTART COND, 64; hl.setc.gei s6, 0x23087b<<9; BSTOP
  - name: the fields of hl.setc.gei a2, -0x7162e8<<18
    given: {a2: 0xfffffe3a74600000}
    run: BSTART COND, 64; hl.setc.gei a2, -0x7162e8<<18; BSTOP
  - name: the fields of hl.setc.gei t#3, 0x38b8c0<<7
    given: {tpc: 0xf4, x3: 0x1c5c5fff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#3, 0x38b8c0<<7; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x1c5c6000]}
  - name: the fields of hl.setc.gei sp, 0x1673a6<<17
    given: {sp: 0x2ce74c0000}
    run: BSTART COND, 64; hl.setc.gei sp, 0x1673a6<<17; BSTOP
  - name: the fields of hl.setc.gei u#2, -0x3a9dff<<6
    given: {tpc: 0xf8, x3: 0xfffffffff158803f}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.gei u#2, -0x3a9dff<<6; BSTOP
    expect: {tpc: 0x178, u: [28, 0xfffffffff1588040]}
  - name: the fields of hl.setc.gei a0, -0x7f8f1<<12
    given: {a0: 0xffffffff8070efff}
    run: BSTART COND, 64; hl.setc.gei a0, -0x7f8f1<<12; BSTOP
    expect: {}
  - name: the fields of hl.setc.gei s3, 0x41c4f4<<24
    given: {s3: 0x41c4f4000000}
    run: BSTART COND, 64; hl.setc.gei s3, 0x41c4f4<<24; BSTOP
  - name: the fields of hl.setc.gei t#4, -0x3adf38<<1
    given: {tpc: 0xf0, x3: 0xffffffffff8a418e}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#4, -0x3adf38<<1; BSTOP
    expect: {t: [24, 25, 26, 0xffffffffff8a418f]}
  - name: the fields of hl.setc.gei t#3, -0x8b3b9<<14
    given: {tpc: 0xf4, x3: 0xfffffffdd311bffe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#3, -0x8b3b9<<14; BSTOP
    expect: {t: [24, 25, 0xfffffffdd311bfff]}
  - name: the fields of hl.setc.gei x0, 0x1994c0<<29
    given: {x0: 0x33297ffffffff}
    run: BSTART COND, 64; hl.setc.gei x0, 0x1994c0<<29; BSTOP
    expect: {}
  - name: the fields of hl.setc.gei x0, 0x370439<<18
    given: {x0: 0xdc10e3ffff}
    run: BSTART COND, 64; hl.setc.gei x0, 0x370439<<18; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9960bffffff}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x60c15c74099e
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x60c15c77099e
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x60c15c71099e
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x60c15c7d099e
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x60c15c65099e
  - name: bit 22 inverted
    run: BSTART COND, 64; 0x60c15c35099e
