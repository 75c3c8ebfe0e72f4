id: PTO-AVS-SCALAR-HL-SETC-LTUI-DECODE-001
summary: "HL.SETC.LTUI: encoding"
instruction: HL.SETC.LTUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of hl.setc.ltui s1, 0xf11943<<18
    given: {s1: 0x3c4650c0000}
    run: BSTART COND, 64; hl.setc.ltui s1, 0xf11943<<18; BSTOP
  - name: the fields of hl.setc.ltui t#1, 0x261ae4<<9
    given: {tpc: 0xfc, x3: 0x4c35c7ff}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.ltui t#1, 0x261ae4<<9; BSTOP
    expect: {t: [0x4c35c800]}
  - name: the fields of hl.setc.ltui sp, 0x85e4cd<<3
    given: {sp: 0x42f2668}
    run: BSTART COND, 64; hl.setc.ltui sp, 0x85e4cd<<3; BSTOP
  - name: the fields of hl.setc.ltui x0, 0x48ca9b<<4
    given: {x0: 0x48ca9b0}
    run: BSTART COND, 64; hl.setc.ltui x0, 0x48ca9b<<4; BSTOP
  - name: the fields of hl.setc.ltui t#3, 0x1aa522<<7
    given: {tpc: 0xf4, x3: 0xd5290ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ltui t#3, 0x1aa522<<7; BSTOP
    expect: {t: [24, 25, 0xd529100]}
  - name: the fields of hl.setc.ltui a1, 0xec4730<<24
    given: {a1: 0xec4730000000}
    run: BSTART COND, 64; hl.setc.ltui a1, 0xec4730<<24; BSTOP
  - name: the fields of hl.setc.ltui a5, 0x13301c<<28
    given: {a5: 0x13301c0000000}
    run: BSTART COND, 64; hl.setc.ltui a5, 0x13301c<<28; BSTOP
  - name: the fields of hl.setc.ltui s1, 0xf35a3b<<1
    given: {s1: 0x1e6b475}
    run: BSTART COND, 64; hl.setc.ltui s1, 0xf35a3b<<1; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.ltui t#1, 0xda99b5<<14
    given: {tpc: 0xfc, x3: 0x36a66d3ffe}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.ltui t#1, 0xda99b5<<14; BSTOP
    expect: {tpc: 0x17c, t: [0x36a66d3fff]}
  - name: the fields of hl.setc.ltui a0, 0x8cfe4e<<17
    given: {a0: 0x119fc9bffff}
    run: BSTART COND, 64; hl.setc.ltui a0, 0x8cfe4e<<17; BSTOP
    expect: {tpc: 0x180}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdd7cd8000000}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0xcd816c74dd7e
  - name: bit 17 inverted
    run: BSTART COND, 64; 0xcd816c77dd7e
  - name: bit 18 inverted
    run: BSTART COND, 64; 0xcd816c71dd7e
  - name: bit 19 inverted
    run: BSTART COND, 64; 0xcd816c7ddd7e
  - name: bit 20 inverted
    run: BSTART COND, 64; 0xcd816c65dd7e
  - name: bit 22 inverted
    run: BSTART COND, 64; 0xcd816c35dd7e
