id: PTO-AVS-BLOCK-BSTART-TMATMULMX-ACC-DECODE-001
summary: "BSTART.TMATMULMX.ACC: encoding"
instruction: BSTART.TMATMULMX.ACC
origin: avs fill, with the model's results
given:
  tiles:
    U#1: FP32 shape=16x4 layout=CUBE_M16 | -2.5 0.75 -1.75 | -2 -1.25 0.5
    M#1: FP16 shape=16x4 layout=CUBE_M16 | 2.5 -0.5 | -3.5 1.25
    N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 -3.5 -1.75 | 0.75 0.5 1.25
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TMATMULMX.ACC E2M1X2
    given:
      tiles:
        T#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1 -4 -3 | -0.5 -2 2
        U#1: FP32 shape=16x4 layout=CUBE_M16 | 1.5 -1.25 -3 | -3.5 -0.75 2
        U#2: E8M0 | 4 0.125 1
        M#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -2 -2 | 1 4
        N#1: E8M0 | 0.125 | 2
    run: BSTART.TMATMULMX.ACC E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 3 -1.0625 -2.75 | -27.5 -3.75 12}}
  - name: the fields of BSTART.TMATMULMX.ACC FP16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 1.25 -0.5 | 2.5 3 3.5
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -0.5 | 2.5 1.25
        N#1: FP16 shape=8x8 layout=CUBE_N8 | 0.75 1.75 3 | -3.5 -2.5 -2
    run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -0.8125 1.1875 -1.75 | 0 4.25 8.5}}
  - name: the fields of BSTART.TMATMULMX.ACC BF16
    given:
      tiles:
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -1.25 -3 | -1.75 -3.5 -2.5
        M#1: BF16 shape=16x4 layout=CUBE_M16 | -3.5 -1.25 | -0.75 -0.5
        N#1: BF16 shape=8x8 layout=CUBE_N8 | -2 -2.5 -0.5 | -1.75 -1.5 -3
    run: BSTART.TMATMULMX.ACC BF16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 7.6875 9.375 2.5 | 0.625 -0.875 -0.625}}
  - name: the fields of BSTART.TMATMULMX.ACC E1M2X2
    given:
      tiles:
        T#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 0.5 1.75 -1.5 | 1.25 1.75 0.75
        U#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 -2 0.5 | -2.5 1.25 -1.5
        U#2: E8M0 | 8 0.125 4
        M#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.75 0.5 | -1.75 -1.75
        N#1: E8M0 | 0.125 | 16
    run: BSTART.TMATMULMX.ACC E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 0.25 0xbffba000 0.125 | -394.5 -11 82.5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x20631183
  - name: bit 9 inverted
    run: 0x20631381
  - name: bit 10 inverted
    run: 0x20631581
  - name: bit 11 inverted
    run: 0x20631981
  - name: bit 12 inverted
    run: 0x20630181
  - name: bit 13 inverted
    run: 0x20633181
  - name: bit 14 inverted
    run: 0x20635181
  - name: bit 15 inverted
    run: 0x20639181
  - name: bit 16 inverted
    run: 0x20621181
  - name: bit 18 inverted
    run: 0x20671181
  - name: bit 19 inverted
    run: 0x206b1181
  - name: bit 20 inverted
    run: 0x20731181
  - name: bit 23 inverted
    run: 0x20e31181
  - name: bit 25 inverted
    run: 0x22631181
  - name: bit 26 inverted
    run: 0x24631181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78631181
  - name: DataType of 21
    run: 0xa8631181
  - name: DataType of 22
    run: 0xb0631181
  - name: DataType of 23
    run: 0xb8631181
  - name: DataType of 29
    run: 0xe8631181
  - name: DataType of 30
    run: 0xf0631181
  - name: DataType of 31
    run: 0xf8631181
