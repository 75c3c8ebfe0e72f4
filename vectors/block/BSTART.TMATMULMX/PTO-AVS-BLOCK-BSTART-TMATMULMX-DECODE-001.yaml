id: PTO-AVS-BLOCK-BSTART-TMATMULMX-DECODE-001
summary: "BSTART.TMATMULMX: encoding"
instruction: BSTART.TMATMULMX
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 3.5 1.5 | -1.75 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 1.75 -3 | -2 -3.5 -0.75}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TMATMULMX E5M2
    given:
      tiles:
        T#1: E8M0 | 1 0.125 0.25
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | -1.75 3 | -1.25 -2
        M#1: E8M0 | 8 | 16
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 0.5 1.25 -2 | 3.5 1.5 -1.75
    run: BSTART.TMATMULMX E5M2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 77 2.3125 -3.5 | -122 -9.125 24}}
  - name: the fields of BSTART.TMATMULMX E2M1X2
    given:
      tiles:
        T#1: E8M0 | 8 0.25 0.125
        U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | 0.5 1 | -1 -1.5
        M#1: E8M0 | 2 | 0.5
        N#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5 -1 1 | -0.5 4 -3
    run: BSTART.TMATMULMX E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -20 1.75 -0.625 | 9 -0.625 0.21875}}
  - name: the fields of BSTART.TMATMULMX FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -2.5 1.75 | 2 -3, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -3 3.5 | -0.5 -1.75 -2.5}}
    run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 2.25 4.4375 -13.125 | -1 -0.75 14.5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x20431183
  - name: bit 9 inverted
    run: 0x20431381
  - name: bit 10 inverted
    run: 0x20431581
  - name: bit 11 inverted
    run: 0x20431981
  - name: bit 12 inverted
    run: 0x20430181
  - name: bit 13 inverted
    run: 0x20433181
  - name: bit 14 inverted
    run: 0x20435181
  - name: bit 15 inverted
    run: 0x20439181
  - name: bit 16 inverted
    run: 0x20421181
  - name: bit 18 inverted
    run: 0x20471181
  - name: bit 19 inverted
    run: 0x204b1181
  - name: bit 23 inverted
    run: 0x20c31181
  - name: bit 25 inverted
    run: 0x22431181
  - name: bit 26 inverted
    run: 0x24431181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78431181
  - name: DataType of 21
    run: 0xa8431181
  - name: DataType of 22
    run: 0xb0431181
  - name: DataType of 23
    run: 0xb8431181
  - name: DataType of 29
    run: 0xe8431181
  - name: DataType of 30
    run: 0xf0431181
  - name: DataType of 31
    run: 0xf8431181
