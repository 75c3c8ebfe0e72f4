id: PTO-AVS-TILE-TCMPS-PACKED-001
summary: "TCMPS: packed bits"
instruction: TCMPS
origin: avs fill, with the model's results
rule: A predicate's bit number is row * physical columns + column, lowest bit first
cases:
- name: 3 by 11 in 16 columns
  given:
    a0: 0x63c8c6dc4f7bffc8
    tiles:
      T#1: S16 valid=3x11 repeat
       | -45 56 3 -6 -33 46 -22
       | 12 -23 14 -2 11 -40 29
       | -31 55 34 -53 -19 -50 -8
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=4x16 valid=3x11 repeat pad=0 | 1}}
- name: 5 by 3 in 4 columns
  given: {a0: 0xf2eeb529b5850034, tiles: {T#1: S16 | 33 -25 8 | 37 39 7 | -14 15 -12 | 57 27 -13 | 30 -10 -52}}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, GT; C.B.DIMI 3, 5, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x4 pad=0 (| 0 0 0)*3 | 1 0 0 | 0 0 0}}
- name: 9 by 1 in 1 columns
  given: {a0: 0x7ed35e2aa439fff9, tiles: {T#1: S16 | -12 | -45 | -22 | -23 | -53 | -12 | -45 | -22 | -23}}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=64x1 valid=9x1 repeat pad=0 | 1}}
- name: 2 by 5 in 32 columns
  given: {a0: 0xdf4bf38717630039, tiles: {T#1: S16 shape=2x32 | 47 38 31 10 -24 | 53 15 -42 35 20}}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, LE; C.B.DIMI 5, 2, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=2x32 valid=2x5 repeat pad=0 | 1}}
