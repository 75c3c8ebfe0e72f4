id: PTO-AVS-BLOCK-B-DIM-DECODE-001
summary: "B.DIM: encoding"
instruction: B.DIM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {tiles: {T#1: U8 valid=1x8 repeat | 0}}
  cases:
  - name: form 1, the fields of B.DIM a4, 0x216a, ->LB0
    given: {a4: 0xde9e}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a4, 0x216a, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, the fields of B.DIM a1, 0x111c, ->LB0
    given: {a1: 0xeee8}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0x111c, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0*4}}
  - name: form 1, the fields of B.DIM a3, 0x10b61, ->LB0
    given: {a3: 0xf4a7}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0x10b61, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, the fields of B.DIM s5, 0x19cbe, ->LB0
    given: {s5: 0x634a}
    run: BSTART.VEC TEXPANDS, U8; B.DIM s5, 0x19cbe, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, the fields of B.DIM ra, 0x1e2c5, ->LB0
    given: {ra: 0x1d43}
    run: BSTART.VEC TEXPANDS, U8; B.DIM ra, 0x1e2c5, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, the fields of B.DIM a1, 0xde00, ->LB0
    given: {a1: 0x2208}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0xde00, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, the fields of B.DIM a3, 0x6493, ->LB0
    given: {a3: 0x9b71}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0x6493, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0*4}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x91f7}
  cases:
  - name: form 1, bit 2 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b10347
  - name: form 1, bit 3 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b1034b
  - name: form 1, bit 4 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b10353
  - name: form 1, bit 5 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b10363
  - name: form 1, bit 6 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b10303
  - name: form 1, bit 14 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xe0b14343
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x91f7}
  cases:
  - name: form 1, RegSrc of 24
    run: BSTART.VEC TEXPANDS, U8; 0xe0bc0343
  - name: form 1, RegSrc of 25
    run: BSTART.VEC TEXPANDS, U8; 0xe0bc8343
  - name: form 1, RegSrc of 26
    run: BSTART.VEC TEXPANDS, U8; 0xe0bd0343
  - name: form 1, RegSrc of 27
    run: BSTART.VEC TEXPANDS, U8; 0xe0bd8343
  - name: form 1, RegSrc of 28
    run: BSTART.VEC TEXPANDS, U8; 0xe0be0343
  - name: form 1, RegSrc of 29
    run: BSTART.VEC TEXPANDS, U8; 0xe0be8343
  - name: form 1, RegSrc of 30
    run: BSTART.VEC TEXPANDS, U8; 0xe0bf0343
  - name: form 1, RegSrc of 31
    run: BSTART.VEC TEXPANDS, U8; 0xe0bf8343
- rule: Each bit of each field is read from its own place
  expect: {tiles: {T#1: U8 | 0 | 0}}
  cases:
  - name: form 2, the fields of B.DIM x2, 0x11f01, ->LB1
    given: {x2: 0xe101}
    run: BSTART.VEC TEXPANDS, U8; B.DIM x2, 0x11f01, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, the fields of B.DIM a4, 0x4ce1, ->LB1
    given: {a4: 0xb323}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a4, 0x4ce1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
  - name: form 2, the fields of B.DIM a2, 0x336e, ->LB1
    given: {a2: 0xcc94}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a2, 0x336e, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, the fields of B.DIM a6, 0x1a994, ->LB1
    given: {a6: 0x566e}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a6, 0x1a994, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, the fields of B.DIM x2, 0xc62a, ->LB1
    given: {x2: 0x39d8}
    run: BSTART.VEC TEXPANDS, U8; B.DIM x2, 0xc62a, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, the fields of B.DIM s8, 0x17098, ->LB1
    given: {s8: 0x8f6c}
    run: BSTART.VEC TEXPANDS, U8; B.DIM s8, 0x17098, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
  - name: form 2, the fields of B.DIM sp, 0x8057, ->LB1
    given: {sp: 0x7fab}
    run: BSTART.VEC TEXPANDS, U8; B.DIM sp, 0x8057, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1222}
  cases:
  - name: form 2, bit 2 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde611747
  - name: form 2, bit 3 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde61174b
  - name: form 2, bit 4 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde611753
  - name: form 2, bit 5 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde611763
  - name: form 2, bit 6 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde611703
  - name: form 2, bit 13 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde613743
  - name: form 2, bit 14 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xde615743
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x1222}
  cases:
  - name: form 2, RegSrc of 24
    run: BSTART.VEC TEXPANDS, U8; 0xde6c1743
  - name: form 2, RegSrc of 25
    run: BSTART.VEC TEXPANDS, U8; 0xde6c9743
  - name: form 2, RegSrc of 26
    run: BSTART.VEC TEXPANDS, U8; 0xde6d1743
  - name: form 2, RegSrc of 27
    run: BSTART.VEC TEXPANDS, U8; 0xde6d9743
  - name: form 2, RegSrc of 28
    run: BSTART.VEC TEXPANDS, U8; 0xde6e1743
  - name: form 2, RegSrc of 29
    run: BSTART.VEC TEXPANDS, U8; 0xde6e9743
  - name: form 2, RegSrc of 30
    run: BSTART.VEC TEXPANDS, U8; 0xde6f1743
  - name: form 2, RegSrc of 31
    run: BSTART.VEC TEXPANDS, U8; 0xde6f9743
- rule: Each bit of each field is read from its own place
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
  cases:
  - name: form 3, the fields of B.DIM x0, 0x8bf2, ->LB2
    given: {x0: 0x7410}
    run: BSTART.VEC TEXPANDS, U8; B.DIM x0, 0x8bf2, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, the fields of B.DIM ra, 0x102e4, ->LB2
    given: {ra: 0xfd24}
    run: BSTART.VEC TEXPANDS, U8; B.DIM ra, 0x102e4, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 | 0}}
  - name: form 3, the fields of B.DIM a2, 0x9d09, ->LB2
    given: {a2: 0x62f9}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a2, 0x9d09, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, the fields of B.DIM s1, 0x1d425, ->LB2
    given: {s1: 0x2bdd}
    run: BSTART.VEC TEXPANDS, U8; B.DIM s1, 0x1d425, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, the fields of B.DIM s7, 0x6099, ->LB2
    given: {s7: 0x9f69}
    run: BSTART.VEC TEXPANDS, U8; B.DIM s7, 0x6099, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, the fields of B.DIM a3, 0x7a16, ->LB2
    given: {a3: 0x85ec}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a3, 0x7a16, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, the fields of B.DIM a1, 0x1254a, ->LB2
    given: {a1: 0xdabe}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a1, 0x1254a, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x85d4}
  cases:
  - name: form 3, bit 2 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30123c7
  - name: form 3, bit 3 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30123cb
  - name: form 3, bit 4 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30123d3
  - name: form 3, bit 5 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30123e3
  - name: form 3, bit 6 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa3012383
  - name: form 3, bit 12 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30133c3
  - name: form 3, bit 14 inverted
    run: BSTART.VEC TEXPANDS, U8; 0xa30163c3
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {a0: 0x85d4}
  cases:
  - name: form 3, RegSrc of 24
    run: BSTART.VEC TEXPANDS, U8; 0xa30c23c3
  - name: form 3, RegSrc of 25
    run: BSTART.VEC TEXPANDS, U8; 0xa30ca3c3
  - name: form 3, RegSrc of 26
    run: BSTART.VEC TEXPANDS, U8; 0xa30d23c3
  - name: form 3, RegSrc of 27
    run: BSTART.VEC TEXPANDS, U8; 0xa30da3c3
  - name: form 3, RegSrc of 28
    run: BSTART.VEC TEXPANDS, U8; 0xa30e23c3
  - name: form 3, RegSrc of 29
    run: BSTART.VEC TEXPANDS, U8; 0xa30ea3c3
  - name: form 3, RegSrc of 30
    run: BSTART.VEC TEXPANDS, U8; 0xa30f23c3
  - name: form 3, RegSrc of 31
    run: BSTART.VEC TEXPANDS, U8; 0xa30fa3c3
