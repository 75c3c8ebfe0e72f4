id: PTO-AVS-BLOCK-C-B-DIMI-VALUES-001
summary: "C.B.DIMI: immediates"
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: LoopNest chooses the dimension; the immediate is unsigned, and zero is no omission
expect: {tiles: {T#1: U8 | 0}}
cases:
- name: LB0 of 1
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB0 of 85
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 85, 1, 128; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=1x85 repeat | 0}}
- name: LB0 of 170
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 170, 1; B.DIM zero, 0x100, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 valid=1x170 repeat | 0}}
- name: LB0 of 255
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 255, 1; B.DIM zero, 0x100, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 valid=1x255 repeat | 0}}
- name: LB0 of 0
  breaks: dimensions-nonzero
  given: {x3: 34}
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 0, 1, 1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
- name: LB1 of 1
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB1 of 127
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 127, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 valid=127x1 repeat | 0}}
- name: LB1 of 255
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 255, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 valid=255x1 repeat | 0}}
- name: LB1 of 0
  breaks: dimensions-nonzero
  given: {x3: 59}
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 0, 1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
- name: LB2 of 1
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: LB2 of 2
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 2, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- name: LB2 of 64
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 64, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=2x64 | 0}}
- name: LB2 of 128
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 128, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 shape=1x128 | 0}}
- name: LB2 of 0
  breaks: dimensions-nonzero
  given: {x3: 71}
  run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1, 0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {fault: TileLegality}
