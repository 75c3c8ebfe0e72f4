id: PTO-AVS-BLOCK-BSTART-TGEMV-ACC-DECODE-001
summary: "BSTART.TGEMV.ACC: encoding"
instruction: BSTART.TGEMV.ACC
origin: avs fill, with the model's results
given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 56 47 41, M#1: S16 shape=16x4 layout=CUBE_M16 | 21 44, N#1: S16 shape=8x8 layout=CUBE_N8 | 23 16 15 | 36 49 2}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TGEMV.ACC U4X2
    given: {tiles: {U#1: U32 shape=16x4 layout=CUBE_M16 | 21 57 23, M#1: U4X2 shape=16x16 layout=CUBE_M16 | 5 3, N#1: U4X2 shape=32x8 layout=CUBE_N8 | 9 6 5 | 4 3 8}}
    run: BSTART.TGEMV.ACC U4X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U32 shape=16x4 layout=CUBE_M16 | 78 96 72}}
  - name: the fields of BSTART.TGEMV.ACC HiF8
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 2 3 3.5
        M#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.5 3.5
        N#1: HiF8 shape=16x8 layout=CUBE_N8 | -2.5 -3 -2 | -0.75 -1.25 -1.5
    run: BSTART.TGEMV.ACC HiF8; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.875 -2.875 -2.75}}
  - name: the fields of BSTART.TGEMV.ACC E5M2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.25 3 -1.75
        M#1: E5M2 shape=16x8 layout=CUBE_M16 | -0.75 -0.5
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | -1.5 3.5 1.25 | -2.5 3 0.5
    run: BSTART.TGEMV.ACC E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.125 -1.125 -2.9375}}
  - name: the fields of BSTART.TGEMV.ACC E2M1X2
    tags: [numeric-profile]
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3 -0.75 -1.25
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1.5 4
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | 2 3 -1.5 | -0.5 2 -1
    run: BSTART.TGEMV.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -8 2.75 -3}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x91231183
  - name: bit 9 inverted
    run: 0x91231381
  - name: bit 10 inverted
    run: 0x91231581
  - name: bit 11 inverted
    run: 0x91231981
  - name: bit 12 inverted
    run: 0x91230181
  - name: bit 13 inverted
    run: 0x91233181
  - name: bit 14 inverted
    run: 0x91235181
  - name: bit 15 inverted
    run: 0x91239181
  - name: bit 16 inverted
    run: 0x91221181
  - name: bit 17 inverted
    run: 0x91211181
  - name: bit 18 inverted
    run: 0x91271181
  - name: bit 19 inverted
    run: 0x912b1181
  - name: bit 20 inverted
    run: 0x91331181
  - name: bit 23 inverted
    run: 0x91a31181
  - name: bit 25 inverted
    run: 0x93231181
  - name: bit 26 inverted
    run: 0x95231181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79231181
  - name: DataType of 21
    run: 0xa9231181
  - name: DataType of 22
    run: 0xb1231181
  - name: DataType of 23
    run: 0xb9231181
  - name: DataType of 29
    run: 0xe9231181
  - name: DataType of 30
    run: 0xf1231181
  - name: DataType of 31
    run: 0xf9231181
