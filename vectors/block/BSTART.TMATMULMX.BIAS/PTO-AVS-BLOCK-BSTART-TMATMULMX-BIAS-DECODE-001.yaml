id: PTO-AVS-BLOCK-BSTART-TMATMULMX-BIAS-DECODE-001
summary: "BSTART.TMATMULMX.BIAS: encoding"
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 3.5 | -0.75 -3
    M#1: FP16 shape=8x8 layout=CUBE_N8 | 3 -1.25 3.5 | -0.75 2.5 2
    N#1: FP32 | -1.75 -1.25 3.5
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TMATMULMX.BIAS E2M1X2
    given:
      tiles:
        T#1: E8M0 | 1 16 0.25
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1.5 -0.5 | -4 2
        U#2: FP32 | -3.5 -2.5 0.75
        M#1: E8M0 | 4 | 0.25
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 1 2 -3 | 1.5 2 -2
    run: BSTART.TMATMULMX.BIAS E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | -12.5 -258.5 6.25 | -3.75 -18.5 1.25}}
  - name: the fields of BSTART.TMATMULMX.BIAS FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 2.5 | 0.5 1.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 3 -2 | -3.5 0.5 1.25, N#1: FP32 | 1.5 2.5 -1.75}}
    run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -9.125 1.5 2.875 | -2.5 4.75 -0.875}}
  - name: the fields of BSTART.TMATMULMX.BIAS E5M2
    given:
      tiles:
        T#1: E8M0 | 0.5 16 2
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 0.5 -2 | 1.25 -0.75
        U#2: FP32 | -0.75 3 0.5
        M#1: E8M0 | 4 | 8
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.25 -0.75 -2.5 | -1.5 3 3.5
    run: BSTART.TMATMULMX.BIAS E5M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 4 -405 -65.5 | -2.5 -405 -91.5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x20531183
  - name: bit 9 inverted
    run: 0x20531381
  - name: bit 10 inverted
    run: 0x20531581
  - name: bit 11 inverted
    run: 0x20531981
  - name: bit 12 inverted
    run: 0x20530181
  - name: bit 13 inverted
    run: 0x20533181
  - name: bit 14 inverted
    run: 0x20535181
  - name: bit 15 inverted
    run: 0x20539181
  - name: bit 16 inverted
    run: 0x20521181
  - name: bit 18 inverted
    run: 0x20571181
  - name: bit 19 inverted
    run: 0x205b1181
  - name: bit 21 inverted
    run: 0x20731181
  - name: bit 23 inverted
    run: 0x20d31181
  - name: bit 25 inverted
    run: 0x22531181
  - name: bit 26 inverted
    run: 0x24531181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78531181
  - name: DataType of 21
    run: 0xa8531181
  - name: DataType of 22
    run: 0xb0531181
  - name: DataType of 23
    run: 0xb8531181
  - name: DataType of 29
    run: 0xe8531181
  - name: DataType of 30
    run: 0xf0531181
  - name: DataType of 31
    run: 0xf8531181
