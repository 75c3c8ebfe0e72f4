id: PTO-AVS-BLOCK-BSTART-VEC-DECODE-001
summary: "BSTART.VEC: operations"
instruction: BSTART.VEC
origin: avs fill, with the model's results
rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
cases:
- name: TADD
  given: {tiles: {T#1: S16 | 24 -21 6 | -28 16 -26, U#1: S16 | 8 49 -5 | -24 36 52}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 32 28 1 | -52 52 26}}
- name: TAND
  given: {tiles: {T#1: S16 | -59 -14 -44 | 43 46 -33, U#1: S16 | 40 6 -33 | -35 -59 15}}
  run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 0 2 -44 | 9 4 15}}
- name: TSHL
  given: {tiles: {T#1: S16 | -57 -3 -55 | -23 31 -54, U#1: S16 | -7 -59 46 | 33 -34 -2}}
  run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -29184 -96 16384 | -46 -16384 -32768}}
- name: TMIN
  given: {tiles: {T#1: S16 | 53 20 -11 | 32 -24 -57, U#1: S16 | 34 56 -36 | -47 24 -46}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 34 20 -36 | -47 -24 -57}}
- name: TNOT
  given: {tiles: {T#1: S16 | 47 48 40 | -18 21 20}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -48 -49 -41 | 17 -22 -21}}
- name: TSEL
  given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | 40 -24 51 | 35 3 57, M#1: S16 | -27 -38 36 | 44 20 5}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -27 -24 36 | 44 3 57}}
- name: TADDS
  given: {a0: 0xa5b6f81e13b50019, tiles: {T#1: S16 | 19 59 57 | 17 -34 -35}}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 44 84 82 | 42 -9 -10}}
- name: TANDS
  given: {a0: 0x7bc4f4b40adffffc, tiles: {T#1: S16 | -41 26 -43 | 23 -51 34}}
  run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -44 24 -44 | 20 -52 32}}
- name: TSHLS
  given: {a0: 0xb0452c7fc7df0002, tiles: {T#1: S16 | -22 28 -50 | 7 53 -47}}
  run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -88 112 -200 | 28 212 -188}}
- name: TMINS
  given: {a0: 0x6e14f2fe8afbffe9, tiles: {T#1: S16 | -15 18 -45 | -59 20 58}}
  run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -23 -23 -45 | -59 -23 -23}}
- name: TEXPANDS
  given: {a0: 0xf60e1366158d003a}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 58 58 58 | 58 58 58}}
