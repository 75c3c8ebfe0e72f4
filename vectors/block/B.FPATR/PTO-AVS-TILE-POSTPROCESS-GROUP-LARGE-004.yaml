id: PTO-AVS-TILE-POSTPROCESS-GROUP-LARGE-004
summary: "B.FPATR: maxima"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
given: {tiles: {M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
cases:
- name: beside a conversion and ReLU
  given: {a0: 0x3f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -300 -500}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR DEQF16, ReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 0, U#2: S32 | -300, M#2: S32 | -300}}
- name: the least S32
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 0x80000000 5}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow, tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 0x80000000 5, U#2: S32 | 0x7fffffff}}
