id: PTO-AVS-BLOCK-BSTART-TGEMVMX-BIAS-DECODE-001
summary: "BSTART.TGEMVMX.BIAS: encoding"
instruction: BSTART.TGEMVMX.BIAS
origin: avs fill, with the model's results
given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 0.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -1.5 0.75 | 1.75 1.25 2, N#1: FP32 | 3.5 0.75 -2}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  tags: [numeric-profile]
  cases:
  - name: the fields of BSTART.TGEMVMX.BIAS E5M2
    given:
      tiles:
        T#1: E8M0 | 4 1 16
        U#1: E5M2 shape=16x8 layout=CUBE_M16 | 2.5 -2
        U#2: FP32 | 0.75 1.5 -0.5
        M#1: E8M0 | 8
        N#1: E5M2 shape=16x8 layout=CUBE_N8 | 3.5 1.5 -0.75 | 0.5 -1.25 -3
    run: BSTART.TGEMVMX.BIAS E5M2; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | 248.75 51.5 527.5}}
  - name: the fields of BSTART.TGEMVMX.BIAS E4M3
    given:
      tiles:
        T#1: E8M0 | 2 4 8
        U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25 3.5
        U#2: FP32 | 2 0.75 -3.5
        M#1: E8M0 | 0.5
        N#1: E4M3 shape=16x8 layout=CUBE_N8 | 0.75 -0.5 2.5 | -3 2 -3.5
    run: BSTART.TGEMVMX.BIAS E4M3; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#2: FP32 shape=16x4 layout=CUBE_M16 | -9.4375 16 -65}}
  - name: the fields of BSTART.TGEMVMX.BIAS FP16
    given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -2 -1.25 0.5 | -3.5 3 1.5, N#1: FP32 | -2 -1.25 -2.5}}
    run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.75 -10.625 -5.5}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  tags: [numeric-profile]
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x21531183
  - name: bit 9 inverted
    run: 0x21531381
  - name: bit 10 inverted
    run: 0x21531581
  - name: bit 11 inverted
    run: 0x21531981
  - name: bit 12 inverted
    run: 0x21530181
  - name: bit 13 inverted
    run: 0x21533181
  - name: bit 14 inverted
    run: 0x21535181
  - name: bit 15 inverted
    run: 0x21539181
  - name: bit 16 inverted
    run: 0x21521181
  - name: bit 17 inverted
    run: 0x21511181
  - name: bit 18 inverted
    run: 0x21571181
  - name: bit 19 inverted
    run: 0x215b1181
  - name: bit 21 inverted
    run: 0x21731181
  - name: bit 23 inverted
    run: 0x21d31181
  - name: bit 25 inverted
    run: 0x23531181
  - name: bit 26 inverted
    run: 0x25531181
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x79531181
  - name: DataType of 21
    run: 0xa9531181
  - name: DataType of 22
    run: 0xb1531181
  - name: DataType of 23
    run: 0xb9531181
  - name: DataType of 29
    run: 0xe9531181
  - name: DataType of 30
    run: 0xf1531181
  - name: DataType of 31
    run: 0xf9531181
