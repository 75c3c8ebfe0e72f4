id: PTO-AVS-BLOCK-B-FPATR-TRANSPOSE-011
summary: "B.FPATR: transposes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: TransA and TransB each read their own Shared input by columns, and leave its scales as they are
cases:
- name: neither of square inputs
  given: {tiles: {S1: U8 | 11 7 | 32 37, S2: U8 | 16 56 | 35 45}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 421 931 | 1807 3457}}
- name: A of square inputs
  given: {tiles: {S1: U8 | 46 12 | 2 26, S2: U8 | 50 59 | 51 2}}
  run: BSTART.TMATMUL U8; B.FPATR TransA; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 2402 2718 | 1926 760}}
- name: B of square inputs
  given: {tiles: {S1: U8 | 27 31 | 4 28, S2: U8 | 35 36 | 12 32}}
  run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 2061 1316 | 1148 944}}
- name: AB of square inputs
  given: {tiles: {S1: U8 | 39 42 | 48 30, S2: U8 | 6 19 | 58 40}}
  run: BSTART.TMATMUL U8; B.FPATR TransA, TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 1146 4182 | 822 3636}}
- name: neither of oblong inputs
  given: {tiles: {S1: U8 | 42 37 30 53 | 40 43 2 26, S2: U8 | 34 | 7 | 31 | 54}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 5479 | 3127}}
- name: A of oblong inputs
  given: {tiles: {S1: U8 | 57 30 | 7 3 | 51 4 | 37 41, S2: U8 | 7 | 2 | 33 | 37}}
  run: BSTART.TMATMUL U8; B.FPATR TransA; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 3465 | 1865}}
- name: B of oblong inputs
  given: {tiles: {S1: U8 | 39 28 48 57 | 19 43 4 5, S2: U8 | 11 50 51 15}}
  run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 5132 | 2638}}
- name: AB of oblong inputs
  given: {tiles: {S1: U8 | 58 8 | 43 32 | 33 45 | 38 11, S2: U8 | 58 36 21 3}}
  run: BSTART.TMATMUL U8; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 5719 | 2594}}
- name: B beside a local A
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 58 45 | 33 38, S1: U8 | 16 36 | 33 43}}
  run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 2, 2, 2; B.IOS S1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U32 shape=16x2 layout=CUBE_M16 | 2548 3849 | 1896 2723}}
- name: two blocks of scales
  tags: [numeric-profile]
  given:
    tiles:
      S1: E4M3 valid=64x2 repeat
       | -2.5 3
       | 2.5 1.25
       | 0.5 -0.5
       | -1.75 1.5
       | -1.25 1.5
       | -1.75 -0.75
       | -3.5 -0.75
      S2: E8M0 | 8 0.125 | 4 2
      S3: E4M3 valid=4x64 repeat
       | -0.5 3 -3.5 0.75 1.5
       | -2 1.5 -3.5 -0.5 3
       | 1.75 -2.5 0.75 -1.25 -1.5
       | -3 1.25 1.75 0.75 -2.5
      S4: E8M0 | 0.5 2 0.125 1 | 16 4 8 0.25
  run: |
    BSTART.TMATMULMX E4M3; B.FPATR TransA, TransB; C.B.DIMI 2, 4, 64; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOS S3, mask=1111; B.IOS S4, mask=1111; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | -45.875 273.875 34.625 0x42867800
       | 25 -125 0xc307d000 0xc264e000
