id: PTO-AVS-BLOCK-C-BSTOP-DECODE-001
summary: "C.BSTOP: encoding"
instruction: C.BSTOP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.BSTOP
    run: BSTART DIRECT, 0x4a8; C.BSTOP
    expect: {tpc: 0xa50}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4 inverted
    run: BSTART DIRECT, 0x496; 0x0010
  - name: bit 5 inverted
    run: BSTART DIRECT, 0x496; 0x0020
  - name: bit 6 inverted
    run: BSTART DIRECT, 0x496; 0x0040
  - name: bit 8 inverted
    run: BSTART DIRECT, 0x496; 0x0100
  - name: bit 9 inverted
    run: BSTART DIRECT, 0x496; 0x0200
  - name: bit 10 inverted
    run: BSTART DIRECT, 0x496; 0x0400
  - name: bit 14 inverted
    run: BSTART DIRECT, 0x496; 0x4000
  - name: bit 15 inverted
    run: BSTART DIRECT, 0x496; 0x8000
