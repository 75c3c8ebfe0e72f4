id: PTO-AVS-BLOCK-BSTART-GMOV-DECODE-001
summary: "BSTART.GMOV: encoding"
instruction: BSTART.GMOV
origin: avs fill, with the model's results
given: {a0: 2, tiles: {T#1: S16 | 44 -49 -47 | 41 42 -13}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.GMOV E3M2
    given: {tiles: {T#1: E3M2 | 3.5 -2 2.5 | 1.75 -3 1.5}}
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 3.5 -2 2.5 | 1.75 -3 1.5}}
  - name: the fields of BSTART.GMOV S16
    given: {a0: 3, tiles: {T#1: S16 | 46 -15 4 | 58 36 -5}}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 46 -15 4 | 58 36 -5}}
  - name: the fields of BSTART.GMOV E4M3
    given: {tiles: {T#1: E4M3 | 3.5 1.75 2.5 | 0.5 2 -1.25}}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3.5 1.75 2.5 | 0.5 2 -1.25}}
  - name: the fields of BSTART.GMOV U4X2
    given: {a0: 3, tiles: {T#1: U4X2 | 7 5 10 | 6 8 9}}
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 7 5 10 | 6 8 9}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90d11183
  - name: bit 9 inverted
    run: 0x90d11381
  - name: bit 10 inverted
    run: 0x90d11581
  - name: bit 11 inverted
    run: 0x90d11981
  - name: bit 12 inverted
    run: 0x90d10181
  - name: bit 13 inverted
    run: 0x90d13181
  - name: bit 14 inverted
    run: 0x90d15181
  - name: bit 16 inverted
    run: 0x90d01181
  - name: bit 17 inverted
    run: 0x90d31181
  - name: bit 18 inverted
    run: 0x90d51181
  - name: bit 19 inverted
    run: 0x90d91181
  - name: bit 21 inverted
    run: 0x90f11181
  - name: bit 24 inverted
    run: 0x91d11181
  - name: bit 25 inverted
    run: 0x92d11181
  - name: bit 26 inverted
    run: 0x94d11181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78d11181
  - name: DataType of 21
    run: 0xa8d11181
  - name: DataType of 22
    run: 0xb0d11181
  - name: DataType of 23
    run: 0xb8d11181
  - name: DataType of 29
    run: 0xe8d11181
  - name: DataType of 30
    run: 0xf0d11181
  - name: DataType of 31
    run: 0xf8d11181
