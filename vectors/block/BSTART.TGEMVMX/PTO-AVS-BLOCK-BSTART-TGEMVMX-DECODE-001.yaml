id: PTO-AVS-BLOCK-BSTART-TGEMVMX-DECODE-001
summary: "BSTART.TGEMVMX: encoding"
instruction: BSTART.TGEMVMX
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 1.25, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 1.75 -3 | -1.5 -0.75 -1.25}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TGEMVMX E1M2X2
    given:
      tiles:
        T#1: E8M0 | 0.5 16 8
        U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 1.75 -1.5
        M#1: E8M0 | 0.25
        N#1: E1M2X2 shape=32x8 layout=CUBE_N8 | 1.5 -0.5 -1.75 | -1.75 -1.75 0.75
    run: BSTART.TGEMVMX E1M2X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0.65625 7 -8.375}}
  - name: the fields of BSTART.TGEMVMX BF16
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3.5 2, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.75 2.5 -3.5 | 1.75 -3 1.5}}
    run: BSTART.TGEMVMX BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 6.125 2.75 -9.25}}
  - name: the fields of BSTART.TGEMVMX FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -1.75 -3 | -1.25 -2.5 3.5}}
    run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 1.8125 5.6875 -3.875}}
  - name: the fields of BSTART.TGEMVMX E2M1X2
    given: {tiles: {T#1: E8M0 | 4 0.25 2, U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -1 -3, M#1: E8M0 | 16, N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 2 -1 | 1.5 -4 -2}}
    run: BSTART.TGEMVMX E2M1X2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -96 40 224}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x21431183
  - name: bit 9 inverted
    run: 0x21431381
  - name: bit 10 inverted
    run: 0x21431581
  - name: bit 11 inverted
    run: 0x21431981
  - name: bit 12 inverted
    run: 0x21430181
  - name: bit 13 inverted
    run: 0x21433181
  - name: bit 14 inverted
    run: 0x21435181
  - name: bit 15 inverted
    run: 0x21439181
  - name: bit 16 inverted
    run: 0x21421181
  - name: bit 17 inverted
    run: 0x21411181
  - name: bit 18 inverted
    run: 0x21471181
  - name: bit 19 inverted
    run: 0x214b1181
  - name: bit 23 inverted
    run: 0x21c31181
  - name: bit 25 inverted
    run: 0x23431181
  - name: bit 26 inverted
    run: 0x25431181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79431181
  - name: DataType of 21
    run: 0xa9431181
  - name: DataType of 22
    run: 0xb1431181
  - name: DataType of 23
    run: 0xb9431181
  - name: DataType of 29
    run: 0xe9431181
  - name: DataType of 30
    run: 0xf1431181
  - name: DataType of 31
    run: 0xf9431181
