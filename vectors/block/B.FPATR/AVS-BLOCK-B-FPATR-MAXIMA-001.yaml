id: AVS-BLOCK-B-FPATR-MAXIMA-001
summary: "B.FPATR: maxima"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A number wins over a NaN and +0 over -0. The maxima see neither conversion nor activation
given:
  tiles:
    U#1: &tile1 FP32 shape=16x10 layout=CUBE_M16 | 3 -40 7 1 9 2 5 6 8 -4 | -9 -3 -5 -8 -7 -6 -4 -12 -11 -20
    M#1: S8 shape=16x8 layout=CUBE_M16 | 1
    N#1: FP16 shape=8x16 layout=CUBE_N8 valid=1x10 repeat | 0
expect:
  tiles:
    U#2: &tile2 U32 shape=16x10 layout=CUBE_M16
     | 3 0xffffffd8 7 1 9 2 5 6 8 0xfffffffc
     | 0xfffffff7 0xfffffffd 0xfffffffb 0xfffffff8 0xfffffff9 0xfffffffa 0xfffffffc 0xfffffff4 0xfffffff5 0xffffffec
    M#2: U32 | 0xfffffffc | 0xfffffffd
    N#2: U32 | 0xffffffd8 0xfffffffc | 0xfffffffd 0xfffffff5
cases:
- name: values of FP32
  given: {tiles: {T#1: FP32 | -30 | 2, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1 | -1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: *tile1, M#2: FP32 | 9 | 2, N#2: FP32 | 9 8 | -3 -11}}
- name: magnitudes of FP32
  given: {tiles: {T#1: FP32 | -30 | 2, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1 | -1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: *tile1, M#2: FP32 | 40 | 20, N#2: FP32 | 40 8 | 12 20}}
- name: values of S32
  given:
    tiles:
      T#1: S32 | -30 | 2
      U#1: &tile3 S32 shape=16x10 layout=CUBE_M16 | 3 -40 7 1 9 2 5 6 8 -4 | -9 -3 -5 -8 -7 -6 -4 -12 -11 -20
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: &tile4 S8 shape=16x16 layout=CUBE_N8 valid=1x10 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: *tile3, M#2: S32 | 9 | 2, N#2: S32 | 9 8 | -3 -11}}
- name: magnitudes of S32
  given:
    tiles:
      T#1: S32 | -30 | 2
      U#1: *tile3
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: *tile4
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {U#2: *tile3, M#2: S32 | 40 | 20, N#2: S32 | 40 8 | 12 20}}
- name: values of U32
  given:
    tiles:
      T#1: U32 | 0xffffffe2 | 2
      U#1: *tile2
      M#1: U8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: &tile5 U8 shape=16x16 layout=CUBE_N8 valid=1x10 repeat | 0
  run: |
    BSTART.TMATMUL.ACC U8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
- name: magnitudes of U32
  given:
    tiles:
      T#1: U32 | 0xffffffe2 | 2
      U#1: *tile2
      M#1: U8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: *tile5
  run: |
    BSTART.TMATMUL.ACC U8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs; C.B.DIMI 2, 10, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<1KB>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
- name: NaNs and zeros
  given:
    tiles:
      U#1: &tile6 FP32 shape=16x2 layout=CUBE_M16 | nan -2 | nan nan | -0 0 | -0 -0 | -inf -inf
      M#1: FP16 shape=16x4 layout=CUBE_M16 (| -1)*5
      N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0
  run: BSTART.TMATMUL.ACC FP16; B.FPATR RowMax; C.B.DIMI 5, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: *tile6, U#2: FP32 | -2 | nan | 0 | -0 | -inf}}
- name: a signalling RowMaxIn
  given: {tiles: {T#1: FP32 | snan, U#1: FP32 shape=16x2 layout=CUBE_M16 | -2 -1, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.FPATR RowMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#2: FP32 shape=16x2 layout=CUBE_M16 | -2 -1, M#2: FP32 | -1}}
- name: the least S32
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 0x80000000 5, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR Group8, GroupMax, MaxAbs; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow, tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 0x80000000 5, U#2: S32 | 0x7fffffff}}
- name: a larger RowMaxIn by magnitude
  given: {tiles: {T#1: S32 | -9, U#1: S32 shape=16x2 layout=CUBE_M16 | 3, N#1: S8 shape=16x8 layout=CUBE_N8 | 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR RowMax, RowMaxInit, MaxAbs; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#2: S32 shape=16x2 layout=CUBE_M16 | 3, M#2: S32 | 9}}
- name: beside a conversion and ReLU
  given: {a0: 0x3f800000, tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -300 -500, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR DEQF16, ReLU, Group8, RowMax, GroupMax; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 0, U#2: S32 | -300, M#2: S32 | -300}}
