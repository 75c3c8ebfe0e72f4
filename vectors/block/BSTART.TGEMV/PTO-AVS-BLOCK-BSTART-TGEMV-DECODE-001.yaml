id: PTO-AVS-BLOCK-BSTART-TGEMV-DECODE-001
summary: "BSTART.TGEMV: encoding"
instruction: BSTART.TGEMV
origin: avs fill, with the model's results
given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 31 15, M#1: S16 shape=8x8 layout=CUBE_N8 | 23 37 47 | 58 35 40}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.TGEMV FP32
    tags: [numeric-profile]
    given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -0.75 0.5, M#1: FP32 shape=4x8 layout=CUBE_N8 | 1.5 -1.25 -0.75 | 0.5 3.5 -2}}
    run: BSTART.TGEMV FP32; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -0.875 2.6875 -0.4375}}
  - name: the fields of BSTART.TGEMV S16
    given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 56 19, M#1: S16 shape=8x8 layout=CUBE_N8 | 16 4 42 | 51 13 31}}
    run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1865 471 2941}}
  - name: the fields of BSTART.TGEMV E2M3
    tags: [numeric-profile]
    given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 2 0.75, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2.5 -1.25 3 | 3.5 -0.75 2}}
    run: BSTART.TGEMV E2M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 7.625 -3.0625 7.5}}
  - name: the fields of BSTART.TGEMV BF16
    tags: [numeric-profile]
    given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 3 -0.75, M#1: BF16 shape=8x8 layout=CUBE_N8 | -3 -0.5 2 | -1.75 3.5 -0.75}}
    run: BSTART.TGEMV BF16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -7.6875 -4.125 6.5625}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x91031183
  - name: bit 9 inverted
    run: 0x91031381
  - name: bit 10 inverted
    run: 0x91031581
  - name: bit 11 inverted
    run: 0x91031981
  - name: bit 12 inverted
    run: 0x91030181
  - name: bit 13 inverted
    run: 0x91033181
  - name: bit 14 inverted
    run: 0x91035181
  - name: bit 15 inverted
    run: 0x91039181
  - name: bit 16 inverted
    run: 0x91021181
  - name: bit 17 inverted
    run: 0x91011181
  - name: bit 18 inverted
    run: 0x91071181
  - name: bit 19 inverted
    run: 0x910b1181
  - name: bit 23 inverted
    run: 0x91831181
  - name: bit 25 inverted
    run: 0x93031181
  - name: bit 26 inverted
    run: 0x95031181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79031181
  - name: DataType of 21
    run: 0xa9031181
  - name: DataType of 22
    run: 0xb1031181
  - name: DataType of 23
    run: 0xb9031181
  - name: DataType of 29
    run: 0xe9031181
  - name: DataType of 30
    run: 0xf1031181
  - name: DataType of 31
    run: 0xf9031181
