id: PTO-AVS-BLOCK-BSTART-TMATMUL-ACC-DECODE-001
summary: "BSTART.TMATMUL.ACC: encoding"
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: S32 shape=16x4 layout=CUBE_M16 | 18 20 8 | 16 58 13
    M#1: S16 shape=16x4 layout=CUBE_M16 | 47 51 | 8 15
    N#1: S16 shape=8x8 layout=CUBE_N8 | 18 41 10 | 46 16 2
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TMATMUL.ACC S16
    given:
      tiles:
        U#1: S32 shape=16x4 layout=CUBE_M16 | 24 54 28 | 2 55 22
        M#1: S16 shape=16x4 layout=CUBE_M16 | 54 43 | 14 49
        N#1: S16 shape=8x8 layout=CUBE_N8 | 58 21 6 | 33 17 30
    run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 4575 1919 1642 | 2431 1182 1576}}
  - name: the fields of BSTART.TMATMUL.ACC FP32
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -0.75 3 | 0.5 3.5 -2
        M#1: FP32 shape=16x2 layout=CUBE_M16 | -3 -1.25 | 3.5 2.5
        N#1: FP32 shape=4x8 layout=CUBE_N8 | 3.5 -0.75 0.5 | 3 -1.25 1.5
    run: BSTART.TMATMUL.ACC FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -12.5 3.0625 -0.375 | 20.25 -2.25 3.5}}
  - name: the fields of BSTART.TMATMUL.ACC E1M2X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -0.75 3 | -1.75 3.5 2
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -0.5 1.75 | 1.75 -0.75
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.25 -1.75 1.75 | 1.5 0.75 1.75
    run: BSTART.TMATMUL.ACC E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 1.4375 5.1875 | -0.6875 -0.125 3.75}}
  - name: the fields of BSTART.TMATMUL.ACC E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 -0.5 1.75 | 2.5 2 -0.75
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 3 | -0.5 2
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 0.5 -2 2 | -1 -1 -3
    run: BSTART.TMATMUL.ACC E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -5.25 0.5 -11.25 | 0.25 1 -7.75}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90231183
  - name: bit 9 inverted
    run: 0x90231381
  - name: bit 10 inverted
    run: 0x90231581
  - name: bit 11 inverted
    run: 0x90231981
  - name: bit 12 inverted
    run: 0x90230181
  - name: bit 13 inverted
    run: 0x90233181
  - name: bit 14 inverted
    run: 0x90235181
  - name: bit 15 inverted
    run: 0x90239181
  - name: bit 16 inverted
    run: 0x90221181
  - name: bit 18 inverted
    run: 0x90271181
  - name: bit 19 inverted
    run: 0x902b1181
  - name: bit 20 inverted
    run: 0x90331181
  - name: bit 23 inverted
    run: 0x90a31181
  - name: bit 25 inverted
    run: 0x92231181
  - name: bit 26 inverted
    run: 0x94231181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78231181
  - name: DataType of 21
    run: 0xa8231181
  - name: DataType of 22
    run: 0xb0231181
  - name: DataType of 23
    run: 0xb8231181
  - name: DataType of 29
    run: 0xe8231181
  - name: DataType of 30
    run: 0xf0231181
  - name: DataType of 31
    run: 0xf8231181
