id: PTO-AVS-BLOCK-C-B-DIMI-DECODE-001
summary: "C.B.DIMI: encoding"
instruction: C.B.DIMI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of C.B.DIMI 44, ->LB1
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 44, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 valid=44x1 repeat | 0}}
  - name: the fields of C.B.DIMI 17, ->LB0
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 17, 1, 32; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 valid=1x17 repeat | 0}}
  - name: the fields of C.B.DIMI 64, ->LB2
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 64, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=2x64 | 0}}
  - name: the fields of C.B.DIMI 216, ->LB0
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 216, 1; B.DIM zero, 0x100, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 valid=1x216 repeat | 0}}
  - name: the fields of C.B.DIMI 135, ->LB0
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 135, 1; B.DIM zero, 0x100, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 valid=1x135 repeat | 0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 4 inverted
    run: BSTART.VEC TEXPANDS, U8; 0x212c
  - name: bit 5 inverted
    run: BSTART.VEC TEXPANDS, U8; 0x211c
- rule: A reserved code is illegal
  cases:
  - name: LoopNest of 3
    breaks: field-not-reserved
    run: BSTART.VEC TEXPANDS, U8; 0xe13c
