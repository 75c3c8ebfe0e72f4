id: PTO-AVS-SCALAR-HL-SETC-LTI-DECODE-001
summary: "HL.SETC.LTI: encoding"
instruction: HL.SETC.LTI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setc.lti a2, -0x517bb1<<10
    given: {a2: 0xfffffffeba113bff}
    run: BSTART COND, 64; hl.setc.lti a2, -0x517bb1<<10; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.lti s7, 0x5a6116<<19
    given: {s7: 0x2d308b00000}
    run: BSTART COND, 64; hl.setc.lti s7, 0x5a6116<<19; BSTOP
  - name: the fields of hl.setc.lti s5, -0x2ae0d8<<2
    given: {s5: 0xffffffffff547ca0}
    run: BSTART COND, 64; hl.setc.lti s5, -0x2ae0d8<<2; BSTOP
  - name: the fields of hl.setc.lti t#4, 0x279010<<28
    given: {tpc: 0xf0, x3: 0x27900ffffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti t#4, 0x279010<<28; BSTOP
    expect: {t: [24, 25, 26, 0x2790100000000]}
  - name: the fields of hl.setc.lti a3, -0x773610<<5
    given: {a3: 0xfffffffff1193e00}
    run: BSTART COND, 64; hl.setc.lti a3, -0x773610<<5; BSTOP
  - name: the fields of hl.setc.lti a7, 0x1126e3<<25
    given: {a7: 0x224dc6000000}
    run: BSTART COND, 64; hl.setc.lti a7, 0x1126e3<<25; BSTOP
  - name: the fields of hl.setc.lti s3, 0x607a8d<<4
    given: {s3: 0x607a8d0}
    run: BSTART COND, 64; hl.setc.lti s3, 0x607a8d<<4; BSTOP
  - name: the fields of hl.setc.lti x2, 0x39d14b
    given: {x2: 0x39d14a}
    run: BSTART COND, 64; hl.setc.lti x2, 0x39d14b; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.lti u#2, 0x407bab<<19
    given: {tpc: 0xf8, x3: 0x203dd57fffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.lti u#2, 0x407bab<<19; BSTOP
    expect: {tpc: 0x178, u: [28, 0x203dd57ffff]}
  - name: the fields of hl.setc.lti a4, -0x5ce7a6<<15
    given: {a4: 0xffffffd18c2cffff}
    run: BSTART COND, 64; hl.setc.lti a4, -0x5ce7a6<<15; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.lti a2, -0x28df04<<25
    given: {a2: 0xffffae41f8000000}
    run: BSTART COND, 64; hl.setc.lti a2, -0x28df04<<25; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4e95e60000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x5e614e744e9e
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x5e614e774e9e
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x5e614e714e9e
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x5e614e7d4e9e
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x5e614e654e9e
