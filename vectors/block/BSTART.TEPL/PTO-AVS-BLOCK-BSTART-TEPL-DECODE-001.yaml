id: PTO-AVS-BLOCK-BSTART-TEPL-DECODE-001
summary: "BSTART.TEPL: encoding"
instruction: BSTART.TEPL
origin: avs fill, with the model's results
given: {tiles: {T#1: S16 | -25 39 -6 | 8 46 -41, U#1: S16 | 14 46 -9 | 22 30 -21}}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {tiles: {U#1: none}}
  cases:
  - name: the fields of BSTART.VEC TSELS, U16
    given: {a0: 0xcd3683c6adbb001d, tiles: {T#1: PRED shape=16x4 | 0 1 1 | 1 0 0, U#1: U16 | 58 3 38 | 22 14 44}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 29 3 38 | 22 29 29}}
  - name: the fields of BSTART.SFU TGATHER, FP32
    given: {tiles: {T#1: FP32 | -1.5 -3.5 -0.75 | 3 -0.5 2.5 | 2 -1.75 -1.25, U#1: S16 | 2 0 2 | 0 1 1}}
    run: BSTART.SFU TGATHER, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 2 -3.5 -1.25 | -1.5 -0.5 2.5}}
  - name: the fields of BSTART.SFU TROWMIN, FP16
    given: {tiles: {T#1: FP16 | 0.75 -3.5 2 | -1.75 -1.5 0.5}}
    run: BSTART.SFU TROWMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -3.5 | -1.75}}
  - name: the fields of BSTART.SFU TCOLEXPANDMAX, E4M3
    given: {tiles: {T#1: E4M3 | -0.5 -2.5 0.75 | 1.75 -1.25 -1.5, U#1: E4M3 | 2.5 -3 1.75}}
    run: BSTART.SFU TCOLEXPANDMAX, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | 2.5 -2.5 1.75 | 2.5 -1.25 1.75}}
  - name: the fields of BSTART.SFU TROWEXPANDDIV, S8
    given: {tiles: {T#1: S8 | 14 39 -26 | 59 11 32, U#1: S8 | -33 | -9}}
    run: BSTART.SFU TROWEXPANDDIV, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 0 -1 0 | -6 -1 -3}}
  - name: the fields of BSTART.SFU TRECIP, FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | -1.25 -2.5 0.5 | 2 3.5 -1.75}}
    run: BSTART.SFU TRECIP, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | -0.8 -0.4 2 | 0.5 0x3e924925 0xbf124925}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x90419183
  - name: bit 9 inverted
    run: 0x90419381
  - name: bit 10 inverted
    run: 0x90419581
  - name: bit 11 inverted
    run: 0x90419981
  - name: bit 12 inverted
    run: 0x90418181
  - name: bit 13 inverted
    run: 0x9041b181
  - name: bit 14 inverted
    run: 0x9041d181
  - name: bit 16 inverted
    run: 0x90409181
  - name: bit 17 inverted
    run: 0x90439181
  - name: bit 18 inverted
    run: 0x90459181
  - name: bit 19 inverted
    run: 0x90499181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: DataType of 15
    run: 0x78419181
  - name: DataType of 21
    run: 0xa8419181
  - name: DataType of 22
    run: 0xb0419181
  - name: DataType of 23
    run: 0xb8419181
  - name: DataType of 29
    run: 0xe8419181
  - name: DataType of 30
    run: 0xf0419181
  - name: DataType of 31
    run: 0xf8419181
