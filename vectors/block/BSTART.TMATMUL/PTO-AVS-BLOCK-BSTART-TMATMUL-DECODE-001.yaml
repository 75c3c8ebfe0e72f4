id: PTO-AVS-BLOCK-BSTART-TMATMUL-DECODE-001
summary: "BSTART.TMATMUL: encoding"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 13 45 | 23 52, M#1: S16 shape=8x8 layout=CUBE_N8 | 48 17 28 | 39 22 40}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TMATMUL E2M1X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3 1 | -0.5 2, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -3 1.5 1 | 0.5 1 -2}}
    run: BSTART.TMATMUL E2M1X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 9.5 -3.5 -5 | 2.5 1.25 -4.5}}
  - name: the fields of BSTART.TMATMUL S8
    given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 47 12 | 5 50, M#1: S8 shape=16x8 layout=CUBE_N8 | 46 58 6 | 53 49 33}}
    run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 2798 3314 678 | 2880 2740 1680}}
  - name: the fields of BSTART.TMATMUL E1M2X2
    tags: [numeric-profile]
    given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | -1.5 0.75 | -1.75 -1.25, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -1.75 -0.75 1.75 | -1.25 1.75 -1.75}}
    run: BSTART.TMATMUL E1M2X2; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 1.6875 2.4375 -3.9375 | 4.625 -0.875 -0.875}}
  - name: the fields of BSTART.TMATMUL FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5 -2 | -1.25 0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | -3 0.5 -1.75 | 1.25 1.5 -2.5}}
    run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 8 -4.75 11.125 | 4.375 0.125 0.9375}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90031183
  - name: bit 9 inverted
    run: 0x90031381
  - name: bit 10 inverted
    run: 0x90031581
  - name: bit 11 inverted
    run: 0x90031981
  - name: bit 12 inverted
    run: 0x90030181
  - name: bit 13 inverted
    run: 0x90033181
  - name: bit 14 inverted
    run: 0x90035181
  - name: bit 15 inverted
    run: 0x90039181
  - name: bit 16 inverted
    run: 0x90021181
  - name: bit 18 inverted
    run: 0x90071181
  - name: bit 19 inverted
    run: 0x900b1181
  - name: bit 23 inverted
    run: 0x90831181
  - name: bit 25 inverted
    run: 0x92031181
  - name: bit 26 inverted
    run: 0x94031181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78031181
  - name: DataType of 21
    run: 0xa8031181
  - name: DataType of 22
    run: 0xb0031181
  - name: DataType of 23
    run: 0xb8031181
  - name: DataType of 29
    run: 0xe8031181
  - name: DataType of 30
    run: 0xf0031181
  - name: DataType of 31
    run: 0xf8031181
