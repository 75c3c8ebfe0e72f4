id: PTO-AVS-TILE-TCMP-PACKED-001
summary: "TCMP: packed bits"
instruction: TCMP
origin: avs fill, with the model's results
rule: A predicate's bit number is row * physical columns + column, lowest bit first
cases:
- name: 3 by 11 in 16 columns
  given:
    tiles:
      T#1: S16 valid=3x11 repeat
       | -55 -16 -54 -28 -3 -45 -14
       | 57 -35 -7 -27 4 38 20
       | -52 -37 -2 10 43 34 -47
      U#1: S16 valid=3x11 repeat
       | -27 6 23 7 30 -49 -22
       | 59 44 20 56 25 46 41
       | 33 18 48 -14 -15 11 -35
  run: BSTART.VEC TCMP, S16; B.DATR Zero, LE; C.B.DIMI 11, 3, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=4x16 valid=3x11 repeat pad=0 | 1*5 0 0 | 1*7 | 1 1 1 0 0 0 1}}
- name: 5 by 3 in 4 columns
  given: {tiles: {T#1: S16 | -45 -41 -21 | -6 -56 24 | 34 -54 2 | 44 55 -29 | 59 57 20, U#1: S16 | 24 -33 -8 | -58 -49 -31 | -27 10 39 | -12 15 -2 | 35 30 16}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 3, 5, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 0 0 0 | 1 0 1 | 1 0 0 | 1 1 0 | 1 1 1}}
- name: 9 by 1 in 1 columns
  given: {tiles: {T#1: S16 | -8 | -51 | -27 | -38 | -15 | -8 | -51 | -27 | -38, U#1: S16 | -12 | -21 | -10 | -50 | 17 | -12 | -21 | -10 | -50}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, GT; C.B.DIMI 1, 9, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=64x1 pad=0 | 1 | 0 | 0 | 1 | 0 | 1 | 0 | 0 | 1}}
- name: 2 by 5 in 32 columns
  given: {tiles: {T#1: S16 shape=2x32 | 29 -54 27 41 52 | -50 20 -44 12 -8, U#1: S16 shape=2x32 | 45 26 37 21 -33 | 11 -2 -14 -15 -9}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 5, 2, 32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=2x32 pad=0 | 1 1 1 0 0 | 1 0 1 0 0}}
