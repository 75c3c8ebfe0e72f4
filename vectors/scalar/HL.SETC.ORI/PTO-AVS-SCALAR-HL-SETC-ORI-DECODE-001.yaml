id: PTO-AVS-SCALAR-HL-SETC-ORI-DECODE-001
summary: "HL.SETC.ORI: encoding"
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setc.ori s7, -0x4bb715<<1
    run: BSTART COND, 64; hl.setc.ori s7, -0x4bb715<<1; BSTOP
  - name: the fields of hl.setc.ori a3, 0x5f5a00<<5
    run: BSTART COND, 64; hl.setc.ori a3, 0x5f5a00<<5; BSTOP
  - name: the fields of hl.setc.ori a7, -0x77b8c9<<12
    given: {a7: 0x2e3}
    run: BSTART COND, 64; hl.setc.ori a7, -0x77b8c9<<12; BSTOP
  - name: the fields of hl.setc.ori t#1, 0x6d812c<<18
    given: {tpc: 0xfc, x3: 0x940b}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.ori t#1, 0x6d812c<<18; BSTOP
    expect: {tpc: 0x17c, t: [0x940c]}
  - name: the fields of hl.setc.ori t#3, -0x6dcdb0<<26
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 0, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.ori t#3, -0x6dcdb0<<26; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0]}
  - name: the fields of hl.setc.ori a4, 0x42a589<<15
    run: BSTART COND, 64; hl.setc.ori a4, 0x42a589<<15; BSTOP
  - name: the fields of hl.setc.ori a3, 0x21bcd6<<16
    run: BSTART COND, 64; hl.setc.ori a3, 0x21bcd6<<16; BSTOP
  - name: the fields of hl.setc.ori u#4, -0x6e52ac<<22
    given: {tpc: 0xf0, x3: 0x115c}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.ori u#4, -0x6e52ac<<22; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x115d]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x1a8135f460ae
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x1a8135f760ae
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x1a8135f160ae
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x1a8135fd60ae
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x1a8135e560ae
