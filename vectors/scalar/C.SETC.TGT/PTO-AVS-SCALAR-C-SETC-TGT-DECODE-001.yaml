id: PTO-AVS-SCALAR-C-SETC-TGT-DECODE-001
summary: "C.SETC.TGT: encoding"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.setc.tgt s2
    given: {s2: 0xa060c678343ca41e}
    run: BSTART DIRECT, 64; c.setc.tgt s2; BSTOP
    expect: {tpc: 0xa060c678343ca41e}
  - name: the fields of c.setc.tgt t#3
    given: {tpc: 0xf4, x3: 0xba5854b5d9b179d9}
    run: BSTART DIRECT, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.tgt t#3; BSTOP
    expect: {tpc: 0xba5854b5d9b179da, t: [24, 25, 0xba5854b5d9b179da]}
  - name: the fields of c.setc.tgt a4
    given: {a4: 0xcaabc1259163a408}
    run: BSTART DIRECT, 64; c.setc.tgt a4; BSTOP
    expect: {tpc: 0xcaabc1259163a408}
  - name: the fields of c.setc.tgt s6
    given: {s6: 0xce546fb5d00bbec0}
    run: BSTART DIRECT, 64; c.setc.tgt s6; BSTOP
    expect: {tpc: 0xce546fb5d00bbec0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2f5be9c648e0b2e0}
  cases:
  - name: bit 11 inverted
    run: BSTART DIRECT, 64; 0x089c
  - name: bit 12 inverted
    run: BSTART DIRECT, 64; 0x109c
  - name: bit 13 inverted
    run: BSTART DIRECT, 64; 0x209c
  - name: bit 15 inverted
    run: BSTART DIRECT, 64; 0x809c
