id: PTO-AVS-SCALAR-SETC-TGT-DECODE-001
summary: "SETC.TGT: encoding"
instruction: SETC.TGT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.tgt s0
    given: {s0: 0xa54}
    run: BSTART DIRECT, 8; setc.tgt s0; BSTOP
    expect: {tpc: 0xa54}
  - name: the fields of setc.tgt u#1
    given: {tpc: 0xfc}
    run: BSTART DIRECT, 8; addi zero, 0xa0e, ->u; setc.tgt u#1; BSTOP
    expect: {tpc: 0xa0e, u: [0xa0e]}
  - name: the fields of setc.tgt s7
    given: {s7: 0xbf4}
    run: BSTART DIRECT, 8; setc.tgt s7; BSTOP
    expect: {tpc: 0xbf4}
  - name: the fields of setc.tgt a3
    given: {a3: 0xb9e}
    run: BSTART DIRECT, 8; setc.tgt a3; BSTOP
    expect: {tpc: 0xb9e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa74}
  cases:
  - name: bit 3 inverted
    run: BSTART DIRECT, 8; 0x00014033
  - name: bit 5 inverted
    run: BSTART DIRECT, 8; 0x0001401b
  - name: bit 6 inverted
    run: BSTART DIRECT, 8; 0x0001407b
  - name: bit 7 inverted
    run: BSTART DIRECT, 8; 0x000140bb
  - name: bit 8 inverted
    run: BSTART DIRECT, 8; 0x0001413b
  - name: bit 9 inverted
    run: BSTART DIRECT, 8; 0x0001423b
  - name: bit 10 inverted
    run: BSTART DIRECT, 8; 0x0001443b
  - name: bit 11 inverted
    run: BSTART DIRECT, 8; 0x0001483b
  - name: bit 12 inverted
    run: BSTART DIRECT, 8; 0x0001503b
  - name: bit 13 inverted
    run: BSTART DIRECT, 8; 0x0001603b
  - name: bit 14 inverted
    run: BSTART DIRECT, 8; 0x0001003b
  - name: bit 20 inverted
    run: BSTART DIRECT, 8; 0x0011403b
  - name: bit 21 inverted
    run: BSTART DIRECT, 8; 0x0021403b
  - name: bit 22 inverted
    run: BSTART DIRECT, 8; 0x0041403b
  - name: bit 23 inverted
    run: BSTART DIRECT, 8; 0x0081403b
  - name: bit 24 inverted
    run: BSTART DIRECT, 8; 0x0101403b
  - name: bit 25 inverted
    run: BSTART DIRECT, 8; 0x0201403b
  - name: bit 26 inverted
    run: BSTART DIRECT, 8; 0x0401403b
  - name: bit 27 inverted
    run: BSTART DIRECT, 8; 0x0801403b
  - name: bit 28 inverted
    run: BSTART DIRECT, 8; 0x1001403b
  - name: bit 29 inverted
    run: BSTART DIRECT, 8; 0x2001403b
  - name: bit 30 inverted
    run: BSTART DIRECT, 8; 0x4001403b
  - name: bit 31 inverted
    run: BSTART DIRECT, 8; 0x8001403b
