id: PTO-AVS-BLOCK-B-FPATR-ZERO-AFFINE-009
summary: "B.FPATR: zero sums"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A zero keeps its sign in a floating type, but for ReLU, and takes the offset in an integer one
given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 1, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0}}
cases:
- name: F322F16
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 -0 1}}
- name: F322BF16
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 0 -0 1}}
- name: QF322B8_PRE
  given: {a0: 0x3f2040000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -7 -7 -5}}
- name: QF322HIF8_PRE
  given: {a0: 0x40000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 0 0 2}}
- name: QF322FP8_PRE
  given: {a0: 0x40000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 -0 2}}
- name: QF322F32_PRE
  given: {a0: 0x40000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 2}}
- name: QF322F16_PRE
  given: {a0: 0x40000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 -0 2}}
- name: QF322BF16_PRE
  given: {a0: 0x40000000}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 0 -0 2}}
- name: relu
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 -1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR ReLU; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0 0 0}}
- name: leaky
  given: {a0: 0x1f800, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 -1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR LReLU; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 -0.5}}
- name: parametric
  given: {tiles: {T#1: U64 | 129024 129024 129024, U#1: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 -1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR PReLU; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#2: FP32 shape=16x4 layout=CUBE_M16 | 0 -0 -0.5}}
