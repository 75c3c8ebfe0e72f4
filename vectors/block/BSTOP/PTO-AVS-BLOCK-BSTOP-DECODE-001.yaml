id: PTO-AVS-BLOCK-BSTOP-DECODE-001
summary: "BSTOP: encoding"
instruction: BSTOP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTOP
    run: BSTART DIRECT, 0x4ee; BSTOP
    expect: {tpc: 0xadc}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000003
  - name: bit 7 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000081
  - name: bit 8 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000101
  - name: bit 9 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000201
  - name: bit 10 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000401
  - name: bit 11 inverted
    run: BSTART DIRECT, 0x4dd; 0x00000801
  - name: bit 14 inverted
    run: BSTART DIRECT, 0x4dd; 0x00004001
  - name: bit 15 inverted
    run: BSTART DIRECT, 0x4dd; 0x00008001
  - name: bit 16 inverted
    run: BSTART DIRECT, 0x4dd; 0x00010001
  - name: bit 17 inverted
    run: BSTART DIRECT, 0x4dd; 0x00020001
  - name: bit 18 inverted
    run: BSTART DIRECT, 0x4dd; 0x00040001
  - name: bit 19 inverted
    run: BSTART DIRECT, 0x4dd; 0x00080001
  - name: bit 20 inverted
    run: BSTART DIRECT, 0x4dd; 0x00100001
  - name: bit 21 inverted
    run: BSTART DIRECT, 0x4dd; 0x00200001
  - name: bit 22 inverted
    run: BSTART DIRECT, 0x4dd; 0x00400001
  - name: bit 23 inverted
    run: BSTART DIRECT, 0x4dd; 0x00800001
  - name: bit 24 inverted
    run: BSTART DIRECT, 0x4dd; 0x01000001
  - name: bit 25 inverted
    run: BSTART DIRECT, 0x4dd; 0x02000001
  - name: bit 26 inverted
    run: BSTART DIRECT, 0x4dd; 0x04000001
  - name: bit 27 inverted
    run: BSTART DIRECT, 0x4dd; 0x08000001
  - name: bit 28 inverted
    run: BSTART DIRECT, 0x4dd; 0x10000001
  - name: bit 29 inverted
    run: BSTART DIRECT, 0x4dd; 0x20000001
  - name: bit 30 inverted
    run: BSTART DIRECT, 0x4dd; 0x40000001
  - name: bit 31 inverted
    run: BSTART DIRECT, 0x4dd; 0x80000001
