id: PTO-AVS-BLOCK-BSTART-TGEMVMX-ACC-DECODE-001
summary: "BSTART.TGEMVMX.ACC: encoding"
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 -3 1.75
    M#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 3.5
    N#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -1.5 -1.25 | -3.5 2 0.75
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TGEMVMX.ACC E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 1.75 1.75 | -0.5 -1.75 -1.5
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.5 -1.25 2.5
        U#2: E8M0 | 4 2 8
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 -1.75
        N#1: E8M0 | 8
    run: BSTART.TGEMVMX.ACC E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 112.5 5.75 2.5}}
  - name: the fields of BSTART.TGEMVMX.ACC FP16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -3.5 1.25 0.75
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 0.5 -1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 -3 -1.25 | 2.5 3.5 0.75
    run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -7.375 -4.625 -0.8125}}
  - name: the fields of BSTART.TGEMVMX.ACC E2M1X2
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -2 0.5 -2 | -2 -4 1
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 1.75 -2
        U#2: E8M0 | 0.25 4 0.125
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0.5 -1.5
        N#1: E8M0 | 0.125
    run: BSTART.TGEMVMX.ACC E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 1.5625 4.875 0xc0028000}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x21631183
  - name: bit 9 inverted
    run: 0x21631381
  - name: bit 10 inverted
    run: 0x21631581
  - name: bit 11 inverted
    run: 0x21631981
  - name: bit 12 inverted
    run: 0x21630181
  - name: bit 13 inverted
    run: 0x21633181
  - name: bit 14 inverted
    run: 0x21635181
  - name: bit 15 inverted
    run: 0x21639181
  - name: bit 16 inverted
    run: 0x21621181
  - name: bit 17 inverted
    run: 0x21611181
  - name: bit 18 inverted
    run: 0x21671181
  - name: bit 19 inverted
    run: 0x216b1181
  - name: bit 20 inverted
    run: 0x21731181
  - name: bit 23 inverted
    run: 0x21e31181
  - name: bit 25 inverted
    run: 0x23631181
  - name: bit 26 inverted
    run: 0x25631181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79631181
  - name: DataType of 21
    run: 0xa9631181
  - name: DataType of 22
    run: 0xb1631181
  - name: DataType of 23
    run: 0xb9631181
  - name: DataType of 29
    run: 0xe9631181
  - name: DataType of 30
    run: 0xf1631181
  - name: DataType of 31
    run: 0xf9631181
