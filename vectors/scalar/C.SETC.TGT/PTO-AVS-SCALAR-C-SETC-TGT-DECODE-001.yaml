id: PTO-AVS-SCALAR-C-SETC-TGT-DECODE-001
summary: The fixed bits and the fields of C.SETC.TGT
instruction: C.SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: 0xbb71460df1704d5e}
    run: BSTART DIRECT, 64; c.setc.tgt s0; BSTOP
    expect: {tpc: 0xbb71460df1704d5e}
  - name: pattern 2
    given: {s6: 0xb93bf531eddb0030}
    run: BSTART DIRECT, 64; c.setc.tgt s6; BSTOP
    expect: {tpc: 0xb93bf531eddb0030}
  - name: pattern 3
    given: {x2: 0x434d4c0b3087204e}
    run: BSTART DIRECT, 64; c.setc.tgt x2; BSTOP
    expect: {tpc: 0x434d4c0b3087204e}
  - name: pattern 4
    given: {s1: 0x242127de610ee82}
    run: BSTART DIRECT, 64; c.setc.tgt s1; BSTOP
    expect: {tpc: 0x242127de610ee82}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe30a082cc1ce6ab6}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 11
    run: BSTART DIRECT, 64; 0x089c
  - name: bit 12
    run: BSTART DIRECT, 64; 0x109c
  - name: bit 13
    run: BSTART DIRECT, 64; 0x209c
  - name: bit 15
    run: BSTART DIRECT, 64; 0x809c
