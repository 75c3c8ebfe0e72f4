id: PTO-AVS-BLOCK-BSTART-TGEMV-BIAS-DECODE-001
summary: "BSTART.TGEMV.BIAS: encoding"
instruction: BSTART.TGEMV.BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 34 31, M#1: S16 shape=8x8 layout=CUBE_N8 | 30 44 20 | 6 31 36, N#1: S32 | 12 15 37}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TGEMV.BIAS BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | -2 0.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | -0.5 -2.5 3.5 | -1.75 2 -0.75, N#1: FP32 | -2.5 -2 1.5}}
    run: BSTART.TGEMV.BIAS BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2.8125 4.5 -6.0625}}
  - name: the fields of BSTART.TGEMV.BIAS U4X2
    given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 3 11, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 9 7 8 | 3 5 13, N#1: U32 | 37 8 32}}
    run: BSTART.TGEMV.BIAS U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 97 84 199}}
  - name: the fields of BSTART.TGEMV.BIAS S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 46 2, M#1: S16 shape=8x8 layout=CUBE_N8 | 10 37 7 | 50 29 9, N#1: S32 | 54 24 39}}
    run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 614 1784 379}}
  - name: the fields of BSTART.TGEMV.BIAS E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 1.5 -3, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 1 1.5 | -2 1 2, N#1: FP32 | -3.5 2 1.75}}
    run: BSTART.TGEMV.BIAS E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 5.5 0.5 -2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x91131183
  - name: bit 9 inverted
    run: 0x91131381
  - name: bit 10 inverted
    run: 0x91131581
  - name: bit 11 inverted
    run: 0x91131981
  - name: bit 12 inverted
    run: 0x91130181
  - name: bit 13 inverted
    run: 0x91133181
  - name: bit 14 inverted
    run: 0x91135181
  - name: bit 15 inverted
    run: 0x91139181
  - name: bit 16 inverted
    run: 0x91121181
  - name: bit 17 inverted
    run: 0x91111181
  - name: bit 18 inverted
    run: 0x91171181
  - name: bit 19 inverted
    run: 0x911b1181
  - name: bit 21 inverted
    run: 0x91331181
  - name: bit 23 inverted
    run: 0x91931181
  - name: bit 25 inverted
    run: 0x93131181
  - name: bit 26 inverted
    run: 0x95131181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79131181
  - name: DataType of 21
    run: 0xa9131181
  - name: DataType of 22
    run: 0xb1131181
  - name: DataType of 23
    run: 0xb9131181
  - name: DataType of 29
    run: 0xe9131181
  - name: DataType of 30
    run: 0xf1131181
  - name: DataType of 31
    run: 0xf9131181
