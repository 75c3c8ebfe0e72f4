id: PTO-AVS-TILE-POST-MAXABS-SINGLE-002
summary: "B.FPATR: maxima"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
cases:
- name: a larger RowMaxIn by magnitude
  given: {tiles: {T#1: S32 | -9, U#1: S32 shape=16x2 layout=CUBE_M16 | 3, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: S32 shape=16x2 layout=CUBE_M16 | 3, M#2: S32 | 9}}
- name: magnitudes of S32
  given:
    tiles:
      T#1: S32 | -30 | 2
      U#1: &tile1 S32 shape=16x10 layout=CUBE_M16 | 3 -40 7 1 9 2 5 6 8 -4 | -9 -3 -5 -8 -7 -6 -4 -12 -11 -20
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x16 layout=CUBE_N8 valid=1x10 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: *tile1, M#2: S32 | 40 | 20, N#2: S32 | 40 8 | 12 20}}
