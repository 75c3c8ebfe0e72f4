id: PTO-AVS-ARCH-MATRIX-POSTPROCESS-PIPELINE-002
summary: "B.FPATR: activations"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A negative element is multiplied by zero or by its slope
given: {a0: 0x1f400}
cases:
- name: leaky of FP32
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -8 12 -20 | 4 -16 -24
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -1 | -1
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC FP16; B.FPATR LReLU; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -2 12 -5 | 4 -4 -6}}
- name: leaky of S32
  given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | -8 12 -20 | 4 -16 -24, M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | -2 12 -5 | 4 -4 -6}}
