id: PTO-AVS-BLOCK-BSTART-TMATMUL-BIAS-DECODE-001
summary: "BSTART.TMATMUL.BIAS: encoding"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 8 58 | 4 56, M#1: S16 shape=8x8 layout=CUBE_N8 | 9 5 56 | 41 3 25, N#1: S32 | 3 44 39}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TMATMUL.BIAS E3M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.25 -0.75 | 2.5 1.75
        M#1: E3M2 shape=16x8 layout=CUBE_N8 | -2.5 0.5 -1.5 | -3 -1.75 0.75
        N#1: FP32 | -0.5 -3 -1.25
    run: BSTART.TMATMUL.BIAS E3M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 4.875 -2.3125 0.0625 | -12 -4.8125 -3.6875}}
  - name: the fields of BSTART.TMATMUL.BIAS S4X2
    given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 5 3 | 2 6, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 2 5 6 | 2 5 3, N#1: S32 | 24 28 3}}
    run: BSTART.TMATMUL.BIAS S4X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 40 68 42 | 40 68 33}}
  - name: the fields of BSTART.TMATMUL.BIAS S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 38 13 | 29 28, M#1: S8 shape=16x8 layout=CUBE_N8 | 9 56 38 | 37 41 7, N#1: S32 | 58 30 51}}
    run: BSTART.TMATMUL.BIAS S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 881 2691 1586 | 1355 2802 1349}}
  - name: the fields of BSTART.TMATMUL.BIAS HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: HiF8 shape=16x8 layout=CUBE_M16 | -0.75 2.5 | -3 -1.25
        M#1: HiF8 shape=16x8 layout=CUBE_N8 | -1.75 0.5 2.5 | 1.5 3 3.5
        N#1: FP32 | -1.75 -1.25 0.5
    run: BSTART.TMATMUL.BIAS HiF8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.3125 5.875 7.375 | 1.625 -6.5 -11.375}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90131183
  - name: bit 9 inverted
    run: 0x90131381
  - name: bit 10 inverted
    run: 0x90131581
  - name: bit 11 inverted
    run: 0x90131981
  - name: bit 12 inverted
    run: 0x90130181
  - name: bit 13 inverted
    run: 0x90133181
  - name: bit 14 inverted
    run: 0x90135181
  - name: bit 15 inverted
    run: 0x90139181
  - name: bit 16 inverted
    run: 0x90121181
  - name: bit 18 inverted
    run: 0x90171181
  - name: bit 19 inverted
    run: 0x901b1181
  - name: bit 21 inverted
    run: 0x90331181
  - name: bit 23 inverted
    run: 0x90931181
  - name: bit 25 inverted
    run: 0x92131181
  - name: bit 26 inverted
    run: 0x94131181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78131181
  - name: DataType of 21
    run: 0xa8131181
  - name: DataType of 22
    run: 0xb0131181
  - name: DataType of 23
    run: 0xb8131181
  - name: DataType of 29
    run: 0xe8131181
  - name: DataType of 30
    run: 0xf0131181
  - name: DataType of 31
    run: 0xf8131181
