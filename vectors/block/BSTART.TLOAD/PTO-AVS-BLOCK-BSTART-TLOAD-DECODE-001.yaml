id: PTO-AVS-BLOCK-BSTART-TLOAD-DECODE-001
summary: "BSTART.TLOAD: encoding"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a0: 0x412, a1: 8}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {a1: 3}
  cases:
  - name: the fields of BSTART.TLOAD E2M1X2
    given: {a0: 0x417, memory: {0x416: a5a4a3a5a4a1a5}}
    run: BSTART.TLOAD E2M1X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 | 2 -1 1.5 | 2 -1 0.5}}
  - name: the fields of BSTART.TLOAD E1M2X2
    given: {a0: 0x41d, memory: {0x41c: a577afa577a5a5}}
    run: BSTART.TLOAD E1M2X2; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E1M2X2 | 1.75 1.75 -1.75 | 1.75 1.75 1.25}}
  - name: the fields of BSTART.TLOAD S32
    given: {a0: 0x43c, a1: 16, memory: {0x438: a5a5a5a529000000 3400000025000000 a5a5a5a5faffffff 21000000dcffffff a5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 41 52 37 | -6 33 -36}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x410: a5a5fbffd9ffcfff a5a51300feffcaff a5a5}}
  cases:
  - name: bit 1 inverted
    run: 0x90011183
  - name: bit 9 inverted
    run: 0x90011381
  - name: bit 10 inverted
    run: 0x90011581
  - name: bit 11 inverted
    run: 0x90011981
  - name: bit 12 inverted
    run: 0x90010181
  - name: bit 13 inverted
    run: 0x90013181
  - name: bit 14 inverted
    run: 0x90015181
  - name: bit 16 inverted
    run: 0x90001181
  - name: bit 18 inverted
    run: 0x90051181
  - name: bit 19 inverted
    run: 0x90091181
  - name: bit 24 inverted
    run: 0x91011181
  - name: bit 25 inverted
    run: 0x92011181
  - name: bit 26 inverted
    run: 0x94011181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x410: a5a5fbffd9ffcfff a5a51300feffcaff a5a5}}
  cases:
  - name: DataType of 15
    run: 0x78011181
  - name: DataType of 21
    run: 0xa8011181
  - name: DataType of 22
    run: 0xb0011181
  - name: DataType of 23
    run: 0xb8011181
  - name: DataType of 29
    run: 0xe8011181
  - name: DataType of 30
    run: 0xf0011181
  - name: DataType of 31
    run: 0xf8011181
