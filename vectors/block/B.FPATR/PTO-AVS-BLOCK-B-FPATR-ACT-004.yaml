id: PTO-AVS-BLOCK-B-FPATR-ACT-004
summary: "B.FPATR: activations"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A negative element is multiplied by zero or by its slope
given:
  tiles:
    U#1: FP32 shape=16x4 layout=CUBE_M16 | -8 12 -20 | 4 -16 -24
    M#1: FP16 shape=16x4 layout=CUBE_M16 | -1 | -1
    N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0
cases:
- name: relu of FP32
  run: BSTART.TMATMUL.ACC FP16; B.FPATR ReLU; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0 12 0 | 4 0 0}}
- name: relu of S32
  given: {tiles: {U#1: &tile1 S32 shape=16x4 layout=CUBE_M16 | -8 12 -20 | 4 -16 -24, M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR ReLU; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 0 12 0 | 4 0 0}}
- name: leaky of FP32
  given: {a0: 0x1f400}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR LReLU; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2 12 -5 | 4 -4 -6}}
- name: leaky of S32
  given:
    a0: 0x1f400
    tiles:
      U#1: *tile1
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -2 12 -5 | 4 -4 -6}}
- name: parametric of FP32
  given: {tiles: {T#1: U64 | 128000 131584 129536}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR PReLU; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | -2 12 -15 | 4 -48 -18}}
- name: parametric of S32
  given:
    tiles:
      T#1: U64 | 128000 131584 129536
      U#1: *tile1
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR PReLU; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#2: S32 shape=16x4 layout=CUBE_M16 | -2 12 -15 | 4 -48 -18}}
- name: U32 is never negative
  given: {tiles: {U#1: &tile2 U32 shape=16x4 layout=CUBE_M16 | 0x80000000 0xffffffff 5, M#1: U8 shape=16x8 layout=CUBE_M16 | 1, N#1: U8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
  run: BSTART.TMATMUL.ACC U8; B.FPATR ReLU; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: *tile2}}
- name: a slope of zero
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -8 12, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 0 12}}
- name: a long slope
  given: {a0: 0x1ffff, tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | -3 2, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0xc0bfe800 2}}
