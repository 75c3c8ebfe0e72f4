id: PTO-AVS-SCALAR-SETC-NE-DECODE-001
summary: "SETC.NE: encoding"
instruction: SETC.NE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of setc.ne x2, a1
    given: {a1: 0x70dc6bbd6b26dfdd, x2: 0x70dc6bbd6b26dfdd}
    run: BSTART COND, 64; setc.ne x2, a1; BSTOP
  - name: the fields of setc.ne s0, a7.uw
    given: {a7: 0x25e32f738d09dd93, s0: 0x8d09dd93}
    run: BSTART COND, 64; setc.ne s0, a7.uw; BSTOP
  - name: the fields of setc.ne s1, t#2.sw
    given: {tpc: 0xf8, s1: 0xffffffffda3c90a1, x3: 0x97d3b42cda3c90a0}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.ne s1, t#2.sw; BSTOP
    expect: {t: [24, 0x97d3b42cda3c90a1]}
  - name: the fields of setc.ne x1, x2.sw
    given: {x1: 0xffffffffcd68006a, x2: 0xcfbae011cd68006a}
    run: BSTART COND, 64; setc.ne x1, x2.sw; BSTOP
  - name: the fields of setc.ne s7, s1.alias3
    given: {s1: 0x53f9da4f177881f7, s7: 0x53f9da4f177881f7}
    run: BSTART COND, 64; setc.ne s7, s1.alias3; BSTOP
  - name: the fields of setc.ne a7, x2.uw
    given: {a7: 0x67caf278, x2: 0xee972bd267caf278}
    run: BSTART COND, 64; setc.ne a7, x2.uw; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9d1b8b38, a1: 0xd3229c669d1b8b38}
  cases:
  - name: bit 2 inverted
    run: BSTART COND, 64; 0x04311061
  - name: bit 3 inverted
    run: BSTART COND, 64; 0x0431106d
  - name: bit 7 inverted
    run: BSTART COND, 64; 0x043110e5
  - name: bit 8 inverted
    run: BSTART COND, 64; 0x04311165
  - name: bit 9 inverted
    run: BSTART COND, 64; 0x04311265
  - name: bit 10 inverted
    run: BSTART COND, 64; 0x04311465
  - name: bit 11 inverted
    run: BSTART COND, 64; 0x04311865
  - name: bit 27 inverted
    run: BSTART COND, 64; 0x0c311065
  - name: bit 28 inverted
    run: BSTART COND, 64; 0x14311065
  - name: bit 29 inverted
    run: BSTART COND, 64; 0x24311065
  - name: bit 30 inverted
    run: BSTART COND, 64; 0x44311065
  - name: bit 31 inverted
    run: BSTART COND, 64; 0x84311065
